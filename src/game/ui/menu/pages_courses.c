// The screens that choose a course: by its seed, by its record, by a run left unfinished on it, or
// by a replay.
#include "game/ui/menu/pages.h"

#include "game/ui/menu/wording.h"

#include <assert.h>
#include <inttypes.h>

static void add_mode_choice(Page *page, const Menu *menu) {
    Item *choice = page_add(page, (Item){ITEM_CHOICE, COMMAND_CHOOSE_MODE, .label = "Mode"});
    if (menu->stage)
        PRINT_TO(choice->value, "Stage %d", menu->stage);
    else if (menu->mode == MODE_COURSE)
        PRINT_TO(choice->value, "Trials and courses");
    else
        PRINT_TO(choice->value, "%s", wording_capitalised(mode_name(menu->mode)).text);
}

void pages_seed(Page *page, const Menu *menu, const MenuFacts *facts) {
    PRINT_TO(page->title, "Seed");
    PRINT_TO(page->subtitle, "The same seed always makes the same course");
    PRINT_TO(page->banner, "%s_", menu->seed);
    add_mode_choice(page, menu);
    for (int i = 0; i < 10; i++) {
        char digit = (char)('0' + (i + 1) % 10);
        page_add(page, (Item){ITEM_BUTTON, COMMAND_TYPE, digit, i % 5 > 0, .label = {digit}});
    }
    page_add(page, (Item){ITEM_BUTTON, COMMAND_TYPE, '\b', false, .label = "Delete"});
    page_add(page, (Item){ITEM_BUTTON, COMMAND_PASTE_SEED, 0, true, .label = "Paste"});
    assert(page->item_count == SEED_PLAY_ITEM);
    page_add(page, (Item){ITEM_BUTTON, COMMAND_PLAY_TYPED, .label = "Play"});
    page_add(page, (Item){ITEM_BUTTON, COMMAND_BACK, 0, true, .label = "Back"});
    if (facts->habits.device != DEVICE_TOUCH)
        PRINT_TO(page->footer, "Or drop a friend's replay on the window to race it");
}

// Adds the control that turns pages, if the screen's longest list needs more than one. Returns the
// rows that show.
static ListRange add_pager(Page *page, const Menu *menu, ListRange rows, int longest) {
    if (longest <= ROWS_PER_PAGE) return rows;
    int page_count = rows.count ? (rows.count + ROWS_PER_PAGE - 1) / ROWS_PER_PAGE : 1;
    int shown = pages_list_page(menu, page_count), skipped = shown * ROWS_PER_PAGE;
    Item *pager =
        page_add(page, (Item){ITEM_CHOICE, COMMAND_TURN_PAGE, page_count, .label = "Page"});
    PRINT_TO(pager->value, "%d of %d", shown + 1, page_count);
    int left = rows.count - skipped;
    return (ListRange){rows.first + skipped, left < ROWS_PER_PAGE ? left : ROWS_PER_PAGE};
}

// Call last. Every page of a list is as tall as the longest, so no button moves as pages turn.
static void pad_list(Page *page, ListRange shown, int longest) {
    Item *buttons = &page->items[page_line(page, page->item_count - 1).first];
    buttons->blank_rows = (longest < ROWS_PER_PAGE ? longest : ROWS_PER_PAGE) - shown.count;
}

static int most_records(const RecordList *listed) {
    int most = 0;
    for (Mode mode = 0; mode <= MODE_COURSE; mode++) {
        int count = record_list_mode(listed, mode).count;
        if (count > most) most = count;
    }
    return most;
}

static void add_deleting(Page *page, const Menu *menu) {
    Item *item = page_add(page, (Item){ITEM_BUTTON, COMMAND_TOGGLE_DELETING,
                                       .help = "Press this, and then choose the run to delete"});
    PRINT_TO(item->label, "%s", menu->deleting ? "Cancel" : "Delete");
    if (!menu->deleting) return;
    PRINT_TO(page->title, "Delete which run?");
    for (item = page->items; item < page->items + page->item_count; item++)
        item->help = item->kind == ITEM_RECORD ? "Delete this run" : NULL;
}

static void add_watching(Page *page, const Menu *menu) {
    Item *item = page_add(page, (Item){ITEM_BUTTON, COMMAND_TOGGLE_WATCHING, .beside = true,
                                       .help = "Press this, and then choose the run"});
    PRINT_TO(item->label, "%s", menu->to_watch ? "Race" : "Watch");
    if (menu->to_watch && !menu->deleting) PRINT_TO(page->title, "Watch which run?");
}

static bool is_too_new(const Record *record) {
    return record->setup.revision > rules_latest_revision(record->setup.mode);
}

static Wording record_extent(const Record *record) {
    Wording words;
    if (is_too_new(record))
        PRINT_TO(words.text, "needs a newer Beholder");
    else if (record->setup.mode == MODE_COURSE)
        PRINT_TO(words.text, "score %d", record->score);
    else if (record->finished || record->setup.mode == MODE_CLASSIC)
        words = wording_time(record->setup, record->ticks);
    else
        PRINT_TO(words.text, "%" PRId64 " m", record->distance);
    return words;
}

static void add_record(Page *page, const Record *record, int index, bool to_watch) {
    const char *note = record_storage_note(record);
    Item *item = page_add(page, (Item){ITEM_RECORD, COMMAND_CHOOSE_RECORD, index,
                                       .medal = record->medal, .help = "Race this run's ghost"});
    if (record->storage == RECORD_NO_GHOST) item->help = "Play this course; its ghost is missing";
    if (record->storage == RECORD_OLDER_GHOST) item->help = "Race the ghost of an earlier run";
    PRINT_TO(item->label, "%d", record->score);
    if (record->setup.mode == MODE_COURSE && !is_too_new(record))
        PRINT_TO(item->label, "%s", wording_time(record->setup, record->ticks).text);
    Wording place = wording_place(record->setup);
    if (!setup_is_timed(record->setup)) PRINT_TO(place.text, "Seed %" PRIu64, record->setup.seed);
    PRINT_TO(item->value, "%s%s%s", place.text, *note ? " · " : "", note);
    if (to_watch) item->help = "Watch this run";
    PRINT_TO(item->detail, "%04d-%02d-%02d, %s%s%s", record->date / 10000, record->date / 100 % 100,
             record->date % 100, record_extent(record).text,
             record_assisted(record) ? ", assists: " : "", wording_assists(record->setup));
}

void pages_records(Page *page, const Menu *menu, const MenuFacts *facts) {
    PRINT_TO(page->title, "Records");
    add_mode_choice(page, menu);
    int longest = most_records(facts->listed);
    ListRange rows = add_pager(page, menu, record_list_mode(facts->listed, menu->mode), longest);
    for (int i = rows.first; i < rows.first + rows.count; i++)
        add_record(page, &facts->listed->items[i], i, menu->to_watch);
    PRINT_TO(page->footer,
             rows.count ? "Your best run on each course" : "No records in this mode yet");
    if (rows.count) add_deleting(page, menu);
    if (rows.count) add_watching(page, menu);
    page_add(page, (Item){ITEM_BUTTON, COMMAND_EXPORT_DATA, 0, rows.count > 0, "Export",
                          .help = "Save your records, ghosts and settings as one file"});
    page_add(page, (Item){ITEM_BUTTON, COMMAND_IMPORT_DATA, 0, true, "Import",
                          .help = "Bring in a file that Export made"});
    page_add(page, (Item){ITEM_BUTTON, COMMAND_BACK, 0, true, .label = "Back"});
    pad_list(page, rows, longest);
}

void pages_unfinished(Page *page, const Menu *menu, const MenuFacts *facts) {
    PRINT_TO(page->title, "Unfinished runs");
    ListRange rows =
        add_pager(page, menu, (ListRange){0, facts->unfinished_count}, facts->unfinished_count);
    for (int i = rows.first; i < rows.first + rows.count; i++) {
        const Run *run = &facts->unfinished[i].run;
        Item *item = page_add(
            page, (Item){ITEM_RECORD, COMMAND_CHOOSE_UNFINISHED, i, .help = "Continue this run"});
        PRINT_TO(item->label, "%d", run->state.score);
        PRINT_TO(item->value, "%s", wording_course(run->setup).text);
        PRINT_TO(item->detail, "%s, %s%s", wording_time(run->setup, run->ticks_played).text,
                 wording_progress(run).text,
                 facts->unfinished[i].forfeit ? ", sets no record" : "");
    }
    PRINT_TO(page->footer, rows.count ? "The latest is first" : "No run is unfinished");
    if (rows.count) add_deleting(page, menu);
    page_add(page, (Item){ITEM_BUTTON, COMMAND_BACK, 0, rows.count > 0, .label = "Back"});
    pad_list(page, rows, facts->unfinished_count);
}

static void add_replay(Page *page, const SavedReplay *saved, int index, const char *help) {
    Item *item = page_add(page, (Item){ITEM_RECORD, COMMAND_CHOOSE_REPLAY, index, .help = help});
    PRINT_TO(item->label, "%s",
             saved->readable ? wording_clock(saved->setup, saved->ticks).text : "?");
    PRINT_TO(item->value, "%s",
             saved->readable ? wording_course(saved->setup).text : "Cannot be read");
    PRINT_TO(item->detail, "%s", saved->file);
}

void pages_replays(Page *page, const Menu *menu, const MenuFacts *facts) {
    PRINT_TO(page->title, "Replays");
    Item *use = page_add(page, (Item){ITEM_CHOICE, COMMAND_TOGGLE_WATCHING, .label = "Open it to"});
    PRINT_TO(use->value, "%s", menu->to_watch ? "Watch" : "Race");
    ListRange rows =
        add_pager(page, menu, (ListRange){0, facts->saved_replay_count}, facts->saved_replay_count);
    for (int i = rows.first; i < rows.first + rows.count; i++)
        add_replay(page, &facts->saved_replays[i], i,
                   menu->to_watch ? "Watch this run"
                                  : "Race it, beside up to two others of its course");
    PRINT_TO(page->footer, "%s",
             facts->in_browser ? "Replays that you save are among your downloads"
             : rows.count      ? "The latest is first"
                               : "Save replay, in the pause menu, puts a run here");
    page_add(page, (Item){ITEM_BUTTON, COMMAND_ASK_FOR_REPLAY, .label = "Open a file",
                          .help = facts->in_browser ? NULL : "Drop it on this window"});
    page_add(page, (Item){ITEM_BUTTON, COMMAND_PASTE_SEED, 0, true, "Paste a link",
                          .help = "One that Copy link made"});
    page_add(page, (Item){ITEM_BUTTON, COMMAND_BACK, 0, true, .label = "Back"});
    pad_list(page, rows, facts->saved_replay_count);
}
