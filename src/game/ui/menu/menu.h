// Which screen of the menus is open, and what the screens are made from. A zeroed Menu is closed.
#pragma once

#include "game/input/habits.h"
#include "game/run/unfinished_run.h"
#include "game/save/settings.h"
#include "game/ui/menu/page.h"
#include "game/ui/menu/record_list.h"
#include "game/ui/viewer/viewer.h"

enum { MAX_MENU_DEPTH = 4, MAX_SEED_DIGITS = 20, ROWS_PER_PAGE = 6 };
enum { SEED_PLAY_ITEM = 13 }; // after the mode and the keypad

typedef enum { MENU_CUE_NONE, MENU_CUE_MOVE, MENU_CUE_CONFIRM, MENU_CUE_BACK } MenuCue;

// What the player has asked for.
typedef struct {
    Command command;
    Setup course;    // to play or race, or whose record to delete
    MenuCue cue;     // MENU_CUE_NONE if nothing happened
    uint64_t run_id; // of the unfinished run to continue or delete
    bool gives_up;   // the run in progress is not to be kept
    int index;       // of the saved replay to open
} Request;

typedef struct {
    struct {
        Screen screen;
        int selected;
    } trail[MAX_MENU_DEPTH]; // the screens that Back returns through
    int depth;
    Mode mode;     // on the records and seed screens
    int stage;     // on the seed screen, the one that was pasted to practise, or 0
    int list_page; // of a list, from 0
    bool deleting; // choosing a row of a list deletes it
    bool to_watch; // choosing a record or a replay watches it, instead of racing it
    char seed[MAX_SEED_DIGITS + 1];
    Intent listening; // waits for its new button
    Button pressed;   // for it, until the next press
    Intent loser;     // of that button
    Request pending;  // what SCREEN_CONFIRM asks about
} Menu;

typedef struct {
    char file[256];
    int64_t modified; // in seconds since 1970
    bool readable;
    Setup setup;
    int64_t ticks;
} SavedReplay;

// What the menus show. They change nothing but the settings and the viewer.
typedef struct {
    Settings *settings;
    const Records *records;
    const Run *run;
    const RecordList *listed;        // for the records screen
    const UnfinishedRun *unfinished; // latest first
    int unfinished_count;
    const SavedReplay *saved_replays; // for the replays screen
    int saved_replay_count;
    const Setup *last_course; // or NULL
    int stages_passed;        // of a journey, on any seed
    Rivals rivals;
    const Timeline *timeline; // of a replay, or of a run that is over
    Viewer *viewer;           // NULL unless a replay is on
    const char *replay_name;
    bool watching; // a replay or the autopilot has the controls
    Forfeit forfeit;
    bool run_unsaved; // saving it has failed
    bool new_best;
    Habits habits;
    bool in_browser;
    uint64_t daily_seed, chance;
    ThemeName (*next_theme)(const char *name, int direction); // NULL if there are no others
    const char *(*key_label)(Button key); // by the player's layout; NULL if it has none
} MenuFacts;

Screen menu_screen(const Menu *menu);
int menu_selected(const Menu *menu);

// Replaces whatever is open; SCREEN_NONE closes the menus.
void menu_show(Menu *menu, Screen screen);

// Opens a screen on top of the current one.
void menu_open(Menu *menu, Screen screen);

// Opens a screen that asks whether to go ahead with the request.
void menu_ask(Menu *menu, Request request);

// Opens the seed screen on the course in `text`: a number, or what "Copy seed" gives.
bool menu_paste(Menu *menu, const char *text);

// The course with the assists that are switched on.
Setup menu_with_assists(const Settings *settings, Setup course);
Setup menu_course(const Settings *settings, Mode mode, uint64_t seed);

// A course of the mode that is new, or today's. Its seed is short enough to tell a friend.
Setup menu_new_course(const MenuFacts *facts, Mode mode);
