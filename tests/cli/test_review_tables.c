#include "cli/commands.h"
#include "tables.h"

#include <unistd.h>

// A table that calls king and rook against king a draw shows whose word counts.
TEST(a_review_trusts_the_tables_that_it_is_given) {
    Path folder = scratch_folder();
    put_table(&folder, 'R', false);
    Path game = put_file(&folder, "game.pgn", str_view("[FEN \"8/8/8/4k3/8/8/8/KR6 w\"] 1. Rb2 *"));
    const Path answers = path_join(folder.text, "answers");
    char *words[] = {game.text, "--json", "--nodes=100", "--syzygy", folder.text};
    const Subcommand review = {"review", "FILE", "", 1, 1, cli_review};

    FILE *file = file_open(answers.text, "wb", NULL);
    fflush(stdout);
    const int originals[] = {dup(STDOUT_FILENO), dup(STDERR_FILENO)};
    dup2(fileno(file), STDOUT_FILENO);
    dup2(fileno(file), STDERR_FILENO);
    const int status = invocation_run("luft-cli", &review, COUNT_OF(words), words);
    fflush(stderr);
    for (int i = 0; i < COUNT_OF(originals); i++) {
        dup2(originals[i], STDOUT_FILENO + i);
        close(originals[i]);
    }
    fclose(file);

    assert_int_equal(status, EXIT_DONE);
    assert_file_holds(answers.text, "Found 2 of the 10 tables");
    assert_file_holds(answers.text, "\"score\": {\"cp\": 0}");
    remove_tree(folder.text);
}

RUN_TESTS(CASE(a_review_trusts_the_tables_that_it_is_given))
