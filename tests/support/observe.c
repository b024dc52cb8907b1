#include "observe.h"

#include "stored_games.h"

#include "services/details.h"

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
    return f->scene.listed.game;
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
    return f->scene.listed.shown;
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
    return f->scene.board.bottom;
}

int shown_overlay(const Fixture *f) {
    return f->scene.stage->overlay;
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
    return f->scene.listed.kind == ACTIVITY_NEW_GAME;
}

bool shows_editor(const Fixture *f) {
    return f->scene.listed.kind == ACTIVITY_EDITOR;
}

bool shows_card(const Fixture *f) {
    return f->scene.listed.kind == ACTIVITY_EXERCISE;
}

bool shows_page_of(const Fixture *f, CommandId opener) {
    static const PanelSheet SHEETS[COMMAND_COUNT] = {[COMMAND_MENU] = SHEET_MENU,
                                                     [COMMAND_SEARCH] = SHEET_SEARCH,
                                                     [COMMAND_BROWSE] = SHEET_CHOOSER,
                                                     [COMMAND_ENGINES] = SHEET_ENGINES,
                                                     [COMMAND_DETAILS] = SHEET_DETAILS};
    const Stage *stage = f->scene.stage;
    if (SHEETS[opener] != SHEET_NONE || stage->sheet != SHEET_NONE) {
        return stage->sheet == SHEETS[opener];
    }
    switch (opener) {
    case COMMAND_MOVES:
        return stage_shows_tab(stage, TAB_MOVES);
    case COMMAND_LINES:
        return stage_shows_tab(stage, TAB_LINES);
    case COMMAND_REVIEW:
        return stage_shows_tab(stage, TAB_REVIEW);
    case COMMAND_INSIDE:
        return stage_shows_tab(stage, TAB_INSIDE);
    case COMMAND_HELP:
        return is_at(f, DESTINATION_HELP);
    case COMMAND_SETTINGS:
        return is_at(f, DESTINATION_SETTINGS);
    case COMMAND_LIST:
        return is_at(f, DESTINATION_LIBRARY);
    case COMMAND_PROGRESS:
        return is_at(f, DESTINATION_PROGRESS);
    default:
        fail_msg("command %d opens no page", opener);
        return false;
    }
}

bool is_at(const Fixture *f, Destination destination) {
    return f->scene.stage->destination == destination;
}

bool shows_piece_worth(const Fixture *f) {
    return f->views.analysis.shows_worth;
}

bool is_full_screen(const Fixture *f) {
    return f->scene.stage->is_full_screen;
}

bool wants_quit(const Fixture *f) {
    return f->scene.stage->wants_quit;
}

int setting_of(const Fixture *f, SettingId id) {
    return f->scene.settings->values[id];
}

const char *text_setting_of(const Fixture *f, TextSettingId id) {
    return f->scene.settings->texts[id].text;
}

bool is_playing(const Fixture *f) {
    return f->scene.listed.is_live;
}

bool is_assisted(const Fixture *f) {
    return game_is_assisted(shown_game(f));
}

Ending ending_of(const Fixture *f) {
    return f->views.play.live->ending;
}

int64_t time_left_ms(const Fixture *f, Color side) {
    return clock_left_ms(&f->views.play.live->clock, side, f->now_ms);
}

int rating_of(const Fixture *f) {
    return f->scene.standing->rating.rating;
}

int rated_game_count(const Fixture *f) {
    return f->scene.standing->rating.games;
}

Move threat_of(const Fixture *f) {
    return f->views.analysis.advice->threat;
}

Bitboard hanging_pieces(const Fixture *f) {
    return f->views.analysis.advice->hanging;
}

int line_count(const Fixture *f) {
    return f->views.analysis.advice->lines.line_count;
}

const Review *review_of(const Fixture *f) {
    return f->views.review.review;
}

int card_count(const Fixture *f) {
    return f->scene.standing->counts.cards;
}

int due_card_count(const Fixture *f) {
    return f->scene.standing->counts.cards_due;
}

bool try_is_right(const Fixture *f) {
    return f->views.exercise.state == EXERCISE_RIGHT;
}

bool try_is_wrong(const Fixture *f) {
    return f->views.exercise.state == EXERCISE_WRONG;
}

int studied_game_count(const Fixture *f) {
    return f->scene.standing->counts.reviewed_games;
}

// As another window would read it.
static Profile *open_profile(const Fixture *f) {
    return profile_create(path_join(f->folder.text, "config").text,
                          path_join(f->folder.text, "data").text);
}

Card stored_card(const Fixture *f, int index) {
    Profile *profile = open_profile(f);
    CardList cards = profile_cards(profile, INT64_MAX, index + 1);
    assert_true(index < cards.count);
    const Card card = cards.items[index];
    ARRAY_FREE(cards);
    profile_destroy(profile);
    return card;
}

GameSummary studied_game(const Fixture *f, int index) {
    Profile *profile = open_profile(f);
    SummaryList games = profile_games(profile);
    assert_true(index < games.count);
    const GameSummary game = games.items[index];
    ARRAY_FREE(games);
    profile_destroy(profile);
    return game;
}

int games_to_study(const Fixture *f) {
    return f->scene.standing->queued_games;
}

Piece edited_piece(const Fixture *f, const char *square) {
    return f->views.editor.setup->board[square_of(square)];
}

int listed_game_count(const Fixture *f) {
    return listing_count(f->views.library.listing);
}

bool list_was_cancelled(const Fixture *f) {
    return list_state(f->views.library.list).was_cancelled;
}

const NameList *chooser_names(const Fixture *f) {
    return &f->scene.chooser->names;
}

int engine_count(const Fixture *f) {
    return f->scene.settings->engines.count;
}

int engine_option_count(const Fixture *f) {
    return f->views.engines->options.count;
}

const char *engine_problem(const Fixture *f) {
    return f->views.engines->problem.message;
}

void set_setting(Fixture *f, SettingId id, int value) {
    run_action(f, action_set(id, value));
}

void set_clock(Fixture *f, int minutes, int seconds) {
    run_action(f, action_clock(minutes, seconds));
}

void ask_for_custom_clock(Fixture *f) {
    run_action(f, action_of(COMMAND_CLOCK));
}

void send_move(Fixture *f, Move move) {
    run_action(f, action_move(COMMAND_MOVE, move));
}

void show_node(Fixture *f, NodeId node) {
    run_action(f, action_show(node));
}

void draw_arrow(Fixture *f, const char *from, const char *to) {
    run_action(f,
               action_draw((Drawing){.from = square_of(from), .to = square_of(to), .color = 'G'}));
}

void play_line(Fixture *f, int line, int plies) {
    run_action(f, action_play_line(line, plies - 1));
}

void edit_detail(Fixture *f, const char *tag) {
    run_action(f, action_at(COMMAND_DETAIL, detail_row(tag)));
}

void choose_brush(Fixture *f, Piece piece) {
    run_action(f, action_at(COMMAND_EDIT_BRUSH, piece));
}

void drag_in_editor(Fixture *f, const char *from, const char *to) {
    run_action(f, action_squares(COMMAND_EDIT_SQUARE, square_of(from), square_of(to)));
}

void set_side_to_move(Fixture *f, Color side) {
    run_action(f, action_at(COMMAND_EDIT_SIDE, (int)side));
}

void toggle_castling(Fixture *f, const char *rook) {
    run_action(f, action_at(COMMAND_EDIT_CASTLING, square_of(rook)));
}

void empty_the_board(Fixture *f) {
    run_action(f, action_at(COMMAND_EDIT_RESET, RESET_TO_EMPTY));
}

void reset_the_board(Fixture *f) {
    run_action(f, action_at(COMMAND_EDIT_RESET, RESET_TO_START));
}

void play_the_setup(Fixture *f) {
    run_action(f, action_at(COMMAND_EDIT_DONE, DONE_TO_PLAY));
}

void analyse_the_setup(Fixture *f) {
    run_action(f, action_at(COMMAND_EDIT_DONE, DONE_TO_ANALYSE));
}

void open_entry(Fixture *f, int row) {
    run_action(f, action_at(COMMAND_OPEN_ENTRY, row));
}

void delete_entry(Fixture *f, int row) {
    run_action(f, action_at(COMMAND_DELETE_ENTRY, row));
}

void browse_row(Fixture *f, int row) {
    run_action(f, action_at(COMMAND_BROWSE, row));
}

void choose_this_folder(Fixture *f) {
    run_action(f, action_of(COMMAND_BROWSE));
}

void use_built_in(Fixture *f, CommandId id) {
    run_action(f, action_reset(id));
}

void open_engine_options(Fixture *f, int row) {
    run_action(f, action_at(COMMAND_ENGINE_OPTIONS, row));
}

void edit_engine_option(Fixture *f, int row) {
    run_action(f, action_at(COMMAND_ENGINE_OPTION, row));
}

void next_engine(Fixture *f, TextSettingId role) {
    run_action(f, action_at(COMMAND_NEXT_ENGINE, (int)role));
}

void toggle_piece_worth(Fixture *f) {
    run_action(f, action_at(COMMAND_INSIDE_TOGGLE, INSIDE_WORTH));
}

void toggle_live_search(Fixture *f) {
    run_action(f, action_at(COMMAND_INSIDE_TOGGLE, INSIDE_SEARCH));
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
