#include "bare_step.h"

#include "lessons.h"
#include "rules/describe.h"
#include "rules/player_notation.h"
#include "services/solution.h"
#include "store/lessons.h"

typedef struct {
    Services *services;
    Course course;
    StepPlaces places;
    const Lesson *lesson; // These two are on the board.
    const LessonStep *step;
    ExerciseBoard board;
    BareStep bare;
    Solution solution;
    bool has_left_the_lines; // With a move that the coach finds as good.
    bool is_over;
    int hints;       // In this turn.
    Phrase teaching; // The step's, as it is shown.
} LessonRun;

int first_past_the_rules(const Course *course) {
    for (int i = 0; i < course->lessons.count; i++) {
        if (course->lessons.items[i].leads_to_a_game) {
            return i + 1;
        }
    }
    return 0;
}

static bool has_several_lessons(const LessonRun *lesson) {
    return lesson->places.items[0].lesson != lesson->places.items[lesson->places.count - 1].lesson;
}

// Where there are several, nothing else says which lesson this is.
static Phrase caption_of(const LessonRun *lesson) {
    const MessagePart words = part_text("words", tr(lesson->step->words));
    const bool has_words = lesson->step->words[0] != '\0';
    if (!has_several_lessons(lesson)) {
        return has_words ? say("New words: {words}", words) : (Phrase){0};
    }
    const char *title = tr(lesson->lesson->title);
    return has_words ? say("{lesson} · New words: {words}", part_text("lesson", title), words)
                     : phrase("%s", title);
}

static void reword(void *context, Exercise *exercise) {
    LessonRun *lesson = context;
    lesson->teaching = tr_with_moves(lesson->step->tell);
    exercise->title = tr_with_moves(lesson->step->ask);
    exercise->caption = caption_of(lesson);
    exercise->topic = tr(lesson->step->title);
    exercise->teaching = lesson->teaching.text;
}

static bool next(void *context, ExerciseRun *run, Exercise *out) {
    LessonRun *lesson = context;
    const StepPlace place = lesson->places.items[exercise_index(run)];
    lesson->lesson = &lesson->course.lessons.items[place.lesson];
    const LessonStep *step = &lesson->lesson->steps.items[place.step];
    lesson->step = step;
    lesson->board = (ExerciseBoard){.is_bare = step->is_bare, .bottom = step->bottom};
    bare_step_begin(&lesson->bare, step, &lesson->board);
    // Arrows wait for the moves that lead in.
    lesson->board.drawing_count = 0;
    *out = (Exercise){.start = step->is_bare ? position_start() : step->start,
                      .lead_in = step->is_bare ? (Line){0} : step->lead_in,
                      .only_tells = step->goal == GOAL_NONE,
                      .is_elementary = place.lesson < first_past_the_rules(&lesson->course),
                      .board = &lesson->board};
    reword(lesson, out);
    return true;
}

static void on_ask(void *context, ExerciseRun *run) {
    LessonRun *lesson = context;
    const LessonStep *step = lesson->step;
    const bool is_at_start = step->is_bare ? lesson->is_over : exercise_asked_ply(run) == 0;
    if (is_at_start) {
        bare_step_begin(&lesson->bare, step, &lesson->board);
        lesson->has_left_the_lines = false;
    }
    if (is_at_start && step->lines.count > 0) {
        lesson->solution = solution_of_line(exercise_asked_position(run), &step->lines.items[0]);
    }
    bare_step_show(&lesson->bare);
    if (!step->is_bare && !is_at_start) {
        lesson->board.drawing_count = 0;
    }
    lesson->is_over = false;
    lesson->hints = 0;
}

static void note_done(LessonRun *lesson, const ExerciseRun *run) {
    lesson->is_over = true;
    profile_finish_lesson_step(exercise_services(run)->profile, lesson->lesson->id,
                               (int)(lesson->step - lesson->lesson->steps.items));
}

// A step that asks is done once it is over, whatever it took.
static void record(void *context, ExerciseRun *run, ExerciseOutcome outcome) {
    (void)outcome;
    if (((LessonRun *)context)->step->goal == GOAL_NONE) {
        note_done(context, run);
    }
}

static void solve(LessonRun *lesson, ExerciseRun *run) {
    const LessonStep *step = lesson->step;
    exercise_solve(run, lesson->has_left_the_lines
                            ? say("That works as well as the lesson's own way. Try again, if you "
                                  "would like to find that too.")
                            : lesson_words(step->right));
    note_done(lesson, run);
}

// One of the step's lines that has the moves so far and then this one, or NULL.
static const Line *line_with(const LessonRun *lesson, int ply, Move move) {
    const LessonStep *step = lesson->step;
    for (int i = 0; i < step->lines.count; i++) {
        const Line *line = &step->lines.items[i];
        if (line->length > ply && line->moves[ply] == move &&
            memcmp(line->moves, lesson->solution.line.moves, (size_t)ply * sizeof(Move)) == 0) {
            return line;
        }
    }
    return NULL;
}

static const char *words_for_wrong_move(const LessonStep *step, Move move) {
    for (int i = 0; i < step->wrong_moves.count; i++) {
        if (step->wrong_moves.items[i].move == move) {
            return step->wrong_moves.items[i].words;
        }
    }
    return NULL;
}

static void judge(void *context, ExerciseRun *run, Move move) {
    LessonRun *lesson = context;
    const LessonStep *step = lesson->step;
    const int ply = exercise_asked_ply(run);
    const Line *line = line_with(lesson, ply, move);
    const char *foreseen = ply == 0 ? words_for_wrong_move(step, move) : NULL;
    lesson->board.drawing_count = 0;
    if (line == NULL && (foreseen != NULL || step->goal != GOAL_FIND)) {
        Refusal refusal = lesson_refusal(step, exercise_asked_position(run), move);
        if (foreseen != NULL) {
            refusal.words = lesson_words(foreseen);
        }
        exercise_refuse(run, &refusal);
        return;
    }
    if (line != NULL) {
        lesson->solution = solution_of_line(&lesson->solution.start, line);
    }
    if (solution_judge(&lesson->solution, run, move)) {
        lesson->has_left_the_lines |= line == NULL;
        solve(lesson, run);
    }
}

// The coach says what a try loses, and the lesson what it has missed.
static void on_checked(void *context, ExerciseRun *run, const Review *review) {
    LessonRun *lesson = context;
    const bool is_as_good = solution_accepts(&lesson->solution, run, review);
    if (!is_as_good && lesson->step->wrong[0] != '\0' && exercise_asked_ply(run) == 0) {
        Refusal refusal = solution_refusal(&lesson->solution, run, review);
        if (refusal.has_arrow) {
            refusal.words = message_join(refusal.words, lesson_words(lesson->step->wrong));
        } else if (!refusal.is_forgiven) {
            refusal = lesson_refusal(lesson->step, exercise_asked_position(run),
                                     review_move(review, 0)->played);
        }
        exercise_refuse(run, &refusal);
        return;
    }
    lesson->has_left_the_lines |= is_as_good;
    if (solution_judge_checked(&lesson->solution, run, review)) {
        solve(lesson, run);
    }
}

static Help answer(const void *context, const ExerciseRun *run) {
    const LessonRun *lesson = context;
    if (lesson->step->lines.count == 0) {
        return (Help){.move = MOVE_NONE};
    }
    return (Help){.move = solution_answer(&lesson->solution, run).move};
}

static void press(void *context, ExerciseRun *run, Square square) {
    bare_step_press(&((LessonRun *)context)->bare, run, square);
    if (exercise_state_is_over(exercise_state(run))) {
        note_done(context, run);
    }
}

static void reveal(void *context, ExerciseRun *run) {
    bare_step_reveal(&((LessonRun *)context)->bare, run);
    if (exercise_state_is_over(exercise_state(run))) {
        note_done(context, run);
    }
}

static bool next_move(const LessonRun *lesson, const ExerciseRun *run, Drawing *out) {
    if (lesson->step->is_bare) {
        return bare_step_answer(&lesson->bare, out);
    }
    const Move move = answer(lesson, run).move;
    *out = (Drawing){move_from(move), move_landing(move), 'G'};
    return true;
}

// First the lesson's own hint, or else the piece; then the move.
static Phrase hint(void *context, ExerciseRun *run) {
    LessonRun *lesson = context;
    const LessonStep *step = lesson->step;
    const bool is_first = lesson->hints++ == 0;
    Drawing move;
    if (is_first && step->hint[0] != '\0' && (step->is_bare || exercise_asked_ply(run) == 0)) {
        return message_join(lesson_words(step->hint), say("Ask again to see it on the board."));
    }
    if (!next_move(lesson, run, &move)) {
        return say("There are too many ways from here for Luft to find one.");
    }
    if (is_first && !step->is_bare) {
        return message_join(describe_hint_piece(exercise_asked_position(run), move.from),
                            say("Ask again for the move."));
    }
    lesson->board.drawings[0] = move;
    lesson->board.drawing_count = 1;
    return move.from == move.to ? say("Click the square with the ring.") : say("Follow the arrow.");
}

// A lesson that leads to a game does so from here, wherever it was started.
static Phrase sum_up(void *context, int solved, int count) {
    (void)solved;
    const LessonRun *lesson = context;
    const bool is_at_its_end =
        lesson->step == &lesson->lesson->steps.items[lesson->lesson->steps.count - 1];
    if (is_at_its_end && lesson->lesson->leads_to_a_game) {
        command_call(lesson->services, action_of(COMMAND_NEW));
        return say("Now for a game of your own. Learn has more for you afterwards.");
    }
    if (!is_at_its_end || has_several_lessons(lesson)) {
        return say_plural("That was {count} step. Learn has the next ones.",
                          "That was {count} steps. Learn has the next ones.", count);
    }
    return say("You have come to the end of “{lesson}”.",
               part_text("lesson", tr(lesson->lesson->title)));
}

static Phrase remark(void *context) {
    const LessonRun *lesson = context;
    return lessons_notice_a_newcomer(lesson->services, &lesson->course);
}

static void release(void *context) {
    LessonRun *lesson = context;
    course_free(&lesson->course);
    ARRAY_FREE(lesson->places);
    free(lesson);
}

static const ExerciseSource SOURCE = {.next = next,
                                      .reword = reword,
                                      .judge = judge,
                                      .answer = answer,
                                      .record = record,
                                      .on_ask = on_ask,
                                      .on_checked = on_checked,
                                      .hint = hint,
                                      .press = press,
                                      .reveal = reveal,
                                      .sum_up = sum_up,
                                      .remark = remark,
                                      .release = release};

ExercisePart lesson_part(Services *services, Course *course, StepPlaces places) {
    LessonRun *run = memory_zeroed(1, sizeof *run);
    run->services = services;
    run->course = *course;
    run->places = places;
    *course = (Course){0};
    return (ExercisePart){
        .kind = KIND_LESSONS,
        .source = &SOURCE,
        .context = run,
        .title = phrase("%s", tr(run->course.lessons.items[places.items[0].lesson].title)),
        .count = places.count,
        .seconds_each = STEP_SECONDS};
}
