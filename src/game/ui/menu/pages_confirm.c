// The question before a run is given up or deleted.
#include "game/ui/menu/pages.h"

#include "game/ui/menu/wording.h"

// The safe answer comes first, so that pressing Enter twice loses nothing.
void pages_confirm(Page *page, const Menu *menu, const MenuFacts *facts) {
    const Request *request = &menu->pending;
    const char *answer = "Delete";
    bool is_record = request->command == COMMAND_DELETE_RECORD;
    if (!is_record && request->command != COMMAND_DELETE_UNFINISHED) {
        bool leaves = !request->gives_up;
        answer = leaves ? "Leave" : request->command == COMMAND_RESTART ? "Restart" : "New course";
        PRINT_TO(page->title, "Give up this run?");
        PRINT_TO(page->subtitle, "%s, %s", wording_course(facts->run->setup).text,
                 wording_progress(facts->run).text);
        PRINT_TO(page->footer, "%s",
                 leaves ? "It could not be saved" : "You will not be able to continue it");
    } else {
        PRINT_TO(page->title, "Delete this %s?", is_record ? "record" : "run");
        PRINT_TO(page->subtitle, "%s", wording_course(request->course).text);
        PRINT_TO(page->footer, "%s", is_record ? "Its ghost goes too" : "This cannot be undone");
    }
    page_add(page, (Item){ITEM_BUTTON, COMMAND_BACK, .label = "Keep it"});
    Item *yes = page_add(page, (Item){ITEM_BUTTON, COMMAND_CONFIRM, .beside = true});
    PRINT_TO(yes->label, "%s", answer);
}
