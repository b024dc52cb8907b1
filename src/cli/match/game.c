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
} Bout;

static bool finish(Bout *bout, Result result, const char *termination) {
    game_set_tag(bout->out.game, "Result", result_text(result));
    game_set_tag(bout->out.game, "Termination", termination);
    bout->out.half_points =
        result == RESULT_DRAW ? 1 : 2 * (result == result_win_for(bout->first_plays));
    return false;
}

static bool forfeit_with(Bout *bout, Color color, Result result, const char *termination) {
    const int engine = color != bout->first_plays;
    uci_client_destroy(bout->table->clients[engine]);
    bout->table->clients[engine] = NULL;
    bout->out.forfeiter = engine;
    comment_append(&game_edit_node(bout->out.game, game_cursor(bout->out.game))->comment,
                   str_view(bout->out.cause.message));
    return finish(bout, result, termination);
}

static bool forfeit(Bout *bout, Color color, const char *termination) {
    return forfeit_with(bout, color, result_win_for(color_other(color)), termination);
}

static AiRequest request_for(const Bout *bout, Color color) {
    AiRequest request = {.game_number = bout->table->games,
                         .other_clock_ms = bout->clock.banked_ms[color_other(color)],
                         .other_increment_ms =
                             bout->clock.rules.sides[color_other(color)].increment_ms};
    game_snapshot(bout->out.game, game_cursor(bout->out.game), &request.snapshot);
    request.limits = (SearchLimits){.nodes = (uint64_t)bout->rules->nodes,
                                    .has_clock = clock_is_used(&bout->clock),
                                    .clock_ms = bout->clock.banked_ms[color],
                                    .increment_ms = bout->rules->control.increment_ms};
    return request;
}

static bool is_interrupted(void *context) {
    (void)context;
    return system_is_interrupted();
}

static bool seat(Bout *bout, Color color) {
    const int engine = color != bout->first_plays;
    UciClient **client = &bout->table->clients[engine];
    const AiRequest request = request_for(bout, color);
    if (*client == NULL) {
        *client =
            uci_client_start(&bout->rules->specs[engine],
                             (UciListener){.should_abandon = is_interrupted}, &bout->out.cause);
    }
    return (*client != NULL &&
            uci_client_set_options(*client, text_view(&bout->table->options[engine]),
                                   &bout->out.cause) &&
            uci_client_prepare(*client, &request, &bout->out.cause)) ||
           forfeit(bout, color, "abandoned");
}

static bool adjudicate(Bout *bout, const AiReport *report, Color mover) {
    const Score score = report->line_count == 0 ? DRAW_CENTIPAWNS + 1
                        : mover == WHITE        ? report->choice.score
                                                : -report->choice.score;
    const int sign = score >= WIN_CENTIPAWNS ? 1 : score <= -WIN_CENTIPAWNS ? -1 : 0;
    bout->winning_plies = sign * bout->winning_plies > 0 ? bout->winning_plies + sign : sign;
    bout->level_plies = abs(score) <= DRAW_CENTIPAWNS ? bout->level_plies + 1 : 0;
    if (abs(bout->winning_plies) >= WIN_PLIES) {
        return finish(bout, sign > 0 ? RESULT_WHITE_WINS : RESULT_BLACK_WINS, "adjudication");
    }
    return bout->level_plies < DRAW_PLIES ||
           game_position(bout->out.game, game_cursor(bout->out.game))->fullmove < DRAW_FROM_MOVE ||
           finish(bout, RESULT_DRAW, "adjudication");
}

// Returns whether the game goes on.
static bool play_move(Bout *bout) {
    Game *game = bout->out.game;
    const Position *position = game_position(game, game_cursor(game));
    const Color mover = position_side(position);
    const Status status = outcome_status(position, game_occurrences(game, game_cursor(game)));
    if (status != STATUS_ONGOING || outcome_forced_status(position, 1) != STATUS_ONGOING) {
        return finish(bout,
                      status == STATUS_CHECKMATE ? result_win_for(color_other(mover)) : RESULT_DRAW,
                      "normal");
    }
    UciClient *client = bout->table->clients[mover != bout->first_plays];
    const AiRequest request = request_for(bout, mover);
    AiReport report;
    clock_start(&bout->clock, mover, system_now_ms());
    const bool has_moved = uci_client_search(client, &request, &report, &bout->out.cause);
    // The clock counts from "go", not from the "isready" before it.
    const int64_t now_ms = has_moved ? bout->clock.since_ms + report.time_ms : system_now_ms();
    if (request.limits.has_clock &&
        now_ms - bout->clock.since_ms > request.limits.clock_ms + GRACE_MS) {
        if (has_moved) {
            error_format(&bout->out.cause, "%s ran out of time.", uci_client_name(client));
        }
        return forfeit_with(bout, mover, clock_result_of_flag(position), "time forfeit");
    }
    if (!has_moved) {
        return forfeit(bout, mover, report.is_final ? "rules infraction" : "abandoned");
    }
    game_play(game, report.choice.move);
    clock_press(&bout->clock, game, game_cursor(game), now_ms);
    return !bout->rules->adjudicates || adjudicate(bout, &report, mover);
}

static MatchGame play_game(const MatchRules *rules, MatchTable *table, const MatchOpening *opening,
                           Color first_plays) {
    Bout bout = {.rules = rules,
                 .table = table,
                 .first_plays = first_plays,
                 .clock = clock_make(clock_rules_for_both(rules->control)),
                 .out = {.game = game_create(&opening->start), .forfeiter = -1}};
    table->games++;
    for (int i = 0; i < opening->moves.count; i++) {
        game_play(bout.out.game, opening->moves.items[i]);
    }
    game_set_tag(bout.out.game, "Event", "Engine match");
    game_set_tag(bout.out.game, "Date", rules->date.text);
    game_set_tag(bout.out.game, color_name(first_plays), rules->specs[0].name);
    game_set_tag(bout.out.game, color_name(color_other(first_plays)), rules->specs[1].name);
    clock_rules_write_tags(bout.out.game, bout.clock.rules);
    for (bool goes_on = seat(&bout, WHITE) && seat(&bout, BLACK); goes_on;) {
        goes_on = play_move(&bout);
    }
    return bout.out;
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
