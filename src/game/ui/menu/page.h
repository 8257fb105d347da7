// One screen of the menus as plain data: pages.h fills it in, and ui/widgets lays it out and draws
// it.
#pragma once

#include "game/run/medal.h"
#include "game/run/race.h"

#include <stdbool.h>
#include <stddef.h>

typedef enum {
    SCREEN_NONE, // playing
    SCREEN_TITLE,
    SCREEN_PAUSE,
    SCREEN_AWAY, // a pause that leaves the picture uncovered, for editing its shaders
    SCREEN_RESULTS,
    SCREEN_RECORDS,
    SCREEN_SEED,
    SCREEN_SETTINGS,
    SCREEN_ASSISTS,
    SCREEN_CONTROLS,
    SCREEN_UNFINISHED,
    SCREEN_REPLAYS,
    SCREEN_TRIALS,
    SCREEN_STAGES,
    SCREEN_CONFIRM,
    SCREEN_COUNT
} Screen;

typedef enum {
    COMMAND_NONE,

    // The session carries these out.
    COMMAND_PLAY,
    COMMAND_PLAY_RANDOM, // on a course that nobody chose
    COMMAND_RACE,        // against a record's ghost
    COMMAND_CONTINUE,
    COMMAND_TAKE_OVER, // play the course that a replay or the autopilot was playing
    COMMAND_TAKE_OVER_HERE,
    COMMAND_WATCH_RECORD,
    COMMAND_WATCH_RUN, // that has just ended
    COMMAND_REVIEW,    // back to a replay, from its results or after taking over
    COMMAND_OPEN_REPLAY,
    COMMAND_ASK_FOR_REPLAY,
    COMMAND_SHOW_REPLAYS,
    COMMAND_ADD_GHOST,
    COMMAND_RESTART,
    COMMAND_PAUSE,
    COMMAND_INTERRUPT, // pause, because the player cannot be playing
    COMMAND_RESUME,
    COMMAND_TITLE,
    COMMAND_QUIT,
    COMMAND_SHOW_RECORDS,
    COMMAND_SHOW_CONTROLS,
    COMMAND_DELETE_RECORD,
    COMMAND_DELETE_UNFINISHED,
    COMMAND_MUTE,
    COMMAND_SCREENSHOT,
    COMMAND_COPY_SEED,
    COMMAND_COPY_LINK,
    COMMAND_PASTE_SEED,
    COMMAND_SAVE_REPLAY,
    COMMAND_EXPORT_DATA,
    COMMAND_IMPORT_DATA,

    // The menu carries these out. Each comment says what the item's argument is.
    COMMAND_OPEN, // a Screen
    COMMAND_BACK,
    COMMAND_CONFIRM,
    COMMAND_NEW_COURSE, // a Mode
    COMMAND_PLAY_TYPED,
    COMMAND_CHOOSE_RECORD,     // an index in the listed records
    COMMAND_CHOOSE_UNFINISHED, // an index in the unfinished runs
    COMMAND_CHOOSE_REPLAY,     // an index in the saved replays
    COMMAND_CHOOSE_TRIAL,      // an index in TRIALS
    COMMAND_CHOOSE_STAGE,      // from 0
    COMMAND_CHOOSE_LAST_COURSE,
    COMMAND_TOGGLE_WATCHING,
    COMMAND_CHOOSE_MODE,
    COMMAND_TURN_PAGE, // how many pages there are
    COMMAND_TOGGLE_DELETING,
    COMMAND_TYPE,   // a digit, or '\b'
    COMMAND_SET,    // a Setting
    COMMAND_REBIND, // an Intent
    COMMAND_RESET_BINDINGS,
} Command;

typedef enum {
    ITEM_BUTTON,  // with `value` after its label, if there is one
    ITEM_CARD,    // a mode or the trials, with its best as `value`
    ITEM_SLIDER,  // `amount` from 0 to 1
    ITEM_SWITCH,  // `amount` 0 or 1
    ITEM_CHOICE,  // `value`
    ITEM_BINDING, // `value` is labels with tabs between; `amount` is 1 while it waits for a press
    ITEM_RECORD,  // `label` is the score, `value` the course, and `detail` the rest
    ITEM_TRIAL,   // `value` is the best time; has a `stage`
} ItemKind;

typedef struct {
    ItemKind kind;
    Command command;
    int argument;
    bool beside; // shares a line with the item before
    char label[24], value[128], detail[80];
    const char *help; // shown while the item is selected; may be NULL
    float amount;
    Medal medal;
    int stage;
    int blank_rows; // above it, so that it stays in place when a list is short
} Item;

typedef struct {
    const char *label;
    char value[24];
} Figure;

enum { MAX_ITEMS = 16, MAX_FIGURES = 4, MAX_TABLE_COLUMNS = STAGE_COUNT + 2 };

typedef struct {
    char name[48], cells[MAX_TABLE_COLUMNS][20];
    int rival; // whose colour it has; -1 for the run on the screen
} TableRow;

// The result of a race. The first row is the columns' headings.
typedef struct {
    char caption[80];
    TableRow rows[2 + MAX_GHOSTS];
    int row_count, column_count;
} Table;

typedef struct {
    Screen screen;
    char title[32], subtitle[144];
    char banner[64]; // large, above the items: the seed being typed, or that nothing is here yet
    char footer[96];
    Medal medal;
    bool new_best;
    Figure figures[MAX_FIGURES];
    int figure_count;
    Table table;
    Item items[MAX_ITEMS];
    int item_count, selected;
} Page;

// Items that stand side by side.
typedef struct {
    int first, count;
} ItemLine;

ItemLine page_line(const Page *page, int item);

// Returns the page's copy, for filling in further.
Item *page_add(Page *page, Item item);

// Formats into an array of char, such as a page's or an item's, cutting what does not fit.
#define PRINT_TO(array, ...) page_print(array, sizeof(array), __VA_ARGS__)
__attribute__((format(printf, 3, 4))) void page_print(char *text, size_t size, const char *format,
                                                      ...);
