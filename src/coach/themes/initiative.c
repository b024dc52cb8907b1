// A strong forcing move that the mover allows or misses, although it wins nothing at once. It is
// the reason only where no lasting feature is.
#include "blows.h"

#include "../concession.h"
#include "../played.h"
#include "rules/exchange.h"
#include "rules/movegen.h"

// What a suspect's weight gains if the move played made the reply possible, and loses if the blow
// comes only after a trade, or was only missed.
enum { ENABLED_BONUS = 15, LATE_PENALTY = 10, MISSED_PENALTY = 4 };

enum { PASS_PERCENT = 30, LEAST_AFTER_A_TRADE = 56, LEFT_POST_WEIGHT = 85, SACRIFICE_WEIGHT = 82 };

static Phrase allowing_text(const Study *study, Voice voice, int ply) {
    const Step played = course_step(&study->real, 0);
    const Step reply = course_step(&study->real, ply);
    const Phrase step = voice_step(voice, MOOD_CAN, reply.before, reply.move);
    static const char *const TEXTS[2][2] = {
        {N_("{move} allows {reply}."), N_("{move} allows {reply}, after the trade on {square}.")},
        {N_("Now {step}."), N_("After the trade on {square}, {step}.")}};
    return say(TEXTS[voice.is_plain][ply > 1], voice_notation("move", played.before, played.move),
               voice_notation("reply", reply.before, reply.move), part_phrase("step", &step),
               ply > 1 ? part_square("square", course_step(&study->real, 1).to)
                       : part_text("square", ""));
}

// The nearest other square to which the piece could go safely, without making a threat or leaving
// anything to be taken; or SQUARE_NONE.
static Square harmless_square(Step step) {
    const Color striker = position_side(step.before);
    const Color defender = color_other(striker);
    Square nearest = SQUARE_NONE;
    FOR_EACH_SQUARE (square, move_targets(step.before, step.from) &
                                 ~position_occupied(step.before) & ~bitboard_of(step.to)) {
        const Position other =
            position_after(step.before, move_between(step.before, step.from, square, QUEEN));
        const bool is_harmless =
            other.checkers == 0 &&
            (exchange_hanging(&other, defender) & ~exchange_hanging(step.before, defender)) == 0 &&
            (exchange_hanging(&other, striker) & ~exchange_hanging(step.after, striker)) == 0;
        if (is_harmless && (nearest == SQUARE_NONE || square_distance(step.from, square) <
                                                          square_distance(step.from, nearest))) {
            nearest = square;
        }
    }
    return nearest;
}

static void nominate_allowed(const Study *study, Voice voice, int ply) {
    const Step reply = course_step(&study->real, ply);
    const Blow blow = blow_at(study->inquiry, &study->real, ply);
    const Step in_best_line = course_step(&study->ideal, 1);
    const bool comes_anyway = ply == 1 && played_is_mistake(study->inquiry)
                                  ? in_best_line.type == reply.type && in_best_line.to == reply.to
                                  : !study_is_conceded(study, ply);
    // After a trade, a gain of time is too small a thing to be the story.
    if (blow.weight < (ply > 1 ? LEAST_AFTER_A_TRADE : 1) || comes_anyway) {
        return;
    }
    // Where the best move takes something, a gain of time is not what went wrong.
    if (blow.motif == MOTIF_TEMPO && course_step(&study->ideal, 0).is_capture) {
        return;
    }
    const bool is_enabled = ply == 1 && study->real.boards[0].checkers == 0 &&
                            !study_could_reply(study, &study->real.boards[0], reply);
    const Suspect suspect = {.motif = blow.motif,
                             .is_forcing = true,
                             .weight = blow.weight + (is_enabled ? ENABLED_BONUS : 0) -
                                       (ply > 1 ? LATE_PENALTY : 0),
                             .cause = message_join(allowing_text(study, voice, ply), blow.effect)};
    if (course_keeps(&study->real, ply, 1)) {
        study_blame_placing(study, suspect, ply + 2, reply.to, reply.from);
    }
    if (ply > 1) {
        study_blame_placing(study, suspect, ply + 1, reply.to, reply.from);
        return;
    }
    const Square harmless = harmless_square(reply);
    if (harmless != SQUARE_NONE) {
        study_blame_placing(study, suspect, 2, reply.to, harmless);
    }
    study_blame_choice(study, suspect);
}

// The move gives up a guard or opens a line, and the reply takes there. That it wins nothing for
// good does not make the text untrue.
static void nominate_left_post(const Study *study, Voice voice) {
    const Step played = course_step(&study->real, 0);
    const Step reply = course_step(&study->real, 1);
    if (!played.is_quiet || played.before->checkers != 0 || !reply.is_capture ||
        reply.to == played.to ||
        !bitboard_has(exchange_hanging(played.after, study->us) &
                          ~exchange_hanging(played.before, study->us),
                      reply.to)) {
        return;
    }
    const Phrase step = voice_step(voice, MOOD_CAN, reply.before, reply.move);
    const bool is_pawn = position_type_at(reply.before, reply.to) == PAWN;
    const Suspect suspect = {.motif = is_pawn ? MOTIF_HANGING_PAWN : MOTIF_HANGING_PIECE,
                             .is_forcing = true,
                             .weight = LEFT_POST_WEIGHT,
                             .cause = say("This leaves {piece} without enough guards: {step}.",
                                          voice_piece(voice, "piece", reply.before, reply.to),
                                          part_phrase("step", &step))};
    study_blame_placing(study, suspect, 1, played.to, played.from);
    study_blame_omission(study, suspect, 1);
}

// The reply gives material for an attack: taken, it is followed by a check or a threat of mate.
static void nominate_sacrifice(const Study *study, Voice voice) {
    const Step reply = course_step(&study->real, 1);
    const Step answer = course_step(&study->real, 2);
    const Step next = course_step(&study->real, 3);
    if (!reply.is_capture || exchange_at_least(reply.before, reply.move, -CONCESSION) ||
        !answer.is_capture || answer.to != reply.to || next.type == TYPE_NONE ||
        !study_is_conceded(study, 1)) {
        return;
    }
    const Blow blow = blow_at(study->inquiry, &study->real, 3);
    if (blow.weight == 0 && next.after->checkers == 0) {
        return;
    }
    const Phrase step = voice_step(voice, MOOD_DOES, next.before, next.move);
    const Phrase sequel =
        say(voice.is_plain ? N_("If it is taken, {step}.") : N_("If it is taken, {move} follows."),
            part_phrase("step", &step), voice_notation("move", next.before, next.move));
    const Phrase offer = say("That is a sacrifice which works.");
    const Suspect suspect = {.motif = blow.weight > 0 ? blow.motif : MOTIF_KING_SAFETY,
                             .is_forcing = true,
                             .weight = SACRIFICE_WEIGHT,
                             .cause =
                                 message_join(message_join(allowing_text(study, voice, 1), offer),
                                              message_join(sequel, blow.effect))};
    study_blame_omission(study, suspect, 1);
    study_blame_choice(study, suspect);
}

// Of two ways to take, the one played lets the opponent take something that the other does not.
static void nominate_wrong_capture(const Study *study, Voice voice) {
    const Step played = course_step(&study->real, 0);
    const Step best = course_step(&study->ideal, 0);
    const Step reply = course_step(&study->real, 1);
    if (!played.is_capture || !best.is_capture || !reply.is_capture || reply.to == played.to ||
        !bitboard_has(exchange_hanging(played.after, study->us) &
                          ~exchange_hanging(best.after, study->us),
                      reply.to)) {
        return;
    }
    const Phrase step = voice_step(voice, MOOD_CAN, reply.before, reply.move);
    const Suspect suspect = {
        .motif = MOTIF_BAD_TRADE,
        .is_forcing = true,
        .weight = LEFT_POST_WEIGHT,
        .cause = say("This is the wrong way to take, as now {step}.", part_phrase("step", &step))};
    study_blame_choice(study, suspect);
}

// A move that is clearly worse than passing did harm, and what it missed is beside the point.
static bool did_harm(const Inquiry *inquiry) {
    if (inquiry->snapshot.position.checkers != 0) {
        return false;
    }
    const Finding passed = inquiry_search_after(inquiry, &(Line){1, {MOVE_NULL}}, PASS_PERCENT);
    return 2 * verdict_loss(-passed.score, -inquiry->reply.score) > played_loss(inquiry);
}

static void nominate_missed(const Study *study, Voice voice) {
    const Step played = course_step(&study->real, 0);
    const Step best = course_step(&study->ideal, 0);
    const Blow blow = blow_at(study->inquiry, &study->ideal, 0);
    const Step next = course_step(&study->real, 2);
    if (blow.weight == 0 || (next.type == best.type && next.to == best.to) ||
        did_harm(study->inquiry)) {
        return;
    }
    const Phrase step = voice_step(voice, MOOD_COULD_HAVE, best.before, best.move);
    const Phrase lead =
        say(voice.is_plain ? N_("There was a stronger move: {step}.")
                           : N_("{move} misses the stronger {best}."),
            part_phrase("step", &step), voice_notation("move", played.before, played.move),
            voice_notation("best", best.before, best.move));
    const Suspect suspect = {.motif = blow.motif,
                             .is_forcing = true,
                             .is_missed = true,
                             .weight = blow.weight - MISSED_PENALTY,
                             .cause = message_join(lead, blow.effect)};
    study_blame_omission(study, suspect, 1);
    // The piece that was moved can be put on the better square only once the opponent is to move
    // again.
    if (best.from == played.from && played.is_quiet && course_keeps(&study->real, 0, 2)) {
        study_blame_placing(study, suspect, 3, played.to, best.to);
    }
    study_blame_choice(study, suspect);
}

void initiative_nominate(const Study *study, bool only_allowed) {
    const Voice voice = voice_for(study->inquiry->audience, study->us);
    const Step first = course_step(&study->real, 1);
    const Step second = course_step(&study->real, 2);
    nominate_left_post(study, voice);
    nominate_sacrifice(study, voice);
    nominate_wrong_capture(study, voice);
    nominate_allowed(study, voice, 1);
    if (first.is_capture && second.is_capture && first.to == second.to &&
        piece_points(position_captured(first.before, first.move)) == piece_points(first.type)) {
        nominate_allowed(study, voice, 3);
    }
    if (!only_allowed) {
        nominate_missed(study, voice);
    }
}
