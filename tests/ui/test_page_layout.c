// Each page in several windows: it is tidy, and shows its parts in reading order.
#include "../../src/ui/theme.h"
#include "drawn.h"
#include "on_screen.h"
#include "tidy.h"

#define CLUB_GAME                                                                                  \
    "[Event \"Club\"] [Date \"2024.05.??\"] [White \"Anna\"] [Black \"Bob\"] [Result \"0-1\"]\n"   \
    "[WhiteElo \"1510\"] 1. e4 e5 2. Nf3 (2. f4 {Bold} exf4) Nc6 0-1\n\n"

static char sign_of(const Draw *draw) {
    return (char)(draw->kind == DRAW_PIECE ? piece_letter(draw->piece) : '@');
}

static bool is_read_before(const Draw *a, const Draw *b) {
    const bool share_a_line = abs(middle_y(a->rect) - middle_y(b->rect)) < 8;
    return share_a_line ? a->rect.x < b->rect.x : a->rect.y < b->rect.y;
}

// What lies right of the board, or of the rail, from the top: a piece as its letter and an icon as
// "@".
static Text reading_of(const Fixture *f) {
    const Frame *frame = ui_frame(f->ui);
    const int left = f->scene.shows_board ? right_of(frame->board) : frame->window.w / 16;
    ARRAY(const Draw *) sorted = {0};
    for (int i = 0; i < frame->draws.count; i++) {
        const Draw *draw = &frame->draws.items[i];
        if (draw->kind >= DRAW_TEXT && draw->rect.x > left) {
            ARRAY_PUSH(sorted, draw);
            int place = sorted.count - 1;
            for (; place > 0 && is_read_before(draw, sorted.items[place - 1]); place--) {
                sorted.items[place] = sorted.items[place - 1];
            }
            sorted.items[place] = draw;
        }
    }
    Text reading = {0};
    for (int i = 0; i < sorted.count; i++) {
        if (sorted.items[i]->kind == DRAW_TEXT) {
            text_append(&reading, frame_data(frame, sorted.items[i]));
            text_add(&reading, " ");
        } else {
            text_printf(&reading, "%c ", sign_of(sorted.items[i]));
        }
    }
    ARRAY_FREE(sorted);
    return reading;
}

// `parts` are runs of words, parted by bars where others may come between.
static void assert_reads(const Fixture *f, const char *parts) {
    Text reading = reading_of(f);
    const char *place = text_chars(&reading);
    for (StrView rest = str_view(parts); rest.length > 0 && place != NULL;) {
        const StrView part = str_next_field(&rest, '|');
        place = strstr(place, phrase("%.*s", STR_ARG(part)).text);
        if (place == NULL) {
            fail_msg("\"%.*s\" is not in its place in: %s", STR_ARG(part), text_chars(&reading));
        } else {
            place += part.length;
        }
    }
    text_free(&reading);
}

static void assert_page(Fixture *f, const char *parts) {
    static const int SIZES[][2] = {{UI_LEAST_WIDTH, UI_LEAST_HEIGHT}, {800, 1200}, {1280, 800}};
    pass_time(f, SECOND_MS);
    assert_reads(f, parts);
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        set_window_size(f, SIZES[i][0], SIZES[i][1]);
        assert_tidy(f);
    }
    assert_buttons_answer_the_pointer(f);
}

SCENARIO(the_form_for_a_new_game) {
    start_app(f, (Launch){0});
    assert_page(
        f,
        "Welcome to Luft @ How well|Your answer sets|new to chess|the rules|regularly Skip this "
        "Click a piece, then the square|Play as K K k k White Random Black Opponent Luft A friend "
        "Other engine Level Novice · 1000 Match my level Classic opponents|Play @ Open a file");
    run_action(f, action_at(COMMAND_EXPERIENCE, EXPERIENCE_NOT_SAID));
    set_setting(f, SETTING_ODDS, ODDS_ROOK);
    set_clock(f, 3, 2);
    assert_page(f, "New game @ Click|Clock None 3 min 10 min 15 min Other 3 minutes each|Head "
                   "start|None Knight Rook Queen|without a rook");
    set_setting(f, SETTING_PERSONALITY, PERSONALITY_CLASSIC);
    assert_page(f, "Other engine Classic opponents ‹ Back|Classic Material Score sheet|three of "
                   "its own moves|Clock");
    set_setting(f, SETTING_OPPONENT, OPPONENT_FRIEND);
    assert_page(f, "Other engine You take turns|Clock");
    set_setting(f, SETTING_OPPONENT, OPPONENT_ENGINE);
    run_with_text(f, COMMAND_PASTE, "no game");
    assert_page(f, "New game @ Play as|Engine, and who plays it Manage Add an engine I "
                   "play|Clock|neither a game|Play @");
}

SCENARIO(a_game_in_play_and_at_its_end) {
    start_app(f, (Launch){.play = "white", .clock = "5+0"});
    play_moves(f, "f3 e5");
    assert_page(f, "Moves Review Inside @ Barnes Opening Pause 1 f3 e5 Your move|e5. Press Enter|@ "
                   "Undo @ Redo @ Hint @ Draw @ Resign @ @ @ @ @");
    run(f, COMMAND_NEW);
    assert_page(f, "New game ‹ Back @|Play Continue your game @ Open a file");
    run(f, COMMAND_LEAVE_FORM);
    play_moves(f, "g4 Qh4");
    assert_page(
        f, "Moves Engine Explorer Review Inside @ Barnes Opening 1 f3|Qh4# @ Luft won|covered. "
           "Review this game @ Undo Rematch New game @ @ @ @ @");
}

SCENARIO(a_game_being_analysed_and_its_details) {
    start_with_game(f, CLUB_GAME);
    assert_page(
        f, "Moves Engine Explorer Review Inside @ King's Knight|New analysis 1. e4|0-1 Black "
           "won|Press Enter|@ Undo @ Comment @ Delete|@ Symbols|@ Move line up|@ Share @ @ @ @ @");
    run(f, COMMAND_DETAILS);
    assert_page(f, "Game details @ Tab or Enter|White Anna White's rating 1510 Black Bob "
                   "Black's rating Event|Result Black won @");
}

SCENARIO(the_engine_tab) {
    start_with_game(f, "1. e4 *");
    run(f, COMMAND_LINES);
    assert_page(f, "Luft › 3 lines › Thinking… Scores count|White. 1 e4 Play best move Insert best "
                   "line @ @ @ @ @");
    const Line line = line_of(shown_position(f), "e5 Nf3 Nc6");
    engine_reports(f,
                   (AiReport){.depth = 4,
                              .line_count = 2,
                              .lines = {{.line = line, .score = 30},
                                        {.line = line_of(shown_position(f), "c5"), .score = -40}}});
    assert_page(f, "(-0.30). -0.30 1...e5 2.Nf3 Nc6 +0.40 1...c5|Scores count|Depth 4|1 e4");
}

SCENARIO(the_inside_tab) {
    start_with_game(f, "[FEN \"7k/7p/7P/8/8/8/8/K7 w - - 0 1\"] 1. Ka2 *");
    run(f, COMMAND_INSIDE);
    set_window_size(f, 1280, 900);
    assert_page(
        f,
        "Bitboards Show them|one bit|Network Value each piece|first impression|Search Search this "
        "position|while the computer thinks. Score sheet|by hand. White Black Pieces in play 1 "
        "1|Files|Ranks 1 0|Mobility 5 1 Total 7 2|score: 5. A piece is in play|White's moves If it "
        "were|King on a2: a1, b1");
    run(f, COMMAND_NEXT_OVERLAY);
    toggle_live_search(f);
    const Candidate best = {.line = line_of(shown_position(f), "Kg8 Kb3"), .nodes = 750};
    engine_reports(f, (AiReport){.depth = 2,
                                 .nodes = 1000,
                                 .time_ms = 1,
                                 .line_count = 1,
                                 .lines = {best},
                                 .busiest_count = 1,
                                 .busiest = {best}});
    assert_page(
        f,
        "@ Previous @ Next @ Close White pawns 0x 0000800000000000 1 bit is set. Point at|Search "
        "Stop 0.00  1... Kg8 2. Kb3 Depth 2|1.0 million|each move: Kg8 75% Score sheet");
}

SCENARIO(the_inside_tab_of_a_rated_game) {
    start_app(f, (Launch){.play = "white"});
    run(f, COMMAND_NEXT_OVERLAY);
    assert_page(
        f,
        "h8. Evaluation and search Show|not rated. Score sheet|White's moves King on e1: no move");
}

SCENARIO(the_editor_and_a_diagram) {
    start_app(f, (Launch){.play = "both"});
    run(f, COMMAND_EDIT);
    toggle_castling(f, "h1");
    assert_page(f, "Set up a position Paste P N B R Q K p n b r q k @ Rub out @ Flip board Empty "
                   "board Usual start White to move Black to move Rooks|castle @ a1 h1 @ a8 @ h8 "
                   "Ready|Play Analyse Cancel");
    run(f, COMMAND_EDIT_CANCEL);
    run_with_text(f, COMMAND_PASTE, "[FEN \"8/pp6/8/8/8/8/PP6/8 w - - 0 1\"] {Skeleton} *");
    assert_page(f, "Diagram Skeleton A diagram|no king|@ Edit the position Close");
}

SCENARIO(the_library_and_its_encodings) {
    start_app(f, (Launch){0});
    run(f, COMMAND_MY_GAMES);
    fixture_settle(f);
    assert_page(f, "Library My games 0 @ Import Get my online games Open a file New database @ No "
                   "games yet|New game");
    const Path path = write_file(f, CLUB_GAME "[White \"Ren\xE9\"] 1. e5 *\n\n1. d4 *\n");
    open_file(f, &path);
    assert_page(f, "Library @ Player, event or opening 3 games @|Player Colour Result Rating Date "
                   "Position Opening Event|1 cannot be read|Do letters|Read as…|White Black "
                   "Result Opening|Anna Bob 0-1|René Unknown|Line 4|Game 3|Anna – Bob|Open "
                   "Guess the moves @ Anna as White 1.e4 1|Import the open file");
    run_with_text(f, COMMAND_FILTER, "nobody");
    assert_page(f, "0 of 3 games|@ No game matches|hides 3 games|Clear the search");
    run(f, COMMAND_READ_AS);
    fixture_settle(f);
    assert_page(f, "Read as club.pgn Choose the line|Western European Windows-1252 @ René|Central "
                   "European Windows-1250 René|Windows-1251 Renй|Another… Cancel");
}

SCENARIO(my_games) {
    start_app(f, (Launch){.play = "both"});
    play_moves(f, "e4");
    run(f, COMMAND_MY_GAMES);
    fixture_settle(f);
    assert_page(
        f, "1 game|White Black Result Opening Event Date White Black Unfinished|Played in Luft");
}

SCENARIO(an_import_and_its_database) {
    start_app(f, (Launch){0});
    run(f, COMMAND_ONLINE_GAMES);
    fixture_settle(f);
    assert_page(f, "Get my online games|1 Type|User name|@ Lichess @ Chess.com 2 Download|3 "
                   "Drop|Import the file… Cancel");
    run_with_text(f, COMMAND_IMPORT, write_file(f, CLUB_GAME "[White \"Ren\xE9\"] 1. e5 *\n").text);
    fixture_settle(f);
    assert_page(f, "Import games|club.pgn|Add another file…|Read as…|Put them into A new database "
                   "Online games|Import Cancel");
    run(f, COMMAND_START_IMPORT);
    fixture_settle(f);
    assert_page(f, "Import finished|Added 1 game|What could not be read|club.pgn:|Done");
    run(f, COMMAND_LEAVE_PANE);
    run_action(f, with_text(action_at(COMMAND_SET_FILTER, FILTER_DATE), "2020-"));
    fixture_settle(f);
    assert_page(f, "Rating Since 2020 @ Position|Anna Bob 0-1|Prepare against this player I have "
                   "White I have Black");
}

SCENARIO(the_chooser_and_the_search_for_a_command) {
    start_app(f, (Launch){.play = "both"});
    write_file(f, CLUB_GAME);
    run(f, COMMAND_OPEN);
    assert_page(f,
                "Open a file |prüfung|@ Up one folder @ data club.pgn Or type a path Open Cancel");
    run(f, COMMAND_SEARCH);
    type_text(f, "undo");
    assert_page(f, "undo @ Undo Ctrl+Z Take back|Redo Ctrl+Y Bring back");
    type_text(f, "zz");
    assert_page(f, "undozz @ No command matches");
}

SCENARIO(the_other_engines) {
    start_app(f, (Launch){0});
    run_with_text(f, COMMAND_ADD_ENGINE, getenv("FAKE_ENGINE"));
    fixture_settle(f);
    assert_page(f, "fake_engine|Click an option|Skill Level 3 Ponder Off @ All engines @ Remove");
    run(f, COMMAND_ENGINES);
    assert_page(f, "Other engines Choose one|options. fake_engine|@|@ Add an engine Close");
}

SCENARIO(the_repertoire) {
    start_app(f, (Launch){0});
    run_with_text(f, COMMAND_IMPORT_REPERTOIRE, write_file(f, "1. e4 {Bold} e5 2. Nf3 *").text);
    choose(f, "White");
    run(f, COMMAND_REPERTOIRE_FORWARD);
    assert_page(f, "White Black 2 moves to know|Import|Export|Rehearse|Moves Gaps Games Names|Bold|"
                   "1... e5|Rehearse from here|Play from here|Open on the board");
    run_action(f, action_at(COMMAND_REPERTOIRE_LIST, LIST_OF_GAPS));
    assert_page(f, "no answer|1. e4 c5");
}

SCENARIO(the_settings) {
    start_app(f, (Launch){0});
    run(f, COMMAND_SETTINGS);
    assert_page(
        f, "Settings About you Board and look Language Your name Not set P P P P p p p p Automatic "
           "English|R N B Q k b n r How moves are written Your rating Not known yet Nf3 ♘f3 "
           "Board|Green Brown Blue Grey|People Add or switch Theme|Dark Light Contrast Coach and "
           "play|Pieces Stop me|Engine lines The computer may resign Size of text, percent − 100 "
           "+|threads − 1 +|MiB − 8 +|Fit analysis|Speak the moves|Reads each move");
}

SCENARIO(the_people) {
    start_app(f, (Launch){0});
    run_with_text(f, COMMAND_ADD_PERSON, "Bob");
    run(f, COMMAND_PEOPLE);
    assert_page(f, "Who is playing? Click a name|Player 1|Bob|Add a person Close");
}

SCENARIO(the_help) {
    start_app(f, (Launch){0});
    run(f, COMMAND_HELP);
    run_action(f, action_at(COMMAND_HELP_TOPIC, 0));
    assert_page(f, "How to play with Luft Making a move Making a move|P N B|Pawn Knight Bishop|R Q "
                   "K|Rook Queen King|Start a game|Go to Play");
    const int topics = count_buttons(f, COMMAND_HELP_TOPIC);
    run_action(f, action_at(COMMAND_HELP_TOPIC, topics - 2));
    assert_page(f, "Keys|Go to|Ctrl+1 Play a game|Ctrl+6 or Ctrl+H See");
    run_action(f, action_at(COMMAND_HELP_TOPIC, topics - 1));
    assert_page(f, "About|Luft " LUFT_VERSION "|Where your games|Where your settings|Licence");
}

SCENARIO(the_keys_in_the_help_end_with_those_that_are_no_commands) {
    start_app(f, (Launch){0});
    run(f, COMMAND_HELP);
    const Frame *frame = ui_frame(f->ui);
    assert_int_equal(surface_under(frame, drawn_text(frame, "Go to")).color,
                     theme_for(f->scene.settings).panel);
    assert_centred_across(rect_union(surface_under(frame, drawn_text(frame, "Go to")).rect,
                                     drawn_text(frame, "How to play with Luft").rect),
                          ((Rect){80, 0, 1200, 0}));
    for (int i = 0; i < 9; i++) {
        press_key(f, KEY_PAGE_DOWN);
    }
    assert_reads(f, "The focus and the board|F6 Move the focus|Shift+F6 Move it back|Q R B N "
                    "Choose|Right-drag Draw");
    assert_false(shows_words(f, "Where your settings are"));
}

SCENARIO(two_engines_playing_each_other) {
    start_app(f, (Launch){0});
    run_action(f, action_at(COMMAND_EXPERIENCE, EXPERIENCE_NOT_SAID));
    run_with_text(f, COMMAND_ADD_ENGINE, getenv("FAKE_ENGINE"));
    fixture_settle(f);
    run(f, COMMAND_CLOSE);
    set_setting(f, SETTING_OPPONENT, OPPONENT_ENGINE);
    next_engine(f, TEXT_STAND_IN);
    assert_page(f, "who plays it Manage fake_engine| › Watch |Other Head start");
    set_window_size(f, 900, 1400);
    assert_true(shows_words(f, "Play as White Random Black"));
    set_window_size(f, 1280, 800);
    run(f, COMMAND_START);
    assert_page(f, "Pause|@ Undo @ Redo @ Move now @ New game");
}

SCENARIO(a_warning_comes_first_beside_a_board_and_on_a_page) {
    start_app(f, (Launch){0});
    fixture_stop(f);
    put_file(&f->folder, "data/games", str_view("not a folder"));
    fixture_start(f, (Launch){.play = "both"});
    play_moves(f, "e4");
    assert_page(f, "@ Warning|1 e4");
    run(f, COMMAND_SETTINGS);
    assert_page(f, "Warning|Settings About you");
}

RUN_TESTS(CASE(the_form_for_a_new_game), CASE(a_game_in_play_and_at_its_end),
          CASE(a_game_being_analysed_and_its_details), CASE(the_engine_tab), CASE(the_inside_tab),
          CASE(the_inside_tab_of_a_rated_game), CASE(the_editor_and_a_diagram),
          CASE(the_library_and_its_encodings), CASE(my_games), CASE(an_import_and_its_database),
          CASE(the_chooser_and_the_search_for_a_command), CASE(the_other_engines),
          CASE(the_repertoire), CASE(the_settings), CASE(the_people), CASE(the_help),
          CASE(the_keys_in_the_help_end_with_those_that_are_no_commands),
          CASE(two_engines_playing_each_other),
          CASE(a_warning_comes_first_beside_a_board_and_on_a_page))
