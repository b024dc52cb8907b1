#include "game/comment.h"
#include "support.h"

// The caller destroys the game.
static Game *read_numbered(StrView text, int number, PgnEntry *entry) {
    const Position start = position_start();
    Game *game = game_create(&start);
    PgnReader *reader = pgn_reader_from_text(text);
    for (int i = 0; i < number; i++) {
        assert_true(pgn_read(reader, game, entry));
    }
    pgn_reader_destroy(reader);
    return game;
}

static Game *read_case(char **row, PgnEntry *entry) {
    Text file = file_text(path_join(SOURCE_FOLDER "/tests/cases/pgn", row[0]).text);
    Game *game = read_numbered(text_view(&file), row[1][0] - '0', entry);
    text_free(&file);
    return game;
}

static Phrase summary(const Game *game) {
    int comments = 0;
    for (NodeId id = 0; id < game_node_count(game); id++) {
        const GameNode *node = game_node(game, id);
        bool has_comment = node->comment.length > 0;
        const bool is_main = id != NODE_ROOT && game_node(game, node->parent)->first_child == id;
        for (NodeId other = id; is_main && other != NODE_NONE;
             other = game_node(game, other)->next_sibling) {
            has_comment |= game_node(game, other)->afterword.length > 0;
        }
        comments += has_comment + (node->intro.length > 0);
    }
    const GameNode *last = game_node(game, game_line_end(game, NODE_ROOT));
    return phrase("%d %s %d %d", last->ply, fen_format(&last->position).text,
                  game_node_count(game) - 1, comments);
}

static void check_game(char **row) {
    PgnEntry entry = {0};
    Game *game = read_case(row, &entry);
    assert_string_equal(entry.is_good ? "-" : phrase("%d", entry.error_line).text, row[7]);
    if (entry.is_good) {
        Game *copy = pgn_copy(game);
        assert_string_equal(summary(game).text,
                            phrase("%s %s %s %s", row[3], row[4], row[5], row[6]).text);
        assert_string_equal(summary(copy).text, summary(game).text);
        game_destroy(copy);
    }
    game_destroy(game);
}

static void check_tag(char **row) {
    Game *game = read_case(row, &(PgnEntry){0});
    if (strcmp(row[2], "comment") != 0) {
        assert_string_equal(game_tag(game, row[2]), row[3]);
    }
    game_destroy(game);
}

TEST(case_files_read_and_survive_a_round_trip) {
    for_each_case("pgn/expected.tsv", check_game);
}

TEST(case_files_keep_their_tags) {
    for_each_case("pgn/texts.tsv", check_tag);
}

TEST(other_spellings_read_the_same) {
    const char *texts[] = {"1. e4 e5 2. Nf3 $1 *", "1.E4 E5 2.NF3! *",
                           "1. e4\r\n\r\ne5\t2. nf3 \\$1", "1. e4 e5 2. Cf3! *"};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        Game *game = game_of(texts[i]);
        assert_string_equal(movetext_of(game).text, "1. e4 e5 2. Nf3 $1 *");
        game_destroy(game);
    }
}

TEST(users_text_stays_text) {
    Game *game = game_of("1. e4 *");
    game_set_tag(game, "White", "a\"]\n[Black \"b\\");
    comment_set_prose(&game_edit_node(game, 1)->comment, str_view("} e5 {\n\n[Event \"x\"] {"));
    Game *copy = pgn_copy(game);
    assert_non_null(copy);
    assert_int_equal(game_node_count(copy), 2);
    assert_string_equal(game_tag(copy, "White"), "a\"] [Black \"b\\");
    game_destroy(game);
    game_destroy(copy);
}

// The game after the refused one must still load.
static void assert_refused(const char *start, const char *repeated, int times, const char *cause) {
    Text text = {0};
    text_add(&text, start);
    for (int i = 0; i < times; i++) {
        text_add(&text, repeated);
    }
    text_add(&text, "\n\n[Event \"Next\"]\n\n1. d4 {x} *\n");
    PgnEntry entry = {0};
    game_destroy(read_numbered(text_view(&text), 1, &entry));
    assert_contains(entry.error.message, cause);
    game_destroy(read_numbered(text_view(&text), 2, &entry));
    assert_true(entry.is_good);
    text_free(&text);
}

TEST(limits_and_faults_spoil_only_their_own_game) {
    assert_refused("[Variant \"Crazyhouse\"]\n\n1. e4 *", "", 0, "Crazyhouse");
    assert_refused("1. e4 {never closed", "", 0, "never closed");
    assert_refused("1. e4 ", "(1. d4 ", GAME_MAX_DEPTH + 1, "1000 deep");
    assert_refused("1. e4 ", "Nf6 Nf3 Ng8 Ng1 ", GAME_MAX_MOVES / 4, "100000 moves");
    assert_refused("1. e4 {", "0123456789abcde\n", GAME_MAX_BYTES / 15, "16 MiB");
}

TEST(undo_keeps_the_old_line_as_a_variation) {
    Game *game = game_of("1. e4 e5 *");
    game_play(game, move_of(game_position(game, NODE_ROOT), "d4"));
    assert_string_equal(movetext_of(game).text, "1. d4 ( 1. e4 e5 ) *");
    assert_true(game_promote(game, 2));
    game_delete(game, game_cursor(game));
    assert_string_equal(movetext_of(game).text, "1. e4 e5 *");
    assert_int_equal(game_cursor(game), NODE_ROOT);
    game_destroy(game);
}

TEST(habits_of_other_programs_and_of_score_sheets_are_understood) {
    const char *cases[][2] = {
        {"[FEN \"6k1/5pp1/7p/8/8/8/5PPP/3R2K1 w - - 0 0;\"] 0. Rd8+ Kh7 1. Rd7 *",
         "1. Rd8+ Kh7 2. Rd7 *"},
        {"[Result \"0-0\"] 0-0", "*"},
        {"[Result \"0-0\"][FEN \"4k3/8/8/8/8/8/8/4K2R w K -\"] 1. 0-0 0-0 {both late}",
         "1. O-O {both late} *"},
        {"[PGN][Variant \"Regular\"] 1. e4 1-0[/pgn]", "1. e4 1-0"},
        {"1. e4 d5 2. ed c6 3. dxc e5 4. cb e4 5. ba=N *",
         "1. e4 d5 2. exd5 c6 3. dxc6 e5 4. cxb7 e4 5. bxa8=N *"},
        {"1. e4 (=) e5 =", "1. e4 {(=)} 1... e5 $10 *"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Game *game = game_of(cases[i][0]);
        assert_string_equal(movetext_of(game).text, cases[i][1]);
        game_destroy(game);
    }
    assert_refused("[FEN \"4k3/8/3p4/4P3/3p4/4P3/8/4K3 w - -\"] 1. ed *", "", 0,
                   "could be exd4 or exd6");
}

TEST(a_comment_after_a_variation_keeps_its_place_through_edits) {
    enum { F4 = 2, C4 = 3 };
    Game *game = game_of("1. d4 {a} (1. f4) {b} (1. c4 e5 (1... c5) {c} 2. g3) {d} d5 *");
    assert_string_equal(movetext_of(game).text,
                        "1. d4 {a} ( 1. f4 ) {b} ( 1. c4 e5 ( 1... c5 ) {c} 2. g3 ) {d} 1... d5 *");
    game_delete(game, C4);
    assert_string_equal(movetext_of(game).text, "1. d4 {a} ( 1. f4 ) {b d} 1... d5 *");
    game_promote(game, F4);
    assert_string_equal(movetext_of(game).text, "1. f4 ( 1. d4 {a} 1... d5 ) {b d} *");
    game_destroy(game);
}

TEST(other_programs_marks_are_drawn_and_are_no_prose) {
    Text file = file_text(SOURCE_FOLDER "/tests/cases/files/chesscom-arrows.pgn");
    Game *game = game_of(text_chars(&file));
    Text *comment = &game_edit_node(game, 1)->comment;
    comment_append(comment, str_view("[#] [1]"));
    Drawing drawings[DRAWINGS_MAX];
    assert_int_equal(comment_drawings(comment, drawings), 2);
    assert_true(drawings[0].from == square_of("d5") && drawings[0].to == square_of("d5"));
    const Drawing arrow = drawings[1];
    assert_true(arrow.from == square_of("g1") && arrow.to == square_of("f3"));
    comment_toggle_drawing(comment, arrow);
    assert_int_equal(comment_drawings(comment, drawings), 1);
    comment_toggle_drawing(comment, arrow);
    assert_true(str_equals(comment_command(comment, "cal"), "Yg1f3"));
    assert_contains(text_chars(comment), "[#]");
    Text prose = {0};
    comment_prose(comment, &prose);
    assert_string_equal(text_chars(&prose), "Knight next. [1]");
    text_free(&prose);
    text_free(&file);
    game_destroy(game);
}

RUN_TESTS(CASE(case_files_read_and_survive_a_round_trip), CASE(case_files_keep_their_tags),
          CASE(other_spellings_read_the_same), CASE(users_text_stays_text),
          CASE(limits_and_faults_spoil_only_their_own_game),
          CASE(undo_keeps_the_old_line_as_a_variation),
          CASE(habits_of_other_programs_and_of_score_sheets_are_understood),
          CASE(a_comment_after_a_variation_keeps_its_place_through_edits),
          CASE(other_programs_marks_are_drawn_and_are_no_prose))
