// Child processes, started from an argument list and never through a shell.
#pragma once
#include "platform/file.h"

typedef struct Process Process;

typedef enum { START_HERE, START_IN_ITS_FOLDER } StartPlace;

// `arguments` ends with NULL. The child's errors are discarded. On Linux and Windows it dies with
// Luft, and so does all that it has started. On Linux it also dies with the thread that started it.
Process *process_start(const char *const *arguments, StartPlace place, Error *error);

// Closes the child's input, gives it `grace_ms` to leave, then kills it and all that it started.
// Returns its exit status, or -1 if it did not exit by itself.
int process_finish(Process *process, int grace_ms);

// False if the child has closed its input, or has not read it for a second.
bool process_write(Process *process, StrView text);

typedef enum { READ_LINE, READ_NOTHING_YET, READ_CLOSED } ReadResult;

// The line lasts until the next call. One of more than 16 KiB comes in pieces.
ReadResult process_read_line(Process *process, int wait_ms, StrView *line);

// Looks on PATH and in the folders for games. Empty if it is nowhere.
Path process_find_program(const char *name);
