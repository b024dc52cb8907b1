// When "My games" cannot be written, a game on a board may exist nowhere else.
#pragma once
#include "services/document.h"

// What waits until the user has said what becomes of that game.
typedef struct {
    Document *document;
    Action action; // The question keeps its text.
} Rescue;

// Call it before replacing the document's game. Returns false, having asked, if moves would be
// lost; `action` is run again if the user lets them go.
bool rescue_allows(Services *services, Document *document, Action action);

// The same for the games on all boards.
bool rescue_allows_leaving(Services *services, Action action);
