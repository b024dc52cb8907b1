// A move's text and colour: by its glyphs, or else by the review's verdict.
#include "outline.h"

#include "game/glyph.h"
#include "rules/player_notation.h"

static Verdict reviewed_verdict(const MoveListInput *input, NodeId id, bool is_main_line) {
    const int ply = game_node(input->game, id)->ply;
    if (!is_main_line || input->review == NULL || ply > review_judged_count(input->review)) {
        return VERDICT_GOOD;
    }
    const ReviewedMove *reviewed = review_move(input->review, ply - 1);
    return reviewed->node == id ? reviewed->verdict : VERDICT_GOOD;
}

Phrase move_label(const MoveListInput *input, NodeId id, bool is_main_line) {
    const GameNode *node = game_node(input->game, id);
    const Verdict verdict = reviewed_verdict(input, id, is_main_line);
    const MoveText san = san_label(game_position_before(input->game, id), node->move);
    if (node->glyphs.length == 0 && verdict != VERDICT_GOOD) {
        return phrase("%s%s", san.text, glyph_sign(verdict_glyph(verdict)).text);
    }
    return glyphs_around(&node->glyphs, san.text);
}

Rgba move_color(const Theme *theme, const MoveListInput *input, NodeId id, bool is_main_line) {
    const int glyph = glyphs_judgement(&game_node(input->game, id)->glyphs);
    Verdict verdict = VERDICT_BLUNDER;
    while (verdict > VERDICT_GOOD && verdict_glyph(verdict) != glyph) {
        verdict--;
    }
    if (glyph == 0) {
        verdict = reviewed_verdict(input, id, is_main_line);
    }
    return verdict != VERDICT_GOOD ? theme->verdicts[verdict] : theme->text;
}
