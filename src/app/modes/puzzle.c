#include "app/puzzle.h"

#include "rules/notation.h"

void puzzle_retry(Puzzle *puzzle) {
    const Card *card = puzzle_card(puzzle);
    game_set_cursor(puzzle->game, NODE_ROOT);
    puzzle->state = PUZZLE_ASKING;
    puzzle->punishment.length = 0;
    puzzle->message = phrase("%s was played here. Find a better move for %s.",
                             san_format(&card->position, card->played).text,
                             color_name(position_side(&card->position)));
}

void puzzle_show_card(Puzzle *puzzle, int index) {
    puzzle->index = index;
    puzzle->is_scored = false;
    game_destroy(puzzle->game);
    puzzle->game = game_create(&puzzle_card(puzzle)->position);
    puzzle_retry(puzzle);
}

void puzzle_release(Puzzle *puzzle) {
    game_destroy(puzzle->game);
    ARRAY_FREE(puzzle->cards);
    *puzzle = (Puzzle){0};
}

// Once a better move has been found, there is no need to name one.
static Phrase reason_of(const Card *card) {
    Phrase reason = card->explanation;
    char *advice = strstr(reason.text, " Better was ");
    if (advice != NULL) {
        *advice = '\0';
    }
    return reason;
}

void puzzle_try(Puzzle *puzzle, Move move) {
    const Card *card = puzzle_card(puzzle);
    game_play(puzzle->game, move);
    puzzle->state = move == card->best ? PUZZLE_RIGHT : PUZZLE_CHECKING;
    puzzle->message = move == card->best
                          ? phrase("%s is the best move. In the game, %s",
                                   san_format(&card->position, move).text, reason_of(card).text)
                          : phrase("Looking at your move…");
}

void puzzle_judge(Puzzle *puzzle, const ReviewedMove *move) {
    const Card *card = puzzle_card(puzzle);
    const MoveText san = san_format(&card->position, move->played);
    const Explanation *why = &move->explanation;
    const bool is_right = move->loss <= PRACTICE_TOLERANCE && move->verdict != VERDICT_BLUNDER &&
                          move->played != card->played;
    puzzle->state = is_right ? PUZZLE_RIGHT : PUZZLE_WRONG;
    puzzle->punishment = is_right ? (Line){0} : move->reply;
    if (is_right) {
        puzzle->message =
            phrase("%s works, and so does %s. In the game, %s", san.text,
                   san_format(&card->position, card->best).text, reason_of(card).text);
    } else if (why->reason.text[0] != '\0') {
        puzzle->message = why->reason;
    } else {
        puzzle->message = phrase("There is something better than %s.", san.text);
    }
}

void puzzle_reveal(Puzzle *puzzle) {
    const Card *card = puzzle_card(puzzle);
    puzzle_retry(puzzle);
    game_play(puzzle->game, card->best);
    puzzle->state = PUZZLE_SHOWN;
    puzzle->message = card->explanation;
}
