// Describes a C struct, so that a shader can have its members by name.
//
//     typedef struct { vec2s at; float radius; Color color; } Circle;
//     PARAMS(Circle, at, radius, color)     // for GLSL's  in float radius;  in vec4 color;
#pragma once

#include "engine/draw/color.h"

#include <cglm/types-struct.h>
#include <stdbool.h>
#include <stddef.h>

typedef struct {
    float left, top, right, bottom;
} Rect;

// In GLSL a Rect is a vec4, and so is a Color, from 0 to 1.
typedef enum {
    PARAM_FLOAT,
    PARAM_VEC2,
    PARAM_VEC3,
    PARAM_RECT,
    PARAM_COLOR,
    PARAM_INT,
    PARAM_BOOL
} ParamType;

typedef struct {
    const char *name;
    ParamType type;
    size_t offset;
} Param;

typedef struct {
    size_t size;       // of the struct: a multiple of 4, and at most MAX_PARAM_BYTES
    const Param *list; // ends with one that has no name
} Params;

enum { MAX_PARAM_BYTES = 224 };

// NULL if there is none of that name.
const Param *params_find(const Params *params, const char *name, size_t length);

// Reads the member from a struct as up to four floats, and returns how many.
int param_read(const Param *param, const void *values, float components[4]);

int param_components(ParamType type);
const char *param_glsl_type(ParamType type);

// For use at file scope, with up to 12 members. An enum is an int.
#define PARAMS(Type, ...)                                                                          \
    {                                                                                              \
        sizeof(Type), (const Param[]) {                                                            \
            PARAMS_EACH(Type, __VA_ARGS__) {                                                       \
                0                                                                                  \
            }                                                                                      \
        }                                                                                          \
    }

// clang-format off
#define PARAM(Type, member) \
    {#member, _Generic(((Type *)0)->member, float: PARAM_FLOAT, vec2s: PARAM_VEC2, vec3s: PARAM_VEC3, \
                       Rect: PARAM_RECT, Color: PARAM_COLOR, int: PARAM_INT, unsigned: PARAM_INT, \
                       bool: PARAM_BOOL), offsetof(Type, member)},
#define PARAMS_EACH(T, ...) PARAMS_PICK(__VA_ARGS__, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0)(T, __VA_ARGS__)
#define PARAMS_PICK(a, b, c, d, e, f, g, h, i, j, k, l, count, ...) PARAMS_##count
#define PARAMS_1(T, m) PARAM(T, m)
#define PARAMS_2(T, m, ...) PARAM(T, m) PARAMS_1(T, __VA_ARGS__)
#define PARAMS_3(T, m, ...) PARAM(T, m) PARAMS_2(T, __VA_ARGS__)
#define PARAMS_4(T, m, ...) PARAM(T, m) PARAMS_3(T, __VA_ARGS__)
#define PARAMS_5(T, m, ...) PARAM(T, m) PARAMS_4(T, __VA_ARGS__)
#define PARAMS_6(T, m, ...) PARAM(T, m) PARAMS_5(T, __VA_ARGS__)
#define PARAMS_7(T, m, ...) PARAM(T, m) PARAMS_6(T, __VA_ARGS__)
#define PARAMS_8(T, m, ...) PARAM(T, m) PARAMS_7(T, __VA_ARGS__)
#define PARAMS_9(T, m, ...) PARAM(T, m) PARAMS_8(T, __VA_ARGS__)
#define PARAMS_10(T, m, ...) PARAM(T, m) PARAMS_9(T, __VA_ARGS__)
#define PARAMS_11(T, m, ...) PARAM(T, m) PARAMS_10(T, __VA_ARGS__)
#define PARAMS_12(T, m, ...) PARAM(T, m) PARAMS_11(T, __VA_ARGS__)
// clang-format on
