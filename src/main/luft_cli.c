#include "cli/commands.h"
#include "platform/system.h"

int main(int argc, char **argv) {
    static const Subcommand COMMANDS[] = {
        {"play", "", "Play a game in the terminal.", 0, 0, cli_play},
        {"position", "", "Show a position, its status and its legal moves.", 0, 0, cli_position},
        {"sheet", "", "Add up a position's score sheet.", 0, 0, cli_sheet},
        {"pgn", "FILE", "Check a PGN file, or write it again in export format.", 1, 1, cli_pgn},
        {"db", "FILE import PGN... | FILE explore | FILE games | FILE export",
         "Make a database of games, or search it.", 2, MOST_OPERANDS, cli_db},
        {"review", "FILE", "Mark and explain the mistakes in every game of a PGN file.", 1, 1,
         cli_review},
        {"explain", "", "Judge and explain one move.", 0, 0, cli_explain},
        {"progress", "", "Show your games, exercises and rating.", 0, 0, cli_progress},
        {"puzzles", "[FILE]", "List the built-in puzzles, or those of a CSV file from Lichess.", 0,
         1, cli_puzzles},
        {"repertoire", "FILE", "Merge a file's opening lines, or say where games left them.", 1, 1,
         cli_repertoire},
        {"endgames", "", "List the endgame drills, the easiest first.", 0, 0, cli_endgames},
        {"match", "'ENGINE [Option=value...]' 'ENGINE ...'",
         "Play two UCI engines against each other.", 2, 2, cli_match},
        {"tune", "'ENGINE [Option=value...]'",
         "Tune an engine's numeric options by games against itself.", 1, 1, cli_tune},
        {0},
    };
    system_start(&argc, &argv);
    return subcommand_main("luft-cli", COMMANDS, argc, argv);
}
