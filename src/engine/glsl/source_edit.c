#include "engine/glsl/source_edit.h"

bool source_has_token(const Source *source, Token token) {
    return token.kind && token_equal(token, token_read(source->text.chars.items + token.offset));
}

StringBuilder *source_replace(SourceEdits *edits, size_t start, size_t end) {
    edits->texts.out_of_memory |=
        !array_push(&edits->edits, (SourceEdit){start, end, edits->texts.chars.count});
    return &edits->texts;
}

static void write_edited(StringBuilder *out, const char *text, const SourceEdits *edits) {
    size_t done = 0;
    for (size_t i = 0; i < edits->edits.count; i++) {
        SourceEdit edit = edits->edits.items[i];
        size_t next =
            i + 1 < edits->edits.count ? edits->edits.items[i + 1].text : edits->texts.chars.count;
        if (edit.start < done) continue;
        string_append(out, "%.*s", (int)(edit.start - done), text + done);
        if (next > edit.text)
            string_append(out, "%.*s", (int)(next - edit.text),
                          edits->texts.chars.items + edit.text);
        for (done = edit.start; done < edit.end; done++)
            if (text[done] == '\n') string_append(out, "\n");
    }
    string_append(out, "%s", text + done);
}

bool source_apply(Source *source, SourceEdits *edits) {
    StringBuilder edited = {.out_of_memory = edits->texts.out_of_memory};
    if (!edited.out_of_memory) write_edited(&edited, source->text.chars.items, edits);
    array_free(&edits->edits);
    array_free(&edits->texts.chars);
    array_free(&source->text.chars);
    source->text = edited;
    for (size_t i = 0, offset = 0; !edited.out_of_memory && i < source->origins.count; i++) {
        source->origins.items[i].offset = offset;
        offset += strcspn(edited.chars.items + offset, "\n") + 1;
    }
    return !edited.out_of_memory;
}
