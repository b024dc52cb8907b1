#include "endgames_drill.h"

#include "exercises/endgame_referee.h"
#include "rules/describe.h"
#include "services/errand.h"
#include "store/endgame_records.h"

enum { SECONDS_EACH = 120, FIFTY_MOVES = 50, COUNTDOWN_MOVES = 25, HARDEST_MARGIN = 200 };

// A question for the referee: about a move, or with MOVE_NONE for advice.
typedef struct {
    Snapshot game;
    Move move;
} Job;

typedef struct {
    const Endgame *endgame; // On the board.
    const Endgame *next;

    // While the errand runs, its thread has these.
    Errand errand;
    Referee *referee;
    Job running;
    Ruling ruling;
    Move found;

    Move advice;
    Position advised;    // Where that is right.
    Phrase ending;       // If not empty, the reply ends the drill with these words.
    ExerciseBoard board; // For a hint's ring or arrow.
    int hints;           // Asked for in this turn.
    Job waiting;
    bool has_waiting;
    bool is_running_wanted; // Its move has not been taken back.
    bool is_alone;
    bool is_repeat;
} Drill;

// The counters tell one turn from another, as advice depends on what has been repeated.
static bool is_same_turn(const Position *a, const Position *b) {
    return a->key == b->key && a->fullmove == b->fullmove;
}

static void work(void *context) {
    Drill *drill = context;
    const Job *job = &drill->running;
    if (job->move == MOVE_NONE) {
        drill->found = referee_advise(drill->referee, &job->game);
    } else {
        drill->ruling = referee_judge(drill->referee, &job->game, job->move);
    }
}

// A job is never cancelled for the next, which would need the same tables.
static void start_waiting_job(Drill *drill, const ExerciseRun *run) {
    if (drill->has_waiting && !errand_is_running(&drill->errand)) {
        drill->running = drill->waiting;
        drill->has_waiting = false;
        drill->is_running_wanted = true;
        errand_start(&drill->errand, work, drill, exercise_services(run)->host.waker);
    }
}

static void ask_referee(Drill *drill, const ExerciseRun *run, const Snapshot *game, Move move) {
    drill->waiting = (Job){*game, move};
    drill->has_waiting = true;
    start_waiting_job(drill, run);
}

static void seek_advice(Drill *drill, const ExerciseRun *run, const Snapshot *game) {
    const bool is_coming = errand_is_running(&drill->errand) && drill->running.move == MOVE_NONE &&
                           is_same_turn(&drill->running.game.position, &game->position);
    if (!is_coming && !is_same_turn(&drill->advised, &game->position)) {
        ask_referee(drill, run, game, MOVE_NONE);
    }
}

static Phrase task_for(const Endgame *endgame) {
    const Position start = endgame_position(endgame);
    if (endgame->goal == GOAL_MATE) {
        return say("Play on until you give checkmate.");
    }
    if (endgame->goal == GOAL_DRAW) {
        return say("You cannot win this one. Hold on until it is a draw.");
    }
    if (position_pieces(&start, position_side(&start), PAWN) == 0) {
        return say("To win, give checkmate or leave the other king alone on the board.");
    }
    const Bitboard prizes = start.colors[color_other(position_side(&start))] &
                            ~position_type(&start, KING) & ~position_type(&start, PAWN);
    return prizes != 0 ? say("To win, promote a pawn safely, or gain as much in another way.")
                       : say("To win, promote a pawn safely.");
}

static Help answer(const void *context, const ExerciseRun *run) {
    const Drill *drill = context;
    return (Help){.move = is_same_turn(&drill->advised, exercise_asked_position(run))
                              ? drill->advice
                              : MOVE_NONE};
}

// First the piece, and then the move. Only the referee's advice is sure to keep the result.
static Phrase show_hint(Drill *drill, const ExerciseRun *run) {
    const Position *position = exercise_asked_position(run);
    const Move move = answer(drill, run).move;
    if (move == MOVE_NONE) {
        return say("One moment: Luft is working this endgame out.");
    }
    const Square from = move_from(move);
    drill->board.drawings[0] = (Drawing){from, drill->hints == 1 ? from : move_landing(move), 'G'};
    drill->board.drawing_count = 1;
    if (drill->hints == 1) {
        return message_join(describe_hint_piece(position, from), say("Ask again for the move."));
    }
    return describe_hint_move(position, move);
}

static Phrase hint(void *context, ExerciseRun *run) {
    ((Drill *)context)->hints++;
    return show_hint(context, run);
}

static void forget_hints(Drill *drill) {
    drill->hints = drill->board.drawing_count = 0;
}

static void go_on(Drill *drill, ExerciseRun *run) {
    const Ruling *ruling = &drill->ruling;
    const Move reply = line_first(&ruling->line);
    const Phrase words = ruling->words.text[0] != '\0' && ruling->kind == RULING_GOES_ON
                             ? ruling->words
                             : task_for(drill->endgame);
    exercise_go_on(run, reply, words);
    if (ruling->kind == RULING_SOLVED_AFTER_REPLY) {
        drill->ending = ruling->words;
        return;
    }
    Snapshot game = drill->running.game;
    snapshot_play(&game, drill->running.move);
    snapshot_play(&game, reply);
    seek_advice(drill, run, &game);
}

// The caption has nothing left to count.
static void solve(const Drill *drill, ExerciseRun *run, Phrase words) {
    exercise_solve(run, words);
    exercise_set_caption(run, endgame_goal_label(drill->endgame));
}

static void apply_ruling(Drill *drill, ExerciseRun *run) {
    const Ruling *ruling = &drill->ruling;
    if (ruling->kind == RULING_SOLVED) {
        solve(drill, run, ruling->words);
    } else if (ruling->kind == RULING_THROWN || ruling->kind == RULING_TOO_LATE) {
        exercise_refuse(run, &(Refusal){.words = ruling->words,
                                        .line = ruling->line,
                                        .has_arrow = ruling->kind == RULING_THROWN,
                                        .starts_over = ruling->kind == RULING_TOO_LATE});
    } else {
        go_on(drill, run);
    }
}

static void update(void *context, ExerciseRun *run) {
    Drill *drill = context;
    if (!errand_collect(&drill->errand)) {
        return;
    }
    if (drill->running.move == MOVE_NONE) {
        drill->advised = drill->running.game.position;
        drill->advice = drill->found;
        if (drill->hints > 0 && exercise_run_in_view(exercise_services(run)) == run) {
            notify(exercise_services(run), show_hint(drill, run));
        }
    } else if (drill->is_running_wanted) {
        apply_ruling(drill, run);
    }
    start_waiting_job(drill, run);
}

static bool is_busy(const void *context) {
    return errand_is_running(&((const Drill *)context)->errand);
}

static void dismiss_referee(void *context) {
    Drill *drill = context;
    errand_stop(&drill->errand);
    if (drill->referee != NULL) {
        referee_destroy(drill->referee);
    }
    drill->referee = NULL;
    drill->has_waiting = false;
    drill->advised = (Position){0};
    drill->ending = (Phrase){0};
}

// A drill is first met as its tile shows it.
static bool next(void *context, ExerciseRun *run, Exercise *out) {
    Drill *drill = context;
    Services *services = exercise_services(run);
    if (drill->next == ENDGAMES + ENDGAME_COUNT) {
        return false;
    }
    dismiss_referee(drill);
    const Endgame *endgame = drill->endgame = drill->next++;
    const bool is_new =
        !drill->is_repeat && profile_endgame(services->profile, endgame->id).tries == 0;
    drill->is_repeat = false;
    out->start =
        is_new ? endgame_position(endgame) : endgame_varied_position(endgame, &services->random);
    drill->board = (ExerciseBoard){.bottom = position_side(&out->start)};
    out->board = &drill->board;
    out->topic = tr(endgame->name);
    out->teaching = tr(endgame->idea);
    out->question = task_for(endgame);
    out->options[0] = COMMAND_VARY_ENDGAME;
    drill->referee =
        referee_create(endgame, &out->start, services->settings.texts[TEXT_TABLEBASES].text,
                       &drill->errand.cancel);
    return true;
}

static Phrase caption_at(const Endgame *endgame, const Position *position, int moves_made) {
    if (endgame->goal == GOAL_DRAW) {
        return say_plural("Hold the draw for {count} more move at most",
                          "Hold the draw for {count} more moves at most",
                          int_max(HOLD_MOVES - moves_made, 1));
    }
    const int moves_left = FIFTY_MOVES - position->halfmove_clock / 2;
    if (moves_left > COUNTDOWN_MOVES) {
        return endgame_goal_label(endgame);
    }
    return say_plural("{count} move left before it is a draw",
                      "{count} moves left before it is a draw", moves_left);
}

static void on_ask(void *context, ExerciseRun *run) {
    Drill *drill = context;
    drill->is_running_wanted = drill->has_waiting = false;
    forget_hints(drill);
    if (drill->ending.text[0] != '\0') {
        solve(drill, run, drill->ending);
        drill->ending = (Phrase){0};
        return;
    }
    Snapshot game;
    game_snapshot(exercise_game(run), game_cursor(exercise_game(run)), &game);
    exercise_set_caption(run,
                         caption_at(drill->endgame, &game.position, exercise_asked_ply(run) / 2));
    seek_advice(drill, run, &game);
}

static void judge(void *context, ExerciseRun *run, Move move) {
    const Game *game = exercise_game(run);
    forget_hints(context);
    Snapshot before;
    game_snapshot(game, game_node(game, game_cursor(game))->parent, &before);
    ask_referee(context, run, &before, move);
}

// One that needed help comes back like one that was failed.
static void record(void *context, ExerciseRun *run, ExerciseOutcome outcome) {
    Services *services = exercise_services(run);
    const Endgame *endgame = ((Drill *)context)->endgame;
    const bool is_solved = outcome == OUTCOME_SOLVED;
    if (!is_solved && drill_is_too_hard(endgame, profile_rating(services->profile).rating)) {
        profile_set_endgame_aside(services->profile, endgame->id);
    } else {
        profile_record_endgame(services->profile, endgame->id, is_solved,
                               services_wall_seconds(services));
    }
}

// The day's plan would otherwise bring the same one every day.
static void on_skip(void *context, ExerciseRun *run) {
    const Drill *drill = context;
    Services *services = exercise_services(run);
    if (drill->is_alone) {
        profile_postpone_endgame(services->profile, drill->endgame->id,
                                 services_wall_seconds(services));
    }
}

static void release(void *context) {
    dismiss_referee(context);
    free(context);
}

static const ExerciseSource SOURCE = {.next = next,
                                      .judge = judge,
                                      .answer = answer,
                                      .record = record,
                                      .on_skip = on_skip,
                                      .on_ask = on_ask,
                                      .update = update,
                                      .is_busy = is_busy,
                                      .hint = hint,
                                      .leave = dismiss_referee,
                                      .release = release};

ExercisePart drill_part(const Endgame *first, bool is_alone) {
    Drill *drill = memory_zeroed(1, sizeof *drill);
    drill->next = first;
    drill->is_alone = is_alone;
    return (ExercisePart){.kind = KIND_ENDGAMES,
                          .source = &SOURCE,
                          .context = drill,
                          .title = is_alone ? say("One endgame") : say("Endgames"),
                          .detail = is_alone ? say(first->name) : (Phrase){.text = ""},
                          .count = is_alone ? 1 : 0,
                          .seconds_each = SECONDS_EACH};
}

bool drill_is_too_hard(const Endgame *endgame, int rating) {
    return endgame->rating > rating + HARDEST_MARGIN;
}

bool drill_can_vary(const Services *services) {
    const Drill *drill = exercise_context_in_view(services, &SOURCE);
    return drill != NULL && !drill->is_alone;
}

void drill_vary(Services *services) {
    Drill *drill = exercise_context_in_view(services, &SOURCE);
    drill->next = drill->endgame;
    drill->is_repeat = true;
    exercise_next(exercise_run_in_view(services));
}
