#include "card_text.h"

#include "rules/fen.h"
#include "rules/notation.h"

#include <assert.h>

static_assert(sizeof "mate -32000" + LINE_MAX_PLIES * sizeof "e7e8q" <= sizeof((Phrase){0}.text),
              "A phrase holds the longest line.");
// Only a short history reaches back to a pawn's move, so only that can hold a promotion.
static_assert(sizeof(Fen) + SNAPSHOT_MAX_PLIES * sizeof "e2e4" <= sizeof((Phrase){0}.text),
              "A phrase holds the longest history.");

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

static void add_moves(Phrase *out, Position position, const Move *moves, int count) {
    for (int i = 0; i < count; i++) {
        phrase_add(out, " %s", uci_format(&position, moves[i]).text);
        position = position_after(&position, moves[i]);
    }
}

static Phrase finding_format(Position position, const Finding *finding) {
    Phrase text = score_is_mate(finding->score)
                      ? phrase("mate %d", score_mate_moves(finding->score))
                      : phrase("cp %d", finding->score);
    add_moves(&text, position, finding->line.moves, finding->line.length);
    return text;
}

static Phrase history_format(const Snapshot *snapshot) {
    if (snapshot->count == 0) {
        return (Phrase){0};
    }
    Phrase text = phrase("%s,", fen_format_shredder(&snapshot->start).text);
    add_moves(&text, snapshot->start, snapshot->moves, snapshot->count);
    return text;
}

EvidenceText evidence_format(const Card *card) {
    const CardEvidence *evidence = &card->evidence;
    return (EvidenceText){
        .best = finding_format(card->position, &evidence->best),
        .reply = finding_format(position_after(&card->position, card->played), &evidence->reply),
        .history = history_format(&evidence->snapshot)};
}

static bool line_parse(StrView text, Position position, Line *out) {
    out->length = 0;
    for (StrView word = str_next_word(&text); word.length > 0; word = str_next_word(&text)) {
        const Move move = uci_parse(&position, word);
        if (move == MOVE_NONE || out->length == LINE_MAX_PLIES) {
            return false;
        }
        out->moves[out->length++] = move;
        position = position_after(&position, move);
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
    return line_parse(text, position, &out->line);
}

static bool history_parse(StrView text, const Position *end, Snapshot *out) {
    Position start;
    if (!fen_parse(str_next_field(&text, ','), false, &start, NULL)) {
        return false;
    }
    snapshot_init(out, &start);
    for (StrView word = str_next_word(&text); word.length > 0; word = str_next_word(&text)) {
        const Move move = uci_parse(&out->position, word);
        if (move == MOVE_NONE) {
            return false;
        }
        snapshot_play(out, move);
    }
    return out->position.key == end->key;
}

bool evidence_parse(const EvidenceText *text, Card *card) {
    CardEvidence *evidence = &card->evidence;
    evidence->audience = (Audience){.rating = USUAL_RATING, .is_yours = true};
    // The card can do without its history.
    if (!history_parse(str_view(text->history.text), &card->position, &evidence->snapshot)) {
        snapshot_init(&evidence->snapshot, &card->position);
    }
    return finding_parse(&text->best, card->position, &evidence->best) &&
           finding_parse(&text->reply, position_after(&card->position, card->played),
                         &evidence->reply);
}
