// tests/formats holds what each released version stored. Those files never change, and all of
// them must open whole. store/test_migration opens the profile, and collection/test_file the
// database.
#include "observe.h"

#include "exercises/lesson.h"
#include "exercises/puzzle_pool.h"

#define SAMPLES SOURCE_FOLDER "/tests/formats/"

static void copy_tree(const char *from, const char *to) {
    NameList names;
    if (!file_info(from).is_folder) {
        Text text = file_text(from);
        assert_true(file_replace(to, text_view(&text), NULL));
        text_free(&text);
        return;
    }
    assert_true(folder_create(to, NULL) && folder_list(from, &names, NULL));
    for (int i = 0; i < names.count; i++) {
        copy_tree(path_join(from, names.items[i]).text, path_join(to, names.items[i]).text);
    }
    name_list_free(&names);
}

static void start_with_version_one(Fixture *f) {
    *f = (Fixture){.folder = scratch_folder(), .wall_s = 10, .most_nodes = 5000};
    copy_tree(SAMPLES "1", f->folder.text);
    fixture_start(f, (Launch){0});
    assert_string_equal(f->scene.warning, "");
}

TEST(version_one_settings) {
    static const int VALUES[][2] = {{SETTING_THEME, 1},
                                    {SETTING_BOARD, 1},
                                    {SETTING_SOUND, 0},
                                    {SETTING_ANIMATION, 0},
                                    {SETTING_COACH, 1},
                                    {SETTING_MAY_RESIGN, 1},
                                    {SETTING_LINES, 4},
                                    {SETTING_THREADS, 2},
                                    {SETTING_HASH, 64},
                                    {SETTING_SIDE, SIDE_BLACK},
                                    {SETTING_OPPONENT, OPPONENT_FRIEND},
                                    {SETTING_PERSONALITY, PERSONALITY_SHEET},
                                    {SETTING_LEVEL, LEVEL_FULL},
                                    {SETTING_MATCH_LEVEL, 1},
                                    {SETTING_CLOCK_BASE, 300000},
                                    {SETTING_CLOCK_INCREMENT, 3000},
                                    {SETTING_ZOOM, 120},

                                    {SETTING_ASKED_NAME, 1}};
    Fixture f;
    start_with_version_one(&f);
    const Settings *settings = f.scene.settings;
    assert_string_equal(text_chars(&settings->unknown), "rating = 1432\nrated_games = 17\n");
    assert_int_equal(rating_of(&f), 1432);
    assert_int_equal(rated_game_count(&f), 17);
    for (int i = 0; i < COUNT_OF(VALUES); i++) {
        assert_int_equal(settings->values[VALUES[i][0]], VALUES[i][1]);
    }
    assert_string_equal(settings->texts[TEXT_PLAYER_NAME].text, "Müller, Jürgen");
    assert_string_equal(settings_engine(settings, "fish")->arguments, "--weights=/my nets/a\n");
    assert_string_equal(settings_engine(settings, "fish")->options, "Hash=64\n");
    assert_string_equal(text_chars(&settings->dismissed_engines), "/usr/games/toga2\n");
    fixture_finish(&f);
}

TEST(version_one_practice) {
    Fixture f;
    start_with_version_one(&f);
    const Card card = stored_card(&f, 0);
    const GameSummary game = studied_game(&f, 0);
    assert_true(card.game_id == 9 && card.due_s == 5 && card.interval_days == 3 &&
                card.ease_percent == 230 && card.motif == MOTIF_MATE);
    assert_true(move_to(card.previous) == square_of("e5") &&
                card.played == move_of(&card.position, "g4") &&
                card.best == move_of(&card.position, "Nc3"));
    assert_string_equal(card.explanation.text, "g4 allows mate in 1: Qh4#. Better was Nc3.");
    assert_true(game.id == 9 && game.is_imported && game.accuracy == 71 &&
                game.motif_costs[MOTIF_MATE] == 40 && game.phase_costs[PHASE_OPENING] == 40);
    fixture_finish(&f);
}

TEST(version_one_games) {
    Fixture f;
    start_with_version_one(&f);
    const LiveGame *play = f.views.play.live;
    assert_true(f.scene.listed.shown == 1 && play->seats[WHITE].level == 1200 &&
                play->clock.banked_ms[BLACK] == 4200 && is_assisted(&f));
    assert_contains(movetext_of(f.scene.listed.game).text, "[%cal Gg1f3] A note.");
    fixture_settle(&f);
    assert_int_equal(f.scene.standing->counts.reviewed_games, 2);
    fixture_finish(&f);
}

TEST(version_one_people) {
    People people = {0};
    const Path root = scratch_folder();
    copy_tree(SAMPLES "people-1", path_join(root.text, "people").text);
    people_read(root.text, &people);
    assert_int_equal(people.count, 2);
    assert_string_equal(people_find(&people, 2)->name, "Jörg");
    assert_int_equal(person_last(root.text), 2);
    ARRAY_FREE(people);
    remove_tree(root.text);
}

static bool has_id(void *id, const Puzzle *puzzle) {
    return strcmp(puzzle->id, id) == 0;
}

static void assert_found_by_theme(PuzzlePool *pool, Puzzle *wanted, PuzzleTheme theme) {
    const PuzzleWish wish = {theme, wanted->rating, has_id, wanted->id};
    Puzzle found;
    assert_true(puzzle_pool_pick(pool, &wish, &(Random){1}, &found));
    Text rows[2] = {0};
    puzzle_write(wanted, &rows[0]);
    puzzle_write(&found, &rows[1]);
    assert_string_equal(text_chars(&rows[0]), text_chars(&rows[1]));
    text_free(&rows[0]);
    text_free(&rows[1]);
}

// puzzles-1.db was imported from puzzles-1.csv. It stores the themes by their numbers.
TEST(version_one_puzzles) {
    const Path folder = scratch_folder();
    const Path copy = path_join(folder.text, "puzzles.db");
    copy_tree(SAMPLES "puzzles-1.db", copy.text);
    Error problem;
    PuzzlePool *pool = puzzle_pool_open(copy.text, &problem);
    assert_string_equal(problem.message, "");
    PuzzleReader *reader = puzzle_reader_open(SAMPLES "puzzles-1.csv", NULL);
    int count = 0;
    for (Puzzle puzzle; puzzle_read(reader, &puzzle, NULL) == PUZZLE_READ; count++) {
        for (PuzzleTheme theme = 0; theme <= THEME_ENDGAME; theme++) {
            if (puzzle_is_of(&puzzle, theme)) {
                assert_found_by_theme(pool, &puzzle, theme);
            }
        }
    }
    assert_int_equal(count, 9);
    puzzle_reader_close(reader);
    puzzle_pool_close(pool);
    remove_tree(folder.text);
}

static void assert_goals(const Lesson *lesson, const LessonGoal *goals, int count) {
    assert_int_equal(lesson->steps.count, count);
    for (int i = 0; i < count; i++) {
        assert_int_equal(lesson->steps.items[i].goal, goals[i]);
    }
}

TEST(version_one_lessons) {
    static const LessonGoal BARE[] = {GOAL_CLICK, GOAL_STARS, GOAL_SAFE_STARS};
    static const LessonGoal LEGAL[] = {GOAL_NONE, GOAL_FIND,  GOAL_ANY_MOVE,
                                       GOAL_PLAY, GOAL_CHECK, GOAL_CHECKMATE};
    Course course = {0};
    course_read_folder(&course, SAMPLES);
    assert_string_equal(course.problems.count > 0 ? course.problems.items[0] : "", "");
    assert_int_equal(course.lessons.count, 2);

    const Lesson *lesson = &course.lessons.items[0];
    const LessonStep *steps = lesson->steps.items;
    assert_goals(lesson, BARE, COUNT_OF(BARE));
    assert_string_equal(lesson->id, "lessons-1.lessons/first");
    assert_string_equal(lesson->section, "Our club");
    assert_int_equal(lesson->picture.arrows[1].color, 'R');
    assert_string_equal(steps[0].tell, "Each square has a name, such as e4.");
    assert_string_equal(steps[0].words, "square, centre");
    assert_true(bitboard_count(steps[1].squares) == 2 && steps[1].most_moves == 2);

    lesson = &course.lessons.items[1];
    steps = lesson->steps.items;
    assert_goals(lesson, LEGAL, COUNT_OF(LEGAL));
    assert_string_equal(lesson->id, "lessons-1.lessons/Towards a game");
    assert_true(lesson->leads_to_a_game && steps[0].drawing_count == 4);
    assert_contains(steps[1].hint, "other rook");
    assert_contains(steps[1].right, "in turn");
    assert_contains(steps[1].wrong, "last rank");
    assert_true(steps[1].wrong_moves.count == 2 && steps[1].lines.items[0].length == 3);
    assert_true(steps[3].lines.count == 2 && steps[5].lead_in.length == 3);
    course_free(&course);
}

RUN_TESTS(CASE(version_one_settings), CASE(version_one_practice), CASE(version_one_games),
          CASE(version_one_people), CASE(version_one_puzzles), CASE(version_one_lessons))
