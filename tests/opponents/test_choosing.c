// The opponents apart from the human model: names, books, the classics and the score sheet.
#include "expect.h"
#include "opponents/opponent.h"
#include "opponents/polyglot.h"
#include "opponents/sheet.h"

static Choice choose(Opponent opponent, Snapshot snapshot, SearchLimits limits) {
    Engine *engine = engine_create();
    Openings *openings = openings_create();
    const Choice choice =
        opponent_choose(&opponent, engine, openings, &snapshot, &limits, &(SearchHooks){0});
    openings_destroy(openings);
    engine_destroy(engine);
    return choice;
}

TEST(levels_are_read_and_named) {
    const struct {
        int from;
        const char *name;
    } names[] = {{400, "Beginner"},
                 {800, "Novice"},
                 {1100, "Casual player"},
                 {1400, "Club player"},
                 {1700, "Strong club player"},
                 {2000, "Expert"},
                 {2200, "Master"},
                 {2500, "Grandmaster"},
                 {2801, "Full strength"}};
    for (int i = 1; i < COUNT_OF(names); i++) {
        assert_true(str_starts_with(str_view(level_label(names[i].from).text), names[i].name));
        assert_true(
            str_starts_with(str_view(level_label(names[i].from - 1).text), names[i - 1].name));
    }
    int level = 0;
    const char *good[] = {"400", "2800", "max"};
    for (int i = 0; i < COUNT_OF(good); i++) {
        assert_true(level_parse(str_view(good[i]), &level, NULL));
        assert_string_equal(level_format(level).text, good[i]);
    }
    assert_false(level_parse(str_view("399"), &level, NULL) ||
                 level_parse(str_view("2801"), &level, NULL));
}

TEST(a_stronger_level_remembers_more_of_the_book) {
    const SearchLimits glance = {.depth = 1};
    const Snapshot second_move = snapshot_of(START_FEN, "e4 e5");
    assert_true(
        choose((Opponent){.level = 400, .uses_book = true}, snapshot_of(START_FEN, "e4"), glance)
            .is_from_book);
    assert_false(
        choose((Opponent){.level = 619, .uses_book = true}, second_move, glance).is_from_book);
    assert_true(
        choose((Opponent){.level = 620, .uses_book = true}, second_move, glance).is_from_book);
    assert_false(choose((Opponent){.level = LEVEL_FULL}, second_move, glance).is_from_book);

    const Opponent master = {.level = LEVEL_FULL, .uses_book = true};
    assert_int_equal(choose(master, second_move, glance).move,
                     move_of(&second_move.position, "Nf3"));
    const SearchLimits only_a3 = {.depth = 1, .only = {1, {move_of(&second_move.position, "a3")}}};
    assert_int_equal(choose(master, second_move, only_a3).move, only_a3.only.moves[0]);
    Snapshot variant = second_move;
    variant.position.chess960 = true;
    assert_false(choose(master, variant, glance).is_from_book);
}

TEST(the_table_of_openings_varies_and_prefers_its_main_lines) {
    Openings *openings = openings_create();
    const Position start = position_start();
    Random random = {1};
    int picks[2] = {0};
    for (int i = 0; i < 200; i++) {
        const Move move = openings_pick(openings, &start, &random);
        picks[0] += move == move_of(&start, "e4");
        picks[1] += move == move_of(&start, "d4");
    }
    assert_in_range(picks[0], 70, 140);
    assert_in_range(picks[1], 40, 110);
    assert_int_equal(openings_pick(openings, &start, NULL), move_of(&start, "e4"));
    openings_destroy(openings);
}

static void add_entry(Text *book, uint64_t key, unsigned move, int weight) {
    const uint64_t halves[] = {key, (uint64_t)move << 48 | (uint64_t)weight << 32};
    for (int byte = 0; byte < 16; byte++) {
        text_add_char(book, (char)(halves[byte / 8] >> (56 - 8 * (byte % 8))));
    }
}

static unsigned book_move(const char *from, const char *to) {
    return (unsigned)(square_of(from) << 6 | square_of(to));
}

TEST(a_book_is_drawn_from_by_weight_and_its_impossible_moves_are_passed_over) {
    const Path folder = scratch_folder();
    const Snapshot snapshot = snapshot_of("4k3/1P6/8/8/8/8/8/4K2R w K", "");
    const uint64_t key = polyglot_key(&snapshot);
    Text book = {0};
    add_entry(&book, key - 1, book_move("h1", "h2"), 999);
    add_entry(&book, key, book_move("b7", "b8") | 1 << 12, 1);
    add_entry(&book, key, book_move("h1", "a8"), 999);
    add_entry(&book, key, book_move("e1", "h1"), 3);
    add_entry(&book, key, book_move("h1", "h3"), 0);
    add_entry(&book, key + 1, book_move("h1", "h4"), 999);
    const Path path = put_file(&folder, "book.bin", text_view(&book));
    assert_true(polyglot_check(path.text, NULL));
    const Move castling = move_of(&snapshot.position, "O-O");
    assert_int_equal(polyglot_pick(path.text, &snapshot, NULL), castling);
    Random random = {1};
    int castlings = 0;
    for (int i = 0; i < 400; i++) {
        const Move move = polyglot_pick(path.text, &snapshot, &random);
        assert_true(move == castling || move == move_of(&snapshot.position, "b8=N"));
        castlings += move == castling;
    }
    assert_in_range(castlings, 270, 330);
    text_free(&book);
    remove_tree(folder.text);
}

TEST(each_damage_to_a_book_is_named) {
    const struct {
        uint64_t keys[2];
        unsigned move;
        size_t length;
        const char *fault;
    } cases[] = {{{1, 2}, 1, 0, "empty"},
                 {{1, 2}, 1, 31, "whole number"},
                 {{2, 1}, 1, 32, "out of order"},
                 {{1, 2}, 5 << 12, 32, "holds no move"},
                 {{0, 0}, 5 << 12, 32, "holds no position"},
                 {{1, 1}, 4 << 12, 32, ""}};
    const Path folder = scratch_folder();
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Text book = {0};
        Error error = {0};
        add_entry(&book, cases[i].keys[0], cases[i].move, 1);
        add_entry(&book, cases[i].keys[1], cases[i].move, 1);
        const Path path = put_file(&folder, "book.bin", (StrView){book.data, cases[i].length});
        assert_int_equal(polyglot_check(path.text, &error), cases[i].fault[0] == '\0');
        assert_contains(error.message, cases[i].fault);
        text_free(&book);
    }
    remove_tree(folder.text);
}

TEST(material_counts_as_the_classics_count_it) {
    const struct {
        const char *fen;
        Score score;
    } cases[] = {{"7k/8/8/8/8/8/P7/K7 w", 100},     {"7k/8/8/8/8/8/N7/K7 b", -270},
                 {"7k/b7/8/8/8/8/8/K7 b", 300},     {"8/8/8/5k2/8/8/R7/K7 w", 500},
                 {"8/8/8/5k2/8/8/Q7/K7 w", 900},    {"7k/8/6K1/8/8/8/8/R7 w", 30000},
                 {"7k/8/6K1/8/8/8/8/R7 b", -30000}, {"R6k/8/6K1/8/8/8/8/8 b", -SCORE_MATE},
                 {"7k/5Q2/8/8/8/8/8/K7 b", 0}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Choice choice = choose((Opponent){.personality = PERSONALITY_MATERIAL},
                                     snapshot_of(cases[i].fen, ""), (SearchLimits){0});
        assert_int_equal(choice.score, cases[i].score);
        assert_false(choice.sees_no_hope);
    }
}

// They are released behaviour: without variety each has one answer.
TEST(the_classics_keep_their_moves_and_scores) {
    const Snapshot snapshot = snapshot_of(START_FEN, "e4 e5 Nf3 Nc6 d4");
    Phrase played = {0};
    for (Personality personality = PERSONALITY_CLASSIC; personality < PERSONALITY_COUNT;
         personality++) {
        const Choice choice =
            choose((Opponent){.personality = personality}, snapshot, (SearchLimits){0});
        phrase_add(&played, "%s %s %d; ", personality_name(personality),
                   san_format(&snapshot.position, choice.move).text, choice.score);
    }
    assert_string_equal(played.text, "Classic Qf6 173; Material exd4 100; ScoreSheet Bb4+ 6300; ");
}

TEST(a_classic_varies_among_equal_moves_by_its_seed) {
    const Snapshot start = snapshot_of(START_FEN, "");
    MoveList seen = {0};
    for (uint64_t seed = 1; seed <= 12; seed++) {
        const Opponent opponent = {.personality = PERSONALITY_MATERIAL, .variety = 1, .seed = seed};
        const Move move = choose(opponent, start, (SearchLimits){0}).move;
        assert_int_equal(choose(opponent, start, (SearchLimits){0}).move, move);
        if (move_list_find(&seen, move) < 0) {
            seen.moves[seen.count++] = move;
        }
    }
    assert_true(seen.count >= 5);
    const Move usual =
        choose((Opponent){.personality = PERSONALITY_MATERIAL}, start, (SearchLimits){0}).move;
    for (uint64_t seed = 1; seed <= 4; seed++) {
        const Opponent steady = {.personality = PERSONALITY_MATERIAL, .seed = seed};
        assert_int_equal(choose(steady, start, (SearchLimits){0}).move, usual);
    }
}

TEST(a_classic_without_time_still_moves_and_claims_nothing) {
    const Snapshot snapshot = snapshot_of("r3k2r/pppq1ppp/2nbbn2/8/8/8/PPP2PPP/RN2KB1R b", "");
    const Opponent classic = {.personality = PERSONALITY_CLASSIC};
    const SearchLimits hurried[] = {
        {.has_clock = true, .clock_ms = 9000, .overhead_ms = 9000},
        {.has_move_time = true, .move_time_ms = 9000, .overhead_ms = 9000}};
    for (int i = 0; i < COUNT_OF(hurried); i++) {
        const Choice choice = choose(classic, snapshot, hurried[i]);
        assert_true(move_is_legal(&snapshot.position, choice.move) && choice.score == 0);
    }
    assert_true(choose(classic, snapshot, (SearchLimits){0}).score > 1000);
}

TEST(full_strength_expects_a_reply_and_knows_when_it_is_lost) {
    const Opponent full = {.level = LEVEL_FULL};
    const Snapshot lost = snapshot_of("7k/8/6K1/8/8/8/8/R7 b", "");
    const Choice choice = choose(full, lost, (SearchLimits){.depth = 4});
    assert_string_equal(uci_format(&lost.position, choice.expected_reply).text, "a1a8");
    assert_true(choice.sees_no_hope && choice.score == 2 - SCORE_MATE);
    assert_false(
        choose(full, snapshot_of("4k3/pppp4/8/8/8/8/PPP5/4K3 w", ""), (SearchLimits){.depth = 4})
            .sees_no_hope);
}

TEST(each_row_of_the_sheet_adds_up_by_hand) {
    const Position position = position_of("7k/6pp/8/2p5/2P5/2P5/8/KN5R w");
    const Sheet sheet = sheet_compute(&position);
    const double rows[2][SHEET_ROWS] = {{3, 6.5, 6.25, 0, -1, -2, -2, 15, 25.75},
                                        {3, 2, 4.75, 2, 0, -1, -1, 5, 14.75}};
    assert_memory_equal(sheet.rows, rows, sizeof rows);
    assert_near(sheet_score(&sheet), 11);
}

typedef struct {
    Candidate first;
    int lines;
} LastReport;

static void keep_report(void *context, const SearchReport *report) {
    *(LastReport *)context = (LastReport){report->candidates[0], report->lines};
}

TEST(each_kind_of_opponent_ends_by_reporting_its_choice) {
    const Opponent opponents[] = {
        {.personality = PERSONALITY_MATERIAL}, {.level = LEVEL_HIGHEST}, {.level = LEVEL_FULL}};
    const Snapshot start = snapshot_of(START_FEN, "");
    Engine *engine = engine_create();
    for (int i = 0; i < COUNT_OF(opponents); i++) {
        LastReport last = {0};
        const Choice choice = opponent_choose(
            &opponents[i], engine, NULL, &start, &(SearchLimits){.depth = 3, .lines = 2},
            &(SearchHooks){.context = &last, .on_report = keep_report});
        assert_true(line_first(&last.first.line) == choice.move &&
                    last.first.score == choice.score);
        assert_int_equal(last.lines, opponents[i].level == LEVEL_FULL ? 2 : 1);
    }
    engine_destroy(engine);
}

TEST(shuffling_loses_no_move) {
    const Snapshot queen = snapshot_of("6k1/8/8/q7/8/8/7P/R4K2 w", "");
    for (uint64_t seed = 1; seed <= 30; seed++) {
        const Opponent opponent = {
            .personality = PERSONALITY_MATERIAL, .variety = VARIETY_FULL, .seed = seed};
        assert_int_equal(choose(opponent, queen, (SearchLimits){0}).move,
                         move_of(&queen.position, "Rxa5"));
    }
}

RUN_TESTS(CASE(levels_are_read_and_named), CASE(a_stronger_level_remembers_more_of_the_book),
          CASE(the_table_of_openings_varies_and_prefers_its_main_lines),
          CASE(a_book_is_drawn_from_by_weight_and_its_impossible_moves_are_passed_over),
          CASE(each_damage_to_a_book_is_named), CASE(material_counts_as_the_classics_count_it),
          CASE(the_classics_keep_their_moves_and_scores),
          CASE(a_classic_varies_among_equal_moves_by_its_seed),
          CASE(a_classic_without_time_still_moves_and_claims_nothing),
          CASE(full_strength_expects_a_reply_and_knows_when_it_is_lost),
          CASE(each_row_of_the_sheet_adds_up_by_hand),
          CASE(each_kind_of_opponent_ends_by_reporting_its_choice), CASE(shuffling_loses_no_move))
