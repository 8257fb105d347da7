#include "game/view/common/blob.h"

void blob_draw(const Brush *brush, Blob blob) {
    float scale = (float)brush->transform.scale;
    float half_height = blob.half_height > 0 ? blob.half_height : blob.half_width;
    float corner = blob.corner > 0 ? blob.corner : half_height;
    draw_instance(brush->list, SHAPE_SIDE_BLOB, 1,
                  (Instance){
                      .place = {pixel_x(brush->transform, brush->origin.x + blob.x),
                                pixel_y(brush->transform, brush->origin.y + blob.y),
                                blob.half_width * scale, half_height * scale},
                      .form = {corner * scale, blob.angle, blob.taper, blob.cut},
                      .color.a = unit_byte(1 - blob.transparency),
                      .style = {(uint8_t)blob.paint, (uint8_t)(blob.outline * 10),
                                (uint8_t)(blob.blur * 10), (uint8_t)(blob.shading * 100)},
                  });
}
