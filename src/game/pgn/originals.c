#include "originals.h"

#include "base/memory.h"
#include "base/random.h"

typedef struct {
    uint64_t place;
    int order; // In the file.
    bool is_taken;
    Original original;
} Entry;

struct PgnOriginals {
    ARRAY(Original) by_node; // SLOT_COUNT for each, until they are sealed.
    ARRAY(Entry) entries;    // Sorted by place, once sealed.
    Text escapes;
};

void original_extend(Original *original, StrView content, StrView source) {
    text_add(&original->content, original->content.length > 0 ? " " : "");
    text_append(&original->content, content);
    text_add(&original->source, original->source.length > 0 ? " " : "");
    text_append(&original->source, source);
}

void original_free(Original *original) {
    text_free(&original->text);
    text_free(&original->content);
    text_free(&original->source);
}

PgnOriginals *originals_create(void) {
    return memory_zeroed(1, sizeof(PgnOriginals));
}

void originals_clear(PgnOriginals *originals) {
    for (int i = 0; i < originals->by_node.count; i++) {
        original_free(&originals->by_node.items[i]);
    }
    for (int i = 0; i < originals->entries.count; i++) {
        original_free(&originals->entries.items[i].original);
    }
    ARRAY_FREE(originals->by_node);
    ARRAY_FREE(originals->entries);
    text_free(&originals->escapes);
}

void pgn_originals_destroy(PgnOriginals *originals) {
    if (originals != NULL) {
        originals_clear(originals);
        free(originals);
    }
}

static uint64_t place_of_tag(StrView name) {
    uint64_t place = 0;
    for (size_t i = 0; i < name.length; i++) {
        place = random_from_pair(place, (uint64_t)char_lower(name.data[i])).state;
    }
    return place;
}

// An afterword stays at its branch when the variations there change places.
static uint64_t place_of_comment(const Game *game, NodeId id, CommentSlot slot) {
    const Position *position = slot == SLOT_AFTERWORD && id != NODE_ROOT
                                   ? game_position_before(game, id)
                                   : game_position(game, id);
    return random_from_pair(position->key + (uint64_t)game_node(game, id)->ply, slot).state;
}

static void add_entry(PgnOriginals *originals, uint64_t place, Original original) {
    ARRAY_PUSH(originals->entries, (Entry){place, originals->entries.count, false, original});
}

void originals_note_tag(PgnOriginals *originals, StrView name, StrView value, StrView bytes) {
    Original original = {0};
    text_append(&original.text, value);
    text_append(&original.content, bytes);
    add_entry(originals, place_of_tag(name), original);
}

Original *originals_of_comment(PgnOriginals *originals, NodeId id, CommentSlot slot) {
    const int index = id * SLOT_COUNT + (int)slot;
    while (originals->by_node.count <= index) {
        ARRAY_PUSH(originals->by_node, (Original){0});
    }
    return &originals->by_node.items[index];
}

// Between two tokens, a "%" can only be the start of an escape line or lie within one.
void originals_note_escapes(PgnOriginals *originals, Lexer lexer) {
    Token token;
    do {
        Lexer gap = lexer;
        lexer_next(&lexer, &token);
        for (; gap.at < token.start; gap.at++) {
            const size_t start = gap.at;
            if (gap.text.data[start] == '%') {
                lexer_skip_line(&gap);
                text_append(&originals->escapes, (StrView){gap.text.data + start, gap.at - start});
                text_add(&originals->escapes, "\n");
            }
        }
    } while (token.kind != TOKEN_END);
}

StrView originals_escapes(const PgnOriginals *originals) {
    return originals != NULL ? text_view(&originals->escapes) : str_view("");
}

static int compare_entries(const void *a, const void *b) {
    const Entry *first = a;
    const Entry *second = b;
    if (first->place != second->place) {
        return first->place < second->place ? -1 : 1;
    }
    return first->order - second->order;
}

void originals_seal(PgnOriginals *originals, const Game *game) {
    for (int i = 0; i < originals->by_node.count; i++) {
        Original *original = &originals->by_node.items[i];
        const NodeId id = i / SLOT_COUNT;
        const CommentSlot slot = (CommentSlot)(i % SLOT_COUNT);
        if (original->source.length > 0) {
            text_append(&original->text, text_view(comment_in_slot(game_node(game, id), slot)));
            add_entry(originals, place_of_comment(game, id, slot), *original);
        } else {
            original_free(original);
        }
    }
    ARRAY_FREE(originals->by_node);
    if (originals->entries.count > 0) {
        qsort(originals->entries.items, (size_t)originals->entries.count, sizeof(Entry),
              compare_entries);
    }
}

static const Original *take(PgnOriginals *originals, uint64_t place, StrView text) {
    if (originals == NULL) {
        return NULL;
    }
    Entry *entries = originals->entries.items;
    int first = 0;
    for (int end = originals->entries.count; first < end;) {
        const int middle = first + (end - first) / 2;
        if (entries[middle].place < place) {
            first = middle + 1;
        } else {
            end = middle;
        }
    }
    Entry *best = NULL;
    int best_fit = -1;
    for (int i = first; i < originals->entries.count && entries[i].place == place; i++) {
        const int fit =
            2 * str_equals(text, text_chars(&entries[i].original.text)) + !entries[i].is_taken;
        if (fit > best_fit) {
            best = &entries[i];
            best_fit = fit;
        }
    }
    if (best == NULL) {
        return NULL;
    }
    best->is_taken |= best_fit >= 2;
    return &best->original;
}

const Original *originals_take_tag(PgnOriginals *originals, const char *name, StrView value) {
    return take(originals, place_of_tag(str_view(name)), value);
}

const Original *originals_take_comment(PgnOriginals *originals, const Game *game, NodeId id,
                                       CommentSlot slot) {
    return take(originals, place_of_comment(game, id, slot),
                text_view(comment_in_slot(game_node(game, id), slot)));
}
