// The choices for a new game that take more than one setting: the clock, and the player's level.
#include "state.h"

#include "services/preferences.h"

// What each answer to the first start's question begins with.
static const struct {
    int rating;
    bool has_coach;
} BEGINNINGS[] = {
    [EXPERIENCE_NEW] = {LEVEL_LOWEST, true},
    [EXPERIENCE_KNOWS_RULES] = {800, true},
    [EXPERIENCE_REGULAR] = {1400, false},
};

int play_next_level(const Play *play) {
    const Services *services = play->services;
    return settings_level(&services->settings, services->standing.is_known
                                                   ? services->standing.rating.rating
                                                   : RATING_FIRST);
}

// It is offered until Luft has seen a game of theirs, or been told their strength.
bool play_asks_experience(const Play *play) {
    const Services *services = play->services;
    const Standing *standing = &services->standing;
    if (play->phase != PLAY_CHOOSING ||
        services->settings.values[SETTING_EXPERIENCE] != EXPERIENCE_UNASKED) {
        return false;
    }
    if (!standing->is_known) {
        return !file_info(play->document.archive.games.text).exists;
    }
    return standing->rating.games == 0 && !standing->rating.is_stated &&
           standing->counts.reviewed_games == 0;
}

void play_choose_for_a_line(Play *play, Color side) {
    int *values = play->services->settings.values;
    play->usual = (UsualChoices){true, values[SETTING_SIDE], values[SETTING_OPPONENT]};
    values[SETTING_SIDE] = side == WHITE ? SIDE_WHITE : SIDE_BLACK;
    values[SETTING_OPPONENT] = OPPONENT_LUFT;
}

// Any other change of a setting has meanwhile saved them too.
void play_restore_choices(Play *play) {
    if (play->usual.is_kept) {
        int *values = settings_begin(play->services)->values;
        values[SETTING_SIDE] = play->usual.side;
        values[SETTING_OPPONENT] = play->usual.opponent;
        settings_commit(play->services);
        play->usual.is_kept = false;
    }
}

static bool has_form(const void *context) {
    return ((const Play *)context)->phase == PLAY_CHOOSING;
}

// It takes a preset; without one it asks.
static void choose_clock(void *context, Action action) {
    static const int MORE_MINUTES[] = {5, 30};
    Services *services = ((Play *)context)->services;
    ClockRules rules = clock_rules_for_both(
        (TimeControl){(int64_t)action.argument.clock.minutes * MINUTE_MS,
                      (int64_t)action.argument.clock.increment_s * SECOND_MS, 0});
    const bool is_blank = str_trim(str_view(action.text)).length == 0;
    if (action.kind != TAKES_CLOCK &&
        (is_blank || !clock_rules_parse(str_view(action.text), MINUTE_MS, &rules, NULL))) {
        const Phrase help =
            say("10 gives each side ten minutes. 10+5 adds five seconds for each move. With 10d5 "
                "the clock waits five seconds before it runs. 10/3 gives White ten minutes and "
                "Black three.");
        prompt_for_text(services, is_blank ? tr("Your own clock") : tr("That is not a clock"),
                        help.text, action.text, action);
        for (int i = 0; i < COUNT_OF(MORE_MINUTES); i++) {
            prompt_add(services, say_plural("{count} min", "{count} min", MORE_MINUTES[i]).text,
                       action_clock(MORE_MINUTES[i], 0));
        }
        return;
    }
    settings_set_clock(settings_begin(services), rules);
    settings_commit(services);
}

static void ask_for_rating(Services *services, const char *title, const char *initial) {
    prompt_for_text(services, title,
                    tr("Online or over the board, such as 1500. Leave it empty if you have none."),
                    initial, action_of(COMMAND_RATING));
}

static void state_rating(void *context, Action action) {
    Services *services = ((Play *)context)->services;
    const StrView text = str_trim(str_view(action.text));
    const Rating now = profile_rating(services->profile);
    int rating = 0;
    if (action.text == NULL) {
        ask_for_rating(services, tr("What is your rating?"),
                       rating_is_settled(now) ? phrase("%d", now.rating).text : "");
    } else if (str_to_int(text, RATING_LOWEST, RATING_HIGHEST, &rating)) {
        profile_set_rating(services->profile, rating);
        settings_change(services, SETTING_MATCH_LEVEL, true);
    } else if (text.length > 0) {
        ask_for_rating(services,
                       say("A rating is a number from {low} to {high}",
                           part_number("low", RATING_LOWEST), part_number("high", RATING_HIGHEST))
                           .text,
                       action.text);
    }
}

// The level then follows the rating, as that becomes known.
static void state_experience(void *context, Action action) {
    Services *services = ((Play *)context)->services;
    const int answer = action.argument.index;
    if (answer < EXPERIENCE_NEW || answer > EXPERIENCE_REGULAR) {
        settings_change(services, SETTING_EXPERIENCE, EXPERIENCE_NOT_SAID);
        return;
    }
    profile_set_starting_rating(services->profile, BEGINNINGS[answer].rating, false);
    int *values = settings_begin(services)->values;
    values[SETTING_EXPERIENCE] = answer;
    values[SETTING_LEVEL] = BEGINNINGS[answer].rating;
    values[SETTING_MATCH_LEVEL] = true;
    values[SETTING_COACH] = BEGINNINGS[answer].has_coach;
    settings_commit(services);
    if (answer == EXPERIENCE_REGULAR) {
        state_rating(context, action_of(COMMAND_RATING));
    } else if (answer == EXPERIENCE_NEW && services->stage.destination == DESTINATION_PLAY) {
        command_call(services, action_of(COMMAND_GO_LEARN));
        notify(services, say("Start with the first lesson, or go to Play whenever you like. There "
                             "Luft plays gently, and stops you after a very bad move."));
    } else {
        notify(services, say("Luft plays gently, and stops you after a very bad move."));
    }
}

const Command FORM_COMMANDS[] = {
    {COMMAND_CLOCK, choose_clock, has_form, .label = N_("Clock"),
     .help = N_("Choose the time for each side"), .takes = TAKES_CLOCK},
    {COMMAND_EXPERIENCE, state_experience, .label = N_("Your experience"),
     .help = N_("Set the level and the coach's help to suit you"), .takes = TAKES_INDEX},
    {COMMAND_RATING, state_rating, .label = N_("Your rating"),
     .help = N_("Say how strong you are, so that Luft can match you"), .group = GROUP_COACH},
    {0}};
