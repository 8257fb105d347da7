#include "game/ui/menu/page.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>

ItemLine page_line(const Page *page, int item) {
    ItemLine line = {item, 1};
    while (page->items[line.first].beside)
        line.first--;
    while (line.first + line.count < page->item_count &&
           page->items[line.first + line.count].beside)
        line.count++;
    return line;
}

Item *page_add(Page *page, Item item) {
    assert(page->item_count < MAX_ITEMS);
    page->items[page->item_count] = item;
    return &page->items[page->item_count++];
}

void page_print(char *text, size_t size, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, size, format, arguments);
    va_end(arguments);
}
