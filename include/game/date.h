// Dates as people spell them in PGN and in forms.
#pragma once
#include "game/game.h"

// A part that is not known is 0.
typedef struct {
    int year;
    int month;
    int day;
} Date;

typedef enum {
    DATE_READ,
    DATE_AMBIGUOUS, // Day and month could be either way round, so only the year is given.
    DATE_UNREADABLE
} DateResult;

// "2024.01.15", "2024-1-15T10:00", "20240115", "15.01.2024", "1/15/2024", "15 Jan 2024", "March
// 2024", "2024.??.??" and the like. Months may be English, German, Spanish or French. The year has
// four digits.
DateResult date_parse(StrView text, Date *out);

// The same, but the day comes before the month wherever either could.
DateResult date_parse_day_first(StrView text, Date *out);

// From its Date tag, or else UTCDate or EventDate.
Date game_date(const Game *game);

// As PGN writes it: "2024.01.??".
Phrase date_format(Date date);

// Earlier dates, and less known ones, give smaller numbers.
static inline int date_order(Date date) {
    return date.year * 10000 + date.month * 100 + date.day;
}

static inline Date date_from_order(int order) {
    return (Date){order / 10000, order / 100 % 100, order % 100};
}
