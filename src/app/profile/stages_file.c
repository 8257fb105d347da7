#include "app/profile/stages_file.h"

#include "app/profile/saved_file.h"
#include "engine/base/lines.h"
#include "engine/base/number.h"
#include "game/sim/rules.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char FILE_NAME[] = "stages.txt";
enum { FORMAT_VERSION = 1, MAX_BYTES = 4096 };

typedef struct {
    uint64_t version, passed;
} Contents;

static Contents read_file(const Path *path) {
    Contents contents = {0};
    Error ignored;
    char *text = saved_read(path, MAX_BYTES, &ignored);
    for (Line line = {.next = text ? text : ""}; line_next(&line);) {
        Words words = line_words(line);
        if (strcmp(words.word[0], "beholder-stages") == 0)
            number_parse(words.word[1], 1, UINT64_MAX, &contents.version);
        if (strcmp(words.word[0], "passed") == 0 && contents.version == FORMAT_VERSION)
            number_parse(words.word[1], 0, STAGE_COUNT, &contents.passed);
    }
    free(text);
    return contents;
}

int stages_file_load(void) {
    Path path;
    Error ignored;
    return saved_path(FOLDER_DATA, FILE_NAME, &path, &ignored) ? (int)read_file(&path).passed : 0;
}

void stages_file_raise(int passed) {
    Path path;
    FolderLock lock;
    Error ignored;
    if (passed <= stages_file_load() || !saved_path(FOLDER_DATA, FILE_NAME, &path, &ignored) ||
        !folder_lock(path.text, &lock, &ignored))
        return;
    char text[64];
    snprintf(text, sizeof text, "beholder-stages %d\npassed %d\n", FORMAT_VERSION, passed);
    Contents stored = read_file(&path);
    if (stored.version <= FORMAT_VERSION && passed > (int)stored.passed)
        file_write(path.text, text, strlen(text), &ignored);
    folder_unlock(lock);
}
