#include "card_text.h"

#include "rules/fen.h"
#include "rules/notation.h"

#include <assert.h>

static_assert(sizeof "mate -32000" + LINE_MAX_PLIES * sizeof "e7e8q" <= sizeof((Phrase){0}.text),
              "A phrase holds the longest line.");

Phrase position_key(const Position *position) {
    Fen fen = fen_format_shredder(position);
    for (int counter = 0; counter < 2; counter++) {
        *strrchr(fen.text, ' ') = '\0';
    }
    return phrase("%s", fen.text);
}

Phrase position_counters(const Position *position) {
    return phrase("%d %d", position->halfmove_clock, position->fullmove);
}

Move squares_parse(StrView text) {
    if (text.length != 4) {
        return MOVE_NONE;
    }
    const Square from = square_from_chars(text.data[0], text.data[1]);
    const Square to = square_from_chars(text.data[2], text.data[3]);
    return from != SQUARE_NONE && to != SQUARE_NONE ? move_make(from, to, MOVE_NORMAL) : MOVE_NONE;
}

// Leaves `position` at the end of the line.
static void add_line(Phrase *out, Position *position, const Line *line) {
    for (int i = 0; i < line->length; i++) {
        phrase_add(out, "%s%s", out->text[0] != '\0' ? " " : "",
                   uci_format(position, line->moves[i]).text);
        *position = position_after(position, line->moves[i]);
    }
}

static Phrase finding_format(Position position, const Finding *finding) {
    Phrase text = score_is_mate(finding->score)
                      ? phrase("mate %d", score_mate_moves(finding->score))
                      : phrase("cp %d", finding->score);
    add_line(&text, &position, &finding->line);
    return text;
}

EvidenceText evidence_format(const Card *card) {
    const CardEvidence *evidence = &card->evidence;
    EvidenceText text = {
        .best = finding_format(card->position, &evidence->best),
        .reply = finding_format(position_after(&card->position, card->played), &evidence->reply)};
    if (evidence->doubt.length > 0) {
        Position end = card->position;
        add_line(&text.doubt, &end, &evidence->doubt);
        text.answer = finding_format(end, &evidence->answer_to_doubt);
    }
    return text;
}

// Leaves `position` at the end of the line.
static bool line_parse(StrView text, Position *position, Line *out) {
    out->length = 0;
    for (StrView word = str_next_word(&text); word.length > 0; word = str_next_word(&text)) {
        const Move move = uci_parse(position, word);
        if (move == MOVE_NONE || out->length == LINE_MAX_PLIES) {
            return false;
        }
        out->moves[out->length++] = move;
        *position = position_after(position, move);
    }
    return true;
}

static bool finding_parse(const Phrase *stored, Position position, Finding *out) {
    StrView text = str_view(stored->text);
    const bool is_mate = str_equals(str_next_word(&text), "mate");
    const int most = is_mate ? score_mate_moves(SCORE_MATE_BOUND) : SCORE_MATE_BOUND;
    int number = 0;
    if (!str_to_int(str_next_word(&text), -most, most, &number)) {
        return false;
    }
    out->score = is_mate ? score_from_mate_moves(number) : number;
    return line_parse(text, &position, &out->line);
}

bool evidence_parse(const EvidenceText *text, Card *card) {
    CardEvidence *evidence = &card->evidence;
    Position end = card->position;
    evidence->is_yours = true;
    return finding_parse(&text->best, card->position, &evidence->best) &&
           finding_parse(&text->reply, position_after(&card->position, card->played),
                         &evidence->reply) &&
           line_parse(str_view(text->doubt.text), &end, &evidence->doubt) &&
           (evidence->doubt.length == 0 ||
            finding_parse(&text->answer, end, &evidence->answer_to_doubt));
}
