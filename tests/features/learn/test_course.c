// The built-in lessons: each can be played through, and none uses a term before it is explained.
#include "exercise_steps.h"

#include "exercises/lesson.h"
#include "rules/outcome.h"

enum { MOST_MOVES = 20 };

// Their stems. A step that lists one among its words makes it known.
static const char *const TERMS[] = {
    "rook", "bishop", "queen", "king", "knight", "pawn", "diagonal", "captur", "attack", "file",
    "rank", "protect", "check", "checkmate", "mate", "stalemate", "draw", "castl", "kingside",
    "queenside", "promot", "passant", "material", "trade", "resign", "repetition", "rating",
    "notation", "threat", "defender", "opening", "centre", "develop", "tactic", "hanging", "fork",
    "pin", "skewer", "discovered", "back rank", "sacrifice", "double check", "deflect", "decoy",
    "smothered", "trapped", "in-between", "guard", "endgame", "blunder",
    // No lesson explains these, so none may use them.
    "tempo", "exchange", "gambit", "zugzwang", "minor piece", "variation"};

typedef struct {
    bool is_known[COUNT_OF(TERMS)];
} Glossary;

static bool uses(const char *text, const char *term) {
    static const char *const ENDINGS[] = {"",    "s",    "e",  "es", "d",   "ed",   "ned", "ing",
                                          "ion", "ions", "ly", "er", "ers", "ment", "ens"};
    for (const char *c = text; *c != '\0'; c++) {
        const size_t length = strlen(term);
        if ((c > text && char_is_letter(c[-1])) ||
            !str_equals_nocase(str_prefix(str_view(c), length), term)) {
            continue;
        }
        StrView ending = {c + length, 0};
        while (char_is_letter(ending.data[ending.length])) {
            ending.length++;
        }
        for (int i = 0; i < COUNT_OF(ENDINGS); i++) {
            if (str_equals(ending, ENDINGS[i])) {
                return true;
            }
        }
    }
    return false;
}

static void learn_words(Glossary *glossary, const LessonStep *step) {
    for (int i = 0; i < COUNT_OF(TERMS); i++) {
        if (uses(step->words, TERMS[i])) {
            assert_true(uses(step->tell, TERMS[i]));
            glossary->is_known[i] = true;
        }
    }
}

static void assert_explained(const Glossary *glossary, const char *text) {
    for (int i = 0; i < COUNT_OF(TERMS); i++) {
        if (!glossary->is_known[i] && uses(text, TERMS[i])) {
            fail_msg("\"%s\" is not yet explained in: %s", TERMS[i], text);
        }
    }
}

static Course built_in(void) {
    Course course = {0};
    course_read_built_in(&course);
    assert_string_equal(course.problems.count > 0 ? course.problems.items[0] : "", "");
    return course;
}

TEST(no_text_has_a_term_before_its_explanation_and_every_task_has_its_help) {
    Course course = built_in();
    Glossary glossary = {0};
    assert_true(course.lessons.count >= 30);
    for (int i = 0; i < course.lessons.count; i++) {
        const Lesson *lesson = &course.lessons.items[i];
        int tasks = 0;
        for (int j = 0; j < lesson->steps.count; j++) {
            const LessonStep *step = &lesson->steps.items[j];
            const char *texts[] = {step->title, step->tell,  step->ask,
                                   step->hint,  step->right, step->wrong};
            learn_words(&glossary, step);
            for (int k = 0; k < COUNT_OF(texts); k++) {
                assert_explained(&glossary, texts[k]);
            }
            for (int k = 0; k < step->wrong_moves.count; k++) {
                assert_explained(&glossary, step->wrong_moves.items[k].words);
            }
            tasks += step->goal != GOAL_NONE;
            assert_int_equal(step->hint[0] != '\0' && step->right[0] != '\0',
                             step->goal != GOAL_NONE);
        }
        assert_in_range(tasks, 2, 6);
    }
    course_free(&course);
}

static bool allows_mate(const Position *position) {
    MoveList list;
    movegen_all(position, &list);
    for (int i = 0; i < list.count; i++) {
        const Position after = position_after(position, list.moves[i]);
        if (outcome_is_checkmate(&after)) {
            return true;
        }
    }
    return false;
}

static void assert_true_of_wrong_moves(const LessonStep *step) {
    const Position position = step_asked_position(step);
    for (int i = 0; i < step->wrong_moves.count; i++) {
        const WrongMove *wrong = &step->wrong_moves.items[i];
        const Position after = position_after(&position, wrong->move);
        if ((uses(wrong->words, "checkmate") && !allows_mate(&after)) ||
            uses(wrong->words, "stalemate") != (movegen_count(&after) == 0)) {
            fail_msg("Untrue: %s", wrong->words);
        }
    }
}

TEST(a_mate_or_stalemate_that_is_told_of_is_there) {
    Course course = built_in();
    for (int i = 0; i < course.lessons.count; i++) {
        for (int j = 0; j < course.lessons.items[i].steps.count; j++) {
            assert_true_of_wrong_moves(&course.lessons.items[i].steps.items[j]);
        }
    }
    course_free(&course);
}

static bool is_listed(const LessonStep *step, Move move) {
    for (int i = 0; i < step->lines.count; i++) {
        if (line_first(&step->lines.items[i]) == move) {
            return true;
        }
    }
    return false;
}

// Each that the lesson foresees, and where no search is needed to judge them, a few more.
static void try_wrong_moves(Fixture *f, const LessonStep *step, const Glossary *glossary) {
    enum { STRIDE = 9 };
    MoveList list;
    movegen_all(shown_position(f), &list);
    for (int i = 0; i < list.count; i++) {
        bool is_tried = step->goal != GOAL_FIND && i % STRIDE == 0;
        for (int j = 0; j < step->wrong_moves.count; j++) {
            is_tried |= step->wrong_moves.items[j].move == list.moves[i];
        }
        if (is_tried && !is_listed(step, list.moves[i])) {
            send_move(f, list.moves[i]);
            assert_exercise(f, EXERCISE_WRONG);
            assert_true(f->scene.status.body.text[0] != '\0');
            assert_explained(glossary, status_of(f).text);
            run(f, COMMAND_RETRY_EXERCISE);
        }
    }
}

// By the arrow that the hints end with, and with the pointer.
static void follow_the_hint(Fixture *f, const LessonStep *step, const Glossary *glossary) {
    for (int i = 0; i < 2; i++) {
        run(f, COMMAND_HINT);
        assert_explained(glossary, status_of(f).text);
    }
    const Drawing arrow = f->views.exercise.exercise->board->drawings[0];
    click_squares(f, square_name(arrow.from));
    if (arrow.to != arrow.from) {
        click_squares(f, square_name(arrow.to));
    }
    if (!step->is_bare && frame_shows(f, "Promotion") &&
        f->views.exercise.state == EXERCISE_ASKING) {
        press_key(f, step->goal == GOAL_CHECKMATE ? 'n' : 'q');
    }
    await_turn(f);
}

static void play_step(Fixture *f, const LessonStep *step, Glossary *glossary) {
    learn_words(glossary, step);
    await_turn(f);
    assert_string_equal(f->views.exercise.exercise->topic, step->title);
    if (step->lines.count > 0) {
        try_wrong_moves(f, step, glossary);
    }
    for (int i = 0; i < MOST_MOVES && f->views.exercise.state == EXERCISE_ASKING; i++) {
        follow_the_hint(f, step, glossary);
        assert_explained(glossary, status_of(f).text);
    }
    assert_string_equal(f->scene.status.body.text, step->right);
    assert_exercise(f, step->goal == GOAL_NONE ? EXERCISE_TOLD : EXERCISE_RIGHT);
    run(f, COMMAND_NEXT_EXERCISE);
}

static void play_a_game_to_its_end(Fixture *f) {
    assert_true(shows_welcome(f) && is_at(f, DESTINATION_PLAY));
    click_button(f, action_of(COMMAND_START));
    set_setting(f, SETTING_COACH, 0);
    play_moves(f, "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#");
    assert_int_equal(result_of(f), RESULT_WHITE_WINS);
    run(f, COMMAND_GO_LEARN);
}

SCENARIO(continue_leads_a_newcomer_through_every_lesson_and_to_a_game) {
    Course course = built_in();
    Glossary glossary = {0};
    int games = 0;
    start_app(f, (Launch){0});
    click_button(f, action_at(COMMAND_EXPERIENCE, EXPERIENCE_NEW));
    for (int i = 0; i < course.lessons.count; i++) {
        const Lesson *lesson = &course.lessons.items[i];
        assert_int_equal(f->views.learn->next, i);
        click_button(f, action_of(COMMAND_CONTINUE_LEARNING));
        for (int j = 0; j < lesson->steps.count; j++) {
            play_step(f, &lesson->steps.items[j], &glossary);
        }
        if (lesson->leads_to_a_game) {
            assert_explained(&glossary, "A blunder in notation: nothing guards it.");
            play_a_game_to_its_end(f);
            games++;
        }
        assert_int_equal(f->views.learn->tiles.items[i].done, lesson->steps.count);
    }
    assert_int_equal(games, 1);
    assert_true(f->views.learn->next < 0 || f->views.learn->next >= course.lessons.count);
    course_free(&course);
}

RUN_TESTS(CASE(a_mate_or_stalemate_that_is_told_of_is_there),
          CASE(no_text_has_a_term_before_its_explanation_and_every_task_has_its_help),
          CASE(continue_leads_a_newcomer_through_every_lesson_and_to_a_game))
