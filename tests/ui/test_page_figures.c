// Pages drawn from views that a test fills in, for figures that games would take long to reach.
#include "../../src/ui/pages/pages.h"
#include "scenario.h"

typedef struct {
    Scene scene;
    Standing standing;
    Settings settings;
    PanelState state;
    Frame frame;
    Canvas canvas;
    Text words;
} Page;

#define PAGE_TEST(name)                                                                            \
    static void name##_on(Fixture *f, Page *page);                                                 \
    SCENARIO(name) {                                                                               \
        start_with_game(f, "1. e4 *");                                                             \
        Page *page = memory_zeroed(1, sizeof *page);                                               \
        page->settings = *f->scene.settings;                                                       \
        page->standing = *f->scene.standing;                                                       \
        page->state.moves = move_list_create();                                                    \
        take_scene(page, f);                                                                       \
        name##_on(f, page);                                                                        \
        move_list_destroy(page->state.moves);                                                      \
        frame_free(&page->frame);                                                                  \
        text_free(&page->words);                                                                   \
        free(page);                                                                                \
    }                                                                                              \
    static void name##_on(Fixture *f __attribute__((unused)), Page *page)

#define BUILD(page, build, view) build(blank(page), &(page)->scene, view, &(page)->state, AREA)
#define assert_says(page, text) assert_contains(words_of(page), text)
#define assert_silent_on(page, text) assert_null(strstr(words_of(page), text))

static const Rect AREA = {0, 0, 1200, 3000};

static void take_scene(Page *page, const Fixture *f) {
    page->scene = f->scene;
    page->scene.settings = &page->settings;
    page->scene.standing = &page->standing;
    memset(page->scene.enabled, true, sizeof page->scene.enabled);
}

static int measure(void *context, Font font, StrView text) {
    (void)context;
    return (int)text.length * font.size / 2;
}

static Canvas *blank(Page *page) {
    frame_clear(&page->frame);
    page->frame.window = AREA;
    page->canvas = (Canvas){.frame = &page->frame,
                            .services = {.text_width = measure},
                            .scale = 1,
                            .clip = AREA,
                            .scroll = -1,
                            .enabled = page->scene.enabled};
    return &page->canvas;
}

static const char *words_of(Page *page) {
    text_truncate(&page->words, 0);
    for (int i = 0; i < page->frame.draws.count; i++) {
        const Draw *draw = &page->frame.draws.items[i];
        if (draw->kind == DRAW_TEXT && draw->data_length > 0) {
            text_printf(&page->words, "%.*s ", STR_ARG(frame_data(&page->frame, draw)));
        }
    }
    return text_chars(&page->words);
}

static int offers(const Page *page, CommandId id) {
    int count = 0;
    for (int i = 0; i < page->frame.hits.count; i++) {
        count += page->frame.hits.items[i].action.id == id;
    }
    return count;
}

PAGE_TEST(the_wait_for_an_exercise_is_rounded_to_minutes_hours_or_days) {
    enum { MINUTE = 60, HOUR = 3600 };
    static const struct {
        int seconds;
        const char *words;
    } CASES[] = {{1, "in 1 minute."},
                 {MINUTE, "in 1 minute."},
                 {MINUTE + 1, "in 2 minutes."},
                 {59 * MINUTE, "in 59 minutes."},
                 {59 * MINUTE + 1, "in 1 hour."},
                 {89 * MINUTE, "in 1 hour."},
                 {90 * MINUTE, "in 2 hours."},
                 {23 * HOUR + 29 * MINUTE, "in 23 hours."},
                 {23 * HOUR + 30 * MINUTE, "in 1 day."},
                 {35 * HOUR, "in 1 day."},
                 {36 * HOUR, "in 2 days."}};
    page->standing.counts.cards = 1;
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Views views = {.train = {.tab = TRAIN_MISTAKES, .next_due_in_s = CASES[i].seconds}};
        BUILD(page, train_build, &views);
        assert_says(page, CASES[i].words);
    }
    page->standing.counts = (ProfileCounts){.reviewed_games = 1};
    BUILD(page, train_build, &(Views){.train.tab = TRAIN_MISTAKES});
    assert_says(page, "clear answer");
}

PAGE_TEST(the_last_exercise_finishes_and_only_a_kept_one_can_be_removed) {
    const ExercisePlan plan = {.part_count = 1};
    const Exercise exercise = {.options = {COMMAND_REMOVE_CARD}};
    ExerciseView view = {.plan = &plan, .exercise = &exercise, .state = EXERCISE_RIGHT, .count = 2};
    BUILD(page, exercise_build, &view);
    assert_says(page, "1 of 2");
    assert_silent_on(page, "Finish");
    assert_true(offers(page, COMMAND_REMOVE_CARD) == 1 && offers(page, COMMAND_HINT) == 0);
    view.state = EXERCISE_SHOWN;
    view.index = 1;
    page->scene.enabled[COMMAND_REMOVE_CARD] = false;
    BUILD(page, exercise_build, &view);
    assert_says(page, "Finish");
    assert_silent_on(page, "Remove");
    view.state = EXERCISE_WRONG;
    BUILD(page, exercise_build, &view);
    assert_true(offers(page, COMMAND_RETRY_EXERCISE) == 1 && offers(page, COMMAND_HINT) == 1);
    view.state = EXERCISE_CHECKING;
    BUILD(page, exercise_build, &view);
    assert_int_equal(offers(page, COMMAND_RETRY_EXERCISE), 0);
}

static void build_progress(Page *page, const GameSummary *games, int count) {
    SummaryList list = {0};
    for (int i = 0; i < count; i++) {
        ARRAY_PUSH(list, games[i]);
    }
    ProgressView view = {.report = report_make(list), .listed_row = -1};
    BUILD(page, progress_build, &view);
    report_free(&view.report);
}

PAGE_TEST(accuracy_and_blunders_are_means_with_their_change_if_it_is_clear) {
    GameSummary games[TREND_LEAST_GAMES] = {0};
    for (int i = 0; i < COUNT_OF(games); i++) {
        games[i] = (GameSummary){.date = {2026, 1, 1 + i},
                                 .accuracy = i < 10 ? 58 : 63,
                                 .has_details = true,
                                 .details = {.blunders = i < 10}};
    }
    build_progress(page, games, COUNT_OF(games));
    assert_says(page, "+5.0 61% Accuracy");
    assert_says(page, "−1.0 0.5 Blunders");
    assert_says(page, "50% 60% 70% 2026.01.01 2026.01.20");
    build_progress(page, games, COUNT_OF(games) - 1);
    assert_says(page, "60% Accuracy");
    assert_silent_on(page, "+5.0");
    games[0].accuracy = 100;
    games[1].accuracy = 100;
    build_progress(page, games, 2);
    assert_says(page, "90% 95% 100%");
}

PAGE_TEST(progress_offers_only_what_there_is) {
    const GameSummary game = {0};
    build_progress(page, &game, 1);
    assert_int_equal(offers(page, COMMAND_PRACTISE) + offers(page, COMMAND_PRACTISE_AHEAD), 0);
    assert_int_equal(offers(page, COMMAND_PRACTISE_SUBJECT) + offers(page, COMMAND_SUBJECT_GAMES),
                     0);
    page->standing.counts.cards = 1;
    build_progress(page, &game, 1);
    assert_int_equal(offers(page, COMMAND_PRACTISE_AHEAD), 1);
    page->standing.counts.cards_due = 1;
    build_progress(page, &game, 1);
    assert_true(offers(page, COMMAND_PRACTISE) == 1 && offers(page, COMMAND_FORGET) == 1);
    build_progress(page, &game, 0);
    assert_int_equal(offers(page, COMMAND_FORGET), 0);
}

PAGE_TEST(phases_and_results_show_as_shares) {
    const GameSummary games[] = {
        {.opening = "Slav", .half_points = HALF_POINTS_WON, .phase_costs = {990, 4, 6}},
        {.opening = "Slav", .half_points = HALF_POINTS_WON},
        {.opening = "Slav", .half_points = HALF_POINTS_LOST},
        {.opening = "Slav", .half_points = NO_RESULT},
        {.opening = "Pirc", .half_points = NO_RESULT}};
    build_progress(page, games, COUNT_OF(games));
    assert_says(page, "99% Opening <1% Middlegame 1% Endgame");
    assert_says(page, "4 Slav 2 won 1 lost 1 Pirc 1 unfinished game");
    assert_says(page, "Nothing stands out");
}

PAGE_TEST(settings_show_a_guessed_rating_as_a_guess) {
    static const struct {
        Rating rating;
        const char *words;
    } CASES[] = {{{RATING_FIRST, 0, false}, "Not known"},
                 {{RATING_FIRST, 1, false}, "Perhaps 1000"},
                 {{800, 0, false}, "Perhaps 800"},
                 {{800, 0, true}, "rating 800"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        page->standing.rating = CASES[i].rating;
        settings_build(blank(page), &page->scene, &page->state, AREA);
        assert_says(page, CASES[i].words);
    }
}

PAGE_TEST(the_chooser_tells_a_problem_rather_than_that_a_folder_is_empty) {
    Chooser chooser = {.purpose = action_of(COMMAND_OPEN), .kind = CHOOSE_GAMES_TO_OPEN};
    page->scene.chooser = &chooser;
    chooser_build(blank(page), &page->scene, &page->state, AREA);
    assert_says(page, "no files");
    error_format(&chooser.problem, "%s", "Locked");
    chooser_build(blank(page), &page->scene, &page->state, AREA);
    assert_says(page, "Locked");
    assert_silent_on(page, "no files");
}

PAGE_TEST(an_engines_sheet_waits_lists_its_options_or_tells_its_problem) {
    EngineSpec guest = {.name = "Guest"};
    page->settings.engines.items = &guest;
    page->settings.engines.count = 1;
    EngineSheet sheet = {.name = ""};
    BUILD(page, engines_sheet_build, &sheet);
    assert_says(page, "Choose one");
    assert_int_equal(offers(page, COMMAND_REMOVE_ENGINE), 0);
    sheet = (EngineSheet){.name = "Guest", .is_loading = true};
    BUILD(page, engines_sheet_build, &sheet);
    assert_says(page, "Asking");
    sheet.is_loading = false;
    BUILD(page, engines_sheet_build, &sheet);
    assert_says(page, "no options");
    UciOption options[] = {
        {"A", "check", "true", ""}, {"B", "check", "false", ""}, {"C", "string", "true", ""}};
    sheet.options.items = options;
    sheet.options.count = COUNT_OF(options);
    BUILD(page, engines_sheet_build, &sheet);
    assert_says(page, "On A Off B true C");
    error_format(&sheet.problem, "%s", "Crashed");
    BUILD(page, engines_sheet_build, &sheet);
    assert_says(page, "Crashed");
    assert_int_equal(offers(page, COMMAND_ENGINE_OPTION), 0);
}

PAGE_TEST(the_editor_offers_castling_for_rooks_at_home_with_their_king) {
    static const struct {
        const char *fen;
        bool chess960;
        const char *rooks;
    } CASES[] = {{"r3k2r/8/8/8/8/8/8/R3K2R w - - 0 1", false, "castle a1 h1 a8 h8 "},
                 {"r2k3r/8/8/8/8/8/8/1R2K2R w - - 0 1", false, "castle h1 "},
                 {"r2k4/8/8/8/8/8/8/1R2K2R w - - 0 1", true, "castle b1 h1 a8 "},
                 {"4k3/r7/8/8/8/8/4K3/R7 w - - 0 1", true, ""}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Position position = position_of(CASES[i].fen);
        Setup setup = {.chess960 = CASES[i].chess960};
        memcpy(setup.board, position.board, sizeof setup.board);
        BUILD(page, editor_build, &(EditorView){.setup = &setup});
        const char *offered = strstr(words_of(page), "castle ");
        assert_string_equal(offered != NULL ? offered : "", CASES[i].rooks);
    }
}

PAGE_TEST(a_review_names_each_player_and_counts_what_can_be_practised) {
    run_with_text(f, COMMAND_PASTE,
                  "[White \"Ann\"][Black \"?\"][FEN \"" BEFORE_FOOLS_MATE "\"] 2. g4 Qh4# 0-1");
    run(f, COMMAND_REVIEW);
    fixture_settle(f);
    take_scene(page, f);
    ReviewView view = f->views.review;
    view.move = review_move(view.review, 1);
    view.before = review_position(view.review, 1);
    view.mistakes = view.cards = 1;
    BUILD(page, review_tab_build, &view);
    static const char *const SAID[] = {"Ann's",
                                       "Black's",
                                       "1 blunder",
                                       "No mistakes",
                                       "2… Qh4# is the best",
                                       "Practise 1 mistake",
                                       "2. g4??"};
    for (int i = 0; i < COUNT_OF(SAID); i++) {
        assert_says(page, SAID[i]);
    }
    assert_silent_on(page, "Left out");
    assert_int_equal(offers(page, COMMAND_TRY_AGAIN), 0);
    ReviewedMove second_best = *view.move;
    second_best.best = MOVE_NONE;
    view.move = &second_best;
    view.mistakes = 3;
    page->scene.listed.your_sides = 1U << BLACK;
    BUILD(page, review_tab_build, &view);
    assert_says(page, "Qh4# is good");
    assert_says(page, "1 of 3");
    assert_says(page, "out: 2");
    assert_says(page, "No mistakes Ann");
    view.cards = 0;
    BUILD(page, review_tab_build, &view);
    assert_true(offers(page, COMMAND_PRACTISE_GAME) == 0 && offers(page, COMMAND_NEW) == 1);
}

PAGE_TEST(the_evaluation_is_held_back_only_from_someone_who_plays_without_help) {
    for (int flags = 0; flags < 4; flags++) {
        page->scene.listed.is_live = flags & 1;
        page->scene.listed.your_sides = flags & 2;
        inside_tab_build(blank(page), &page->scene, &f->views.analysis, &(PlayView){0},
                         &page->state, AREA);
        assert_int_equal(strstr(words_of(page), "Network") == NULL, flags == 3);
    }
    assert_says(page, "White's moves If it were");
    assert_silent_on(page, "Black's moves If it were");
    assert_silent_on(page, "not rated");
    inside_tab_build(blank(page), &page->scene, &f->views.analysis,
                     &(PlayView){.stake = STAKE_RATED}, &page->state, AREA);
    assert_says(page, "not rated");
}

RUN_TESTS(CASE(the_wait_for_an_exercise_is_rounded_to_minutes_hours_or_days),
          CASE(the_last_exercise_finishes_and_only_a_kept_one_can_be_removed),
          CASE(accuracy_and_blunders_are_means_with_their_change_if_it_is_clear),
          CASE(progress_offers_only_what_there_is), CASE(phases_and_results_show_as_shares),
          CASE(settings_show_a_guessed_rating_as_a_guess),
          CASE(the_chooser_tells_a_problem_rather_than_that_a_folder_is_empty),
          CASE(an_engines_sheet_waits_lists_its_options_or_tells_its_problem),
          CASE(the_editor_offers_castling_for_rooks_at_home_with_their_king),
          CASE(a_review_names_each_player_and_counts_what_can_be_practised),
          CASE(the_evaluation_is_held_back_only_from_someone_who_plays_without_help))
