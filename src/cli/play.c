// The game in a terminal: the same application as the window's, driven by lines of text.
#include "cli/commands.h"

#include "app/app.h"
#include "base/message.h"
#include "base/typed_words.h"
#include "platform/line_editor.h"
#include "platform/system.h"
#include "platform/thread.h"
#include "play_help.h"
#include "questions.h"
#include "terminal.h"

#include <assert.h>
#include <math.h>

typedef struct {
    App *app;
    Launch launch;
    bool in_words;
    uint64_t introduced; // The serial of the last game whose sides were told.
    uint64_t drawn;      // Identifies the board that was last printed.
    Monitor *monitor;    // Guards `is_woken`.
    bool is_woken;
} Console;

static void wake(void *context) {
    Console *console = context;
    monitor_lock(console->monitor);
    console->is_woken = true;
    monitor_notify_all(console->monitor);
    monitor_unlock(console->monitor);
}

static void print_announcement(void *context, const char *text, bool is_problem) {
    (void)context;
    fflush(stdout);
    terminal_say_to(is_problem ? stderr : stdout, text);
}

static void print_copy(void *context, const char *text) {
    (void)context;
    printf("%.*s\n", STR_ARG(str_trim(str_view(text))));
}

static void wait_until_idle(Console *console) {
    for (app_update(console->app, system_now_ms()); app_is_busy(console->app);
         app_update(console->app, system_now_ms())) {
        fflush(stdout);
        monitor_lock(console->monitor);
        while (!console->is_woken) {
            monitor_wait(console->monitor);
        }
        console->is_woken = false;
        monitor_unlock(console->monitor);
    }
}

// NULL unless a game is being played, or has just been.
static const LiveGame *live_game(const Console *console) {
    Views views;
    app_views(console->app, &views);
    return views.play.live;
}

static void print_board(const Console *console, const Scene *scene) {
    Text text = {0};
    if (console->in_words) {
        question_describe_board(scene_position(scene), &text);
        terminal_say_to(stdout, text_chars(&text));
    } else {
        terminal_print_board(scene_position(scene), scene->board.bottom,
                             game_node(scene->board.game, scene->board.node)->move);
    }
    text_free(&text);
}

static bool print_clocks(const Console *console, const Scene *scene) {
    const LiveGame *live = live_game(console);
    const GameClock *clock = live != NULL ? &live->clock : NULL;
    const bool has_clock = clock != NULL && clock_is_used(clock);
    if (has_clock) {
        const Phrase white = clock_format(clock_left_ms(clock, WHITE, scene->now_ms));
        const Phrase black = clock_format(clock_left_ms(clock, BLACK, scene->now_ms));
        terminal_say(say("White {white}, Black {black}.", part_phrase("white", &white),
                         part_phrase("black", &black)));
    }
    return has_clock;
}

static void print_reviewed_move(const ReviewedMove *move, int number) {
    static const char *const HEADINGS[][2] = {
        [VERDICT_GOOD] = {N_("Move {number}, White, great move:"),
                          N_("Move {number}, Black, great move:")},
        [VERDICT_INACCURACY] = {N_("Move {number}, White, inaccuracy:"),
                                N_("Move {number}, Black, inaccuracy:")},
        [VERDICT_MISTAKE] = {N_("Move {number}, White, mistake:"),
                             N_("Move {number}, Black, mistake:")},
        [VERDICT_BLUNDER] = {N_("Move {number}, White, blunder:"),
                             N_("Move {number}, Black, blunder:")}};
    const Phrase heading = say(HEADINGS[move->verdict][move->mover], part_number("number", number));
    Text line = {0};
    text_printf(&line, "%s %s", heading.text, reviewed_move_text(move)->text);
    terminal_say_to(stdout, text_chars(&line));
    text_free(&line);
}

static void print_review(Console *console) {
    Views views;
    app_run(console->app, action_of(COMMAND_REVIEW));
    wait_until_idle(console);
    app_views(console->app, &views);
    const Review *review = views.review.review;
    if (review == NULL) {
        terminal_say(say("A game can be reviewed once it is over."));
        return;
    }
    const GameStory story = game_story(review, views.review.game);
    terminal_say(game_story_text(&story, review, views.review.game));
    for (int i = 0; i < review_move_count(review); i++) {
        const ReviewedMove *move = review_move(review, i);
        if (reviewed_move_glyph(move) != 0) {
            print_reviewed_move(move, review_position(review, i)->fullmove);
        }
    }
    terminal_say(say("Accuracy: White {white}%, Black {black}%.",
                     part_number("white", lrint(review_accuracy(review, WHITE))),
                     part_number("black", lrint(review_accuracy(review, BLACK)))));
}

static void print_question(const Prompt *prompt) {
    terminal_say(prompt->title);
    if (prompt->body.text[0] != '\0') {
        terminal_say(prompt->body);
    }
    for (int i = 0; i < prompt->button_count; i++) {
        print_line(stdout, "  %d  %s", i + 1, prompt->buttons[i].label.text);
    }
}

static void print_turn(Console *console, const Scene *scene) {
    const uint64_t board = scene_position(scene)->key + scene->board.bottom;
    if (board != console->drawn && !console->in_words &&
        !scene->settings->values[SETTING_BLINDFOLD]) {
        print_board(console, scene);
    }
    const bool has_changed = board != console->drawn;
    console->drawn = board;
    if (has_changed && scene->listed.is_live) {
        print_clocks(console, scene);
    }
    if (scene->prompt != NULL) {
        print_question(scene->prompt);
    }
    fflush(stdout);
}

static Phrase input_prompt(const Scene *scene) {
    return phrase("%s> ", scene->prompt != NULL ? "" : scene->status.title.text);
}

static void print_help(void) {
    Text help = {0};
    play_help_write(&help);
    terminal_write(&help);
    text_free(&help);
}

static void run_command(Console *console, CommandId id, StrView rest) {
    char *text = str_duplicate(str_trim(rest));
    const bool takes_text = id == COMMAND_COMMENT || id == COMMAND_SAVE_AS;
    // A script cannot be asked.
    const bool is_confirmed = id == COMMAND_RESIGN && !system_is_terminal(stdin);
    const Action action = is_confirmed ? action_confirmed(id) : action_of(id);
    if (id == COMMAND_HELP) {
        print_help();
    } else if (id == COMMAND_REVIEW) {
        print_review(console);
    } else if (takes_text && text[0] == '\0') {
        terminal_say(id == COMMAND_COMMENT ? say("Put the comment after the command.")
                                           : say("Put the file's name after the command."));
    } else if (!app_run(console->app, with_text(action, takes_text ? text : NULL))) {
        terminal_say(say("{command} is not possible now.",
                         part_text("command", tr(command_info(id)->label))));
    } else if (id == COMMAND_UNDO || id == COMMAND_REDO) {
        terminal_say(id == COMMAND_UNDO ? say("Taken back.") : say("Played again."));
    }
    free(text);
}

// The terminal has no file chooser.
static void answer_question(Console *console, Action action) {
    if (action.id == COMMAND_SAVE_AS && action.text == NULL) {
        terminal_say(say("Type save and the file's name."));
        action = action_of(COMMAND_CLOSE);
    }
    app_run(console->app, action);
}

// Counted from 1; 0 if the word is no answer. Resigning is a question of yes or no.
static int chosen_button(const Prompt *prompt, StrView word) {
    int button = 0;
    if (prompt == NULL || str_to_int(word, 1, prompt->button_count, &button)) {
        return button;
    }
    const bool is_yes = str_equals_nocase(word, "y") || str_equals_nocase(word, "yes");
    const bool is_no = str_equals_nocase(word, "n") || str_equals_nocase(word, "no");
    for (int i = 0; i < prompt->button_count; i++) {
        if (prompt->buttons[i].action.id == COMMAND_RESIGN && (is_yes || is_no)) {
            assert(prompt->button_count == 2);
            button = is_yes ? i + 1 : 2 - i;
        }
    }
    return button;
}

static void take_line(Console *console, const char *line) {
    Scene scene;
    app_scene(console->app, &scene);
    StrView rest = str_view(line);
    const StrView word = typed_word_in_english(str_next_word(&rest));
    const LiveGame *live = live_game(console);
    const int human = live != NULL ? seats_only_human(live->seats) : -1;
    Text answer = {0};
    const int button = chosen_button(scene.prompt, word);
    if (word.length == 0) {
        return;
    }
    if (button > 0) {
        answer_question(console, scene.prompt->buttons[button - 1].action);
    } else if (command_named(word) != COMMAND_NONE || str_equals(word, "?")) {
        run_command(console, str_equals(word, "?") ? COMMAND_HELP : command_named(word), rest);
    } else if (str_equals_nocase(word, "board")) {
        print_board(console, &scene);
    } else if (str_equals_nocase(word, "time")) {
        if (!print_clocks(console, &scene)) {
            terminal_say(say("This game has no clock."));
        }
    } else if (question_answer(str_view(typed_words_in_english(str_view(line)).text), &scene,
                               human >= 0 ? (Color)human : position_side(scene_position(&scene)),
                               &answer)) {
        terminal_say_to(stdout, text_chars(&answer));
    } else if (!scene.listed.is_live) {
        terminal_say(say("The game is over. Type review, new, rematch, undo or quit."));
    } else if (scene.prompt != NULL) {
        terminal_say(say("Answer with a number first."));
    } else {
        app_run(console->app, action_text(COMMAND_TYPE, line));
    }
    text_free(&answer);
}

// The clocks wait for the player's move, as in the window.
static void welcome_back(Console *console, const Scene *scene) {
    const LiveGame *live = live_game(console);
    const int human = seats_only_human(live->seats);
    Text last = {0};
    if (human < 0) {
        terminal_say(say("Your game is back."));
    } else {
        terminal_say(human == WHITE ? say("Your game is back. You play White.")
                                    : say("Your game is back. You play Black."));
    }
    question_answer(str_view("last"), scene, WHITE, &last);
    terminal_say_to(stdout, text_chars(&last));
    text_free(&last);
    if (live->is_paused && !scene->board.may_move) {
        app_run(console->app, action_of(COMMAND_PAUSE));
    }
}

// Once for each game against the computer.
static void tell_sides(Console *console) {
    Scene scene;
    app_scene(console->app, &scene);
    const LiveGame *live = live_game(console);
    const int human = live != NULL ? seats_only_human(live->seats) : -1;
    if (human >= 0 && console->introduced != scene.listed.serial) {
        const Phrase opponent = seat_name(live->seats, color_other((Color)human));
        terminal_say(say(human == WHITE ? N_("You play White, and {player} plays Black.")
                                        : N_("You play Black, and {player} plays White."),
                         part_phrase("player", &opponent)));
    }
    console->introduced = scene.listed.serial;
}

// At the end of the input nobody is left to ask.
static void print_unsaved_game(Console *console, const Scene *scene) {
    if (stage_document(scene->stage)->has_unsaved_changes) {
        terminal_say(say("This game could not be saved, so here it is:"));
        app_run(console->app, action_of(COMMAND_COPY_PGN));
    }
}

// The terminal has no form for it, so New game goes straight on to the next.
static void start_game_if_none(Console *console) {
    Scene scene;
    app_scene(console->app, &scene);
    if (scene.listed.kind == ACTIVITY_NEW_GAME) {
        Launch launch = console->launch;
        launch.fen = NULL;
        app_launch(console->app, &launch);
    }
}

static void converse(Console *console, bool resumes) {
    Text line = {0};
    Scene scene;
    app_open_profile(console->app);
    app_launch(console->app, resumes ? &(Launch){0} : &console->launch);
    app_scene(console->app, &scene);
    if (scene.warning[0] != '\0') {
        print_announcement(console, scene.warning, true);
    }
    if (live_game(console) == NULL) {
        app_launch(console->app, &console->launch);
    } else if (resumes) {
        welcome_back(console, &scene);
        console->introduced = scene.listed.serial;
    }
    tell_sides(console);
    terminal_say(say("Type a move, or help."));
    for (;;) {
        start_game_if_none(console);
        tell_sides(console);
        wait_until_idle(console);
        app_scene(console->app, &scene);
        if (scene.stage->wants_quit) {
            break;
        }
        print_turn(console, &scene);
        if (!line_editor_read(input_prompt(&scene).text, &line)) {
            print_unsaved_game(console, &scene);
            break;
        }
        app_update(console->app, system_now_ms());
        take_line(console, text_chars(&line));
    }
    text_free(&line);
}

int cli_play(Invocation *call) {
    Console console = {.launch.play = "white"};
    const char *words = NULL;
    const char *resume = NULL;
    const char *profile = NULL;
    const Option options[] = {
        {"--play", "SIDE", "white, black or both (white)", &console.launch.play},
        {"--level", "N", "400 to 2800, or max", &console.launch.level},
        {"--fen", "FEN", "start from this position", &console.launch.fen},
        {"--clock", "M+S", "minutes, and seconds added for each move", &console.launch.clock},
        {"--resume", NULL, "go on with the unfinished game, if there is one", &resume},
        {"--profile", "NAME", "play as this person (the first)", &profile},
        {"--screen-reader", NULL, "words only, with no drawn board", &words},
        {0}};
    if (!invocation_parse(call, options)) {
        return call->status;
    }
    const int status = launch_check(&console.launch, &call->error);
    if (status != EXIT_DONE) {
        return status;
    }
    const Path root = folder_of_user(FOLDER_DATA);
    int person = PERSON_NONE;
    if (!person_named(root.text, profile, &person, &call->error)) {
        return EXIT_BAD_INPUT;
    }
    console.in_words = words != NULL;

    console.monitor = monitor_create();
    const Phrase languages = system_languages();
    const Host host = {.config_folder = folder_of_user(FOLDER_CONFIG),
                       .data_folder = root,
                       .person = person,
                       .languages = languages.text,
                       .seed = system_random_seed(),
                       .may_speak = true,
                       .waker = {wake, &console},
                       .context = &console,
                       .copy = print_copy,
                       .announce = print_announcement};
    console.app = app_create(&host, system_now_ms());
    converse(&console, resume != NULL);
    app_destroy(console.app);
    monitor_destroy(console.monitor);
    return EXIT_DONE;
}
