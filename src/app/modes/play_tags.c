// A game in play as PGN tags and back; docs/files.md lists them.
#include "play_internal.h"

#include "../storage/archive.h"

#include <inttypes.h>

static const char *const ENDING_NAMES[] = {"checkmate",   "stalemate",  "insufficient material",
                                           "repetition",  "move count", "",
                                           "resignation", "time",       "agreement"};
static const char *const SEAT_TAGS[] = {"LuftWhite", "LuftBlack"};
static const char *const RATING_TAGS[] = {"WhiteElo", "BlackElo"};

Phrase seat_name(const Seat seats[2], Color color) {
    const Seat *seat = &seats[color];
    if (seat->kind == SEAT_HUMAN) {
        return phrase("%s", seats_only_human(seats) >= 0 ? "You" : color_name(color));
    }
    return phrase("%s", seat->kind == SEAT_ENGINE ? seat->engine
                        : seat->personality == PERSONALITY_SHEET
                            ? "Score sheet"
                            : personality_name(seat->personality));
}

static Phrase seat_text(const Seat *seat) {
    if (seat->kind != SEAT_LUFT) {
        return seat->kind == SEAT_HUMAN ? phrase("human") : phrase("engine %s", seat->engine);
    }
    return phrase("%s %s", personality_name(seat->personality), level_format(seat->level).text);
}

static bool seat_from_text(StrView text, Seat *out) {
    const StrView kind = str_next_word(&text);
    *out = (Seat){.kind = str_equals(kind, "human")    ? SEAT_HUMAN
                          : str_equals(kind, "engine") ? SEAT_ENGINE
                                                       : SEAT_LUFT};
    if (out->kind == SEAT_ENGINE) {
        str_copy(out->engine, sizeof out->engine, str_view(path_name(str_trim(text).data)));
    }
    while (out->kind == SEAT_LUFT && out->personality < PERSONALITY_COUNT &&
           !str_equals(kind, personality_name(out->personality))) {
        out->personality++;
    }
    return out->kind != SEAT_LUFT ||
           (out->personality < PERSONALITY_COUNT && level_parse(str_trim(text), &out->level, NULL));
}

bool plan_from_tags(const Game *game, GamePlan *out) {
    *out = (GamePlan){0};
    out->control = clock_rules_from_tags(game).sides[WHITE];
    return seat_from_text(str_view(game_tag(game, SEAT_TAGS[WHITE])), &out->seats[WHITE]) &&
           seat_from_text(str_view(game_tag(game, SEAT_TAGS[BLACK])), &out->seats[BLACK]);
}

void play_mark_assisted(Play *play) {
    game_set_tag(play->game, "LuftAssisted", "1");
}

bool play_is_assisted(const Play *play) {
    return game_tag(play->game, "LuftAssisted")[0] != '\0';
}

void play_write_tags(Play *play) {
    Game *game = play->game;
    const bool has_clock = clock_is_used(&play->clock);
    const char *player = play->settings->texts[TEXT_PLAYER_NAME].text;
    for (Color color = WHITE; color <= BLACK; color++) {
        const Seat *seat = &play->seats[color];
        const bool is_rated = seat->kind == SEAT_LUFT && seat->personality == PERSONALITY_LUFT &&
                              seat->level <= LEVEL_HIGHEST;
        // Names and ratings are the user's to edit, until someone else takes the seat.
        if (strcmp(game_tag(game, SEAT_TAGS[color]), seat_text(seat).text) == 0) {
            continue;
        }
        game_set_tag(game, color_name(color),
                     seats_only_human(play->seats) == (int)color && player[0] != '\0'
                         ? player
                         : seat_name(play->seats, color).text);
        game_set_tag(game, RATING_TAGS[color], is_rated ? phrase("%d", seat->level).text : "");
        game_set_tag(game, SEAT_TAGS[color], seat_text(seat).text);
    }
    clock_rules_write_tags(game, play->clock.rules);
    game_set_tag(game, "Termination",
                 play->ending == ENDING_NONE   ? ""
                 : play->ending == ENDING_TIME ? "time forfeit"
                                               : "normal");
    game_set_tag(game, "LuftEnding", ENDING_NAMES[play->ending]);
    game_set_tag(game, "LuftPly", phrase("%d", game_node(game, game_cursor(game))->ply).text);
    game_set_tag(game, "LuftClocks",
                 has_clock ? phrase("%" PRId64 " %" PRId64, play->clock.banked_ms[WHITE],
                                    play->clock.banked_ms[BLACK])
                                 .text
                           : "");
}

bool play_restore(Play *play) {
    Game *game = play->game;
    GamePlan plan;
    int ply = GAME_MAX_MOVES;
    if (!plan_from_tags(game, &plan) ||
        !str_to_int(str_view(game_tag(game, "LuftFormat")), 1, GAME_FORMAT_VERSION, &(int){0})) {
        return false;
    }
    play_begin(play, &plan);
    str_to_int(str_view(game_tag(game, "LuftPly")), 0, GAME_MAX_MOVES, &ply);
    game_set_cursor(game, game_main_line_at(game, ply));
    clock_restore(&play->clock, game, game_cursor(game));
    StrView clocks = str_view(game_tag(game, "LuftClocks"));
    for (Color color = WHITE; color <= BLACK; color++) {
        str_to_int64(str_next_word(&clocks), 0, INT32_MAX, &play->clock.banked_ms[color]);
    }
    // Nobody should lose on time while finding their place again.
    play->is_paused =
        (plan.control.base_ms > 0 && ply >= 2) ||
        (plan.seats[WHITE].kind != SEAT_HUMAN && plan.seats[BLACK].kind != SEAT_HUMAN);
    return game_result(game) == RESULT_NONE;
}
