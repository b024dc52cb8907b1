// Who sits at the board, and which side is the user's.
#include "support.h"

#include "services/seats.h"

#define SEATS(white, black) "[LuftWhite \"" white "\"][LuftBlack \"" black "\"]"
#define NAMES(white, black) "[White \"" white "\"][Black \"" black "\"]"

enum { AS_WHITE = 1U << WHITE, AS_BLACK = 1U << BLACK };

static const Seat PERSON = {.kind = SEAT_HUMAN};
static const Seat LUFT = {.kind = SEAT_LUFT, .level = 1200};

static Game *game_with(const char *tags) {
    return game_of(phrase("%s 1. e4 *", tags).text);
}

static Settings settings_named(const char *name) {
    Settings settings = settings_default();
    settings.texts[TEXT_PLAYER_NAME] = path_from(name);
    return settings;
}

TEST(each_seat_has_its_tags_and_only_lufts_levels_have_a_rating) {
    static const struct {
        Seat seat;
        const char *tag;
        const char *name;
        const char *rating;
    } CASES[] = {
        {{SEAT_LUFT, PERSONALITY_LUFT, LEVEL_HIGHEST, ""}, "Luft 2800", "Luft", "2800"},
        {{SEAT_LUFT, PERSONALITY_LUFT, LEVEL_FULL, ""}, "Luft max", "Luft", ""},
        {{SEAT_LUFT, PERSONALITY_CLASSIC, 900, ""}, "Classic 900", "Classic", ""},
        {{SEAT_LUFT, PERSONALITY_SHEET, 900, ""}, "ScoreSheet 900", "Score sheet", ""},
        {{SEAT_ENGINE, PERSONALITY_LUFT, 0, "big fish"}, "engine big fish", "big fish", ""}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Game *game = game_with("[BlackElo \"1\"][WhiteElo \"2\"]");
        const Seat seats[2] = {PERSON, CASES[i].seat};
        seats_write_tags(seats, "", game);
        assert_string_equal(game_tag(game, "LuftWhite"), "human");
        assert_string_equal(game_tag(game, "White"), "You");
        assert_string_equal(game_tag(game, "WhiteElo"), "");
        assert_string_equal(game_tag(game, "LuftBlack"), CASES[i].tag);
        assert_string_equal(game_tag(game, "Black"), CASES[i].name);
        assert_string_equal(game_tag(game, "BlackElo"), CASES[i].rating);
        assert_string_equal(seat_name(seats, BLACK).text, CASES[i].name);
        Seat read[2];
        assert_true(seats_from_tags(game, read));
        assert_int_equal(read[WHITE].kind, SEAT_HUMAN);
        assert_int_equal(read[BLACK].kind, seats[BLACK].kind);
        assert_int_equal(read[BLACK].personality, seats[BLACK].personality);
        assert_int_equal(read[BLACK].level, seats[BLACK].level);
        assert_string_equal(read[BLACK].engine, seats[BLACK].engine);
        game_destroy(game);
    }
}

TEST(the_users_name_goes_only_to_the_only_person) {
    const struct {
        Seat seats[2];
        int only;
        const char *names[2];
    } cases[] = {{{PERSON, LUFT}, WHITE, {"Ann", "Luft"}},
                 {{LUFT, PERSON}, BLACK, {"Luft", "Ann"}},
                 {{PERSON, PERSON}, -1, {"White", "Black"}},
                 {{LUFT, LUFT}, -1, {"Luft", "Luft"}}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Game *game = game_with("");
        seats_write_tags(cases[i].seats, "Ann", game);
        assert_int_equal(seats_only_human(cases[i].seats), cases[i].only);
        assert_string_equal(game_tag(game, "White"), cases[i].names[WHITE]);
        assert_string_equal(game_tag(game, "Black"), cases[i].names[BLACK]);
        game_destroy(game);
    }
}

TEST(a_name_stays_until_someone_else_takes_that_seat) {
    Game *game = game_with(SEATS("human", "Luft 400") NAMES("Ann", "Bob"));
    seats_write_tags((Seat[]){PERSON, LUFT}, "Cid", game);
    assert_string_equal(game_tag(game, "White"), "Ann");
    assert_string_equal(game_tag(game, "Black"), "Luft");
    game_destroy(game);
}

TEST(one_seat_that_cannot_be_read_makes_it_no_game_of_lufts) {
    static const char *const CASES[] = {"[LuftWhite \"human\"]", "[LuftBlack \"human\"]",
                                        SEATS("human", "Robot 1200"), SEATS("Luft 12", "human"),
                                        SEATS("human", "Luft")};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Game *game = game_with(CASES[i]);
        assert_false(seats_from_tags(game, (Seat[2]){0}));
        game_destroy(game);
    }
}

TEST(an_engines_seat_keeps_only_a_name) {
    Game *game = game_with(SEATS("engine /opt/fish", "human"));
    Seat seats[2];
    assert_true(seats_from_tags(game, seats));
    assert_string_equal(seats[WHITE].engine, "fish");
    game_destroy(game);
}

TEST(the_users_sides_go_by_seat_and_otherwise_by_name) {
    static const struct {
        const char *tags;
        const char *user;
        unsigned finished;
        unsigned live;
    } CASES[] = {{NAMES("Ann", "Bob"), "ann", AS_WHITE, AS_WHITE},
                 {NAMES("Ann", "Bob"), "Bob", AS_BLACK, AS_BLACK},
                 {NAMES("Ann", "Ann"), "Ann", BOTH_SIDES, BOTH_SIDES},
                 {NAMES("Ann", "Bob"), "Cid", 0, 0},
                 {NAMES("", "Bob"), "", 0, 0},
                 {"[LuftWhite \"human\"]", "", 0, 0},
                 {SEATS("human", "Luft 400") NAMES("Ann", "Bob"), "Bob", AS_WHITE, AS_WHITE},
                 {SEATS("engine a", "human"), "", AS_BLACK, AS_BLACK},
                 {SEATS("Luft 400", "Luft 400") NAMES("Ann", "Bob"), "Bob", 0, 0},
                 {SEATS("human", "human") NAMES("Ann", "Bob"), "Bob", AS_BLACK, BOTH_SIDES},
                 {SEATS("human", "human") NAMES("Ann", "Bob"), "Cid", BOTH_SIDES, BOTH_SIDES}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Game *game = game_with(CASES[i].tags);
        const Settings settings = settings_named(CASES[i].user);
        assert_int_equal(sides_of_user(game, &settings, false), CASES[i].finished);
        assert_int_equal(sides_of_user(game, &settings, true), CASES[i].live);
        game_destroy(game);
    }
}

TEST(a_chapters_orientation_comes_before_the_users_side) {
    static const struct {
        const char *tags;
        Color bottom;
    } CASES[] = {{"", WHITE},
                 {NAMES("Bob", "Ann"), BLACK},
                 {NAMES("Ann", "Ann"), WHITE},
                 {SEATS("human", "human") NAMES("Bob", "Ann"), BLACK},
                 {"[Orientation \" Black \"]" NAMES("Ann", "Bob"), BLACK},
                 {"[Orientation \"WHITE\"]" NAMES("Bob", "Ann"), WHITE},
                 {"[Orientation \"left\"]" NAMES("Bob", "Ann"), BLACK}};
    const Settings settings = settings_named("Ann");
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Game *game = game_with(CASES[i].tags);
        assert_int_equal(side_at_bottom(game, &settings), CASES[i].bottom);
        game_destroy(game);
    }
}

RUN_TESTS(CASE(each_seat_has_its_tags_and_only_lufts_levels_have_a_rating),
          CASE(the_users_name_goes_only_to_the_only_person),
          CASE(a_name_stays_until_someone_else_takes_that_seat),
          CASE(one_seat_that_cannot_be_read_makes_it_no_game_of_lufts),
          CASE(an_engines_seat_keeps_only_a_name),
          CASE(the_users_sides_go_by_seat_and_otherwise_by_name),
          CASE(a_chapters_orientation_comes_before_the_users_side))
