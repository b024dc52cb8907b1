#include "game_source.h"

#include "rules/notation.h"
#include "rules/outcome.h"
#include "rules/setup.h"
#include "services/solution.h"

// A longer game is solved in stretches of so many plies.
enum { STRETCH_PLIES = LINE_MAX_PLIES - 2 };

typedef struct {
    Path path;
    PgnReader *reader;
    Game *game;
    NodeId from; // The stretch on the board starts here, and ends at `to`.
    NodeId to;
    int bad_games;
    Phrase first_problem;
    Solution solution;
} Games;

static NodeId after(const Games *games, NodeId node) {
    const NodeId child = game_node(games->game, node)->first_child;
    return child != NODE_NONE && game_node(games->game, child)->move != MOVE_NULL ? child
                                                                                  : NODE_NONE;
}

// The side that mates or wins, and otherwise the one that moves first.
static Color solver_of(const Game *game) {
    const Position *end = game_position(game, game_line_end(game, NODE_ROOT));
    if (outcome_is_checkmate(end)) {
        return color_other(position_side(end));
    }
    if (game_result(game) == RESULT_WHITE_WINS || game_result(game) == RESULT_BLACK_WINS) {
        return game_result(game) == RESULT_WHITE_WINS ? WHITE : BLACK;
    }
    return position_side(game_position(game, NODE_ROOT));
}

static bool read_game(Games *games) {
    for (PgnEntry entry; pgn_read(games->reader, games->game, &entry);) {
        if (entry.is_good) {
            games->to = NODE_ROOT;
            return true;
        }
        if (games->bad_games++ == 0) {
            games->first_problem = pgn_entry_problem(&entry, path_name(games->path.text));
        }
    }
    return false;
}

static Phrase prose_at(const Games *games, NodeId node) {
    Text text = {0};
    comment_prose(&game_node(games->game, node)->comment, &text);
    const Phrase prose = phrase("%s", text_chars(&text));
    text_free(&text);
    return prose;
}

static Phrase caption_of(const Game *game) {
    const char *white = game_tag(game, "White");
    const char *black = game_tag(game, "Black");
    const char *event = game_tag(game, "Event");
    if (strspn(white, "?") < strlen(white) && strspn(black, "?") < strlen(black)) {
        return phrase("%s – %s", white, black);
    }
    return phrase("%s", strspn(event, "?") < strlen(event) ? event : "");
}

// Returns false if the solver has no move left in this game.
static bool pose_stretch(Games *games, Exercise *out) {
    const Game *game = games->game;
    NodeId node = games->to;
    *out = (Exercise){.start = *game_position(game, node), .caption = caption_of(game)};
    if (position_side(&out->start) != solver_of(game) && after(games, node) != NODE_NONE) {
        node = after(games, node);
        out->lead_in = (Line){1, {game_node(game, node)->move}};
    }
    games->from = node;
    Line line = {0};
    while (line.length < STRETCH_PLIES && after(games, node) != NODE_NONE) {
        node = after(games, node);
        line.moves[line.length++] = game_node(game, node)->move;
        games->to = line.length % 2 == 1 ? node : games->to;
    }
    games->solution = solution_of_line(game_position(game, games->from), &line);
    out->question = prose_at(games, games->from);
    if (out->question.text[0] == '\0') {
        out->question = say("Find the move that was played, or one as good.");
    }
    return line.length > 0;
}

static bool next(void *context, ExerciseRun *run, Exercise *out) {
    (void)run;
    Games *games = context;
    while (!pose_stretch(games, out)) {
        if (!read_game(games)) {
            return false;
        }
    }
    return true;
}

// The comments belong to the file's own moves.
static void solve(const Games *games, ExerciseRun *run) {
    const Solution *solution = &games->solution;
    if (solution->line.length != solution->given.length ||
        memcmp(solution->line.moves, solution->given.moves,
               (size_t)solution->line.length * sizeof(Move)) != 0) {
        const Phrase line = line_format(&solution->start, &solution->given, LINE_MAX_PLIES);
        exercise_solve(run,
                       say("That is as good. The file has {line}.", part_phrase("line", &line)));
        return;
    }
    Phrase words = {0};
    for (NodeId node = games->from; node != games->to;) {
        node = after(games, node);
        words = message_join(words, prose_at(games, node));
    }
    exercise_solve(run, words.text[0] != '\0' ? words : solution_outcome(solution));
}

static void judge(void *context, ExerciseRun *run, Move move) {
    Games *games = context;
    if (solution_judge(&games->solution, run, move)) {
        solve(games, run);
    }
}

static void on_checked(void *context, ExerciseRun *run, const Review *review) {
    Games *games = context;
    if (solution_judge_checked(&games->solution, run, review)) {
        solve(games, run);
    }
}

static void on_ask(void *context, ExerciseRun *run) {
    solution_on_ask(&((Games *)context)->solution, run);
}

// What the file's line wins is not known, so a hint does not say.
static Help answer(const void *context, const ExerciseRun *run) {
    return (Help){.move = solution_answer(&((const Games *)context)->solution, run).move};
}

static Phrase troubles_of(const Games *games) {
    const Phrase ending = phrase("%s", pgn_reader_state(games->reader).stream.problem);
    return games->bad_games == 0
               ? ending
               : message_join(say_plural("{count} game could not be read: {problem}",
                                         "{count} games could not be read. The first: {problem}",
                                         games->bad_games,
                                         part_phrase("problem", &games->first_problem)),
                              ending);
}

static Phrase sum_up(void *context, int solved, int count) {
    return message_join(say("Practice done: {right} of {total} right at the first try.",
                            part_number("right", solved), part_number("total", count)),
                        troubles_of(context));
}

static void release(void *context) {
    Games *games = context;
    pgn_reader_destroy(games->reader);
    game_destroy(games->game);
    free(games);
}

static const ExerciseSource SOURCE = {.next = next,
                                      .judge = judge,
                                      .answer = answer,
                                      .on_ask = on_ask,
                                      .on_checked = on_checked,
                                      .sum_up = sum_up,
                                      .release = release};

bool games_to_solve(const char *path, const Encoding *encoding, ExercisePart *out, Error *error) {
    PgnReader *reader = pgn_reader_open(path, encoding, error);
    if (reader == NULL) {
        return false;
    }
    const Position start = position_start();
    Games *games = memory_zeroed(1, sizeof *games);
    *games = (Games){.path = path_from(path), .reader = reader, .game = game_create(&start)};
    Exercise first;
    if (!next(games, NULL, &first)) {
        const Phrase troubles = troubles_of(games);
        release(games);
        return error_say(error, "{file} has no moves to solve. {cause}",
                         part_text("file", path_name(path)), part_phrase("cause", &troubles));
    }
    games->to = NODE_ROOT;
    *out = (ExercisePart){.kind = KIND_PUZZLES,
                          .source = &SOURCE,
                          .context = games,
                          .title = phrase("%s", path_name(path))};
    return true;
}
