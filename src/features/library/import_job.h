// One import of PGN files into a database, on threads of its own.
#pragma once
#include "collection/import.h"
#include "services/errand.h"
#include "services/game_file.h"

// While the errand runs, only `progress` and `file` may be read.
typedef struct {
    Errand errand;
    ARRAY(GameFile) files;
    Path database;
    int threads;
    ImportProgress progress;
    atomic_int file; // The one being read, from 1.
    PgnReader *reader;
    NameList problems; // The first of them.
    int problem_count;
    bool has_assumed_encoding;
    bool is_done;
    Error error; // Empty after a cancel.
} ImportJob;

// A database that it creates is removed again unless games are added.
void import_job_start(ImportJob *job, Waker waker);

// Cancels it if need be, and zeroes it.
void import_job_release(ImportJob *job);
