// The UCI options and their values.
#pragma once
#include "opponents/opponent.h"

typedef struct {
    int hash_mib;
    int threads;
    int lines;
    int ponder;
    int overhead_ms;
    int chess960;
    int limit_strength;
    int elo;
    int own_book;
    int personality;
    int seed;
    int variety;
    int kernel;
    Path book;
    Path tablebases;
} UciOptions;

UciOptions uci_options_default(void);
void uci_options_describe(Text *out);

// `arguments` is what follows "setoption". Numbers are clamped; `error` is for the user's
// log, and may also get a remark when all is well.
bool uci_options_set(UciOptions *options, StrView arguments, Error *error);
