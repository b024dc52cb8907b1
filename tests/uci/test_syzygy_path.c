#include "tables.h"
#include "uci/server.h"

// A table that calls king and rook against king a draw shows whose word counts.
TEST(the_option_gives_the_search_its_tables_and_takes_them_away) {
    const Path folder = scratch_folder();
    put_table(&folder, 'R', false);
    const char *paths[] = {"<empty>", folder.text};
    for (int i = 0; i < COUNT_OF(paths); i++) {
        const Phrase commands =
            phrase("setoption name SyzygyPath value %s\n"
                   "setoption name SyzygyPath value %s\n"
                   "position fen 8/8/8/4k3/8/8/8/KR6 w\ngo depth 1\nucinewgame\n",
                   folder.text, paths[i]);
        const Path answers = path_join(folder.text, "answers");
        FILE *in =
            file_open(put_file(&folder, "commands", str_view(commands.text)).text, "rb", NULL);
        FILE *out = file_open(answers.text, "wb", NULL);
        uci_serve(in, out);
        fclose(in);
        fclose(out);
        Text text = file_text(answers.text);
        assert_contains(text_chars(&text), "info string Found 2 of the 10 tables");
        assert_contains(text_chars(&text), "both its .rtbw and its .rtbz");
        assert_int_equal(strstr(text_chars(&text), "score cp 0 ") != NULL, paths[i] == folder.text);
        text_free(&text);
    }
    remove_tree(folder.text);
}

RUN_TESTS(CASE(the_option_gives_the_search_its_tables_and_takes_them_away))
