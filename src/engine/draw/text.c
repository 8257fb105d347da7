#include "engine/draw/text.h"

#include "engine/draw/font.h"
#include "engine/draw/ui.h"

static const float CAPITAL_HEIGHT = 0.7f; // ems
static const float OUTLINE_WIDTH = 0.7f;  // of FONT_SPREAD

// The font has nothing beyond two bytes of UTF-8.
static const Glyph *next_glyph(const char **text) {
    const unsigned char *bytes = (const unsigned char *)*text;
    int length = 1;
    while (bytes[0] >= 0xc0 && (bytes[length] & 0xc0) == 0x80)
        length++;
    *text += length;
    if (bytes[0] >= ' ' && bytes[0] <= '~') return &FONT_GLYPHS[bytes[0] - ' '];
    for (int i = 0; length == 2 && i < FONT_GLYPH_COUNT; i++)
        if (FONT_GLYPHS[i].codepoint == ((bytes[0] & 0x1f) << 6 | (bytes[1] & 0x3f)))
            return &FONT_GLYPHS[i];
    return &FONT_GLYPHS['?' - ' '];
}

float text_width(const char *text, float size) {
    float width = 0;
    while (*text)
        width += next_glyph(&text)->advance;
    return width * size / FONT_EM;
}

static Rect place_in_texture(const Glyph *glyph) {
    float width = FONT_ATLAS_WIDTH, height = (float)FONT_ATLAS_HEIGHT;
    return (Rect){glyph->x / width, glyph->y / height, (glyph->x + glyph->width) / width,
                  (glyph->y + glyph->height) / height};
}

static void draw_glyphs(DrawList *list, const char *text, float x, float baseline, float size,
                        Color color, float swell) {
    float zoom = size / FONT_EM;
    while (*text && x < list->width) {
        const Glyph *glyph = next_glyph(&text);
        float left = x + glyph->left * zoom, top = baseline + glyph->top * zoom;
        x += glyph->advance * zoom;
        if (glyph->width == 0) continue;
        UiPiece *piece = draw_shapes(list, &UI_SHAPE, 1, 1);
        if (!piece) return;
        vec2s half_size = {{glyph->width * zoom / 2, glyph->height * zoom / 2}};
        *piece = (UiPiece){{{left + half_size.x, top + half_size.y}},
                           half_size,
                           color,
                           .glyph = place_in_texture(glyph),
                           .spread = FONT_SPREAD * zoom,
                           .swell = swell * FONT_SPREAD * zoom};
    }
}

float draw_text(DrawList *list, const char *text, float x, float y, TextStyle style) {
    float width = text_width(text, style.size);
    float left = x - width * (float)style.align / ALIGN_RIGHT;
    float baseline = y + style.size * CAPITAL_HEIGHT / 2;
    if (style.outline.a)
        draw_glyphs(list, text, left, baseline, style.size, style.outline, OUTLINE_WIDTH);
    draw_glyphs(list, text, left, baseline, style.size, style.color, 0);
    return width;
}
