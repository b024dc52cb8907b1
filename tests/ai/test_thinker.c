// What another engine is told, and what Luft's own reports.
#include "ai/thinker.h"
#include "expect.h"
#include "platform/system.h"

#include <stdatomic.h>
#include <sys/stat.h>

#define KINGS "k7/8/8/8/8/8/8/KR6 w - - 0 1"

// It writes down what it hears, in the folder in which it is started.
static const char SCRIPT[] =
    "#!/bin/sh\n"
    "while read -r line; do\n"
    "  echo \"$line\" >>heard\n"
    "  case $line in\n"
    "  uci) for name in \"$@\"; do echo \"option name $name type string\"; done\n"
    "    printf 'id name  Tin Man \\nid author Nobody\\nuciok\\n';;\n"
    "  isready) echo readyok;;\n"
    "  'go depth 9') exit;;\n"
    "  'go infinite') echo 'info depth 1';;\n"
    "  go*|stop) printf 'info score cp 44 pv b1b2\\nbestmove b1b3 ponder a8a7\\n';;\n"
    "  esac\n"
    "done\n";

static EngineSpec scripted_engine(const Path *folder, const char *name) {
    system_start(&(int){0}, &(char **){NULL});
    const Path program = put_file(folder, name, str_view(SCRIPT));
    assert_int_equal(chmod(program.text, 0700), 0);
    return engine_spec_for(program.text);
}

static void assert_heard(const Path *folder, const char *expected) {
    const Path log = path_join(folder->text, "heard");
    Text heard = file_text(log.text);
    assert_text_was(&heard, expected);
    file_remove(log.text);
}

static AiRequest request_to_depth(const char *fen, int depth) {
    const Snapshot snapshot = snapshot_of(fen, "");
    AiRequest request = ai_request_for(&snapshot);
    request.limits.depth = depth;
    return request;
}

#define GO "position fen " KINGS "\ngo depth 1\n"

TEST(an_engine_is_prepared_again_only_when_something_has_changed) {
    const Path folder = scratch_folder();
    EngineSpec spec = scripted_engine(&folder, "tin");
    engine_spec_add_argument(&spec, str_view("MultiPV"));
    engine_spec_add_argument(&spec, str_view("UCI_Chess960"));
    engine_spec_add_argument(&spec, str_view("Own Style"));
    engine_spec_set_option(&spec, str_view("Absent"), str_view("1"));
    engine_spec_set_option(&spec, str_view("own style"), str_view("wild"));
    Thinker *thinker = thinker_create(&spec, (UciListener){0});
    AiRequest request = request_to_depth(KINGS, 1);
    AiReport report;
    thinker_answer(thinker, &request, &report);
    assert_true(report.is_final && !report.has_failed && report.choice.score == 44);
    assert_int_equal(report.choice.move, move_of(&request.snapshot.position, "Rb3"));
    assert_heard(
        &folder,
        "uci\nsetoption name own style value wild\nsetoption name UCI_Chess960 value false\n"
        "setoption name MultiPV value 1\nucinewgame\nisready\n" GO);
    thinker_answer(thinker, &request, &report);
    assert_heard(&folder, "isready\n" GO);

    const char *again = "setoption name UCI_Chess960 value %s\nsetoption name MultiPV value "
                        "%d\nucinewgame\nisready\n" GO;
    request.game_number++;
    thinker_answer(thinker, &request, &report);
    assert_heard(&folder, phrase(again, "false", 1).text);
    request.limits.lines = 3;
    thinker_answer(thinker, &request, &report);
    assert_heard(&folder, phrase(again, "false", 3).text);
    request.snapshot.position.chess960 = true;
    thinker_answer(thinker, &request, &report);
    assert_heard(&folder, phrase(again, "true", 3).text);
    thinker_destroy(thinker);
    remove_tree(folder.text);
}

static bool has_a_depth(void *depth) {
    return *(int *)depth > 0;
}

static void note_depth(void *depth, const AiReport *report) {
    *(int *)depth = report->depth;
}

TEST(an_engine_that_failed_is_started_afresh_and_one_that_is_stopped_still_answers) {
    const Path folder = scratch_folder();
    const EngineSpec spec = scripted_engine(&folder, "tin");
    int depth = 0;
    Thinker *thinker = thinker_create(
        &spec,
        (UciListener){.context = &depth, .should_stop = has_a_depth, .on_report = note_depth});
    AiRequest request = request_to_depth(KINGS, 1);
    AiReport report;
    request.snapshot.position.chess960 = true;
    thinker_answer(thinker, &request, &report);
    assert_true(report.has_failed && report.is_final);
    assert_string_equal(report.error.message, "Tin Man cannot play Chess960.");
    request = request_to_depth(KINGS, 9);
    thinker_answer(thinker, &request, &report);
    assert_contains(report.error.message, "Tin Man has crashed");
    file_remove(path_join(folder.text, "heard").text);
    request.limits.depth = 0;
    thinker_answer(thinker, &request, &report);
    assert_true(!report.has_failed && report.choice.move != MOVE_NONE);
    assert_heard(&folder, "uci\nucinewgame\nisready\nposition fen " KINGS "\ngo infinite\nstop\n");
    thinker_destroy(thinker);

    Error error;
    assert_null(uci_client_start(&(EngineSpec){.name = "Gone"}, (UciListener){0}, &error));
    assert_contains(error.message, "Gone is not among your engines");
    const EngineSpec silent = engine_spec_for("true");
    assert_null(uci_client_start(&silent, (UciListener){0}, &error));
    assert_contains(error.message, "Is it a UCI engine?");
    remove_tree(folder.text);
}

TEST(lufts_own_engine_reports_its_lines_and_forgets_between_games) {
    Thinker *thinker = thinker_create(NULL, (UciListener){0});
    AiRequest request = request_to_depth(START_FEN, 6);
    request.limits.lines = AI_MOST_LINES + 2;
    AiReport first;
    AiReport later;
    thinker_answer(thinker, &request, &first);
    assert_true(first.depth == 6 && first.line_count == AI_MOST_LINES &&
                first.busiest_count == AI_MOST_LINES);
    assert_int_equal(first.choice.move, line_first(&first.lines[0].line));
    for (int i = 0; i < AI_MOST_LINES; i++) {
        assert_true(first.lines[i].nodes <= first.busiest[0].nodes && first.busiest[i].nodes > 0);
        assert_true(i == 0 || first.busiest[i].nodes < first.busiest[i - 1].nodes);
    }
    thinker_answer(thinker, &request, &later);
    assert_int_not_equal(later.nodes, first.nodes);
    request.game_number++;
    thinker_answer(thinker, &request, &later);
    assert_int_equal(later.nodes, first.nodes);
    request.opponent.uses_book = true;
    thinker_answer(thinker, &request, &later);
    assert_true(later.choice.is_from_book && later.busiest_count == 1);
    thinker_destroy(thinker);
}

static void count_wake(void *wakes) {
    ++*(atomic_int *)wakes;
}

static AiReport next_report(Ai *ai) {
    AiReport report;
    for (const int64_t until_ms = system_now_ms() + 60000; !ai_poll(ai, &report);
         system_sleep_ms(1)) {
        assert_true(system_now_ms() < until_ms);
    }
    return report;
}

TEST(progress_comes_only_while_it_is_watched_and_each_report_once) {
    atomic_int wakes = 0;
    Ai *ai = ai_create(NULL, (Waker){count_wake, &wakes});
    AiRequest request = request_to_depth(START_FEN, 0);
    ai_start(ai, &request);
    system_sleep_ms(150);
    assert_true(wakes == 0 && !ai_poll(ai, &(AiReport){0}));
    ai_watch(ai, true);
    AiReport report = next_report(ai);
    assert_true(!report.is_final && report.line_count == 1);
    ai_hurry(ai);
    while (!report.is_final) {
        report = next_report(ai);
    }
    assert_false(ai_poll(ai, &report));
    request.wants_progress = true;
    ai_watch(ai, false);
    ai_start(ai, &request);
    assert_false(next_report(ai).is_final);
    ai_destroy(ai);
    assert_true(wakes >= 1);
}

static int times_listed(const EngineList *list, const EngineSpec *spec) {
    int times = 0;
    for (int i = 0; i < list->count; i++) {
        times += strcmp(list->items[i].program.text, spec->program.text) == 0;
    }
    return times;
}

TEST(installed_engines_are_listed_once_unless_they_were_dismissed) {
    const Path folder = scratch_folder();
    const EngineSpec wanted = scripted_engine(&folder, "berserk");
    const EngineSpec dismissed = scripted_engine(&folder, "komodo");
    setenv("PATH", folder.text, 1);
    EngineList list = {0};
    for (int round = 0; round < 2; round++) {
        engine_list_discover(&list, str_view(phrase("x\n%s\ny\n", dismissed.program.text).text));
    }
    assert_int_equal(times_listed(&list, &wanted), 1);
    assert_int_equal(times_listed(&list, &dismissed) + times_listed(&list, &(EngineSpec){0}), 0);
    ARRAY_FREE(list);
    remove_tree(folder.text);
}

TEST(a_requests_hash_size_reaches_the_engine) {
    AiRequest request = request_to_depth(START_FEN, 14);
    AiReport reports[2];
    for (int i = 0; i < COUNT_OF(reports); i++) {
        Thinker *thinker = thinker_create(NULL, (UciListener){0});
        request.hash_mib = 1 + 15 * i;
        thinker_answer(thinker, &request, &reports[i]);
        thinker_destroy(thinker);
    }
    assert_int_not_equal(reports[0].nodes, reports[1].nodes);
}

RUN_TESTS(CASE(an_engine_is_prepared_again_only_when_something_has_changed),
          CASE(an_engine_that_failed_is_started_afresh_and_one_that_is_stopped_still_answers),
          CASE(lufts_own_engine_reports_its_lines_and_forgets_between_games),
          CASE(progress_comes_only_while_it_is_watched_and_each_report_once),
          CASE(installed_engines_are_listed_once_unless_they_were_dismissed),
          CASE(a_requests_hash_size_reaches_the_engine))
