// A shape file's arithmetic as one straight list of operations, slowest changing first. The cutter
// runs it on ranges, and the shaders that draw the shape are written from it.
#pragma once

#include "engine/draw/list.h"
#include "engine/glsl/evaluator.h"

typedef struct {
    char name[INPUT_NAME_SIZE];
    bool sampler;
    const Param *param; // NULL for a uniform
    bool used;
} TapeInput;

// The one input at RATE_COLUMN is p.x, and the one at RATE_PIXEL is p.y.
typedef struct {
    TapeInput inputs[MAX_INPUTS];
    int input_count;
    NodeId bounds[4], color[4]; // the colour is premultiplied, and includes the coverage
    bool complete;              // if not, it has unknowns, which only the driver can work out
    bool paint_skipped;         // all of paint() is one of them
    int first[RATE_COUNT + 1];  // node of each rate, and then how many there are
    Node nodes[];
} Tape;

// Four for each input.
typedef struct {
    float values[4 * MAX_INPUTS];
} TapeInputs;

// Runs shade() and bounds(). The caller frees the tape. NULL if the evaluator cannot follow sdf()
// or bounds(). Unless the whole file was followed, `obstacle` is set to where and why not.
typedef struct {
    size_t offset;
    const char *cause;
} Obstacle;
Tape *tape_record(const Tokens *tokens, const Params *params, Obstacle *obstacle);

// Whether a tiny change of p might make a large one in the colour.
bool tape_may_jump(const Tape *tape);

// The value of a uniform in a batch: the engine's own, or else the list's. False if it has none.
bool uniform_value(const DrawList *list, float scale, const char *name, float value[4]);

// Unused inputs are left alone, so that equal inputs mean equal pictures. The first returns the
// name of a uniform that nothing sets, or NULL.
const char *tape_read_uniforms(const Tape *tape, const DrawList *list, float scale,
                               TapeInputs *inputs);
void tape_read_params(const Tape *tape, const void *instance, TapeInputs *inputs);

// Works out the nodes up to and including a rate, of RATE_INSTANCE at most.
void tape_run(const Tape *tape, const TapeInputs *inputs, Rate rate, float values[MAX_NODES]);

// Hashes those of the values that the opacity and the bounds read. Two instances with the same
// hash differ only in their colours.
uint64_t tape_hash_outline(const Tape *tape, const float *values);
