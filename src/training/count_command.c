// Writes the table that is embedded as assets/move_counts.bin.
#include "training/commands.h"

#include "base/print.h"
#include "collection/move_counts_format.h"
#include "platform/file.h"
#include "training/human_example.h"
#include "training/move_census.h"

static void count_game(void *context, const Game *game, uint64_t hash) {
    (void)hash;
    census_add(context, game);
}

int train_counts(Invocation *call) {
    const char *size = NULL;
    const Option options[] = {{"--kib", "N", "the table's greatest size (1024)", &size}, {0}};
    int kib = COUNTS_MOST_BYTES / 1024;
    if (!invocation_parse(call, options)) {
        return call->status;
    }
    if (!arguments_int("--kib", size, 1, kib, &kib, &call->error)) {
        return EXIT_BAD_USAGE;
    }
    MoveCensus *census = census_create();
    bool done = true;
    for (int i = 1; done && i < call->operands.count; i++) {
        done = examples_visit_games(call->operands.items[i], count_game, census, &call->error);
    }
    if (done) {
        Text table = {0};
        const CensusReport report = census_write(census, (size_t)kib * 1024, &table);
        done = file_replace(call->operands.items[0], text_view(&table), &call->error);
        if (done) {
            print_line(stdout, "%d games; %d positions that at least %d reached; %d bytes",
                       report.games, report.positions, report.least_games, (int)table.length);
        }
        text_free(&table);
    }
    census_destroy(census);
    return done ? EXIT_DONE : EXIT_BAD_INPUT;
}
