#include "uci_text.h"

#include "base/message.h"
#include "base/number.h"
#include "base/unicode.h"
#include "platform/process.h"
#include "platform/system.h"
#include "rules/notation.h"

enum {
    ANSWER_MS = 8000,    // For "uci" and "isready".
    LOADING_MS = 60000,  // For "isready" at a new game, when an engine may load large files.
    STOP_MS = 2000,      // For "stop", and past any time limit.
    UNTIMED_MS = 120000, // Of silence, in a search limited by nodes or depth.
    LATE_MS = 200,       // Past its time limit, before an engine is told to stop.
    QUIT_MS = 200,
    POLL_MS = 20, // Between looks at whether the search is still wanted.
    MOST_OPTIONS = 200,
    FLOOD_BYTES_PER_SECOND = 4 << 20,
};

struct UciClient {
    Process *process;
    UciListener listener;
    char name[64];
    ARRAY(UciOption) options;
    bool is_prepared; // The next three say for what.
    uint64_t game_number;
    bool chess960;
    int lines;
    int64_t second_started_ms;
    size_t bytes_this_second;
};

static bool ask(bool (*question)(void *), void *context) {
    return question != NULL && question(context);
}

static bool send(UciClient *client, const char *text, Error *error) {
    return process_write(client->process, str_view(text)) ||
           error_say(error, "{engine} has crashed, or has stopped listening.",
                     part_text("engine", client->name));
}

// An empty line means that nothing came for a moment.
static bool receive(UciClient *client, int64_t deadline_ms, StrView *line, Error *error) {
    *line = str_view("");
    if (process_read_line(client->process, POLL_MS, line) == READ_CLOSED) {
        return error_say(error, "{engine} has crashed or quit.", part_text("engine", client->name));
    }
    const int64_t now_ms = system_now_ms();
    if (now_ms - client->second_started_ms > 1000) {
        client->second_started_ms = now_ms;
        client->bytes_this_second = 0;
    }
    client->bytes_this_second += line->length + 1;
    if (client->bytes_this_second > FLOOD_BYTES_PER_SECOND) {
        return error_say(error, "{engine} floods its output.", part_text("engine", client->name));
    }
    const bool waits_in_vain =
        now_ms > deadline_ms || ask(client->listener.should_abandon, client->listener.context);
    return !waits_in_vain ||
           error_say(error, "{engine} does not answer.", part_text("engine", client->name));
}

static void read_identity(UciClient *client, StrView word, StrView rest) {
    UciOption option;
    if (str_equals(word, "option") && client->options.count < MOST_OPTIONS &&
        uci_text_read_option(rest, &option)) {
        ARRAY_PUSH(client->options, option);
    } else if (str_equals(word, "id") && str_equals(str_next_word(&rest), "name")) {
        Text name = {0};
        utf8_append_clean(&name, str_trim(rest));
        str_copy(client->name, sizeof client->name, text_view(&name));
        text_free(&name);
    }
}

static bool exchange(UciClient *client, const char *command, const char *answer, int wait_ms,
                     Error *error) {
    const int64_t deadline_ms = system_now_ms() + wait_ms;
    StrView line;
    for (bool alive = send(client, command, error);
         alive && receive(client, deadline_ms, &line, error);) {
        const StrView word = str_next_word(&line);
        if (str_equals(word, answer)) {
            return true;
        }
        read_identity(client, word, line);
        if (client->listener.on_remark != NULL && strcmp(answer, "readyok") == 0 &&
            str_equals(word, "info") && str_equals(str_next_word(&line), "string")) {
            client->listener.on_remark(client->listener.context, str_trim(line));
        }
    }
    return false;
}

bool uci_client_wait(UciClient *client, Error *error) {
    return exchange(client, "isready\n", "readyok", LOADING_MS, error);
}

bool uci_client_has_option(const UciClient *client, StrView name) {
    for (int i = 0; i < client->options.count; i++) {
        if (str_equals_nocase(name, client->options.items[i].name)) {
            return true;
        }
    }
    return false;
}

// Cleaning turns a carriage return into a space, and the callers' texts hold no line feed, so a
// value cannot become a second command.
static bool set_option(UciClient *client, StrView name, StrView value, Error *error) {
    Text command = {0};
    text_add(&command, "setoption name ");
    utf8_append_clean(&command, name);
    text_add(&command, " value ");
    utf8_append_clean(&command, value);
    text_add(&command, "\n");
    const bool sent =
        !uci_client_has_option(client, name) || send(client, text_chars(&command), error);
    text_free(&command);
    return sent;
}

bool uci_client_set_options(UciClient *client, StrView options, Error *error) {
    for (StrView name, value; engine_spec_next_option(&options, &name, &value);) {
        if (!set_option(client, name, value, error)) {
            return false;
        }
    }
    return true;
}

static Process *start_program(const EngineSpec *spec, Error *error) {
    char words[sizeof spec->arguments];
    const char *arguments[sizeof words + 2] = {spec->program.text};
    int count = 1;
    str_copy(words, sizeof words, str_view(spec->arguments));
    for (StrView rest = str_view(words); rest.length > 0;) {
        const StrView word = str_next_field(&rest, '\n');
        words[(size_t)(word.data - words) + word.length] = '\0';
        arguments[count++] = word.data;
    }
    if (spec->program.text[0] == '\0') {
        error_from_phrase(
            error, say("{engine} is not among your engines. Add it under Engines in the settings.",
                       part_text("engine", spec->name)));
        return NULL;
    }
    return process_start(arguments, spec->starts_here ? START_HERE : START_IN_ITS_FOLDER, error);
}

UciClient *uci_client_start(const EngineSpec *spec, UciListener listener, Error *error) {
    UciClient *client = memory_zeroed(1, sizeof *client);
    client->listener = listener;
    str_copy(client->name, sizeof client->name, str_view(spec->name));
    client->process = start_program(spec, error);
    bool ready = client->process != NULL &&
                 (exchange(client, "uci\n", "uciok", ANSWER_MS, error) ||
                  error_say(error, "{problem} Is it a UCI engine?", part_error("problem", error)));
    ready = ready && uci_client_set_options(client, str_view(spec->options), error);
    if (!ready) {
        uci_client_destroy(client);
    }
    return ready ? client : NULL;
}

void uci_client_destroy(UciClient *client) {
    if (client == NULL) {
        return;
    }
    if (client->process != NULL) {
        send(client, "stop\nquit\n", NULL);
    }
    process_finish(client->process, QUIT_MS);
    ARRAY_FREE(client->options);
    free(client);
}

const char *uci_client_name(const UciClient *client) {
    return client->name;
}

const UciOption *uci_client_options(const UciClient *client, int *count) {
    *count = client->options.count;
    return client->options.items;
}

bool uci_client_prepare(UciClient *client, const AiRequest *request, Error *error) {
    const bool chess960 = request->snapshot.position.chess960;
    const int lines = int_max(request->limits.lines, 1);
    if (client->is_prepared && client->game_number == request->game_number &&
        client->chess960 == chess960 && client->lines == lines) {
        // This also discards whatever the engine said after its last "bestmove".
        return exchange(client, "isready\n", "readyok", ANSWER_MS, error);
    }
    if (chess960 && !uci_client_has_option(client, str_view("UCI_Chess960"))) {
        return error_say(error, "{engine} cannot play Chess960.",
                         part_text("engine", client->name));
    }
    client->is_prepared = true;
    client->game_number = request->game_number;
    client->chess960 = chess960;
    client->lines = lines;
    return set_option(client, str_view("UCI_Chess960"), str_view(chess960 ? "true" : "false"),
                      error) &&
           set_option(client, str_view("MultiPV"), str_view(phrase("%d", lines).text), error) &&
           exchange(client, "ucinewgame\nisready\n", "readyok", LOADING_MS, error);
}

static int64_t deadline_for(const SearchLimits *limits, int64_t now_ms) {
    if (limits->has_clock || limits->has_move_time) {
        return now_ms + (limits->has_clock ? limits->clock_ms : limits->move_time_ms);
    }
    return limits->nodes > 0 || limits->depth > 0 ? now_ms + UNTIMED_MS : INT64_MAX / 2;
}

static bool accept_move(const UciClient *client, StrView text, const Position *position,
                        AiReport *out, Error *error) {
    out->choice = (Choice){.move = uci_parse(position, text),
                           .score = out->line_count > 0 ? out->lines[0].score : 0,
                           .certainty = 1};
    Text shown = {0};
    utf8_append_clean(&shown, text);
    const bool legal =
        out->choice.move != MOVE_NONE ||
        error_say(error, "{engine} played \"{move}\", which is not a legal move.",
                  part_text("engine", client->name), part_quote("move", text_view(&shown)));
    text_free(&shown);
    return legal;
}

// UCI has no request numbers, so even a search that nobody wants is read up to its "bestmove".
bool uci_client_search(UciClient *client, const AiRequest *request, AiReport *out, Error *error) {
    *out = (AiReport){0};
    Text command = {0};
    uci_text_request(request, &command);
    bool alive =
        uci_client_prepare(client, request, error) && send(client, text_chars(&command), error);
    text_free(&command);
    const int64_t started_ms = system_now_ms();
    int64_t stop_ms = deadline_for(&request->limits, started_ms) + LATE_MS;
    bool told_to_stop = false;
    StrView line;
    while (alive && receive(client, stop_ms + STOP_MS, &line, error)) {
        const StrView word = str_next_word(&line);
        const int64_t now_ms = system_now_ms();
        out->time_ms = now_ms - started_ms;
        if (str_equals(word, "bestmove")) {
            out->is_final = true;
            return accept_move(client, str_next_word(&line), &request->snapshot.position, out,
                               error);
        }
        if (str_equals(word, "info")) {
            uci_text_read_info(line, &request->snapshot.position, out);
            if (!told_to_stop && !request->limits.has_clock && !request->limits.has_move_time) {
                stop_ms = deadline_for(&request->limits, now_ms);
            }
        }
        if (client->listener.on_report != NULL) {
            client->listener.on_report(client->listener.context, out);
        }
        // Some engines ignore a limit of nodes.
        const bool has_done_enough =
            request->limits.nodes > 0 && out->nodes >= request->limits.nodes;
        if (!told_to_stop && (has_done_enough || now_ms >= stop_ms ||
                              ask(client->listener.should_stop, client->listener.context))) {
            told_to_stop = true;
            stop_ms = now_ms;
            alive = send(client, "stop\n", error);
        }
    }
    return false;
}
