#include "probe.h"

#include "base/number.h"
#include "engine/tablebase.h"
#include "platform/file.h"
#include "platform/thread.h"

#include <stdatomic.h>
#include <tbprobe.h>

_Static_assert(TB_LOSS == TABLE_LOSS && TB_WIN == TABLE_WIN,
               "Fathom's results are used as they are");

// Fathom keeps its tables in globals, so this does too, under the process's lock.
static struct {
    Path folders;
    int users;
    atomic_bool may_have_changed;
} opened;

#define PIECES_OF(position)                                                                        \
    (position)->colors[WHITE], (position)->colors[BLACK], position_type(position, KING),           \
        position_type(position, QUEEN), position_type(position, ROOK),                             \
        position_type(position, BISHOP), position_type(position, KNIGHT),                          \
        position_type(position, PAWN)

bool tables_are_built_in(void) {
    return true;
}

void tables_look_again(void) {
    opened.may_have_changed = true;
}

int tables_acquire(const char *folders) {
    thread_lock_process();
    if ((opened.may_have_changed || strcmp(opened.folders.text, folders) != 0) &&
        opened.users == 0) {
        tb_init(""); // Closes the earlier tables, even if no others take their place.
        const bool is_open = tablebase_check(folders, &(Phrase){0}, NULL) && tb_init(folders);
        opened.folders = path_from(is_open ? folders : "");
        opened.may_have_changed = false;
    }
    const int men = strcmp(opened.folders.text, folders) == 0 ? (int)TB_LARGEST : 0;
    opened.users += men > 0;
    thread_unlock_process();
    return men;
}

void tables_release(void) {
    thread_lock_process();
    opened.users--;
    thread_unlock_process();
}

static unsigned en_passant_of(const Position *position) {
    return position->en_passant != SQUARE_NONE ? position->en_passant : 0;
}

// Fathom opens a table when a probe first needs it, and Debian's build of it has no lock for that.
TableResult tables_probe(const Position *position) {
    thread_lock_process();
    const unsigned result = tb_probe_wdl(PIECES_OF(position), (unsigned)position->halfmove_clock,
                                         position->castling_rooks != 0, en_passant_of(position),
                                         position->side == WHITE);
    thread_unlock_process();
    return result != TB_RESULT_FAILED ? (TableResult)result : TABLE_UNKNOWN;
}

static bool is_same_move(unsigned result, Move move) {
    static const PieceType PROMOTIONS[] = {TYPE_NONE, QUEEN, ROOK, BISHOP, KNIGHT};
    return (Square)TB_GET_FROM(result) == move_from(move) &&
           (Square)TB_GET_TO(result) == move_to(move) &&
           PROMOTIONS[TB_GET_PROMOTES(result)] == move_promotion(move);
}

bool tables_probe_moves(const Position *position, const MoveList *moves, TableMove *out) {
    unsigned results[TB_MAX_MOVES] = {TB_RESULT_FAILED};
    // Past fifty moves the game goes on only while nobody claims, and a mate still counts.
    const unsigned clock = (unsigned)int_min(position->halfmove_clock, 99);
    thread_lock_process();
    const unsigned best = tb_probe_root(PIECES_OF(position), clock, position->castling_rooks != 0,
                                        en_passant_of(position), position->side == WHITE, results);
    thread_unlock_process();
    if (best == TB_RESULT_FAILED) {
        return false;
    }
    for (int i = 0; i < moves->count; i++) {
        const unsigned *result = results;
        while (*result != TB_RESULT_FAILED && !is_same_move(*result, moves->moves[i])) {
            result++;
        }
        if (*result == TB_RESULT_FAILED) {
            return false;
        }
        out[i] = (TableMove){(TableResult)TB_GET_WDL(*result), (int)TB_GET_DTZ(*result)};
    }
    return true;
}
