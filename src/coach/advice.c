#include "advice.h"

#include "coach/verdict.h"
#include "motif_family.h"
#include "purpose.h"
#include "rules/describe.h"
#include "story.h"

// Shares of players, in percent.
enum { EASY_TO_FIND = 20, WORTH_TRYING = 6, HARDLY_ANYONE = 4, COMMON = 28 };

enum { MOST_TRIED = 2, TRY_PERCENT = 80, AS_GOOD_CENTIPAWNS = 60 };
static const double AS_GOOD_POINTS = 2.5;

// A player can be expected to see one move further for each such step in rating.
enum { RATING_PER_MOVE = 450 };

static bool is_as_good(const Inquiry *inquiry, Score score) {
    const Score best = inquiry->best.score;
    const bool is_well_above_played = 3 * (best - score) <= best + inquiry->reply.score;
    return best - score <= AS_GOOD_CENTIPAWNS && verdict_loss(best, score) <= AS_GOOD_POINTS &&
           is_well_above_played;
}

Finding advice_choose(const Inquiry *inquiry, const LikelyMoves *likely) {
    const int finds_best = likely_percent(likely, line_first(&inquiry->best.line));
    int tried = 0;
    for (int i = 0; i < likely->count && finds_best < EASY_TO_FIND && tried < MOST_TRIED; i++) {
        const Move move = likely->moves[i];
        if (move == inquiry->played ||
            likely->percents[i] < int_max(WORTH_TRYING, 2 * finds_best)) {
            continue;
        }
        tried++;
        const Finding reply = inquiry_search_after(inquiry, &(Line){1, {move}}, TRY_PERCENT);
        if (reply.line.length > 0 && !score_is_mate(reply.score) &&
            is_as_good(inquiry, -reply.score)) {
            Finding found = {.score = -reply.score};
            line_join(&found.line, move, &reply.line);
            return found;
        }
    }
    return inquiry->best;
}

static const char *plain_advice(const Position *before, Move move) {
    if (move_kind(move) == MOVE_CASTLE) {
        return move_to(move) > move_from(move) ? N_("Better was to castle on the king's side.")
                                               : N_("Better was to castle on the queen's side.");
    }
    return position_captured(before, move) != TYPE_NONE
               ? N_("Better was to take {taken} with {piece}.")
               : N_("Better was to move {piece} to {square}.");
}

Phrase advice_text(const Inquiry *inquiry, const Finding *suggested) {
    const Position *before = &inquiry->snapshot.position;
    const Voice voice = voice_for(inquiry->audience, position_side(before));
    const Move move = line_first(&suggested->line);
    if (move == MOVE_NONE) {
        return (Phrase){0};
    }
    const bool is_hopeless = suggested->score <= HOPELESS;
    const Square from = move_from(inquiry->played);
    const bool is_other_taker = position_captured(before, move) != TYPE_NONE &&
                                move_to(move) == move_to(inquiry->played) &&
                                before->board[move_from(move)] != before->board[from];
    if (!voice.is_plain && is_other_taker && !is_hopeless) {
        return say("Better was to take with {piece}: {move}.", voice_notation("move", before, move),
                   part_piece_type("piece", NAMING_THE, position_type_at(before, move_from(move))));
    }
    if (!voice.is_plain) {
        return say(is_hopeless ? N_("The game was lost by now, even after {move}.")
                               : N_("Better was {move}."),
                   voice_notation("move", before, move));
    }
    const Phrase text =
        say(plain_advice(before, move), voice_piece(voice, "piece", before, move_from(move)),
            voice_piece(voice, "taken", before, move_victim_square(move)),
            part_square("square", move_landing(move)));
    return is_hopeless ? message_join(text, say("The game was very hard to save even then."))
                       : text;
}

// A named tactic has been seen once its move and the capture after it have.
static int moves_to_foresee(const Tactic *tactic) {
    if (tactic->mate_moves > 0) {
        return tactic->mate_moves;
    }
    const Story story = story_of(&tactic->proof, &tactic->seen);
    const int in_line = (tactic->proof.line.length + 1) / 2;
    const bool is_named = motif_family(story.motif) == FAMILY_NAMED_TACTIC;
    return is_named ? int_min(in_line, story.ply / 2 + 2) : in_line;
}

bool advice_is_too_hard(const Inquiry *inquiry, const Tactic *tactic, const LikelyMoves *likely) {
    const int moves = moves_to_foresee(tactic);
    const int foresight = 1 + inquiry->audience.rating / RATING_PER_MOVE;
    if (moves > foresight) {
        // A long line is no excuse where the right move is the one that most people play.
        return likely_percent(likely, line_first(&inquiry->best.line)) < 2 * EASY_TO_FIND ||
               (tactic->is_missed && tactic->mate_moves > 0);
    }
    // However odd its first move, a line is not too hard for one who sees twice as far.
    return tactic->is_missed && likely->count > 0 && moves >= 3 && foresight < 2 * moves &&
           likely_percent(likely, line_first(&tactic->proof.line)) <= HARDLY_ANYONE;
}

Phrase advice_remark(const Explanation *why, Audience audience) {
    if (why->is_beyond_player) {
        return audience.is_yours ? say("That is hard to see at your level.")
                                 : say("That is hard to see at this level.");
    }
    if (why->percent_who_play_it < COMMON) {
        return (Phrase){0};
    }
    return say(
        audience.is_yours
            ? N_("A common mistake: about {tenths} in 10 players at your level would play it.")
            : N_("A common mistake: about {tenths} in 10 players at this level would play it."),
        part_number("tenths", int_min((why->percent_who_play_it + 5) / 10, 9)));
}
