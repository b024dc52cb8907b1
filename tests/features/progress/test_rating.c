// Which games move the player's rating, and which way.
#include "scenario.h"

#define TEN_PLIES "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7"

static void resign(Fixture *f) {
    run(f, COMMAND_RESIGN);
    choose(f, "resign");
}

SCENARIO(a_win_raises_the_rating_and_a_loss_lowers_it_for_good) {
    start_app(f, (Launch){.play = "black"});
    const int before = rating_of(f);
    play_moves(f, "f3 e5 g4 Qh4");
    const int after_win = rating_of(f);
    assert_true(after_win > before);
    run(f, COMMAND_REMATCH);
    play_moves(f, TEN_PLIES);
    resign(f);
    const int after_loss = rating_of(f);
    assert_true(after_loss < after_win);
    restart_app(f);
    assert_int_equal(rating_of(f), after_loss);
    assert_int_equal(rated_game_count(f), 2);
}

SCENARIO(a_draw_with_a_stronger_level_raises_the_rating) {
    start_app(f, (Launch){.play = "white", .level = "1600"});
    const int before = rating_of(f);
    play_moves(f, "e4 e5 Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 Nf3 Nf6");
    assert_int_equal(result_of(f), RESULT_DRAW);
    assert_true(rating_of(f) > before);
}

SCENARIO(any_help_makes_a_game_unrated) {
    const CommandId helps[] = {COMMAND_HINT, COMMAND_THREATS, COMMAND_LINES, COMMAND_UNDO};
    start_app(f, (Launch){0});
    for (int i = 0; i < COUNT_OF(helps); i++) {
        play_moves(f, TEN_PLIES " Re1 b5");
        run(f, helps[i]);
        resign(f);
        assert_int_equal(rated_game_count(f), 0);
        run(f, COMMAND_NEW);
    }
}

SCENARIO(other_starts_opponents_and_full_strength_are_unrated) {
    start_app(f, (Launch){.play = "white", .fen = BEFORE_FOOLS_MATE});
    play_moves(f, "g4 Qh4");
    const int changes[][2] = {{SETTING_LEVEL, LEVEL_FULL},
                              {SETTING_PERSONALITY, PERSONALITY_MATERIAL},
                              {SETTING_OPPONENT, OPPONENT_FRIEND}};
    for (int i = 0; i < COUNT_OF(changes); i++) {
        const SettingId id = (SettingId)changes[i][0];
        const int usual = setting_of(f, id);
        run(f, COMMAND_NEW);
        set_setting(f, id, changes[i][1]);
        play_moves(f, "f3 e5 g4 Qh4");
        assert_int_equal(result_of(f), RESULT_BLACK_WINS);
        assert_int_equal(rated_game_count(f), 0);
        set_setting(f, id, usual);
    }
}

SCENARIO(a_matched_level_follows_the_rating_until_a_level_is_chosen) {
    start_app(f, (Launch){0});
    set_setting(f, SETTING_LEVEL, 1800);
    set_setting(f, SETTING_MATCH_LEVEL, 1);
    play_moves(f, "f3");
    assert_int_equal(last_request(f)->opponent.level, 1800);
    play_moves(f, "e5 g4 Qh4");
    run(f, COMMAND_REMATCH);
    assert_true(rating_of(f) < 1800);
    assert_true(abs(last_request(f)->opponent.level - rating_of(f)) <= 25);
    run(f, COMMAND_NEW);
    set_setting(f, SETTING_LEVEL, 2000);
    play_moves(f, "e4");
    assert_int_equal(last_request(f)->opponent.level, 2000);
}

SCENARIO(a_change_of_the_rating_is_told_only_once_it_is_settled) {
    start_app(f, (Launch){.play = "white"});
    play_moves(f, "f3 e5 g4 Qh4");
    assert_null(strstr(status_of(f).text, "rating"));
    run_with_text(f, COMMAND_RATING, "1500");
    run(f, COMMAND_REMATCH);
    play_moves(f, "f3 e5 g4 Qh4");
    assert_status(f, phrase("now %d (%+d)", rating_of(f), rating_of(f) - 1500).text);
}

SCENARIO(a_change_of_the_rating_is_not_told_again_for_another_game) {
    start_app(f, (Launch){.play = "white"});
    run_with_text(f, COMMAND_RATING, "1500");
    play_moves(f, "f3 e5 g4 Qh4");
    assert_status(f, "rating");
    // Without a result it opens in Play, though it is over.
    const Path path = put_file(
        &f->folder, "data/games/other.pgn",
        str_view("[LuftFormat \"1\"][LuftWhite \"human\"][LuftBlack \"human\"][LuftPly \"4\"] "
                 "1. f4 e6 2. g4 Qh4# *"));
    open_file(f, &path);
    assert_true(is_at(f, DESTINATION_PLAY));
    assert_shown_move(f, "Qh4#");
    assert_contains(moves_text(f).text, "f4");
    assert_status(f, "checkmate");
    assert_null(strstr(status_of(f).text, "rating"));
}

RUN_TESTS(CASE(a_win_raises_the_rating_and_a_loss_lowers_it_for_good),
          CASE(a_draw_with_a_stronger_level_raises_the_rating), CASE(any_help_makes_a_game_unrated),
          CASE(other_starts_opponents_and_full_strength_are_unrated),
          CASE(a_matched_level_follows_the_rating_until_a_level_is_chosen),
          CASE(a_change_of_the_rating_is_told_only_once_it_is_settled),
          CASE(a_change_of_the_rating_is_not_told_again_for_another_game))
