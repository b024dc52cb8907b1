#include "engine/bench.h"

#include "base/memory.h"
#include "rules/fen.h"

static const char *const POSITIONS[] = {
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
    "r1bq1rk1/pp2bppp/2n1pn2/2pp4/2PP4/1PN1PN2/PB3PPP/R2QKB1R w KQ - 2 8",
    "r1bqk2r/ppp2ppp/2n2n2/3p4/2BPP3/5N2/PP1N1PPP/R2QK2R w KQkq - 0 9",
    "r2q1rk1/1p1nbppp/p2pbn2/4p3/4P1P1/1NN1BP2/PPPQ3P/2KR1B1R b - - 0 11",
    "r1bq1rk1/pppn2bp/3p2p1/3Ppp1n/1PP1P3/2N2P2/P2NB1PP/R1BQ1RK1 w - - 0 12",
    "2rq1rk1/pb2bppp/1pn1pn2/8/3P4/P1NQ1N2/1PB2PPP/R1BR2K1 w - - 3 15",
    "r4rk1/pp3pp1/2p1qn1p/3p4/1P1P4/2NQP2P/P4PP1/1RR3K1 w - - 1 19",
    "2kr3r/ppq2pp1/2pbpn1p/7P/2PP4/5N2/PP1BQPP1/1K1R3R b - - 2 17",
    "3r2k1/1p3pp1/p1n4p/2q5/4Q3/1B4PP/PP3P2/4R1K1 w - - 4 28",
    "5rk1/5ppp/p2b4/1p1n4/3N4/P1B3P1/1P3P1P/3R2K1 b - - 1 27",
    "8/5pk1/6p1/R6p/P6P/r5P1/5PK1/8 w - - 3 42",
    "8/2k2p2/1p2p1p1/p2nP2p/P1B2P1P/1P1K2P1/8/8 w - - 0 40",
    "6k1/5p2/3q2p1/7p/2Q4P/1P4P1/5PK1/8 b - - 2 45",
    "8/pp3k2/2p3p1/3p1p1p/3P1P1P/2P1K1P1/PP6/8 w - - 0 33",
    "bqnrkbrn/pppppppp/8/8/8/8/PPPPPPPP/BQNRKBRN w GDgd - 0 1",
};

uint64_t bench_run(Engine *engine, int depth) {
    uint64_t nodes = 0;
    for (int i = 0; i < COUNT_OF(POSITIONS); i++) {
        Position position;
        Snapshot snapshot;
        if (fen_parse(str_view(POSITIONS[i]), false, &position, NULL)) {
            snapshot_init(&snapshot, &position);
            engine_clear(engine);
            nodes += engine_search(engine, &snapshot, &(SearchLimits){.depth = depth}, NULL).nodes;
        }
    }
    return nodes;
}
