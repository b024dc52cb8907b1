#include "game/labels.h"

#include "base/memory.h"
#include "base/message.h"
#include "base/unicode.h"

// Many files have the American spelling, which the table has not.
static Phrase half_label(const char *context, StrView half) {
    const Phrase original = phrase("%.*s", STR_ARG(half));
    Phrase key = original;
    char *american = strstr(key.text, "Defense");
    if (american != NULL) {
        american[strlen("Defen")] = 'c';
    }
    const char *translated = tr_in(context, key.text);
    return translated != key.text ? phrase("%s", translated) : original;
}

Phrase opening_label(StrView name) {
    StrView rest = name;
    Phrase label = half_label("opening", str_next_field(&rest, ':'));
    if (str_starts_with(rest, " ")) {
        phrase_add(&label, ": %s", half_label("opening variation", str_skip(rest, 1)).text);
    } else if (rest.length > 0) {
        phrase_add(&label, ":%.*s", STR_ARG(rest));
    }
    return label;
}

Phrase coded_opening_label(StrView text) {
    const size_t code = strlen("C50 ");
    if (text.length <= code || !char_is_digit(text.data[1]) || text.data[code - 1] != ' ') {
        return phrase("%.*s", STR_ARG(text));
    }
    return phrase("%.*s%s", (int)code, text.data, opening_label(str_skip(text, code)).text);
}

typedef struct {
    const char *from;
    const char *to;
} Respelling;

// The caller frees the result, which is folded.
static Text respelled(StrView name, const Respelling *rules, int count) {
    Text changed = {0};
    while (name.length > 0) {
        int i = 0;
        while (i < count && !str_starts_with(name, rules[i].from)) {
            i++;
        }
        text_append(&changed, i < count ? str_view(rules[i].to) : (StrView){name.data, 1});
        name = str_skip(name, i < count ? strlen(rules[i].from) : 1);
    }
    Text folded = {0};
    utf8_append_folded(&folded, text_view(&changed));
    text_free(&changed);
    return folded;
}

void append_other_spellings(Text *out, StrView name) {
    static const Respelling UMLAUTS[] = {{"ä", "ae"}, {"ö", "oe"}, {"ü", "ue"},
                                         {"Ä", "ae"}, {"Ö", "oe"}, {"Ü", "ue"}};
    static const Respelling WORDS[] = {
        {"defence", "defense"}, {"defense", "defence"}, {"centre", "center"}, {"center", "centre"}};
    // A search comes here with every name of a database, and most have one spelling.
    if (str_is_ascii(name) && !str_contains_nocase(name, str_view("defen")) &&
        !str_contains_nocase(name, str_view("cent"))) {
        return;
    }
    Text spellings[4] = {respelled(name, NULL, 0), respelled(name, UMLAUTS, COUNT_OF(UMLAUTS))};
    spellings[2] = respelled(text_view(&spellings[0]), WORDS, COUNT_OF(WORDS));
    spellings[3] = respelled(text_view(&spellings[1]), WORDS, COUNT_OF(WORDS));
    for (int i = 1; i < COUNT_OF(spellings); i++) {
        if (!str_equals(text_view(&spellings[i]), text_chars(&spellings[0]))) {
            text_printf(out, "\n%s", text_chars(&spellings[i]));
        }
    }
    for (int i = 0; i < COUNT_OF(spellings); i++) {
        text_free(&spellings[i]);
    }
}

Phrase date_label(Date date) {
    const Phrase month = phrase("%02d", date.month);
    const Phrase day = phrase("%02d", date.day);
    if (date.year == 0) {
        return (Phrase){0};
    }
    if (date.month == 0) {
        return phrase("%d", date.year);
    }
    if (date.day == 0) {
        return say("{year}.{month}", part_number("year", date.year), part_phrase("month", &month));
    }
    // TRANSLATORS: A date. The month and the day have two digits.
    return say("{year}.{month}.{day}", part_number("year", date.year), part_phrase("month", &month),
               part_phrase("day", &day));
}

DateResult typed_date_parse(StrView text, Date *out) {
    const Phrase sample = date_label((Date){2000, 1, 31});
    return str_starts_with(str_view(sample.text), "31") ? date_parse_day_first(text, out)
                                                        : date_parse(text, out);
}

const char *own_tag_label(StrView value) {
    static const char *const OWN_WORDS[] = {N_("You"), N_("White"), N_("Black"), N_("Score sheet")};
    // Rated games have this event too.
    if (str_equals(value, "Casual game")) {
        return tr("Played in Luft");
    }
    for (int i = 0; i < COUNT_OF(OWN_WORDS); i++) {
        if (str_equals(value, OWN_WORDS[i])) {
            return tr(OWN_WORDS[i]);
        }
    }
    return NULL;
}

const char *game_tag_label(const Game *game, const char *name) {
    const char *value = game_tag(game, name);
    const char *label = game_is_played_here(game) ? own_tag_label(str_view(value)) : NULL;
    return label != NULL ? label : value;
}
