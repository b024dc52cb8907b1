// The lines that have come in and wait their turn. A thread of its own reads them, so that "stop"
// is heard while an earlier command waits for the search.
#pragma once
#include "base/memory.h"
#include "base/text.h"
#include "platform/thread.h"

#include <stdio.h>

typedef enum {
    UCI_UCI,
    UCI_ISREADY,
    UCI_STOP,
    UCI_PONDERHIT,
    UCI_QUIT,
    // These change what the search uses, so they wait for it to end.
    UCI_GO,
    UCI_POSITION,
    UCI_SETOPTION,
    UCI_NEW_GAME,
    UCI_BENCH,
    UCI_VERBS
} UciVerb;

typedef struct {
    UciVerb verb;
    char *arguments; // Whoever takes the message frees them.
    bool is_late;    // It came well after the line before it, so not in one piece with it.
} UciMessage;

typedef struct {
    FILE *in;
    Monitor *monitor; // Borrowed. It guards the rest, and is notified of every change.
    Thread *reader;
    ARRAY(UciMessage) messages;
    int counts[UCI_VERBS]; // Of the waiting messages.
    bool has_ended;        // After "quit", or the end of the input.
} Inbox;

void inbox_open(Inbox *inbox, FILE *in, Monitor *monitor);

// Only once the inbox has ended.
void inbox_close(Inbox *inbox);

// The caller of these three holds the lock. The first waits, and returns false at the end.
bool inbox_take(Inbox *inbox, UciMessage *out);

// Takes out the oldest waiting message of that kind, if there is one.
bool inbox_withdraw(Inbox *inbox, UciVerb verb);

// Whether a "stop" waits that was not sent along with a later search. `go_is_first` tells of a "go"
// that has been taken, but has not begun.
bool inbox_has_spare_stop(const Inbox *inbox, bool go_is_first);
