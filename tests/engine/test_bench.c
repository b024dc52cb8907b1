#include "engine/bench.h"
#include "support.h"

// A refactor keeps this count. A change to the search or the network sets it anew, with a match.
enum { BENCH_NODES = 997261 };

TEST(the_bench_searches_its_known_number_of_nodes) {
    Engine *engine = engine_create();
    assert_true(engine_set_hash(engine, ENGINE_DEFAULT_HASH_MIB, NULL));
    assert_int_equal(bench_run(engine, BENCH_DEPTH), BENCH_NODES);
    engine_destroy(engine);
}

RUN_TESTS(CASE(the_bench_searches_its_known_number_of_nodes))
