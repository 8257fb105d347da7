#include "app/window/play_input.h"

#include "app/window/sharing.h"
#include "engine/platform/clock.h"
#include "engine/platform/gamepads.h"
#include "game/ui/menu/navigation.h"
#include "game/ui/menu/pages.h"
#include "game/ui/widgets/menu_layout.h"

// For this long, the results ignore the buttons that the player was using as the run ended.
static const double RESULTS_GUARD_SECONDS = 0.4;

static void copy_seed(Session *session, Window *window) {
    const Match *match = &session->match;
    if (!match->is_demo) sharing_copy_seed(window, match->run.setup);
}

static void paste_seed(Session *session, WindowEvent event) {
    session_pause(session);
    sharing_seed_pasted(&session->notices, event, &session->menu);
}

static void obey(Session *session, Window *window, MenuReply reply) {
    static const Cue CUES[] = {[MENU_CUE_MOVE] = CUE_MENU_MOVE,
                               [MENU_CUE_CONFIRM] = CUE_MENU_CHOOSE,
                               [MENU_CUE_BACK] = CUE_MENU_BACK};
    if (reply.cue) sound_cue(session->sound, CUES[reply.cue]);
    Setup now = session->match.run.setup;
    switch (reply.command) {
    case COMMAND_PLAY: session_play(session, reply.course); break;
    case COMMAND_TAKE_OVER:
        session_play(session, menu_course(&session->profile.settings, now.mode, now.seed));
        break;
    case COMMAND_RESUME: menu_show(&session->menu, SCREEN_NONE); break;
    case COMMAND_RESTART: session_restart(session); break;
    case COMMAND_TITLE: session_show_title(session); break;
    case COMMAND_QUIT: session->quit = true; break;
    case COMMAND_COPY_SEED: copy_seed(session, window); break;
    case COMMAND_PASTE_SEED: window_paste(window); break;
    case COMMAND_SAVE_REPLAY:
        sharing_save_replay(&session->notices, &session->match.source.recording);
        break;
    default: break;
    }
}

static void follow_intent(Session *session, Intent intent) {
    Settings *settings = &session->profile.settings;
    Screen screen = menu_screen(&session->menu);
    switch (intent) {
    case INTENT_PAUSE:
        if (screen == SCREEN_PAUSE || screen == SCREEN_AWAY)
            menu_show(&session->menu, SCREEN_NONE);
        else
            session_pause(session);
        break;
    case INTENT_RESTART:
        if (session->menu.depth == 0) session_restart(session);
        break;
    case INTENT_VIEW:
        settings->value[SETTING_VIEW] =
            settings->value[SETTING_VIEW] == VIEW_SIDE ? VIEW_DIORAMA : VIEW_SIDE;
        break;
    case INTENT_MUTE:
        settings_nudge(settings, SETTING_MUTE, 1);
        notices_show(&session->notices, "Sound %s", settings->value[SETTING_MUTE] ? "off" : "on");
        break;
    default: break;
    }
}

static bool press_fixed_key(PlayInput *input, Session *session, Button button) {
    if (button == KEY_F(1)) {
        session_pause(session);
        menu_open(&session->menu, SCREEN_CONTROLS);
    } else if (button == KEY_F(2)) {
        input->wants_screenshot = true;
    } else if (button == KEY_F(11)) {
        settings_nudge(&session->profile.settings, SETTING_FULLSCREEN, 1);
    } else {
        return false;
    }
    return true;
}

static void press(PlayInput *input, Session *session, Window *window, Button button) {
    session->on_pad = button_on_pad(button);
    input->on_mouse = button == MOUSE_RIGHT || button == MOUSE_MIDDLE;
    input->dragging = false;
    if (press_fixed_key(input, session, button)) return;
    Intent intent = session->profile.settings.bindings.intent[button];
    if (!menu_wants(&session->menu, button)) {
        controls_press(&input->controls, button, intent);
        if (menu_screen(&session->menu) != SCREEN_NONE) controls_drop_taps(&input->controls);
        follow_intent(session, intent);
        if (button == KEY_ENTER && session->match.run.state.over) session_pause(session);
        return;
    }
    bool steers = intent == INTENT_LEFT || intent == INTENT_RIGHT;
    if (menu_screen(&session->menu) == SCREEN_RESULTS && (steers || intent == INTENT_JUMP) &&
        clock_seconds() < session->results_since + RESULTS_GUARD_SECONDS)
        return;
    // A direction that is held as play resumes counts, but choosing Resume is not a jump.
    if (steers) controls_press(&input->controls, button, intent);
    MenuFacts facts = session_facts(session);
    obey(session, window, menu_press(&session->menu, &facts, button));
    controls_drop_taps(&input->controls);
}

// While the button is held, the eye rolls left if the pointer is in the window's left third.
static void steer_by_pointer(PlayInput *input, Window *window, WindowEvent event) {
    Intent held = input->controls.held[MOUSE_LEFT];
    if (event.kind == WINDOW_POINT && !held) return;
    Intent wanted = event.x < window_status(window).width / 3.0f ? INTENT_LEFT : INTENT_RIGHT;
    if (wanted != held) controls_press(&input->controls, MOUSE_LEFT, wanted);
}

static void use_pointer(PlayInput *input, Session *session, Window *window, WindowEvent event) {
    Menu *menu = &session->menu;
    input->on_mouse = true;
    if (menu_screen(menu) == SCREEN_NONE) {
        steer_by_pointer(input, window, event);
        return;
    }
    MenuFacts facts = session_facts(session);
    Page page = pages_build(menu, &facts);
    WindowStatus status = window_status(window);
    MenuLayout layout = menu_layout(&page, status.width, status.height);
    int item = input->dragging ? page.selected : menu_item_at(&layout, event.x, event.y);
    if (item < 0) return;
    if (event.kind == WINDOW_POINT && !input->dragging) {
        obey(session, window, menu_point(menu, item));
        return;
    }
    input->dragging = page.items[item].kind == ITEM_SLIDER;
    obey(session, window, menu_click(menu, &facts, item, menu_along(&layout, item, event.x)));
}

static void use_shortcut(Session *session, Window *window, uint32_t letter) {
    if (letter == 'q') session->quit = true;
    if (letter == 'c') copy_seed(session, window);
    if (letter == 'v') window_paste(window);
}

void play_input_event(PlayInput *input, Session *session, Window *window, WindowEvent event) {
    switch (event.kind) {
    case WINDOW_PRESS:
        input->unfocused = false;
        press(input, session, window, event.button);
        break;
    case WINDOW_RELEASE: controls_release(&input->controls, event.button); break;
    case WINDOW_SHORTCUT: use_shortcut(session, window, event.character); break;
    case WINDOW_TYPE: obey(session, window, menu_type(&session->menu, event.character)); break;
    case WINDOW_POINT:
    case WINDOW_CLICK: use_pointer(input, session, window, event); break;
    case WINDOW_UNCLICK:
        input->dragging = false;
        controls_release(&input->controls, MOUSE_LEFT);
        break;
    case WINDOW_COPIED: sharing_seed_copied(&session->notices, event); break;
    case WINDOW_PASTED: paste_seed(session, event); break;
    case WINDOW_DROP:
        if (!sharing_import_data(&session->notices, &session->profile, event.path))
            session_race_file(session, event.path);
        break;
    case WINDOW_FOCUS: input->unfocused = false; break;
    case WINDOW_BLUR:
        *input = (PlayInput){.pads = input->pads, .unfocused = true};
        session_interrupt(session);
        break;
    case WINDOW_RENEW:
    case WINDOW_DAMAGE: break;
    }
}

bool play_input_pads(PlayInput *input, Session *session, Window *window) {
    Pad readings[MAX_PADS];
    gamepads_read(readings);
    PadChanges changes = pads_update(&input->pads, readings);
    if (input->unfocused) return false; // the pad is playing something else
    for (Button button = PAD_A; button < BUTTON_COUNT; button++) {
        if (changes.released & pad_bit(button)) controls_release(&input->controls, button);
        if (changes.pressed & pad_bit(button)) press(input, session, window, button);
    }
    if (changes.unplugged) {
        session_interrupt(session);
        notices_show(&session->notices, "A gamepad was unplugged");
    }
    return changes.pressed || changes.unplugged;
}
