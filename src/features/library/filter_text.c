// The parts of a filter as people type them, and as their chips read.
#include "state.h"

#include "game/labels.h"
#include "rules/fen.h"

enum { HIGHEST_RATING = 9999 };

const char *filter_name(FilterKind kind) {
    static const char *const NAMES[FILTER_KINDS] = {N_("Player"),  N_("Colour"), N_("Result"),
                                                    N_("Rating"),  N_("Date"),   N_("Position"),
                                                    N_("Opening"), N_("Event"),  N_("Material")};
    return tr(NAMES[kind]);
}

// What lies between the ends of a range; 0 if the text does not start with that.
static size_t dash_length(StrView text) {
    static const char *const DASHES[] = {"-", "–", "—", "+", " to "};
    for (int i = 0; i < COUNT_OF(DASHES); i++) {
        if (str_starts_with(text, DASHES[i])) {
            return strlen(DASHES[i]);
        }
    }
    return 0;
}

// `read` takes one end, which may be empty. A date has dashes of its own, so each is tried; and a
// text that is no range is both of its ends.
static bool read_range(StrView text, bool (*read)(StrView end, void *out), void *low, void *high) {
    for (size_t i = 0; i < text.length; i++) {
        const size_t dash = dash_length(str_skip(text, i));
        if (dash > 0 && dash < text.length && read(str_trim(str_prefix(text, i)), low) &&
            read(str_trim(str_skip(text, i + dash)), high)) {
            return true;
        }
    }
    return read(text, low) && read(text, high);
}

static bool read_rating(StrView text, void *out) {
    *(int *)out = 0;
    return text.length == 0 ||
           (char_is_digit(text.data[0]) && str_to_int(text, 1, HIGHEST_RATING, out));
}

static bool read_date(StrView text, void *out) {
    Date *date = out;
    *date = (Date){0};
    return text.length == 0 || (typed_date_parse(text, date) == DATE_READ && date->year != 0);
}

// One number alone is the least.
static bool set_rating(GameFilter *filter, StrView text, Error *error) {
    int low = 0;
    int high = 0;
    if (!read_rating(text, &low) &&
        (!read_range(text, read_rating, &low, &high) || (high != 0 && low > high))) {
        return error_say(error, "“{text}” is no range of ratings.", part_quote("text", text));
    }
    filter->min_rating = low;
    filter->max_rating = high;
    return true;
}

// The last moment of a year or a month, for comparing.
static int end_of(Date date) {
    return date_order(
        (Date){date.year, date.month != 0 ? date.month : 12, date.day != 0 ? date.day : 31});
}

static bool set_dates(GameFilter *filter, StrView text, Error *error) {
    Date since;
    Date until;
    if (!read_range(text, read_date, &since, &until) ||
        (until.year != 0 && date_order(since) > end_of(until))) {
        return error_say(error, "“{text}” is no range of dates.", part_quote("text", text));
    }
    filter->since = since;
    filter->until = until;
    return true;
}

static void set_player(GameFilter *filter, StrView text) {
    filter->is_whole_name =
        text.length > 2 && text.data[0] == '"' && text.data[text.length - 1] == '"';
    str_copy(filter->player, sizeof filter->player,
             filter->is_whole_name ? (StrView){text.data + 1, text.length - 2} : text);
    if (text.length == 0) {
        filter->side = AS_EITHER;
    }
}

static void set_results(GameFilter *filter, StrView text) {
    filter->results = 0;
    for (StrView word = str_next_word(&text); word.length > 0; word = str_next_word(&text)) {
        for (Result result = RESULT_NONE; result <= RESULT_DRAW; result++) {
            filter->results |= (unsigned)str_equals(word, result_text(result)) << result;
        }
    }
}

static PlayerSide side_named(StrView text) {
    if (str_equals_nocase(text, color_name(WHITE))) {
        return AS_WHITE;
    }
    return str_equals_nocase(text, color_name(BLACK)) ? AS_BLACK : AS_EITHER;
}

static bool set_part(GameFilter *filter, FilterKind kind, StrView text, Error *error) {
    switch (kind) {
    case FILTER_PLAYER:
        set_player(filter, text);
        return true;
    case FILTER_COLOUR:
        filter->side = side_named(text);
        return true;
    case FILTER_RESULT:
        set_results(filter, text);
        return true;
    case FILTER_RATING:
        return set_rating(filter, text, error);
    case FILTER_DATE:
        return set_dates(filter, text, error);
    case FILTER_POSITION:
        filter->has_position = text.length > 0;
        return text.length == 0 || fen_parse(text, false, &filter->position, error);
    case FILTER_MATERIAL:
        filter->has_material = text.length > 0;
        return text.length == 0 || material_parse(text, &filter->material, error);
    default:
        str_copy(kind == FILTER_OPENING ? filter->opening : filter->event, FILTER_TEXT_SIZE, text);
        return true;
    }
}

bool filter_set(GameFilter *filter, FilterKind kind, const char *text, Error *error) {
    GameFilter changed = *filter;
    if (!set_part(&changed, kind, str_trim(str_view(text)), error)) {
        return false;
    }
    *filter = changed;
    return true;
}

static Phrase date_text(Date date) {
    Phrase text = date.year != 0 ? date_format(date) : (Phrase){0};
    char *unknown = strstr(text.text, ".?");
    if (unknown != NULL) {
        *unknown = '\0';
    }
    return text;
}

static Phrase dates_text(const GameFilter *filter) {
    const Phrase since = date_text(filter->since);
    const Phrase until = date_text(filter->until);
    return strcmp(since.text, until.text) == 0 ? since : phrase("%s–%s", since.text, until.text);
}

static Phrase ratings_text(const GameFilter *filter) {
    if (filter->max_rating == 0) {
        return filter->min_rating != 0 ? phrase("%d+", filter->min_rating) : (Phrase){0};
    }
    return filter->min_rating != 0 ? phrase("%d–%d", filter->min_rating, filter->max_rating)
                                   : phrase("–%d", filter->max_rating);
}

static Phrase results_text(const GameFilter *filter, const char *(*spell)(Result result)) {
    static const Result ORDER[] = {RESULT_WHITE_WINS, RESULT_DRAW, RESULT_BLACK_WINS, RESULT_NONE};
    Phrase text = {0};
    for (int i = 0; i < COUNT_OF(ORDER); i++) {
        if (filter->results & 1U << ORDER[i]) {
            phrase_add(&text, "%s%s", text.text[0] != '\0' ? " " : "", spell(ORDER[i]));
        }
    }
    return text;
}

Phrase filter_text(const GameFilter *filter, FilterKind kind) {
    switch (kind) {
    case FILTER_PLAYER:
        return phrase(filter->is_whole_name ? "\"%s\"" : "%s", filter->player);
    case FILTER_COLOUR:
        return filter->side != AS_EITHER
                   ? phrase("%s", color_name(filter->side == AS_WHITE ? WHITE : BLACK))
                   : (Phrase){0};
    case FILTER_RESULT:
        return results_text(filter, result_text);
    case FILTER_RATING:
        return ratings_text(filter);
    case FILTER_DATE:
        return dates_text(filter);
    case FILTER_POSITION:
        return phrase("%s",
                      filter->has_position ? fen_format_shredder(&filter->position).text : "");
    case FILTER_MATERIAL:
        return filter->has_material ? material_format(&filter->material) : (Phrase){0};
    default:
        return phrase("%s", kind == FILTER_OPENING ? filter->opening : filter->event);
    }
}

static Phrase dates_label(const GameFilter *filter) {
    const Phrase since = date_label(filter->since);
    const Phrase until = date_label(filter->until);
    if (filter->since.year == 0) {
        return say("Until {date}", part_phrase("date", &until));
    }
    if (filter->until.year == 0) {
        return say("Since {date}", part_phrase("date", &since));
    }
    return strcmp(since.text, until.text) == 0 ? since : phrase("%s–%s", since.text, until.text);
}

Phrase filter_label(const GameFilter *filter, FilterKind kind) {
    const Phrase text = filter_text(filter, kind);
    if (text.text[0] == '\0') {
        return text;
    }
    switch (kind) {
    case FILTER_PLAYER:
        return phrase("%s", filter->player);
    case FILTER_COLOUR:
        if (filter->player[0] == '\0') {
            return (Phrase){0};
        }
        return filter->side == AS_WHITE ? say("As White") : say("As Black");
    case FILTER_RESULT:
        return results_text(filter, result_sign);
    case FILTER_RATING:
        return filter->min_rating == 0
                   ? say("Rated up to {rating}", part_number("rating", filter->max_rating))
                   : say("Rated {range}", part_text("range", text.text));
    case FILTER_DATE:
        return dates_label(filter);
    case FILTER_POSITION:
        return say("One position");
    default:
        return text;
    }
}

bool filter_has_parts(const GameFilter *filter) {
    return filter->player[0] != '\0' || filter->event[0] != '\0' || filter->opening[0] != '\0' ||
           filter->min_rating != 0 || filter->max_rating != 0 || filter->since.year != 0 ||
           filter->until.year != 0 || filter->results != 0 || filter->has_position ||
           filter->has_material;
}

static const FilterKind LIMITS[] = {FILTER_DATE, FILTER_RATING, FILTER_RESULT, FILTER_EVENT,
                                    FILTER_OPENING};

GameFilter filter_limits(const GameFilter *filter) {
    GameFilter limits = {0};
    for (int i = 0; i < COUNT_OF(LIMITS); i++) {
        filter_set(&limits, LIMITS[i], filter_text(filter, LIMITS[i]).text, NULL);
    }
    return limits;
}

Phrase filter_limits_label(const GameFilter *filter) {
    Phrase labels = {0};
    for (int i = 0; i < COUNT_OF(LIMITS); i++) {
        const Phrase label = filter_label(filter, LIMITS[i]);
        if (label.text[0] != '\0') {
            phrase_add(&labels, "%s%s", labels.text[0] != '\0' ? " · " : "", label.text);
        }
    }
    return labels;
}
