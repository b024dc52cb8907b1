// A game without what only Luft has a use for.
#include "features/share.h"

#include "coach/review.h"
#include "game/diagram_request.h"
#include "nodes.h"
#include "rules/notation.h"

static bool is_own_tag(const char *name) {
    const size_t length = strlen("Luft");
    return str_starts_with(str_view(name), "Luft") && name[length] >= 'A' && name[length] <= 'Z';
}

static void remove_own_tags(Game *game) {
    int count = 0;
    const Tag *tags = game_tags(game, &count);
    for (int i = count - 1; i >= 0; i--) {
        if (is_own_tag(tags[i].name)) {
            game_remove_tag(game, i);
        }
    }
}

// Appends the words, glyphs and drawings that are not a review's, in a form fit only for comparing.
static void add_users_notes(const GameNode *node, Text *out) {
    GameNode notes = {0};
    text_append(&notes.comment, text_view(&node->comment));
    text_append(&notes.glyphs, text_view(&node->glyphs));
    review_remove_notes(&notes);
    comment_prose(&node->intro, out);
    comment_prose(&notes.comment, out);
    text_append(out, text_view(&notes.glyphs));
    Drawing drawings[DRAWINGS_MAX];
    const int count = comment_drawings(&notes.comment, drawings);
    for (int i = 0; i < count; i++) {
        text_printf(out, "%c%d,%d", drawings[i].color, drawings[i].from, drawings[i].to);
    }
    text_add(out, comment_asks_for_diagram(&notes.comment) ? "#" : "");
    text_free(&notes.comment);
    text_free(&notes.glyphs);
}

// Ending a game early repeats its last move with its notes, and then the old ones say nothing new.
static bool has_users_notes(const Game *game, NodeId id) {
    const GameNode *node = game_node(game, id);
    const GameNode *played = game_node(game, game_node(game, node->parent)->first_child);
    Text own = {0};
    Text repeated = {0};
    add_users_notes(node, &own);
    if (played != node && played->move == node->move) {
        add_users_notes(played, &repeated);
    }
    const bool has_notes = own.length > 0 && !str_equals(text_view(&own), text_chars(&repeated));
    text_free(&own);
    text_free(&repeated);
    return has_notes;
}

// For each node, whether the user has written on it or after it. The caller frees the result.
static bool *find_written_lines(const Game *game, const NodeList *nodes) {
    bool *is_written = memory_zeroed((size_t)game_node_count(game), sizeof *is_written);
    for (int i = nodes->count - 1; i > 0; i--) {
        const NodeId id = nodes->items[i];
        const GameNode *node = game_node(game, id);
        is_written[id] = is_written[id] || has_users_notes(game, id);
        is_written[node->parent] |= is_written[id] || comment_has_prose(&node->afterword);
    }
    return is_written;
}

// Move numbers, moves, and commands whose brackets have become round.
static bool is_only_moves(StrView text) {
    bool is_in_command = false;
    for (StrView word = str_next_word(&text); word.length > 0; word = str_next_word(&text)) {
        word = str_skip(word, strspn(word.data, "()"));
        const bool is_argument = is_in_command;
        is_in_command = str_starts_with(word, "%");
        if (word.length > 0 && !is_argument && !is_in_command &&
            strspn(word.data, "0123456789.") < word.length && !move_text_is_plausible(word)) {
            return false;
        }
    }
    return true;
}

// Where game_cut_at_cursor() had no move to hang them from.
static void remove_moves_taken_back_at_the_start(Text *comment) {
    const char *moves = strstr(text_chars(comment), TAKEN_BACK_WORDS);
    if (moves != NULL && char_is_digit(moves[strlen(TAKEN_BACK_WORDS)]) &&
        is_only_moves(str_view(moves + strlen(TAKEN_BACK_WORDS)))) {
        const StrView before = {comment->data, (size_t)(moves - comment->data)};
        text_truncate(comment, str_trim(before).length);
    }
}

static void remove_own_commands(Game *game, NodeId id) {
    game_mark_taken_back(game, id, false);
    Text *comment = game_edit_comment(game, id, SLOT_COMMENT);
    if (comment_command(comment, "luft").data != NULL) {
        comment_set_command(comment, "luft", NULL);
    }
}

void share_clean(Game *game) {
    NodeList nodes = nodes_by_ply(game);
    bool *is_written = find_written_lines(game, &nodes);
    game_set_cursor(game, NODE_ROOT);
    for (int i = 1; i < nodes.count; i++) {
        const NodeId id = nodes.items[i];
        const bool is_variation = game_node(game, game_node(game, id)->parent)->first_child != id;
        if (is_variation && !is_written[id] && game_is_taken_back(game, id)) {
            game_delete(game, id);
        }
        remove_own_commands(game, id);
    }
    remove_own_commands(game, NODE_ROOT);
    remove_moves_taken_back_at_the_start(game_edit_comment(game, NODE_ROOT, SLOT_COMMENT));
    remove_own_tags(game);
    free(is_written);
    ARRAY_FREE(nodes);
}
