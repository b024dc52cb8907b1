#include "list_entry.h"

#include "base/catalogue.h"
#include "base/message.h"
#include "base/unicode.h"
#include "collection/opening_at.h"
#include "game/date.h"
#include "game/labels.h"
#include "services/seats.h"

enum { LONGEST_TAG_BYTES = 200, HIGHEST_RATING = 9999 };

const char *list_outcome_label(ListOutcome outcome) {
    static const char *const LABELS[OUTCOME_COUNT] = {[OUTCOME_WHITE_WON] = N_("White won"),
                                                      [OUTCOME_BLACK_WON] = N_("Black won"),
                                                      [OUTCOME_YOU_WON] = N_("You won"),
                                                      [OUTCOME_YOU_LOST] = N_("You lost"),
                                                      [OUTCOME_DRAW] = N_("Drawn"),
                                                      [OUTCOME_BOTH_LOST] = N_("Both lost"),
                                                      [OUTCOME_UNFINISHED] = N_("Unfinished"),
                                                      [OUTCOME_DIAGRAM] = N_("Diagram"),
                                                      [OUTCOME_UNREADABLE] = N_("Unreadable")};
    return tr(LABELS[outcome]);
}

// PGN fills what is not known with question marks, as in "????.??.??", or with a dash.
static StrView if_known(const char *text) {
    if (text[strspn(text, "?.- ")] == '\0') {
        return str_view("");
    }
    return str_prefix(str_view(text), LONGEST_TAG_BYTES);
}

static StrView known_tag(const Game *game, const char *name) {
    return if_known(game_tag_label(game, name));
}

static StrView rating_tag(const Game *game, const char *name) {
    const StrView rating = known_tag(game, name);
    return str_to_int(rating, 1, HIGHEST_RATING, &(int){0}) ? rating : str_view("");
}

static ListOutcome outcome_of_win(const Game *game, Color winner) {
    Seat seats[2];
    const int human = seats_from_tags(game, seats) ? seats_only_human(seats) : -1;
    if (human >= 0) {
        return human == (int)winner ? OUTCOME_YOU_WON : OUTCOME_YOU_LOST;
    }
    return winner == WHITE ? OUTCOME_WHITE_WON : OUTCOME_BLACK_WON;
}

static bool has_players(const Game *game) {
    return known_tag(game, "White").length + known_tag(game, "Black").length > 0;
}

// A chapter or an analysis was never meant to be finished.
static const char *outcome_of(const Game *game, const PgnEntry *read) {
    if (read->is_diagram || !read->is_good) {
        return list_outcome_label(read->is_diagram ? OUTCOME_DIAGRAM : OUTCOME_UNREADABLE);
    }
    const Result result = game_result(game);
    for (Color side = WHITE; side <= BLACK; side++) {
        if (result == result_win_for(side)) {
            return list_outcome_label(outcome_of_win(game, side));
        }
    }
    if (result == RESULT_DRAW) {
        return list_outcome_label(OUTCOME_DRAW);
    }
    if (strcmp(game_tag(game, "Result"), "0-0") == 0) {
        return list_outcome_label(OUTCOME_BOTH_LOST);
    }
    return has_players(game) ? list_outcome_label(OUTCOME_UNFINISHED) : "";
}

// In one spelling where it can be, so that the filter finds it; otherwise as the file has it.
static Phrase tagged_date(const Game *game) {
    const char *tag = game_tag(game, "Date");
    const Date date = game_date(game);
    const bool is_unclear =
        date.year == 0 || date_parse(str_view(tag), &(Date){0}) == DATE_AMBIGUOUS;
    return is_unclear ? phrase("%s", tag) : date_format(date);
}

// An analysis has no date of its own, but the name of its file in "My games" begins with one.
static Phrase date_of(const Game *game, const char *file) {
    const Phrase tagged = tagged_date(game);
    Date date;
    if (if_known(tagged.text).length == 0 && !has_players(game) &&
        date_parse(str_prefix(str_view(file), strlen("2024-01-15")), &date) == DATE_READ) {
        return date_format(date);
    }
    return tagged;
}

static void add_folded(Text *fields, StrView also) {
    Text folded = {0};
    utf8_append_folded(&folded, text_view(fields));
    text_add(&folded, also.length > 0 ? " " : "");
    utf8_append_folded(&folded, also);
    text_add(fields, "\n");
    for (size_t i = 0; i < folded.length; i++) {
        text_add_char(fields, (char)(folded.data[i] == '\n' ? ' ' : folded.data[i]));
    }
    text_free(&folded);
}

// What the fields say in other words: the opening in English, the date as the list shows it, and
// other spellings.
static Text other_words(const StrView *texts, const Phrase *opening) {
    static const ListField NAMES[] = {FIELD_WHITE, FIELD_BLACK, FIELD_EVENT, FIELD_CHAPTER,
                                      FIELD_OPENING};
    Text words = {0};
    if (!str_equals(texts[FIELD_OPENING], opening->text)) {
        text_append(&words, texts[FIELD_OPENING]);
    }
    Date date;
    if (catalogue_in_use() != NULL && date_parse(texts[FIELD_DATE], &date) == DATE_READ) {
        text_printf(&words, " %s", date_label(date).text);
    }
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        append_other_spellings(&words, texts[NAMES[i]]);
    }
    return words;
}

// Takes the fields up to FIELD_FOLDED.
static ListEntry pack(const StrView *texts, const PgnEntry *read, int moves) {
    ListEntry entry = {.place = read->place, .is_diagram = read->is_diagram};
    const Phrase opening = opening_label(texts[FIELD_OPENING]);
    Text fields = {0};
    for (ListField field = 0; field < FIELD_FOLDED; field++) {
        text_add(&fields, field > 0 ? "\n" : "");
        text_append(&fields, field == FIELD_OPENING ? str_view(opening.text) : texts[field]);
        entry.filled |= (unsigned)(texts[field].length > 0) << field;
    }
    Text also = other_words(texts, &opening);
    add_folded(&fields, text_view(&also));
    text_free(&also);
    if (!read->is_diagram) {
        text_printf(&fields, "\n%d", moves);
        entry.filled |= 1U << FIELD_MOVES;
    }
    entry.fields = str_duplicate(text_view(&fields));
    text_free(&fields);
    return entry;
}

ListEntry list_entry_make(const Openings *openings, const Game *game, const PgnEntry *read,
                          const char *file) {
    const NodeId end = game_line_end(game, NODE_ROOT);
    const Phrase date = date_of(game, file);
    const Phrase problem = read->is_good || read->is_diagram
                               ? (Phrase){0}
                               : say("Line {line}: {cause}", part_number("line", read->error_line),
                                     part_error("cause", &read->error));
    StrView texts[FIELD_FOLDED] = {[FIELD_WHITE] = known_tag(game, "White"),
                                   [FIELD_BLACK] = known_tag(game, "Black"),
                                   [FIELD_RESULT] = known_tag(game, "Result"),
                                   [FIELD_OUTCOME] = str_view(outcome_of(game, read)),
                                   [FIELD_DATE] = if_known(date.text),
                                   [FIELD_EVENT] = known_tag(game, "Event"),
                                   [FIELD_WHITE_RATING] = rating_tag(game, "WhiteElo"),
                                   [FIELD_BLACK_RATING] = rating_tag(game, "BlackElo"),
                                   [FIELD_CHAPTER] = if_known(game_chapter(game)),
                                   [FIELD_OPENING_CODE] = known_tag(game, "ECO"),
                                   [FIELD_OPENING] = known_tag(game, "Opening"),
                                   [FIELD_PROBLEM] = str_view(problem.text),
                                   [FIELD_FILE] = str_view(file)};
    const Opening *found =
        texts[FIELD_OPENING].length == 0 ? opening_at(openings, game, end) : NULL;
    if (found != NULL) {
        texts[FIELD_OPENING_CODE] = found->eco;
        texts[FIELD_OPENING] = found->name;
    }
    // A chapter without a name of its own has its event for one.
    if (strcmp(game_chapter(game), game_tag(game, "Event")) == 0) {
        texts[FIELD_EVENT] = str_view("");
    }
    return pack(texts, read, (game_node(game, end)->ply + 1) / 2);
}

static ListOutcome outcome_of_header(const GameHeader *header) {
    static const ListOutcome OUTCOMES[] = {[RESULT_NONE] = OUTCOME_UNFINISHED,
                                           [RESULT_WHITE_WINS] = OUTCOME_WHITE_WON,
                                           [RESULT_BLACK_WINS] = OUTCOME_BLACK_WON,
                                           [RESULT_DRAW] = OUTCOME_DRAW};
    return OUTCOMES[header->result];
}

static Phrase rating_text(int rating) {
    return rating > 0 ? phrase("%d", rating) : (Phrase){0};
}

// A field must not hold the line feed that ends it.
static StrView known_line(const char *text) {
    StrView rest = if_known(text);
    return str_next_field(&rest, '\n');
}

ListEntry list_entry_of_header(const GameHeader *header, GameNumber number) {
    const Phrase date = date_format(header->date);
    const Phrase ratings[] = {rating_text(header->ratings[WHITE]),
                              rating_text(header->ratings[BLACK])};
    StrView opening = known_line(header->opening);
    const StrView code = str_next_word(&opening);
    StrView texts[FIELD_FOLDED] = {[FIELD_WHITE] = known_line(header->players[WHITE]),
                                   [FIELD_BLACK] = known_line(header->players[BLACK]),
                                   [FIELD_RESULT] = str_view(result_text(header->result)),
                                   [FIELD_OUTCOME] =
                                       str_view(list_outcome_label(outcome_of_header(header))),
                                   [FIELD_DATE] = if_known(date.text),
                                   [FIELD_EVENT] = known_line(header->event),
                                   [FIELD_WHITE_RATING] = str_view(ratings[WHITE].text),
                                   [FIELD_BLACK_RATING] = str_view(ratings[BLACK].text),
                                   [FIELD_CHAPTER] = str_view(""),
                                   [FIELD_OPENING_CODE] = code,
                                   [FIELD_OPENING] = str_trim(opening),
                                   [FIELD_PROBLEM] = str_view(""),
                                   [FIELD_FILE] = str_view("")};
    // Without players it is a chapter or an analysis, which goes by its event.
    if (texts[FIELD_WHITE].length + texts[FIELD_BLACK].length == 0) {
        texts[FIELD_CHAPTER] = texts[FIELD_EVENT];
        texts[FIELD_EVENT] = str_view("");
        if (header->result == RESULT_NONE) {
            texts[FIELD_OUTCOME] = texts[FIELD_RESULT] = str_view("");
        }
    }
    return pack(texts, &(PgnEntry){.place.number = number}, (header->plies + 1) / 2);
}

Phrase list_entry_title(const ListEntry *entry, bool is_in_folder) {
    const StrView white = list_field(entry, FIELD_WHITE);
    const StrView black = list_field(entry, FIELD_BLACK);
    if (list_names_a_player(entry)) {
        return phrase("%.*s%s%.*s", STR_ARG(white),
                      white.length > 0 && black.length > 0 ? " – " : "", STR_ARG(black));
    }
    if (list_field(entry, FIELD_CHAPTER).length > 0) {
        return phrase("%.*s", STR_ARG(list_field(entry, FIELD_CHAPTER)));
    }
    if (!is_in_folder) {
        return say("Game {number}", part_number("number", entry->place.number));
    }
    return list_field(entry, FIELD_PROBLEM).length > 0
               ? phrase("%.*s", STR_ARG(list_field(entry, FIELD_FILE)))
               : say("Analysis");
}

StrView list_field(const ListEntry *entry, ListField field) {
    StrView rest = str_view(entry->fields);
    for (ListField skipped = 0; skipped < field; skipped++) {
        str_next_field(&rest, '\n');
    }
    return str_next_field(&rest, '\n');
}
