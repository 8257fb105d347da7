#include "engine/glsl/source_edit.h"

bool source_has_token(const Source *source, Token token) {
    return token.kind && token_equal(token, token_read(source->text.chars.items + token.offset));
}

StringBuilder *source_replace(SourceEdits *edits, size_t start, size_t end) {
    edits->texts.out_of_memory |=
        !array_push(&edits->edits, (SourceEdit){start, end, edits->texts.chars.count});
    return &edits->texts;
}

static int in_order(const void *a, const void *b) {
    const SourceEdit *left = a, *right = b;
    if (left->start != right->start) return left->start < right->start ? -1 : 1;
    return (left->text > right->text) - (left->text < right->text);
}

static void sort_edits(SourceEdits *edits) {
    size_t end = edits->texts.chars.count;
    for (size_t i = edits->edits.count; i-- > 0; end = edits->edits.items[i].text)
        edits->edits.items[i].text_end = end;
    if (edits->edits.count)
        qsort(edits->edits.items, edits->edits.count, sizeof(SourceEdit), in_order);
}

static void write_edited(StringBuilder *out, const char *text, const SourceEdits *edits) {
    size_t done = 0;
    for (size_t i = 0; i < edits->edits.count; i++) {
        SourceEdit edit = edits->edits.items[i];
        if (edit.start < done) continue;
        string_append(out, "%.*s", (int)(edit.start - done), text + done);
        if (edit.text_end > edit.text)
            string_append(out, "%.*s", (int)(edit.text_end - edit.text),
                          edits->texts.chars.items + edit.text);
        for (done = edit.start; done < edit.end; done++)
            if (text[done] == '\n') string_append(out, "\n");
    }
    string_append(out, "%s", text + done);
}

bool source_apply(Source *source, SourceEdits *edits) {
    StringBuilder edited = {.out_of_memory = edits->texts.out_of_memory};
    sort_edits(edits);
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
