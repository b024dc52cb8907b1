// What there is to say about a game being played, and about how it ended.
#include "state.h"

#include "rules/describe.h"

Phrase play_move_in_words(const Play *play, NodeId node) {
    const LiveGame *live = &play->live;
    if (node == NODE_ROOT) {
        return (Phrase){0};
    }
    const Position *before = game_position_before(live->game, node);
    const int human = seats_only_human(live->seats);
    MoveVoice voice = MOVE_BY_OTHER;
    if (human >= 0) {
        voice = human == before->side ? MOVE_BY_YOU : MOVE_AGAINST_YOU;
    }
    return describe_move(before, game_node(live->game, node)->move,
                         seat_own_name(live->seats, position_side(before)), voice);
}

static const Position *present(const LiveGame *live) {
    return game_position(live->game, game_cursor(live->game));
}

// In a draw, the side that was not to move.
static Color winner_of(const LiveGame *live) {
    const Result result = game_result(live->game);
    if (result == RESULT_DRAW) {
        return color_other(live_turn(live));
    }
    return result == RESULT_WHITE_WINS ? WHITE : BLACK;
}

static bool is_you(const LiveGame *live, Color color) {
    return seats_only_human(live->seats) == (int)color;
}

static MessagePart part_seat(const LiveGame *live, Color color) {
    return part_player(seat_own_name(live->seats, color), color);
}

static Phrase ending_title(const LiveGame *live) {
    static const char *const DRAWS[] = {[ENDING_STALEMATE] = N_("Draw by stalemate"),
                                        [ENDING_MATERIAL] = N_("Draw: mate is impossible"),
                                        [ENDING_REPETITION] = N_("Draw by repetition"),
                                        [ENDING_MOVE_COUNT] = N_("Draw: no progress"),
                                        [ENDING_TIME] = N_("Draw on time"),
                                        [ENDING_AGREEMENT] = N_("Draw by agreement")};
    static const char *const WINS[][2] = {
        [ENDING_CHECKMATE] = {N_("{player} won by checkmate"), N_("You won by checkmate")},
        [ENDING_RESIGNATION] = {N_("{player} won by resignation"), N_("You won by resignation")},
        [ENDING_TIME] = {N_("{player} won on time"), N_("You won on time")}};
    if (game_result(live->game) == RESULT_DRAW) {
        return say(DRAWS[live->ending]);
    }
    return say(WINS[live->ending][is_you(live, winner_of(live))], part_seat(live, winner_of(live)));
}

static Phrase flag_cause(const LiveGame *live, Color loser) {
    static const char *const CAUSES[2][2] = {
        {N_("{player} ran out of time."), N_("You ran out of time.")},
        {N_("{player} ran out of time, but the other side could never give mate."),
         N_("You ran out of time, but the other side could never give mate.")}};
    return say(CAUSES[game_result(live->game) == RESULT_DRAW][is_you(live, loser)],
               part_seat(live, loser));
}

static Phrase ending_cause(const LiveGame *live) {
    const Position *position = present(live);
    const Color loser = color_other(winner_of(live));
    switch (live->ending) {
    case ENDING_STALEMATE:
        return position->side == WHITE
                   ? say("Stalemate: White is not in check and has no legal move.")
                   : say("Stalemate: Black is not in check and has no legal move.");
    case ENDING_MATERIAL:
        return position_type(position, PAWN) != 0
                   ? say("The pawns are locked, so neither side can ever give mate.")
                   : say("Neither side has enough pieces left to give mate.");
    case ENDING_REPETITION:
        return say_plural("The same position came up {count} time.",
                          "The same position came up {count} times.",
                          game_occurrences(live->game, game_cursor(live->game)));
    case ENDING_MOVE_COUNT:
        return say_plural("{count} move passed without a capture or a pawn move.",
                          "{count} moves passed without a capture or a pawn move.",
                          position->halfmove_clock / 2);
    case ENDING_RESIGNATION:
        return is_you(live, loser) ? say("You resigned.")
                                   : say("{player} resigned.", part_seat(live, loser));
    case ENDING_AGREEMENT:
        return say("Both sides agreed to a draw.");
    case ENDING_TIME:
        return flag_cause(live, loser);
    default:
        return describe_checkmate(position, is_you(live, winner_of(live)));
    }
}

// The move that mated has said so already.
void play_announce_ending(Play *play) {
    const LiveGame *live = &play->live;
    const Result result = game_result(live->game);
    const MessagePart score = part_text("result", result_text(result));
    Phrase outcome = say("Draw. {result}", score);
    if (result != RESULT_DRAW) {
        outcome = is_you(live, winner_of(live))
                      ? say("You won. {result}", score)
                      : say("{player} won. {result}", score, part_seat(live, winner_of(live)));
    }
    if (live->ending != ENDING_CHECKMATE) {
        outcome = message_join(ending_cause(live), outcome);
    }
    make_sound(play->services, SOUND_END);
    announce(play->services, outcome.text, false);
}

static Narration status_after_game(const Play *play) {
    const LiveGame *live = &play->live;
    const Rating rating = play->services->standing.rating;
    Narration status = {.title = ending_title(live), .body = ending_cause(live)};
    if (play->rating_change != 0 && rating_is_settled(rating)) {
        status.body = message_join(
            status.body,
            say("Your rating is now {rating} ({change}).", part_number("rating", rating.rating),
                part_text("change", phrase("%+d", play->rating_change).text)));
    }
    return status;
}

static Phrase turn_title(const LiveGame *live) {
    const Color side = live_turn(live);
    const bool is_check = present(live)->checkers != 0;
    if (is_you(live, side)) {
        return is_check ? say("Check! Save your king") : say("Your move");
    }
    if (side == WHITE) {
        return is_check ? say("White is in check") : say("White to move");
    }
    return is_check ? say("Black is in check") : say("Black to move");
}

static Narration status_on_turn(const LiveGame *live, Phrase last_move) {
    Narration status = {.title = turn_title(live), .body = last_move};
    if (game_cursor(live->game) == NODE_ROOT) {
        status.body = say("Click a piece, then the square it should go to.");
    }
    if (live_claimable(live) == ENDING_REPETITION) {
        status.body = message_join(status.body, say("You can claim a draw by repetition."));
    } else if (live_claimable(live) != ENDING_NONE) {
        status.body =
            message_join(status.body, say("You can claim a draw by the fifty-move rule."));
    }
    return status;
}

Narration play_status(const Play *play) {
    const LiveGame *live = &play->live;
    if (live->ending != ENDING_NONE && keeper_shows_the_present(live->keeper)) {
        return status_after_game(play);
    }
    if (live->ending == ENDING_NONE && live->computer.has_failed) {
        return (Narration){say("The game is paused"),
                           message_join(error_phrase(&live->computer.report.error),
                                        say("Your game is kept: choose Resume (P) to try again.")),
                           true};
    }
    const Phrase last_move = play_move_in_words(play, keeper_shown(live->keeper));
    if (!keeper_shows_the_present(live->keeper)) {
        return (Narration){say("Looking back · End returns"), last_move, false};
    }
    if (live->is_paused) {
        return (Narration){say("Paused"),
                           live_human_may_move(live) ? say("Make a move, or choose Resume (P).")
                                                     : say("Choose Resume (P) to go on."),
                           false};
    }
    if (live->is_held) {
        return (Narration){say("The coach is looking"), last_move, false};
    }
    if (live->seats[live_turn(live)].kind != SEAT_HUMAN) {
        return (Narration){say("{player} is thinking", part_seat(live, live_turn(live))), last_move,
                           false};
    }
    return status_on_turn(live, last_move);
}
