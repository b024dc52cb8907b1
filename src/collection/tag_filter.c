#include "tag_filter.h"

#include "base/catalogue.h"
#include "base/unicode.h"
#include "game/labels.h"
#include "rows.h"

// Each name is tested once, and gets a bit for each text of the filter that it holds.
enum { TEXT_PLAYER, TEXT_EVENT, TEXT_OPENING, FIRST_WORD, MOST_TEXTS = 64 };

typedef struct {
    const GameFilter *filter;
    Text texts[MOST_TEXTS]; // Folded.
    int text_count;
    uint64_t wanted; // The bits of those that are not empty.
    ARRAY(uint64_t) bits_of_names;
} Sieve;

static void describe(const GameFilter *filter, Text *out) {
    text_printf(out, "%s\n%s\n%s\n%s\n%s\n%d %d %d %d %d %d %u", catalogue_language(),
                filter->words, filter->player, filter->event, filter->opening,
                filter->is_whole_name, filter->side, filter->min_rating, filter->max_rating,
                date_order(filter->since), date_order(filter->until), filter->results);
}

bool tag_filter_is_open(const GameFilter *filter) {
    return filter->words[0] == '\0' && filter->player[0] == '\0' && filter->event[0] == '\0' &&
           filter->opening[0] == '\0' && filter->min_rating == 0 && filter->max_rating == 0 &&
           filter->since.year == 0 && filter->until.year == 0 && filter->results == 0;
}

static void add_text(Sieve *sieve, StrView text) {
    Text *folded = &sieve->texts[sieve->text_count];
    utf8_append_folded(folded, str_trim(text));
    sieve->wanted |= (uint64_t)(folded->length > 0) << sieve->text_count;
    sieve->text_count++;
}

static uint64_t bits_of_name(const Sieve *sieve, StrView name) {
    uint64_t bits = 0;
    for (int i = 0; i < sieve->text_count; i++) {
        const char *text = text_chars(&sieve->texts[i]);
        const bool holds = i == TEXT_PLAYER && sieve->filter->is_whole_name
                               ? str_equals(str_trim(name), text)
                               : strstr(name.data, text) != NULL;
        bits |= (uint64_t)holds << i;
    }
    return bits;
}

static uint64_t bits_of_label(const Sieve *sieve, const char *label) {
    Text folded = {0};
    utf8_append_folded(&folded, str_view(label));
    const uint64_t bits = bits_of_name(sieve, str_view(text_chars(&folded)));
    text_free(&folded);
    return bits;
}

// An opening, or a word that Luft has written, is also found as the player reads it.
static uint64_t bits_of_translation(const Sieve *sieve, StrView name) {
    const char *own = own_tag_label(name);
    if (own != NULL) {
        return bits_of_label(sieve, own);
    }
    if (catalogue_in_use() == NULL) {
        return 0;
    }
    const Phrase label = coded_opening_label(name);
    return str_equals(name, label.text) ? 0 : bits_of_label(sieve, label.text);
}

static uint64_t bits_of_spellings(const Sieve *sieve, StrView name) {
    Text others = {0};
    append_other_spellings(&others, name);
    uint64_t bits = others.length > 0 ? bits_of_name(sieve, text_view(&others)) : 0;
    text_free(&others);
    if (sieve->filter->is_whole_name) {
        bits &= ~((uint64_t)1 << TEXT_PLAYER);
    }
    return bits;
}

static void test_names(Collection *collection, Sieve *sieve) {
    ARRAY_PUSH(sieve->bits_of_names, 0);
    Rows rows = database_query(collection->database, "SELECT folded, name FROM names ORDER BY id");
    while (collection_goes_on(collection) && rows_next(&rows)) {
        uint64_t bits = bits_of_name(sieve, rows_text(&rows, 0)) |
                        bits_of_spellings(sieve, rows_text(&rows, 1));
        bits |= bits_of_translation(sieve, rows_text(&rows, 1));
        ARRAY_PUSH(sieve->bits_of_names, bits);
    }
    rows_close(&rows);
}

static uint64_t bits_of(const Sieve *sieve, const Heading *game, NameKind kind) {
    const int id = game->names[kind];
    return id < sieve->bits_of_names.count ? sieve->bits_of_names.items[id] : 0;
}

static bool wants(const Sieve *sieve, int text) {
    return (sieve->wanted >> text & 1) != 0;
}

static bool holds(const Sieve *sieve, const Heading *game, NameKind kind, int text) {
    return !wants(sieve, text) || (bits_of(sieve, game, kind) >> text & 1) != 0;
}

static bool has_words(const Sieve *sieve, const Heading *game) {
    uint64_t missing = sieve->wanted;
    for (NameKind kind = 0; kind < NAME_COUNT; kind++) {
        missing &= ~bits_of(sieve, game, kind);
    }
    return missing >> FIRST_WORD == 0;
}

static bool is_rated_within(const GameFilter *filter, int rating) {
    return rating >= filter->min_rating &&
           (filter->max_rating == 0 || (rating > 0 && rating <= filter->max_rating));
}

static bool has_players(const Sieve *sieve, const Heading *game) {
    const GameFilter *filter = sieve->filter;
    const bool as_white = holds(sieve, game, NAME_WHITE, TEXT_PLAYER) &&
                          is_rated_within(filter, game->facts.ratings[WHITE]);
    const bool as_black = holds(sieve, game, NAME_BLACK, TEXT_PLAYER) &&
                          is_rated_within(filter, game->facts.ratings[BLACK]);
    if (!wants(sieve, TEXT_PLAYER)) {
        return as_white && as_black;
    }
    return (as_white && filter->side != AS_BLACK) || (as_black && filter->side != AS_WHITE);
}

static bool is_dated_within(const GameFilter *filter, int date) {
    enum { AFTER_ANY = 99 };
    const Date until = filter->until;
    const Date last = {until.year, until.month != 0 ? until.month : AFTER_ANY,
                       until.day != 0 ? until.day : AFTER_ANY};
    return date >= date_order(filter->since) &&
           (until.year == 0 || (date > 0 && date <= date_order(last)));
}

static bool passes(const Sieve *sieve, const Heading *game) {
    const GameFilter *filter = sieve->filter;
    return has_players(sieve, game) && has_words(sieve, game) &&
           holds(sieve, game, NAME_EVENT, TEXT_EVENT) &&
           holds(sieve, game, NAME_OPENING, TEXT_OPENING) &&
           is_dated_within(filter, game->facts.date) &&
           (filter->results == 0 || (filter->results >> game->facts.result & 1) != 0);
}

static void sift(Collection *collection, const GameFilter *filter, TagMatches *out) {
    Sieve sieve = {.filter = filter};
    add_text(&sieve, str_view(filter->player));
    add_text(&sieve, str_view(filter->event));
    add_text(&sieve, str_view(filter->opening));
    for (StrView rest = str_view(filter->words);
         rest.length > 0 && sieve.text_count < MOST_TEXTS;) {
        add_text(&sieve, str_next_word(&rest));
    }
    if (sieve.wanted != 0) {
        test_names(collection, &sieve);
    }
    Rows rows = headings_from(collection, 1);
    for (Heading game; collection_goes_on(collection) && headings_next(&rows, &game);) {
        if (game.id > 0 && game.id < out->end) {
            out->passes[game.id] = passes(&sieve, &game);
        }
    }
    rows_close(&rows);
    for (int i = 0; i < sieve.text_count; i++) {
        text_free(&sieve.texts[i]);
    }
    ARRAY_FREE(sieve.bits_of_names);
}

const uint8_t *tag_filter_apply(Collection *collection, const GameFilter *filter, RowId end) {
    TagMatches *kept = &collection->matches;
    TagMatches wanted = {.end = end};
    describe(filter, &wanted.conditions);
    if (collection_goes_on(collection)) {
        wanted.revision = collection_revision(collection);
    }
    if (kept->end == end && kept->revision == wanted.revision &&
        str_equals(text_view(&kept->conditions), text_chars(&wanted.conditions))) {
        text_free(&wanted.conditions);
        return kept->passes;
    }
    text_free(&kept->conditions);
    free(kept->passes);
    *kept = wanted;
    kept->passes = memory_zeroed((size_t)end, sizeof *kept->passes);
    sift(collection, filter, kept);
    if (!collection_goes_on(collection)) {
        text_truncate(&kept->conditions, 0);
    }
    return kept->passes;
}
