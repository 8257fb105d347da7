#include "game/view/common/frame_uniforms.h"

typedef struct {
    FrameUniforms frame;
} Uniforms;

static const Params UNIFORMS = PARAMS(Uniforms, frame.size, frame.scale, frame.horizon, frame.time,
                                      frame.stage, frame.contrast, frame.motion);

void frame_begin(DrawList *list, FrameUniforms frame) {
    draw_list_begin(list, (int)frame.size.x, (int)frame.size.y);
    draw_set_uniforms(list, &UNIFORMS, &(Uniforms){frame});
    list->scale = frame.scale;
}
