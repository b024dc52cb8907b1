// The calling thread obeys the commands; each "go" gets a thread of its own. A command that would
// change what that thread uses lets the search end first, so the two share only the flags and the
// output.
#include "uci/server.h"

#include "base/number.h"
#include "base/print.h"
#include "commands.h"
#include "engine/bench.h"
#include "inbox.h"
#include "options.h"
#include "platform/system.h"
#include "platform/thread.h"
#include "rules/fen.h"
#include "rules/movegen.h"
#include "rules/notation.h"

#include <inttypes.h>
#include <stdatomic.h>

// How long a search may go on once "quit" has come, if an earlier command is waiting for it.
enum { QUIT_GRACE_MS = 1000 };

typedef struct {
    FILE *out;
    Monitor *monitor; // Guards the next two, and announces changes to them and to the flags.
    Inbox inbox;
    bool is_searching;
    bool is_scripted; // A "go" has come before the last one was answered.
    Engine *engine;
    Openings *openings;
    UciOptions options;
    uint64_t own_seed; // For when the Seed option is 0.
    Snapshot snapshot;
    bool has_position; // Not after a FEN was refused.
    GoCommand go;
    Thread *search;
    int64_t progress_ms;
    _Atomic int64_t stop_ms; // When the search has to end.
    atomic_bool pondering;
} Server;

// The C library locks a stream for each call, so two threads' lines never mix.
static void send(Server *server, const char *text) {
    fputs(text, server->out);
    fflush(server->out);
}

static void send_problem(Server *server, const Error *error) {
    print_line(server->out, "info string %s", error->message);
    fflush(server->out);
}

static bool should_stop(void *server) {
    return system_now_ms() >= atomic_load(&((Server *)server)->stop_ms);
}

static bool is_pondering(void *server) {
    return atomic_load(&((Server *)server)->pondering);
}

static void send_report(void *context, const SearchReport *report) {
    Server *server = context;
    if (report->trying != MOVE_NONE && report->time_ms < server->progress_ms + 1000) {
        return;
    }
    server->progress_ms = report->time_ms;
    // A limited level searches several lines for its own sake.
    SearchReport asked = *report;
    asked.lines = int_min(report->lines, server->options.lines);
    Text text = {0};
    uci_write_report(&asked, &server->snapshot.position, &text);
    send(server, text_chars(&text));
    text_free(&text);
}

static void run_search(void *context) {
    Server *server = context;
    const UciOptions *options = &server->options;
    const Opponent opponent = {(Personality)options->personality,
                               options->limit_strength ? options->elo : LEVEL_FULL,
                               options->variety,
                               options->seed != 0 ? (uint64_t)options->seed : server->own_seed,
                               options->own_book && !server->go.is_infinite,
                               options->book};
    const SearchHooks hooks = {server, should_stop, server->go.is_ponder ? is_pondering : NULL,
                               send_report};
    const Choice choice = server->has_position
                              ? opponent_choose(&opponent, server->engine, server->openings,
                                                &server->snapshot, &server->go.limits, &hooks)
                              : (Choice){0};
    monitor_lock(server->monitor);
    while (!should_stop(server) && (server->go.is_infinite || is_pondering(server))) {
        monitor_wait(server->monitor);
    }
    monitor_unlock(server->monitor);
    Phrase answer = phrase("bestmove %s", uci_format(&server->snapshot.position, choice.move).text);
    if (choice.expected_reply != MOVE_NONE) {
        phrase_add(&answer, " ponder %s",
                   uci_format(&server->snapshot.position, choice.expected_reply).text);
    }
    phrase_add(&answer, "\n");
    monitor_lock(server->monitor);
    send(server, answer.text);
    server->is_searching = false;
    server->is_scripted &= server->inbox.messages.count > 0;
    monitor_notify_all(server->monitor);
    monitor_unlock(server->monitor);
}

static void stop_search(Server *server) {
    monitor_lock(server->monitor);
    atomic_store(&server->stop_ms, 0);
    monitor_notify_all(server->monitor);
    monitor_unlock(server->monitor);
    thread_join(server->search);
    server->search = NULL;
}

static void end_pondering(Server *server) {
    monitor_lock(server->monitor);
    atomic_store(&server->pondering, false);
    monitor_notify_all(server->monitor);
    monitor_unlock(server->monitor);
}

// A search of a fixed size is left to finish, so that a script can send several without waiting for
// each answer. Such a script ends with "quit", and means it for after the last.
static void await_search(Server *server, UciVerb waiting) {
    const SearchLimits *limits = &server->go.limits;
    const bool is_limited = (limits->depth > 0 || limits->nodes > 0 || limits->has_move_time) &&
                            !server->go.is_infinite && !is_pondering(server);
    const int *counts = server->inbox.counts;
    monitor_lock(server->monitor);
    while (server->is_searching && is_limited &&
           !inbox_has_spare_stop(&server->inbox, waiting == UCI_GO)) {
        server->is_scripted |= waiting == UCI_GO || counts[UCI_GO] > 0;
        if (counts[UCI_QUIT] > 0 && !server->is_scripted && server->stop_ms == INT64_MAX) {
            atomic_store(&server->stop_ms, system_now_ms() + QUIT_GRACE_MS);
        }
        if (inbox_withdraw(&server->inbox, UCI_ISREADY)) {
            send(server, "readyok\n");
        } else {
            monitor_wait(server->monitor);
        }
    }
    monitor_unlock(server->monitor);
    stop_search(server);
}

static void run_perft(Server *server) {
    const Position *position = &server->snapshot.position;
    MoveList list;
    movegen_all(position, &list);
    uint64_t total = 0;
    for (int i = 0; i < list.count; i++) {
        const Position next = position_after(position, list.moves[i]);
        const uint64_t count = perft(&next, server->go.perft_depth - 1);
        send(server,
             phrase("%s: %" PRIu64 "\n", uci_format(position, list.moves[i]).text, count).text);
        total += count;
    }
    send(server, phrase("\nNodes searched: %" PRIu64 "\n\n", total).text);
}

static void on_go(Server *server, StrView arguments) {
    Error error = {0};
    server->go = uci_read_go(arguments, &server->snapshot.position, &error);
    if (error.message[0] != '\0') {
        send_problem(server, &error);
    }
    if (server->go.perft_depth > 0 && server->has_position) {
        run_perft(server);
        return;
    }
    server->go.limits.lines = server->options.lines;
    server->go.limits.overhead_ms = server->options.overhead_ms;
    server->go.limits.tablebases = server->options.tablebases.text;
    server->progress_ms = 0;
    atomic_store(&server->stop_ms, INT64_MAX);
    server->is_searching = true;
    atomic_store(&server->pondering, server->go.is_ponder);
    server->search = thread_start(run_search, server);
}

static void on_position(Server *server, StrView arguments) {
    Error error = {0};
    server->has_position =
        uci_read_position(arguments, server->options.chess960, &server->snapshot, &error);
    if (error.message[0] != '\0') {
        send_problem(server, &error);
    }
}

static void on_setoption(Server *server, StrView arguments) {
    Error error = {0};
    UciOptions options = server->options;
    if (!uci_options_set(&options, arguments, &error) ||
        !engine_set_hash(server->engine, options.hash_mib, &error) ||
        !engine_set_threads(server->engine, options.threads, &error) ||
        !engine_set_kernel(server->engine, str_view(engine_kernel_name(options.kernel)), &error)) {
        send_problem(server, &error);
        return;
    }
    if (error.message[0] != '\0') {
        send_problem(server, &error);
    }
    server->options = options;
}

static void on_new_game(Server *server, StrView arguments) {
    (void)arguments;
    engine_clear(server->engine);
    server->own_seed = system_random_seed();
}

static void on_bench(Server *server, StrView arguments) {
    int depth = BENCH_DEPTH;
    str_to_int(str_trim(arguments), 1, ENGINE_MAX_DEPTH, &depth);
    const int64_t started_ms = system_now_ms();
    const uint64_t nodes = bench_run(server->engine, depth);
    send(server, phrase("%" PRIu64 " nodes %" PRIu64 " nps\n", nodes,
                        nodes * 1000 / (uint64_t)int64_max(system_now_ms() - started_ms, 1))
                     .text);
}

static void send_identity(Server *server) {
    Text text = {0};
    text_add(&text, "id name Luft " LUFT_VERSION "\nid author the Luft developers\n");
    uci_options_describe(&text);
    text_add(&text, "uciok\n");
    send(server, text_chars(&text));
    text_free(&text);
}

static void obey(Server *server, UciMessage message) {
    static void (*const BETWEEN_SEARCHES[UCI_VERBS])(Server * server, StrView arguments) = {
        [UCI_GO] = on_go,
        [UCI_POSITION] = on_position,
        [UCI_SETOPTION] = on_setoption,
        [UCI_NEW_GAME] = on_new_game,
        [UCI_BENCH] = on_bench};
    if (BETWEEN_SEARCHES[message.verb] != NULL) {
        await_search(server, message.verb);
        BETWEEN_SEARCHES[message.verb](server, str_view(message.arguments));
    } else if (message.verb == UCI_UCI) {
        send_identity(server);
    } else if (message.verb == UCI_ISREADY) {
        send(server, "readyok\n");
    } else if (message.verb == UCI_PONDERHIT) {
        end_pondering(server);
    } else {
        stop_search(server);
    }
}

static bool next_message(Server *server, UciMessage *out) {
    monitor_lock(server->monitor);
    const bool has_one = inbox_take(&server->inbox, out);
    monitor_unlock(server->monitor);
    return has_one;
}

static void server_open(Server *server, FILE *out) {
    *server = (Server){.out = out,
                       .monitor = monitor_create(),
                       .engine = engine_create(),
                       .openings = openings_create(),
                       .options = uci_options_default(),
                       .own_seed = system_random_seed()};
    engine_set_hash(server->engine, server->options.hash_mib, NULL);
    on_position(server, str_view("startpos"));
}

static void server_close(Server *server) {
    stop_search(server);
    openings_destroy(server->openings);
    engine_destroy(server->engine);
    monitor_destroy(server->monitor);
}

void uci_serve(FILE *in, FILE *out) {
    Server server;
    server_open(&server, out);
    inbox_open(&server.inbox, in, server.monitor);
    for (UciMessage message; next_message(&server, &message); free(message.arguments)) {
        obey(&server, message);
    }
    inbox_close(&server.inbox);
    server_close(&server);
}

int uci_main(Invocation *call) {
    const char *kernel = NULL;
    const Option options[] = {
        {"--kernel", "NAME", "for bench: scalar, sse2, avx2, avx512 or neon (auto)", &kernel}, {0}};
    if (!invocation_parse(call, options)) {
        return call->status;
    }
    if (call->operands.count == 0 && kernel != NULL) {
        error_format(&call->error, "--kernel belongs to bench; over UCI, set the Kernel option");
        return EXIT_BAD_USAGE;
    }
    if (call->operands.count == 0) {
        uci_serve(stdin, stdout);
        return EXIT_DONE;
    }
    int depth = BENCH_DEPTH;
    if (strcmp(call->operands.items[0], "bench") != 0) {
        error_format(&call->error, "there is no command \"%s\"", call->operands.items[0]);
        return EXIT_BAD_USAGE;
    }
    Server server;
    server_open(&server, stdout);
    const bool valid =
        arguments_int("bench", call->operands.items[1], 1, ENGINE_MAX_DEPTH, &depth,
                      &call->error) &&
        (kernel == NULL || engine_set_kernel(server.engine, str_view(kernel), &call->error));
    if (valid) {
        on_bench(&server, str_view(call->operands.items[1]));
    }
    server_close(&server);
    return valid ? EXIT_DONE : EXIT_BAD_USAGE;
}
