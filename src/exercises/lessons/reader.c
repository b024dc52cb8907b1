// Splits a lesson file into fields, and those into lessons and steps.
#include "fields.h"

#include "base/unicode.h"

// In bytes.
enum { LONGEST_VALUE = 900, LONGEST_TITLE = 100 };

static const struct {
    const char *name;
    bool is_in_step;
    bool is_title;
} KEYS[KEY_COUNT] = {
    [KEY_SECTION] = {.name = "section", .is_title = true},
    [KEY_LESSON] = {.name = "lesson", .is_title = true},
    [KEY_ID] = {.name = "id", .is_title = true},
    [KEY_PICTURE] = {.name = "picture"},
    [KEY_THEN] = {.name = "then"},
    [KEY_STEP] = {.name = "step", .is_in_step = true, .is_title = true},
    [KEY_BOARD] = {.name = "board", .is_in_step = true},
    [KEY_AFTER] = {.name = "after", .is_in_step = true},
    [KEY_ARROWS] = {.name = "arrows", .is_in_step = true},
    [KEY_TELL] = {.name = "tell", .is_in_step = true},
    [KEY_WORDS] = {.name = "words", .is_in_step = true},
    [KEY_ASK] = {.name = "ask", .is_in_step = true},
    [KEY_GOAL] = {.name = "goal", .is_in_step = true},
    [KEY_MOVES] = {.name = "moves", .is_in_step = true},
    [KEY_HINT] = {.name = "hint", .is_in_step = true},
    [KEY_RIGHT] = {.name = "right", .is_in_step = true},
    [KEY_WRONG] = {.name = "wrong", .is_in_step = true},
    [KEY_IF] = {.name = "if", .is_in_step = true},
};

typedef struct {
    Course *course;
    const char *file_name;
    StrView rest;
    int line; // The last that was taken.
    const char *section;
    ARRAY(Field) fields; // Of the lesson being read.
    bool is_skipping;    // That lesson has had a fault.
} Reader;

static const char *keep(Course *course, StrView text) {
    ARRAY_PUSH(course->texts, str_duplicate(text));
    return course->texts.items[course->texts.count - 1];
}

static void report(Reader *reader, const Fault *fault) {
    const Phrase problem =
        phrase("%s:%d: %s", reader->file_name, fault->line, fault->error.message);
    ARRAY_PUSH(reader->course->problems, str_duplicate(str_view(problem.text)));
    reader->fields.count = 0;
    reader->is_skipping = true;
}

Field block_field(Block block, FieldKey key) {
    for (int i = 0; i < block.count; i++) {
        if (block.items[i].key == key) {
            return block.items[i];
        }
    }
    return (Field){.key = key, .moves = "", .value = ""};
}

static Block block_at(const Reader *reader, int first) {
    int end = first + 1;
    while (end < reader->fields.count && reader->fields.items[end].key != KEY_STEP) {
        end++;
    }
    return (Block){reader->fields.items + first, end - first};
}

static bool block_is_in_order(Block block, Fault *fault) {
    for (const Field *field = block.items; field < block.items + block.count; field++) {
        const MessagePart key = part_text("key", KEYS[field->key].name);
        const bool is_in_step = KEYS[field->key].is_in_step;
        if (is_in_step != (block.items[0].key == KEY_STEP)) {
            return fault_at(fault, *field,
                            say(is_in_step ? N_("“{key}” belongs in a step.")
                                           : N_("“{key}” belongs before the steps."),
                                key));
        }
        if (field->key != KEY_IF && block_field(block, field->key).line != field->line) {
            return fault_at(fault, *field, say("There is a “{key}” already.", key));
        }
    }
    return true;
}

static bool steps_read(const Reader *reader, int first, Lesson *lesson, Fault *fault) {
    while (first < reader->fields.count) {
        const Block block = block_at(reader, first);
        const int count = lesson->steps.count;
        if (count == LESSON_MOST_STEPS) {
            return fault_at(fault, block.items[0],
                            say("A lesson can have at most {most} steps.",
                                part_number("most", LESSON_MOST_STEPS)));
        }
        ARRAY_PUSH(lesson->steps, (LessonStep){0});
        LessonStep *step = &lesson->steps.items[count];
        if (!block_is_in_order(block, fault) ||
            !step_read(block, count > 0 ? step - 1 : NULL, step, fault)) {
            return false;
        }
        first += block.count;
    }
    return true;
}

static bool lesson_read(const Reader *reader, Lesson *lesson, Fault *fault) {
    const Block heading = block_at(reader, 0);
    const Field id = block_field(heading, KEY_ID);
    const Field then = block_field(heading, KEY_THEN);
    const Field picture = block_field(heading, KEY_PICTURE);
    const Course *course = reader->course;
    lesson->section = reader->section;
    lesson->title = heading.items[0].value;
    lesson->id = keep(
        reader->course,
        str_view(phrase("%s/%s", reader->file_name, id.line != 0 ? id.value : lesson->title).text));
    lesson->leads_to_a_game = then.line != 0;
    for (int i = 0; i < course->lessons.count; i++) {
        if (strcmp(course->lessons.items[i].id, lesson->id) == 0) {
            return fault_at(fault, id.line != 0 ? id : heading.items[0],
                            say("Another lesson in this file has that name."));
        }
    }
    if (then.line != 0 && strcmp(then.value, "game") != 0) {
        return fault_at(fault, then, say("The only “then” is “game”."));
    }
    if (!block_is_in_order(heading, fault) || !steps_read(reader, heading.count, lesson, fault)) {
        return false;
    }
    if (lesson->steps.count == 0) {
        return fault_at(fault, heading.items[0], say("This lesson has no step."));
    }
    lesson->picture = picture_of_step(&lesson->steps.items[0]);
    fault->line = picture.line;
    return picture.line == 0 ||
           picture_read(str_view(picture.value), &lesson->picture, &fault->error);
}

static void lesson_free(Lesson *lesson) {
    for (int i = 0; i < lesson->steps.count; i++) {
        step_free(&lesson->steps.items[i]);
    }
    ARRAY_FREE(lesson->steps);
}

static void add_to_its_section(Course *course, const Lesson *lesson) {
    const int count = course->lessons.count;
    int place = count;
    for (int i = 0; i < count; i++) {
        if (strcmp(course->lessons.items[i].section, lesson->section) == 0) {
            place = i + 1;
        }
    }
    ARRAY_PUSH(course->lessons, *lesson);
    Lesson *lessons = course->lessons.items;
    memmove(lessons + place + 1, lessons + place, (size_t)(count - place) * sizeof *lessons);
    lessons[place] = *lesson;
}

static void end_lesson(Reader *reader) {
    if (reader->fields.count > 0) {
        Lesson lesson = {0};
        Fault fault;
        if (lesson_read(reader, &lesson, &fault)) {
            add_to_its_section(reader->course, &lesson);
        } else {
            lesson_free(&lesson);
            report(reader, &fault);
        }
    }
    reader->fields.count = 0;
    reader->is_skipping = false;
}

static bool next_line_is_indented(StrView rest) {
    const StrView line = str_next_field(&rest, '\n');
    return str_trim(line).length > 0 && char_is_space(line.data[0]);
}

// Gives the next line that is neither blank nor a comment, joined with those indented under it.
// Returns its number, or 0 at the end.
static int take_line(Reader *reader, Text *out) {
    text_truncate(out, 0);
    while (reader->rest.length > 0) {
        const StrView line = str_trim(str_next_field(&reader->rest, '\n'));
        const int number = ++reader->line;
        if (line.length == 0 || line.data[0] == '#') {
            continue;
        }
        text_append(out, line);
        for (; next_line_is_indented(reader->rest); reader->line++) {
            text_add_char(out, ' ');
            text_append(out, str_trim(str_next_field(&reader->rest, '\n')));
        }
        return number;
    }
    return 0;
}

// The key is set, or KEY_COUNT, even if the rest has a fault.
static bool field_read(Course *course, StrView line, Field *out, Error *error) {
    StrView value = line;
    StrView head = str_next_field(&value, ':');
    const bool has_colon = head.length < line.length;
    const StrView name = str_next_word(&head);
    out->key = 0;
    while (out->key < KEY_COUNT && !str_equals_nocase(name, KEYS[out->key].name)) {
        out->key++;
    }
    value = str_trim(value);
    if (!utf8_is_valid(line)) {
        return error_say(error, "This line is not UTF-8. Save the file in that encoding.");
    }
    if (out->key == KEY_COUNT) {
        return error_say(error,
                         "“{word}” is not a key. A line that goes on from the last is indented.",
                         part_quote("word", name));
    }
    if (!has_colon || value.length == 0 || (str_trim(head).length > 0) != (out->key == KEY_IF)) {
        return error_say(error, "Write this line as “{key}: …”.",
                         part_text("key", out->key == KEY_IF ? "if Nf3" : KEYS[out->key].name));
    }
    if (value.length > (KEYS[out->key].is_title ? LONGEST_TITLE : LONGEST_VALUE)) {
        return error_say(error, "This text is too long.");
    }
    Text clean = {0};
    utf8_append_clean(&clean, value);
    out->value = keep(course, text_view(&clean));
    out->moves = out->key == KEY_IF ? keep(course, head) : "";
    text_free(&clean);
    return true;
}

static void take_field(Reader *reader, StrView line, int number) {
    Field field = {.line = number};
    Fault fault = {.line = number};
    bool is_good = field_read(reader->course, line, &field, &fault.error);
    if (field.key == KEY_SECTION || field.key == KEY_LESSON) {
        end_lesson(reader);
    } else if (reader->is_skipping) {
        return;
    } else if (is_good && reader->fields.count == 0) {
        is_good = error_say(&fault.error, "A “lesson” must come before this line.");
    }
    if (!is_good) {
        report(reader, &fault);
    } else if (field.key == KEY_SECTION) {
        reader->section = field.value;
    } else {
        ARRAY_PUSH(reader->fields, field);
    }
}

static bool version_read(StrView line, Error *error) {
    const StrView name = str_next_field(&line, ':');
    int version = 0;
    if (!str_equals(name, "luft-lessons") || !str_to_int(str_trim(line), 1, INT32_MAX, &version)) {
        return error_say(error, "A file of lessons is UTF-8 text that begins with “{line}”.",
                         part_text("line", "luft-lessons: 1"));
    }
    return version <= LESSON_FORMAT ||
           error_say(error, "These lessons need a later version of Luft.");
}

void course_read(Course *course, const char *file_name, StrView text) {
    static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";
    Reader reader = {
        .course = course,
        .file_name = file_name,
        .rest =
            str_skip(text, str_starts_with(text, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0),
        .section = N_("More lessons")};
    Text line = {0};
    const int first = take_line(&reader, &line);
    Fault fault = {.line = int_max(first, 1)};
    if (version_read(text_view(&line), &fault.error)) {
        for (int number; (number = take_line(&reader, &line)) != 0;) {
            take_field(&reader, text_view(&line), number);
        }
        end_lesson(&reader);
    } else {
        report(&reader, &fault);
    }
    text_free(&line);
    ARRAY_FREE(reader.fields);
}

void course_free(Course *course) {
    for (int i = 0; i < course->lessons.count; i++) {
        lesson_free(&course->lessons.items[i]);
    }
    for (int i = 0; i < course->problems.count; i++) {
        free(course->problems.items[i]);
    }
    for (int i = 0; i < course->texts.count; i++) {
        free(course->texts.items[i]);
    }
    ARRAY_FREE(course->lessons);
    ARRAY_FREE(course->problems);
    ARRAY_FREE(course->texts);
}
