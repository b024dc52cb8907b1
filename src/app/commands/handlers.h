// What the command table's rows point to, by topic.
#pragma once
#include "../state.h"

typedef void Handler(App *app, Action action);
typedef bool Condition(const App *app);

void command_run(App *app, Action action);

// playing.c
Condition can_move, can_premove, can_undo, can_redo, can_give_up, can_resume, can_go_back_to_game,
    is_computers_turn, can_rematch, can_switch_sides, is_welcome, can_play_from_here;
Handler run_new, run_start, run_resume, run_go_back, run_move, run_type, run_premove, run_undo,
    run_redo, run_draw, run_resign, run_pause, run_move_now, run_rematch, run_switch_sides,
    run_play_from_here, run_chess960, run_clock;

// browsing.c
Condition has_game, can_go_back, can_go_forward, has_variations, shows_a_move, can_promote,
    can_delete;
Handler run_step, run_variation, run_show_node, run_comment, run_glyph, run_promote, run_delete,
    run_draw_shape;

// details.c
Handler run_detail;

// lists.c
Condition has_library, is_loading, lists_my_games;
Handler run_open, run_my_games, run_list, run_open_entry, run_open_version, run_delete_entry,
    run_filter, run_stop_loading;
void lists_update(App *app);

// If that file is the one listed. The page stays as it is.
void list_read_again(App *app, const char *path);

// encodings.c
Condition can_read_as, is_choosing_encoding;
Handler run_read_as, run_choose_encoding;

// rescue.c
Condition has_unsaved_game;
Handler run_discard;

// Asks first, and returns true, if the action would discard a game that could not be saved.
bool rescue_intervenes(App *app, Action action);

// saving.c
Handler run_save, run_save_as, run_add_to_file;

// Of an interrupted save to that file.
void clear_leftovers(App *app, const char *path);

// clipboard.c
Handler run_copy_pgn, run_copy_fen, run_paste;

// chooser.c: both kinds end by running `purpose` with the path as its text.
Condition is_choosing;
Handler run_browse;
void choose_file(App *app, CommandId purpose);
void chooser_update(App *app);

// coaching.c
Condition can_hint, can_see_threats, has_lines, can_review, is_reviewing, has_review,
    shows_a_mistake, is_held;
Handler run_hint, run_threats, run_lines, run_play_line, run_review, run_stop_review,
    run_jump_to_mistake, run_show_line, run_play_on;
void coach_judge(App *app, const ReviewedMove *move);
void hint_tell(App *app);
void review_finish(App *app);

// practising.c
Condition can_try_again, has_own_mistakes, is_puzzle, can_show_answer, is_studying,
    shows_a_stored_card, has_habits;
Handler run_try_again, run_practise, run_practise_game, run_next_card, run_show_answer, run_habits,
    run_player_name, run_stop_study, run_remove_card, run_forget;
void puzzle_settle(App *app);

// editing.c
Condition is_editing, is_valid_setup, is_covered;
Handler run_edit, run_edit_brush, run_edit_square, run_edit_side, run_edit_castling, run_edit_reset,
    run_edit_done, run_leave;

// Takes over a game whose FEN tag is no legal position, and shows it over the table.
void show_diagram(App *app, Game *diagram);
void drop_diagram(Editor *editor);

// engines.c
Condition edits_engine;
Handler run_engines, run_add_engine, run_remove_engine, run_engine_options, run_engine_option,
    run_next_engine;
void engines_discover(App *app);
void engines_update(App *app);

// viewing.c
Handler run_flip, run_overlay, run_inside_toggle, run_page, run_set, run_toggle, run_zoom,
    run_full_screen, run_piece_folder, run_book, run_tablebases, run_close, run_quit;
