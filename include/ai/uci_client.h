// Talks to another engine. Every call blocks, within a time limit, so it belongs on a worker
// thread. After any failure the engine is in an unknown state: destroy the client.
#pragma once
#include "ai/ai.h"

typedef struct UciClient UciClient;

typedef struct {
    char name[64];
    char type[8];
    char default_value[128];
    char choices[160]; // "1 to 512", or "a, b, c".
} UciOption;

typedef struct {
    void *context;
    bool (*should_stop)(void *context);    // Optional, like the others.
    bool (*should_abandon)(void *context); // Gives up at once, leaving the client failed.
    void (*on_report)(void *context, const AiReport *report);
    void (*on_remark)(void *context, StrView text); // An "info string" before "readyok".
} UciListener;

// Starts the program, waits for its options, and sets those that `spec` names.
UciClient *uci_client_start(const EngineSpec *spec, UciListener listener, Error *error);
void uci_client_destroy(UciClient *client);

// What the engine calls itself.
const char *uci_client_name(const UciClient *client);
const UciOption *uci_client_options(const UciClient *client, int *count);
bool uci_client_has_option(const UciClient *client, StrView name);

// `options` is "Name=value", one a line. Those that the engine lacks are left out.
bool uci_client_set_options(UciClient *client, StrView options, Error *error);

// Until the engine has dealt with all that it was sent.
bool uci_client_wait(UciClient *client, Error *error);

// Does the slow part of a request, so that a match need not charge it to the clock.
bool uci_client_prepare(UciClient *client, const AiRequest *request, Error *error);

// Every move in the report has been checked for legality. After a failure, `is_final` says that the
// engine did answer, with an illegal move.
bool uci_client_search(UciClient *client, const AiRequest *request, AiReport *out, Error *error);
