#include "observe.h"

#include "app/details.h"

static Page page_of(CommandId opener) {
    static const Page PAGES[COMMAND_COUNT] = {
        [COMMAND_PAGE] = PAGE_GAME,         [COMMAND_LINES] = PAGE_ANALYSIS,
        [COMMAND_REVIEW] = PAGE_REVIEW,     [COMMAND_INSIDE] = PAGE_INSIDE,
        [COMMAND_MENU] = PAGE_MENU,         [COMMAND_HELP] = PAGE_HELP,
        [COMMAND_SETTINGS] = PAGE_SETTINGS, [COMMAND_LIST] = PAGE_LIBRARY,
        [COMMAND_BROWSE] = PAGE_CHOOSER,    [COMMAND_HABITS] = PAGE_HABITS,
        [COMMAND_ENGINES] = PAGE_ENGINES,   [COMMAND_DETAILS] = PAGE_DETAILS};
    return PAGES[opener];
}

static int square_pair(const char *from, const char *to) {
    return square_of(from) + 64 * square_of(to);
}

static int detail_row(const char *tag) {
    for (int row = 0; row < COUNT_OF(DETAILS); row++) {
        if (strcmp(DETAILS[row].tag, tag) == 0) {
            return row;
        }
    }
    fail_msg("%s cannot be edited", tag);
    return -1;
}

const Game *shown_game(const Fixture *f) {
    return f->scene.game;
}

Phrase moves_text(const Fixture *f) {
    return movetext_of(shown_game(f));
}

const char *tag_of(const Fixture *f, const char *name) {
    return game_tag(shown_game(f), name);
}

Result result_of(const Fixture *f) {
    return game_result(shown_game(f));
}

NodeId shown_node(const Fixture *f) {
    return f->scene.shown;
}

int shown_ply(const Fixture *f) {
    return game_node(shown_game(f), shown_node(f))->ply;
}

Phrase shown_move(const Fixture *f) {
    return phrase("%s", san_format(game_position_before(shown_game(f), shown_node(f)),
                                   game_node(shown_game(f), shown_node(f))->move)
                            .text);
}

const Position *shown_position(const Fixture *f) {
    return scene_position(&f->scene);
}

Phrase shown_fen(const Fixture *f) {
    return phrase("%s", fen_format(shown_position(f)).text);
}

Color bottom_side(const Fixture *f) {
    return f->scene.view->bottom;
}

int shown_overlay(const Fixture *f) {
    return f->scene.view->overlay;
}

Phrase status_of(const Fixture *f) {
    return phrase("%s\n%s", f->scene.status.title.text, f->scene.status.body.text);
}

bool shows_problem(const Fixture *f) {
    return f->scene.status.is_problem;
}

bool is_asking(const Fixture *f) {
    return f->scene.prompt != NULL;
}

const char *offered_text(const Fixture *f) {
    return text_chars(&f->scene.prompt->initial);
}

bool is_enabled(const Fixture *f, CommandId id) {
    return app_is_enabled(f->app, id);
}

bool shows_welcome(const Fixture *f) {
    return f->scene.mode == MODE_WELCOME;
}

bool shows_editor(const Fixture *f) {
    return f->scene.mode == MODE_EDIT;
}

bool shows_card(const Fixture *f) {
    return f->scene.mode == MODE_PUZZLE;
}

bool shows_page_of(const Fixture *f, CommandId opener) {
    return f->scene.view->page == page_of(opener);
}

bool shows_piece_worth(const Fixture *f) {
    return f->scene.view->shows_worth;
}

bool is_full_screen(const Fixture *f) {
    return f->scene.view->is_full_screen;
}

bool wants_quit(const Fixture *f) {
    return f->scene.view->wants_quit;
}

int setting_of(const Fixture *f, SettingId id) {
    return f->scene.settings->values[id];
}

const char *text_setting_of(const Fixture *f, TextSettingId id) {
    return f->scene.settings->texts[id].text;
}

bool is_playing(const Fixture *f) {
    return f->scene.is_playing;
}

bool is_assisted(const Fixture *f) {
    return play_is_assisted(f->scene.play);
}

Ending ending_of(const Fixture *f) {
    return f->scene.play->ending;
}

int64_t time_left_ms(const Fixture *f, Color side) {
    return clock_left_ms(&f->scene.play->clock, side, f->now_ms);
}

int rating_of(const Fixture *f) {
    return setting_of(f, SETTING_RATING);
}

int rated_game_count(const Fixture *f) {
    return setting_of(f, SETTING_RATED_GAMES);
}

Move threat_of(const Fixture *f) {
    return f->scene.advice->threat;
}

Bitboard hanging_pieces(const Fixture *f) {
    return f->scene.advice->hanging;
}

int line_count(const Fixture *f) {
    return f->scene.advice->lines.line_count;
}

const Review *review_of(const Fixture *f) {
    return f->scene.review;
}

int card_count(const Fixture *f) {
    return f->scene.practice->cards.count;
}

int due_card_count(const Fixture *f) {
    return f->scene.cards_due;
}

bool try_is_right(const Fixture *f) {
    return f->scene.puzzle->state == PUZZLE_RIGHT;
}

bool try_is_wrong(const Fixture *f) {
    return f->scene.puzzle->state == PUZZLE_WRONG;
}

int studied_game_count(const Fixture *f) {
    return f->scene.practice->games.count;
}

int games_to_study(const Fixture *f) {
    return f->scene.games_to_study;
}

Piece edited_piece(const Fixture *f, const char *square) {
    return f->scene.editor->setup.board[square_of(square)];
}

int listed_game_count(const Fixture *f) {
    return library_state(f->scene.library).matches;
}

bool list_was_cancelled(const Fixture *f) {
    return library_state(f->scene.library).was_cancelled;
}

const NameList *chooser_names(const Fixture *f) {
    return &f->scene.chooser->names;
}

int engine_count(const Fixture *f) {
    return f->scene.settings->engines.count;
}

int engine_option_count(const Fixture *f) {
    return f->scene.engine_sheet->options.count;
}

const char *engine_problem(const Fixture *f) {
    return f->scene.engine_sheet->problem.message;
}

void set_setting(Fixture *f, SettingId id, int value) {
    run_action(f, action_set(id, value));
}

void set_clock(Fixture *f, int minutes, int seconds) {
    run_action(f, action_for(COMMAND_CLOCK, minutes * 100 + seconds));
}

void ask_for_custom_clock(Fixture *f) {
    run_action(f, action_for(COMMAND_CLOCK, -1));
}

void send_move(Fixture *f, Move move) {
    run_action(f, action_for(COMMAND_MOVE, move));
}

void show_node(Fixture *f, NodeId node) {
    run_action(f, action_for(COMMAND_SHOW_NODE, node));
}

void draw_arrow(Fixture *f, const char *from, const char *to) {
    run_action(f, action_for(COMMAND_DRAW_SHAPE, square_pair(from, to)));
}

void play_line(Fixture *f, int line, int plies) {
    run_action(f, action_for(COMMAND_PLAY_LINE, line * LINE_MAX_PLIES + plies - 1));
}

void edit_detail(Fixture *f, const char *tag) {
    run_action(f, action_for(COMMAND_DETAIL, detail_row(tag)));
}

void choose_brush(Fixture *f, Piece piece) {
    run_action(f, action_for(COMMAND_EDIT_BRUSH, piece));
}

void drag_in_editor(Fixture *f, const char *from, const char *to) {
    run_action(f, action_for(COMMAND_EDIT_SQUARE, square_pair(from, to)));
}

void set_side_to_move(Fixture *f, Color side) {
    run_action(f, action_for(COMMAND_EDIT_SIDE, (int)side));
}

void toggle_castling(Fixture *f, const char *rook) {
    run_action(f, action_for(COMMAND_EDIT_CASTLING, square_of(rook)));
}

void empty_the_board(Fixture *f) {
    run_action(f, action_for(COMMAND_EDIT_RESET, 0));
}

void reset_the_board(Fixture *f) {
    run_action(f, action_for(COMMAND_EDIT_RESET, 1));
}

void play_the_setup(Fixture *f) {
    run_action(f, action_for(COMMAND_EDIT_DONE, 0));
}

void analyse_the_setup(Fixture *f) {
    run_action(f, action_for(COMMAND_EDIT_DONE, 1));
}

void open_entry(Fixture *f, int row) {
    run_action(f, action_for(COMMAND_OPEN_ENTRY, row));
}

void delete_entry(Fixture *f, int row) {
    run_action(f, action_for(COMMAND_DELETE_ENTRY, row));
}

void browse_row(Fixture *f, int row) {
    run_action(f, action_for(COMMAND_BROWSE, row));
}

void choose_this_folder(Fixture *f) {
    run_action(f, action_for(COMMAND_BROWSE, -1));
}

void use_built_in(Fixture *f, CommandId id) {
    run_action(f, action_for(id, ARGUMENT_CONFIRMED));
}

void open_engine_options(Fixture *f, int row) {
    run_action(f, action_for(COMMAND_ENGINE_OPTIONS, row));
}

void edit_engine_option(Fixture *f, int row) {
    run_action(f, action_for(COMMAND_ENGINE_OPTION, row));
}

void next_engine(Fixture *f, TextSettingId role) {
    run_action(f, action_for(COMMAND_NEXT_ENGINE, (int)role));
}

void practise_habit(Fixture *f, int row) {
    run_action(f, action_for(COMMAND_PRACTISE, row + 1));
}

void toggle_piece_worth(Fixture *f) {
    run_action(f, action_for(COMMAND_INSIDE_TOGGLE, INSIDE_WORTH));
}

void toggle_live_search(Fixture *f) {
    run_action(f, action_for(COMMAND_INSIDE_TOGGLE, INSIDE_SEARCH));
}

void choose(Fixture *f, const char *word) {
    const Prompt *prompt = f->scene.prompt;
    for (int i = 0; prompt != NULL && i < prompt->button_count; i++) {
        if (str_contains_nocase(str_view(prompt->buttons[i].label.text), str_view(word))) {
            run_action(f, prompt->buttons[i].action);
            return;
        }
    }
    fail_msg("no question can be answered with %s", word);
}

void reply_with(Fixture *f, const char *text) {
    assert_true(is_asking(f) && f->scene.prompt->has_field);
    Action action = f->scene.prompt->buttons[0].action;
    action.text = text;
    run_action(f, action);
}
