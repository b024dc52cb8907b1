#include "game/time_control.h"

#include "base/count_label.h"
#include "base/message.h"

enum {
    LONGEST_BASE_MS = 24 * 60 * MINUTE_MS,
    LONGEST_EXTRA_MS = 60 * MINUTE_MS,
    LONGEST_QUOTE = 30,
};

static const char *const SIDE_TAGS[] = {"WhiteTimeControl", "BlackTimeControl"};

static bool read_ms(StrView text, int unit_ms, int64_t least_ms, int64_t most_ms, int64_t *out) {
    double amount = 0;
    if (!str_to_double(str_trim(text), &amount) || amount * unit_ms < (double)least_ms ||
        amount * unit_ms > (double)most_ms) {
        return false;
    }
    *out = (int64_t)(amount * unit_ms + 0.5);
    return true;
}

static bool contains(StrView text, char c) {
    return text.length > 0 && memchr(text.data, c, text.length) != NULL;
}

static bool read_control(StrView text, int base_unit_ms, TimeControl *out) {
    StrView delay = text;
    StrView increment = str_next_field(&delay, contains(text, 'D') ? 'D' : 'd');
    const bool has_delay = increment.length < text.length;
    const StrView base = str_next_field(&increment, '+');
    *out = (TimeControl){0};
    return read_ms(base, base_unit_ms, 1, LONGEST_BASE_MS, &out->base_ms) &&
           (increment.length == 0 ||
            read_ms(increment, SECOND_MS, 0, LONGEST_EXTRA_MS, &out->increment_ms)) &&
           (!has_delay || read_ms(delay, SECOND_MS, 0, LONGEST_EXTRA_MS, &out->delay_ms));
}

static bool refuse(StrView text, int base_unit_ms, Error *error) {
    const Phrase quote = phrase("%.*s", STR_ARG(str_prefix(text, LONGEST_QUOTE)));
    const MessagePart typed = part_phrase("text", &quote);
    if (base_unit_ms == MINUTE_MS) {
        return error_say(error,
                         "\"{text}\" is not a clock. Give the minutes and the seconds added for "
                         "each move, such as 5+3.",
                         typed);
    }
    return error_say(error,
                     "\"{text}\" is not a clock. Give the seconds and the seconds added for each "
                     "move, such as 5+3.",
                     typed);
}

Phrase time_control_format(TimeControl control, int base_unit_ms) {
    const double base = (double)control.base_ms / base_unit_ms;
    // For less, "%g" would write an exponent, which cannot be read back.
    Phrase text = base > 0 && base < 1e-4 ? phrase("%.8f", base) : phrase("%.8g", base);
    if (control.increment_ms > 0 || control.delay_ms == 0) {
        phrase_add(&text, "+%.8g", (double)control.increment_ms / SECOND_MS);
    }
    if (control.delay_ms > 0) {
        phrase_add(&text, "d%.8g", (double)control.delay_ms / SECOND_MS);
    }
    return text;
}

static Phrase duration_words(int64_t duration_ms) {
    if (duration_ms % MINUTE_MS == 0) {
        return say_plural("{count} minute", "{count} minutes", duration_ms / MINUTE_MS);
    }
    if (duration_ms % SECOND_MS == 0) {
        return say_plural("{count} second", "{count} seconds", duration_ms / SECOND_MS);
    }
    int places = 3;
    for (int64_t rest = duration_ms; rest % 10 == 0; rest /= 10) {
        places--;
    }
    const Phrase seconds = decimal_label((double)duration_ms / SECOND_MS, places);
    return say("{fraction} seconds", part_phrase("fraction", &seconds));
}

// The messages for a control, by whether it has a delay and then by whether it has an increment.
typedef const char *const Wording[2][2];

static Wording FOR_BOTH = {
    {N_("{time} each"), N_("{time} each, plus {increment} a move")},
    {N_("{time} each, and the clock waits {delay} on every move"),
     N_("{time} each, plus {increment} a move, and the clock waits {delay} on every move")}};

static Wording FOR_WHITE = {
    {N_("White has {time}."), N_("White has {time}, plus {increment} a move.")},
    {N_("White has {time}, and the clock waits {delay} on every move."),
     N_("White has {time}, plus {increment} a move, and the clock waits {delay} on every move.")}};

static Wording FOR_BLACK = {
    {N_("Black has {time}."), N_("Black has {time}, plus {increment} a move.")},
    {N_("Black has {time}, and the clock waits {delay} on every move."),
     N_("Black has {time}, plus {increment} a move, and the clock waits {delay} on every move.")}};

static Phrase describe_with(Wording wording, TimeControl control) {
    const Phrase time = duration_words(control.base_ms);
    const Phrase increment = duration_words(control.increment_ms);
    const Phrase delay = duration_words(control.delay_ms);
    const char *message = wording[control.delay_ms > 0][control.increment_ms > 0];
    return say(message, part_phrase("time", &time), part_phrase("increment", &increment),
               part_phrase("delay", &delay));
}

Phrase time_control_describe(TimeControl control) {
    return control.base_ms > 0 ? describe_with(FOR_BOTH, control) : say("No clock");
}

static bool are_equal(TimeControl a, TimeControl b) {
    return a.base_ms == b.base_ms && a.increment_ms == b.increment_ms && a.delay_ms == b.delay_ms;
}

bool clock_rules_are_even(ClockRules rules) {
    return are_equal(rules.sides[WHITE], rules.sides[BLACK]);
}

bool clock_rules_parse(StrView text, int base_unit_ms, ClockRules *out, Error *error) {
    Phrase typed = phrase("%.*s", STR_ARG(text));
    for (char *c = typed.text; *c != '\0'; c++) {
        if (*c == decimal_mark()) {
            *c = '.';
        }
    }
    StrView black = str_view(typed.text);
    const bool is_whole = black.length == text.length;
    const StrView white = str_next_field(&black, '/');
    ClockRules rules;
    if (!is_whole || !read_control(white, base_unit_ms, &rules.sides[WHITE]) ||
        !read_control(contains(text, '/') ? black : white, base_unit_ms, &rules.sides[BLACK])) {
        return refuse(text, base_unit_ms, error);
    }
    *out = rules;
    return true;
}

Phrase clock_rules_describe(ClockRules rules) {
    if (clock_rules_are_even(rules)) {
        return time_control_describe(rules.sides[WHITE]);
    }
    return message_join(describe_with(FOR_WHITE, rules.sides[WHITE]),
                        describe_with(FOR_BLACK, rules.sides[BLACK]));
}

static TimeControl without_delay(TimeControl control) {
    control.delay_ms = 0;
    return control;
}

// In PGN, "-" is no clock and "?" is one that the tag does not give.
static Phrase standard_tag(ClockRules rules) {
    const TimeControl white = without_delay(rules.sides[WHITE]);
    if (white.base_ms == 0) {
        return phrase("-");
    }
    if (!are_equal(white, without_delay(rules.sides[BLACK]))) {
        return phrase("?");
    }
    return time_control_format(white, SECOND_MS);
}

void clock_rules_write_tags(Game *game, ClockRules rules) {
    const TimeControl white = rules.sides[WHITE];
    const bool is_standard =
        white.base_ms == 0 || (clock_rules_are_even(rules) && white.delay_ms == 0);
    game_set_tag(game, "TimeControl", standard_tag(rules).text);
    for (Color color = WHITE; color <= BLACK; color++) {
        const Phrase control = time_control_format(rules.sides[color], SECOND_MS);
        game_set_tag(game, SIDE_TAGS[color], is_standard ? "" : control.text);
    }
}

static bool read_tag(const Game *game, const char *name, TimeControl *out) {
    return read_control(str_view(game_tag(game, name)), SECOND_MS, out);
}

ClockRules clock_rules_from_tags(const Game *game) {
    ClockRules rules;
    if (read_tag(game, SIDE_TAGS[WHITE], &rules.sides[WHITE]) &&
        read_tag(game, SIDE_TAGS[BLACK], &rules.sides[BLACK])) {
        return rules;
    }
    TimeControl control;
    return read_tag(game, "TimeControl", &control) ? clock_rules_for_both(control)
                                                   : (ClockRules){0};
}
