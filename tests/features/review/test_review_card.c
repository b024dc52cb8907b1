// What the coach shows the player: the story, the card, its arrows, and whose moves come first.
#include "on_screen.h"

// White allows mate twice, and Black misses it once.
#define THREE_SLIPS "[FEN \"" BEFORE_FOOLS_MATE "\"] 2. g4 Nc6 3. a3 Qh4# 0-1"
#define PLAYERS "[White \"Anna\"] [Black \"Bob\"] [WhiteElo \"1900\"] [BlackElo \"2100\"] "
#define KNIGHT_FORK "r3k3/pp3ppp/8/3N4/8/8/PP3PPP/4K2R b - - 0 1"

// Arrows are a little transparent.
static const Rgba RED_ARROW = 0xEC6A5ED7;
static const Rgba GREEN_ARROW = 0x2FA06BD7;
static const Rgba NAMED_SQUARE = 0x5AA9E6FF;

static void start_reviewed_as(Fixture *f, const char *name, const char *pgn) {
    start_with_game(f, pgn);
    run_with_text(f, COMMAND_PLAYER_NAME, name);
    run(f, COMMAND_REVIEW);
    fixture_settle(f);
}

// The squares that something of this kind and colour lies on, by its middle.
static Bitboard squares_under(const Fixture *f, DrawKind kind, Rgba color) {
    const Frame *frame = ui_frame(f->ui);
    Bitboard squares = 0;
    for (int i = 0; i < frame->draws.count; i++) {
        const Draw *draw = &frame->draws.items[i];
        const Square square = frame_square_at(frame, draw->rect.x + draw->rect.w / 2,
                                              draw->rect.y + draw->rect.h / 2);
        if (draw->kind == kind && draw->color == color && square != SQUARE_NONE) {
            squares |= bitboard_of(square);
        }
    }
    return squares;
}

// In the card's text, where they are wider than high.
static int count_underlines(const Fixture *f) {
    const Frame *frame = ui_frame(f->ui);
    int count = 0;
    for (int i = 0; i < frame->draws.count; i++) {
        const Draw *draw = &frame->draws.items[i];
        count += draw->kind == DRAW_FILL && draw->color == NAMED_SQUARE &&
                 draw->rect.w > draw->rect.h && draw->rect.x > frame->board.x + frame->board.w;
    }
    return count;
}

// Gives the move on show an explanation that does not depend on the coach's wording.
static Explanation *explanation_on_show(Fixture *f) {
    return &((ReviewedMove *)f->views.review.move)->explanation;
}

SCENARIO(a_finished_review_opens_on_your_own_move_and_next_takes_yours_first) {
    start_reviewed_as(f, "Bob", PLAYERS THREE_SLIPS);
    const char *const tour[] = {"Nc6", "g4", "a3", "Nc6"};
    for (int i = 0; i < COUNT_OF(tour); i++) {
        assert_shown_move(f, tour[i]);
        run(f, COMMAND_NEXT_MISTAKE);
    }
    run(f, COMMAND_PREVIOUS_MISTAKE);
    assert_shown_move(f, "Nc6");
    run(f, COMMAND_LAST);
    run(f, COMMAND_NEXT_MISTAKE);
    assert_shown_move(f, "Nc6");
    run(f, COMMAND_LAST);
    run(f, COMMAND_PREVIOUS_MISTAKE);
    assert_shown_move(f, "Nc6");
    const char *drawn = text_chars(&ui_frame(f->ui)->data);
    assert_true(strstr(drawn, "Your accuracy") < strstr(drawn, "Anna's accuracy"));
}

SCENARIO(key_moments_are_yours_first_and_pass_over_what_was_told_before) {
    start_reviewed_as(f, "Bob", PLAYERS "[FEN \"" BEFORE_FOOLS_MATE "\"] 2. g4 Nc6 3. a3 a6 *");
    for (int i = 0; i < review_move_count(review_of(f)); i++) {
        ((ReviewedMove *)review_move(review_of(f), i))->explanation =
            (Explanation){.is_repeated = i == 0};
    }
    int moments[KEY_MOMENTS];
    assert_int_equal(review_key_moments(review_of(f), moments), KEY_MOMENTS);
    assert_memory_equal(moments, ((int[]){1, 3, 2}), sizeof moments);
}

SCENARIO(a_reader_who_has_stepped_on_is_left_there) {
    start_with_game(f, THREE_SLIPS);
    run(f, COMMAND_REVIEW);
    run(f, COMMAND_BACK);
    fixture_settle(f);
    assert_shown_move(f, "a3");
}

SCENARIO(saying_who_you_are_makes_the_review_yours) {
    start_with_game(f, PLAYERS THREE_SLIPS);
    run(f, COMMAND_REVIEW);
    fixture_settle(f);
    assert_shown_move(f, "g4");
    assert_true(shows_words(f, "Bob gave checkmate"));
    choose(f, "Bob");
    fixture_settle(f);
    assert_shown_move(f, "Nc6");
    assert_true(shows_words(f, "You gave checkmate"));
}

SCENARIO(the_words_are_for_your_rating_once_it_is_settled_and_else_for_the_tags) {
    start_reviewed_as(f, "Bob", PLAYERS THREE_SLIPS);
    assert_int_equal(review_audience(review_of(f), BLACK).rating, 2100);
    run_with_text(f, COMMAND_PASTE, "[White \"Anna\"] [Black \"Bob\"] " THREE_SLIPS);
    run(f, COMMAND_REVIEW);
    assert_int_equal(review_audience(review_of(f), BLACK).rating, rating_of(f));
    run_with_text(f, COMMAND_RATING, "800");
    run_with_text(f, COMMAND_PASTE, PLAYERS THREE_SLIPS);
    run(f, COMMAND_REVIEW);
    assert_int_equal(review_audience(review_of(f), BLACK).rating, 800);
    assert_int_equal(review_audience(review_of(f), WHITE).rating, 1900);
}

SCENARIO(a_click_in_the_story_shows_its_move) {
    start_reviewed_as(f, "Anna", PLAYERS THREE_SLIPS);
    const GameStory story = game_story(review_of(f), shown_game(f));
    run(f, COMMAND_LAST);
    const Draw *draw = ui_frame(f->ui)->draws.items;
    const Draw *end = draw + ui_frame(f->ui)->draws.count;
    while (draw < end && !str_starts_with(frame_data(ui_frame(f->ui), draw), "you ")) {
        draw++;
    }
    assert_true(draw < end && draw->font.is_bold);
    click_at(f, draw->rect.x + 1, draw->rect.y + draw->rect.h / 2);
    assert_int_equal(shown_ply(f), story.beats[0].index + 1);
    assert_true(shown_ply(f) < 4);
}

SCENARIO(the_card_has_three_parts_and_the_board_two_arrows) {
    start_reviewed_as(f, "", "[FEN \"" KNIGHT_FORK "\"] 1... h6 2. Nc7+ *");
    Explanation *why = explanation_on_show(f);
    why->cause = phrase("Mind a8, b2 and Ra8.");
    why->cause.marks = bitboard_of(square_of("a8"));
    why->advice = phrase("Try Kd7 here.");
    why->remark = phrase("It is common.");
    why->suggested = line_of(f->views.review.before, "Kd7");
    pass_time(f, 1);
    assert_line(f, "Mind a8, b2 and Ra8.");
    assert_line(f, "Kd7");
    assert_line(f, "It is common.");
    assert_int_equal(count_underlines(f), 1);
    assert_true(bitboard_has(squares_under(f, DRAW_POLYGON, RED_ARROW), square_of("c7")));
    assert_true(squares_under(f, DRAW_POLYGON, GREEN_ARROW) == bitboard_of(square_of("d7")));
    run(f, COMMAND_HINT);
    assert_true(squares_under(f, DRAW_POLYGON, RED_ARROW) == 0);
    run(f, COMMAND_CLOSE);
    why->is_mainly_missed = true;
    pass_time(f, 1);
    assert_true(squares_under(f, DRAW_POLYGON, RED_ARROW) == 0);
}

SCENARIO(what_is_beyond_the_player_keeps_its_mark_and_is_not_scolded) {
    start_reviewed_as(f, "", THREE_SLIPS);
    assert_true(frame_shows(f, "is a blunder"));
    explanation_on_show(f)->is_beyond_player = true;
    pass_time(f, 1);
    assert_false(frame_shows(f, "is a blunder"));
    assert_true(frame_shows(f, "hard to see"));
    explanation_on_show(f)->is_mainly_missed = true;
    pass_time(f, 1);
    assert_true(frame_shows(f, "hard to find"));
    assert_line(f, "??");
}

SCENARIO(a_great_move_is_on_the_card_the_board_and_the_tile) {
    start_reviewed_as(f, "",
                      "[FEN \"3r2k1/pp2rppp/2q5/8/3P1N2/6PP/bP1Q1P2/3R1RK1 w - - 0 20\"] Qa5 *");
    ((ReviewedMove *)f->views.review.move)->praise =
        (Praise){PRAISE_ONLY_WIN, phrase("Well done.")};
    ((ReviewedMove *)f->views.review.move)->verdict = VERDICT_GOOD;
    pass_time(f, 1);
    assert_true(frame_shows(f, "Qa5 is a great move"));
    assert_line(f, "Well done.");
    assert_line(f, "!");
    assert_true(frame_shows(f, "1 great move"));
}

SCENARIO(your_timed_game_says_that_you_hurried_and_not_that_luft_did) {
    start_app(f, (Launch){.play = "white", .clock = "5+2"});
    play_moves(f, "f3 e5");
    pass_time(f, 2000);
    play_moves(f, "g4 Nc6");
    pass_time(f, 290000);
    play_moves(f, "a3 Qh4");
    run(f, COMMAND_REVIEW);
    fixture_settle(f);
    assert_true(shows_words(f, "in 2 seconds"));
    run(f, COMMAND_FORWARD);
    assert_false(frame_shows(f, "Played in"));
    run(f, COMMAND_FORWARD);
    assert_true(shows_words(f, "time trouble"));
}

SCENARIO(every_size_of_window_shows_the_card_and_the_story) {
    const int sizes[][2] = {{640, 480}, {800, 600}, {800, 1200}, {1280, 800}, {1920, 1080}};
    start_reviewed_as(f, "Anna", PLAYERS THREE_SLIPS);
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        set_window_size(f, sizes[i][0], sizes[i][1]);
        assert_true(frame_shows(f, "The game"));
        assert_true(frame_shows(f, "2. g4 is a blunder"));
        assert_int_equal(count_buttons(f, COMMAND_TRY_AGAIN), 1);
    }
}

SCENARIO(the_blunder_stop_draws_the_punishment_and_frames_its_squares) {
    start_app(f, (Launch){.play = "black", .fen = KNIGHT_FORK});
    set_setting(f, SETTING_COACH, 1);
    play_moves(f, "h6");
    fixture_settle(f);
    assert_true(bitboard_has(squares_under(f, DRAW_POLYGON, RED_ARROW), square_of("c7")));
    assert_true(bitboard_has(squares_under(f, DRAW_OUTLINE, NAMED_SQUARE), square_of("a8")));
    assert_true(squares_under(f, DRAW_POLYGON, GREEN_ARROW) == 0);
    choose(f, "back");
    assert_true(squares_under(f, DRAW_POLYGON, RED_ARROW) == 0);
}

// Mate in three, which begins by giving up a bishop.
SCENARIO(the_blunder_stop_spares_a_beginner_who_misses_a_hard_win) {
    const char *fen = "r1b1kb1r/pppp1ppp/5q2/4n3/3KP3/2N3PN/PPP4P/R1BQ1B1R b kq - 0 1";
    const char *const ratings[] = {"400", "2400"};
    start_app(f, (Launch){.play = "black", .fen = fen});
    set_setting(f, SETTING_COACH, 1);
    for (int i = 0; i < COUNT_OF(ratings); i++) {
        run_with_text(f, COMMAND_RATING, ratings[i]);
        play_moves(f, "a6");
        fixture_settle(f);
        assert_int_equal(is_asking(f), i);
        run(f, COMMAND_UNDO);
    }
}

static void assert_stop_says(Fixture *f, const char *fen, const char *words) {
    start_app(f, (Launch){.play = "white", .fen = fen});
    set_setting(f, SETTING_COACH, 1);
    play_moves(f, "a3");
    fixture_settle(f);
    assert_string_equal(f->scene.prompt->title.text, "Look again at a3");
    assert_contains(f->scene.prompt->body.text, words);
}

SCENARIO(the_stop_frames_a_piece_that_could_be_won_and_keeps_the_move_secret) {
    assert_stop_says(f, "4r1k1/pp3pp1/7p/3n4/8/7P/PP3PP1/3R2K1 w - - 0 1", "won the knight on d5");
    assert_true(squares_under(f, DRAW_OUTLINE, NAMED_SQUARE) == bitboard_of(square_of("d5")));
}

SCENARIO(the_stop_tells_of_a_missed_mate) {
    assert_stop_says(f, "6k1/ppr2ppp/8/8/8/8/PP3PPP/3R2K1 w - - 0 1", "given checkmate");
    assert_true(squares_under(f, DRAW_OUTLINE, NAMED_SQUARE) == 0);
}

RUN_TESTS(CASE(the_stop_frames_a_piece_that_could_be_won_and_keeps_the_move_secret),
          CASE(the_stop_tells_of_a_missed_mate),
          CASE(the_blunder_stop_spares_a_beginner_who_misses_a_hard_win),
          CASE(a_finished_review_opens_on_your_own_move_and_next_takes_yours_first),
          CASE(key_moments_are_yours_first_and_pass_over_what_was_told_before),
          CASE(a_reader_who_has_stepped_on_is_left_there),
          CASE(saying_who_you_are_makes_the_review_yours),
          CASE(the_words_are_for_your_rating_once_it_is_settled_and_else_for_the_tags),
          CASE(a_click_in_the_story_shows_its_move),
          CASE(the_card_has_three_parts_and_the_board_two_arrows),
          CASE(what_is_beyond_the_player_keeps_its_mark_and_is_not_scolded),
          CASE(a_great_move_is_on_the_card_the_board_and_the_tile),
          CASE(your_timed_game_says_that_you_hurried_and_not_that_luft_did),
          CASE(every_size_of_window_shows_the_card_and_the_story),
          CASE(the_blunder_stop_draws_the_punishment_and_frames_its_squares))
