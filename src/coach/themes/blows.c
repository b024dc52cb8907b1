#include "blows.h"

#include "../played.h"
#include "../short_mate.h"
#include "../story.h"
#include "base/memory.h"
#include "ending.h"
#include "rules/exchange.h"

enum {
    WEIGHT_MATE_THREAT = 90,
    WEIGHT_FORK = 84,
    WEIGHT_DOUBLE_ATTACK = 80,
    WEIGHT_WINNING_PIN = 78,
    WEIGHT_TRAP = 77,
    WEIGHT_CHECK_AND_ATTACK = 75,
    WEIGHT_PIN = 70,
    WEIGHT_PIECE_HUNT = 69,
    WEIGHT_PASSED_PAWN = 68,
    WEIGHT_HIDDEN_THREAT = 67,
    WEIGHT_INVASION = 65,
    WEIGHT_PAWN_HUNT = 60,
    WEIGHT_KNIGHT_NEAR_KING = 59,
    WEIGHT_ADVANCED_KNIGHT = 57,
    WEIGHT_CHECKS = 56,
    WEIGHT_CHASE = 55,
    WEIGHT_PAWN_STORM = 54,
    WEIGHT_CENTRAL_BREAK = 50
};

enum { SEVENTH_RANK = 6, FAR_RANK = 4 };

// A threat must be carried out within these plies, and gain these centipawns.
enum { THREAT_PERCENT = 35, LONGEST_THREAT = 5, SERIOUS_THREAT = 120 };

typedef struct {
    const Inquiry *inquiry;
    Voice voice;
    const Course *course;
    int ply;
    Step step;
    Step answer;
    Color striker;
    Color defender;
    Bitboard reach;
    Bitboard threatened; // Newly.
    bool is_costly;      // The lesser blows are not told of a mere inaccuracy.
} Strike;

static Phrase about(const Strike *strike, const char *text, Square first, Square second) {
    return say(text, voice_piece(strike->voice, "first", strike->step.after, first),
               voice_piece(strike->voice, "second", strike->step.after, second));
}

// Whether the course goes on to take the piece, wherever it has gone by then.
static bool is_taken_later(const Strike *strike, Square square) {
    for (int ply = strike->ply + 1; ply < strike->course->length; ply++) {
        const Step step = course_step(strike->course, ply);
        if (step.from == square && step.is_quiet) {
            square = step.to;
        } else if (step.is_capture && step.to == square) {
            return exchange_at_least(step.before, step.move, 1);
        } else if (step.from == square) {
            return false;
        }
    }
    return false;
}

static Blow threatens_mate(const Strike *strike) {
    if (!short_mate_is_threatened(strike->step.after)) {
        return (Blow){0};
    }
    return (Blow){MOTIF_KING_SAFETY, WEIGHT_MATE_THREAT,
                  say("That threatens checkmate on {square}.",
                      part_square("square", move_landing(short_mate_threat(strike->step.after))))};
}

// A fork, or an attack on a piece that cannot run.
static Blow corners(const Strike *strike) {
    const Step step = strike->step;
    const Story story = story_on_the_board(step.before, step.after, step.to);
    if (story.idea == IDEA_FORK && strike->is_costly) {
        return (Blow){MOTIF_FORK, WEIGHT_FORK,
                      about(strike, N_("That attacks {first} and {second} at once."), story.first,
                            story.second)};
    }
    if (story.idea == IDEA_PIN || story.idea == IDEA_ATTACK_ON_PINNED) {
        return (Blow){MOTIF_PIN, WEIGHT_WINNING_PIN,
                      about(strike,
                            N_("That attacks {first}, which is pinned to {second} behind it."),
                            story.first, story.second)};
    }
    if (story.idea == IDEA_TRAP) {
        return (Blow){MOTIF_TRAPPED_PIECE, WEIGHT_TRAP,
                      about(strike, N_("Then {first} is attacked and has no safe square."),
                            story.first, SQUARE_NONE)};
    }
    return (Blow){0};
}

static Blow threatens_two(const Strike *strike) {
    const Position *after = strike->step.after;
    bool is_carried_out = false;
    FOR_EACH_SQUARE (target, strike->threatened) {
        is_carried_out |= is_taken_later(strike, target);
    }
    if (!is_carried_out) {
        return (Blow){0};
    }
    const Square first = trait_dearest(after, strike->threatened);
    if (after->checkers != 0) {
        return (Blow){
            MOTIF_DOUBLE_ATTACK, WEIGHT_CHECK_AND_ATTACK,
            about(strike, N_("Besides the check, that attacks {first}."), first, SQUARE_NONE)};
    }
    if (!bitboard_has_several(strike->threatened)) {
        return (Blow){0};
    }
    const Square second = trait_dearest(after, strike->threatened ^ bitboard_of(first));
    return (Blow){MOTIF_DOUBLE_ATTACK, WEIGHT_DOUBLE_ATTACK,
                  about(strike, N_("That threatens two things at once: {first} and {second}."),
                        first, second)};
}

// The dearer piece that the one on `square` shields from the slider on `pinner`; or SQUARE_NONE.
static Square shielded_by(const Position *position, Square pinner, Square square) {
    const Square behind = trait_piece_behind(position, pinner, square);
    if (behind == SQUARE_NONE || bitboard_has(trait_reach(position, square), pinner)) {
        return SQUARE_NONE;
    }
    const PieceType type = position_type_at(position, behind);
    const int points = int_max(piece_points(position_type_at(position, pinner)),
                               piece_points(position_type_at(position, square)));
    return type == KING || piece_points(type) > points ? behind : SQUARE_NONE;
}

static Blow pins(const Strike *strike) {
    const Position *after = strike->step.after;
    const Bitboard sliders = trait_sliders(after, strike->striker);
    const Bitboard targets = strike->reach & ~trait_reach(strike->step.before, strike->step.from) &
                             after->colors[strike->defender] & ~position_type(after, PAWN) &
                             ~position_type(after, KING);
    FOR_EACH_SQUARE (pinner, sliders) {
        FOR_EACH_SQUARE (pinned, targets & trait_reach(after, pinner)) {
            const Square behind = shielded_by(after, pinner, pinned);
            if (behind != SQUARE_NONE) {
                return (Blow){
                    MOTIF_PIN, WEIGHT_PIN,
                    about(strike,
                          pinner == strike->step.to
                              ? N_("That pins {first} to {second}, which stands behind it.")
                              : N_("That attacks {first}, which is pinned to {second} behind it."),
                          pinned, behind)};
            }
        }
    }
    return (Blow){0};
}

static Blow runs(const Strike *strike) {
    const Step step = strike->step;
    if (step.type != PAWN || trait_rank(strike->striker, step.to) <= FAR_RANK ||
        !bitboard_has(ending_passed_pawns(step.after, strike->striker), step.to)) {
        return (Blow){0};
    }
    return (Blow){MOTIF_PASSED_PAWN, WEIGHT_PASSED_PAWN,
                  say("No pawn can stop it any more, so pieces will have to watch it.")};
}

static Blow invades(const Strike *strike) {
    const Step step = strike->step;
    const bool comes_in = (step.type == ROOK || step.type == QUEEN) &&
                          trait_rank(strike->striker, step.to) >= SEVENTH_RANK &&
                          trait_rank(strike->striker, step.from) < SEVENTH_RANK &&
                          course_keeps(strike->course, strike->ply, 1);
    const Bitboard targets = strike->reach & step.after->colors[strike->defender];
    if (!comes_in || targets == 0) {
        return (Blow){0};
    }
    const Square target =
        trait_dearest(step.after, strike->threatened != 0 ? strike->threatened : targets);
    return (Blow){MOTIF_ACTIVITY, WEIGHT_INVASION,
                  about(strike, N_("That breaks into the position and attacks {first}."), target,
                        SQUARE_NONE)};
}

// An attack that the best defence does not fend off.
static Blow hunts(const Strike *strike) {
    const Position *after = strike->step.after;
    const Bitboard targets = (strike->reach & ~trait_reach(strike->step.before, strike->step.from) &
                              after->colors[strike->defender]) |
                             strike->threatened;
    Bitboard doomed = 0;
    FOR_EACH_SQUARE (target, targets & ~position_type(after, KING)) {
        if (is_taken_later(strike, target)) {
            doomed |= bitboard_of(target);
        }
    }
    if (doomed == 0 || !strike->is_costly) {
        return (Blow){0};
    }
    const Square target = trait_dearest(after, doomed);
    const bool is_pawn = position_type_at(after, target) == PAWN;
    return (Blow){is_pawn ? MOTIF_ACTIVITY : MOTIF_MATERIAL,
                  is_pawn ? WEIGHT_PAWN_HUNT : WEIGHT_PIECE_HUNT,
                  about(strike, N_("That goes after {first}."), target, SQUARE_NONE)};
}

// What the striker would do with another move in hand, unless that is a capture for all to see.
static Blow prepares(const Strike *strike) {
    const Position *after = strike->step.after;
    if (after->checkers != 0) {
        return (Blow){0};
    }
    Line line = {.length = strike->ply + 1};
    memcpy(line.moves, strike->course->moves, (size_t)line.length * sizeof(Move));
    line.moves[line.length++] = MOVE_NULL;
    const Finding threat = inquiry_search_after(strike->inquiry, &line, THREAT_PERCENT);
    const Score standing =
        strike->ply % 2 == 0 ? strike->inquiry->best.score : strike->inquiry->reply.score;
    Proof proof;
    proof_replay(&proof, after, MOVE_NULL, &threat.line);
    const Move move = line_first(&threat.line);
    if (!proof_wins(&proof) || proof.line.length > LONGEST_THREAT ||
        threat.score < standing + SERIOUS_THREAT ||
        bitboard_has(exchange_hanging(after, strike->defender), move_to(move))) {
        return (Blow){0};
    }
    const Square prize = proof_prize(&proof);
    const Sightings seen = motifs_find(&proof);
    const Story story = story_of(&proof, &seen);
    // Any other threat has too little to do with the move, or is too hard to picture.
    const bool is_clear = prize != SQUARE_NONE && story.motif != MOTIF_MATERIAL && story.ply == 0 &&
                          move_from(move) == strike->step.to;
    if (!proof.mates && !is_clear) {
        return (Blow){0};
    }
    static const char *const TEXTS[2][2] = {
        {N_("That threatens {move}, which would win {prize}."),
         N_("That threatens a mate that starts with {move}.")},
        {N_("That threatens to win {prize}, if next {step}."),
         N_("That threatens to force checkmate, if next {step}.")}};
    const Phrase step = voice_step(strike->voice, MOOD_DOES, proof.positions, move);
    return (Blow){proof.mates ? MOTIF_KING_SAFETY : story.motif, WEIGHT_HIDDEN_THREAT,
                  say(TEXTS[strike->voice.is_plain][proof.mates],
                      voice_notation("move", proof.positions, move), part_phrase("step", &step),
                      voice_piece(strike->voice, "prize", after, prize))};
}

static Blow chases(const Strike *strike) {
    const Step answer = strike->answer;
    const Bitboard pieces = strike->threatened & ~position_type(strike->step.after, PAWN);
    if (!answer.is_quiet || !bitboard_has(pieces, answer.from) || answer.after->checkers != 0 ||
        (trait_rank(strike->defender, answer.to) > trait_rank(strike->defender, answer.from) &&
         !strike->is_costly) ||
        step_threatens_piece(answer)) {
        return (Blow){0};
    }
    return (Blow){MOTIF_TEMPO, WEIGHT_CHASE,
                  about(strike, N_("That attacks {first} and gains time by driving it away."),
                        answer.from, SQUARE_NONE)};
}

static Blow checks(const Strike *strike) {
    const Step step = strike->step;
    const Step next = course_step(strike->course, strike->ply + 2);
    const bool goes_on = next.after->checkers != 0 || next.is_capture;
    if (step.after->checkers == 0 || strike->answer.type != KING || strike->answer.is_capture ||
        next.type == TYPE_NONE || !goes_on ||
        position_pieces(step.after, strike->striker, QUEEN) == 0) {
        return (Blow){0};
    }
    const Phrase sequel = voice_step(strike->voice, MOOD_DOES, next.before, next.move);
    return (Blow){MOTIF_KING_SAFETY, WEIGHT_CHECKS,
                  say("That drives {king} to {square}, and then {step}.",
                      voice_piece(strike->voice, "king", step.after, strike->answer.from),
                      part_square("square", strike->answer.to), part_phrase("step", &sequel))};
}

// A knight lands in the other camp, with something to attack.
static Blow intrudes(const Strike *strike) {
    const Step step = strike->step;
    const Square king = position_king(step.after, strike->defender);
    const Bitboard targets =
        strike->reach & step.after->colors[strike->defender] & ~bitboard_of(king);
    if (step.type != KNIGHT || trait_rank(strike->striker, step.to) < FAR_RANK ||
        !strike->is_costly ||
        trait_rank(strike->striker, step.from) >= trait_rank(strike->striker, step.to) ||
        targets == 0) {
        return (Blow){0};
    }
    const Square first = trait_dearest(step.after, targets);
    const bool eyes_king = (strike->reach & attacks_king(king)) != 0 &&
                           position_pieces(step.after, strike->striker, QUEEN) != 0;
    if (eyes_king && trait_shelter(step.after, strike->defender) != 0) {
        return (Blow){MOTIF_KING_SAFETY, WEIGHT_KNIGHT_NEAR_KING,
                      about(strike,
                            N_("That brings the knight close to {second}, and attacks {first}."),
                            first, king)};
    }
    return (Blow){MOTIF_OUTPOST, WEIGHT_ADVANCED_KNIGHT,
                  about(strike,
                        N_("That takes the knight into the other camp, where it attacks {first}."),
                        first, SQUARE_NONE)};
}

// A pawn meets one of those that stand before the king.
static Blow storms(const Strike *strike) {
    const Step step = strike->step;
    const Square king = position_king(step.after, strike->defender);
    const Bitboard met = strike->reach & position_pieces(step.after, strike->defender, PAWN) &
                         trait_files_around(king);
    if (step.type != PAWN || met == 0 || !strike->is_costly ||
        !trait_can_attack_king(step.after, strike->striker)) {
        return (Blow){0};
    }
    return (Blow){MOTIF_KING_SAFETY, WEIGHT_PAWN_STORM,
                  about(strike, N_("That strikes at {first}, to open lines against {second}."),
                        bitboard_first(met), king)};
}

static Blow breaks(const Strike *strike) {
    const Step step = strike->step;
    const Bitboard met =
        strike->reach & position_pieces(step.after, strike->defender, PAWN) & CENTRE_SQUARES;
    if (step.type != PAWN || met == 0) {
        return (Blow){0};
    }
    return (Blow){MOTIF_CENTRE, WEIGHT_CENTRAL_BREAK,
                  about(strike, N_("That strikes at {first} in the centre."), bitboard_first(met),
                        SQUARE_NONE)};
}

Blow blow_at(const Inquiry *inquiry, const Course *course, int ply) {
    // The first that applies is told.
    static Blow (*const KINDS[])(const Strike *) = {
        threatens_mate, corners, threatens_two, pins,   runs,   hunts, prepares,
        invades,        checks,  intrudes,      chases, breaks, storms};
    const Step step = course_step(course, ply);
    if (!step.is_quiet || step.before->checkers != 0) {
        return (Blow){0};
    }
    const Color defender = position_side(step.after);
    const Strike strike = {
        .inquiry = inquiry,
        .voice = voice_for(inquiry->audience, position_side(&inquiry->snapshot.position)),
        .course = course,
        .ply = ply,
        .step = step,
        .answer = course_step(course, ply + 1),
        .striker = color_other(defender),
        .defender = defender,
        .reach = trait_reach(step.after, step.to),
        .threatened =
            exchange_hanging(step.after, defender) & ~exchange_hanging(step.before, defender),
        .is_costly = played_is_mistake(inquiry)};
    Blow blow = {0};
    for (int i = 0; i < COUNT_OF(KINDS) && blow.weight == 0; i++) {
        blow = KINDS[i](&strike);
    }
    // A piece that is simply taken threatens nothing.
    const bool is_taken =
        strike.answer.is_capture && strike.answer.to == step.to && step.type != PAWN;
    return is_taken ? (Blow){0} : blow;
}
