// Tests that drive the whole application by its commands, and the steps that they share.
#pragma once
#include "observe.h"

// The body gets `f`, and begins by starting it.
#define SCENARIO(name)                                                                             \
    static void name##_steps(Fixture *f);                                                          \
    TEST(name) {                                                                                   \
        Fixture fixture = {0};                                                                     \
        name##_steps(&fixture);                                                                    \
        fixture_finish(&fixture);                                                                  \
    }                                                                                              \
    static void name##_steps(Fixture *f)

#define assert_game(f, moves) assert_string_equal(moves_text(f).text, moves)
#define assert_board(f, fen) assert_string_equal(shown_fen(f).text, fen)
#define assert_shown_move(f, san) assert_string_equal(shown_move(f).text, san)
#define assert_status(f, word) assert_string_equal(word_in(status_of(f).text, word), word)
#define assert_announced(f, word)                                                                  \
    assert_string_equal(word_in((f)->output.announcement.text, word), word)
#define assert_refused(f, command) assert_false(app_run((f)->app, (Action){.id = (command)}))
#define assert_copied(f, copied) assert_string_equal(text_chars(&(f)->clipboard), copied)

// After 1. f3 e5, where 2. g4 allows mate.
#define BEFORE_FOOLS_MATE "rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq - 0 2"

// `word` if the text has it in any case, otherwise the text.
Phrase word_or_text(const char *text, const char *word);
#define word_in(whole, word) word_or_text(whole, word).text

// Starts with an engine that thinks only briefly.
void start_app(Fixture *f, Launch launch);
void restart_app(Fixture *f);

// Starts with the game pasted, and its last move on show.
void start_with_game(Fixture *f, const char *pgn);

// The command must be enabled.
void run(Fixture *f, CommandId id);
void run_with_text(Fixture *f, CommandId id, const char *text);

// "e4 e5 Nf3". The computer makes those that it has been asked for, and the user the others.
void play_moves(Fixture *f, const char *moves);

// The newest unanswered request; there must be one.
const AiRequest *last_request(const Fixture *f);

// These answer it. A score is for the side to move.
void computer_chooses(Fixture *f, const char *move, Choice choice);
void engine_reports(Fixture *f, AiReport report);
void engine_fails(Fixture *f, const char *message);

// The movetext of each game in the file, joined by " | ".
Phrase games_in_file(const Path *path);
