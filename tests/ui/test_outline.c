// What the move list shows, in which order, and what it folds.
#include "support.h"

#include "../../src/ui/moves/move_list.h"

typedef struct {
    Game *game;
    MoveListInput input;
    MoveListState *state;
    Scroll scroll;
    Frame frame;
    Rect view;
} List;

#define LIST_TEST(name)                                                                            \
    static void name##_steps(List *list);                                                          \
    TEST(name) {                                                                                   \
        List list = {.state = move_list_create(), .view = {20, 20, 900, 2000}};                    \
        name##_steps(&list);                                                                       \
        move_list_destroy(list.state);                                                             \
        game_destroy(list.game);                                                                   \
        frame_free(&list.frame);                                                                   \
    }                                                                                              \
    static void name##_steps(List *list)

// The texts in view: " | " starts a row, and each ">" after it is a level of variations.
#define assert_list(list, rows) assert_string_equal(draw(list).text, rows)

enum { LEVEL_INDENT = 22 };

static int measure(void *context, Font font, StrView text) {
    (void)context;
    return (int)text.length * font.size / 2;
}

static Phrase draw(List *list) {
    Canvas canvas = {.frame = &list->frame,
                     .services = {.text_width = measure},
                     .theme = {.text = 1, .verdicts = {1, 2, 3, 4}},
                     .scale = 1,
                     .clip = {0, 0, 3000, 3000},
                     .scroll = -1};
    frame_clear(&list->frame);
    list->frame.window = canvas.clip;
    move_list_build(&canvas, &list->input, list->state, &list->scroll, 0, list->view);
    Phrase rows = {0};
    int y = INT32_MIN;
    for (int i = 0; i < list->frame.draws.count; i++) {
        const Draw *text = &list->frame.draws.items[i];
        if (text->kind != DRAW_TEXT) {
            continue;
        }
        if (text->rect.y != y) {
            const int level = (text->rect.x - list->view.x + 2) / LEVEL_INDENT;
            phrase_add(&rows, "%s%.*s", y != INT32_MIN ? " | " : "", level < 4 ? level : 0, ">>>");
        }
        phrase_add(&rows, "%s%.*s", text->rect.y == y ? " " : "",
                   STR_ARG(frame_data(&list->frame, text)));
        y = text->rect.y;
    }
    return rows;
}

// With the game's last move on show, where no chips are offered.
static void load(List *list, const char *pgn) {
    if (list->game != NULL) {
        game_destroy(list->game);
    }
    list->game = game_of(pgn);
    const NodeId last = game_line_end(list->game, NODE_ROOT);
    list->input = (MoveListInput){.game = list->game,
                                  .serial = list->input.serial + 1,
                                  .shown = last,
                                  .cursor = last,
                                  .shows_notes = true,
                                  .shows_result = true};
}

static NodeId node_after(const List *list, const char *moves) {
    const Line line = line_of(game_position(list->game, NODE_ROOT), moves);
    NodeId id = NODE_ROOT;
    for (int i = 0; i < line.length; i++) {
        id = game_find(list->game, id, line.moves[i]);
    }
    return id;
}

static NodeId toggle(List *list, int argument) {
    return move_list_toggle(list->state, &list->input, argument);
}

static int count_folds(const List *list) {
    int count = 0;
    for (int i = 0; i < list->frame.hits.count; i++) {
        count += list->frame.hits.items[i].kind == HIT_FOLD;
    }
    return count;
}

LIST_TEST(comments_and_variations_come_in_the_order_of_the_game) {
    static const char *const CASES[][2] = {
        {"{Start} 1. e4 {Good} e5 2. Nf3 Nc6 1-0", "Start | 1 e4 | Good | 1… e5 | 2 Nf3 Nc6 | 1-0"},
        {"1. e4 {[%clk 0:01:00]} e5 *", "1 e4 e5"},
        {"{Start} 1. e4 e5 2. d4 {Sharp} d6 (2... f6) *",
         "Start | 1. e4 e5 2. d4 Sharp 2... d6 | >2...f6"},
        {"1. e4 (1. d4 d5) (1. c4) e5 2. Nf3 *", "1. e4 | >1.d4 d5 | >1.c4 | 1... e5 2. Nf3"},
        {"1. e4 ({Or} 1. d4 {Solid} d5) {Then} e5 *",
         "1. e4 | >Or 1.d4 Solid 1...d5 | Then | 1... e5"},
        {"1. e4 (1. d4 d5 (1... f5) {But} (1... g6) 2. c4) *",
         "1. e4 | >1.d4 | >>1...d5 2.c4 | >>1...f5 | >But | >>1...g6"},
        {"1. e4 (1. d4 d5 (1... f5 2. c4 (2. g3) (2. h3))) *",
         "1. e4 | >1.d4 | >>1...d5 | >>1...f5 3 lines"},
        {"1. e4 (1. a3 a6 2. b3 b6 3. c3 c6 4. d3 d6 5. e3 e6) *",
         "1. e4 | >1.a3 a6 2.b3 b6 3.c3 c6 4.d3 d6 5.e3 e6"},
        {"1. e4 (1. a3 a6 2. b3 b6 3. c3 c6 4. d3 d6 5. e3 e6 6. f3) *",
         "1. e4 | >1.a3 a6 2.b3 b6 3.c3 c6 5 more moves"},
        {"1. e4 (1. a3 {[%takenback 1]}) e5 (1... a6 {[%takenback 1]}) *",
         "1 e4 e5 | 2 lines taken back"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        load(list, CASES[i][0]);
        assert_list(list, CASES[i][1]);
    }
}

LIST_TEST(the_list_follows_each_of_its_inputs) {
    load(list, "1. e4 {Good} (1. d4) e5 2. Nf3 0-1");
    assert_list(list, "1. e4 Good | >1.d4 | 1... e5 2. Nf3 | 0-1");
    assert_int_equal(count_folds(list), 1);
    list->input.shows_result = false;
    assert_list(list, "1. e4 Good | >1.d4 | 1... e5 2. Nf3");
    list->input.shows_notes = false;
    assert_list(list, "1 e4 e5 | 2 Nf3");
    list->input.shows_notes = list->input.is_in_play = true;
    list->input.shown = NODE_ROOT;
    list->input.cursor = node_after(list, "e4");
    assert_list(list, "1 e4 | Good | >1.d4");
    assert_int_equal(count_folds(list), 0);
    list->input.shown = node_after(list, "e4 e5");
    assert_list(list, "1 e4 | Good | >1.d4 | 1… e5");
}

LIST_TEST(the_variations_of_a_main_move_fold_until_another_game_comes) {
    static const char GAME[] = "1. e4 (1. d4 d5) (1. c4) e5 *";
    load(list, GAME);
    draw(list);
    assert_int_equal(toggle(list, node_after(list, "e4")), NODE_NONE);
    assert_int_equal(toggle(list, NODE_ROOT), NODE_NONE);
    assert_list(list, "1. e4 2 lines 1... e5");
    list->input.shown = node_after(list, "d4 d5");
    assert_list(list, "1. e4 | >1.d4 d5 | >1.c4 | 1... e5");
    assert_int_equal(toggle(list, NODE_ROOT), NODE_ROOT);
    load(list, GAME);
    assert_list(list, "1. e4 | >1.d4 d5 | >1.c4 | 1... e5");
    list->input.serial++;
    list->input.shown = node_after(list, "d4");
    assert_int_equal(toggle(list, NODE_ROOT), NODE_NONE);
}

LIST_TEST(a_line_taken_back_opens_while_it_is_shown_and_closes_as_play_goes_on) {
    load(list, "1. e4 (1. a3 {[%takenback 1]}) e5 *");
    list->input.is_in_play = true;
    list->input.cursor = node_after(list, "e4");
    list->input.shown = node_after(list, "a3");
    assert_list(list, "1 e4 | 1 line taken back | >1.a3");
    list->input.shown = list->input.cursor = node_after(list, "e4 e5");
    assert_list(list, "1 e4 e5");
    list->input.is_in_play = false;
    draw(list);
    toggle(list, -1);
    assert_contains(draw(list).text, "a3");
    list->input.shown = node_after(list, "a3");
    assert_int_equal(toggle(list, -1), NODE_ROOT);
}

static Phrase chips_of(List *list) {
    draw(list);
    Phrase chips = {0};
    for (int i = 0; i < list->frame.hits.count; i++) {
        const Hit *hit = &list->frame.hits.items[i];
        if (hit->scroll < 0 && hit->kind == HIT_BUTTON) {
            assert_true(hit->rect.x + hit->rect.w <= list->view.x + list->view.w);
            phrase_add(&chips, "%s", hit->rect.x == list->view.x ? "|o" : "o");
        }
    }
    return chips;
}

LIST_TEST(chips_take_three_rows_or_a_third_of_the_room_and_count_the_rest) {
    load(list, "1. a3 (1. b3) (1. c3) (1. d3) (1. e3) (1. f3) (1. g3) (1. h3) *");
    list->input.shown = NODE_ROOT;
    assert_string_equal(chips_of(list).text, "|oooooooo");
    const Rect second = list->frame.hits.items[1].rect;
    list->view.w = second.x + second.w - list->view.x;
    assert_string_equal(chips_of(list).text, "|oo|oo|oo");
    assert_contains(draw(list).text, "1.e3 +3");
    list->view.w--;
    assert_string_equal(chips_of(list).text, "|o|o|o");
    list->view.h = 3 * (second.h + 6);
    assert_string_equal(chips_of(list).text, "|o");
    list->view.h--;
    assert_string_equal(chips_of(list).text, "");
    list->view.h = 2000;
    list->input.is_in_play = true;
    assert_string_equal(chips_of(list).text, "");
    list->input.is_in_play = list->input.shows_notes = false;
    assert_string_equal(chips_of(list).text, "");
}

LIST_TEST(a_mark_colours_its_move) {
    load(list, "1. e4 $1 e5 $6 2. d4 $2 d5 $4 *");
    assert_list(list, "1 e4! e5?! | 2 d4? d5??");
    Rgba expected = 1;
    for (int i = 0; i < list->frame.draws.count; i++) {
        const Draw *text = &list->frame.draws.items[i];
        if (text->kind == DRAW_TEXT && text->data_length > 1) {
            assert_int_equal(text->color, expected++);
        }
    }
}

LIST_TEST(the_view_shows_a_move_with_its_comment_and_otherwise_stays_where_it_is) {
    load(list, "1. a3 a6 2. b3 b6 3. c3 c6 4. d3 d6 5. e3 e6 {Note} 6. f3 f6 7. g3 g6 8. h3 h6 *");
    list->view.h = 3 * ROW_HEIGHT;
    assert_list(list, "6 f3 f6 | 7 g3 g6 | 8 h3 h6");
    list->scroll.offset = ROW_HEIGHT + 5;
    list->input.shows_result = false;
    draw(list);
    assert_int_equal(list->scroll.offset, ROW_HEIGHT + 5);
    list->view.w--;
    assert_contains(draw(list).text, "h6");
    list->view.h = ROW_HEIGHT;
    assert_list(list, "8 h3 h6");
    list->view.h = 3 * ROW_HEIGHT;
    list->input.shown = NODE_ROOT;
    assert_list(list, "1 a3 a6 | 2 b3 b6 | 3 c3 c6");
    list->input.shown = node_after(list, "a3 a6 b3 b6 c3 c6 d3 d6 e3 e6");
    assert_contains(draw(list).text, "e6 | Note");
    list->scroll.offset = 6 * ROW_HEIGHT;
    draw(list);
    const int with_note = list->scroll.offset;
    list->input.is_in_play = true;
    draw(list);
    assert_int_equal(list->scroll.offset, with_note);
}

LIST_TEST(running_text_wraps_between_moves_and_between_words) {
    load(list, "1. e4 {one two three four} e5 2. Nf3 (2. d4) *");
    draw(list);
    list->view.w = 130;
    assert_list(list, "1. e4 one two | three four 1... e5 | 2. Nf3 | >2.d4");
}

LIST_TEST(a_comment_is_cut_only_past_twenty_thousand_bytes) {
    for (int extra = 0; extra < 2; extra++) {
        Text pgn = {0};
        text_add(&pgn, "1. e4 {");
        for (int i = 0; i < 1999; i++) {
            text_add(&pgn, "some word ");
        }
        text_printf(&pgn, "0123456789%s} e5 *", extra ? "x" : "");
        load(list, text_chars(&pgn));
        list->view.h = 4 * ROW_HEIGHT;
        draw(list);
        assert_int_equal(strstr(text_chars(&list->frame.data), "rest") != NULL, extra);
        text_free(&pgn);
    }
}

RUN_TESTS(CASE(comments_and_variations_come_in_the_order_of_the_game),
          CASE(the_list_follows_each_of_its_inputs),
          CASE(the_variations_of_a_main_move_fold_until_another_game_comes),
          CASE(a_line_taken_back_opens_while_it_is_shown_and_closes_as_play_goes_on),
          CASE(chips_take_three_rows_or_a_third_of_the_room_and_count_the_rest),
          CASE(a_mark_colours_its_move),
          CASE(the_view_shows_a_move_with_its_comment_and_otherwise_stays_where_it_is),
          CASE(running_text_wraps_between_moves_and_between_words),
          CASE(a_comment_is_cut_only_past_twenty_thousand_bytes))
