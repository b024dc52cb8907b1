// Random clicks, keys, pastes, sizes and late replies. MONKEY_EVENTS and MONKEY_SEED change the
// run.
#include "ui_fixture.h"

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

TEST(the_position_stays_legal_and_saved) {
    int events = 8000;
    int seed = 1;
    str_to_int(str_view(getenv("MONKEY_EVENTS")), 1, INT32_MAX, &events);
    str_to_int(str_view(getenv("MONKEY_SEED")), 1, INT32_MAX, &seed);
    Random random = {(uint64_t)seed};
    Fixture f = {0};
    int checked = 0;
    for (int i = 0; i < events; i++) {
        if (i % 2000 == 0) {
            f = (Fixture){0};
            fixture_start(&f, (Launch){0});
            f.most_nodes = 300;
        }
        step(&f, &random);
        const Position *position = scene_position(&f.scene);
        assert_true(position_of(fen_format_shredder(position).text).key == position->key);
        assert_true(f.scene.listed.kind != ACTIVITY_PLAY ||
                    game_node_count(f.scene.listed.game) == 1 ||
                    f.scene.listed.saved_file[0] != '\0');
        if (f.scene.listed.saved_file[0] != '\0') {
            check_saved_game(&f);
            checked++;
        }
        if (i % 2000 == 1999 || i == events - 1) {
            fixture_finish(&f);
        }
    }
    assert_true(checked > events / 20);
}

RUN_TESTS(CASE(the_position_stays_legal_and_saved))
