// The positional reason for a move that loses no material. A change in a feature of the position
// only nominates a suspect. It becomes the reason if mending that one feature on the board, and
// searching again, gives back much of what the move lost.
#pragma once
#include "coach/explain.h"
#include "rules/setup.h"

typedef struct {
    Motif motif;
    Line line;        // From after the move to `with`; may be empty.
    Position with;    // The feature stands on this board.
    Position without; // The same, with that feature mended.
    int weight;       // From 1 to 100: how readily a trainer would name it. The heaviest go first.
    bool is_missed;   // The better move would have gained it, and `cause` gives that move away.
    bool is_forcing;  // The feature is a threat, so mending it may change what can be taken.
    Phrase cause;     // What is wrong with the move.
    Phrase remedy;    // Optional: "It keeps the d-file." It follows the better move's name.
} Suspect;

typedef ARRAY(Suspect) Suspects;

// Fills in `with` from the suspect's line, and `without` from `mended`. It is left out unless the
// pair is what a claim of a feature must be.
void suspects_add(Suspects *suspects, const Inquiry *inquiry, Suspect suspect, const Setup *mended);

// The position after the move and `line`.
Position theme_position_after(const Inquiry *inquiry, const Line *line);

// Returns false if no suspect is proved.
bool theme_find(const Inquiry *inquiry, Suspect *out);

// The same for a strong move that was allowed or, unless `only_allowed`, missed. It leaves `out`
// alone if there is none.
bool theme_find_forcing(const Inquiry *inquiry, bool only_allowed, Suspect *out);
