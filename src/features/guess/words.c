// What a round of guessing says.
#include "state.h"

#include "rules/player_notation.h"
#include "services/free_board.h"

Phrase guess_in_words(const Game *line, const Guess *guess) {
    static const char *const SENTENCES[GRADE_COUNT] = {
        N_("Yes, the game went {move}."),
        N_("The game went {move}, but your {guess} is better."),
        N_("The game went {move}, and your {guess} is as good."),
        N_("The game went {move}. Your {guess} is playable."),
        N_("The game went {move}. Your {guess} is weaker."),
        N_("The game went {move}."),
        N_("The game went {move}. The engine could not judge your {guess}, so it does not count.")};
    const Position *position = game_position_before(line, guess->ply);
    const Move played = game_node(line, guess->ply)->move;
    const MoveText move = san_label(position, played);
    const MoveText guessed = san_label(position, guess->move != MOVE_NONE ? guess->move : played);
    const Phrase text = say(SENTENCES[guess->grade], part_text("move", move.text),
                            part_text("guess", guessed.text));
    if (guess->points == 0) {
        return text;
    }
    return message_join(text, say_plural("{count} point.", "{count} points.", guess->points));
}

static Narration summary(const Round *round) {
    const GuessScore score = guess_score(round->guesses.items, round->guesses.count);
    if (score.most_points == 0) {
        return (Narration){.title = say("No move was guessed")};
    }
    const int others = score.grades[GRADE_BETTER] + score.grades[GRADE_AS_GOOD];
    Narration status = {
        .title = say_plural("{points} of {count} point", "{points} of {count} points",
                            score.most_points, part_number("points", score.points)),
        .body = say_plural("You found {found} of {count} move.",
                           "You found {found} of {count} moves.", score.most_points / FULL_POINTS,
                           part_number("found", score.grades[GRADE_SAME]))};
    if (others > 0) {
        status.body = message_join(
            status.body, say_plural("{count} other guess was at least as good.",
                                    "{count} other guesses were at least as good.", others));
    }
    return status;
}

Narration round_status(const Round *round) {
    if (round->state == ROUND_FINISHED) {
        return summary(round);
    }
    if (round->state == ROUND_JUDGING) {
        return (Narration){.title = say("Not the game's move"),
                           .body = say("The engine is comparing the two…")};
    }
    const int count = round->guesses.count;
    const Guess *last = count > 0 ? &round->guesses.items[count - 1] : NULL;
    Narration status = {.title = round->side == WHITE ? say("What did White play?")
                                                      : say("What did Black play?")};
    if (last != NULL && last->ply >= round->ply - 1) {
        status.body = guess_in_words(round->line, last);
        status.body.marks = 0;
    }
    if (last != NULL && last->ply == round->ply) {
        status.title = phrase("%s", grade_label(last->grade));
    } else if (round->ply > 0) {
        status.body = message_join(status.body, move_by_color(round->line, round->ply));
    } else {
        status.body = say("Make the move that you expect. One that is as good earns points too.");
    }
    return status;
}
