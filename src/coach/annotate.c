// A review's additions carry the command [%luft ...], by which the next review finds them. On a
// move it holds the glyph added and the length and hash of the sentence; on a variation, its
// length. Anything that the user has since changed no longer matches, and stays as theirs.
#include "coach/game_story.h"

#include "game/comment.h"
#include "game/glyph.h"
#include "rules/player_notation.h"

enum { HASH_LIMIT = 1000000 };

static int short_hash(StrView text) {
    return (int)(str_hash(text) % HASH_LIMIT);
}

static void remove_sentence(Text *comment, int length, int hash) {
    for (size_t at = 0; at + (size_t)length <= comment->length; at++) {
        if ((at == 0 || char_is_space(comment->data[at - 1])) &&
            short_hash((StrView){comment->data + at, (size_t)length}) == hash) {
            memset(comment->data + at, ' ', (size_t)length);
            return;
        }
    }
}

void review_remove_notes(GameNode *node) {
    StrView mark = comment_command(&node->comment, "luft");
    int glyph = 0;
    int length = 0;
    int hash = 0;
    if (mark.data != NULL && str_to_int(str_next_field(&mark, ','), 0, 6, &glyph) &&
        str_to_int(str_next_field(&mark, ','), 1, SENTENCE_SIZE, &length) &&
        str_to_int(mark, 0, HASH_LIMIT, &hash)) {
        remove_sentence(&node->comment, length, hash);
        if (glyph != 0 && glyphs_judgement(&node->glyphs) == glyph) {
            glyphs_set_judgement(&node->glyphs, 0);
        }
        comment_set_command(&node->comment, "luft", NULL);
    }
}

static Phrase variation_mark(int length) {
    return phrase("[%%luft %d]", length);
}

static bool is_untouched_variation(const Game *game, NodeId first) {
    int length = 0;
    for (NodeId id = first; id != NODE_NONE; id = game_node(game, id)->first_child, length++) {
        const GameNode *node = game_node(game, id);
        if (node->glyphs.length > 0 || node->intro.length > 0 ||
            (id != first && (node->comment.length > 0 || node->next_sibling != NODE_NONE))) {
            return false;
        }
    }
    return str_equals(text_view(&game_node(game, first)->comment), variation_mark(length).text);
}

static void remove_old_variations(Game *game, NodeId played) {
    for (NodeId id = game_node(game, played)->next_sibling; id != NODE_NONE;
         id = game_node(game, id)->next_sibling) {
        if (is_untouched_variation(game, id)) {
            game_delete(game, id);
        }
    }
}

static void add_variation(Game *game, NodeId parent, const Line *line) {
    if (line->length == 0 || game_find(game, parent, line->moves[0]) != NODE_NONE) {
        return;
    }
    for (int i = 0; i < line->length; i++) {
        parent = game_add(game, parent, line->moves[i]);
        if (i == 0) {
            text_add(&game_edit_node(game, parent)->comment, variation_mark(line->length).text);
        }
    }
}

static void add_notes(GameNode *node, const Phrase *text, int wanted_glyph) {
    const Phrase lettered = figurines_to_letters(str_view(text->text));
    const StrView sentence = str_view(lettered.text);
    const int glyph = glyphs_judgement(&node->glyphs) == 0 ? wanted_glyph : 0;
    if (glyph != 0) {
        glyphs_set_judgement(&node->glyphs, glyph);
    }
    comment_append(&node->comment, sentence);
    comment_set_command(&node->comment, "luft",
                        phrase("%d,%zu,%d", glyph, sentence.length, short_hash(sentence)).text);
}

// A finished game gets its story. That calls the sides by their colours, as a name might not come
// back from a file byte for byte.
static void annotate_start(const Review *review, Game *game) {
    const GameStory story = game_story(review, game);
    GameNode *root = game_edit_node(game, NODE_ROOT);
    review_remove_notes(root);
    if (story.count > 0 && game_result(game) != RESULT_NONE) {
        const Phrase text = game_story_text(&story, review, NULL);
        add_notes(root, &text, 0);
    }
}

static void annotate_move(Game *game, const ReviewedMove *move) {
    remove_old_variations(game, move->node);
    GameNode *node = game_edit_node(game, move->node);
    review_remove_notes(node);
    comment_set_command(&node->comment, "eval", NULL);
    if (reviewed_move_glyph(move) != 0) {
        add_notes(node, reviewed_move_text(move), reviewed_move_glyph(move));
    }
    const ScoreText score = score_format(move->score);
    if (abs(move->score) != SCORE_MATE) {
        comment_set_command(&node->comment, "eval", score.text + (score.text[0] == '+'));
    }
    const NodeId parent = node->parent; // Adding a move may move `node`.
    add_variation(game, parent, &move->explanation.suggested);
    add_variation(game, parent, &move->explanation.better);
}

void review_annotate(const Review *review, Game *game) {
    annotate_start(review, game);
    for (int i = 0; i < review_judged_count(review); i++) {
        annotate_move(game, review_move(review, i));
    }
}
