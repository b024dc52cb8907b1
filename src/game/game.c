#include "game/game.h"

#include "base/memory.h"
#include "base/number.h"
#include "base/unicode.h"
#include "game/comment.h"

#include <assert.h>

struct Game {
    ARRAY(GameNode) nodes;
    ARRAY(Tag) tags;
    NodeId cursor;
    uint64_t revision;
};

static void release_notes(GameNode *node) {
    if (node->comment.data != NULL || node->intro.data != NULL || node->afterword.data != NULL ||
        node->glyphs.data != NULL) {
        text_free(&node->comment);
        text_free(&node->intro);
        text_free(&node->afterword);
        text_free(&node->glyphs);
    }
}

static void release_content(Game *game) {
    for (int i = 0; i < game->nodes.count; i++) {
        release_notes(&game->nodes.items[i]);
    }
    for (int i = 0; i < game->tags.count; i++) {
        free(game->tags.items[i].name);
        free(game->tags.items[i].value);
    }
    game->nodes.count = game->tags.count = 0;
}

// Leaves the position to the caller, who can then build it in place.
static NodeId push_node(Game *game, Move move, NodeId parent) {
    game->nodes.items =
        array_grow(game->nodes.items, game->nodes.count, &game->nodes.capacity, sizeof(GameNode));
    GameNode *node = &game->nodes.items[game->nodes.count];
    node->move = move;
    node->ply = parent == NODE_NONE ? 0 : game->nodes.items[parent].ply + 1;
    node->parent = parent;
    node->first_child = node->last_child = node->next_sibling = NODE_NONE;
    node->comment = node->intro = node->afterword = node->glyphs = (Text){0};
    game->revision++;
    return game->nodes.count++;
}

void game_reset(Game *game, const Position *start) {
    release_content(game);
    game->cursor = push_node(game, MOVE_NONE, NODE_NONE);
    game->nodes.items[NODE_ROOT].position = *start;
}

Game *game_create(const Position *start) {
    Game *game = memory_zeroed(1, sizeof *game);
    game_reset(game, start);
    return game;
}

void game_destroy(Game *game) {
    if (game != NULL) {
        release_content(game);
        ARRAY_FREE(game->nodes);
        ARRAY_FREE(game->tags);
        free(game);
    }
}

static Text copy_text(const Text *text) {
    Text copy = {0};
    if (text->length > 0) {
        text_append(&copy, text_view(text));
    }
    return copy;
}

static GameNode copy_node(const GameNode *node) {
    GameNode copy = *node;
    copy.comment = copy_text(&node->comment);
    copy.intro = copy_text(&node->intro);
    copy.afterword = copy_text(&node->afterword);
    copy.glyphs = copy_text(&node->glyphs);
    return copy;
}

Game *game_clone(const Game *game) {
    Game *clone = memory_zeroed(1, sizeof *clone);
    game_restore_moves(clone, game);
    for (int i = 0; i < game->tags.count; i++) {
        const Tag *tag = &game->tags.items[i];
        game_add_tag(clone, str_view(tag->name), str_view(tag->value));
    }
    clone->cursor = game->cursor;
    clone->revision = game->revision;
    return clone;
}

Game *game_line_to(const Game *game, NodeId last) {
    const int plies = game_node(game, last)->ply;
    Move *moves = memory_zeroed((size_t)plies, sizeof *moves);
    for (int ply = plies - 1; ply >= 0; ply--, last = game_node(game, last)->parent) {
        moves[ply] = game_node(game, last)->move;
    }
    Game *line = game_create(game_position(game, NODE_ROOT));
    for (int ply = 0; ply < plies; ply++) {
        game_play(line, moves[ply]);
    }
    free(moves);
    return line;
}

void game_restore_moves(Game *game, const Game *earlier) {
    assert(game != earlier);
    for (NodeId id = 0; id < earlier->nodes.count; id++) {
        const GameNode copy = copy_node(&earlier->nodes.items[id]);
        if (id < game->nodes.count) {
            GameNode *node = &game->nodes.items[id];
            assert(node->parent == copy.parent && node->move == copy.move);
            release_notes(node);
            *node = copy;
        } else {
            ARRAY_PUSH(game->nodes, copy);
        }
    }
    game->cursor = game_attached_ancestor(game, game->cursor);
    game->revision++;
}

const GameNode *game_node(const Game *game, NodeId id) {
    assert(id >= 0 && id < game->nodes.count);
    return &game->nodes.items[id];
}

GameNode *game_edit_node(Game *game, NodeId id) {
    assert(id >= 0 && id < game->nodes.count);
    game->revision++;
    return &game->nodes.items[id];
}

uint64_t game_revision(const Game *game) {
    return game->revision;
}

int game_node_count(const Game *game) {
    return game->nodes.count;
}

NodeId game_cursor(const Game *game) {
    return game->cursor;
}

void game_set_cursor(Game *game, NodeId id) {
    game->cursor = id;
}

NodeId game_add(Game *game, NodeId parent, Move move) {
    const NodeId id = push_node(game, move, parent);
    GameNode *above = &game->nodes.items[parent];
    position_play(&above->position, move, &game->nodes.items[id].position);
    if (above->last_child == NODE_NONE) {
        above->first_child = id;
    } else {
        game->nodes.items[above->last_child].next_sibling = id;
    }
    above->last_child = id;
    return id;
}

NodeId game_find(const Game *game, NodeId parent, Move move) {
    NodeId child = game_node(game, parent)->first_child;
    while (child != NODE_NONE && game_node(game, child)->move != move) {
        child = game_node(game, child)->next_sibling;
    }
    return child;
}

static void unlink_node(Game *game, NodeId id) {
    GameNode *above = game_edit_node(game, game_node(game, id)->parent);
    above->last_child = NODE_NONE;
    for (NodeId *link = &above->first_child; *link != NODE_NONE;) {
        if (*link == id) {
            *link = game->nodes.items[id].next_sibling;
        } else {
            above->last_child = *link;
            link = &game->nodes.items[*link].next_sibling;
        }
    }
}

// A comment between variations belongs to their place in the game, not to the one that leaves it.
static void hand_over_afterword(Game *game, NodeId id, NodeId heir) {
    if (id != heir) {
        Text *afterword = &game_edit_node(game, id)->afterword;
        comment_append(&game_edit_node(game, heir)->afterword, text_view(afterword));
        text_free(afterword);
    }
}

static void make_first(Game *game, NodeId id) {
    hand_over_afterword(game, id, game_node(game, game_node(game, id)->parent)->first_child);
    unlink_node(game, id);
    GameNode *above = game_edit_node(game, game_node(game, id)->parent);
    game->nodes.items[id].next_sibling = above->first_child;
    above->first_child = id;
    if (above->last_child == NODE_NONE) {
        above->last_child = id;
    }
}

void game_play(Game *game, Move move) {
    const NodeId known = game_find(game, game->cursor, move);
    game->cursor = known != NODE_NONE ? known : game_add(game, game->cursor, move);
    make_first(game, game->cursor);
}

bool game_undo(Game *game) {
    if (game->cursor == NODE_ROOT) {
        return false;
    }
    game->cursor = game_node(game, game->cursor)->parent;
    return true;
}

// The first move of the innermost variation that holds `id`; the root on the main line.
static NodeId variation_start(const Game *game, NodeId id) {
    while (id != NODE_ROOT && game_node(game, game_node(game, id)->parent)->first_child == id) {
        id = game_node(game, id)->parent;
    }
    return id;
}

bool game_is_main_line(const Game *game, NodeId id) {
    return variation_start(game, id) == NODE_ROOT;
}

bool game_promote(Game *game, NodeId id) {
    const NodeId start = variation_start(game, id);
    if (start != NODE_ROOT) {
        make_first(game, start);
        game_mark_taken_back(game, start, false);
    }
    return start != NODE_ROOT;
}

bool game_leads_to(const Game *game, NodeId ancestor, NodeId id) {
    while (game_node(game, id)->ply > game_node(game, ancestor)->ply) {
        id = game_node(game, id)->parent;
    }
    return id == ancestor;
}

void game_delete(Game *game, NodeId id) {
    if (game_leads_to(game, id, game->cursor)) {
        game->cursor = game_node(game, id)->parent;
    }
    NodeId before = game_node(game, game_node(game, id)->parent)->first_child;
    while (before != id && game_node(game, before)->next_sibling != id &&
           game_node(game, before)->next_sibling != NODE_NONE) {
        before = game_node(game, before)->next_sibling;
    }
    hand_over_afterword(game, id, before);
    unlink_node(game, id);
}

NodeId game_attached_ancestor(const Game *game, NodeId id) {
    NodeId attached = id;
    for (; id != NODE_ROOT; id = game_node(game, id)->parent) {
        NodeId child = game_node(game, game_node(game, id)->parent)->first_child;
        while (child != NODE_NONE && child != id) {
            child = game_node(game, child)->next_sibling;
        }
        if (child != id) {
            attached = game_node(game, id)->parent;
        }
    }
    return attached;
}

NodeId game_line_end(const Game *game, NodeId id) {
    while (game_node(game, id)->first_child != NODE_NONE) {
        id = game_node(game, id)->first_child;
    }
    return id;
}

NodeId game_main_line_at(const Game *game, int ply) {
    NodeId id = NODE_ROOT;
    while (game_node(game, id)->ply < ply && game_node(game, id)->first_child != NODE_NONE) {
        id = game_node(game, id)->first_child;
    }
    return id;
}

void game_snapshot(const Game *game, NodeId id, Snapshot *out) {
    const GameNode *node = game_node(game, id);
    out->position = node->position;
    out->count = int_min(node->ply, snapshot_plies_needed(&node->position));
    for (int i = out->count - 1; i >= 0; i--) {
        out->moves[i] = node->move;
        node = game_node(game, node->parent);
    }
    out->start = node->position;
}

int game_occurrences(const Game *game, NodeId id) {
    const Position *position = game_position(game, id);
    int occurrences = 0;
    for (int back = 0; id != NODE_NONE && back <= position->halfmove_clock;
         back++, id = game_node(game, id)->parent) {
        occurrences += game_position(game, id)->key == position->key;
    }
    return occurrences;
}

static Tag *find_tag(const Game *game, const char *name) {
    const StrView wanted = str_view(name);
    for (int i = 0; i < game->tags.count; i++) {
        if (str_equals_nocase(wanted, game->tags.items[i].name)) {
            return &game->tags.items[i];
        }
    }
    return NULL;
}

const char *game_tag(const Game *game, const char *name) {
    const Tag *tag = find_tag(game, name);
    return tag != NULL ? tag->value : "";
}

StrView game_known_tag(const Game *game, const char *name) {
    const char *value = game_tag(game, name);
    return str_view(value[strspn(value, "?.- ")] != '\0' ? value : "");
}

bool game_is_played_here(const Game *game) {
    return game_tag(game, "LuftWhite")[0] != '\0';
}

int game_rating(const Game *game, Color color) {
    const StrView tag = str_view(game_tag(game, color == WHITE ? "WhiteElo" : "BlackElo"));
    int rating = 0;
    return str_to_int(str_trim(tag), 1, GAME_MAX_RATING, &rating) ? rating : 0;
}

void game_add_tag(Game *game, StrView name, StrView value) {
    ARRAY_PUSH(game->tags, (Tag){str_duplicate(name), str_duplicate(value)});
    game->revision++;
}

static void set_tag(Game *game, const char *name, const char *value) {
    Tag *tag = find_tag(game, name);
    if (strcmp(tag != NULL ? tag->value : "", value) == 0) {
        return;
    }
    if (tag == NULL) {
        game_add_tag(game, str_view(name), str_view(value));
        return;
    }
    if (value[0] == '\0') {
        game_remove_tag(game, (int)(tag - game->tags.items));
        return;
    }
    char *old = tag->value;
    tag->value = str_duplicate(str_view(value));
    free(old);
    game->revision++;
}

// A value may come from a file's name or the environment, which need not be UTF-8.
void game_set_tag(Game *game, const char *name, const char *value) {
    Text clean = {0};
    if (!utf8_is_valid(str_view(value))) {
        utf8_append_clean(&clean, str_view(value));
        value = text_chars(&clean);
    }
    set_tag(game, name, value);
    text_free(&clean);
}

void game_remove_tag(Game *game, int index) {
    Tag *tag = &game->tags.items[index];
    free(tag->name);
    free(tag->value);
    game->tags.count--;
    memmove(tag, tag + 1, (size_t)(game->tags.count - index) * sizeof *tag);
    game->revision++;
}

const Tag *game_tags(const Game *game, int *count) {
    *count = game->tags.count;
    return game->tags.items;
}

static bool has_tag(const Game *game, const char *name) {
    return game_tag(game, name)[0] != '\0' && strcmp(game_tag(game, name), "?") != 0;
}

const char *game_chapter(const Game *game) {
    if (has_tag(game, "White") || has_tag(game, "Black")) {
        return "";
    }
    if (has_tag(game, "ChapterName")) {
        return game_tag(game, "ChapterName");
    }
    return has_tag(game, "Event") ? game_tag(game, "Event") : "";
}

const char *result_text(Result result) {
    static const char *const TEXTS[] = {"*", "1-0", "0-1", "1/2-1/2"};
    return TEXTS[result];
}

Result game_result(const Game *game) {
    Result result = RESULT_DRAW;
    while (result != RESULT_NONE && strcmp(game_tag(game, "Result"), result_text(result)) != 0) {
        result--;
    }
    return result;
}
