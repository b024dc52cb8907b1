// What the Review tab shows, and what its buttons do.
#include "on_screen.h"
#include "pages.h"

#define THREE_SLIPS "[FEN \"" BEFORE_FOOLS_MATE "\"] 2. g4 Nc6 3. a3 Qh4# 0-1"

// Each side goes wrong twice in the same position.
#define REPEATED_SLIPS "[FEN \"" BEFORE_FOOLS_MATE "\"] 2. g4 Nc6 3. Nc3 Nb8 4. Nb1 Nc6 *"

#define KNIGHT_FORK "[FEN \"r3k3/pp3ppp/8/3N4/8/8/PP3PPP/4K2R b - - 0 1\"] 1... h6 2. Nc7+ *"

static void start_reviewed(Fixture *f, const char *pgn) {
    start_with_game(f, pgn);
    run(f, COMMAND_REVIEW);
    fixture_settle(f);
    if (is_asking(f)) {
        choose(f, "Neither");
    }
    run(f, COMMAND_LAST);
}

static Bitboard framed_squares(const Fixture *f) {
    const Frame *frame = ui_frame(f->ui);
    Bitboard squares = 0;
    for (int i = 0; i < frame->draws.count; i++) {
        const Draw *draw = &frame->draws.items[i];
        const Square square = frame_square_at(frame, draw->rect.x, draw->rect.y);
        if (draw->kind == DRAW_OUTLINE && draw->color == 0x5AA9E6FF && square != SQUARE_NONE) {
            squares |= bitboard_of(square);
        }
    }
    return squares;
}

// Of the graph's dark part, which is the only fill in Black's colour right of the board.
static int dark_width(const Fixture *f) {
    const Frame *frame = ui_frame(f->ui);
    for (int i = 0; i < frame->draws.count; i++) {
        const Draw *draw = &frame->draws.items[i];
        if (draw->color == 0x3A3E48FF && draw->rect.x > frame->board.x + frame->board.w) {
            return draw->rect.w;
        }
    }
    return 0;
}

static void assert_claims_nothing(const Fixture *f) {
    assert_false(frame_shows(f, "accuracy"));
    assert_false(frame_shows(f, "no mistakes"));
    assert_false(frame_shows(f, "practise"));
}

SCENARIO(an_unfinished_review_claims_no_accuracy_and_can_be_finished) {
    start_with_game(f, THREE_SLIPS);
    run(f, COMMAND_REVIEW);
    while (review_judged_count(review_of(f)) < 1) {
        assert_true(fixture_think(f));
    }
    assert_true(frame_shows(f, "1 of 4 moves"));
    assert_claims_nothing(f);
    click_button(f, action_of(COMMAND_STOP_REVIEW));
    assert_true(frame_shows(f, "Stopped"));
    assert_claims_nothing(f);
    const int quarter = dark_width(f);
    click_button(f, action_staying(COMMAND_REVIEW));
    fixture_settle(f);
    assert_true(quarter > 0 && quarter == dark_width(f) / 4);
    assert_true(frame_shows(f, "White's accuracy"));
    assert_true(frame_shows(f, "Practise"));
}

SCENARIO(each_figure_stands_under_its_own_player) {
    start_reviewed(f, "[White \"Anna\"] [Black \"Someone With A Very Long Name\"] "
                      "1. f3 e5 2. g4 Qh4# 0-1");
    assert_true(frame_shows(
        f, phrase("Anna's accuracy%.0f%%1 blunder", review_accuracy(review_of(f), WHITE)).text));
    assert_true(frame_shows(
        f, phrase("Black's accuracy%.0f%%No mistakes", review_accuracy(review_of(f), BLACK)).text));
}

static int exercises_given(Fixture *f) {
    click_button(f, action_of(COMMAND_PRACTISE_GAME));
    int count = 0;
    for (; shows_card(f); count++) {
        run(f, COMMAND_SHOW_ANSWER);
        run(f, COMMAND_NEXT_EXERCISE);
    }
    return count;
}

SCENARIO(the_number_offered_is_the_number_of_exercises) {
    start_reviewed(f, REPEATED_SLIPS);
    const int mistakes = review_mistake_count(review_of(f), 0);
    const int offered = f->views.review.cards;
    assert_in_range(offered, 1, mistakes - 1);
    assert_true(frame_shows(f, phrase("Practise %d of %d mistakes", offered, mistakes).text));
    assert_true(frame_shows(f, phrase("Left out: %d mistake", mistakes - offered).text));
    assert_int_equal(exercises_given(f), offered);
}

SCENARIO(only_your_own_mistakes_are_counted) {
    start_app(f, (Launch){.play = "black", .fen = BEFORE_FOOLS_MATE});
    play_moves(f, "g4 Nc6 a3 Qh4");
    run(f, COMMAND_REVIEW);
    fixture_settle(f);
    assert_true(frame_shows(f, "Your accuracy"));
    assert_true(frame_shows(f, "Practise 1 mistake"));
    assert_false(frame_shows(f, "Left out"));
    assert_int_equal(exercises_given(f), 1);
}

SCENARIO(the_squares_of_the_explanation_are_marked_while_it_is_on_show) {
    start_reviewed(f, KNIGHT_FORK);
    assert_true(framed_squares(f) == 0);
    click_button(f, action_of(COMMAND_NEXT_MISTAKE));
    const Bitboard named = f->views.review.move->explanation.text.marks;
    assert_true(bitboard_has(named, square_of("a8")));
    assert_true(framed_squares(f) == named);
    click_button(f, action_of(COMMAND_SHOW_LINE));
    assert_true(framed_squares(f) == 0);
    click_button(f, action_of(COMMAND_CLOSE));
    assert_true(framed_squares(f) == named);
    run(f, COMMAND_MOVES);
    assert_true(framed_squares(f) == 0);
}

SCENARIO(the_smallest_window_has_the_figures_the_graph_and_the_whole_card) {
    start_reviewed(f, THREE_SLIPS);
    send_event(f, (UiEvent){.kind = EVENT_RESIZE, .x = UI_LEAST_WIDTH, .y = UI_LEAST_HEIGHT});
    assert_true(frame_shows(f, "Qh4# is the best move"));
    const Frame *frame = ui_frame(f->ui);
    const Action first_move = action_show(review_move(review_of(f), 0)->node);
    for (int i = 0; i < frame->hits.count; i++) {
        const Hit hit = frame->hits.items[i];
        if (action_equals(hit.action, first_move)) {
            click_at(f, hit.rect.x + hit.rect.w / 4, hit.rect.y + hit.rect.h / 2);
            break;
        }
    }
    assert_true(frame_shows(f, "2. g4 is a blunder"));
    assert_true(frame_shows(f, "accuracy"));
    click_button(f, action_of(COMMAND_TRY_AGAIN));
    assert_true(shows_card(f));
}

SCENARIO(without_a_review_the_tab_says_what_to_do) {
    start_app(f, (Launch){.play = "both"});
    run(f, COMMAND_REVIEW);
    assert_true(frame_shows(f, "When the game is over"));
    run(f, COMMAND_GO_ANALYSE);
    run(f, COMMAND_REVIEW);
    assert_true(frame_shows(f, "open one"));
    play_moves(f, "e4");
    click_button(f, action_staying(COMMAND_REVIEW));
    fixture_settle(f);
    assert_true(frame_shows(f, "No mistakes"));
    assert_false(frame_shows(f, "Practise"));
}

SCENARIO(next_keeps_its_place_beside_a_long_card_and_the_key_moments_have_a_label) {
    start_reviewed(f, THREE_SLIPS);
    Phrase *cause = (Phrase *)&review_move(review_of(f), 1)->explanation.cause;
    for (int i = 0; i < 30; i++) {
        phrase_add(cause, " and so on");
    }
    run(f, COMMAND_FIRST);
    const int top = button_of(f, action_of(COMMAND_NEXT_MISTAKE))->rect.y;
    for (int i = 0; i < 3; i++) {
        run(f, COMMAND_NEXT_MISTAKE);
        assert_int_equal(button_of(f, action_of(COMMAND_NEXT_MISTAKE))->rect.y, top);
    }
    set_window_size(f, 1920, 1080);
    assert_line(f, "Key moments");
}

SCENARIO(the_last_moves_dot_stays_inside_the_graph) {
    start_with_game(f, "[FEN \"" BEFORE_FOOLS_MATE "\"] 2. g4 *");
    run(f, COMMAND_REVIEW);
    fixture_settle(f);
    const Frame *frame = ui_frame(f->ui);
    Rect plot = {0};
    int dots = 0;
    for (int i = 0; i < frame->draws.count; i++) {
        const Draw *draw = &frame->draws.items[i];
        if (draw->color == 0x3A3E48FF && draw->rect.x > frame->board.x + frame->board.w) {
            plot = draw->rect;
        } else if (draw->color == 0xEC6A5EFF && plot.w > 0 && draw->rect.x > plot.x) {
            dots++;
            assert_true(draw->rect.x + draw->rect.w <= plot.x + plot.w);
            assert_true(draw->rect.y + draw->rect.h <= plot.y + plot.h);
        }
    }
    assert_int_equal(dots, 1);
}

RUN_TESTS(CASE(next_keeps_its_place_beside_a_long_card_and_the_key_moments_have_a_label),
          CASE(the_last_moves_dot_stays_inside_the_graph),
          CASE(an_unfinished_review_claims_no_accuracy_and_can_be_finished),
          CASE(each_figure_stands_under_its_own_player),
          CASE(the_number_offered_is_the_number_of_exercises),
          CASE(only_your_own_mistakes_are_counted),
          CASE(the_squares_of_the_explanation_are_marked_while_it_is_on_show),
          CASE(the_smallest_window_has_the_figures_the_graph_and_the_whole_card),
          CASE(without_a_review_the_tab_says_what_to_do))
