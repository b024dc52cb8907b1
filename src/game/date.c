#include "game/date.h"

#include "base/memory.h"
#include "base/unicode.h"

enum { MOST_NUMBERS = 3 };

typedef struct {
    int numbers[MOST_NUMBERS]; // 0 for question marks.
    int digits[MOST_NUMBERS];
    int count;
    int named_month;
} Pieces;

// 0 if the word, which is folded, names no month.
static int month_named(StrView word) {
    static const char *const STARTS[12] = {"jan ene", "feb fev",  "mar mae mrz", "apr abr avr",
                                           "may mai", "jun juin", "jul juil",    "aug ago aou",
                                           "sep",     "oct okt",  "nov",         "dec dez dic"};
    for (int month = 0; month < COUNT_OF(STARTS); month++) {
        for (StrView rest = str_view(STARTS[month]); rest.length > 0;) {
            const StrView start = str_next_word(&rest);
            if (word.length >= start.length && memcmp(word.data, start.data, start.length) == 0) {
                return month + 1;
            }
        }
    }
    return 0;
}

static bool is_figure(char c) {
    return char_is_digit(c) || c == '?';
}

static StrView take_run(StrView *rest, bool (*belongs)(char c)) {
    StrView run = {rest->data, 0};
    while (run.length < rest->length && belongs(run.data[run.length])) {
        run.length++;
    }
    *rest = str_skip(*rest, run.length);
    return run;
}

// Other words, such as a weekday or the "th" of "15th", say nothing. A time of day ends the date.
static bool split(StrView text, Pieces *out) {
    while (text.length > 0) {
        const StrView word = take_run(&text, char_is_letter);
        const StrView figures = take_run(&text, is_figure);
        if (month_named(word) != 0) {
            out->named_month = month_named(word);
        }
        if (figures.length > 0 && str_starts_with(text, ":")) {
            break;
        }
        if (figures.length > 0 && out->count == MOST_NUMBERS) {
            return false;
        }
        if (figures.length > 0) {
            str_to_int(figures, 0, 99999999, &out->numbers[out->count]);
            out->digits[out->count++] = (int)figures.length;
        } else if (word.length == 0) {
            text = str_skip(text, 1);
        }
    }
    return out->count > 0;
}

static bool exists(Date date) {
    static const int DAYS[] = {31, 31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    const bool is_leap = date.year % 4 == 0 && (date.year % 100 != 0 || date.year % 400 == 0);
    return date.year >= 1000 && date.month <= 12 && date.day <= DAYS[date.month] &&
           (is_leap || date.month != 2 || date.day != 29);
}

static DateResult assemble(const Pieces *pieces, bool is_day_first, Date *out) {
    const int *numbers = pieces->numbers;
    const int last = pieces->count - 1;
    if (pieces->count == 1 && pieces->digits[0] == 8) {
        *out = date_from_order(numbers[0]);
        return DATE_READ;
    }
    const bool year_is_first = pieces->digits[0] == 4;
    if ((!year_is_first && pieces->digits[last] != 4) || (pieces->named_month != 0 && last > 1)) {
        return DATE_UNREADABLE;
    }
    const int year = numbers[year_is_first ? 0 : last];
    const int first = last >= 1 ? numbers[year_is_first] : 0;
    const int second = last == 2 ? numbers[year_is_first + 1] : 0;
    if (pieces->named_month != 0) {
        *out = (Date){year, pieces->named_month, first};
    } else if (year_is_first || last < 2 || second > 12) {
        *out = (Date){year, first, second};
    } else if (is_day_first || first > 12 || first == second || first == 0) {
        *out = (Date){year, second, first};
    } else {
        *out = (Date){year, 0, 0};
        return DATE_AMBIGUOUS;
    }
    return DATE_READ;
}

static DateResult parse(StrView text, bool is_day_first, Date *out) {
    Text folded = {0};
    utf8_append_folded(&folded, str_prefix(text, 100));
    Pieces pieces = {0};
    *out = (Date){0};
    DateResult result =
        split(text_view(&folded), &pieces) ? assemble(&pieces, is_day_first, out) : DATE_UNREADABLE;
    text_free(&folded);
    if (!exists(*out)) {
        *out = (Date){0};
        result = DATE_UNREADABLE;
    }
    return result;
}

DateResult date_parse(StrView text, Date *out) {
    return parse(text, false, out);
}

DateResult date_parse_day_first(StrView text, Date *out) {
    return parse(text, true, out);
}

Date game_date(const Game *game) {
    static const char *const TAGS[] = {"Date", "UTCDate", "EventDate"};
    Date date = {0};
    for (int i = 0; i < COUNT_OF(TAGS) && date.year == 0; i++) {
        date_parse(str_view(game_tag(game, TAGS[i])), &date);
    }
    return date;
}

Phrase date_format(Date date) {
    return phrase("%s.%s.%s", date.year != 0 ? phrase("%04d", date.year).text : "????",
                  date.month != 0 ? phrase("%02d", date.month).text : "??",
                  date.day != 0 ? phrase("%02d", date.day).text : "??");
}
