// Steps and observations that the explorer's scenarios share.
#pragma once
#include "explored_games.h"
#include "gestures.h"

#define assert_explored(f, moves) assert_string_equal(explored_moves(f).text, moves)

// Once it has come.
static inline const ExplorerAnswer *answer_of(Fixture *f) {
    wait_for_explorer(f);
    assert_true(f->views.explorer.is_current);
    return f->views.explorer.answer;
}

// "e4 15 d4 2".
static inline Phrase explored_moves(Fixture *f) {
    const ExplorerAnswer *answer = answer_of(f);
    Phrase moves = {0};
    for (int i = 0; i < answer->exploration.count; i++) {
        const MoveTally *tally = &answer->exploration.moves[i];
        phrase_add(&moves, "%s%s %d", i > 0 ? " " : "",
                   san_format(&answer->position, tally->move).text, tally->games);
    }
    return moves;
}

static inline void start_exploring(Fixture *f) {
    start_app(f, (Launch){0});
    set_window_size(f, 1280, 800);
    run(f, COMMAND_GO_ANALYSE);
    click_line(f, "Explorer");
    wait_for_explorer(f);
}

static inline Action explored_move(const Fixture *f, const char *move) {
    return action_move(COMMAND_PLAY_EXPLORED, move_of(shown_position(f), move));
}

static inline void click_move(Fixture *f, const char *move) {
    wait_for_explorer(f);
    click_button(f, explored_move(f, move));
    wait_for_explorer(f);
}

static inline void choose_club_database(Fixture *f) {
    click_button(f, action_at(COMMAND_EXPLORER_MENU, EXPLORER_DATABASES));
    click_button(f, action_at(COMMAND_EXPLORE_DATABASE, 0));
    wait_for_explorer(f);
}
