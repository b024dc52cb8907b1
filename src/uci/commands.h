// The arguments of "position" and "go", and the "info" lines.
#pragma once
#include "base/text.h"
#include "engine/engine.h"

// Returns false for a bad FEN. A bad move only sets `error`, and the position before it stands.
bool uci_read_position(StrView arguments, bool chess960, Snapshot *snapshot, Error *error);

typedef struct {
    SearchLimits limits;
    bool is_infinite;
    bool is_ponder;
    int perft_depth;
} GoCommand;

// A limit that is no number only sets `error`.
GoCommand uci_read_go(StrView arguments, const Position *position, Error *error);

void uci_write_report(const SearchReport *report, const Position *position, Text *out);
