// Where lessons come from.
#include "exercises/lesson.h"

#include "base/asset.h"
#include "base/unicode.h"
#include "platform/file.h"

enum { LARGEST_FILE = 1 << 20 };

DECLARE_ASSET(lessons_pieces);
DECLARE_ASSET(lessons_rules);
DECLARE_ASSET(lessons_first_game);
DECLARE_ASSET(lessons_habits);
DECLARE_ASSET(lessons_tactics);
DECLARE_ASSET(lessons_combinations);
DECLARE_ASSET(lessons_example);

// The names have no suffix, so no file of the user's shares its progress with one of these.
void course_read_built_in(Course *course) {
    course_read(course, "pieces", asset_lessons_pieces());
    course_read(course, "rules", asset_lessons_rules());
    course_read(course, "first_game", asset_lessons_first_game());
    course_read(course, "habits", asset_lessons_habits());
    course_read(course, "tactics", asset_lessons_tactics());
    course_read(course, "combinations", asset_lessons_combinations());
}

StrView course_example(void) {
    return asset_lessons_example();
}

static void add_problem(Course *course, const Error *error) {
    ARRAY_PUSH(course->problems, str_duplicate(str_view(error->message)));
}

static void read_file(Course *course, const char *folder, const char *name) {
    Text text = {0};
    Text shown_name = {0};
    Error error;
    utf8_append_clean(&shown_name, str_view(name));
    if (file_read(path_join(folder, name).text, LARGEST_FILE, &text, &error)) {
        course_read(course, text_chars(&shown_name), text_view(&text));
    } else {
        add_problem(course, &error);
    }
    text_free(&text);
    text_free(&shown_name);
}

void course_read_folder(Course *course, const char *folder) {
    NameList names = {0};
    Error error;
    if (file_info(folder).exists && !folder_list(folder, &names, &error)) {
        add_problem(course, &error);
    }
    for (int i = 0; i < names.count; i++) {
        if (str_ends_with_nocase(str_view(names.items[i]), ".lessons")) {
            read_file(course, folder, names.items[i]);
        }
    }
    name_list_free(&names);
}
