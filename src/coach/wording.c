#include "wording.h"

#include "base/memory.h"
#include "rules/describe.h"
#include "rules/notation.h"
#include "story.h"

#include <math.h>

// Of a longer mate, only the first move is given.
enum { MATE_MOVES_SHOWN = 4 };

// The sentences of one kind, for each thing that a line can win.
typedef struct {
    const char *short_mate;
    const char *long_mate;
    const char *pieces;
    const char *trade;
    const char *material;
} Sentences;

static const Sentences ALLOWED = {
    N_("{move} allows {mate}: {line}."),
    N_("{move} allows {mate}, starting with {start}."),
    // TRANSLATORS: {how} is a main clause, such as "Nc7+ forks the king and the rook on a8".
    N_("{move} loses {won}: {how}."),
    N_("{move} loses {won} for {given}: {how}."),
    N_("{move} loses material: {how}."),
};

static const Sentences ALLOWED_BY_CAPTURE = {
    .short_mate = N_("{move} takes {taken} but allows {mate}: {line}."),
    .long_mate = N_("{move} takes {taken} but allows {mate}, starting with {start}."),
};

static const Sentences MISSED = {
    N_("{move} misses {mate}: {line}."),
    N_("{move} misses {mate}, starting with {start}."),
    N_("{move} misses a chance to win {won}: {how}."),
    N_("{move} misses a chance to win {won} for {given}: {how}."),
    N_("{move} misses a chance to win material: {how}."),
};

static const Sentences THREATENED = {
    N_("{side} threatens {mate}: {line}."),
    N_("{side} threatens {mate}, starting with {start}."),
    N_("{side} threatens to win {won}: {how}."),
    N_("{side} threatens to win {won} for {given}: {how}."),
    N_("{side} threatens to win material: {how}."),
};

// "Bxf7+ Ke7, Nd5#": in a mate it is plain whose move each is.
static Phrase mating_moves(const Proof *proof) {
    Phrase text = {0};
    for (int ply = 0; ply < proof->line.length; ply++) {
        const char *separator = ply % 2 == 1 ? " " : ", ";
        phrase_add(&text, "%s%s", ply > 0 ? separator : "",
                   san_format(&proof->positions[ply], proof->line.moves[ply]).text);
    }
    return text;
}

static Phrase mate_name(const Sightings *seen, int moves) {
    if (seen->items[0].motif == MOTIF_BACK_RANK_MATE) {
        // TRANSLATORS: This fills {mate}, the object of "allows", "misses" or "threatens".
        return say_plural("a back-rank mate in {count}", "a back-rank mate in {count}", moves);
    }
    // TRANSLATORS: This fills {mate}, the object of "allows", "misses" or "threatens".
    return say_plural("mate in {count}", "mate in {count}", moves);
}

static Phrase mate_sentence(const Sentences *sentences, MessagePart subject, MessagePart taken,
                            const Proof *proof, const Sightings *seen) {
    const int moves = (proof->line.length + 1) / 2;
    const Phrase mate = mate_name(seen, moves);
    const Phrase line = mating_moves(proof);
    const MoveText start = san_format(&proof->positions[0], proof->line.moves[0]);
    return say(moves <= MATE_MOVES_SHOWN ? sentences->short_mate : sentences->long_mate, subject,
               taken, part_phrase("mate", &mate), part_phrase("line", &line),
               part_text("start", start.text));
}

static Phrase several_pieces(PieceType type, int count) {
    static const char *const WORDS[] = {[2] = N_("two"), N_("three"), N_("four"), N_("five")};
    const MessagePart number = count < COUNT_OF(WORDS) ? part_text("number", tr(WORDS[count]))
                                                       : part_number("number", count);
    switch (type) {
    case PAWN:
        // TRANSLATORS: These are the objects of "wins" or "loses". {number} is a word such as
        // "two"; where it would have to agree with the piece, write {count} for the digit.
        return say_plural("{number} pawn", "{number} pawns", count, number);
    case KNIGHT:
        return say_plural("{number} knight", "{number} knights", count, number);
    case BISHOP:
        return say_plural("{number} bishop", "{number} bishops", count, number);
    case ROOK:
        return say_plural("{number} rook", "{number} rooks", count, number);
    default:
        return say_plural("{number} queen", "{number} queens", count, number);
    }
}

static Phrase one_piece(PieceType type, bool is_yours) {
    Naming naming = type == QUEEN ? NAMING_THE : NAMING_A;
    if (is_yours && type != PAWN) {
        naming = NAMING_YOUR;
    }
    // TRANSLATORS: This only chooses the case of a piece that is won or lost: {prize:accusative}.
    return say("{prize}", part_piece_type("prize", naming, type));
}

// "your rook and two pawns"; empty if there are none.
static Phrase piece_list(const int counts[KING], bool is_yours) {
    int kinds_left = 0;
    for (PieceType type = PAWN; type < KING; type++) {
        kinds_left += counts[type] > 0;
    }
    Phrase list = {0};
    for (int type = QUEEN; type >= PAWN; type--) {
        if (counts[type] > 0) {
            const Phrase item = counts[type] == 1 ? one_piece((PieceType)type, is_yours)
                                                  : several_pieces((PieceType)type, counts[type]);
            message_list_add(&list, item, --kinds_left == 0);
        }
    }
    return list;
}

static Phrase win_sentence(const Sentences *sentences, MessagePart subject, const Proof *proof,
                           const Sightings *seen, bool is_yours) {
    if (proof->mates) {
        return mate_sentence(sentences, subject, part_text("taken", ""), proof, seen);
    }
    const Spoils spoils = spoils_of(proof);
    const Phrase won = piece_list(spoils.won, is_yours);
    const Phrase given = piece_list(spoils.given, false);
    const Phrase how = wording_story(proof, seen);
    const char *text = sentences->material;
    if (won.text[0] != '\0') {
        text = given.text[0] != '\0' ? sentences->trade : sentences->pieces;
    }
    return say(text, subject, part_phrase("won", &won), part_phrase("given", &given),
               part_phrase("how", &how));
}

static MessagePart part_move(const Position *position, Move move) {
    return part_quote("move", str_view(san_format(position, move).text));
}

Phrase wording_allowed(const Position *before, Move played, const Proof *proof,
                       const Sightings *seen, bool is_yours) {
    const PieceType taken = position_captured(before, played);
    if (proof->mates && taken != TYPE_NONE && taken != PAWN) {
        return mate_sentence(&ALLOWED_BY_CAPTURE, part_move(before, played),
                             part_piece_type("taken", NAMING_THE, taken), proof, seen);
    }
    return win_sentence(&ALLOWED, part_move(before, played), proof, seen, is_yours);
}

Phrase wording_missed(Move played, const Proof *proof, const Sightings *seen) {
    return win_sentence(&MISSED, part_move(&proof->positions[0], played), proof, seen, false);
}

Phrase wording_threat(const Proof *proof, const Sightings *seen) {
    return win_sentence(&THREATENED, part_text("side", color_label(proof->winner)), proof, seen,
                        false);
}

Phrase wording_allows_unseen_mate(const Position *before, Move played) {
    return say("{move} allows a forced mate.", part_move(before, played));
}

Phrase wording_misses_unseen_mate(const Position *before, Move played) {
    return say("{move} lets a forced mate slip.", part_move(before, played));
}

Phrase wording_chances(const Position *before, Move played, Score from, Score to, bool is_yours) {
    static const char *const OF_SIDES[] = {
        N_("{move} lowers White's winning chances from {from}% to {to}%."),
        N_("{move} lowers Black's winning chances from {from}% to {to}%.")};
    return say(is_yours ? N_("{move} lowers your winning chances from {from}% to {to}%.")
                        : OF_SIDES[position_side(before)],
               part_move(before, played), part_number("from", lrint(score_chances(from))),
               part_number("to", lrint(score_chances(to))));
}

Phrase wording_stalemate(const Position *before, Move played) {
    return say("{move} is stalemate, a draw.", part_move(before, played));
}

Phrase wording_recapture(const Proof *proof, int ply, bool allows_mate) {
    const Phrase line = wording_moves(proof, ply, allows_mate ? ply + 2 : proof->line.length);
    // TRANSLATORS: "Taking back" is recapturing, not undoing a move.
    return allows_mate ? say("Taking back allows mate: {line}.", part_phrase("line", &line))
                       : say("Taking back fails: {line}.", part_phrase("line", &line));
}

Phrase wording_advice(const Position *before, Move best, Advantage advantage) {
    const MessagePart move = part_move(before, best);
    if (advantage == ADVANTAGE_OTHER_TAKER) {
        return say("Better was to take with {piece}: {move}.", move,
                   part_piece_type("piece", NAMING_THE, position_type_at(before, move_from(best))));
    }
    if (advantage == ADVANTAGE_CAPTURE) {
        return say("Better was {move}, which takes {piece}.", move,
                   part_piece_type("piece", NAMING_THE, position_captured(before, best)));
    }
    return say("Better was {move}.", move);
}
