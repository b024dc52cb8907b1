#include "position_input.h"

#include "rules/fen.h"
#include "rules/notation.h"
#include "rules/setup.h"

// Of "1.e4", "1." or "3...Nf6", what follows the number.
static StrView without_number(StrView word) {
    const size_t digits = strspn(word.data, "0123456789");
    const size_t dots = strspn(word.data + digits, ".");
    return digits > 0 && dots > 0 ? str_skip(word, digits + dots) : word;
}

bool position_input_read(const PositionInput *input, Snapshot *out, Error *error) {
    Position start = position_start();
    start.chess960 = input->chess960 != NULL;
    if (input->fen != NULL && !fen_parse(str_view(input->fen), start.chess960, &start, error)) {
        return false;
    }
    snapshot_init(out, &start);
    StrView rest = str_view(input->moves);
    int number = 0;
    for (StrView word = str_next_word(&rest); word.length > 0; word = str_next_word(&rest)) {
        const StrView text = without_number(word);
        Move move = MOVE_NONE;
        if (text.length == 0) {
            continue;
        }
        number++;
        if (!move_parse(&out->position, text, &(Spelling){ENGLISH_LETTERS, false}, &move, error)) {
            return error_set(error, "move %d: %s", number, error->message);
        }
        snapshot_play(out, move);
    }
    return true;
}
