// Random clicks, keys, pastes, sizes and late replies. MONKEY_EVENTS and MONKEY_SEED change the
// run, which fails unless it has been everywhere.
#include "scenario.h"

enum { ROUND_EVENTS = 2000, SPARE_ROUNDS = 10, SHORTCUT_EVENTS = 50, LEAST_VISITS = 3 };

// How many events have come in each place.
typedef struct {
    int destinations[DESTINATION_COUNT];
    int activities[ACTIVITY_SIDE_LINE + 1];
    int tabs[TAB_COUNT];
    int train_tabs[TRAIN_TAB_COUNT];
    int exercises[KIND_COUNT];
    int races;
    int solved_files;
    int plans;
} Visits;

static void note_visit(const Fixture *f, Visits *visits) {
    const Stage *stage = f->scene.stage;
    const ExercisePlan *plan = f->views.exercise.plan;
    visits->destinations[stage->destination]++;
    if (!f->scene.shows_board) {
        visits->train_tabs[stage->train_tab] += stage->destination == DESTINATION_TRAIN;
        return;
    }
    visits->activities[f->scene.board.kind]++;
    visits->tabs[f->scene.tab]++;
    if (plan != NULL && f->views.exercise.part < plan->part_count) {
        const ExercisePart *part = &plan->parts[f->views.exercise.part];
        visits->exercises[part->kind]++;
        visits->races += plan->time_limit_ms > 0;
        visits->solved_files += strstr(part->title.text, "club") != NULL;
        visits->plans += plan->part_count > 1;
    }
}

static void name_missed(const char *what, const int *visits, int count, Phrase *out) {
    for (int i = 0; i < count; i++) {
        if (visits[i] < LEAST_VISITS) {
            phrase_add(out, "%s %d had %d events. ", what, i, visits[i]);
        }
    }
}

// Empty if it has been everywhere.
static Phrase places_missed(const Visits *visits) {
    Phrase missed = {0};
    name_missed("Destination", visits->destinations, DESTINATION_COUNT, &missed);
    name_missed("ActivityKind", visits->activities, COUNT_OF(visits->activities), &missed);
    name_missed("Tab", visits->tabs, TAB_COUNT, &missed);
    name_missed("TrainTab", visits->train_tabs, TRAIN_TAB_COUNT, &missed);
    name_missed("ExerciseKind", visits->exercises, KIND_COUNT, &missed);
    name_missed("Race", &visits->races, 1, &missed);
    name_missed("Solved file", &visits->solved_files, 1, &missed);
    name_missed("Day's plan", &visits->plans, 1, &missed);
    return missed;
}

// Chance alone would never make a card, a repertoire or a database.
static void give_a_past(Fixture *f) {
    play_moves(f, "f3 e5 g4 Qh4");
    fixture_settle(f);
    const Path path = write_file(f, "[Event \"club\"] 1. e4 e5 2. Nf3 (2. Bc4) Nc6 3. Bb5 a6 *\n\n"
                                    "[FEN \"6k1/5ppp/8/8/8/8/8/R3K3 w Q - 0 1\"] 1. Ra8# 1-0\n");
    run_with_text(f, COMMAND_IMPORT_REPERTOIRE, path.text);
    click_button(f, action_at(COMMAND_NONE, 0));
    open_file(f, &path);
    run(f, COMMAND_IMPORT_OPEN_FILE);
    run_with_text(f, COMMAND_START_IMPORT, "Club");
    fixture_settle(f);
    run(f, COMMAND_GO_PLAY);
}

// Goes to each of the places in turn that lie too many clicks deep to be found often.
static void take_a_shortcut(Fixture *f, int number) {
    const Path file = path_join(f->folder.text, "club.pgn");
    const Action game = action_text(COMMAND_PASTE, "1. f3 e5 2. g4 Qh4# 0-1");
    const Action routes[][3] = {
        {action_of(COMMAND_PRACTISE_AHEAD), action_of(COMMAND_PRACTISE)},
        {action_of(COMMAND_REPERTOIRE), action_of(COMMAND_REHEARSE)},
        {game, action_of(COMMAND_REVIEW), action_of(COMMAND_FIRST)},
        {with_text(action_at(COMMAND_SOLVE_FILE, 2), file.text), action_of(COMMAND_SHOW_ANSWER),
         action_of(COMMAND_SHOW_EXERCISE_LINE)},
        {action_of(COMMAND_TODAY)},
        {with_text(action_at(COMMAND_SOLVE_FILE, 1), file.text)},
        {action_of(COMMAND_PUZZLES)},
        {action_of(COMMAND_PUZZLE_RACE)},
        {action_of(COMMAND_CONTINUE_LEARNING)},
        {action_of(COMMAND_PRACTISE_ENDGAMES)},
        {game, action_of(COMMAND_GUESS_MOVES)},
        {action_of(COMMAND_PROGRESS)},
        {action_of(COMMAND_REPERTOIRE)},
        {action_of(COMMAND_GO_ANALYSE), action_of(COMMAND_EXPLORER)},
        {action_text(COMMAND_PASTE, "[FEN \"8/pp6/8/8/8/8/PP6/8 w - - 0 1\"] {No kings} *")},
        {action_at(COMMAND_TRAIN_TAB, number % TRAIN_TAB_COUNT)},
    };
    const Action *route = routes[number % COUNT_OF(routes)];
    press_key(f, KEY_ESCAPE);
    for (int i = 0; i < COUNT_OF(routes[0]) && route[i].id != COMMAND_NONE; i++) {
        app_run(f->app, route[i]);
        pass_time(f, 0);
    }
}

static void click_a_region(Fixture *f, Random *random) {
    const Frame *frame = ui_frame(f->ui);
    const Hit hit = frame->hits.items[random_below(random, frame->hits.count)];
    // Above the scratch folder, the chooser could overwrite a file or start any program.
    if (!action_equals(hit.action, action_at(COMMAND_BROWSE, 0))) {
        click_at(f, hit.rect.x + random_below(random, hit.rect.w), hit.rect.y + hit.rect.h / 2);
    }
}

static void press_some_key(Fixture *f, Random *random) {
    const Command *command = command_info((CommandId)random_below(random, COMMAND_COUNT));
    const Key key = command != NULL && random_below(random, 4) > 0
                        ? command->key
                        : KEY_LEFT + random_below(random, KEY_F11 - KEY_LEFT);
    if (key > KEY_NONE && key < KEY_LEFT) {
        type_text(f, (char[]){(char)key, '\0'});
    } else {
        press_key(f, key);
    }
}

static void reply(Fixture *f, Random *random) {
    ScriptedAi *ai = f->ais[random_below(random, 3)];
    if (ai == NULL || ai->request.snapshot.position.key == 0) {
        return;
    }
    if (random_below(random, 60) == 0) {
        fixture_think(f);
    } else {
        deliver_reply(f, ai, ai->wanted - (RequestId)(random_below(random, 4) == 0),
                      random_legal_move(&ai->request.snapshot.position, random));
    }
}

static void step(Fixture *f, Random *random) {
    static const char *const PASTES[] = {"1. e4 {a} e5 (1... c5 $1) 2. Qh5 Ke7 3. Qxe5# 1-0",
                                         "8/P6k/8/8/8/8/p6K/8 w - - 148 1", "1. e4 *\n\n1. e9 d4 *",
                                         "\xFF{", "7k/8/6KQ/8/8/8/8/8 b - - 0 1"};
    const Rect window = ui_frame(f->ui)->window;
    const int kind = random_below(random, 100);
    const Move move = random_legal_move(scene_position(&f->scene), random);
    if (f->scene.stage->sheet == SHEET_CHOOSER &&
        !str_starts_with(str_view(f->scene.chooser->folder.text),
                         path_resolve(f->folder.text).text)) {
        press_key(f, KEY_ESCAPE);
    } else if (kind < 20) {
        click_squares(
            f, phrase("%s %s", square_name(move_from(move)), square_name(move_to(move))).text);
    } else if (kind < 42) {
        click_a_region(f, random);
    } else if (kind < 58) {
        press_some_key(f, random);
    } else if (kind < 78) {
        reply(f, random);
    } else if (kind < 92) {
        send_event(f, (UiEvent){.kind = (UiEventKind)random_below(random, EVENT_WHEEL + 1),
                                .x = random_below(random, window.w),
                                .y = random_below(random, window.h),
                                .is_right_button = kind % 2,
                                .wheel = kind % 5 - 2});
    } else if (kind < 98) {
        pass_time(f, random_below(random, 20000));
    } else if (kind < 99) {
        send_event(f, (UiEvent){.kind = EVENT_RESIZE,
                                .x = 640 + random_below(random, 3200),
                                .y = 480 + random_below(random, 1680)});
    } else {
        send_event(f, (UiEvent){.kind = EVENT_DROP_TEXT,
                                .text = PASTES[random_below(random, COUNT_OF(PASTES))]});
    }
}

static void check_saved_game(const Fixture *f) {
    Text expected = {0};
    Text saved = file_text(f->scene.listed.saved_file);
    pgn_write(f->scene.listed.game, &expected);
    assert_string_equal(text_chars(&saved), text_chars(&expected));
    text_free(&expected);
    text_free(&saved);
}

typedef struct {
    Random random;
    Visits visits;
    int shortcuts;
    int saved_games; // That have been compared with the game on the board.
} Monkey;

static void run_round(Monkey *monkey, int events, bool has_past) {
    Fixture f = {.languages = "en"};
    fixture_start(&f, (Launch){.play = has_past ? "white" : NULL});
    if (has_past) {
        give_a_past(&f);
    }
    f.most_nodes = 300;
    for (int i = 0; i < events; i++) {
        if (has_past && i % SHORTCUT_EVENTS == 0) {
            take_a_shortcut(&f, monkey->shortcuts++);
        }
        note_visit(&f, &monkey->visits);
        step(&f, &monkey->random);
        const Position *position = scene_position(&f.scene);
        assert_true(position_of(fen_format_shredder(position).text).key == position->key);
        assert_true(f.scene.listed.kind != ACTIVITY_PLAY ||
                    game_node_count(f.scene.listed.game) == 1 ||
                    f.scene.listed.saved_file[0] != '\0');
        if (f.scene.listed.saved_file[0] != '\0') {
            check_saved_game(&f);
            monkey->saved_games++;
        }
    }
    fixture_finish(&f);
}

TEST(everywhere_the_position_stays_legal_and_saved) {
    int events = 8000;
    int seed = 1;
    str_to_int(str_view(getenv("MONKEY_EVENTS")), 1, INT32_MAX, &events);
    str_to_int(str_view(getenv("MONKEY_SEED")), 1, INT32_MAX, &seed);
    Monkey monkey = {.random = {(uint64_t)seed}};
    for (int left = events, round = 0; left > 0; left -= ROUND_EVENTS, round++) {
        run_round(&monkey, int_min(left, ROUND_EVENTS), round % 2 == 1);
    }
    // Threads vary a run, so an unlucky one may go on for a while.
    for (int i = 0; i < SPARE_ROUNDS && places_missed(&monkey.visits).text[0] != '\0'; i++) {
        print_message("Another round: %s\n", places_missed(&monkey.visits).text);
        run_round(&monkey, ROUND_EVENTS, true);
    }
    assert_string_equal(places_missed(&monkey.visits).text, "");
    assert_true(monkey.saved_games > events / 20);
}

RUN_TESTS(CASE(everywhere_the_position_stays_legal_and_saved))
