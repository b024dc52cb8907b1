// libFuzzer targets; FUZZ_TARGET picks one. Whatever is accepted must survive being written and
// read.
#include "game/pgn.h"
#include "rules/fen.h"
#include "rules/movegen.h"
#include "rules/notation.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
void fuzz_pgn(StrView text);
void fuzz_fen(StrView text);
void fuzz_move(StrView text);

static void require(bool holds) {
    if (!holds) {
        abort();
    }
}

void fuzz_pgn(StrView text) {
    const Position start = position_start();
    Game *game = game_create(&start);
    PgnReader *reader = pgn_reader_from_text(text);
    for (PgnEntry entry; pgn_read(reader, game, &entry);) {
        Game *copy = entry.is_good ? pgn_copy(game) : NULL;
        require(!entry.is_good || (copy != NULL && game_node_count(copy) == game_node_count(game)));
        game_destroy(copy);
    }
    pgn_reader_destroy(reader);
    game_destroy(game);
}

void fuzz_fen(StrView text) {
    Position position;
    Position again;
    if (fen_parse(text, false, &position, NULL)) {
        require(fen_parse(str_view(fen_format_shredder(&position).text), false, &again, NULL) &&
                again.key == position.key);
        require(perft(&position, 2) == perft(&again, 2));
    }
}

void fuzz_move(StrView text) {
    Position position;
    Move move = MOVE_NONE;
    Error error;
    require(fen_parse(str_view("r3k2r/1P6/8/2pP4/4N3/2b5/1P1BN3/R3K2R w KQkq c6 0 1"), false,
                      &position, NULL));
    require(!move_parse(&position, text, &(Spelling){ENGLISH_LETTERS, false}, &move, &error) ||
            move_is_legal(&position, move));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
#ifndef FUZZ_TARGET
#define FUZZ_TARGET fuzz_pgn
#endif
    FUZZ_TARGET((StrView){(const char *)data, size});
    return 0;
}
