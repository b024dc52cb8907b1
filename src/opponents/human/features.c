// Describes a position in two steps: a glance at every move, then a closer look at the likeliest.
#include "notes.h"
#include "weights.h"

#include <assert.h>
#include <math.h>

// Moves less likely than this at a glance get no closer look, unless there are hardly any others.
static const float LEAST_CANDIDATE_CHANCE = 0.012F;
enum { LEAST_CANDIDATES = 3 };

// Rises from 0 at `from` to 1 at `to`, in either direction.
static float ramp(double value, double from, double to) {
    return (float)double_clamp((value - from) / (to - from), 0, 1);
}

void human_player_inputs(const HumanPlayer *player, float out[HUMAN_PLAYER_INPUTS]) {
    enum { LOWEST = 700, MIDDLE = 1500, HIGHEST = 2700, STEP = 200 };
    const int rating = int_clamp(player->rating, LOWEST, HIGHEST);
    for (int from = LOWEST; from < HIGHEST; from += STEP) {
        *out++ = ramp(rating, from, from + STEP) - (float)(from < MIDDLE);
    }
    *out++ = player->is_on_old_scale;
    *out++ = (float)(player->is_on_old_scale * (rating - MIDDLE)) / 400;
    const int game_seconds = player->game_seconds > 0 ? player->game_seconds : 600;
    *out++ = ramp(game_seconds, 600, 300);
    *out++ = ramp(game_seconds, 300, 180);
    *out++ = ramp(game_seconds, 900, 3600);
    const bool has_clock = player->seconds_left > 0;
    const double left = log(has_clock ? player->seconds_left : 600);
    *out++ = has_clock;
    *out++ = ramp(left, log(300), log(60));
    *out = ramp(left, log(60), log(5));
}

static void glance_at(const Situation *situation, const MoveList *moves, HumanGlance *out) {
    Notes position = {out->position, 0, 0};
    note_position(&position, situation);
    assert(position.count == HUMAN_GLANCE_POSITION_FIELDS &&
           position.rows == HUMAN_GLANCE_POSITION_ROWS);
    for (int i = 0; i < moves->count; i++) {
        Notes notes = {out->moves[i], 0, 0};
        note_at_a_glance(&notes, situation, moves->moves[i]);
        assert(notes.count == HUMAN_GLANCE_MOVE_FIELDS && notes.rows == HUMAN_GLANCE_MOVE_ROWS);
    }
}

void human_glance(const Snapshot *snapshot, const MoveList *moves, HumanGlance *out) {
    Situation situation;
    situation_init(&situation, snapshot);
    glance_at(&situation, moves, out);
}

static void choose_candidates(HumanFeatures *features) {
    bool is_chosen[MOVES_MAX] = {0};
    features->candidate_count = 0;
    while (features->candidate_count < int_min(features->move_count, HUMAN_MOST_CANDIDATES)) {
        int next = -1;
        for (int i = 0; i < features->move_count; i++) {
            if (!is_chosen[i] && (next < 0 || features->glance[i] > features->glance[next])) {
                next = i;
            }
        }
        if (features->candidate_count >= LEAST_CANDIDATES &&
            features->glance[next] < logf(LEAST_CANDIDATE_CHANCE)) {
            return;
        }
        is_chosen[next] = true;
        features->candidates[features->candidate_count++].index = next;
    }
}

static void list_network_inputs(const Position *position, Color color,
                                uint16_t out[HUMAN_MOST_PIECES]) {
    const Viewpoint view = network_viewpoint(color, position_king(position, color));
    Bitboard left = position_occupied(position);
    for (int i = 0; i < HUMAN_MOST_PIECES; i++) {
        out[i] = NETWORK_INPUTS;
        if (left != 0) {
            const Square square = bitboard_first(left);
            out[i] = (uint16_t)network_input(view, position->board[square], square);
            left ^= bitboard_of(square);
        }
    }
}

bool human_features(Engine *engine, const Snapshot *snapshot, const MoveList *moves,
                    HumanEffort effort, const SearchHooks *hooks, HumanFeatures *out) {
    Situation situation;
    HumanGlance glance;
    situation_init(&situation, snapshot);
    glance_at(&situation, moves, &glance);
    out->move_count = moves->count;
    glance_evaluate(&glance, moves->count, out->glance);
    choose_candidates(out);

    Findings findings = {.effort = effort, .moves = {.count = out->candidate_count}};
    for (int i = 0; i < out->candidate_count; i++) {
        findings.moves.moves[i] = moves->moves[out->candidates[i].index];
    }
    const SearchHooks quiet = {.context = hooks->context, .should_stop = hooks->should_stop};
    if (!findings_search(&findings, engine, snapshot, &situation, &quiet)) {
        return false;
    }

    list_network_inputs(situation.position, situation.us, out->network_inputs[0]);
    list_network_inputs(situation.position, situation.them, out->network_inputs[1]);
    memcpy(out->position, glance.position, sizeof glance.position);
    Notes position = {out->position, HUMAN_GLANCE_POSITION_FIELDS, HUMAN_GLANCE_POSITION_ROWS};
    note_position_findings(&position, &situation, &findings);
    assert(position.count == HUMAN_POSITION_FIELDS && position.rows == HUMAN_POSITION_ROWS);
    for (int i = 0; i < out->candidate_count; i++) {
        HumanCandidate *candidate = &out->candidates[i];
        memcpy(candidate->fields, glance.moves[candidate->index], sizeof glance.moves[0]);
        Notes notes = {candidate->fields, HUMAN_GLANCE_MOVE_FIELDS, HUMAN_GLANCE_MOVE_ROWS};
        note(&notes, (int)(-5 * out->glance[candidate->index]), 26);
        note(&notes, i, HUMAN_MOST_CANDIDATES);
        note_surroundings(&notes, &situation, findings.moves.moves[i]);
        note_findings(&notes, &situation, &findings, i);
        assert(notes.count == HUMAN_MOVE_FIELDS && notes.rows == HUMAN_MOVE_ROWS);
    }
    return true;
}

float human_glance_at_the_rest(const HumanFeatures *features) {
    bool is_candidate[MOVES_MAX] = {0};
    for (int i = 0; i < features->candidate_count; i++) {
        is_candidate[features->candidates[i].index] = true;
    }
    float chance = 1e-12F;
    for (int i = 0; i < features->move_count; i++) {
        if (!is_candidate[i]) {
            chance += expf(features->glance[i]);
        }
    }
    return logf(chance);
}
