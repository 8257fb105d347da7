#include "engine/base/spelling.h"

#include <ctype.h>
#include <limits.h>
#include <string.h>

enum { MAX_COMPARED = 64 };

typedef struct {
    const char *text;
    int length;
} Word;

static int least(int a, int b) {
    return a < b ? a : b;
}

static Word word(const char *text, const char *ends) {
    return (Word){text, least((int)strcspn(text, ends), MAX_COMPARED)};
}

static Word stem_of(const char *path) {
    const char *slash = strrchr(path, '/');
    return word(slash ? slash + 1 : path, ". ");
}

static int differ(char a, char b) {
    return tolower((unsigned char)a) != tolower((unsigned char)b);
}

// How many letters must be added, dropped, changed or swapped with a neighbour.
static int edit_distance(Word a, Word b) {
    int cost[MAX_COMPARED + 1][MAX_COMPARED + 1];
    for (int i = 0; i <= a.length; i++)
        for (int j = 0; j <= b.length; j++) {
            cost[i][j] = i + j;
            if (i == 0 || j == 0) continue;
            cost[i][j] = least(least(cost[i - 1][j], cost[i][j - 1]) + 1,
                               cost[i - 1][j - 1] + differ(a.text[i - 1], b.text[j - 1]));
            if (i > 1 && j > 1 && !differ(a.text[i - 1], b.text[j - 2]) &&
                !differ(a.text[i - 2], b.text[j - 1]))
                cost[i][j] = least(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    return cost[a.length][b.length];
}

// The whole paths only break a tie between stems.
const char *spelling_nearest_file(const char *path, const char *const *paths, size_t count) {
    const char *nearest = NULL;
    int best = INT_MAX;
    for (size_t i = 0; i < count; i++) {
        Word stem = stem_of(paths[i]);
        int slips = edit_distance(stem_of(path), stem);
        if (slips > (stem.length + 1) / 4) continue;
        int score = slips * 2 * MAX_COMPARED + edit_distance(word(path, ""), word(paths[i], ""));
        if (score < best) nearest = paths[i];
        best = least(best, score);
    }
    return nearest;
}
