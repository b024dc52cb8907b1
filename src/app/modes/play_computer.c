// The computer's turn: asking for a move, waiting as a person would, and draws and resignation.
#include "play_internal.h"

#include "base/number.h"
#include "rules/outcome.h"

enum { UNTIMED_THINKING_MS = 1000, WINDOW_OVERHEAD_MS = 60, HOPELESS_MOVES = 3 };

void computer_cancel(Play *play) {
    ComputerTurn *turn = &play->computer;
    for (Color color = WHITE; color <= BLACK; color++) {
        if (turn->players[color] != NULL) {
            ai_cancel(turn->players[color]);
        }
    }
    turn->is_asked = turn->has_answer = turn->has_failed = false;
}

static bool is_full_strength(const Seat *seat) {
    return seat->kind == SEAT_ENGINE ||
           (seat->personality == PERSONALITY_LUFT && seat->level > LEVEL_HIGHEST);
}

void computer_ask(Play *play, int64_t now_ms) {
    const Color side = play_turn(play);
    const Seat *seat = &play->seats[side];
    ComputerTurn *turn = &play->computer;
    if (turn->players[side] == NULL) {
        // The name may come from a file's tags, so only the user's own list can say what to run.
        const EngineSpec *listed = settings_engine(play->settings, seat->engine);
        EngineSpec spec = listed != NULL ? *listed : (EngineSpec){0};
        memcpy(spec.name, seat->engine, sizeof spec.name);
        turn->players[side] = host_create_ai(play->host, seat->kind == SEAT_ENGINE ? &spec : NULL);
    }
    AiRequest request = {
        .opponent = {seat->personality, seat->level, VARIETY_FULL, play->seed,
                     seat->personality == PERSONALITY_LUFT, play->settings->texts[TEXT_BOOK]},
        .tablebases = play->settings->texts[TEXT_TABLEBASES],
        .threads = is_full_strength(seat) ? play->settings->values[SETTING_THREADS] : 1,
        .hash_mib = is_full_strength(seat) ? play->settings->values[SETTING_HASH] : 2,
        .game_number = play->seed,
        .other_clock_ms = clock_left_ms(&play->clock, color_other(side), now_ms)};
    game_snapshot(play->game, game_cursor(play->game), &request.snapshot);
    request.limits =
        (SearchLimits){.has_move_time = !play->clock.is_running && is_full_strength(seat),
                       .move_time_ms = UNTIMED_THINKING_MS,
                       .has_clock = play->clock.is_running,
                       .clock_ms = clock_left_ms(&play->clock, side, now_ms),
                       .increment_ms = play->clock.rules.sides[side].increment_ms,
                       .overhead_ms = WINDOW_OVERHEAD_MS};
    ai_start(turn->players[side], &request);
    turn->is_asked = true;
    turn->asked_ms = now_ms;
}

// Longer over a hard choice, and never more than a sliver of the clock.
static int64_t pause_ms(const Play *play, const Choice *choice) {
    const Color side = play_turn(play);
    if (!play->host->computer_pauses) {
        return 0;
    }
    Random random = random_from_pair(play->seed, (uint64_t)game_node_count(play->game));
    const int64_t pause =
        350 + (int64_t)((1 - choice->certainty) * (500 + 1500 * random_unit(&random)));
    return play->clock.is_running
               ? int64_min(pause, int64_max(play->clock.banked_ms[side] - 3000, 0) / 60)
               : pause;
}

bool play_accepts_draw(const Play *play, Color computer) {
    const Position *position = game_position(play->game, game_cursor(play->game));
    const Score score = play->computer.scores[computer];
    const bool has_run_its_course = position->fullmove >= 30 || position->halfmove_clock >= 30 ||
                                    position_points(position, computer) <= 13;
    const bool is_content = score <= -150 || (score <= 25 && has_run_its_course);
    return (play->computer.has_score[computer] && is_content) ||
           !outcome_can_mate(position, computer);
}

static PlayEvent act_on_answer(Play *play, int64_t now_ms) {
    ComputerTurn *turn = &play->computer;
    const Color side = play_turn(play);
    const Choice *choice = &turn->report.choice;
    const bool was_offered = turn->draw_is_offered;
    turn->has_answer = turn->is_asked = turn->draw_is_offered = false;
    turn->scores[side] = choice->score;
    turn->has_score[side] = !choice->is_from_book && turn->report.line_count > 0;
    turn->hopeless_moves[side] = choice->sees_no_hope ? turn->hopeless_moves[side] + 1 : 0;
    // Resigning is part of Classic's definition; the others do it only if allowed, and not at once.
    const bool resigns = play->seats[side].personality == PERSONALITY_CLASSIC
                             ? choice->sees_no_hope
                             : play->settings->values[SETTING_MAY_RESIGN] &&
                                   turn->hopeless_moves[side] >= HOPELESS_MOVES;
    if (play_claimable(play) != ENDING_NONE && turn->has_score[side] && choice->score <= 0) {
        play_end(play, play_claimable(play), RESULT_DRAW, now_ms);
    } else if (was_offered && play_accepts_draw(play, side)) {
        play_end(play, ENDING_AGREEMENT, RESULT_DRAW, now_ms);
    } else if (resigns) {
        play_end(play, ENDING_RESIGNATION, result_win_for(color_other(side)), now_ms);
    } else {
        return was_offered ? PLAY_MOVE_DECLINING_DRAW : PLAY_MOVE;
    }
    return PLAY_ENDED;
}

PlayEvent play_update(Play *play, int64_t now_ms, bool is_watched) {
    ComputerTurn *turn = &play->computer;
    const Color side = play_turn(play);
    const Position *position = game_position(play->game, game_cursor(play->game));
    if (play->clock.is_running && clock_left_ms(&play->clock, side, now_ms) == 0) {
        play_end(play, ENDING_TIME, clock_result_of_flag(position), now_ms);
        return PLAY_ENDED;
    }
    if (!turn->is_asked) {
        return PLAY_NOTHING;
    }
    ai_watch(turn->players[side], is_watched);
    if (ai_poll(turn->players[side], &turn->report)) {
        turn->searched = *position;
        if (turn->report.has_failed) {
            play_suspend(play, now_ms);
            turn->has_failed = true;
            return PLAY_FAILED;
        }
        turn->has_answer = turn->report.is_final;
        turn->due_ms = turn->asked_ms + pause_ms(play, &turn->report.choice);
    }
    return turn->has_answer && now_ms >= turn->due_ms ? act_on_answer(play, now_ms) : PLAY_NOTHING;
}

void play_hurry(Play *play) {
    ai_hurry(play->computer.players[play_turn(play)]);
    play->computer.asked_ms = play->computer.due_ms = INT64_MIN / 2;
}

int64_t play_next_deadline(const Play *play, int64_t now_ms) {
    return int64_min(clock_next_change_ms(&play->clock, now_ms),
                     play->computer.has_answer ? play->computer.due_ms : INT64_MAX);
}
