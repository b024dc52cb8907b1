// All that the scenarios know of the Scene's fields and of the commands' arguments.
#pragma once
#include "ui_fixture.h"

// The game in the move list.
const Game *shown_game(const Fixture *f);
Phrase moves_text(const Fixture *f);
const char *tag_of(const Fixture *f, const char *name);
Result result_of(const Fixture *f);
NodeId shown_node(const Fixture *f);
int shown_ply(const Fixture *f);
Phrase shown_move(const Fixture *f);

// The board, which may hold a card or a line instead.
const Position *shown_position(const Fixture *f);
Phrase shown_fen(const Fixture *f);
Color bottom_side(const Fixture *f);
int shown_overlay(const Fixture *f);

// What is said and asked.
Phrase status_of(const Fixture *f);
bool shows_problem(const Fixture *f);
bool is_asking(const Fixture *f);
const char *offered_text(const Fixture *f);

// What the application is doing.
bool is_enabled(const Fixture *f, CommandId id);
bool shows_welcome(const Fixture *f);
bool shows_editor(const Fixture *f);
bool shows_card(const Fixture *f);
bool shows_page_of(const Fixture *f, CommandId opener);
bool is_at(const Fixture *f, Destination destination);
bool shows_piece_worth(const Fixture *f);
bool is_full_screen(const Fixture *f);
bool wants_quit(const Fixture *f);
int setting_of(const Fixture *f, SettingId id);
const char *text_setting_of(const Fixture *f, TextSettingId id);

// Play.
bool is_playing(const Fixture *f);
bool is_assisted(const Fixture *f);
Ending ending_of(const Fixture *f);
int64_t time_left_ms(const Fixture *f, Color side);
int rating_of(const Fixture *f);
int rated_game_count(const Fixture *f);

// Advice and the review.
Move threat_of(const Fixture *f);
Bitboard hanging_pieces(const Fixture *f);
int line_count(const Fixture *f);
const Review *review_of(const Fixture *f);

// Cards and reviewed games.
int card_count(const Fixture *f);
int due_card_count(const Fixture *f);
bool try_is_right(const Fixture *f);
bool try_is_wrong(const Fixture *f);
int studied_game_count(const Fixture *f);
Card stored_card(const Fixture *f, int index);
GameSummary studied_game(const Fixture *f, int index);
int games_to_study(const Fixture *f);

// The editor, lists and engines.
Piece edited_piece(const Fixture *f, const char *square);
int listed_game_count(const Fixture *f);
bool list_was_cancelled(const Fixture *f);
const NameList *chooser_names(const Fixture *f);
int engine_count(const Fixture *f);
int engine_option_count(const Fixture *f);
const char *engine_problem(const Fixture *f);

// Commands with an argument. Rows and lines count from 0.
void set_setting(Fixture *f, SettingId id, int value);
void set_clock(Fixture *f, int minutes, int seconds);
void ask_for_custom_clock(Fixture *f);
void send_move(Fixture *f, Move move);
void show_node(Fixture *f, NodeId node);
void draw_arrow(Fixture *f, const char *from, const char *to);
void play_line(Fixture *f, int line, int plies);
void edit_detail(Fixture *f, const char *tag);
void choose_brush(Fixture *f, Piece piece);
void drag_in_editor(Fixture *f, const char *from, const char *to);
void set_side_to_move(Fixture *f, Color side);
void toggle_castling(Fixture *f, const char *rook);
void empty_the_board(Fixture *f);
void reset_the_board(Fixture *f);
void play_the_setup(Fixture *f);
void analyse_the_setup(Fixture *f);
void open_entry(Fixture *f, int row);
void delete_entry(Fixture *f, int row);
void browse_row(Fixture *f, int row);
void choose_this_folder(Fixture *f);
void use_built_in(Fixture *f, CommandId id);
void open_engine_options(Fixture *f, int row);
void edit_engine_option(Fixture *f, int row);
void next_engine(Fixture *f, TextSettingId role);
void toggle_piece_worth(Fixture *f);
void toggle_live_search(Fixture *f);

// Answers the open question with the first button whose label has the word, or with a text.
void choose(Fixture *f, const char *word);
void reply_with(Fixture *f, const char *text);
