#include "game/date.h"
#include "support.h"

TEST(dates_are_read_as_people_spell_them_and_nothing_is_made_up) {
    static const struct {
        const char *text;
        const char *date;
        DateResult result;
    } CASES[] = {
        {"2024.01.15", "2024.01.15", DATE_READ},
        {"2024-11-30T10:15:00Z", "2024.11.30", DATE_READ},
        {" 2024/3/1 ", "2024.03.01", DATE_READ},
        {"20240229", "2024.02.29", DATE_READ},
        {"15.01.2024", "2024.01.15", DATE_READ},
        {"1/15/2024 9:30", "2024.01.15", DATE_READ},
        {"04.04.2024", "2024.04.04", DATE_READ},
        {"Monday, Jan 15th, 2024", "2024.01.15", DATE_READ},
        {"3. März 2024", "2024.03.03", DATE_READ},
        {"5 de diciembre de 1999", "1999.12.05", DATE_READ},
        {"AOÛT 1972", "1972.08.??", DATE_READ},
        {"07/1972", "1972.07.??", DATE_READ},
        {"1851.??.??", "1851.??.??", DATE_READ},
        {"1851.06.??", "1851.06.??", DATE_READ},
        {"1851.??.21", "1851.??.21", DATE_READ},
        {"1851.??.06", "1851.??.06", DATE_READ},
        {"??.06.1851", "1851.06.??", DATE_READ},
        {"21.??.1851", "1851.??.21", DATE_READ},
        {"1851", "1851.??.??", DATE_READ},
        {"03/04/2024", "2024.??.??", DATE_AMBIGUOUS},
        {"03.04.2024", "2024.??.??", DATE_AMBIGUOUS},
        {"03.04.24", "????.??.??", DATE_UNREADABLE},
        {"2023.02.29", "????.??.??", DATE_UNREADABLE},
        {"2024.13.01", "????.??.??", DATE_UNREADABLE},
        {"????.??.??", "????.??.??", DATE_UNREADABLE},
        {"1 2 3 2024", "????.??.??", DATE_UNREADABLE},
        {"", "????.??.??", DATE_UNREADABLE},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Date date;
        assert_int_equal(date_parse(str_view(CASES[i].text), &date), CASES[i].result);
        assert_string_equal(date_format(date).text, CASES[i].date);
    }
}

TEST(any_day_first_or_month_first_date_is_right_or_only_a_year) {
    Random random = {6};
    for (int round = 0; round < 2000; round++) {
        const Date date = {1800 + random_below(&random, 300), 1 + random_below(&random, 12),
                           1 + random_below(&random, 28)};
        const bool is_day_first = random_below(&random, 2);
        Date read;
        const DateResult result =
            date_parse(str_view(phrase("%d/%02d/%d", is_day_first ? date.day : date.month,
                                       is_day_first ? date.month : date.day, date.year)
                                    .text),
                       &read);
        const bool is_clear = date.day > 12 || date.day == date.month;
        assert_int_equal(result, is_clear ? DATE_READ : DATE_AMBIGUOUS);
        assert_int_equal(date_order(read), date_order(is_clear ? date : (Date){date.year, 0, 0}));
    }
}

RUN_TESTS(CASE(dates_are_read_as_people_spell_them_and_nothing_is_made_up),
          CASE(any_day_first_or_month_first_date_is_right_or_only_a_year))
