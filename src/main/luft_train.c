#include "platform/system.h"
#include "training/commands.h"

int main(int argc, char **argv) {
    static const Subcommand COMMANDS[] = {
        {"generate", "SHARD", "Play games and write labelled positions; resumes an existing file.",
         1, 1, train_generate},
        {"network", "SHARD...", "Train and quantise the evaluation network.", 1, 256,
         train_network},
        {"validate", "SHARD...", "Print a network's loss on labelled positions.", 1, 256,
         train_validate},
        {"label", "FEN", "Print the teacher's value, as Stockfish's eval command does.", 1, 1,
         train_label},
        {"features", "GAMES.pgn NAME", "Describe every move of rated games, for the levels' model.",
         2, 2, train_features},
        {"levels", "GAMES.pgn", "Compare each level's mistakes with those of people of its rating.",
         1, 1, train_levels},
        {"counts", "TABLE GAMES.pgn...",
         "Count the opening moves of each rating band, for the explorer.", 2, 256, train_counts},
        {"puzzles", "PUZZLES.csv",
         "Mine puzzles from games between the levels; resumes an existing file.", 1, 1,
         train_puzzles},
        {"puzzle-rating", "WEIGHTS RATED.csv",
         "Fit the puzzles' ratings to those that people gave.", 2, 2, train_puzzle_rating},
        {0},
    };
    system_start(&argc, &argv);
#if defined(__x86_64__)
    if (!system_has_avx2()) {
        fputs("luft-train: training needs a processor with AVX2\n", stderr);
        return EXIT_BAD_INPUT;
    }
#endif
    return subcommand_main("luft-train", COMMANDS, argc, argv);
}
