#include "engine/draw/params.h"

#include <string.h>

static const struct {
    const char *glsl;
    int components;
} TYPES[] = {
    [PARAM_FLOAT] = {"float", 1}, [PARAM_VEC2] = {"vec2", 2},  [PARAM_VEC3] = {"vec3", 3},
    [PARAM_RECT] = {"vec4", 4},   [PARAM_COLOR] = {"vec4", 4}, [PARAM_INT] = {"int", 1},
    [PARAM_BOOL] = {"bool", 1},
};

int param_components(ParamType type) {
    return TYPES[type].components;
}

const char *param_glsl_type(ParamType type) {
    return TYPES[type].glsl;
}

const Param *params_find(const Params *params, const char *name, size_t length) {
    for (const Param *param = params->list; param && param->name; param++)
        if (strncmp(param->name, name, length) == 0 && !param->name[length]) return param;
    return NULL;
}

int param_read(const Param *param, const void *values, float components[4]) {
    const void *member = (const char *)values + param->offset;
    int count = param_components(param->type);
    for (int i = 0; i < count; i++)
        components[i] = param->type == PARAM_COLOR  ? ((const uint8_t *)member)[i] / 255.0f
                        : param->type == PARAM_INT  ? (float)*(const int *)member
                        : param->type == PARAM_BOOL ? (float)*(const bool *)member
                                                    : ((const float *)member)[i];
    return count;
}
