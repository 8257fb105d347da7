// The one description of the command line: the drivers, and the options that each takes. Parsing,
// refusals and --help derive from it, and the manual page and completions from --help.
// To add an option, give it a field in Options and a row in table.c.
#pragma once

#include "app/options.h"

#include <stddef.h>

// What a command does, as bits: the captures can be asked for together.
typedef enum {
    DRIVER_PLAY = 1 << 0,
    DRIVER_TRACE = 1 << 1,
    DRIVER_SUMMARY = 1 << 2,
    DRIVER_SCREENSHOT = 1 << 3,
    DRIVER_WAV = 1 << 4,
    DRIVER_MESH = 1 << 5,
    DRIVER_MESH_SCREENSHOT = 1 << 6,
    DRIVER_BENCHMARK = 1 << 7,
    DRIVER_CIRCLES_BENCHMARK = 1 << 8,
    DRIVER_SOUND_BENCHMARK = 1 << 9,
    DRIVER_CHECK = 1 << 10,
    DRIVER_VIDEO = 1 << 11,
    DRIVER_EXPORT = 1 << 12,
    DRIVER_SUITE = 1 << 13,
} Driver;

typedef unsigned Drivers; // a set of them

typedef struct {
    Driver driver;
    const char *name; // the options that ask for it
} DriverSpec;

typedef enum {
    VALUE_NONE,    // sets a bool
    VALUE_NUMBER,  // sets an int, int64_t or uint64_t
    VALUE_PERCENT, // sets a double
    VALUE_CHOICE,  // sets an enum
    VALUE_SIZE,    // sets the width and the height
    VALUE_NAME,    // this and the rest set a string: a name,
    VALUE_INPUT,   // a file to read,
    VALUE_OUTPUT,  // a file to write,
    VALUE_FOLDER,  // or a folder to read
} ValueKind;

// A member of Options. Its size is 0 if there is none.
typedef struct {
    size_t offset, size;
} Field;

typedef struct {
    const char *name;
    ValueKind kind;
    Field field;
    Drivers drivers;                  // that take it
    const char *help;                 // a list of the choices is added
    const char *heading;              // of the group in --help that starts here
    const char *placeholder;          // for the value in --help, if not its kind's usual one
    const char *excludes[8];          // options that it cannot go with
    Field given;                      // a bool to set as well
    uint64_t min, max;                // of a number
    const char *(*choice)(int index); // NULL past the last
    const char *extensions[4];        // of an output's formats, which are binary unless `is_text`
    bool is_text;
    bool may_be_empty;       // its value may be ""
    const char *may_replace; // an input whose file an output may share, because it keeps a copy
} OptionSpec;

enum { MAX_OPTIONS = 64 };

// Both end with a row that has no name.
extern const DriverSpec DRIVERS[];
extern const OptionSpec OPTIONS[];

// The option must exist.
const OptionSpec *option_named(const char *name);

// An option whose field is an array of strings may be given once for each.
int option_max_paths(const OptionSpec *option);

// A value of an option that sets strings, or NULL past the last.
const char *option_path(const OptionSpec *option, const Options *options, int index);

typedef struct {
    char text[256];
} Phrase;

// Each gives a list such as "a, b or c".
Phrase option_choices(const OptionSpec *option);
Phrase option_extensions(const OptionSpec *option);
Phrase driver_names(Drivers drivers);
