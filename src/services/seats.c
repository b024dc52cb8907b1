#include "services/seats.h"

#include "base/unicode.h"
#include "rules/describe.h"

static const char *const SEAT_TAGS[] = {"LuftWhite", "LuftBlack"};
static const char *const RATING_TAGS[] = {"WhiteElo", "BlackElo"};

int seats_only_human(const Seat seats[2]) {
    if ((seats[WHITE].kind == SEAT_HUMAN) == (seats[BLACK].kind == SEAT_HUMAN)) {
        return -1;
    }
    return seats[WHITE].kind == SEAT_HUMAN ? WHITE : BLACK;
}

// As the game's tags have it, in every language.
static const char *name_for_tag(const Seat seats[2], Color color) {
    const Seat *seat = &seats[color];
    if (seat->kind == SEAT_HUMAN) {
        return seats_only_human(seats) >= 0 ? N_("You") : color_name(color);
    }
    if (seat->kind == SEAT_ENGINE) {
        return seat->engine;
    }
    return seat->personality == PERSONALITY_SHEET ? N_("Score sheet")
                                                  : personality_name(seat->personality);
}

const char *seat_own_name(const Seat seats[2], Color color) {
    if (seats[color].kind == SEAT_HUMAN && seats_only_human(seats) < 0) {
        return NULL;
    }
    const char *name = name_for_tag(seats, color);
    return seats[color].kind == SEAT_ENGINE ? name : tr(name);
}

Phrase seat_name(const Seat seats[2], Color color) {
    const char *name = seat_own_name(seats, color);
    return phrase("%s", name != NULL ? name : color_label(color));
}

static Phrase seat_text(const Seat *seat) {
    if (seat->kind != SEAT_LUFT) {
        return seat->kind == SEAT_HUMAN ? phrase("human") : phrase("engine %s", seat->engine);
    }
    return phrase("%s %s", personality_name(seat->personality), level_format(seat->level).text);
}

static bool seat_from_text(StrView text, Seat *out) {
    const StrView kind = str_next_word(&text);
    *out = (Seat){.kind = SEAT_HUMAN};
    if (str_equals(kind, "human")) {
        return true;
    }
    if (str_equals(kind, "engine")) {
        out->kind = SEAT_ENGINE;
        str_copy(out->engine, sizeof out->engine, str_view(path_name(str_trim(text).data)));
        return true;
    }
    out->kind = SEAT_LUFT;
    while (out->personality < PERSONALITY_COUNT &&
           !str_equals(kind, personality_name(out->personality))) {
        out->personality++;
    }
    return out->personality < PERSONALITY_COUNT && level_parse(str_trim(text), &out->level, NULL);
}

bool seats_from_tags(const Game *game, Seat seats[2]) {
    return seat_from_text(str_view(game_tag(game, SEAT_TAGS[WHITE])), &seats[WHITE]) &&
           seat_from_text(str_view(game_tag(game, SEAT_TAGS[BLACK])), &seats[BLACK]);
}

void seats_write_tags(const Seat seats[2], const char *player_name, Game *game) {
    for (Color color = WHITE; color <= BLACK; color++) {
        const Seat *seat = &seats[color];
        if (strcmp(game_tag(game, SEAT_TAGS[color]), seat_text(seat).text) == 0) {
            continue;
        }
        const bool is_named = seats_only_human(seats) == (int)color && player_name[0] != '\0';
        const bool has_rating = seat->kind == SEAT_LUFT && seat->personality == PERSONALITY_LUFT &&
                                seat->level <= LEVEL_HIGHEST;
        game_set_tag(game, color_name(color), is_named ? player_name : name_for_tag(seats, color));
        game_set_tag(game, RATING_TAGS[color], has_rating ? phrase("%d", seat->level).text : "");
        game_set_tag(game, SEAT_TAGS[color], seat_text(seat).text);
    }
}

unsigned sides_of_user(const Game *game, const Settings *settings, bool is_live) {
    const char *name = settings->texts[TEXT_PLAYER_NAME].text;
    Seat seats[2];
    const bool has_seats = seats_from_tags(game, seats);
    unsigned named = 0;
    unsigned seated = 0;
    for (Color color = WHITE; color <= BLACK; color++) {
        if (name[0] != '\0' &&
            utf8_names_match(str_view(game_tag(game, color_name(color))), str_view(name))) {
            named |= 1U << color;
        }
        if (has_seats && seats[color].kind == SEAT_HUMAN) {
            seated |= 1U << color;
        }
    }
    // A finished game between two people is the user's by name, like one from a file.
    const bool goes_by_name = !has_seats || (seated == BOTH_SIDES && named != 0 && !is_live);
    return goes_by_name ? named : seated;
}

Color side_at_bottom(const Game *game, const Settings *settings) {
    const StrView orientation = str_trim(str_view(game_tag(game, "Orientation")));
    if (str_equals_nocase(orientation, "white")) {
        return WHITE;
    }
    const bool is_black = str_equals_nocase(orientation, "black") ||
                          sides_of_user(game, settings, false) == 1U << BLACK;
    return is_black ? BLACK : WHITE;
}

void game_mark_assisted(Game *game) {
    game_set_tag(game, "LuftAssisted", "1");
}

bool game_is_assisted(const Game *game) {
    return game_tag(game, "LuftAssisted")[0] != '\0';
}
