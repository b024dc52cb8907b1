// A field against a model that is a plain list of graphemes, and its cost with the longest text.
#include "support.h"

#include "../../src/ui/widgets/field.h"

// No two of them join into one.
static const char *const GRAPHEMES[] = {
    " ", "\n", "a", "W", "я", "e\xCC\x81", "丁", "🇳🇴", "👩‍👩‍👧", "?"};
enum { FIRST_LETTER = 2, FIRST_SIGN = 7, MOST = 400, STEPS = 400, SEEDS = 60 };

typedef struct {
    int items[MOST];
    int count;
    int caret;
    int anchor;
} Model;

typedef struct {
    Field field;
    Frame frame;
    size_t measured; // Bytes.
    Model model;
    Model versions[STEPS + 1];
    int version;
    int newest;
} Bench;

static int measure(void *context, Font font, StrView text) {
    ((Bench *)context)->measured += text.length;
    return (int)text.length * font.size / 2;
}

static void draw(Bench *bench, int width) {
    Canvas canvas = {.frame = &bench->frame,
                     .services = {.context = bench, .text_width = measure},
                     .scale = 1,
                     .clip = {0, 0, 2000, 2000},
                     .focused = field_key(0)};
    frame_clear(&bench->frame);
    field_draw(&canvas, (Rect){0, 0, width, field_units(4)}, &bench->field, 0, "");
}

static void finish(Bench *bench) {
    field_free(&bench->field);
    frame_free(&bench->frame);
    free(bench);
}

static size_t offset_of(const Model *model, int index) {
    size_t offset = 0;
    for (int i = 0; i < index; i++) {
        offset += strlen(GRAPHEMES[model->items[i]]);
    }
    return offset;
}

// Fails unless the offset lies between graphemes.
static int index_of(const Model *model, size_t offset) {
    int index = 0;
    while (index < model->count && offset_of(model, index) < offset) {
        index++;
    }
    assert_int_equal(offset_of(model, index), offset);
    return index;
}

static int kind_beside(const Model *model, int place, int direction) {
    const int index = direction > 0 ? place : place - 1;
    if (index < 0 || index >= model->count) {
        return -1;
    }
    return (model->items[index] >= FIRST_LETTER) + (model->items[index] >= FIRST_SIGN);
}

static int step_from(const Model *model, int place, int direction, bool by_word) {
    if (!by_word) {
        return int_clamp(place + direction, 0, model->count);
    }
    while (kind_beside(model, place, direction) == 0) {
        place += direction;
    }
    const int kind = kind_beside(model, place, direction);
    while (kind > 0 && kind_beside(model, place, direction) == kind) {
        place += direction;
    }
    return place;
}

static void replace(Bench *bench, const int *items, int count) {
    Model *model = &bench->model;
    const int start = int_min(model->caret, model->anchor);
    const int end = int_max(model->caret, model->anchor);
    if (count > 0 || end > start) {
        memmove(model->items + start + count, model->items + end,
                (size_t)(model->count - end) * sizeof(int));
        memcpy(model->items + start, items, (size_t)count * sizeof(int));
        model->count += count - (end - start);
        model->caret = model->anchor = start + count;
        bench->newest = ++bench->version;
        bench->versions[bench->version] = *model;
    }
}

static void paste(Bench *bench, Random *random) {
    int items[12];
    const int count = int_min(1 + random_below(random, COUNT_OF(items)), MOST - bench->model.count);
    Text text = {0};
    for (int i = 0; i < count; i++) {
        items[i] = random_below(random, COUNT_OF(GRAPHEMES));
        text_add(&text, GRAPHEMES[items[i]]);
        if (items[i] == 1 && !bench->field.view.wraps) {
            items[i] = 0;
        }
    }
    assert_true(field_paste(&bench->field, text_view(&text)));
    replace(bench, items, count);
    text_free(&text);
}

static void press_arrow(Bench *bench, int direction, Key modifiers) {
    Model *model = &bench->model;
    assert_true(field_press(&bench->field, (direction < 0 ? KEY_LEFT : KEY_RIGHT) | modifiers));
    if ((modifiers & KEY_SHIFT) || model->caret == model->anchor) {
        model->caret = step_from(model, model->caret, direction, modifiers & KEY_CTRL);
    } else {
        model->caret = (direction < 0 ? int_min : int_max)(model->caret, model->anchor);
    }
    if (!(modifiers & KEY_SHIFT)) {
        model->anchor = model->caret;
    }
}

static void erase(Bench *bench, int direction, Key modifiers) {
    Model *model = &bench->model;
    assert_true(
        field_press(&bench->field, (direction < 0 ? KEY_BACKSPACE : KEY_DELETE) | modifiers));
    if (model->caret == model->anchor) {
        model->caret = step_from(model, model->caret, direction, modifiers & KEY_CTRL);
    }
    replace(bench, model->items, 0);
}

static void undo_or_redo(Bench *bench, int direction) {
    field_press(&bench->field, KEY_CTRL | (direction < 0 ? 'z' : 'y'));
    bench->version = int_clamp(bench->version + direction, 0, bench->newest);
    bench->model = bench->versions[bench->version];
    bench->model.caret = bench->model.anchor = index_of(&bench->model, bench->field.caret);
}

// The model has no rows, so it takes the caret's new place on trust if that is a boundary.
static void move_by_layout(Bench *bench, Random *random, Key modifiers) {
    Model *model = &bench->model;
    const int choice = random_below(random, 8);
    bool has_moved = true;
    if (choice < 6) {
        has_moved = field_press(&bench->field, (KEY_UP + choice) | modifiers);
    } else {
        field_point(&bench->field, random_below(random, 400) - 50, random_below(random, 200) - 50,
                    modifiers & KEY_SHIFT);
    }
    model->caret = index_of(model, bench->field.caret);
    if (has_moved && !(modifiers & KEY_SHIFT)) {
        model->anchor = model->caret;
    }
}

static void take_step(Bench *bench, Random *random) {
    const int choice = random_below(random, 10);
    const int direction = 2 * random_below(random, 2) - 1;
    const Key modifiers = random_below(random, 2) * KEY_CTRL | random_below(random, 2) * KEY_SHIFT;
    if (choice < 3) {
        paste(bench, random);
    } else if (choice < 6) {
        press_arrow(bench, direction, modifiers);
    } else if (choice == 6) {
        erase(bench, direction, modifiers);
    } else if (choice == 7) {
        undo_or_redo(bench, direction);
    } else {
        move_by_layout(bench, random, modifiers);
    }
}

static void compare(const Bench *bench) {
    const Model *model = &bench->model;
    Text expected = {0};
    for (int i = 0; i < model->count; i++) {
        text_add(&expected, GRAPHEMES[model->items[i]]);
    }
    assert_string_equal(text_chars(&bench->field.text), text_chars(&expected));
    assert_int_equal(bench->field.caret, offset_of(model, model->caret));
    assert_int_equal(bench->field.anchor, offset_of(model, model->anchor));
    assert_true(field_view_row_of(&bench->field.view, bench->field.caret) >= 0);
    text_free(&expected);
}

TEST(random_editing_agrees_with_the_model) {
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Random random = {seed};
        Bench *bench = memory_zeroed(1, sizeof *bench);
        (seed % 2 == 0 ? field_set : field_set_paragraphs)(&bench->field, str_view(""));
        draw(bench, 300);
        for (int i = 0; i < STEPS; i++) {
            take_step(bench, &random);
            draw(bench, 60 + i / 50 * 40);
            compare(bench);
        }
        finish(bench);
    }
}

TEST(the_longest_text_is_measured_only_near_the_caret) {
    static const char *const FILLINGS[] = {"some words ", "x",  "\n",  "丁",
                                           "\xCC\x81",    "🇳🇴", "\x80"};
    static const Key KEYS[] = {KEY_UP,   KEY_PAGE_UP,    KEY_BACKSPACE,  KEY_CTRL | KEY_HOME,
                               KEY_DOWN, KEY_CTRL | 'z', KEY_CTRL | 'a', KEY_RIGHT};
    for (int i = 0; i < 2 * COUNT_OF(FILLINGS); i++) {
        Bench *bench = memory_zeroed(1, sizeof *bench);
        Text text = {0};
        while (text.length < FIELD_MOST_MIB << 20) {
            text_add(&text, FILLINGS[i / 2]);
        }
        (i % 2 == 0 ? field_set : field_set_paragraphs)(&bench->field, text_view(&text));
        for (int k = 0; k < COUNT_OF(KEYS); k++) {
            bench->measured = 0;
            field_press(&bench->field, KEYS[k]);
            draw(bench, 300);
            assert_in_range(bench->measured, 0, text.length / 2);
        }
        assert_false(field_type(&bench->field, str_view("y")));
        assert_int_equal(bench->field.text.length, text.length);
        text_free(&text);
        finish(bench);
    }
}

RUN_TESTS(CASE(random_editing_agrees_with_the_model),
          CASE(the_longest_text_is_measured_only_near_the_caret))
