#include "game_source.h"

#include "rules/outcome.h"
#include "rules/player_notation.h"
#include "rules/setup.h"
#include "services/solution.h"
#include "store/puzzle_record.h"

// A longer game is solved in stretches of so many plies.
enum { STRETCH_PLIES = LINE_MAX_PLIES - 2 };

// From a set position, a line of no more plies is taken for a puzzle.
enum { LONGEST_PUZZLE_PLIES = 16 };

typedef struct {
    Profile *profile;
    Path path;
    PgnReader *reader;
    Game *game;
    int number; // Of that game in the file.
    int first_number;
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
        if (++games->number < games->first_number) {
            continue;
        }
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
    const StrView white = game_known_tag(game, "White");
    const StrView black = game_known_tag(game, "Black");
    if (white.length > 0 && black.length > 0) {
        return phrase("%.*s – %.*s", STR_ARG(white), STR_ARG(black));
    }
    return phrase("%.*s", STR_ARG(game_known_tag(game, "Event")));
}

// A puzzle's line is forced, and another way that is as good ends it. A game's is not, and has to
// be returned to.
static bool is_a_puzzle(const Game *game) {
    return game_position(game, NODE_ROOT)->key != position_start().key &&
           game_node(game, game_line_end(game, NODE_ROOT))->ply <= LONGEST_PUZZLE_PLIES;
}

// Returns false if the solver has no move left in this game.
static bool pose_stretch(Games *games, Exercise *out) {
    const Game *game = games->game;
    NodeId node = games->to;
    *out = (Exercise){.start = *game_position(game, node), .caption = caption_of(game)};
    if (node == NODE_ROOT) {
        out->question = prose_at(games, NODE_ROOT);
    }
    if (position_side(&out->start) != solver_of(game) && after(games, node) != NODE_NONE) {
        node = after(games, node);
        out->lead_in = (Line){1, {game_node(game, node)->move}};
    }
    games->from = node;
    Line line = {0};
    while (line.length < STRETCH_PLIES && after(games, node) != NODE_NONE) {
        node = after(games, node);
        line.moves[line.length++] = game_node(game, node)->move;
        if (line.length % 2 == 1) {
            games->to = node;
        }
    }
    games->solution = solution_of_line(game_position(game, games->from), &line);
    if (out->question.text[0] == '\0') {
        out->question = say("Find the move that was played, or one as good.");
    }
    return line.length > 0;
}

static bool find_stretch(Games *games, Exercise *out) {
    while (!pose_stretch(games, out)) {
        if (!read_game(games)) {
            return false;
        }
    }
    return true;
}

static bool next(void *context, ExerciseRun *run, Exercise *out) {
    (void)run;
    Games *games = context;
    const bool has_more = find_stretch(games, out);
    profile_note_place_in_file(games->profile, games->path.text, has_more ? games->number : 0);
    return has_more;
}

// Those on the moves of the stretch from one ply to another, where 0 is the move before it. They
// wait for the answer, as they may give it away.
static Phrase comments_on(const Games *games, int first_ply, int last_ply) {
    Phrase words = {0};
    NodeId node = games->from;
    for (int ply = 0; ply <= last_ply; ply++, node = after(games, node)) {
        if (ply >= first_ply && node != NODE_ROOT) {
            words = message_join(words, prose_at(games, node));
        }
    }
    return words;
}

// The comments belong to the file's own moves.
static void solve_puzzle(const Games *games, ExerciseRun *run) {
    const Solution *solution = &games->solution;
    if (solution->line.length != solution->given.length ||
        memcmp(solution->line.moves, solution->given.moves,
               (size_t)solution->line.length * sizeof(Move)) != 0) {
        const Phrase line = line_label(&solution->start, &solution->given, LINE_MAX_PLIES);
        exercise_solve(run,
                       say("That is as good. The file has {line}.", part_phrase("line", &line)));
        return;
    }
    const Phrase words = comments_on(games, 0, solution->line.length);
    exercise_solve(run, words.text[0] != '\0' ? words : solution_outcome(solution));
}

static Move games_move(const Games *games, const ExerciseRun *run) {
    return games->solution.line.moves[exercise_asked_ply(run)];
}

// The game's move is on the board.
static void follow_game(const Games *games, ExerciseRun *run, Phrase words) {
    const Solution *solution = &games->solution;
    const int reply = exercise_asked_ply(run) + 1;
    words = message_join(words, comments_on(games, reply - 1, reply));
    if (reply < solution->line.length) {
        exercise_go_on(run, solution->line.moves[reply], words);
    } else {
        exercise_solve(run,
                       solution->mates ? message_join(words, solution_outcome(solution)) : words);
    }
}

static void judge(void *context, ExerciseRun *run, Move move) {
    Games *games = context;
    if (is_a_puzzle(games->game)) {
        if (solution_judge(&games->solution, run, move)) {
            solve_puzzle(games, run);
        }
    } else if (move == games_move(games, run)) {
        follow_game(games, run, (Phrase){0});
    } else {
        exercise_check(run);
    }
}

static void return_to_game(const Games *games, ExerciseRun *run) {
    const Move move = games_move(games, run);
    Phrase words = exercise_name_move(exercise_services(run), exercise_asked_position(run), move,
                                      N_("That is as good. The game went on with {move}."),
                                      N_("That is as good. In the game, {piece} went to {square}."),
                                      N_("That is as good. The game went on with castling."));
    words.marks = 0;
    exercise_replace_move(run, move);
    follow_game(games, run, words);
}

static void on_checked(void *context, ExerciseRun *run, const Review *review) {
    Games *games = context;
    if (is_a_puzzle(games->game)) {
        if (solution_judge_checked(&games->solution, run, review)) {
            solve_puzzle(games, run);
        }
    } else if (review_move(review, 0)->loss <= PRACTICE_TOLERANCE) {
        return_to_game(games, run);
    } else {
        const Refusal refusal = refusal_by_coach(run, review);
        exercise_refuse(run, &refusal);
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
    return message_join(exercise_score_in_words(solved, count), troubles_of(context));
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

bool games_to_solve(Services *services, const char *path, int first_game, ExercisePart *out,
                    Error *error) {
    const Encoding encoding = settings_file_encoding(&services->settings, path);
    PgnReader *reader = pgn_reader_open(path, &encoding, error);
    if (reader == NULL) {
        return false;
    }
    const Position start = position_start();
    Games *games = memory_zeroed(1, sizeof *games);
    *games = (Games){.profile = services->profile,
                     .path = path_from(path),
                     .reader = reader,
                     .game = game_create(&start),
                     .first_number = first_game};
    Exercise first;
    if (!find_stretch(games, &first)) {
        const Phrase troubles = troubles_of(games);
        release(games);
        profile_note_place_in_file(services->profile, path, 0);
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
