// The game in a terminal: the same application as the window's, driven by lines of text.
#include "cli/commands.h"

#include "app/app.h"
#include "base/message.h"
#include "platform/system.h"
#include "platform/thread.h"
#include "questions.h"
#include "terminal.h"

typedef struct {
    App *app;
    Launch launch;
    bool in_words;
    uint64_t drawn;   // Identifies the board that was last printed.
    Monitor *monitor; // Guards `is_woken`.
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
    print_line(is_problem ? stderr : stdout, "%s", text);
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

static void print_board(const Console *console, const Scene *scene) {
    Text text = {0};
    if (console->in_words) {
        question_describe_board(scene_position(scene), &text);
    } else {
        terminal_print_board(scene_position(scene), scene->view->bottom,
                             game_node(scene->board_game, scene->board_node)->move);
    }
    terminal_write(&text);
    text_free(&text);
}

static bool print_clocks(const Scene *scene) {
    const GameClock *clock = scene->play != NULL ? &scene->play->clock : NULL;
    const bool has_clock = clock != NULL && clock_is_used(clock);
    if (has_clock) {
        printf("White %s, Black %s.\n",
               clock_format(clock_left_ms(clock, WHITE, scene->now_ms)).text,
               clock_format(clock_left_ms(clock, BLACK, scene->now_ms)).text);
    }
    return has_clock;
}

static void print_review(Console *console) {
    Scene scene;
    app_run(console->app, action_for(COMMAND_REVIEW, 0));
    wait_until_idle(console);
    app_scene(console->app, &scene);
    if (scene.review == NULL) {
        puts("A game can be reviewed once it is over.");
        return;
    }
    for (int i = 0; i < review_move_count(scene.review); i++) {
        const ReviewedMove *move = review_move(scene.review, i);
        if (move->verdict != VERDICT_GOOD) {
            printf("Move %d, %s, %s: %s\n", review_position(scene.review, i)->fullmove,
                   color_name(move->mover), verdict_name(move->verdict),
                   move->explanation.text.text);
        }
    }
    printf("Accuracy: White %.0f%%, Black %.0f%%.\n", review_accuracy(scene.review, WHITE),
           review_accuracy(scene.review, BLACK));
}

static void print_turn(Console *console, const Scene *scene) {
    const uint64_t board = scene_position(scene)->key + scene->view->bottom;
    if (board != console->drawn && !console->in_words &&
        !scene->settings->values[SETTING_BLINDFOLD]) {
        print_board(console, scene);
    }
    const bool has_changed = board != console->drawn;
    console->drawn = board;
    if (has_changed && scene->is_playing) {
        print_clocks(scene);
    }
    if (scene->prompt != NULL) {
        print_line(stdout, "%s. %s", scene->prompt->title.text, scene->prompt->body.text);
        for (int i = 0; i < scene->prompt->button_count; i++) {
            printf("  %d  %s\n", i + 1, scene->prompt->buttons[i].label.text);
        }
    }
    if (system_is_terminal(stdin)) {
        printf("%s> ", scene->prompt != NULL ? "" : scene->status.title.text);
    }
    fflush(stdout);
}

static void print_help(void) {
    puts("Type a move, such as e4, Nf3, e2e4, O-O or knight to f3, or a command:");
    for (CommandId id = 1; id < COMMAND_COUNT; id++) {
        const CommandInfo *info = command_info(id);
        const char *help = id == COMMAND_HELP       ? "Show this list"
                           : id == COMMAND_COPY_PGN ? "Print the game"
                           : id == COMMAND_COPY_FEN ? "Print the position"
                                                    : info->help;
        if (info->name != NULL) {
            printf("  %-9s %s\n", info->name, help);
        }
    }
    puts("  board     Show the board again\n"
         "  time      Show the clocks\n"
         "Or ask: where are my knights, what is on e4, what attacks e4, moves from g1, last move.");
}

static void run_command(Console *console, CommandId id, StrView rest) {
    char *text = str_duplicate(str_trim(rest));
    const bool takes_text = id == COMMAND_COMMENT || id == COMMAND_SAVE_AS;
    if (id == COMMAND_HELP) {
        print_help();
    } else if (id == COMMAND_REVIEW) {
        print_review(console);
    } else if (id == COMMAND_NEW) {
        app_run(console->app, action_for(COMMAND_NEW, 0));
    } else if (takes_text && text[0] == '\0') {
        printf("Put the %s after the command.\n",
               id == COMMAND_COMMENT ? "comment" : "file's name");
    } else if (!app_run(console->app, (Action){id, id == COMMAND_RESIGN ? ARGUMENT_CONFIRMED : 0,
                                               takes_text ? text : NULL})) {
        printf("%s is not possible now.\n", command_info(id)->label);
    } else if (id == COMMAND_UNDO || id == COMMAND_REDO) {
        puts(id == COMMAND_UNDO ? "Taken back." : "Played again.");
    }
    free(text);
}

// The terminal has no file chooser.
static void answer_question(Console *console, Action action) {
    if (action.id == COMMAND_SAVE_AS && action.text == NULL) {
        puts("Type save and the file's name.");
        action = action_for(COMMAND_CLOSE, 0);
    }
    app_run(console->app, action);
}

static void take_line(Console *console, const char *line) {
    Scene scene;
    app_scene(console->app, &scene);
    StrView rest = str_view(line);
    const StrView word = str_next_word(&rest);
    const int human = scene.play != NULL ? seats_only_human(scene.play->seats) : -1;
    Text answer = {0};
    int button = 0;
    if (word.length == 0) {
        return;
    }
    if (scene.prompt != NULL && str_to_int(word, 1, scene.prompt->button_count, &button)) {
        answer_question(console, scene.prompt->buttons[button - 1].action);
    } else if (command_named(word) != COMMAND_NONE || str_equals(word, "?")) {
        run_command(console, str_equals(word, "?") ? COMMAND_HELP : command_named(word), rest);
    } else if (str_equals_nocase(word, "board")) {
        print_board(console, &scene);
    } else if (str_equals_nocase(word, "time")) {
        if (!print_clocks(&scene)) {
            puts("This game has no clock.");
        }
    } else if (question_answer(str_view(line), &scene,
                               human >= 0 ? (Color)human : position_side(scene_position(&scene)),
                               &answer)) {
        terminal_write(&answer);
    } else if (scene.play == NULL || scene.play->ending != ENDING_NONE) {
        puts("The game is over. Type review, new, rematch, undo or quit.");
    } else if (scene.prompt != NULL) {
        puts("Answer with a number first.");
    } else {
        app_run(console->app, (Action){COMMAND_TYPE, 0, line});
    }
    text_free(&answer);
}

// The clocks wait for the player's move, as in the window.
static void welcome_back(Console *console, const Scene *scene) {
    const int human = seats_only_human(scene->play->seats);
    Text last = {0};
    printf("Your game is back.%s\n",
           human >= 0 ? phrase(" You play %s.", color_name((Color)human)).text : "");
    question_answer(str_view("last"), scene, WHITE, &last);
    terminal_write(&last);
    text_free(&last);
    if (scene->play->is_paused && !scene->may_move) {
        app_run(console->app, action_for(COMMAND_PAUSE, 0));
    }
}

// At the end of the input nobody is left to ask.
static void print_unsaved_game(Console *console) {
    if (app_is_enabled(console->app, COMMAND_DISCARD)) {
        puts("This game could not be saved, so here it is:");
        app_run(console->app, action_for(COMMAND_COPY_PGN, 0));
    }
}

// The terminal has no welcome panel, so New game goes straight on to the next.
static void start_game_if_none(Console *console) {
    Scene scene;
    app_scene(console->app, &scene);
    if (scene.mode == MODE_WELCOME) {
        Launch launch = console->launch;
        launch.fen = NULL;
        app_launch(console->app, &launch);
    }
}

static void converse(Console *console, bool resumes) {
    Text line = {0};
    Scene scene;
    app_launch(console->app, resumes ? &(Launch){0} : &console->launch);
    app_scene(console->app, &scene);
    if (scene.warning[0] != '\0') {
        print_announcement(console, scene.warning, true);
    }
    if (scene.play == NULL) {
        app_launch(console->app, &console->launch);
    } else if (resumes) {
        welcome_back(console, &scene);
    }
    puts("Type a move, or help.");
    for (;;) {
        start_game_if_none(console);
        wait_until_idle(console);
        app_scene(console->app, &scene);
        if (scene.view->wants_quit) {
            break;
        }
        print_turn(console, &scene);
        if (!file_read_line(stdin, &line)) {
            print_unsaved_game(console);
            break;
        }
        app_update(console->app, system_now_ms());
        take_line(console, text_chars(&line));
    }
    text_free(&line);
}

int cli_play(Invocation *call) {
    messages_start();
    Console console = {0};
    const char *words = NULL;
    const char *resume = NULL;
    const Option options[] = {
        {"--play", "SIDE", "white, black or both (white)", &console.launch.play},
        {"--level", "N", "400 to 2800, or max", &console.launch.level},
        {"--fen", "FEN", "start from this position", &console.launch.fen},
        {"--clock", "M+S", "minutes, and seconds added for each move", &console.launch.clock},
        {"--resume", NULL, "go on with the unfinished game, if there is one", &resume},
        {"--screen-reader", NULL, "words only, with no drawn board", &words},
        {0}};
    if (!invocation_parse(call, options)) {
        return call->status;
    }
    const int status = launch_check(&console.launch, &call->error);
    if (status != EXIT_DONE) {
        return status;
    }
    console.in_words = words != NULL;
    console.launch.play = console.launch.play != NULL ? console.launch.play : "white";
    console.monitor = monitor_create();
    const Host host = {.config_folder = folder_of_user(FOLDER_CONFIG),
                       .data_folder = folder_of_user(FOLDER_DATA),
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
