// Everything that Luft says: the status, messages, sounds and speech.
#include "state.h"

#include "rules/describe.h"
#include "rules/notation.h"
#include "rules/outcome.h"

#include <stdarg.h>

// One spd-say lives on and says each line that it reads, so the window never waits for it.
void speak(App *app, const char *text) {
    if (!app->host.may_speak || !app->settings.values[SETTING_SPEECH]) {
        return;
    }
    // It echoes its input, which must not pile up.
    ReadResult echo = app->speaker != NULL ? READ_LINE : READ_CLOSED;
    while (echo == READ_LINE) {
        echo = process_read_line(app->speaker, 0, &(StrView){0});
    }
    if (echo == READ_CLOSED) {
        process_finish(app->speaker, 0);
        app->speaker = process_start((const char *[]){"spd-say", "--application-name", "Luft",
                                                      "--priority", "message", "--pipe-mode", NULL},
                                     START_HERE, NULL);
    }
    // A line that began with "!-!" would be a command.
    Phrase line = phrase(" %.*s", STR_ARG(str_prefix(str_view(text), 300)));
    for (char *c = line.text; *c != '\0'; c++) {
        *c = (char)(char_is_space(*c) ? ' ' : *c);
    }
    if (app->speaker != NULL) {
        process_write(app->speaker, str_view(phrase("%s\n", line.text).text));
    }
}

void announce(App *app, const char *text, bool is_problem) {
    if (app->host.announce != NULL) {
        app->host.announce(app->host.context, text, is_problem);
    }
    speak(app, text);
}

void notify(App *app, bool is_problem, const char *format, ...) {
    char text[2 * sizeof(Phrase)];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    app->notice = (Narration){.body = phrase("%s", text), .is_problem = is_problem};
    announce(app, app->notice.body.text, is_problem);
}

static void sound(const App *app, Sound which) {
    if (app->settings.values[SETTING_SOUND] && app->host.play_sound != NULL) {
        app->host.play_sound(app->host.context, which);
    }
}

static Phrase move_in_words(const App *app, const Game *game, NodeId node) {
    if (node == NODE_ROOT) {
        return (Phrase){0};
    }
    const Position *before = game_position_before(game, node);
    const Color mover = position_side(before);
    const bool in_play = game == app->table.game && app->table.mode == MODE_PLAY;
    const bool against_you =
        in_play && seats_only_human(app->table.play.seats) == (int)color_other(mover);
    MoveVoice voice = against_you ? MOVE_AGAINST_YOU : MOVE_BY_OTHER;
    if (in_play && seats_only_human(app->table.play.seats) == (int)mover) {
        voice = MOVE_BY_YOU;
    }
    return describe_move(before, game_node(game, node)->move,
                         in_play ? seat_name(app->table.play.seats, mover).text : color_name(mover),
                         voice);
}

void announce_move(App *app, const Game *game, NodeId node) {
    const Position *after = game_position(game, node);
    const bool captures = position_captured(game_position_before(game, node),
                                            game_node(game, node)->move) != TYPE_NONE;
    sound(app, after->checkers != 0 ? SOUND_CHECK : captures ? SOUND_CAPTURE : SOUND_MOVE);
    announce(app, move_in_words(app, game, node).text, false);
}

static Phrase ending_title(const Play *play) {
    const Result result = game_result(play->game);
    return result == RESULT_DRAW
               ? phrase("Draw")
               : phrase("%s won",
                        seat_name(play->seats, result == RESULT_WHITE_WINS ? WHITE : BLACK).text);
}

static Phrase ending_cause(const Play *play) {
    const Position *position = game_position(play->game, game_cursor(play->game));
    const Result result = game_result(play->game);
    const Phrase loser = seat_name(play->seats, result == RESULT_DRAW ? position_side(position)
                                                : result == RESULT_WHITE_WINS ? BLACK
                                                                              : WHITE);
    switch (play->ending) {
    case ENDING_STALEMATE:
        return phrase("Stalemate: %s is not in check and has no legal move.",
                      color_name(position_side(position)));
    case ENDING_MATERIAL:
        return phrase(position_type(position, PAWN) != 0
                          ? "The pawns are locked, so neither side can ever give mate."
                          : "Neither side has enough pieces left to give mate.");
    case ENDING_REPETITION:
        return phrase("The same position came up %d times.",
                      game_occurrences(play->game, game_cursor(play->game)));
    case ENDING_MOVE_COUNT:
        return phrase("%d moves passed without a capture or a pawn move.",
                      position->halfmove_clock / 2);
    case ENDING_RESIGNATION:
        return phrase("%s resigned.", loser.text);
    case ENDING_AGREEMENT:
        return phrase("Both sides agreed to a draw.");
    case ENDING_TIME:
        return phrase("%s ran out of time%s.", loser.text,
                      result == RESULT_DRAW ? ", but the other side could never give mate" : "");
    default:
        return phrase("Checkmate.");
    }
}

void announce_ending(App *app) {
    const Play *play = &app->table.play;
    sound(app, SOUND_END);
    announce(app,
             phrase("%s%s%s. %s", play->ending == ENDING_CHECKMATE ? "" : ending_cause(play).text,
                    play->ending == ENDING_CHECKMATE ? "" : " ", ending_title(play).text,
                    result_text(game_result(play->game)))
                 .text,
             false);
}

static Narration narrate_play(const App *app) {
    const Play *play = &app->table.play;
    const NodeId cursor = game_cursor(play->game);
    const Color side = play_turn(play);
    Narration out = {.body = move_in_words(app, play->game, app->table.shown)};
    if (play->ending != ENDING_NONE) {
        out.title =
            phrase("%s · %s", ending_title(play).text, result_sign(game_result(play->game)));
        if (app->table.shown == cursor && play->ending != ENDING_CHECKMATE) {
            out.body = ending_cause(play);
        }
        if (app->table.shown == cursor && app->table.rating_change != 0) {
            phrase_add(&out.body, " Your rating is now %d (%+d).",
                       app->settings.values[SETTING_RATING], app->table.rating_change);
        }
    } else if (play->computer.has_failed) {
        out = (Narration){phrase("The game is paused"),
                          phrase("%s Your game is kept: press P to try again.",
                                 play->computer.report.error.message),
                          true};
    } else if (app->table.shown != cursor) {
        out.title = phrase("Looking back · End returns");
    } else if (play->is_paused) {
        out = (Narration){phrase("Paused"),
                          phrase("%s to go on.",
                                 play_human_may_move(play) ? "Make a move or press P" : "Press P"),
                          false};
    } else if (play->seats[side].kind != SEAT_HUMAN) {
        out.title = play->is_held ? phrase("The coach is looking")
                                  : phrase("%s is thinking", seat_name(play->seats, side).text);
    } else {
        out.title = seats_only_human(play->seats) >= 0 ? phrase("Your move")
                                                       : phrase("%s to move", color_name(side));
        if (cursor == NODE_ROOT) {
            out.body = phrase("Click a piece, then the square it should go to.");
        }
        if (play_claimable(play) != ENDING_NONE) {
            phrase_add(&out.body, " You can claim a draw by %s.",
                       play_claimable(play) == ENDING_REPETITION ? "repetition"
                                                                 : "the fifty-move rule");
        }
    }
    return out;
}

static Narration narrate_board(const App *app) {
    static const char *const TITLES[] = {"Checkmate", "Stalemate", "Draw: mate is impossible"};
    const Position *position = board_position(app);
    const Status status = outcome_forced_status(position, 1);
    Narration out = {.body = move_in_words(app, board_game(app), board_node(app))};
    out.title = app->demo.game != NULL ? phrase("Showing the line · Esc returns")
                : status < STATUS_THREEFOLD
                    ? phrase("%s", TITLES[status])
                    : phrase("%s to move", color_name(position_side(position)));
    const Result result = game_result(board_game(app));
    if (result != RESULT_NONE && board_node(app) == game_line_end(board_game(app), NODE_ROOT)) {
        out.title = phrase("%s · %s",
                           result == RESULT_DRAW         ? "Draw"
                           : result == RESULT_WHITE_WINS ? "White won"
                                                         : "Black won",
                           result_sign(result));
    }
    if (board_node(app) == NODE_ROOT && app->demo.game == NULL) {
        out.body =
            phrase("Step through the game with the arrow keys, or move a piece to try a line.");
    }
    return out;
}

static Narration narrate_editor(const App *app) {
    Position position;
    Error error;
    if (!position_from_setup(&app->editor.setup, &position, &error)) {
        if (app->editor.diagram != NULL) {
            return (Narration){phrase("A diagram"),
                               phrase("%s So no moves can be played here.", error.message), false};
        }
        return (Narration){phrase("Not possible yet"), phrase("%s", error.message), true};
    }
    return (Narration){phrase("Ready"),
                       phrase("Choose a piece, then click squares. Drag a piece to move it."),
                       false};
}

Narration narrate(const App *app) {
    static const char *const PUZZLE_TITLES[] = {"Your move", "One moment", "Right", "Not that one",
                                                "The answer"};
    Narration out = {0};
    switch (app_mode(app)) {
    case MODE_WELCOME:
        out.body = phrase("Click a piece, then the square it should go to.");
        break;
    case MODE_EDIT:
        out = narrate_editor(app);
        break;
    case MODE_PUZZLE:
        out = (Narration){phrase("%s", PUZZLE_TITLES[app->puzzle.state]), app->puzzle.message,
                          app->puzzle.state == PUZZLE_WRONG};
        break;
    default:
        out = app->table.mode == MODE_PLAY && app->demo.game == NULL ? narrate_play(app)
                                                                     : narrate_board(app);
    }
    if (app->notice.body.text[0] != '\0') {
        out = (Narration){out.title, app->notice.body, app->notice.is_problem};
    }
    return out;
}
