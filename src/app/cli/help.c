#include "app/cli/help.h"

#include "app/cli/table.h"

#include <stdio.h>
#include <string.h>

enum { NAME_COLUMNS = 16, LINE_COLUMNS = 80 };

static const char *placeholder_of(const OptionSpec *option) {
    static const char *const USUAL[] = {
        [VALUE_NONE] = "",       [VALUE_NUMBER] = "N",   [VALUE_PERCENT] = "N",
        [VALUE_SIZE] = "WxH",    [VALUE_NAME] = "NAME",  [VALUE_INPUT] = "FILE",
        [VALUE_OUTPUT] = "FILE", [VALUE_FOLDER] = "DIR",
    };
    return option->placeholder ? option->placeholder : USUAL[option->kind];
}

static void print_option(const OptionSpec *option) {
    if (option->heading) printf("\n%s:\n", option->heading);
    printf("  --%s %-*s %s", option->name, NAME_COLUMNS - (int)strlen(option->name),
           placeholder_of(option), option->help);
    if (option->choice) printf(": %s", option_choices(option).text);
    putchar('\n');
}

static void print_driver(const DriverSpec *driver) {
    printf("  For %s:", driver->name);
    int column = LINE_COLUMNS;
    bool has_options = false;
    for (const OptionSpec *option = OPTIONS; option->name; option++) {
        if (!(option->drivers & driver->driver) || strstr(driver->name, option->name)) continue;
        if (column + (int)strlen(" --") + (int)strlen(option->name) > LINE_COLUMNS)
            column = printf("\n   ") - 1;
        column += printf(" --%s", option->name);
        has_options = true;
    }
    puts(has_options ? "" : "\n    no others");
}

void help_print(void) {
    puts("Usage: beholder [OPTION]...\n"
         "A bouncing eye collects coins. With no option, the title menu opens.");
    for (const OptionSpec *option = OPTIONS; option->name; option++)
        print_option(option);
    puts("\nWhich options go together:");
    for (const DriverSpec *driver = DRIVERS; driver->name; driver++)
        print_driver(driver);
    puts("\nA FILE named - is standard input or output.\n"
         "Arrows or WASD run, and Up, W or Space jumps. Escape pauses, and F1 lists the keys.");
}
