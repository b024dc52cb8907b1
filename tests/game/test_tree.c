// Finding one's way in a game, and what its comments, glyphs and clock times hold.
#include "expect.h"
#include "game/clock.h"
#include "game/comment.h"
#include "game/glyph.h"

TEST(a_snapshot_carries_the_history_that_a_repetition_needs) {
    Game *game = game_of("1. e4 e5 2. Nf3 Nf6 3. Ng1 Ng8 4. Nf3 Nf6 5. Ng1 Ng8 6. d4 *");
    const int counts[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 8, 8, 8};
    const int occurrences[] = {1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 3, 1};
    for (NodeId id = 0; id < game_node_count(game); id++) {
        Snapshot snapshot;
        game_snapshot(game, id, &snapshot);
        assert_int_equal(snapshot.count, counts[id]);
        assert_int_equal(snapshot_occurrences(&snapshot), occurrences[id]);
        assert_int_equal(game_occurrences(game, id), occurrences[id]);
        assert_true(snapshot.start.key == game_position(game, id - counts[id])->key);
        assert_int_equal(snapshot_move_ago(&snapshot, 1), game_node(game, id)->move);
    }
    game_destroy(game);
}

TEST(variations_are_promoted_one_level_and_deleted_with_the_cursor_backing_out) {
    enum { E4 = 1, E5, C5, NF3, C3, D5, MAIN_NF3 };
    Game *game = game_of("1. e4 e5 (1... c5 2. Nf3 (2. c3 d5)) 2. Nf3 *");
    assert_true(game_is_main_line(game, MAIN_NF3) && !game_is_main_line(game, NF3));
    assert_true(game_leads_to(game, C5, D5) && game_leads_to(game, D5, D5));
    assert_false(game_leads_to(game, E5, D5) || game_leads_to(game, D5, C5));
    assert_int_equal(game_line_end(game, C5), NF3);
    assert_int_equal(game_main_line_at(game, 2), E5);
    assert_int_equal(game_main_line_at(game, 9), MAIN_NF3);
    assert_false(game_promote(game, E5));
    assert_true(game_promote(game, D5));
    assert_string_equal(movetext_of(game).text,
                        "1. e4 e5 ( 1... c5 2. c3 ( 2. Nf3 ) 2... d5 ) 2. Nf3 *");

    game_set_cursor(game, D5);
    game_delete(game, E5);
    assert_int_equal(game_cursor(game), D5);
    game_delete(game, C3);
    assert_int_equal(game_cursor(game), C5);
    assert_int_equal(game_attached_ancestor(game, D5), C5);
    assert_int_equal(game_attached_ancestor(game, NF3), NF3);
    game_add(game, C5, move_of(game_position(game, C5), "d4"));
    assert_string_equal(movetext_of(game).text, "1. e4 c5 2. Nf3 ( 2. d4 ) *");
    assert_true(game_undo(game) && game_undo(game));
    assert_false(game_undo(game));
    assert_int_equal(game_cursor(game), NODE_ROOT);
    game_destroy(game);
}

TEST(only_a_real_change_moves_the_revision) {
    Game *game = game_of("[A \"1\"][B \"2\"][C \"3\"] 1. e4 *");
    uint64_t revision = game_revision(game);
    game_set_tag(game, "b", "2");
    game_set_tag(game, "Absent", "");
    game_set_cursor(game, game_line_end(game, NODE_ROOT));
    assert_true(game_revision(game) == revision);
    const char *changes[][2] = {{"C", "4"}, {"D", "5"}, {"a", ""}};
    for (int i = 0; i < COUNT_OF(changes); i++) {
        game_set_tag(game, changes[i][0], changes[i][1]);
        assert_true(game_revision(game) > revision);
        revision = game_revision(game);
    }
    int count = 0;
    const Tag *tags = game_tags(game, &count);
    assert_int_equal(count, 3);
    assert_string_equal(phrase("%s%s%s", tags[0].value, tags[1].value, tags[2].value).text, "245");
    game_edit_node(game, NODE_ROOT);
    assert_true(game_revision(game) > revision);
    game_destroy(game);
}

TEST(a_chapter_is_a_game_without_players) {
    const char *cases[][2] = {{"[Event \"e\"][ChapterName \"c\"][White \"?\"]", "c"},
                              {"[Event \"e\"]", "e"},
                              {"[Event \"?\"]", ""},
                              {"[Event \"e\"][White \"w\"]", ""},
                              {"[Event \"e\"][Black \"b\"]", ""}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Game *game = game_of(cases[i][0]);
        assert_string_equal(game_chapter(game), cases[i][1]);
        game_destroy(game);
    }
}

TEST(prose_and_commands_are_edited_apart) {
    Text comment = {0};
    Text prose = {0};
    comment_append(&comment, str_view(" one\r\ntwo [%clk 1:00] \r\n\r\nthree[#] [x] [%EVAL 0.5 ]"));
    assert_view_equal(comment_command(&comment, "eval"), "0.5");
    assert_null(comment_command(&comment, "cl").data);
    comment_prose(&comment, &prose);
    assert_text_was(&prose, "one two\n\nthree [x]");
    comment_set_prose(&comment, str_view("new"));
    comment_set_command(&comment, "clk", "0:59");
    assert_string_equal(text_chars(&comment), "new [#] [%EVAL 0.5 ] [%clk 0:59]");
    comment_set_command(&comment, "eval", NULL);
    assert_true(comment_has_prose(&comment));
    comment_set_prose(&comment, str_view(""));
    assert_false(comment_has_prose(&comment));
    assert_text_was(&comment, "[#] [%clk 0:59]");
}

TEST(a_drawing_is_added_recoloured_and_removed) {
    const Square e2 = square_of("e2");
    const Square e4 = square_of("e4");
    const struct {
        Drawing drawing;
        const char *after;
    } steps[] = {{{e2, e4, 'G'}, "[%cal Ge2e4]"},
                 {{e4, e2, 'B'}, "[%cal Ge2e4,Be4e2]"},
                 {{e2, e2, 'G'}, "[%cal Ge2e4,Be4e2] [%csl Ge2]"},
                 {{e2, e4, 'R'}, "[%csl Ge2] [%cal Be4e2,Re2e4]"},
                 {{e2, e2, 'G'}, "[%cal Be4e2,Re2e4]"},
                 {{e4, e2, 'B'}, "[%cal Re2e4]"}};
    Text comment = {0};
    for (int i = 0; i < COUNT_OF(steps); i++) {
        comment_toggle_drawing(&comment, steps[i].drawing);
        assert_string_equal(text_chars(&comment), steps[i].after);
    }
    text_add(&comment,
             "[%csl Gz9,1a1,Ga,ya1] [%c_arrow a1a2;keyPressed;ctrl,a1a3;keyPressed;none] "
             "[%c_highlight b1;keyPressed;ctrl,b2;id;b2;keyPressed;alt,b3;keyPressed;shift,b4]");
    Drawing drawings[DRAWINGS_MAX];
    Phrase listed = {0};
    for (int i = 0, count = comment_drawings(&comment, drawings); i < count; i++) {
        phrase_add(&listed, "%c%s ", drawings[i].color, square_name(drawings[i].to));
    }
    assert_string_equal(listed.text, "Ya1 Re4 Yb1 Bb2 Gb3 Rb4 Ra2 Ya3 ");
    text_free(&comment);
}

TEST(a_move_has_one_judgement_which_comes_first) {
    Text glyphs = {0};
    text_add(&glyphs, "\x0E\x06\x07\x0B\x92\xC8");
    assert_int_equal(glyphs_judgement(&glyphs), GLYPH_INACCURACY);
    assert_string_equal(glyphs_around(&glyphs, "").text, "?! ⩲ □ = N $200");
    glyphs_set_judgement(&glyphs, GLYPH_GOOD);
    assert_string_equal(glyphs_around(&glyphs, "").text, "! ⩲ □ = N $200");
    glyphs_set_judgement(&glyphs, 0);
    assert_text_was(&glyphs, "\x0E\x07\x0B\x92\xC8");
    const char *signs[] = {"!", "?", "!!", "??", "!?", "?!"};
    for (int i = 0, glyph = 0; i < COUNT_OF(signs); i++) {
        assert_int_equal(glyph_at_end(str_view(phrase("e4%s", signs[i]).text), &glyph),
                         strlen(signs[i]));
        assert_int_equal(glyph, i + 1);
    }
}

TEST(noted_times_belong_to_the_side_that_moved) {
    Game *game = game_of("{[%clk 9:00]} 1. e4 {[%clk 1:02:03.5]} e5 {[%clk 0:00:00]} 2. d4 {[%clk "
                         "1:-1]} d5 {[%clk soon]} 3. c3 *");
    const int expected[][2] = {{-1, -1}, {3723500, -1}, {3723500, 0}, {-1, 0}, {-1, -1}, {-1, -1}};
    for (NodeId id = 0; id < COUNT_OF(expected); id++) {
        assert_int_equal(clock_noted_ms(game, id, WHITE), expected[id][WHITE]);
        assert_int_equal(clock_noted_ms(game, id, BLACK), expected[id][BLACK]);
    }
    GameClock clock = clock_make(clock_rules_for_both((TimeControl){.base_ms = 5000}));
    clock_restore(&clock, game, 3);
    assert_true(clock.banked_ms[WHITE] == 5000 && clock.banked_ms[BLACK] == 0);
    game_destroy(game);
}

TEST(a_clock_shows_tenths_under_ten_seconds_and_wakes_when_its_text_changes) {
    const struct {
        int left_ms;
        const char *text;
        int lasts_ms;
    } cases[] = {{3600000, "1:00:00", 1}, {3723400, "1:02:03", 401}, {3599999, "59:59", 1000},
                 {10000, "0:10", 1},      {9999, "0:09.9", 100},     {50, "0:00.0", 50}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        GameClock clock =
            clock_make(clock_rules_for_both((TimeControl){.base_ms = cases[i].left_ms}));
        clock_start(&clock, BLACK, 7000);
        assert_string_equal(clock_format(cases[i].left_ms).text, cases[i].text);
        assert_int_equal(clock_next_change_ms(&clock, 7000), 7000 + cases[i].lasts_ms);
    }
}

TEST(a_flag_loses_unless_the_other_side_cannot_mate) {
    const Position white = position_of("k7/8/8/8/8/8/7R/K7 w");
    const Position black = position_of("k7/8/8/8/8/8/7R/K7 b");
    assert_int_equal(clock_result_of_flag(&white), RESULT_DRAW);
    assert_int_equal(clock_result_of_flag(&black), RESULT_WHITE_WINS);
}

TEST(a_game_is_written_in_export_format) {
    Game *game = game_of(
        "[Zed \"a\\\"b\\\\\"][white \"Ann\"][Annotator \"x\"][FEN \"k7/8/8/8/8/8/P7/K7 b - - 3 "
        "9\"]\n"
        "{Start} Kb8!? (Kb7 {also} a3) a4 {This comment is long enough to be broken at the right "
        "margin, but never in [%clk 0:01:00] a command.\n\nNext} Kc8 1/2-1/2");
    text_add(&game_edit_node(game, 5)->comment, "a}b");
    Text text = {0};
    pgn_write(game, &text);
    assert_text_was(&text,
                    "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[White "
                    "\"Ann\"]\n[Black \"?\"]\n"
                    "[Result \"1/2-1/2\"]\n[Annotator \"x\"]\n[FEN \"k7/8/8/8/8/8/P7/K7 b - - 3 "
                    "9\"]\n[SetUp \"1\"]\n"
                    "[Zed \"a\\\"b\\\\\"]\n\n"
                    "{Start} 9... Kb8 $5 ( 9... Kb7 {also} 10. a3 ) 10. a4 {This comment is long\n"
                    "enough to be broken at the right margin, but never in [%clk 0:01:00] a\n"
                    "command.\n\nNext} 10... Kc8 {a｝b} 1/2-1/2\n\n");
    game_destroy(game);
}

TEST(each_fault_of_a_game_is_named_with_its_line) {
    const char *cases[][2] = {
        {"1. e4\n(1. d4\nd5", "f:2: game 1: this variation is never closed"},
        {"1. e4\r\n)", "f:2: game 1: this \")\" closes no variation"},
        {"[A \"b\"]\r\r(1. d4)", "f:3: game 1: this variation follows no move"},
        {"1. e4\n{open\n", "f:2: game 1: this comment is never closed"},
        {"1. e4 f5 2. Qh5+ --", "f:1: game 1: a side that is in check cannot pass"},
        {"[A \"b\"]\n[Variant \"Atomic\"]\n[C \"d\"] 1. e4",
         "f:2: game 1: Luft plays chess and Chess960, not Atomic"},
        {"[A \"b\"]\n\n[FEN \"x\"]\n1. e4", "f:3: game 1: A FEN starts"}};
    Game *game = game_of("1. e4");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        PgnReader *reader = pgn_reader_from_text(str_view(cases[i][0]));
        PgnEntry entry;
        assert_true(pgn_read(reader, game, &entry) && !entry.is_good);
        assert_contains(pgn_entry_problem(&entry, "f").text, cases[i][1]);
        pgn_reader_destroy(reader);
    }
    game_destroy(game);
}

TEST(a_clone_shares_no_note_with_its_game) {
    Game *game = game_of("1. e4 $1 {a} ({b} 1. d4) {c} e5 *");
    Game *clone = game_clone(game);
    const Phrase before = movetext_of(clone);
    for (NodeId id = 0; id < game_node_count(game); id++) {
        GameNode *node = game_edit_node(game, id);
        Text *notes[] = {&node->comment, &node->intro, &node->afterword, &node->glyphs};
        for (int i = 0; i < COUNT_OF(notes); i++) {
            if (notes[i]->length > 0) {
                notes[i]->data[0]++;
            }
        }
    }
    assert_string_equal(movetext_of(clone).text, before.text);
    const uint64_t revision = game_revision(game);
    game_set_cursor(game, game_add(game, NODE_ROOT, move_of(game_position(game, NODE_ROOT), "c4")));
    game_restore_moves(game, clone);
    assert_string_equal(movetext_of(game).text, before.text);
    assert_true(game_cursor(game) == NODE_ROOT && game_revision(game) > revision + 1);
    game_destroy(clone);
    game_destroy(game);
}

RUN_TESTS(CASE(a_snapshot_carries_the_history_that_a_repetition_needs),
          CASE(variations_are_promoted_one_level_and_deleted_with_the_cursor_backing_out),
          CASE(only_a_real_change_moves_the_revision), CASE(a_chapter_is_a_game_without_players),
          CASE(prose_and_commands_are_edited_apart),
          CASE(a_drawing_is_added_recoloured_and_removed),
          CASE(a_move_has_one_judgement_which_comes_first),
          CASE(noted_times_belong_to_the_side_that_moved),
          CASE(a_clock_shows_tenths_under_ten_seconds_and_wakes_when_its_text_changes),
          CASE(a_flag_loses_unless_the_other_side_cannot_mate),
          CASE(a_game_is_written_in_export_format),
          CASE(each_fault_of_a_game_is_named_with_its_line),
          CASE(a_clone_shares_no_note_with_its_game))
