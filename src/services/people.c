#include "services/people.h"

#include "base/message.h"
#include "base/unicode.h"
#include "services/archive.h"
#include "services/language.h"
#include "services/record_file.h"

// Each program that has a profile open holds one of that many locks in its folder.
enum { MOST_HOLDS = 16 };
enum { PEOPLE_VERSION = 1, HIGHEST_NUMBER = 1000000 };

// The first person's holds only their name.
static Path numbered_folder(const char *root, int number) {
    return path_join(path_join(root, "people").text, phrase("%d", number).text);
}

Path person_folder(const char *root, int number, const char *first_persons) {
    return number <= PERSON_FIRST ? path_from(first_persons) : numbered_folder(root, number);
}

static bool exists(const char *root, int number) {
    return number == PERSON_FIRST ||
           (number > PERSON_FIRST && file_info(numbered_folder(root, number).text).is_folder);
}

// Both kinds of file have one line after their version.
static RecordFile name_file(const char *root, int number) {
    return (RecordFile){.path = path_join(numbered_folder(root, number).text, "name.txt"),
                        .kind = "name",
                        .version = PEOPLE_VERSION};
}

static RecordFile last_file(const char *root) {
    return (RecordFile){.path = path_join(path_join(root, "people").text, "last.txt"),
                        .kind = "last",
                        .version = PEOPLE_VERSION};
}

static RecordTally read_value(StrView text, void *context) {
    const StrView value = str_trim(text);
    if (context != NULL) {
        str_copy(((Phrase *)context)->text, sizeof(Phrase), value);
    }
    return (RecordTally){.read = value.length > 0};
}

// Empty if the file is missing or cannot be read.
static Phrase value_in(RecordFile *file) {
    Phrase value = {0};
    Error ignored;
    record_file_refresh(file, read_value, &value, &ignored);
    return value;
}

// Reading first keeps a later version's file from being replaced.
static bool write_value(RecordFile file, const char *value, Error *error) {
    value_in(&file);
    return record_file_save(&file, str_view(phrase("%s\n", value).text), error);
}

// One line of valid text, with single spaces between its words. Returns its length in characters.
static int tidy_name(const char *typed, Text *out) {
    Text clean = {0};
    utf8_append_clean(&clean, str_view(typed));
    int length = 0;
    bool is_after_blank = false;
    for (StrView rest = text_view(&clean); rest.length > 0;) {
        const uint32_t code = utf8_next(&rest);
        if (!unicode_is_blank(code)) {
            if (is_after_blank && length > 0) {
                text_add(out, " ");
                length++;
            }
            utf8_append(out, code);
            length++;
        }
        is_after_blank = unicode_is_blank(code);
    }
    text_free(&clean);
    return length;
}

static Person read_person(const char *root, int number) {
    RecordFile file = name_file(root, number);
    Text name = {0};
    Person person = {.number = number, .is_named = tidy_name(value_in(&file).text, &name) > 0};
    if (!person.is_named) {
        text_add(&name, say("Player {number}", part_number("number", number)).text);
    }
    str_copy(person.name, sizeof person.name, text_view(&name));
    text_free(&name);
    return person;
}

static int compare_numbers(const void *one, const void *other) {
    return ((const Person *)one)->number - ((const Person *)other)->number;
}

void people_read(const char *root, People *out) {
    NameList names;
    folder_list(path_join(root, "people").text, &names, NULL);
    out->count = 0;
    ARRAY_PUSH(*out, read_person(root, PERSON_FIRST));
    for (int i = 0; i < names.count; i++) {
        int number = 0;
        if (str_to_int(str_view(names.items[i]), PERSON_FIRST + 1, HIGHEST_NUMBER, &number) &&
            exists(root, number) && people_find(out, number) == NULL) {
            ARRAY_PUSH(*out, read_person(root, number));
        }
    }
    name_list_free(&names);
    qsort(out->items, (size_t)out->count, sizeof *out->items, compare_numbers);
}

const Person *people_find(const People *people, int number) {
    for (int i = 0; i < people->count; i++) {
        if (people->items[i].number == number) {
            return &people->items[i];
        }
    }
    return NULL;
}

static int number_of(const People *people, StrView name) {
    for (int i = 0; i < people->count; i++) {
        if (utf8_names_match(str_view(people->items[i].name), name)) {
            return people->items[i].number;
        }
    }
    return PERSON_NONE;
}

// Someone without a name is "Spieler 1" in a German window, and the command line is read before the
// language is known.
static int number_in_any_language(const char *root, StrView name) {
    const Catalogue *in_use = catalogue_in_use();
    int number = PERSON_NONE;
    for (int i = 0; number == PERSON_NONE && language_translation(i) != NULL; i++) {
        People people = {0};
        catalogue_use(language_translation(i));
        people_read(root, &people);
        number = number_of(&people, name);
        ARRAY_FREE(people);
    }
    catalogue_use(in_use);
    return number;
}

bool person_named(const char *root, const char *name, int *number, Error *error) {
    *number = PERSON_FIRST;
    if (name == NULL) {
        return true;
    }
    People people = {0};
    Text wanted = {0};
    people_read(root, &people);
    tidy_name(name, &wanted);
    *number = number_of(&people, text_view(&wanted));
    if (*number == PERSON_NONE) {
        *number = number_in_any_language(root, text_view(&wanted));
    }
    if (*number == PERSON_NONE) {
        Text known = {0};
        for (int i = 0; i < people.count; i++) {
            text_printf(&known, "%s\"%s\"", i > 0 ? ", " : "", people.items[i].name);
        }
        error_format(error, "there is no profile \"%s\". The profiles are: %s", text_chars(&wanted),
                     text_chars(&known));
        text_free(&known);
    }
    text_free(&wanted);
    ARRAY_FREE(people);
    return *number != PERSON_NONE;
}

// Gives the tidied name to `person`, if nobody else has it.
static bool choose_name(const People *people, const char *typed, Person *person, Error *error) {
    Text name = {0};
    const int length = tidy_name(typed, &name);
    const Person *namesake = people_find(people, number_of(people, text_view(&name)));
    str_copy(person->name, sizeof person->name, text_view(&name));
    text_free(&name);
    if (length == 0) {
        return error_say(error, "Type a name first.");
    }
    if (length > PERSON_NAME_CHARACTERS) {
        return error_say(error, "That name is too long. Try a shorter one.");
    }
    return namesake == NULL || namesake->number == person->number ||
           error_say(error, "{name} has a profile already. Choose another name.",
                     part_text("name", namesake->name));
}

static bool give_name(const char *root, const char *name, Person *person, Error *error) {
    People people = {0};
    people_read(root, &people);
    const bool is_good = choose_name(&people, name, person, error);
    ARRAY_FREE(people);
    return is_good && write_value(name_file(root, person->number), person->name, error);
}

bool person_add(const char *root, const char *name, Person *out, Error *error) {
    *out = (Person){.number = PERSON_FIRST + 1, .is_named = true};
    while (file_info(numbered_folder(root, out->number).text).exists) {
        out->number++;
    }
    return give_name(root, name, out, error);
}

bool person_rename(const char *root, int number, const char *name, Error *error) {
    return give_name(root, name, &(Person){.number = number}, error);
}

static LockResult try_hold(const char *root, int number, int place, FileLock **out) {
    return file_lock(
        path_join(numbered_folder(root, number).text, phrase("open-%d", place).text).text, out);
}

FileLock *person_hold(const char *root, int number) {
    FileLock *lock = NULL;
    for (int place = 0; number > PERSON_FIRST && place < MOST_HOLDS; place++) {
        if (try_hold(root, number, place, &lock) != LOCK_BUSY) {
            break;
        }
    }
    return lock;
}

static bool is_held(const char *root, int number) {
    for (int place = 0; place < MOST_HOLDS; place++) {
        FileLock *lock = NULL;
        if (try_hold(root, number, place, &lock) == LOCK_BUSY) {
            return true;
        }
        file_unlock(lock);
    }
    return false;
}

bool person_remove(const char *root, int number, Path *moved_to, Error *error) {
    if (number <= PERSON_FIRST) {
        return error_say(error, "The first profile can be renamed, but not removed.");
    }
    if (is_held(root, number)) {
        return error_say(error, "{name} has Luft open, so that profile cannot be removed now.",
                         part_text("name", read_person(root, number).name));
    }
    const Archive archive = archive_make(root);
    *moved_to = archive_deleted_path(&archive, phrase("person-%d", number).text);
    return folder_create(archive.deleted.text, error) &&
           file_rename(numbered_folder(root, number).text, moved_to->text, error);
}

int person_last(const char *root) {
    RecordFile file = last_file(root);
    int number = PERSON_NONE;
    str_to_int(str_view(value_in(&file).text), PERSON_FIRST, HIGHEST_NUMBER, &number);
    return exists(root, number) ? number : PERSON_FIRST;
}

// With only one person, nothing is ever written.
void person_note_last(const char *root, int number) {
    Error ignored;
    if (person_last(root) != number) {
        write_value(last_file(root), phrase("%d", number).text, &ignored);
    }
}
