#include "wording.h"

#include "base/memory.h"
#include "rules/describe.h"
#include "rules/player_notation.h"
#include "short_mate.h"

#include <math.h>

// The search may not have found the quickest of the longer mates.
enum { LONGEST_COUNTED_MATE = 5 };

typedef enum { TOLD_ALLOWED, TOLD_MISSED, TOLD_WON_LESS, TOLD_THREATENED } Telling;
typedef enum { PRIZE_PIECES, PRIZE_TRADE, PRIZE_MATERIAL, PRIZE_PROMOTION, PRIZE_COUNT } Prize;

static const char *const IN_NOTATION[][PRIZE_COUNT] = {
    // TRANSLATORS: {how} is a main clause, such as "Nc7+ forks the king and the rook on a8".
    [TOLD_ALLOWED] = {N_("{move} loses {won}: {how}."),
                      N_("{move} loses {won} for {given}: {how}."),
                      N_("{move} loses material: {how}."),
                      N_("{move} lets a pawn through: {how}.")},
    [TOLD_MISSED] = {N_("{move} misses a chance to win {won}: {how}."),
                     N_("{move} misses a chance to win {won} for {given}: {how}."),
                     N_("{move} misses a chance to win material: {how}."),
                     N_("{move} misses a chance to get a pawn through: {how}.")},
    [TOLD_WON_LESS] =
        {N_("{move} wins less than it could, as there was {won} to be had: {how}."),
         N_("{move} wins less than it could, as there was {won} to be had for {given}: {how}."),
         N_("{move} wins less than it could: {how}.")},
    [TOLD_THREATENED] = {N_("{side} threatens to win {won}: {how}."),
                         N_("{side} threatens to win {won} for {given}: {how}."),
                         N_("{side} threatens to win material: {how}."),
                         N_("{side} threatens to get a pawn through: {how}.")},
};

static const char *const IN_PLAIN_WORDS[][PRIZE_COUNT] = {
    [TOLD_ALLOWED] = {N_("This loses {won}."), N_("This loses {won} for {given}."),
                      N_("This loses material."), N_("This lets a pawn through.")},
    [TOLD_MISSED] = {N_("There was a chance to win {won}."),
                     N_("There was a chance to win {won} for {given}."),
                     N_("There was a chance to win material."),
                     N_("There was a chance to get a pawn through.")},
    [TOLD_WON_LESS] = {N_("There was more to win: {won}."),
                       N_("There was more to win: {won} for {given}."),
                       N_("There was more to win.")},
    [TOLD_THREATENED] = {N_("{side} threatens to win {won}."),
                         N_("{side} threatens to win {won} for {given}."),
                         N_("{side} threatens to win material."),
                         N_("{side} threatens to get a pawn through.")},
};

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

Phrase wording_pieces(const int counts[KING], bool is_yours) {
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

static Mood mood_of(Telling telling) {
    return telling == TOLD_MISSED || telling == TOLD_WON_LESS ? MOOD_COULD_HAVE : MOOD_CAN;
}

static Phrase gain_text(Voice voice, Telling telling, MessagePart subject, const Proof *proof,
                        const Sightings *seen, int most, int *named) {
    Story story = story_of(proof, seen);
    // A refutation follows, which says more than a capture that lies further off.
    if (most < MOVES_IN_A_CAUSE && story.payoff_ply > 2) {
        story.payoff_ply = 0;
    }
    const bool is_countable =
        proof->is_exact && (story.idea != IDEA_IN_BETWEEN || telling != TOLD_WON_LESS);
    const Spoils spoils = is_countable ? spoils_of(proof) : (Spoils){0};
    const Phrase won = wording_pieces(spoils.won, telling == TOLD_ALLOWED && voice.yours != 0);
    const Phrase given = wording_pieces(spoils.given, false);
    Prize prize = PRIZE_MATERIAL;
    if (story.idea == IDEA_PROMOTION && telling != TOLD_WON_LESS) {
        prize = PRIZE_PROMOTION;
    } else if (won.text[0] != '\0') {
        prize = given.text[0] != '\0' ? PRIZE_TRADE : PRIZE_PIECES;
    }
    if (!voice.is_plain) {
        const Phrase how = story_in_notation(voice, proof, &story, most, named);
        return say(IN_NOTATION[telling][prize], subject, part_phrase("won", &won),
                   part_phrase("given", &given), part_phrase("how", &how));
    }
    const Phrase steps = story_in_plain_words(voice, mood_of(telling), proof, &story);
    const bool steps_say_it_all =
        proof->line.length == 1 && prize != PRIZE_TRADE && telling != TOLD_WON_LESS;
    return steps_say_it_all
               ? steps
               : message_join(say(IN_PLAIN_WORDS[telling][prize], subject, part_phrase("won", &won),
                                  part_phrase("given", &given)),
                              steps);
}

static Phrase mate_name(const Sightings *seen, int moves) {
    // TRANSLATORS: These three fill {mate}, the object of "allows", "misses" or "threatens".
    if (moves > LONGEST_COUNTED_MATE) {
        return say("a forced mate");
    }
    if (seen->items[0].motif == MOTIF_BACK_RANK_MATE) {
        return say_plural("a back-rank mate in {count}", "a back-rank mate in {count}", moves);
    }
    return say_plural("mate in {count}", "mate in {count}", moves);
}

// "Bxf7+ Ke7, Nd5#": in a mate it is plain whose move each is.
static Phrase mating_moves(const Proof *proof) {
    const int length = proof->line.length;
    const MessagePart first = voice_notation("first", proof->positions, proof->line.moves[0]);
    const Move threat = short_mate_threat(&proof->positions[1]);
    if (threat != MOVE_NONE && length > MOVES_IN_A_CAUSE) {
        return say("{first} threatens mate on {square}, and there is no defence", first,
                   part_square("square", move_landing(threat)));
    }
    if (!proof->mates) {
        return say("it starts with {first}", first);
    }
    if (length > MOVES_IN_A_CAUSE) {
        return say(
            "it starts with {first} and ends with {last}", first,
            voice_notation("last", &proof->positions[length - 1], proof->line.moves[length - 1]));
    }
    Phrase text = {0};
    for (int ply = 0; ply < length; ply++) {
        const char *separator = ply % 2 == 1 ? " " : ", ";
        phrase_add(&text, "%s%s", ply > 0 ? separator : "",
                   san_label(&proof->positions[ply], proof->line.moves[ply]).text);
    }
    return text;
}

static Phrase mate_headline(Telling telling, MessagePart subject, int moves) {
    if (moves > LONGEST_COUNTED_MATE) {
        static const char *const FORCED[] = {
            [TOLD_ALLOWED] = N_("After this, checkmate cannot be stopped."),
            [TOLD_MISSED] = N_("There was a long way to force checkmate."),
            [TOLD_THREATENED] = N_("{side} threatens to force checkmate.")};
        return say(FORCED[telling], subject);
    }
    if (telling == TOLD_ALLOWED) {
        return say_plural("This allows checkmate in {count} move.",
                          "This allows checkmate in {count} moves.", moves);
    }
    if (telling == TOLD_MISSED) {
        return say_plural("There was checkmate in {count} move.",
                          "There was checkmate in {count} moves.", moves);
    }
    return say_plural("{side} threatens checkmate in {count} move.",
                      "{side} threatens checkmate in {count} moves.", moves, subject);
}

static Phrase mate_in_plain_words(Voice voice, Telling telling, MessagePart subject,
                                  const Proof *proof, int moves) {
    const Phrase first =
        voice_step(voice, mood_of(telling), proof->positions, proof->line.moves[0]);
    if (moves == 1) {
        return say("{Step}, and that is checkmate.", part_phrase("step", &first));
    }
    const Phrase text = message_join(mate_headline(telling, subject, moves),
                                     say("{Step}.", part_phrase("step", &first)));
    const Move threat = short_mate_threat(&proof->positions[1]);
    if (threat != MOVE_NONE) {
        return message_join(text,
                            say("That threatens checkmate on {square}, and there is no defence.",
                                part_square("square", move_landing(threat))));
    }
    if (!proof->mates) {
        return text;
    }
    const Position *end = &proof->positions[proof->line.length];
    const Square square = bitboard_first(end->checkers);
    const Square first_mover = move_landing(proof->line.moves[0]);
    const bool is_other =
        proof_origin(proof, proof->line.length, square) != proof_origin(proof, 1, first_mover) &&
        position_type_at(end, square) == position_type_at(&proof->positions[1], first_mover);
    return message_join(
        text, say(is_other ? N_("In the end another piece, {piece}, gives checkmate from {square}.")
                           : N_("In the end {piece} gives checkmate from {square}."),
                  part_piece_type("piece", is_other ? NAMING_A : NAMING_THE,
                                  position_type_at(end, square)),
                  part_square("square", square)));
}

static Phrase mate_text(Voice voice, Telling telling, MessagePart subject, const Proof *proof,
                        const Sightings *seen, int moves) {
    static const char *const TEXTS[] = {[TOLD_ALLOWED] = N_("{move} allows {mate}: {line}."),
                                        [TOLD_MISSED] = N_("{move} misses {mate}: {line}."),
                                        [TOLD_THREATENED] = N_("{side} threatens {mate}: {line}.")};
    if (voice.is_plain) {
        return mate_in_plain_words(voice, telling, subject, proof, moves);
    }
    const Phrase mate = mate_name(seen, moves);
    const Phrase line = mating_moves(proof);
    return say(TEXTS[telling], subject, part_phrase("mate", &mate), part_phrase("line", &line));
}

static Phrase long_mate_text(Voice voice, Telling telling, MessagePart subject,
                             const Tactic *tactic) {
    const Proof *proof = &tactic->on_the_way;
    const Sightings seen = motifs_find(proof);
    const Story story = story_of(proof, &seen);
    if (voice.is_plain) {
        return message_join(mate_headline(telling, subject, tactic->mate_moves),
                            story_in_plain_words(voice, mood_of(telling), proof, &story));
    }
    int named = 0;
    const Phrase mate = mate_name(&tactic->seen, tactic->mate_moves);
    const Phrase how = story_in_notation(voice, proof, &story, MOVES_IN_A_CAUSE, &named);
    return say(tactic->is_missed ? N_("{move} misses {mate}: {how}, and the mate follows.")
                                 : N_("{move} allows {mate}: {how}, and the mate follows."),
               subject, part_phrase("mate", &mate), part_phrase("how", &how));
}

static Phrase refutation_text(Voice voice, const Refutation *refutation) {
    const Position *before = &refutation->position;
    const Position after = position_after(before, refutation->tried);
    const bool has_prize = refutation->prize != SQUARE_NONE && !refutation->leads_to_mate;
    const int ending = refutation->leads_to_mate ? 2 : has_prize;
    const MessagePart prize =
        voice_piece(voice, "prize", &after, has_prize ? refutation->prize : SQUARE_NONE);
    if (voice.is_plain) {
        static const char *const PLAIN[] = {
            N_("It does not help if {defence}, because then {answer}."),
            N_("It does not help if {defence}, because then {answer}, and {prize} is lost."),
            N_("If {defence}, {answer}, and that ends in checkmate.")};
        const Phrase tried = voice_step(voice, MOOD_DOES, before, refutation->tried);
        const Phrase answer = voice_step(voice, MOOD_DOES, &after, refutation->answer);
        return say(PLAIN[ending], part_phrase("defence", &tried), part_phrase("answer", &answer),
                   prize);
    }
    // TRANSLATORS: "Taking back" is recapturing, not undoing a move.
    static const char *const TEXTS[2][3] = {
        {N_("{defence} does not help, because of {answer}."),
         N_("{defence} does not help, as {answer} wins {prize}."),
         N_("{defence} does not help, as {answer} leads to mate.")},
        {N_("Taking back with {defence} fails to {answer}."),
         N_("Taking back with {defence} fails to {answer}, which wins {prize}."),
         N_("Taking back with {defence} allows mate, starting with {answer}.")}};
    return say(TEXTS[refutation->is_recapture][ending],
               voice_notation("defence", before, refutation->tried),
               voice_notation("answer", &after, refutation->answer), prize);
}

static Phrase lapse_text(Voice voice, const Inquiry *inquiry, const Tactic *tactic, Lapse lapse) {
    static const char *const TEXTS[LAPSE_WINS_LESS + 1] = {
        [LAPSE_IGNORES_THREAT] = N_("That was already the threat, and this move does not stop it."),
        [LAPSE_LEAVES_POST] = N_("Until it moved, {piece} was guarding {square}."),
        [LAPSE_OPENS_LINE] = N_("Until it moved, {piece} was blocking the way."),
        [LAPSE_SACRIFICES] = N_("The attack is not worth the sacrifice.")};
    if (TEXTS[lapse] == NULL) {
        return (Phrase){0};
    }
    return say(TEXTS[lapse],
               voice_piece(voice, "piece", &inquiry->snapshot.position, move_from(inquiry->played)),
               part_square("square", move_to(tactic->proof.line.moves[0])));
}

static Phrase recapture_text(Voice voice, MessagePart subject, const Proof *proof) {
    const Move move = proof->line.moves[0];
    const Phrase step = voice_step(voice, MOOD_COULD_HAVE, proof->positions, move);
    return say(voice.is_plain ? N_("This does not take back. {Step}.")
                              : N_("{move} fails to take back: {capture} takes {taken}."),
               subject, part_phrase("step", &step),
               voice_notation("capture", proof->positions, move),
               voice_piece(voice, "taken", proof->positions, move_victim_square(move)));
}

Phrase wording_tactic(const Inquiry *inquiry, const Tactic *tactic, Lapse lapse) {
    const Position *before = &inquiry->snapshot.position;
    const Voice voice = voice_for(inquiry->audience, position_side(before));
    const MessagePart subject = voice_notation("move", before, inquiry->played);
    Telling telling = tactic->is_missed ? TOLD_MISSED : TOLD_ALLOWED;
    if (lapse == LAPSE_FORGETS_RECAPTURE) {
        return recapture_text(voice, subject, &tactic->proof);
    }
    const Phrase note = lapse_text(voice, inquiry, tactic, lapse);
    if (tactic->wins_on_the_way) {
        return message_join(long_mate_text(voice, telling, subject, tactic), note);
    }
    if (tactic->mate_moves > 0) {
        return message_join(
            mate_text(voice, telling, subject, &tactic->proof, &tactic->seen, tactic->mate_moves),
            note);
    }
    // Where the better move is the story, the advice does not name it again.
    const int most = MOVES_IN_A_CAUSE + tactic->is_missed;
    // A side line after a story of several steps is too much to follow.
    const Story story = story_of(&tactic->proof, &tactic->seen);
    const bool is_long = story.ply > 0 || (voice.is_plain && story.idea == IDEA_PREPARES);
    const bool has_refutation = tactic->refutation.tried != MOVE_NONE && !is_long;
    int named = 0;
    if (lapse == LAPSE_WINS_LESS) {
        telling = TOLD_WON_LESS;
    }
    const Phrase text = gain_text(voice, telling, subject, &tactic->proof, &tactic->seen,
                                  has_refutation ? most - 2 : most, &named);
    if (has_refutation && named + 2 <= most) {
        return message_join(text, refutation_text(voice, &tactic->refutation));
    }
    return message_join(text, note);
}

Phrase wording_threat(Voice voice, const Proof *proof, const Sightings *seen) {
    const MessagePart side = part_color("side", proof->winner);
    int named = 0;
    return proof->mates
               ? mate_text(voice, TOLD_THREATENED, side, proof, seen, (proof->line.length + 1) / 2)
               : gain_text(voice, TOLD_THREATENED, side, proof, seen, MOVES_IN_A_CAUSE, &named);
}

Phrase wording_chances(const Inquiry *inquiry) {
    static const char *const TEXTS[2][3] = {
        {N_("{move} lowers White's winning chances from {from}% to {to}%."),
         N_("{move} lowers Black's winning chances from {from}% to {to}%."),
         N_("{move} lowers your winning chances from {from}% to {to}%.")},
        {N_("This lowers White's winning chances from {from}% to {to}%."),
         N_("This lowers Black's winning chances from {from}% to {to}%."),
         N_("This lowers your winning chances from {from}% to {to}%.")}};
    const Position *before = &inquiry->snapshot.position;
    const Audience audience = inquiry->audience;
    return say(TEXTS[!audience_reads_notation(audience)][audience.is_yours ? 2 : before->side],
               voice_notation("move", before, inquiry->played),
               part_number("from", lrint(score_chances(inquiry->best.score))),
               part_number("to", lrint(score_chances(-inquiry->reply.score))));
}
