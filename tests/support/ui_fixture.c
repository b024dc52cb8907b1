#include "ui_fixture.h"

#include "ai/thinker.h"
#include "platform/system.h"

static RequestId start(Ai *ai, const AiRequest *request) {
    ScriptedAi *self = (ScriptedAi *)ai;
    self->request = *request;
    return self->wanted = ++self->fixture->issued;
}

static void cancel(Ai *ai) {
    ((ScriptedAi *)ai)->wanted = REQUEST_NONE;
}

static void hurry(Ai *ai) {
    ((ScriptedAi *)ai)->was_hurried = true;
}

static void watch(Ai *ai, bool wants_progress) {
    ((ScriptedAi *)ai)->request.wants_progress = wants_progress;
}

static bool poll(Ai *ai, AiReport *out) {
    ScriptedAi *self = (ScriptedAi *)ai;
    const bool is_wanted = self->wanted != REQUEST_NONE && self->mailbox.id == self->wanted;
    if (is_wanted) {
        *out = self->mailbox;
        self->wanted = REQUEST_NONE;
    }
    return is_wanted;
}

static void destroy(Ai *ai) {
    Fixture *fixture = ((ScriptedAi *)ai)->fixture;
    for (int i = 0; i < COUNT_OF(fixture->ais); i++) {
        fixture->ais[i] = (Ai *)fixture->ais[i] == ai ? NULL : fixture->ais[i];
    }
    free(ai);
}

static Ai *create_ai(void *context, const EngineSpec *spec) {

    Fixture *fixture = context;
    int slot = 0;
    while (fixture->ais[slot] != NULL) {
        slot++;
    }
    fixture->ais[slot] = memory_zeroed(1, sizeof(ScriptedAi));
    *fixture->ais[slot] = (ScriptedAi){.ai = {start, cancel, hurry, watch, poll, destroy},
                                       .fixture = fixture,
                                       .spec = spec != NULL ? *spec : (EngineSpec){.name = ""}};
    return &fixture->ais[slot]->ai;
}

static void wake(void *context) {
    atomic_store(&((Fixture *)context)->is_woken, true);
}

static int64_t wall_seconds(void *context) {
    const Fixture *fixture = context;
    if (fixture->lag_ms > 0) {
        system_sleep_ms(fixture->lag_ms);
    }
    return fixture->wall_s;
}

static void copy(void *context, const char *text) {
    text_truncate(&((Fixture *)context)->clipboard, 0);
    text_add(&((Fixture *)context)->clipboard, text);
}

static void paste(void *context, Text *out) {
    text_append(out, text_view(&((Fixture *)context)->clipboard));
}

static void count_sound(void *context, Sound sound) {
    ((Fixture *)context)->output.sounds[sound]++;
}

static void note_announcement(void *context, const char *text, bool is_problem) {
    HostOutput *output = &((Fixture *)context)->output;
    output->announcement = phrase("%s", text);
    output->is_problem = is_problem;
}

static int text_width(void *context, Font font, StrView text) {
    (void)context;
    return (int)text.length * font.size / 2;
}

void fixture_start(Fixture *fixture, Launch launch) {
    if (fixture->folder.text[0] == '\0') {
        *fixture = (Fixture){.folder = scratch_folder(),
                             .wall_s = 1800000000,
                             .most_nodes = 20000,
                             .languages = fixture->languages};
    }
    const Host host = {.config_folder = path_join(fixture->folder.text, "config"),
                       .data_folder = path_join(fixture->folder.text, "data"),
                       .home_folder = fixture->folder,
                       .person = fixture->person,
                       .languages = fixture->languages,
                       .seed = 1,
                       .core_count = fixture->core_count,
                       .memory_mib = fixture->memory_mib,
                       .computer_pauses = fixture->computer_pauses,
                       .has_file_dialog = fixture->has_file_dialog,
                       .waker = {wake, fixture},
                       .context = fixture,
                       .create_ai = create_ai,
                       .wall_seconds = wall_seconds,
                       .copy = copy,
                       .paste = paste,
                       .play_sound = count_sound,
                       .announce = note_announcement};
    assert_int_equal(launch_check(&launch, NULL), EXIT_DONE);
    fixture->app = app_create(&host, fixture->now_ms);
    fixture->ui = ui_create(fixture->app, (UiServices){fixture, text_width, paste, copy});
    app_launch(fixture->app, &launch);
    send_event(fixture, (UiEvent){.kind = EVENT_RESIZE, .x = 1280, .y = 800});
    app_open_profile(fixture->app);
    pass_time(fixture, 0);
}

void fixture_stop(Fixture *fixture) {
    ui_destroy(fixture->ui);
    app_destroy(fixture->app);
    text_free(&fixture->clipboard);
}

void fixture_finish(Fixture *fixture) {
    fixture_stop(fixture);
    remove_tree(fixture->folder.text);
}

void fixture_look(Fixture *fixture) {
    app_scene(fixture->app, &fixture->scene);
    app_views(fixture->app, &fixture->views);
}

void send_event(Fixture *fixture, UiEvent event) {
    ui_handle(fixture->ui, &event, fixture->now_ms);
    fixture_look(fixture);
}

void pass_time(Fixture *fixture, int64_t ms) {
    atomic_store(&fixture->is_woken, false);
    ui_update(fixture->ui, fixture->now_ms += ms);
    fixture_look(fixture);
}

void run_action(Fixture *fixture, Action action) {
    assert_true(app_run(fixture->app, action));
    pass_time(fixture, 0);
}

void click_at(Fixture *fixture, int x, int y) {
    send_event(fixture, (UiEvent){.kind = EVENT_PRESS, .x = x, .y = y});
    send_event(fixture, (UiEvent){.kind = EVENT_RELEASE, .x = x, .y = y});
}

void click_squares(Fixture *fixture, const char *squares) {
    StrView rest = str_view(squares);
    for (StrView word = str_next_word(&rest); word.length > 0; word = str_next_word(&rest)) {
        const Rect rect = frame_square_rect(ui_frame(fixture->ui), square_of(word.data));
        click_at(fixture, rect.x + rect.w / 2, rect.y + rect.h / 2);
    }
}

void click_button(Fixture *fixture, Action action) {
    const Frame *frame = ui_frame(fixture->ui);
    for (int i = frame->hits.count - 1; i >= 0; i--) {
        const Hit hit = frame->hits.items[i];
        if (hit.kind == HIT_BUTTON && action_equals(hit.action, action)) {
            click_at(fixture, hit.rect.x + hit.rect.w / 2, hit.rect.y + hit.rect.h / 2);
            return;
        }
    }
    fail_msg("there is no button for command %d", action.id);
}

void double_click_row(Fixture *fixture, int row) {
    pass_time(fixture, SECOND_MS);
    click_button(fixture, action_at(COMMAND_SELECT_ROW, row));
    click_button(fixture, action_at(COMMAND_SELECT_ROW, row));
}

void press_key(Fixture *fixture, Key key) {
    send_event(fixture, (UiEvent){.kind = EVENT_KEY, .key = key});
}

void type_text(Fixture *fixture, const char *text) {
    for (; *text != '\0'; text++) {
        if (*text == '\n') {
            press_key(fixture, KEY_ENTER);
        } else {
            send_event(fixture, (UiEvent){.kind = EVENT_TEXT, .text = (char[]){*text, '\0'}});
        }
    }
}

ScriptedAi *waiting_ai(const Fixture *fixture) {
    ScriptedAi *newest = NULL;
    for (int i = 0; i < COUNT_OF(fixture->ais); i++) {
        if (fixture->ais[i] != NULL &&
            fixture->ais[i]->wanted > (newest != NULL ? newest->wanted : REQUEST_NONE)) {
            newest = fixture->ais[i];
        }
    }
    return newest;
}

void deliver_reply(Fixture *fixture, ScriptedAi *ai, RequestId id, Move move) {
    ai->mailbox = (AiReport){.id = id,
                             .is_final = true,
                             .choice.move = move,
                             .line_count = move != MOVE_NONE,
                             .lines = {{.line = {move != MOVE_NONE, {move}}}}};
    pass_time(fixture, 0);
}

void computer_plays(Fixture *fixture, const char *move) {
    ScriptedAi *ai = waiting_ai(fixture);
    if (ai == NULL) {
        fail_msg("the computer was not asked for %s", move);
    } else {
        deliver_reply(fixture, ai, ai->wanted, move_of(&ai->request.snapshot.position, move));
    }
}

bool fixture_think(Fixture *fixture) {
    while (waiting_ai(fixture) == NULL && atomic_load(&fixture->is_woken)) {
        pass_time(fixture, 0);
    }
    ScriptedAi *ai = waiting_ai(fixture);
    if (ai == NULL) {
        return false;
    }
    Thinker *thinker = thinker_create(NULL, (UciListener){0});
    ai->request.limits.soft_nodes = fixture->most_nodes;
    ai->request.hash_mib = ai->request.threads = 1;
    thinker_answer(thinker, &ai->request, &ai->mailbox);
    thinker_destroy(thinker);
    ai->mailbox.id = ai->wanted;
    pass_time(fixture, 0);
    return true;
}

static bool needs_update(Fixture *fixture) {
    return app_is_busy(fixture->app) || atomic_load(&fixture->is_woken);
}

void fixture_wait(Fixture *fixture) {
    while (needs_update(fixture)) {
        system_sleep_ms(1);
        pass_time(fixture, 0);
    }
}

void fixture_settle(Fixture *fixture) {
    while (fixture_think(fixture) || needs_update(fixture)) {
        system_sleep_ms(1);
        pass_time(fixture, 0);
    }
}

bool frame_shows(const Fixture *fixture, const char *text) {
    return str_contains_nocase(text_view(&ui_frame(fixture->ui)->data), str_view(text));
}

void open_file(Fixture *fixture, const Path *path) {
    send_event(fixture, (UiEvent){.kind = EVENT_DROP_FILE, .text = path->text});
    fixture_settle(fixture);
}

void answer(Fixture *fixture, const char *label) {
    const Prompt *prompt = fixture->scene.prompt;
    for (int i = 0; prompt != NULL && i < prompt->button_count; i++) {
        if (strcmp(prompt->buttons[i].label.text, label) == 0) {
            click_button(fixture, action_at(COMMAND_NONE, i));
            return;
        }
    }
    fail_msg("no question can be answered with %s", label);
}

Path only_game(const Fixture *f) {
    NameList names;
    const Path folder = path_join(f->folder.text, "data/games");
    assert_true(folder_list(folder.text, &names, NULL) && names.count == 1);
    const Path path = path_join(folder.text, names.items[0]);
    name_list_free(&names);
    return path;
}

Path write_file(const Fixture *f, const char *text) {
    const Path path = path_join(f->folder.text, "club.pgn");
    assert_true(file_replace(path.text, str_view(text), NULL));
    return path;
}
