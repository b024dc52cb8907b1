// The computer's turn: asking for a move, waiting as a person would, and draws and resignation.
#include "computer.h"

#include "base/number.h"
#include "rules/outcome.h"

enum {
    UNTIMED_THINKING_MS = 1000,
    WINDOW_OVERHEAD_MS = 60,
    LEVEL_HASH_MIB = 2,
    HOPELESS_MOVES = 3
};

void computer_cancel(LiveGame *live) {
    ComputerTurn *turn = &live->computer;
    for (Color color = WHITE; color <= BLACK; color++) {
        if (turn->players[color] != NULL) {
            ai_cancel(turn->players[color]);
        }
    }
    turn->is_asked = turn->has_answer = turn->has_failed = false;
}

static void dismiss_player(ComputerTurn *turn, Color color) {
    ai_destroy(turn->players[color]);
    turn->players[color] = NULL;
}

void computer_dismiss(LiveGame *live) {
    for (Color color = WHITE; color <= BLACK; color++) {
        if (live->seats[color].kind == SEAT_LUFT) {
            dismiss_player(&live->computer, color);
        }
    }
}

static bool is_full_strength(const Seat *seat) {
    return seat->kind == SEAT_ENGINE ||
           (seat->personality == PERSONALITY_LUFT && seat->level > LEVEL_HIGHEST);
}

// To an engine, a delay is as good as an increment.
static int64_t bonus_ms(const LiveGame *live, Color side) {
    return live->clock.rules.sides[side].increment_ms + live->clock.rules.sides[side].delay_ms;
}

void computer_ask(LiveGame *live, int64_t now_ms) {
    const Color side = live_turn(live);
    const Seat *seat = &live->seats[side];
    ComputerTurn *turn = &live->computer;
    if (turn->players[side] == NULL) {
        // The name may come from a file's tags, so only the user's own list can say what to run.
        const EngineSpec *listed = settings_engine(live->settings, seat->engine);
        EngineSpec spec = listed != NULL ? *listed : (EngineSpec){0};
        memcpy(spec.name, seat->engine, sizeof spec.name);
        turn->players[side] = host_create_ai(live->host, seat->kind == SEAT_ENGINE ? &spec : NULL);
    }
    AiRequest request = {
        .opponent = {seat->personality, seat->level, VARIETY_FULL, live->seed,
                     seat->personality == PERSONALITY_LUFT, live->settings->texts[TEXT_BOOK]},
        .tablebases = live->settings->texts[TEXT_TABLEBASES],
        .threads = is_full_strength(seat) ? live->settings->values[SETTING_THREADS] : 1,
        .hash_mib = is_full_strength(seat) ? live->settings->values[SETTING_HASH] : LEVEL_HASH_MIB,
        .game_number = live->seed,
        .other_clock_ms = clock_left_ms(&live->clock, color_other(side), now_ms),
        .other_increment_ms = bonus_ms(live, color_other(side))};
    game_snapshot(live->game, game_cursor(live->game), &request.snapshot);
    request.limits =
        (SearchLimits){.has_move_time = !live->clock.is_running && is_full_strength(seat),
                       .move_time_ms = UNTIMED_THINKING_MS,
                       .has_clock = live->clock.is_running,
                       .clock_ms = clock_left_ms(&live->clock, side, now_ms),
                       .increment_ms = bonus_ms(live, side),
                       .overhead_ms = WINDOW_OVERHEAD_MS};
    ai_start(turn->players[side], &request);
    turn->is_asked = true;
    turn->asked_ms = now_ms;
}

// Longer over a hard choice, and never more than a small share of the clock.
static int64_t pause_ms(const LiveGame *live, const Choice *choice) {
    enum { LEAST_MS = 350, DOUBT_MS = 500, DOUBT_SPREAD_MS = 1500 };
    enum { RESERVE_MS = 3000, CLOCK_SHARES = 60 };
    if (!live->host->computer_pauses) {
        return 0;
    }
    Random random = random_from_pair(live->seed, (uint64_t)game_node_count(live->game));
    const double doubt_ms = DOUBT_MS + DOUBT_SPREAD_MS * random_unit(&random);
    const int64_t pause = LEAST_MS + (int64_t)((1 - choice->certainty) * doubt_ms);
    const int64_t spare_ms = int64_max(live->clock.banked_ms[live_turn(live)] - RESERVE_MS, 0);
    return live->clock.is_running ? int64_min(pause, spare_ms / CLOCK_SHARES) : pause;
}

bool live_accepts_draw(const LiveGame *live, Color computer) {
    enum { LATE_MOVE = 30, MANY_QUIET_PLIES = 30, ENDGAME_POINTS = 13 };
    enum { WORSE_CENTIPAWNS = -150, LEVEL_CENTIPAWNS = 25 };
    const Position *position = game_position(live->game, game_cursor(live->game));
    const Score score = live->computer.scores[computer];
    const bool is_late = position->fullmove >= LATE_MOVE ||
                         position->halfmove_clock >= MANY_QUIET_PLIES ||
                         position_points(position, computer) <= ENDGAME_POINTS;
    const bool is_content = score <= WORSE_CENTIPAWNS || (score <= LEVEL_CENTIPAWNS && is_late);
    return (live->computer.has_score[computer] && is_content) ||
           !outcome_can_mate(position, computer);
}

static LiveEvent act_on_answer(LiveGame *live, int64_t now_ms) {
    ComputerTurn *turn = &live->computer;
    const Color side = live_turn(live);
    const Choice *choice = &turn->report.choice;
    const bool was_offered = turn->draw_is_offered;
    turn->has_answer = turn->is_asked = turn->draw_is_offered = false;
    turn->scores[side] = choice->score;
    turn->has_score[side] = !choice->is_from_book && turn->report.line_count > 0;
    turn->hopeless_moves[side] = choice->sees_no_hope ? turn->hopeless_moves[side] + 1 : 0;
    // Resigning is part of Classic's definition; the others do it only if allowed, and not at once.
    const bool resigns = live->seats[side].personality == PERSONALITY_CLASSIC
                             ? choice->sees_no_hope
                             : live->settings->values[SETTING_MAY_RESIGN] &&
                                   turn->hopeless_moves[side] >= HOPELESS_MOVES;
    if (live_claimable(live) != ENDING_NONE && turn->has_score[side] && choice->score <= 0) {
        live_end(live, live_claimable(live), RESULT_DRAW, now_ms);
    } else if (was_offered && live_accepts_draw(live, side)) {
        live_end(live, ENDING_AGREEMENT, RESULT_DRAW, now_ms);
    } else if (resigns) {
        live_end(live, ENDING_RESIGNATION, result_win_for(color_other(side)), now_ms);
    } else {
        return was_offered ? LIVE_MOVE_DECLINING_DRAW : LIVE_MOVE;
    }
    return LIVE_ENDED;
}

LiveEvent live_update(LiveGame *live, int64_t now_ms, bool is_watched) {
    ComputerTurn *turn = &live->computer;
    const Color side = live_turn(live);
    const Position *position = game_position(live->game, game_cursor(live->game));
    if (live->clock.is_running && clock_left_ms(&live->clock, side, now_ms) == 0) {
        live_end(live, ENDING_TIME, clock_result_of_flag(position), now_ms);
        return LIVE_ENDED;
    }
    if (!turn->is_asked) {
        return LIVE_NOTHING;
    }
    ai_watch(turn->players[side], is_watched);
    if (ai_poll(turn->players[side], &turn->report)) {
        turn->searched = *position;
        if (turn->report.has_failed) {
            live_suspend(live, now_ms);
            // The next try takes the engine from the list again, where the user may have mended it.
            dismiss_player(turn, side);
            turn->has_failed = true;
            return LIVE_FAILED;
        }
        turn->has_answer = turn->report.is_final;
        turn->due_ms = turn->asked_ms + pause_ms(live, &turn->report.choice);
    }
    return turn->has_answer && now_ms >= turn->due_ms ? act_on_answer(live, now_ms) : LIVE_NOTHING;
}

void live_hurry(LiveGame *live) {
    ai_hurry(live->computer.players[live_turn(live)]);
    live->computer.asked_ms = live->computer.due_ms = INT64_MIN / 2;
}

int64_t live_next_deadline(const LiveGame *live, int64_t now_ms) {
    return int64_min(clock_next_change_ms(&live->clock, now_ms),
                     live->computer.has_answer ? live->computer.due_ms : INT64_MAX);
}
