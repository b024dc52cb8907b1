// Everything that another engine hears, from its start to its end.
#include "../../src/ai/uci_text.h"
#include "expect.h"
#include "platform/system.h"

#include <sys/stat.h>

typedef struct {
    Path folder;
    UciClient *client;
} Listening;

// The engine runs `at_go` at each "go", and copies the first word of every line, or all of a
// "setoption", to tin.heard.
static Listening start(const char *at_go, UciListener listener) {
    system_start(&(int){0}, &(char **){NULL});
    Listening engine = {.folder = scratch_folder()};
    const Phrase script =
        phrase("#!/bin/sh\nwhile read -r word rest; do\n"
               "[ $word = setoption ] && word=${rest#name }\n"
               "printf '%%s|' \"$word\" >>\"$0.heard\"\ncase $word in\n"
               "uci) echo option name MultiPV type spin; echo option name UCI_Chess960 type check\n"
               "echo uciok;;\n"
               "isready) echo readyok;;\n"
               "go) %s;;\n"
               "stop) echo bestmove e2e4;;\n"
               "quit) exit;;\n"
               "esac; done\n",
               at_go);
    const Path program = put_file(&engine.folder, "tin", str_view(script.text));
    assert_int_equal(chmod(program.text, 0700), 0);
    const EngineSpec spec = engine_spec_for(program.text);
    engine.client = uci_client_start(&spec, listener, &(Error){0});
    return engine;
}

// Since the last call.
static Phrase heard_by(const Listening *engine) {
    const Path path = path_join(engine->folder.text, "tin.heard");
    Text text = file_text(path.text);
    const Phrase heard = phrase("%s", text_chars(&text));
    text_free(&text);
    file_remove(path.text);
    return heard;
}

static void finish(const Listening *engine) {
    uci_client_destroy(engine->client);
    remove_tree(engine->folder.text);
}

static AiRequest request_with(SearchLimits limits) {
    return (AiRequest){.snapshot = snapshot_of(START_FEN, ""), .limits = limits};
}

static Phrase heard_in_search(const Listening *engine, const AiRequest *request) {
    AiReport report = {.has_failed = true, .depth = 9};
    assert_true(uci_client_search(engine->client, request, &report, NULL));
    assert_true(report.is_final && !report.has_failed && report.depth == 0);
    return heard_by(engine);
}

#define SAME_GAME "isready|position|go|"
#define NEW_GAME(chess960, lines)                                                                  \
    "UCI_Chess960 value " chess960 "|MultiPV value " lines "|ucinewgame|" SAME_GAME

TEST(a_new_game_is_announced_once_for_each_game_variant_and_number_of_lines) {
    const Listening engine = start("echo depth 5; echo bestmove e2e4", (UciListener){0});
    AiRequest request = request_with((SearchLimits){.depth = 1});
    assert_string_equal(heard_by(&engine).text, "uci|");
    assert_string_equal(heard_in_search(&engine, &request).text, NEW_GAME("false", "1"));
    assert_string_equal(heard_in_search(&engine, &request).text, SAME_GAME);
    request.game_number = 7;
    assert_string_equal(heard_in_search(&engine, &request).text, NEW_GAME("false", "1"));
    assert_string_equal(heard_in_search(&engine, &request).text, SAME_GAME);
    request.snapshot.position.chess960 = true;
    assert_string_equal(heard_in_search(&engine, &request).text, NEW_GAME("true", "1"));
    assert_string_equal(heard_in_search(&engine, &request).text, SAME_GAME);
    request.limits.lines = 3;
    assert_string_equal(heard_in_search(&engine, &request).text, NEW_GAME("true", "3"));
    assert_string_equal(heard_in_search(&engine, &request).text, SAME_GAME);
    finish(&engine);
}

TEST(an_engine_is_told_to_stop_and_quit_and_is_waited_for) {
    const Listening engine = start(":", (UciListener){0});
    uci_client_destroy(engine.client);
    assert_string_equal(heard_by(&engine).text, "uci|stop|quit|");
    remove_tree(engine.folder.text);
}

TEST(an_engine_is_not_stopped_short_of_its_nodes) {
    const Listening engine = start("echo info nodes 499; echo bestmove e2e4", (UciListener){0});
    const AiRequest request = request_with((SearchLimits){.nodes = 500});
    heard_in_search(&engine, &request);
    assert_true(uci_client_prepare(engine.client, &request, NULL));
    assert_string_equal(heard_by(&engine).text, "isready|");
    finish(&engine);
}

TEST(a_move_that_is_refused_is_quoted_cleanly) {
    const Listening engine = start("printf 'bestmove e2\\377e5\\n'", (UciListener){0});
    const AiRequest request = request_with((SearchLimits){.depth = 1});
    Error error;
    assert_false(uci_client_search(engine.client, &request, &(AiReport){0}, &error));
    assert_contains(error.message, "\"e2�e5\"");
    finish(&engine);
}

RUN_TESTS(CASE(a_new_game_is_announced_once_for_each_game_variant_and_number_of_lines),
          CASE(an_engine_is_told_to_stop_and_quit_and_is_waited_for),
          CASE(an_engine_is_not_stopped_short_of_its_nodes),
          CASE(a_move_that_is_refused_is_quoted_cleanly))
