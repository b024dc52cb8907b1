#include "ai/thinker.h"

#include "base/number.h"
#include "opponents/human_model.h"
#include "rules/movegen.h"

#include <math.h>

struct Thinker {
    UciListener listener;
    bool is_external;
    EngineSpec spec;
    UciClient *client;
    Engine *engine;
    Openings *openings;
    uint64_t game_number;
    AiReport *report;
};

Thinker *thinker_create(const EngineSpec *spec, UciListener listener) {
    Thinker *thinker = memory_zeroed(1, sizeof *thinker);
    thinker->listener = listener;
    thinker->is_external = spec != NULL;
    if (spec != NULL) {
        thinker->spec = *spec;
    }
    return thinker;
}

void thinker_destroy(Thinker *thinker) {
    if (thinker == NULL) {
        return;
    }
    uci_client_destroy(thinker->client);
    engine_destroy(thinker->engine);
    openings_destroy(thinker->openings);
    free(thinker);
}

static bool should_stop(void *context) {
    const UciListener *listener = &((Thinker *)context)->listener;
    return listener->should_stop != NULL && listener->should_stop(listener->context);
}

static void find_busiest(const SearchReport *search, AiReport *report) {
    report->busiest_count = 0;
    for (int i = 0; i < search->candidate_count; i++) {
        int place = report->busiest_count;
        report->busiest_count = int_min(place + 1, AI_MOST_LINES);
        for (; place > 0 && report->busiest[place - 1].nodes < search->candidates[i].nodes;
             place--) {
            if (place < AI_MOST_LINES) {
                report->busiest[place] = report->busiest[place - 1];
            }
        }
        if (place < AI_MOST_LINES) {
            report->busiest[place] = search->candidates[i];
        }
    }
}

static void take_report(void *context, const SearchReport *search) {
    Thinker *thinker = context;
    AiReport *report = thinker->report;
    report->depth = search->depth;
    report->nodes = search->nodes;
    report->time_ms = search->time_ms;
    report->trying = search->trying;
    report->line_count = int_min(search->lines, AI_MOST_LINES);
    memcpy(report->lines, search->candidates, (size_t)report->line_count * sizeof(Candidate));
    // A limited level ends by naming only its choice; what it weighed stays on show.
    if (search->candidate_count > 1 || report->busiest_count == 0) {
        find_busiest(search, report);
    }
    if (thinker->listener.on_report != NULL) {
        thinker->listener.on_report(thinker->listener.context, report);
    }
}

static void ask_human_model(Thinker *thinker, const AiRequest *request, const SearchHooks *hooks,
                            AiReport *out) {
    HumanView *view = memory_zeroed(1, sizeof *view);
    movegen_all(&request->snapshot.position, &out->moves);
    if (!human_view(thinker->engine, &request->snapshot, &out->moves, request->human_rating, hooks,
                    view)) {
        out->moves.count = 0;
    }
    for (int i = 0; i < out->moves.count; i++) {
        out->percents[i] = (uint8_t)lround(100 * view->chances[i]);
    }
    free(view);
}

static void answer_with_luft(Thinker *thinker, const AiRequest *request, AiReport *out) {
    if (thinker->engine == NULL) {
        thinker->engine = engine_create();
    } else if (thinker->game_number != request->game_number) {
        engine_clear(thinker->engine);
    }
    if (thinker->openings == NULL && request->opponent.uses_book) {
        thinker->openings = openings_create();
    }
    thinker->game_number = request->game_number;
    thinker->report = out;
    engine_set_threads(thinker->engine, int_max(request->threads, 1), NULL);
    // Short of memory, the old table still works.
    engine_set_hash(thinker->engine, int_max(request->hash_mib, 1), NULL);
    const SearchHooks hooks = {thinker, should_stop, NULL, take_report};
    if (request->human_rating != 0) {
        ask_human_model(thinker, request, &hooks, out);
        return;
    }
    SearchLimits limits = request->limits;
    limits.tablebases = request->tablebases.text;
    out->choice = opponent_choose(&request->opponent, thinker->engine, thinker->openings,
                                  &request->snapshot, &limits, &hooks);
}

void thinker_answer(Thinker *thinker, const AiRequest *request, AiReport *out) {
    *out = (AiReport){0};
    if (!thinker->is_external) {
        answer_with_luft(thinker, request, out);
    } else {
        Error error;
        if (thinker->client == NULL) {
            thinker->client = uci_client_start(&thinker->spec, thinker->listener, &error);
        }
        if (thinker->client == NULL || !uci_client_search(thinker->client, request, out, &error)) {
            *out = (AiReport){.has_failed = true, .error = error};
            uci_client_destroy(thinker->client);
            thinker->client = NULL;
        }
    }
    out->is_final = true;
    out->trying = MOVE_NONE;
}

AiRequest ai_request_for(const Snapshot *snapshot) {
    return (AiRequest){
        .snapshot = *snapshot, .opponent = {.level = LEVEL_FULL}, .threads = 1, .hash_mib = 2};
}
