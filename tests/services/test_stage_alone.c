// The stage, the commands' flags, questions and the narrator, with no feature on them.
#include "bare_services.h"

#include "services/shown_line.h"

#define assert_told(board, entered_left_closed)                                                    \
    assert_string_equal(phrase("%d %d %d", (board).entered, (board).left, (board).closed).text,    \
                        entered_left_closed)

static void show_line(Bench *b) {
    const Position start = position_start();
    const Line line = line_of(&start, "d4 d5");
    line_start(b->services, &start, &line);
}

static int ply_on_board(const Bench *b) {
    const Board board = stage_board(b->stage);
    return game_node(board.game, board.node)->ply;
}

WITH_SERVICES(a_board_is_told_once_when_it_comes_goes_and_is_replaced) {
    CountingBoard *boards = b->boards;
    stage_go(b->stage, DESTINATION_PLAY);
    stage_set_owner(b->stage, DESTINATION_PLAY, &boards[0].activity);
    stage_set_owner(b->stage, DESTINATION_TRAIN, &boards[1].activity);
    assert_told(boards[0], "1 0 0");
    assert_told(boards[1], "0 0 0");
    stage_set_cover(b->stage, DESTINATION_PLAY, &boards[2].activity);
    assert_told(boards[0], "1 1 0");
    stage_go(b->stage, DESTINATION_TRAIN);
    assert_told(boards[2], "1 1 0");
    stage_set_owner(b->stage, DESTINATION_TRAIN, NULL);
    assert_told(boards[1], "1 1 1");
    assert_int_equal(b->stage->last_board, DESTINATION_PLAY);
    stage_go_to_owner(b->stage, DESTINATION_PLAY, TAB_LINES);
    assert_told(boards[2], "1 1 1");
    assert_told(boards[0], "2 1 0");
    assert_true(stage_shows_tab(b->stage, TAB_LINES));
}

WITH_SERVICES(going_to_the_same_board_closes_the_sheet_and_going_to_its_owner_everything) {
    show_line(b);
    b->stage->sheet = SHEET_DETAILS;
    b->stage->overlay = 0;
    stage_go(b->stage, DESTINATION_PLAY);
    assert_int_equal(b->stage->sheet, SHEET_NONE);
    assert_true(line_is_shown(&b->stage->line) && b->stage->overlay == 0);
    stage_go_to_owner(b->stage, DESTINATION_PLAY, TAB_MOVES);
    assert_true(!line_is_shown(&b->stage->line) && b->stage->overlay == OVERLAY_NONE);
    show_line(b);
    stage_go(b->stage, DESTINATION_HELP);
    assert_false(line_is_shown(&b->stage->line));
}

WITH_SERVICES(a_tab_shows_beside_a_menu_but_not_under_a_sheet_or_out_of_sight) {
    for (PanelSheet sheet = 0; sheet < SHEET_COUNT; sheet++) {
        b->stage->overlay = 0;
        stage_show_sheet(b->stage, sheet);
        assert_int_equal(stage_shows_tab(b->stage, TAB_INSIDE), sheet == SHEET_NONE);
        assert_int_equal(stage_shows_tab(b->stage, TAB_MOVES), sheet == SHEET_MENU);
        assert_false(stage_shows_inside(b->stage));
    }
    stage_show_tab(b->stage, TAB_INSIDE);
    assert_true(stage_shows_inside(b->stage));
    b->stage->is_hidden = true;
    assert_false(stage_shows_inside(b->stage));
    b->stage->is_hidden = false;
    stage_go(b->stage, DESTINATION_HELP);
    assert_false(stage_shows_inside(b->stage));
}

WITH_SERVICES(a_null_move_is_not_marked_on_the_board) {
    MoveKeeper *keeper = b->boards[0].activity.keeper;
    keeper_show(keeper, keeper_shown_node(keeper)->first_child);
    assert_int_equal(stage_board(b->stage).last_move, keeper_shown_node(keeper)->move);
    assert_int_equal(stage_board(b->stage).serial, keeper_serial(keeper));
    assert_int_equal(stage_board(b->stage).premove_side, -1);
    keeper_show(keeper, keeper_shown_node(keeper)->first_child);
    assert_int_equal(stage_board(b->stage).last_move, MOVE_NONE);
    assert_int_equal(stage_note_help(b->stage).move, MOVE_NONE);
}

WITH_SERVICES(a_line_steps_at_its_times_and_then_rests) {
    ShownLine *line = &b->stage->line;
    b->services->now_ms = 1000;
    show_line(b);
    static const int PLIES_AT[][2] = {{1399, 0}, {1400, 1}, {2199, 1}, {2200, 2}, {3000, 2}};
    for (int i = 0; i < COUNT_OF(PLIES_AT); i++) {
        line_update(line, PLIES_AT[i][0]);
        assert_int_equal(ply_on_board(b), PLIES_AT[i][1]);
    }
    assert_int_equal(line->next_step_ms, INT64_MAX);
    assert_contains(narrate(b->services).title.text, "line");
    assert_contains(narrate(b->services).body.text, "d5");
    const uint64_t serial = stage_board(b->stage).serial;
    show_line(b);
    assert_int_not_equal(stage_board(b->stage).serial, serial);
    ActivityMethods narrating = *b->boards[0].activity.methods;
    narrating.narrates_lines = true;
    b->boards[0].activity.methods = &narrating;
    assert_string_equal(narrate(b->services).title.text, "title");
}

static void note_text(void *context, Action action) {
    *(Phrase *)context = phrase("ran %s", action.text != NULL ? action.text : "without a text");
}

// The row is borrowed until the next one takes its place.
static void install(Bench *b, const Command *rows, Phrase *outcome) {
    b->services->commands = (CommandTable){0};
    commands_add(&b->services->commands, rows, outcome);
}

static Phrase what_stays(const Bench *b) {
    return phrase("%s%s%s%s", b->services->narrator.notice.text[0] != '\0' ? "notice " : "",
                  prompt_is_open(&b->services->prompt) ? "question " : "",
                  line_is_shown(&b->stage->line) ? "line " : "",
                  b->stage->sheet != SHEET_NONE ? "sheet " : "");
}

WITH_SERVICES(a_command_puts_away_what_its_flags_do_not_keep) {
    static const struct {
        unsigned flags;
        PanelSheet sheet;
        const char *stays;
    } CASES[] = {{0, SHEET_MENU, ""},
                 {0, SHEET_SEARCH, ""},
                 {0, SHEET_DETAILS, "sheet "},
                 {SHOWS_BOARD, SHEET_DETAILS, "sheet "},
                 {KEEPS_MENU, SHEET_MENU, "sheet "},
                 {KEEPS_MENU, SHEET_SEARCH, "sheet "},
                 {KEEPS_LINE, SHEET_MENU, "line "},
                 {KEEPS_QUESTION, SHEET_MENU, "question "},
                 {IS_A_GLANCE, SHEET_MENU, "notice question line "}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Phrase outcome = {0};
        const Command rows[] = {{COMMAND_HINT, note_text, .flags = CASES[i].flags}, {0}};
        install(b, rows, &outcome);
        notify(b->services, phrase("notice"));
        prompt_open(b->services, "question", "");
        prompt_add(b->services, "Yes", action_text(COMMAND_HINT, "with the question's text"));
        show_line(b);
        stage_show_sheet(b->stage, CASES[i].sheet);
        assert_true(command_call(b->services, action_of(COMMAND_HINT)));
        assert_string_equal(what_stays(b).text, "notice question line sheet ");
        assert_true(command_run(b->services, b->services->prompt.buttons[0].action));
        assert_string_equal(what_stays(b).text, CASES[i].stays);
        assert_string_equal(outcome.text, "ran with the question's text");
    }
}

static bool never(const void *context) {
    (void)context;
    return false;
}

WITH_SERVICES(on_a_page_a_command_is_refused_runs_there_or_brings_the_board_back) {
    Phrase outcome = {0};
    const Command rows[] = {{COMMAND_HINT, note_text, .flags = NEEDS_BOARD},
                            {COMMAND_DRAW, note_text, never, .flags = SHOWS_BOARD},
                            {COMMAND_MUTE, note_text, .flags = 0},
                            {COMMAND_FLIP, note_text, .flags = SHOWS_BOARD | IS_A_GLANCE},
                            {0}};
    install(b, rows, &outcome);
    stage_set_owner(b->stage, DESTINATION_ANALYSE, &b->boards[1].activity);
    stage_go(b->stage, DESTINATION_ANALYSE);
    stage_go(b->stage, DESTINATION_HELP);
    notify(b->services, phrase("notice"));
    const CommandId refused[] = {COMMAND_HINT, COMMAND_DRAW, COMMAND_QUIT};
    for (int i = 0; i < COUNT_OF(refused); i++) {
        assert_false(command_run(b->services, action_of(refused[i])));
        assert_false(command_call(b->services, action_of(refused[i])));
    }
    assert_string_equal(outcome.text, "");
    assert_string_equal(what_stays(b).text, "notice ");
    assert_true(command_run(b->services, action_of(COMMAND_MUTE)));
    assert_string_equal(outcome.text, "ran without a text");
    assert_int_equal(b->stage->destination, DESTINATION_HELP);
    assert_true(command_run(b->services, action_of(COMMAND_FLIP)));
    assert_int_equal(b->stage->destination, DESTINATION_ANALYSE);
}

WITH_SERVICES(a_question_for_a_text_has_a_field_a_default_and_a_way_out) {
    const Prompt *prompt = &b->services->prompt;
    prompt_open_without_default(b->services, "First", "");
    const uint64_t first = prompt->serial;
    assert_false(prompt->has_default || prompt->has_field);
    prompt_for_text(b->services, "Title", "Body", "old", action_text(COMMAND_COMMENT, "stale"));
    assert_true(prompt->has_default && prompt->has_field && prompt->serial != first);
    assert_string_equal(prompt->title.text, "Title");
    assert_string_equal(prompt->body.text, "Body");
    assert_string_equal(text_chars(&prompt->initial), "old");
    assert_int_equal(prompt->button_count, 2);
    assert_null(prompt->buttons[0].action.text);
    assert_int_equal(prompt->buttons[1].action.id, COMMAND_CLOSE);
}

WITH_SERVICES(a_notice_takes_the_place_of_the_body_and_is_announced) {
    for (int is_problem = 0; is_problem < 2; is_problem++) {
        (is_problem ? notify_problem : notify)(b->services, phrase("notice"));
        assert_string_equal(narrate(b->services).title.text, "title");
        assert_string_equal(narrate(b->services).body.text, "notice");
        assert_int_equal(narrate(b->services).is_problem, is_problem);
        assert_string_equal(b->announcement.text, "notice");
        assert_int_equal(b->is_problem, is_problem);
    }
    notice_clear(&b->services->narrator);
    assert_string_equal(narrate(b->services).body.text, "body");
}

WITH_SERVICES(a_check_sounds_before_a_capture) {
    static const Sound SOUNDS[] = {SOUND_MOVE,    SOUND_MOVE, SOUND_MOVE, SOUND_MOVE,
                                   SOUND_CAPTURE, SOUND_MOVE, SOUND_CHECK};
    Game *game = game_of("1. e4 a6 2. e5 d5 3. exd6 a5 4. Bb5+ *");
    for (int i = 0; i < COUNT_OF(SOUNDS); i++) {
        const int before = b->sounds[SOUNDS[i]];
        announce_move(b->services, game, game_main_line_at(game, i + 1), phrase("words"));
        assert_int_equal(b->sounds[SOUNDS[i]], before + 1);
    }
    game_destroy(game);
    game = game_of("1. e4 e5 2. Bc4 a6 3. Bxf7+ *");
    announce_move(b->services, game, game_line_end(game, NODE_ROOT), phrase("words"));
    assert_int_equal(b->sounds[SOUND_CHECK], 2);
    assert_false(b->is_problem);
    b->services->host.play_sound = NULL;
    b->services->host.announce = NULL;
    announce_move(b->services, game, game_line_end(game, NODE_ROOT), phrase("words"));
    assert_int_equal(b->announcements, COUNT_OF(SOUNDS) + 1);
    game_destroy(game);
}

RUN_TESTS(CASE(a_board_is_told_once_when_it_comes_goes_and_is_replaced),
          CASE(going_to_the_same_board_closes_the_sheet_and_going_to_its_owner_everything),
          CASE(a_tab_shows_beside_a_menu_but_not_under_a_sheet_or_out_of_sight),
          CASE(a_null_move_is_not_marked_on_the_board),
          CASE(a_line_steps_at_its_times_and_then_rests),
          CASE(a_command_puts_away_what_its_flags_do_not_keep),
          CASE(on_a_page_a_command_is_refused_runs_there_or_brings_the_board_back),
          CASE(a_question_for_a_text_has_a_field_a_default_and_a_way_out),
          CASE(a_notice_takes_the_place_of_the_body_and_is_announced),
          CASE(a_check_sounds_before_a_capture))
