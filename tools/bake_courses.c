// bake_courses OUTPUT.c FILE...
// Turns the course files of assets into constant tiles, so that the rules need no parser, memory or
// start-up. stages/meadow/lesson.course becomes the Piece meadow_lesson, and trials/hop.course the
// Course trials_hop.
#include "game/course/course_text.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static void write_string(FILE *out, const char *text) {
    if (!text) {
        fputs("0", out);
        return;
    }
    fputc('"', out);
    for (const unsigned char *c = (const unsigned char *)text; *c; c++)
        fprintf(out, isprint(*c) && !strchr("\"\\?", *c) ? "%c" : "\\%03o", *c);
    fputc('"', out);
}

static void write_tile(FILE *out, const Tile *tile) {
    fprintf(out, "{.ground=%d,.top=%d,.cloud=%d,.cloud_top=%d,.plant=%d,.plant_y=%d,", tile->ground,
            tile->top, tile->cloud, tile->cloud_top, tile->plant, tile->plant_y);
    for (int i = 0; i < tile->coin_count; i++)
        fprintf(out, ".coin_y[%d]=%d,.coin_across[%d]=%d,", i, tile->coin_y[i], i,
                tile->coin_across[i]);
    fprintf(out, ".coin_count=%d,.sign=%d,.checkpoint=%d},\n", tile->coin_count, tile->sign,
            tile->checkpoint);
}

// Tiles past the drawing's end are gaps.
static void write_piece(FILE *out, const Course *course, int length) {
    fprintf(out, "{(const Tile[%d]){\n", length);
    for (int i = 0; i < course->length; i++)
        write_tile(out, &course->piece.tiles[i]);
    fputs("}, {", out);
    for (int i = 0; i < MAX_SIGNS; i++) {
        write_string(out, course->piece.signs[i]);
        fputc(',', out);
    }
    fputs("}}", out);
}

// The text is a list of characters, as C promises only short string literals.
static void write_course(FILE *out, const Course *course) {
    fputs("{.piece=", out);
    write_piece(out, course, course->length);
    fprintf(out,
            ",.length=%d,.start=%d,.finish=%d,.stage=%d,.id=%" PRIu64 "u,.name=", course->length,
            course->start, course->finish, course->stage, course->id);
    write_string(out, course->name);
    fputs(",.text=(const char[]){", out);
    for (const char *c = course->text; *c; c++)
        fprintf(out, "'\\%o',", (unsigned char)*c);
    fputs("0}}", out);
}

static bool write_constant(FILE *out, const char *path, const Course *course, Error *error) {
    const char *file = strrchr(path, '/'), *folder = file;
    while (folder > path && folder[-1] != '/')
        folder--;
    bool is_trial = strncmp(folder, "trials/", strlen("trials/")) == 0;
    if (!is_trial && course->length > PIECE_BLOCKS)
        return error_at(error, path, 0, "a stage's piece is %d characters wide", 2 * PIECE_BLOCKS);
    fprintf(out, "const %s %.*s_%.*s = ", is_trial ? "Course" : "Piece", (int)(file - folder),
            folder, (int)strcspn(file + 1, "."), file + 1);
    if (is_trial)
        write_course(out, course);
    else
        write_piece(out, course, PIECE_BLOCKS);
    fputs(";\n", out);
    return true;
}

static bool bake(FILE *out, const char *path, Error *error) {
    static const char BYTE_ORDER_MARK[] = "\xef\xbb\xbf";
    static char text[MAX_COURSE_BYTES + 1];
    FILE *file = fopen(path, "rb");
    if (!file) return error_at(error, path, 0, "cannot be read");
    text[fread(text, 1, MAX_COURSE_BYTES, file)] = '\0';
    fclose(file);
    size_t mark = strlen(BYTE_ORDER_MARK);
    if (strncmp(text, BYTE_ORDER_MARK, mark) != 0) mark = 0;
    ParsedCourse *parsed = course_parse(path, text + mark, error);
    bool baked = parsed && write_constant(out, path, &parsed->course, error);
    course_free(parsed);
    return baked;
}

int main(int argc, char **argv) {
    FILE *out = argc > 1 ? fopen(argv[1], "w") : NULL;
    if (!out) return 1;
    fputs("#include \"game/sim/piece.h\"\n", out);
    Error error;
    bool baked = true;
    for (int i = 2; i < argc && baked; i++)
        baked = bake(out, argv[i], &error);
    if (!baked) fprintf(stderr, "%s\n", error.text);
    return fclose(out) != 0 || !baked;
}
