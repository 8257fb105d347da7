#include "game/course/drawing.h"

#include <ctype.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>

enum { HALF_ROW = ROW_HEIGHT / 2, QUARTER_BLOCK = BLOCK_WIDTH / 4 };

typedef struct {
    const char *name;
    Error *error;
    ParsedCourse *parsed;
    Line rows[MAX_COURSE_ROWS]; // from the first that is not blank to the last
    int row_count;
    TextPlace place;  // being read
    TextPlace finish; // line 0 if there is none
} Drawing;

bool error_at_place(Error *error, const char *name, TextPlace place, const char *format, ...) {
    char reason[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(reason, sizeof reason, format, arguments);
    va_end(arguments);
    return error_set(error, "%s:%d:%d: %s", name, place.line, place.column, reason);
}

#define REFUSE(drawing, ...)                                                                       \
    error_at_place((drawing)->error, (drawing)->name, (drawing)->place, __VA_ARGS__)

static bool gather_rows(Drawing *drawing, Line line) {
    Course *course = &drawing->parsed->course;
    drawing->place = (TextPlace){line.number, 1};
    while (line_next(&line)) {
        Line row = line_without_comment(line, "");
        if (row.length == 0) continue;
        int index = drawing->row_count ? row.number - drawing->rows[0].number : 0;
        drawing->place = (TextPlace){row.number, 1};
        if (index >= MAX_COURSE_ROWS)
            return REFUSE(drawing, "higher than the limit of %d rows", MAX_COURSE_ROWS);
        if (row.length > 2 * MAX_COURSE_BLOCKS) {
            drawing->place.column = 2 * MAX_COURSE_BLOCKS + 1;
            return REFUSE(drawing, "longer than the limit of %d blocks", MAX_COURSE_BLOCKS);
        }
        drawing->rows[index] = row;
        drawing->row_count = index + 1;
        drawing->parsed->last_line = row.number;
        if (row.length > 2 * course->length) course->length = (row.length + 1) / 2;
    }
    return drawing->row_count > 0 || REFUSE(drawing, "nothing is drawn after 'map'");
}

static bool lay_ground(Tile *tile, Ground ground, int top) {
    if (tile->ground == GROUND_GAP) { // or else a higher row has laid it
        tile->ground = ground;
        tile->top = (int16_t)top;
    }
    return true;
}

static bool place_coin(Drawing *drawing, Tile *tile, int y) {
    if (tile->coin_count == MAX_BLOCK_COINS)
        return REFUSE(drawing, "a block has room for only %d coins", MAX_BLOCK_COINS);
    bool is_left = drawing->place.column % 2;
    tile->coin_across[tile->coin_count] = is_left ? QUARTER_BLOCK : BLOCK_WIDTH - QUARTER_BLOCK;
    tile->coin_y[tile->coin_count++] = (int16_t)y;
    return true;
}

static bool place_cloud(Drawing *drawing, Tile *tile, int top) {
    if (tile->cloud && tile->cloud_top != top)
        return REFUSE(drawing, "a block has room for only one cloud");
    if (tile->ground != GROUND_GAP && tile->top < top)
        return REFUSE(drawing, "this cloud is under ground, which is solid down to the water");
    tile->cloud = true;
    tile->cloud_top = (int16_t)top;
    return true;
}

static bool place_plant(Drawing *drawing, Tile *tile, int y) {
    if (tile->plant && tile->plant_y != y)
        return REFUSE(drawing, "a block has room for only one plant");
    tile->plant = true;
    tile->plant_y = (int16_t)y;
    return true;
}

static bool place_sign(Drawing *drawing, Tile *tile, int number) {
    if (!drawing->parsed->course.piece.signs[number - 1])
        return REFUSE(drawing, "there is no line 'sign %d TEXT' before 'map'", number);
    if (tile->sign && tile->sign != number)
        return REFUSE(drawing, "a block has room for only one sign");
    tile->sign = (uint8_t)number;
    return true;
}

static int block_of(TextPlace place) {
    return (place.column - 1) / 2;
}

static bool place_finish(Drawing *drawing) {
    TextPlace first = drawing->finish;
    if (first.line && block_of(first) != block_of(drawing->place))
        return REFUSE(drawing, "a second finish; the first is at line %d, column %d", first.line,
                      first.column);
    drawing->finish = drawing->place;
    return true;
}

static bool read_symbol(Drawing *drawing, Tile *tile, unsigned char symbol, int row_top) {
    switch (tolower(symbol)) {
    case ' ': return true;
    case '#': return lay_ground(tile, GROUND_GRASS, row_top);
    case '_': return lay_ground(tile, GROUND_GRASS, row_top + HALF_ROW);
    case '%': return lay_ground(tile, GROUND_PURPLE, row_top);
    case '~': return lay_ground(tile, GROUND_ROLLING, row_top);
    case '=': return place_cloud(drawing, tile, row_top);
    case 'o': return place_coin(drawing, tile, row_top + HALF_ROW);
    case 'p': return place_plant(drawing, tile, row_top + HALF_ROW);
    case 'c': tile->checkpoint = true; return true;
    case 'f': return place_finish(drawing);
    case '\t': return REFUSE(drawing, "a tab has no fixed width: use spaces");
    default: break;
    }
    if (symbol >= '1' && symbol < '1' + MAX_SIGNS) return place_sign(drawing, tile, symbol - '0');
    static const char ADVICE[] = "draw with # _ % ~ = P o C F, 1 to 9 and spaces";
    return symbol < 0x80 && isprint(symbol)
               ? REFUSE(drawing, "unknown symbol '%c': %s", symbol, ADVICE)
               : REFUSE(drawing, "unknown or invisible symbol, such as a no-break space: %s",
                        ADVICE);
}

static bool has_footing(const Tile *tile) {
    return tile->ground != GROUND_GAP || tile->cloud;
}

// Only when every tile is whole is it known what a marker stands on.
static bool check_marker(Drawing *drawing, Tile *tile, unsigned char symbol, int row_top) {
    (void)row_top;
    if (tolower(symbol) != 'c' && tolower(symbol) != 'f') return true;
    if (!has_footing(tile)) return REFUSE(drawing, "'%c' needs ground or a cloud below", symbol);
    return block_of(drawing->place) >= drawing->parsed->course.start ||
           REFUSE(drawing, "'%c' is before the start, which is the first ground", symbol);
}

static bool each_symbol(Drawing *drawing, bool (*visit)(Drawing *, Tile *, unsigned char, int)) {
    for (int row = 0; row < drawing->row_count; row++) {
        Line line = drawing->rows[row];
        int row_top = WORLD_FLOOR - (drawing->row_count - row) * ROW_HEIGHT;
        for (int i = 0; i < line.length; i++) {
            drawing->place = (TextPlace){line.number, i + 1};
            Tile *tile = &drawing->parsed->tiles[i / 2];
            if (!visit(drawing, tile, (unsigned char)line.start[i], row_top)) return false;
        }
    }
    return true;
}

static bool find_ends(Drawing *drawing) {
    Course *course = &drawing->parsed->course;
    const Tile *tiles = course->piece.tiles;
    while (course->start < course->length && tiles[course->start].ground == GROUND_GAP)
        course->start++;
    drawing->place.column = 1;
    if (course->start == course->length)
        return REFUSE(drawing, "there is no ground to start on: draw some with ##");
    course->finish = course->length - 1;
    while (!has_footing(&tiles[course->finish]))
        course->finish--;
    if (drawing->finish.line) course->finish = block_of(drawing->finish);
    return true;
}

bool drawing_read(const char *name, Line map, ParsedCourse *parsed, StringBuilder *text,
                  Error *error) {
    Drawing drawing = {.name = name, .error = error, .parsed = parsed};
    if (!gather_rows(&drawing, map)) return false;
    parsed->course.piece.tiles = parsed->tiles =
        calloc((size_t)parsed->course.length, sizeof(Tile));
    if (!parsed->tiles) return error_at(error, name, 0, "out of memory");
    for (const Line *row = drawing.rows; row < drawing.rows + drawing.row_count; row++)
        string_append(text, "%.*s\n", row->length, row->length ? row->start : "");
    return each_symbol(&drawing, read_symbol) && find_ends(&drawing) &&
           each_symbol(&drawing, check_marker);
}

TextPlace drawing_place(int last_line, Point point) {
    int rows_up = (int)fmax(0, floor((WORLD_FLOOR - point.y) / ROW_HEIGHT));
    return (TextPlace){last_line - rows_up, (int)(2 * point.x / BLOCK_WIDTH) + 1};
}

TextPlace drawing_ground_place(int last_line, Point foot) {
    return drawing_place(last_line, (Point){foot.x, foot.y + 1});
}
