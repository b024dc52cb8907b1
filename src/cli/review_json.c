#include "review_json.h"

#include "rules/fen.h"
#include "rules/notation.h"

static const char *comma_before(int index) {
    return index > 0 ? ", " : "";
}

static void add_motifs(const Explanation *why, Text *out) {
    text_add(out, ", \"motifs\": [");
    for (int i = 0; i < why->motif_count; i++) {
        text_printf(out, "%s\"%s%s\"", comma_before(i), why->motifs[i].is_missed ? "missed-" : "",
                    motif_name(why->motifs[i].motif));
    }
    text_add(out, "]");
}

static void add_line(Position position, const Line *line, Text *out) {
    text_add(out, ", \"line\": [");
    for (int i = 0; i < line->length; i++) {
        text_printf(out, "%s\"%s\"", comma_before(i), san_format(&position, line->moves[i]).text);
        position = position_after(&position, line->moves[i]);
    }
    text_add(out, "]");
}

static void add_claims(const Explanation *why, Text *out) {
    static const char *const TYPES[] = {[CLAIM_LOSES] = "loses",
                                        [CLAIM_MISSES] = "misses",
                                        [CLAIM_ALLOWS_MATE] = "allows-mate",
                                        [CLAIM_MISSES_MATE] = "misses-mate",
                                        [CLAIM_STALEMATE] = "stalemate",
                                        [CLAIM_DRAWS] = "draws",
                                        [CLAIM_FEATURE] = "feature"};
    text_add(out, ", \"claims\": [");
    for (int i = 0; i < why->claim_count; i++) {
        const Claim *claim = &why->claims[i];
        text_printf(out, "%s{\"type\": \"%s\"", comma_before(i), TYPES[claim->type]);
        if (claim->type == CLAIM_LOSES || claim->type == CLAIM_MISSES) {
            text_printf(out, ", \"points\": %d", claim->points);
        } else if (claim->type == CLAIM_FEATURE) {
            text_printf(out, ", \"with\": \"%s\", \"without\": \"%s\"",
                        fen_format(&claim->with).text, fen_format(&claim->without).text);
        }
        text_add(out, "}");
    }
    text_add(out, "]");
}

static void add_word_or_null(const char *key, const char *word, Text *out) {
    if (word != NULL) {
        text_printf(out, ", \"%s\": \"%s\"", key, word);
    } else {
        text_printf(out, ", \"%s\": null", key);
    }
}

void review_json_add_move(const Review *review, int index, Text *out) {
    const ReviewedMove *move = review_move(review, index);
    const Explanation *why = &move->explanation;
    const Position *before = review_position(review, index);
    const Move suggested = why->suggested.length > 0 ? line_first(&why->suggested) : move->best;
    text_printf(out,
                "{\"ply\": %d, \"san\": \"%s\", \"score\": {\"%s\": %d}, \"best\": \"%s\", "
                "\"verdict\": \"%s\"",
                index + 1, san_format(before, move->played).text,
                score_is_mate(move->score) ? "mate" : "cp",
                score_is_mate(move->score) ? score_mate_moves(move->score) : move->score,
                san_format(before, move->best).text, verdict_name(move->verdict));
    add_motifs(why, out);
    add_line(*review_position(review, index + 1), &why->punishment, out);
    text_add(out, ", \"text\": ");
    text_add_json(out, str_view(reviewed_move_text(move)->text));
    add_word_or_null("reason", explanation_has_reason(why) ? motif_name(why->reason) : NULL, out);
    add_claims(why, out);
    add_word_or_null("suggested", san_format(before, suggested).text, out);
    add_word_or_null("praise", praise_name(move->praise.kind), out);
    text_add(out, "}");
}
