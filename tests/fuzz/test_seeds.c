// Keeps the fuzz targets working between their runs, on a sample of their seeds.
#include "targets.h"

enum { MOST_SEEDS = 12 };

TEST(every_target_takes_its_seeds) {
    const FuzzTarget *target = NULL;
    for (int index = 0; (target = fuzz_target_at(index)) != NULL; index++) {
        Seeds seeds = {0};
        target->sow(&seeds);
        print_message("%s: %d seeds\n", target->name, seeds.count);
        assert_true(seeds.count > 0);
        for (int i = 0; i < seeds.count; i += 1 + seeds.count / MOST_SEEDS) {
            fuzz_run(target, text_view(&seeds.items[i]));
        }
        seeds_free(&seeds);
    }
}

RUN_TESTS(CASE(every_target_takes_its_seeds))
