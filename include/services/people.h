// The people who have a profile on this computer. The first one's files lie in Luft's own folders.
// Each other has a numbered folder under people/, so that a name never becomes a path. A `root` is
// Luft's folder for data.
#pragma once
#include "platform/file.h"

enum { PERSON_NONE, PERSON_FIRST };
enum { PERSON_NAME_CHARACTERS = 30 };

typedef struct {
    int number;
    char name[4 * PERSON_NAME_CHARACTERS + 1];
    bool is_named; // Otherwise the name is one such as "Player 1".
} Person;

// In the order of their numbers. The first person is always there.
typedef ARRAY(Person) People;

// Replaces what `out` held.
void people_read(const char *root, People *out);

// NULL if nobody has that number.
const Person *people_find(const People *people, int number);

// Without regard to case or accents. A NULL name means the first person. The error lists everybody.
bool person_named(const char *root, const char *name, int *number, Error *error);

// `first_persons` is the folder, for data or for settings, that the first person uses.
Path person_folder(const char *root, int number, const char *first_persons);

bool person_add(const char *root, const char *name, Person *out, Error *error);
bool person_rename(const char *root, int number, const char *name, Error *error);

// Moves their folder into deleted/. Refuses the first person, and one whose profile is open.
bool person_remove(const char *root, int number, Path *moved_to, Error *error);

// Keeps the person from being removed until file_unlock(). May give NULL.
FileLock *person_hold(const char *root, int number);

// Who used the window last; the first person if that is not known, or they are gone.
int person_last(const char *root);
void person_note_last(const char *root, int number);
