// What the bench's node count cannot see: time, limits, draws, reports and the hash table's rules.
#include "../../src/engine/hash_table.h"
#include "../../src/engine/time_budget.h"
#include "expect.h"

TEST(a_clock_is_shared_out_over_the_moves_to_come) {
    const struct {
        SearchLimits limits;
        int usual_ms;
        int most_ms;
    } cases[] = {
        {{.clock_ms = 22000}, 1000, 4000},
        {{.clock_ms = 22100, .overhead_ms = 100, .increment_ms = 400}, 1310, 5240},
        {{.clock_ms = 22000, .increment_ms = -400, .moves_to_go = 40}, 1000, 4000},
        {{.clock_ms = 10000, .moves_to_go = 1}, 10000, 6000},
        {{.clock_ms = 1000, .overhead_ms = 200}, 10, 40},
        {{.clock_ms = -5, .increment_ms = 4000}, 3600, 0},
        {{.clock_ms = 22010, .overhead_ms = 10, .has_move_time = true, .move_time_ms = 500},
         995,
         490}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        SearchLimits limits = cases[i].limits;
        limits.has_clock = true;
        const TimeBudget budget = time_budget_for(&limits);
        assert_true(budget.is_flexible);
        assert_int_equal(budget.usual_ms, cases[i].usual_ms);
        assert_int_equal(budget.most_ms, cases[i].most_ms);
    }
}

TEST(a_harder_position_gets_more_time) {
    const TimeBudget budget = {1000, 4000, true};
    const struct {
        Difficulty difficulty;
        int last_ms;
    } cases[] = {{{3, 0.51, 0}, 1047},   {{0, 0.51, 0}, 1780},   {{1, 0.51, 0}, 1361},
                 {{9, 0.51, 0}, 838},    {{3, 0.99, 0}, 452},    {{3, 0.51, 30}, 1257},
                 {{3, 0.51, 900}, 1519}, {{3, 0.51, -900}, 921}, {{0, 0, 900}, 3999}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_true(time_budget_allows_iteration(&budget, cases[i].last_ms, cases[i].difficulty));
        assert_false(
            time_budget_allows_iteration(&budget, cases[i].last_ms + 1, cases[i].difficulty));
    }
    const TimeBudget fixed =
        time_budget_for(&(SearchLimits){.has_move_time = true, .move_time_ms = 700});
    assert_true(!fixed.is_flexible &&
                time_budget_allows_iteration(&fixed, 699, (Difficulty){9, 1, 0}));
}

TEST(a_stored_mate_counts_from_where_it_is_found_again) {
    HashTable table = {0};
    assert_true(hash_table_resize(&table, 1));
    const Score cases[][2] = {
        {SCORE_MATE - 9, SCORE_MATE - 7}, {9 - SCORE_MATE, 7 - SCORE_MATE}, {55, 55}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        hash_table_store(&table, 7, 5,
                         (HashEntry){.score = (int16_t)cases[i][0], .bound = BOUND_EXACT});
        assert_int_equal(hash_table_probe(&table, 7, 3).score, cases[i][1]);
    }
    assert_int_equal(hash_table_permille(&table), 1);
    assert_true(hash_table_resize(&table, 1) && hash_table_permille(&table) == 1);
    table.age++;
    assert_int_equal(hash_table_permille(&table), 0);
    hash_table_free(&table);
}

typedef struct {
    SearchReport report;
    Candidate best[3];
} Searched;

static Searched search(Snapshot snapshot, SearchLimits limits, const SearchHooks *hooks) {
    Engine *engine = engine_create();
    Searched out = {.report = engine_search(engine, &snapshot, &limits, hooks)};
    for (int i = 0; i < int_min(out.report.candidate_count, COUNT_OF(out.best)); i++) {
        out.best[i] = out.report.candidates[i];
    }
    engine_destroy(engine);
    return out;
}

TEST(each_limit_ends_the_search_where_it_says) {
    const Snapshot start = snapshot_of(START_FEN, "");
    const SearchReport deep = search(start, (SearchLimits){.depth = 6}, NULL).report;
    assert_true(deep.depth == 6 && deep.lines == 1 && deep.candidate_count == 20 &&
                deep.deepest_ply >= 6);
    assert_in_range(search(start, (SearchLimits){.nodes = 3000}, NULL).report.nodes, 3000, 3010);
    assert_in_range(search(start, (SearchLimits){.nodes = 1}, NULL).report.nodes, 20, 1100);
    assert_int_equal(search(start, (SearchLimits){.soft_nodes = deep.nodes}, NULL).report.depth, 6);
    assert_int_equal(search(start, (SearchLimits){.soft_nodes = deep.nodes + 1}, NULL).report.depth,
                     7);
    assert_int_equal(
        search(start, (SearchLimits){.has_clock = true, .depth = 12}, NULL).report.depth, 1);
    assert_true(search(start, (SearchLimits){.has_move_time = true, .move_time_ms = 30}, NULL)
                    .report.time_ms >= 30);
    const SearchLimits around = search_limits_around(100);
    assert_true(around.soft_nodes == 76 && around.nodes == 400);
}

TEST(no_time_is_spent_on_a_forced_move_or_a_certain_mate) {
    SearchLimits timed = {.has_move_time = true, .move_time_ms = 3600000, .depth = 12};
    const Snapshot forced = snapshot_of(START_FEN, "e4 f5 Qh5+");
    const Snapshot mate = snapshot_of(START_FEN, "f3 e5 g4");
    assert_int_equal(search(forced, timed, NULL).report.depth, 4);
    assert_int_equal(search(mate, timed, NULL).report.depth, 9);
    assert_int_equal(search(forced, (SearchLimits){.depth = 6}, NULL).report.depth, 6);
    timed.lines = 2;
    assert_int_equal(search(forced, timed, NULL).report.depth, 12);
}

TEST(lines_are_in_order_and_only_of_the_moves_asked_for) {
    const Snapshot snapshot = snapshot_of("4k3/8/8/2q1r3/3P4/8/7P/7K w", "");
    const Position *position = &snapshot.position;
    const Searched all = search(snapshot, (SearchLimits){.depth = 5, .lines = 3}, NULL);
    assert_int_equal(all.report.lines, 3);
    assert_true(all.best[0].score >= all.best[1].score && all.best[1].score >= all.best[2].score);
    const Searched one = search(
        snapshot, (SearchLimits){.depth = 5, .lines = 3, .only = {1, {move_of(position, "h3")}}},
        NULL);
    assert_true(one.report.lines == 1 && line_first(&one.best[0].line) == move_of(position, "h3"));
}

TEST(a_lost_side_takes_the_draw_that_the_games_history_offers) {
    const char *fen = "1q4k1/8/8/8/8/8/r7/4N2K b - - 0 1";
    const SearchLimits limits = {.depth = 6};
    const Snapshot third = snapshot_of(fen, "Kh8 Nf3 Kg8 Ne1 Kh8 Nf3 Kg8");
    const Searched drawn = search(third, limits, NULL);
    assert_int_equal(line_first(&drawn.best[0].line), move_of(&third.position, "Ne1"));
    assert_int_equal(drawn.best[0].score, 0);
    assert_true(search(snapshot_of(fen, "Kh8 Nf3 Kg8"), limits, NULL).best[0].score < -500);
}

TEST(the_fiftieth_move_draws_unless_it_mates) {
    const SearchLimits limits = {.depth = 6};
    assert_int_equal(
        search(snapshot_of("7k/8/5K2/8/8/8/8/R7 w - - 99 90", ""), limits, NULL).best[0].score, 0);
    assert_int_equal(
        search(snapshot_of("7k/8/5K2/8/8/8/8/R7 w - - 97 90", ""), limits, NULL).best[0].score,
        SCORE_MATE - 3);
    assert_int_equal(
        search(snapshot_of("7k/8/5K2/8/8/8/8/N7 w - - 0 90", ""), limits, NULL).best[0].score, 0);
}

// The bench has no bare king, so these pin the way to the corner.
TEST(a_bare_king_is_driven_to_the_corner_in_which_it_can_be_mated) {
    const char *better_then_worse[][2] = {{"k7/8/8/8/3K4/8/8/7R w", "8/8/2k5/8/8/8/5K2/7R w"},
                                          {"8/8/3k4/8/3K4/8/8/7R w", "8/8/3k4/8/8/8/8/K6R w"},
                                          {"7k/8/8/8/3K4/8/8/1NB5 w", "k7/8/8/8/4K3/8/8/1NB5 w"},
                                          {"k7/8/8/8/4K3/8/8/1B4N1 w", "7k/8/8/8/3K4/8/8/1B4N1 w"},
                                          {"k7/8/8/8/4K3/8/8/1BB5 w", "k7/8/8/8/4K3/8/8/1NN5 w"}};
    for (int i = 0; i < COUNT_OF(better_then_worse); i++) {
        const SearchLimits glance = {.depth = 1};
        assert_true(search(snapshot_of(better_then_worse[i][0], ""), glance, NULL).best[0].score >
                    search(snapshot_of(better_then_worse[i][1], ""), glance, NULL).best[0].score);
    }
}

typedef struct {
    int depth;
    int ponders_below; // In depth, like the next.
    int stops_at;
} Watcher;

static void note_depth(void *context, const SearchReport *report) {
    Watcher *watcher = context;
    assert_int_equal(report->depth, watcher->depth + (report->trying == MOVE_NONE));
    watcher->depth = report->depth;
}

static bool is_pondering(void *context) {
    return ((Watcher *)context)->depth < ((Watcher *)context)->ponders_below;
}

static bool should_stop(void *context) {
    return ((Watcher *)context)->depth >= ((Watcher *)context)->stops_at;
}

TEST(limits_wait_while_pondering_and_a_stop_does_not) {
    const Snapshot start = snapshot_of(START_FEN, "");
    Watcher watcher = {.ponders_below = 9, .stops_at = 99};
    const SearchHooks hooks = {&watcher, should_stop, is_pondering, note_depth};
    assert_int_equal(
        search(start, (SearchLimits){.has_clock = true, .nodes = 1}, &hooks).report.depth, 9);
    watcher = (Watcher){.ponders_below = 99, .stops_at = 9};
    assert_in_range(search(start, (SearchLimits){.depth = 14}, &hooks).report.depth, 9, 10);
}

TEST(each_move_is_scored_for_the_mover) {
    const Snapshot snapshot = snapshot_of("7k/5K2/8/6Q1/8/8/8/8 w", "");
    const Position *position = &snapshot.position;
    const MoveList moves = {
        3, {move_of(position, "Qg7"), move_of(position, "Qg6"), move_of(position, "Ke7")}};
    MoveScore scores[3];
    Engine *engine = engine_create();
    assert_true(engine_score_moves(engine, &snapshot, &moves, 2, NULL, scores));
    assert_true(scores[0].score == SCORE_MATE - 1 && scores[1].score == 0 && scores[2].score > 500);
    assert_string_equal(uci_format(position, scores[2].reply).text, "h8h7");
    assert_false(engine_score_moves(engine, &snapshot, &moves, 5,
                                    &(SearchHooks){&(Watcher){0}, should_stop, NULL, NULL},
                                    scores));
    assert_true(engine_set_threads(engine, 3, NULL) && engine_set_threads(engine, 0, NULL));
    assert_false(engine_set_kernel(engine, str_view("abacus"), NULL));
    engine_destroy(engine);
}

TEST(units_become_centipawns_more_slowly_once_the_game_is_won) {
    const int cases[][2] = {{0, 0},      {212, 100},    {-920, -433},
                            {1250, 533}, {-1250, -533}, {SCORE_MATE - 3, SCORE_MATE - 3}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(network_centipawns(cases[i][0]), cases[i][1]);
    }
    const Position start = position_start();
    assert_true(network_piece_worth(&start, square_of("d8")) > 400);
}

TEST(a_network_file_needs_the_right_size_and_mark) {
    static Network first;
    static Network second;
    const StrView bytes = {(const char *)network_embedded(), sizeof first};
    assert_false(network_load((StrView){bytes.data, bytes.length - 1}, &first, NULL));
    assert_true(network_load(bytes, &first, NULL));
    assert_memory_equal(&first, bytes.data, bytes.length);
    first.magic[0] = 'X';
    assert_false(network_load((StrView){(const char *)&first, sizeof first}, &second, NULL));
}

RUN_TESTS(CASE(a_clock_is_shared_out_over_the_moves_to_come),
          CASE(a_harder_position_gets_more_time),
          CASE(a_stored_mate_counts_from_where_it_is_found_again),
          CASE(each_limit_ends_the_search_where_it_says),
          CASE(no_time_is_spent_on_a_forced_move_or_a_certain_mate),
          CASE(lines_are_in_order_and_only_of_the_moves_asked_for),
          CASE(a_lost_side_takes_the_draw_that_the_games_history_offers),
          CASE(the_fiftieth_move_draws_unless_it_mates),
          CASE(a_bare_king_is_driven_to_the_corner_in_which_it_can_be_mated),
          CASE(limits_wait_while_pondering_and_a_stop_does_not),
          CASE(each_move_is_scored_for_the_mover),
          CASE(units_become_centipawns_more_slowly_once_the_game_is_won),
          CASE(a_network_file_needs_the_right_size_and_mark))
