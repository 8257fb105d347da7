// What a session does about courses of the player's own: files, edits to them, and links.
#pragma once

#include "app/session/session.h"
#include "engine/platform/window.h"

// Watches --course's file, if it has one.
void session_watch_course(Session *session);

// Both are false if it is not a course at all, and so is for something else to try.
bool session_drop_course(Session *session, const char *path);
bool session_paste_course(Session *session, const char *text);

void session_copy_course(Session *session, Window *window);

// Call once a frame. Reloads the file, and solves for at most `seconds`. True if there is something
// new to show.
bool session_update_course(Session *session, double seconds);
