#include "support.h"

#include "exercises/puzzle_pool.h"

#define FOOL "rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq - 0 2"
#define HARDEST "top," FOOL ",g2g4 d8h4,3900,80,90,100,mate mateIn1,,\n"

static bool any(void *context, const Puzzle *puzzle) {
    return context == NULL || strcmp(puzzle->id, context) != 0;
}

static bool none(void *context, const Puzzle *puzzle) {
    (void)context;
    (void)puzzle;
    return false;
}

static Puzzle hardest_in(const Path *path, Error *problem) {
    PuzzlePool *pool = puzzle_pool_open(path->text, problem);
    Puzzle puzzle;
    assert_true(
        puzzle_pool_pick(pool, &(PuzzleWish){THEME_ANY, 3950, any, NULL}, &(Random){1}, &puzzle));
    puzzle_pool_close(pool);
    return puzzle;
}

TEST(picks_by_theme_near_the_rating) {
    Error problem;
    PuzzlePool *pool = puzzle_pool_open("", &problem);
    assert_string_equal(problem.message, "");
    Random random = {5};
    Puzzle puzzle;
    for (int i = 0; i < 100; i++) {
        const int rating = 900 + random_below(&random, 800);
        assert_true(
            puzzle_pool_pick(pool, &(PuzzleWish){THEME_ANY, rating, any, NULL}, &random, &puzzle));
        assert_in_range(puzzle.rating, rating - 100, rating + 100);
    }
    for (PuzzleTheme theme = 0; theme < THEME_COUNT; theme++) {
        assert_true(
            puzzle_pool_pick(pool, &(PuzzleWish){theme, 1200, any, NULL}, &random, &puzzle));
        assert_true(puzzle_is_of(&puzzle, theme));
    }
    puzzle_pool_close(pool);
}

TEST(passes_over_a_known_puzzle_unless_there_is_no_other) {
    Error problem;
    PuzzlePool *pool = puzzle_pool_open("", &problem);
    Puzzle first;
    Puzzle second;
    puzzle_pool_pick(pool, &(PuzzleWish){THEME_ANY, 1200, any, NULL}, &(Random){1}, &first);
    puzzle_pool_pick(pool, &(PuzzleWish){THEME_ANY, 1200, any, first.id}, &(Random){1}, &second);
    assert_string_not_equal(first.id, second.id);
    assert_true(
        puzzle_pool_pick(pool, &(PuzzleWish){THEME_ANY, 1200, none, NULL}, &(Random){1}, &second));
    puzzle_pool_close(pool);
}

TEST(an_import_adds_the_good_rows_and_a_failed_one_changes_nothing) {
    const Path folder = scratch_folder();
    const Path path = path_join(folder.text, "data/puzzles.db");
    const Path good = put_file(&folder, "good.csv", str_view("x\n" HARDEST "y\n"));
    const Path bad = put_file(&folder, "bad.csv", str_view("my notes\n"));
    Error problem;
    assert_string_not_equal(hardest_in(&path, &problem).id, "top");

    PuzzleImport report = {0};
    atomic_bool cancel = true;
    assert_false(puzzle_pool_import(path.text, good.text, &cancel, &report));
    assert_false(file_info(path.text).exists);

    // What a killed import has left is no obstacle.
    put_file(&folder, "data/puzzles.db.new", str_view("half a file"));
    cancel = false;
    assert_true(puzzle_pool_import(path.text, good.text, &cancel, &report));
    assert_true(report.added == 1 && report.bad_rows == 2);
    assert_contains(report.first_bad_row.message, "good.csv:1: ");

    assert_false(puzzle_pool_import(path.text, bad.text, &cancel, &(PuzzleImport){0}));
    assert_false(puzzle_pool_import(path.text, "absent.csv", &cancel, &report));
    assert_contains(report.problem.message, "absent.csv");
    assert_string_equal(hardest_in(&path, &problem).id, "top");
    NameList names = {0};
    folder_list(path_parent(path.text).text, &names, NULL);
    assert_int_equal(names.count, 1);
    name_list_free(&names);
    remove_tree(folder.text);
}

TEST(a_damaged_file_is_named_and_left_alone) {
    const Path folder = scratch_folder();
    const Path path = put_file(&folder, "puzzles.db", str_view("something else altogether"));
    Error problem;
    hardest_in(&path, &problem);
    assert_contains(problem.message, "puzzles.db");
    assert_file_holds(path.text, "something else");
    remove_tree(folder.text);
}

TEST(an_import_holds_no_built_in_puzzle_and_outlasts_a_file_that_breaks_off) {
    // A gzip file of one stored block, without its checksum.
    static const char HEADER[] = {0x1F, (char)0x8B, 8, 0, 0, 0, 0, 0, 0, 3, 1};
    static const char ROW[] = "cut," FOOL ",g2g4 d8h4,3950,80,90,100,mate mateIn1,,\n";
    const char size = (char)(sizeof ROW - 1);
    const char sizes[] = {size, 0, (char)~size, (char)0xFF};
    Text packed = {0};
    text_append(&packed, (StrView){HEADER, sizeof HEADER});
    text_append(&packed, (StrView){sizes, sizeof sizes});
    text_add(&packed, ROW);
    const Path folder = scratch_folder();
    const Path path = path_join(folder.text, "puzzles.db");
    const Path cut = put_file(&folder, "cut.csv.gz", text_view(&packed));
    const Path good = put_file(&folder, "good.csv", str_view(HARDEST));
    text_free(&packed);
    const atomic_bool cancel = false;
    assert_true(puzzle_pool_import(path.text, cut.text, &cancel, &(PuzzleImport){0}));
    assert_true(puzzle_pool_import(path.text, good.text, &cancel, &(PuzzleImport){0}));
    assert_in_range(file_info(path.text).size, 1, 32 * 1024);

    PuzzleImport report = {0};
    assert_false(puzzle_pool_import(path.text, cut.text, &cancel, &report));
    assert_contains(report.problem.message, "earlier ones stay");
    Error problem;
    assert_string_equal(hardest_in(&path, &problem).id, "top");
    remove_tree(folder.text);
}

RUN_TESTS(CASE(picks_by_theme_near_the_rating),
          CASE(passes_over_a_known_puzzle_unless_there_is_no_other),
          CASE(an_import_adds_the_good_rows_and_a_failed_one_changes_nothing),
          CASE(a_damaged_file_is_named_and_left_alone),
          CASE(an_import_holds_no_built_in_puzzle_and_outlasts_a_file_that_breaks_off))
