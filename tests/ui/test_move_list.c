#include "language.h"
#include "ui_fixture.h"

static const char *const SHUFFLE[] = {"Nf3", "Nf6", "Ng1", "Ng8"};

static void open_pgn(Fixture *f, const char *pgn) {
    fixture_start(f, (Launch){0});
    const Path path = write_file(f, pgn);
    open_file(f, &path);
    press_key(f, KEY_HOME);
}

// The node that the moves lead to from the start.
static NodeId node_after(const Fixture *f, const char *moves) {
    const Game *game = f->scene.listed.game;
    const Line line = line_of(game_position(game, NODE_ROOT), moves);
    NodeId id = NODE_ROOT;
    for (int i = 0; i < line.length; i++) {
        id = game_find(game, id, line.moves[i]);
    }
    return id;
}

// Only the list's own regions scroll; the chips do not.
static const Hit *hit_for(const Fixture *f, HitKind kind, Action action, bool scrolls) {
    const Frame *frame = ui_frame(f->ui);
    for (int i = 0; i < frame->hits.count; i++) {
        const Hit *hit = &frame->hits.items[i];
        if (hit->kind == kind && action_equals(hit->action, action) &&
            (hit->scroll >= 0) == scrolls) {
            return hit;
        }
    }
    return NULL;
}

static const Hit *move_hit(const Fixture *f, const char *moves) {
    return hit_for(f, HIT_BUTTON, action_show(node_after(f, moves)), true);
}

static const Hit *chip_hit(const Fixture *f, const char *moves) {
    return hit_for(f, HIT_BUTTON, action_show(node_after(f, moves)), false);
}

static const Hit *fold_hit(const Fixture *f, int argument) {
    return hit_for(f, HIT_FOLD, action_at(COMMAND_NONE, argument), true);
}

static void click_hit(Fixture *f, const Hit *hit) {
    assert_non_null(hit);
    click_at(f, hit->rect.x + hit->rect.w / 2, hit->rect.y + hit->rect.h / 2);
}

static void assert_shown_is_in_view(const Fixture *f) {
    const Hit *hit = hit_for(f, HIT_BUTTON, action_show(f->scene.listed.shown), true);
    assert_non_null(hit);
    assert_int_equal(rect_intersection(hit->rect, hit->clip).h, hit->rect.h);
}

TEST(a_plain_game_has_two_columns) {
    Fixture f = {0};
    open_pgn(&f, "1. e4 {[%clk 0:01:00]} e5 2. Nf3 $2 {why} Nc6 1/2-1/2\n");
    assert_int_equal(move_hit(&f, "e4")->rect.y, move_hit(&f, "e4 e5")->rect.y);
    assert_int_equal(move_hit(&f, "e4")->rect.x, move_hit(&f, "e4 e5 Nf3")->rect.x);
    assert_int_equal(move_hit(&f, "e4 e5")->rect.x, move_hit(&f, "e4 e5 Nf3 Nc6")->rect.x);
    assert_true(frame_shows(&f, "Nf3?") && frame_shows(&f, "why") && frame_shows(&f, "½–½"));
    fixture_finish(&f);
}

static Rgba color_of_text(const Fixture *f, const char *text) {
    const Frame *frame = ui_frame(f->ui);
    for (int i = 0; i < frame->draws.count; i++) {
        const Draw *draw = &frame->draws.items[i];
        if (draw->kind == DRAW_TEXT && str_equals(frame_data(frame, draw), text)) {
            return draw->color;
        }
    }
    fail_msg("%s is not drawn", text);
    return 0;
}

TEST(a_review_marks_and_colours_the_main_line) {
    Fixture f = {0};
    open_pgn(&f, "1. f3 e5 (1... d5) 2. g4 Qh4# 0-1\n");
    send_event(&f, (UiEvent){.kind = EVENT_RESIZE, .x = 1280, .y = 1000});
    run_action(&f, action_of(COMMAND_REVIEW));
    fixture_settle(&f);
    assert_int_not_equal(color_of_text(&f, "g4??"), color_of_text(&f, "Qh4#"));
    assert_null(move_hit(&f, "f3 d5"));
    fixture_finish(&f);
}

TEST(deep_lines_start_folded_and_a_click_unfolds_and_folds_them) {
    Fixture f = {0};
    open_pgn(&f, "1. e4 (1. d4 d5 (1... Nf6 2. c4 (2. Bg5))) e5 *\n");
    assert_true(move_hit(&f, "d4 Nf6")->rect.x > move_hit(&f, "d4")->rect.x);
    assert_true(frame_shows(&f, "2 lines"));
    assert_null(move_hit(&f, "d4 Nf6 Bg5"));
    click_hit(&f, fold_hit(&f, node_after(&f, "d4 Nf6")));
    click_hit(&f, move_hit(&f, "d4 Nf6 Bg5"));
    assert_int_equal(f.scene.listed.shown, node_after(&f, "d4 Nf6 Bg5"));

    // Folding the move on show away steps back to the fold.
    click_hit(&f, fold_hit(&f, node_after(&f, "d4")));
    assert_int_equal(f.scene.listed.shown, node_after(&f, "d4"));
    assert_null(move_hit(&f, "d4 d5"));
    fixture_finish(&f);
}

TEST(a_long_line_starts_folded_and_opens_when_it_is_stepped_into) {
    Fixture f = {0};
    open_pgn(&f, "1. e4 (1. a3 a6 2. b3 b6 3. c3 c6 4. d3 d6 5. e3 e6 6. f3 f6) *\n");
    assert_true(frame_shows(&f, "6 more moves"));
    click_hit(&f, move_hit(&f, "a3 a6 b3 b6 c3 c6"));
    press_key(&f, KEY_RIGHT);
    assert_false(frame_shows(&f, "more moves"));
    assert_shown_is_in_view(&f);
    fixture_finish(&f);
}

TEST(a_branch_offers_its_moves_as_chips) {
    Fixture f = {0};
    open_pgn(&f, "1. e4 e5 (1... c5) (1... h5 {[%takenback 1]}) *\n");
    assert_null(chip_hit(&f, "e4"));
    press_key(&f, KEY_RIGHT);
    assert_non_null(chip_hit(&f, "e4 e5"));
    assert_null(chip_hit(&f, "e4 h5"));
    click_hit(&f, chip_hit(&f, "e4 c5"));
    assert_int_equal(f.scene.listed.shown, node_after(&f, "e4 c5"));
    fixture_finish(&f);
}

TEST(the_keyboard_reaches_a_comment) {
    enum { MOST_STOPS = 40 };
    Fixture f = {0};
    open_pgn(&f, "1. e4 {first} e5 *\n");
    const Hit comment = *hit_for(&f, HIT_BUTTON, action_comment(1, SLOT_COMMENT), true);
    bool has_ring = false;
    for (int stop = 0; stop < MOST_STOPS && !has_ring; stop++) {
        press_key(&f, KEY_F6);
        const Frame *frame = ui_frame(f.ui);
        for (int i = 0; i < frame->draws.count; i++) {
            has_ring |= frame->draws.items[i].kind == DRAW_OUTLINE &&
                        rect_contains(frame->draws.items[i].rect, comment.rect.x,
                                      comment.rect.y + comment.rect.h / 2);
        }
    }
    press_key(&f, KEY_ENTER);
    type_text(&f, "!");
    press_key(&f, KEY_ENTER);
    assert_moves(f, "1. e4 {first!} 1... e5 *");
    fixture_finish(&f);
}

TEST(moves_taken_back_are_hidden_in_play_and_one_fold_afterwards) {
    Fixture f = {0};
    fixture_start(&f, (Launch){0});
    run_action(&f, action_of(COMMAND_START));
    click_squares(&f, "e2 e4");
    computer_plays(&f, "e5");
    run_action(&f, action_of(COMMAND_UNDO));
    assert_null(move_hit(&f, "e4"));
    click_squares(&f, "d2 d4");
    computer_plays(&f, "d5");
    assert_null(move_hit(&f, "e4"));
    assert_false(frame_shows(&f, "taken back"));

    run_action(&f, action_of(COMMAND_RESIGN));
    answer(&f, "Resign");
    assert_true(frame_shows(&f, "1 line taken back"));
    assert_null(move_hit(&f, "e4"));
    assert_int_equal(move_hit(&f, "d4")->rect.y, move_hit(&f, "d4 d5")->rect.y);
    click_hit(&f, fold_hit(&f, -1));
    assert_non_null(move_hit(&f, "e4 e5"));
    fixture_finish(&f);
}

// Lines of 24 moves that branch off anywhere, as in a repertoire.
static Text random_tree(int size) {
    enum { LINE_PLIES = 24 };
    Random random = {1};
    Game *game = game_of("1. e4 *");
    for (NodeId id = 1; game_node_count(game) < size;
         id = random_below(&random, game_node_count(game))) {
        while (game_node(game, id)->ply < LINE_PLIES) {
            const Move move = random_legal_move(game_position(game, id), &random);
            if (move == MOVE_NONE || game_find(game, id, move) != NODE_NONE) {
                break;
            }
            id = game_add(game, id, move);
        }
    }
    Text pgn = {0};
    pgn_write(game, &pgn);
    game_destroy(game);
    return pgn;
}

static int count_measurement(void *context, Font font, StrView text) {
    ++*(int *)context;
    return (int)text.length * font.size / 2;
}

// Texts measured for the first picture and ten steps. It takes over `pgn`.
static int cost_of_steps(Text pgn) {
    Fixture f = {0};
    open_pgn(&f, text_chars(&pgn));
    int measured = 0;
    ui_destroy(f.ui);
    f.ui = ui_create(f.app, (UiServices){.context = &measured, .text_width = count_measurement});
    send_event(&f, (UiEvent){.kind = EVENT_RESIZE, .x = 1280, .y = 800});
    for (int i = 0; i < 10; i++) {
        press_key(&f, KEY_RIGHT);
        assert_shown_is_in_view(&f);
    }
    press_key(&f, KEY_END);
    assert_shown_is_in_view(&f);
    fixture_finish(&f);
    text_free(&pgn);
    return measured;
}

static Text long_game(int plies) {
    Text pgn = {0};
    for (int i = 0; i < plies; i++) {
        text_printf(&pgn, "%s%s ", i == 0 ? "1. " : "", SHUFFLE[i % 4]);
    }
    text_add(&pgn, "*\n");
    return pgn;
}

TEST(a_step_costs_about_the_same_whatever_the_size_of_the_game) {
    assert_in_range(cost_of_steps(random_tree(30000)), 1, 2 * cost_of_steps(random_tree(300)));
    assert_in_range(cost_of_steps(long_game(10000)), 1, 2 * cost_of_steps(long_game(100)));
}

TEST(a_huge_comment_is_measured_once_and_only_in_part) {
    enum { COMMENT_BYTES = 1 << 20 };
    Text pgn = {0};
    text_add(&pgn, "1. e4 {");
    while (pgn.length < COMMENT_BYTES) {
        text_add(&pgn, "some words ");
    }
    text_add(&pgn, "} e5 *\n");
    assert_in_range(cost_of_steps(pgn), 1, 2 * cost_of_steps(long_game(100)));
}

TEST(any_move_that_is_shown_comes_into_view) {
    Text pgn = random_tree(3000);
    Fixture f = {0};
    open_pgn(&f, text_chars(&pgn));
    Random random = {2};
    for (int i = 0; i < 300; i++) {
        send_event(&f, (UiEvent){.kind = EVENT_RESIZE, .x = 1000 + i / 20 * 40, .y = 800});
        run_action(
            &f, action_show(1 + random_below(&random, game_node_count(f.scene.listed.game) - 1)));
        assert_shown_is_in_view(&f);
    }
    fixture_finish(&f);
    text_free(&pgn);
}

TEST(the_deepest_of_a_thousand_levels_can_be_shown) {
    Text pgn = {0};
    text_add(&pgn, "1. ");
    for (int i = 0; i < GAME_MAX_DEPTH; i++) {
        text_printf(&pgn, "%s (%s ", i % 2 == 0 ? "a3" : "a6", SHUFFLE[i % 4]);
    }
    for (int i = 0; i < GAME_MAX_DEPTH; i++) {
        text_add(&pgn, ")");
    }
    text_add(&pgn, " *\n");
    Fixture f = {0};
    open_pgn(&f, text_chars(&pgn));
    run_action(&f, action_show(game_node_count(f.scene.listed.game) - 1));
    assert_int_equal(game_node(f.scene.listed.game, f.scene.listed.shown)->ply, GAME_MAX_DEPTH);
    assert_shown_is_in_view(&f);
    assert_true(frame_shows(&f, "500...Ng8"));
    fixture_finish(&f);
    text_free(&pgn);
}

TEST(the_list_follows_a_change_of_language_or_notation) {
    Fixture f = {0};
    open_pgn(&f, "1. Nf3 Nf6 2. Ng1 *");
    assert_true(frame_shows(&f, "Ng1"));
    use_language("de");
    pass_time(&f, 0);
    assert_true(frame_shows(&f, "Sg1"));
    notation_use(NOTATION_FIGURINES);
    pass_time(&f, 0);
    assert_true(frame_shows(&f, "♘g1"));
    use_language(NULL);
    fixture_finish(&f);
}

RUN_TESTS(CASE(a_plain_game_has_two_columns), CASE(a_review_marks_and_colours_the_main_line),
          CASE(deep_lines_start_folded_and_a_click_unfolds_and_folds_them),
          CASE(a_long_line_starts_folded_and_opens_when_it_is_stepped_into),
          CASE(a_branch_offers_its_moves_as_chips), CASE(the_keyboard_reaches_a_comment),
          CASE(moves_taken_back_are_hidden_in_play_and_one_fold_afterwards),
          CASE(a_step_costs_about_the_same_whatever_the_size_of_the_game),
          CASE(a_huge_comment_is_measured_once_and_only_in_part),
          CASE(any_move_that_is_shown_comes_into_view),
          CASE(the_deepest_of_a_thousand_levels_can_be_shown),
          CASE(the_list_follows_a_change_of_language_or_notation))
