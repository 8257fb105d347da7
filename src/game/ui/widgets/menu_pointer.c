#include "game/ui/widgets/menu_pointer.h"

#include "game/ui/menu/navigation.h"
#include "game/ui/menu/pages.h"

static bool is_slider(const Menu *menu, const MenuFacts *facts, int item) {
    return pages_build(menu, facts).items[item].kind == ITEM_SLIDER;
}

static Request press(MenuPointer *pointer, Menu *menu, const MenuFacts *facts,
                     const MenuLayout *layout, PointerEvent event) {
    int item = menu_item_at(layout, event.x, event.y);
    *pointer = (MenuPointer){menu_screen(menu), item};
    if (item < 0) return (Request){0};
    pointer->dragging = is_slider(menu, facts, item) && menu_is_on_control(layout, item, event.x);
    if (pointer->dragging) return menu_click(menu, facts, item, menu_along(layout, item, event.x));
    menu_point(menu, item);
    return (Request){0};
}

// A choice's label steps it forward. A slider's does nothing.
static Request release(MenuPointer pressed, Menu *menu, const MenuFacts *facts,
                       const MenuLayout *layout, PointerEvent event) {
    if (pressed.screen != menu_screen(menu)) return (Request){0};
    if (menu->listening || pressed.screen == SCREEN_AWAY)
        return menu_press(menu, facts, KEY_ESCAPE);
    int item = menu_item_at(layout, event.x, event.y);
    if (item < 0 || item != pressed.item || is_slider(menu, facts, item)) return (Request){0};
    bool on_control = menu_is_on_control(layout, item, event.x);
    return menu_click(menu, facts, item, on_control ? menu_along(layout, item, event.x) : 1);
}

Request menu_pointer_take(MenuPointer *pointer, Menu *menu, const MenuFacts *facts,
                          const MenuLayout *layout, PointerEvent event) {
    MenuPointer before = *pointer;
    if (event.phase == POINTER_DOWN) return press(pointer, menu, facts, layout, event);
    if (event.phase == POINTER_UP) {
        *pointer = (MenuPointer){0};
        return release(before, menu, facts, layout, event);
    }
    if (before.dragging && before.screen == menu_screen(menu))
        return menu_click(menu, facts, before.item, menu_along(layout, before.item, event.x));
    int item = menu_item_at(layout, event.x, event.y);
    return item < 0 || before.screen ? (Request){0} : menu_point(menu, item);
}
