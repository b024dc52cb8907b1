#include "game/diagram_request.h"

#include "game/comment.h"

static const char REQUEST[] = "[#]";

bool comment_asks_for_diagram(const Text *comment) {
    return strstr(text_chars(comment), REQUEST) != NULL;
}

bool node_asks_for_diagram(const GameNode *node) {
    for (size_t i = 0; i < node->glyphs.length; i++) {
        if (glyph_asks_for_diagram((uint8_t)node->glyphs.data[i])) {
            return true;
        }
    }
    return comment_asks_for_diagram(&node->comment);
}

void node_toggle_diagram(GameNode *node) {
    if (!node_asks_for_diagram(node)) {
        comment_append(&node->comment, str_view(REQUEST));
        return;
    }
    size_t kept = 0;
    for (size_t i = 0; i < node->glyphs.length; i++) {
        if (!glyph_asks_for_diagram((uint8_t)node->glyphs.data[i])) {
            node->glyphs.data[kept++] = node->glyphs.data[i];
        }
    }
    text_truncate(&node->glyphs, kept);

    Text old = node->comment;
    for (char *at = old.data; at != NULL && (at = strstr(at, REQUEST)) != NULL;) {
        memset(at, ' ', strlen(REQUEST));
    }
    node->comment = (Text){0};
    comment_append(&node->comment, text_view(&old));
    text_free(&old);
}
