#include "match.h"

#include "game/comment.h"
#include "platform/system.h"
#include "rules/outcome.h"

// How far past its clock an engine may answer, for the pipes and the scheduler.
enum { GRACE_MS = 100 };

// A game is called once both engines have agreed on it for this many plies.
enum {
    WIN_CENTIPAWNS = 800,
    WIN_PLIES = 8,
    DRAW_CENTIPAWNS = 10,
    DRAW_PLIES = 16,
    DRAW_FROM_MOVE = 40
};

typedef struct {
    const MatchRules *rules;
    MatchTable *table;
    Color first_plays;
    GameClock clock;
    int winning_plies; // Negative when it is Black that is winning.
    int level_plies;
    MatchGame out;
} RunningGame;

// Always false, as the game does not go on.
static bool finish(RunningGame *running, Result result, const char *termination) {
    game_set_tag(running->out.game, "Result", result_text(result));
    game_set_tag(running->out.game, "Termination", termination);
    running->out.half_points =
        result == RESULT_DRAW ? 1 : 2 * (result == result_win_for(running->first_plays));
    return false;
}

static bool forfeit_with(RunningGame *running, Color color, Result result,
                         const char *termination) {
    const int engine = color != running->first_plays;
    uci_client_destroy(running->table->clients[engine]);
    running->table->clients[engine] = NULL;
    running->out.forfeiter = engine;
    comment_append(&game_edit_node(running->out.game, game_cursor(running->out.game))->comment,
                   str_view(running->out.cause.message));
    return finish(running, result, termination);
}

static bool forfeit(RunningGame *running, Color color, const char *termination) {
    return forfeit_with(running, color, result_win_for(color_other(color)), termination);
}

static AiRequest request_for(const RunningGame *running, Color color) {
    AiRequest request = {.game_number = running->table->games,
                         .other_clock_ms = running->clock.banked_ms[color_other(color)],
                         .other_increment_ms =
                             running->clock.rules.sides[color_other(color)].increment_ms};
    game_snapshot(running->out.game, game_cursor(running->out.game), &request.snapshot);
    request.limits = (SearchLimits){.nodes = (uint64_t)running->rules->nodes,
                                    .has_clock = clock_is_used(&running->clock),
                                    .clock_ms = running->clock.banked_ms[color],
                                    .increment_ms = running->rules->control.increment_ms};
    return request;
}

static bool is_interrupted(void *context) {
    (void)context;
    return system_is_interrupted();
}

static bool seat(RunningGame *running, Color color) {
    const int engine = color != running->first_plays;
    UciClient **client = &running->table->clients[engine];
    const AiRequest request = request_for(running, color);
    if (*client == NULL) {
        *client =
            uci_client_start(&running->rules->specs[engine],
                             (UciListener){.should_abandon = is_interrupted}, &running->out.cause);
    }
    return (*client != NULL &&
            uci_client_set_options(*client, text_view(&running->table->options[engine]),
                                   &running->out.cause) &&
            uci_client_prepare(*client, &request, &running->out.cause)) ||
           forfeit(running, color, "abandoned");
}

// An engine that gives no score agrees to nothing. Returns whether the game goes on.
static bool adjudicate(RunningGame *running, const AiReport *report, Color mover) {
    if (report->line_count == 0) {
        running->winning_plies = running->level_plies = 0;
        return true;
    }
    const Score score = mover == WHITE ? report->choice.score : -report->choice.score;
    const int sign = (score >= WIN_CENTIPAWNS) - (score <= -WIN_CENTIPAWNS);
    running->winning_plies =
        sign * running->winning_plies > 0 ? running->winning_plies + sign : sign;
    running->level_plies = abs(score) <= DRAW_CENTIPAWNS ? running->level_plies + 1 : 0;
    if (abs(running->winning_plies) >= WIN_PLIES) {
        return finish(running, sign > 0 ? RESULT_WHITE_WINS : RESULT_BLACK_WINS, "adjudication");
    }
    return running->level_plies < DRAW_PLIES ||
           game_position(running->out.game, game_cursor(running->out.game))->fullmove <
               DRAW_FROM_MOVE ||
           finish(running, RESULT_DRAW, "adjudication");
}

// Returns whether the game goes on.
static bool play_move(RunningGame *running) {
    Game *game = running->out.game;
    const Position *position = game_position(game, game_cursor(game));
    const Color mover = position_side(position);
    const Status status = outcome_status(position, game_occurrences(game, game_cursor(game)));
    if (status != STATUS_ONGOING || outcome_forced_status(position, 1) != STATUS_ONGOING) {
        return finish(running,
                      status == STATUS_CHECKMATE ? result_win_for(color_other(mover)) : RESULT_DRAW,
                      "normal");
    }
    UciClient *client = running->table->clients[mover != running->first_plays];
    const AiRequest request = request_for(running, mover);
    AiReport report;
    clock_start(&running->clock, mover, system_now_ms());
    const bool has_moved = uci_client_search(client, &request, &report, &running->out.cause);
    // The clock counts from "go", not from the "isready" before it.
    const int64_t now_ms = has_moved ? running->clock.since_ms + report.time_ms : system_now_ms();
    if (request.limits.has_clock &&
        now_ms - running->clock.since_ms > request.limits.clock_ms + GRACE_MS) {
        if (has_moved) {
            error_format(&running->out.cause, "%s ran out of time.", uci_client_name(client));
        }
        return forfeit_with(running, mover, clock_result_of_flag(position), "time forfeit");
    }
    if (!has_moved) {
        return forfeit(running, mover, report.is_final ? "rules infraction" : "abandoned");
    }
    game_play(game, report.choice.move);
    clock_press(&running->clock, game, game_cursor(game), now_ms);
    return !running->rules->adjudicates || adjudicate(running, &report, mover);
}

static MatchGame play_game(const MatchRules *rules, MatchTable *table, const MatchOpening *opening,
                           Color first_plays) {
    RunningGame running = {.rules = rules,
                           .table = table,
                           .first_plays = first_plays,
                           .clock = clock_make(clock_rules_for_both(rules->control)),
                           .out = {.game = game_create(&opening->start), .forfeiter = -1}};
    table->games++;
    for (int i = 0; i < opening->moves.count; i++) {
        game_play(running.out.game, opening->moves.items[i]);
    }
    game_set_tag(running.out.game, "Event", "Engine match");
    game_set_tag(running.out.game, "Date", rules->date.text);
    game_set_tag(running.out.game, color_name(first_plays), rules->specs[0].name);
    game_set_tag(running.out.game, color_name(color_other(first_plays)), rules->specs[1].name);
    clock_rules_write_tags(running.out.game, running.clock.rules);
    for (bool goes_on = seat(&running, WHITE) && seat(&running, BLACK); goes_on;) {
        goes_on = play_move(&running);
    }
    return running.out;
}

void match_play_pair(const MatchSetup *setup, MatchTable *table, int pair, MatchGame out[2]) {
    const MatchOpening *opening = &setup->openings.items[pair % setup->openings.count];
    out[0] = play_game(&setup->rules, table, opening, WHITE);
    out[1] = play_game(&setup->rules, table, opening, BLACK);
}

void match_clear_table(MatchTable *table) {
    for (int i = 0; i < 2; i++) {
        uci_client_destroy(table->clients[i]);
        text_free(&table->options[i]);
    }
}
