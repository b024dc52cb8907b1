// Opens the profile, and carries on whatever is wrong with its file.
#include "base/message.h"
#include "platform/system.h"
#include "tables.h"

static Path file_of(const Profile *profile) {
    return path_join(profile->data_folder.text, "profile.db");
}

Profile *profile_create(const char *config_folder, const char *data_folder) {
    Profile *profile = memory_zeroed(1, sizeof *profile);
    profile->config_folder = path_from(config_folder);
    profile->data_folder = path_from(data_folder);
    profile->claimant = (int64_t)(system_random_seed() ^ (uintptr_t)profile);
    return profile;
}

static void close_database(Profile *profile) {
    database_close(profile->database);
    profile->database = NULL;
    profile->is_in_memory = false;
    profile->was_busy = false;
}

void profile_destroy(Profile *profile) {
    if (profile != NULL) {
        close_database(profile);
        ARRAY_FREE(profile->problems);
        free(profile);
    }
}

void profile_report(Profile *profile, Phrase problem) {
    for (int i = 0; i < profile->problems.count; i++) {
        if (strcmp(profile->problems.items[i].message, problem.text) == 0) {
            return;
        }
    }
    Error error;
    error_from_phrase(&error, problem);
    ARRAY_PUSH(profile->problems, error);
}

bool profile_take_problem(Profile *profile, Error *problem) {
    if (profile->problems.count == 0) {
        return false;
    }
    Error *problems = profile->problems.items;
    *problem = problems[0];
    memmove(problems, problems + 1, (size_t)--profile->problems.count * sizeof *problems);
    return true;
}

// Closes the database. Another window may have set the file aside already, and begun a new one.
static bool set_aside(Profile *profile) {
    const bool has_moved = database_has_moved(profile->database);
    close_database(profile);
    Path aside;
    if (has_moved || !file_set_aside(file_of(profile).text, &aside, NULL)) {
        return has_moved;
    }
    profile_report(profile, say("Your progress file was damaged, so Luft has begun a new one. The "
                                "old one is kept as {file}.",
                                part_text("file", aside.text)));
    return true;
}

static void carry_on_in_memory(Profile *profile, DatabaseFault fault, const Error *cause) {
    const Path file = file_of(profile);
    if (fault == DATABASE_TOO_NEW) {
        profile_report(profile, say("{file} is from a later version of Luft. It is left as it is, "
                                    "and your progress is not kept.",
                                    part_text("file", file.text)));
    } else {
        profile_report(profile,
                       say("Your progress will not be kept in {file}. {cause}",
                           part_text("file", file.text), part_text("cause", cause->message)));
    }
    close_database(profile);
    profile->is_in_memory = true;
    profile->was_busy = fault == DATABASE_BUSY;
    profile->database = database_open(NULL, &PROFILE_SCHEMA, profile);
    database_take_fault(profile->database, NULL);
}

static DatabaseFault open_file(Profile *profile, Error *cause) {
    folder_create(profile->data_folder.text, NULL);
    profile->database = database_open(file_of(profile).text, &PROFILE_SCHEMA, profile);
    return database_take_fault(profile->database, cause);
}

static Database *opened(Profile *profile) {
    if (profile->database != NULL && database_has_moved(profile->database)) {
        close_database(profile);
    }
    if (profile->database == NULL) {
        Error cause;
        DatabaseFault fault = open_file(profile, &cause);
        if (fault == DATABASE_DAMAGED && set_aside(profile)) {
            fault = open_file(profile, &cause);
        }
        if (fault != DATABASE_FINE) {
            carry_on_in_memory(profile, fault, &cause);
        }
        profile->revision++;
    }
    return profile->database;
}

Database *profile_read(Profile *profile) {
    database_begin_reading(opened(profile));
    profile->is_writing = false;
    return profile->database;
}

Database *profile_write(Profile *profile) {
    if (profile->was_busy && !database_is_locked(file_of(profile).text)) {
        close_database(profile);
    }
    database_begin_writing(opened(profile));
    profile->is_writing = true;
    return profile->database;
}

bool profile_end(Profile *profile) {
    if (database_end(profile->database)) {
        profile->is_queue_stuck &= !profile->is_writing;
        return true;
    }
    Error cause;
    const DatabaseFault fault = database_take_fault(profile->database, &cause);
    if (fault == DATABASE_DAMAGED && set_aside(profile)) {
        return false;
    }
    if (fault == DATABASE_DAMAGED || fault == DATABASE_TOO_NEW) {
        carry_on_in_memory(profile, fault, &cause);
        profile->revision++;
    } else if (profile->is_writing) {
        profile_report(profile, say("Your progress could not be saved. {cause}",
                                    part_text("cause", cause.message)));
    } else {
        profile_report(profile, say("Your progress could not be read. {cause}",
                                    part_text("cause", cause.message)));
    }
    return false;
}

uint64_t profile_revision(Profile *profile) {
    const uint64_t current = database_revision(opened(profile));
    if (current != profile->database_revision) {
        profile->database_revision = current;
        profile->revision++;
    }
    return profile->revision;
}

int64_t profile_work(Profile *profile) {
    return database_work(opened(profile));
}
