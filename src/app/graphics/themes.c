#include "app/graphics/themes.h"

#include "app/profile/saved_file.h"
#include "game/view/shaders.h"

#include <strings.h>

typedef struct {
    ThemeName name;
    bool shipped;
} Theme;

typedef struct {
    ARRAY(Theme) themes;
    Path folder; // of the user's; empty if there is no data folder
} ThemeList;

static const Theme *find(const ThemeList *list, const char *name) {
    for (size_t i = 0; i < list->themes.count; i++)
        if (strcasecmp(list->themes.items[i].name.text, name) == 0) return &list->themes.items[i];
    return NULL;
}

static void add(ThemeList *list, Theme theme) {
    if (!find(list, theme.name.text)) (void)array_push(&list->themes, theme);
}

static void add_folder(void *context, const char *name) {
    ThemeList *list = context;
    Path path;
    if (*name != '.' && theme_name_is_valid(name) && path_join(list->folder.text, name, &path) &&
        folder_exists(path.text))
        add(list, (Theme){theme_name(name)});
}

static int compare(const void *a, const void *b) {
    return strcasecmp(((const Theme *)a)->name.text, ((const Theme *)b)->name.text);
}

// The default comes first, and the rest in order of name.
static void list_themes(ThemeList *list) {
    *list = (ThemeList){0};
    add(list, (Theme){{DEFAULT_THEME}, true});
    Error no_home;
    if (saved_path(FOLDER_DATA, THEMES_FOLDER, &list->folder, &no_home))
        folder_list(list->folder.text, add_folder, list);
    for (EmbeddedFile file = {0}; embedded_next(game_shaders(NULL).embedded, &file);) {
        ThemeName name = {""};
        if (sscanf(file.name, THEMES_FOLDER "/%63[^/]", name.text) == 1)
            add(list, (Theme){name, true});
    }
    if (list->themes.count)
        qsort(list->themes.items + 1, list->themes.count - 1, sizeof(Theme), compare);
}

static void report_missing(const ThemeList *list, const char *name, Error *error) {
    StringBuilder names = {0};
    for (size_t i = 0; i < list->themes.count; i++)
        string_append(&names, "%s%s", i ? ", " : "", list->themes.items[i].name.text);
    error_set(error, "no theme is named '%s'; there are: %s. Your own go in %s", name,
              names.chars.count ? names.chars.items : "none",
              *list->folder.text ? list->folder.text : "the data folder");
    array_free(&names.chars);
}

bool themes_find(const char *name, ShaderTheme *theme, Error *error) {
    *theme = (ShaderTheme){0};
    if (strcasecmp(name, DEFAULT_THEME) == 0) return true;
    ThemeList list;
    list_themes(&list);
    const Theme *found = find(&list, name);
    if (found) {
        theme->embedded = found->shipped;
        path_join(found->shipped ? THEMES_FOLDER : list.folder.text, found->name.text,
                  &theme->path);
    } else {
        report_missing(&list, name, error);
    }
    array_free(&list.themes);
    return found;
}

ThemeName themes_next(const char *name, int direction) {
    ThemeList list;
    list_themes(&list);
    const Theme *current = find(&list, name);
    int count = (int)list.themes.count, index = current ? (int)(current - list.themes.items) : 0;
    ThemeName next =
        count ? list.themes.items[(index + count + direction) % count].name : theme_name(name);
    array_free(&list.themes);
    return next;
}
