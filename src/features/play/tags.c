// A game in play as PGN tags and back; docs/files.md lists them.
#include "computer.h"

#include "services/archive.h"

#include <inttypes.h>

static const char *const ENDING_NAMES[] = {[ENDING_CHECKMATE] = "checkmate",
                                           [ENDING_STALEMATE] = "stalemate",
                                           [ENDING_MATERIAL] = "insufficient material",
                                           [ENDING_REPETITION] = "repetition",
                                           [ENDING_MOVE_COUNT] = "move count",
                                           [ENDING_NONE] = "",
                                           [ENDING_RESIGNATION] = "resignation",
                                           [ENDING_TIME] = "time",
                                           [ENDING_AGREEMENT] = "agreement"};

// LuftOdds is the piece that one side gave, as a FEN letter.
static const char ODDS_LETTERS[] = " NRQ";

void plan_write_odds(const GamePlan *plan, Game *game) {
    const char letter = ODDS_LETTERS[plan->odds];
    if (plan->odds != ODDS_NONE) {
        game_set_tag(game, "LuftOdds",
                     phrase("%c", plan->odds_giver == WHITE ? letter : char_lower(letter)).text);
    }
}

void game_set_lead_in(Game *game, int plies) {
    game_set_tag(game, "LuftLeadIn", plies > 0 ? phrase("%d", plies).text : "");
}

int game_lead_in(const Game *game) {
    int plies = 0;
    str_to_int(str_view(game_tag(game, "LuftLeadIn")), 0, GAME_MAX_MOVES, &plies);
    return plies;
}

bool plan_from_tags(const Game *game, GamePlan *out) {
    const char letter = game_tag(game, "LuftOdds")[0];
    *out = (GamePlan){.clock = clock_rules_from_tags(game),
                      .odds_giver = letter == char_upper(letter) ? WHITE : BLACK};
    for (Odds odds = ODDS_KNIGHT; odds <= ODDS_QUEEN; odds++) {
        if (ODDS_LETTERS[odds] == char_upper(letter)) {
            out->odds = odds;
        }
    }
    return seats_from_tags(game, out->seats);
}

static const char *termination(Ending ending) {
    if (ending == ENDING_NONE) {
        return "";
    }
    return ending == ENDING_TIME ? "time forfeit" : "normal";
}

void live_write_tags(LiveGame *live) {
    Game *game = live->game;
    const int64_t *banked_ms = live->clock.banked_ms;
    const Phrase clocks = phrase("%" PRId64 " %" PRId64, banked_ms[WHITE], banked_ms[BLACK]);
    seats_write_tags(live->seats, live->settings->texts[TEXT_PLAYER_NAME].text, game);
    clock_rules_write_tags(game, live->clock.rules);
    game_set_tag(game, "Termination", termination(live->ending));
    game_set_tag(game, "LuftEnding", ENDING_NAMES[live->ending]);
    game_set_tag(game, "LuftPly", phrase("%d", game_node(game, game_cursor(game))->ply).text);
    game_set_tag(game, "LuftClocks", clock_is_used(&live->clock) ? clocks.text : "");
}

// The seats, the present and the clocks.
static bool read_state(LiveGame *live) {
    Game *game = live->game;
    GamePlan plan;
    int ply = GAME_MAX_MOVES;
    if (!plan_from_tags(game, &plan) ||
        !str_to_int(str_view(game_tag(game, "LuftFormat")), 1, GAME_FORMAT_VERSION, &(int){0})) {
        return false;
    }
    live_begin(live, &plan);
    str_to_int(str_view(game_tag(game, "LuftPly")), 0, GAME_MAX_MOVES, &ply);
    keeper_go_to(live->keeper, game_main_line_at(game, ply));
    clock_restore(&live->clock, game, game_cursor(game));
    StrView clocks = str_view(game_tag(game, "LuftClocks"));
    for (Color color = WHITE; color <= BLACK; color++) {
        str_to_int64(str_next_word(&clocks), 0, INT32_MAX, &live->clock.banked_ms[color]);
    }
    // Nobody should lose on time while finding their place again.
    live->is_paused =
        (clock_is_used(&live->clock) && ply >= UNTIMED_PLIES) || !live_has_human(live);
    return true;
}

bool live_restore(LiveGame *live) {
    return game_result(live->game) == RESULT_NONE && read_state(live);
}

bool live_restore_ended(LiveGame *live, Ending ending, Result result) {
    if (game_result(live->game) != result ||
        strcmp(game_tag(live->game, "LuftEnding"), ENDING_NAMES[ending]) != 0 ||
        !read_state(live)) {
        return false;
    }
    live->ending = ending;
    live->is_paused = false;
    return true;
}
