// bake_font FONT.ttf GLYPHS.c ATLAS: writes the data that src/engine/draw/font.h declares.
#include "engine/draw/font.h"

#include <stb_rect_pack.h>
#include <stb_truetype.h>
#include <stdio.h>
#include <string.h>

// Cent, middle dot, times, and the letters on European keyboards' keys.
static const int EXTRAS[] = {0xa2, 0xb7, 0xd7, 0xc4, 0xc5, 0xc7, 0xc9, 0xd1, 0xd6, 0xdc, 0xdf};

enum {
    ASCII_COUNT = '~' - ' ' + 1,
    GLYPH_COUNT = ASCII_COUNT + sizeof EXTRAS / sizeof *EXTRAS,
    MAX_ATLAS_HEIGHT = 512,
    MAX_FONT_BYTES = 1 << 22,
    EDGE_VALUE = 128,
};

typedef struct {
    Glyph glyphs[GLYPH_COUNT];
    unsigned char *fields[GLYPH_COUNT];
    stbrp_rect boxes[GLYPH_COUNT];
    uint8_t texels[MAX_ATLAS_HEIGHT][FONT_ATLAS_WIDTH];
    int height;
} Atlas;

static void render_glyphs(Atlas *atlas, const stbtt_fontinfo *font) {
    float scale = stbtt_ScaleForMappingEmToPixels(font, FONT_EM);
    for (int i = 0; i < GLYPH_COUNT; i++) {
        int codepoint = i < ASCII_COUNT ? ' ' + i : EXTRAS[i - ASCII_COUNT];
        int width = 0, height = 0, left = 0, top = 0, advance;
        atlas->fields[i] =
            stbtt_GetCodepointSDF(font, scale, codepoint, FONT_SPREAD, EDGE_VALUE,
                                  (float)EDGE_VALUE / FONT_SPREAD, &width, &height, &left, &top);
        stbtt_GetCodepointHMetrics(font, codepoint, &advance, NULL);
        atlas->glyphs[i] = (Glyph){codepoint, 0, 0, width, height, left, top, advance * scale};
        atlas->boxes[i] = (stbrp_rect){.w = width, .h = height};
    }
}

static int pack_glyphs(Atlas *atlas) {
    stbrp_context packer;
    stbrp_node nodes[FONT_ATLAS_WIDTH];
    stbrp_init_target(&packer, FONT_ATLAS_WIDTH, MAX_ATLAS_HEIGHT, nodes, FONT_ATLAS_WIDTH);
    if (!stbrp_pack_rects(&packer, atlas->boxes, GLYPH_COUNT)) return 0;
    for (int i = 0; i < GLYPH_COUNT; i++) {
        stbrp_rect box = atlas->boxes[i];
        atlas->glyphs[i].x = box.x;
        atlas->glyphs[i].y = box.y;
        for (int row = 0; row < box.h; row++)
            memcpy(&atlas->texels[box.y + row][box.x], atlas->fields[i] + row * box.w, box.w);
        if (box.y + box.h > atlas->height) atlas->height = box.y + box.h;
        stbtt_FreeSDF(atlas->fields[i], NULL);
    }
    return 1;
}

static void write_source(const Atlas *atlas, FILE *out) {
    fprintf(out, "#include \"engine/draw/font.h\"\nconst int FONT_GLYPH_COUNT = %d;\n",
            GLYPH_COUNT);
    fprintf(out, "const int FONT_ATLAS_HEIGHT = %d;\nconst Glyph FONT_GLYPHS[] = {\n",
            atlas->height);
    for (const Glyph *g = atlas->glyphs; g < atlas->glyphs + GLYPH_COUNT; g++)
        fprintf(out, "{%d, %d, %d, %d, %d, %d, %d, %.3ff},\n", g->codepoint, g->x, g->y, g->width,
                g->height, g->left, g->top, g->advance);
    fputs("};\n", out);
}

static void write_texels(const Atlas *atlas, FILE *out) {
    fwrite(atlas->texels, FONT_ATLAS_WIDTH, (size_t)atlas->height, out);
}

static int fail(const char *path, const char *cause) {
    fprintf(stderr, "%s: %s\n", path, cause);
    return 1;
}

static int save(const Atlas *atlas, const char *path, void (*write)(const Atlas *, FILE *)) {
    FILE *out = fopen(path, "wb");
    if (out) write(atlas, out);
    return out && fclose(out) == 0 ? 0 : fail(path, "cannot be written");
}

int main(int argc, char **argv) {
    static unsigned char bytes[MAX_FONT_BYTES];
    static Atlas atlas;
    if (argc != 4) return fail("usage", "bake_font FONT.ttf GLYPHS.c ATLAS");
    FILE *in = fopen(argv[1], "rb");
    if (!in) return fail(argv[1], "cannot be opened");
    size_t size = fread(bytes, 1, sizeof bytes, in);
    fclose(in);
    stbtt_fontinfo font;
    if (size == sizeof bytes || !stbtt_InitFont(&font, bytes, 0))
        return fail(argv[1], "not a TrueType font of under 4 MiB");
    render_glyphs(&atlas, &font);
    if (!pack_glyphs(&atlas)) return fail(argv[1], "the glyphs do not fit the atlas");
    return save(&atlas, argv[2], write_source) || save(&atlas, argv[3], write_texels);
}
