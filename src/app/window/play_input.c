#include "app/window/play_input.h"

#include "engine/platform/clock.h"
#include "game/save/view.h"
#include "game/ui/menu/navigation.h"
#include "game/ui/menu/pages.h"
#include "game/ui/viewer/viewer_layout.h"

#include <math.h>

static Request request_of(Command command) {
    return (Request){.command = command};
}

// Classic's own view takes its turn only in a replay, as play cannot stop to pass through it.
static void switch_view(const MenuFacts *facts) {
    uint8_t *view = &facts->settings->value[SETTING_VIEW];
    Mode mode = facts->run->setup.mode;
    View shown = view_for_mode(*view, mode);
    *view = shown == VIEW_SIDE ? VIEW_DIORAMA : VIEW_SIDE;
    if (facts->viewer && shown == VIEW_DIORAMA) *view = view_for_mode(VIEW_ORIGINAL, mode);
}

static Request use_viewer(const MenuFacts *facts, ViewerAction action) {
    viewer_act(facts->viewer, action, facts->run, facts->timeline);
    if (action == VIEWER_SWITCH_VIEW) switch_view(facts);
    return request_of(action == VIEWER_MENU        ? COMMAND_PAUSE
                      : action == VIEWER_TAKE_OVER ? COMMAND_TAKE_OVER_HERE
                                                   : COMMAND_NONE);
}

static Request press_in_viewer(const MenuFacts *facts, Button button) {
    if (button >= '0' && button <= '9')
        viewer_seek_share(facts->viewer, (button - '0') / 10.0, facts->timeline);
    return use_viewer(facts, viewer_action_of(button));
}

// The timeline follows a press at once. A button acts when it is let go.
static Request point_in_viewer(PlayInput *input, const MenuFacts *facts, WindowStatus status,
                               WindowEvent event) {
    ViewerLayout bar = viewer_layout(status.width, status.height, status.touch_scale);
    ViewerAction there = viewer_action_at(&bar, event.x, event.y), pressed = input->viewer_button;
    if (event.kind == WINDOW_CLICK) input->viewer_button = there;
    if (event.kind == WINDOW_CLICK && there == VIEWER_DRAG) use_viewer(facts, there);
    if (facts->viewer->held == VIEWER_DRAG)
        viewer_seek_share(facts->viewer, viewer_share_at(&bar, event.x), facts->timeline);
    bool chosen = event.kind == WINDOW_UNCLICK && there == pressed && there != VIEWER_DRAG;
    return chosen ? use_viewer(facts, there) : (Request){0};
}

static Request follow_intent(Menu *menu, const MenuFacts *facts, Intent intent) {
    Screen screen = menu_screen(menu);
    bool paused = screen == SCREEN_PAUSE || screen == SCREEN_AWAY;
    switch (intent) {
    case INTENT_PAUSE: return request_of(paused ? COMMAND_RESUME : COMMAND_PAUSE);
    case INTENT_RESTART: return menu_restart(menu, facts);
    case INTENT_MUTE: return request_of(COMMAND_MUTE);
    case INTENT_VIEW: switch_view(facts); return (Request){0};
    default: return (Request){0};
    }
}

static Request press_in_menu(PlayInput *input, Menu *menu, const MenuFacts *facts, Button button) {
    Intent intent = facts->settings->bindings.intent[button];
    bool steers = intent == INTENT_LEFT || intent == INTENT_RIGHT;
    if ((steers || intent == INTENT_JUMP) &&
        press_guard_blocks_move(&input->guard, clock_seconds()))
        return (Request){0};
    // A direction that is held as play resumes counts, but choosing Resume is not a jump.
    if (steers) controls_press(&input->controls, button, intent);
    controls_drop_taps(&input->controls);
    return menu_press(menu, facts, button);
}

static Request press(PlayInput *input, Menu *menu, const MenuFacts *facts, Button button) {
    input->on_mouse = button == MOUSE_RIGHT || button == MOUSE_MIDDLE;
    input->pointer = (MenuPointer){0};
    input->unfocused = false;
    if (menu->listening) return press_in_menu(input, menu, facts, button);
    if (button == KEY_F(1)) return request_of(COMMAND_SHOW_CONTROLS);
    if (button == KEY_F(2)) return request_of(COMMAND_SCREENSHOT);
    if (button == KEY_F(11)) {
        settings_nudge(facts->settings, SETTING_FULLSCREEN, 1);
        return (Request){0};
    }
    if (menu_wants(menu, button)) return press_in_menu(input, menu, facts, button);
    Intent intent = facts->settings->bindings.intent[button];
    bool moves = intent <= INTENT_JUMP; // or does nothing
    if (facts->viewer && moves && menu_screen(menu) == SCREEN_NONE)
        return press_in_viewer(facts, button);
    input->habits.last[intent] = button;
    controls_press(&input->controls, button, intent);
    if (menu_screen(menu) != SCREEN_NONE) controls_drop_taps(&input->controls);
    if (button == KEY_ENTER && facts->run->state.over && intent != INTENT_RESTART)
        return request_of(COMMAND_PAUSE); // straight to the results
    return follow_intent(menu, facts, intent);
}

// While the button is held, the eye rolls left if the pointer is in the window's left third.
static void steer_by_pointer(Controls *controls, WindowStatus status, WindowEvent event) {
    Intent held = controls->held[MOUSE_LEFT];
    if (event.kind == WINDOW_UNCLICK || (event.kind == WINDOW_POINT && !held)) return;
    Intent wanted = event.x < status.width / 3.0f ? INTENT_LEFT : INTENT_RIGHT;
    if (wanted != held) controls_press(controls, MOUSE_LEFT, wanted);
}

static Request use_pointer(PlayInput *input, Menu *menu, const MenuFacts *facts,
                           WindowStatus status, WindowEvent event) {
    input->on_mouse = true;
    if (menu_screen(menu) == SCREEN_NONE) {
        if (facts->viewer) return point_in_viewer(input, facts, status, event);
        steer_by_pointer(&input->controls, status, event);
        return (Request){0};
    }
    Page page = pages_build(menu, facts);
    MenuLayout layout = menu_layout(&page, status.width, status.height, status.touch_scale);
    PointerPhase phase = event.kind == WINDOW_CLICK     ? POINTER_DOWN
                         : event.kind == WINDOW_UNCLICK ? POINTER_UP
                                                        : POINTER_MOVE;
    return menu_pointer_take(&input->pointer, menu, facts, &layout,
                             (PointerEvent){phase, event.x, event.y});
}

static Request release_pointer(PlayInput *input, Menu *menu, const MenuFacts *facts,
                               WindowStatus status, WindowEvent event) {
    Request request = use_pointer(input, menu, facts, status, event);
    input->pointer = (MenuPointer){0};
    input->viewer_button = VIEWER_NOTHING;
    controls_release(&input->controls, MOUSE_LEFT);
    return request;
}

// Rolling and jumping are never held up.
static bool is_stray_tap(PlayInput *input, const MenuFacts *facts, const Window *window,
                         WindowEvent event) {
    bool on_page_button = event.kind == WINDOW_PRESS && event.by_touch && event.button != KEY_F(11);
    if (event.kind != WINDOW_CLICK && !on_page_button) return false;
    WindowStatus status = window_status(window);
    float side = fmaxf(1, fminf((float)status.width, (float)status.height));
    bool moves = input->guard.screen == SCREEN_NONE && !facts->viewer && event.button != KEY_ESCAPE;
    return press_guard_blocks_tap(&input->guard,
                                  (Tap){event.x / side, event.y / side, clock_seconds()}) &&
           !moves;
}

static Command shortcut(uint32_t letter) {
    switch (letter) {
    case 'q': return COMMAND_QUIT;
    case 'c': return COMMAND_COPY_SEED;
    case 'v': return COMMAND_PASTE_SEED;
    default: return COMMAND_NONE;
    }
}

static void let_go_in_viewer(Viewer *viewer, WindowEvent event) {
    if (event.kind == WINDOW_RELEASE) viewer_release(viewer, viewer_action_of(event.button));
    if (event.kind == WINDOW_UNCLICK) viewer_release(viewer, VIEWER_DRAG);
    if (event.kind == WINDOW_BLUR) viewer_release(viewer, viewer->held);
}

static Device device_of(WindowEvent event) {
    if (event.by_touch) return DEVICE_TOUCH;
    if (event.kind == WINDOW_CLICK) return DEVICE_MOUSE;
    return button_on_pad(event.button)  ? DEVICE_PAD
           : event.button >= MOUSE_LEFT ? DEVICE_MOUSE
                                        : DEVICE_KEYBOARD;
}

Request play_input_event(PlayInput *input, Menu *menu, const MenuFacts *facts, const Window *window,
                         WindowEvent event) {
    bool is_literal = menu->listening || menu_screen(menu) == SCREEN_SEED; // where Num 4 is a 4
    if (!is_literal) event.button = bindings_stand_in(&facts->settings->bindings, event.button);
    if (event.kind == WINDOW_PRESS || event.kind == WINDOW_CLICK || event.by_touch)
        input->habits.device = device_of(event);
    if (facts->viewer) let_go_in_viewer(facts->viewer, event);
    press_guard_follow(&input->guard, menu_screen(menu), clock_seconds());
    if (is_stray_tap(input, facts, window, event)) return (Request){0};
    switch (event.kind) {
    case WINDOW_PRESS: return press(input, menu, facts, event.button);
    case WINDOW_RELEASE: controls_release(&input->controls, event.button); break;
    case WINDOW_SHORTCUT: return request_of(shortcut(event.character));
    case WINDOW_TYPE: return menu_type(menu, event.character);
    case WINDOW_POINT:
    case WINDOW_CLICK: return use_pointer(input, menu, facts, window_status(window), event);
    case WINDOW_UNCLICK: return release_pointer(input, menu, facts, window_status(window), event);
    case WINDOW_UPSET: return request_of(COMMAND_INTERRUPT);
    case WINDOW_FOCUS: input->unfocused = false; break;
    case WINDOW_BLUR:
        *input = (PlayInput){.habits = input->habits,
                             .guard = input->guard,
                             .has_moved = input->has_moved,
                             .unfocused = true};
        return request_of(COMMAND_INTERRUPT);
    default: break;
    }
    return (Request){0};
}
