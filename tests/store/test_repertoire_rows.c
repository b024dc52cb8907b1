// The repertoires in the profile.
#include "expect.h"
#include "fixture.h"
#include "store/repertoire_rows.h"

static void add_in_words(void *context, const RepertoireRow *row) {
    phrase_add(context, "%s %d '%s' %lld %d %d; ", uci_format(&row->position, row->move).text,
               row->glyph, row->comment, (long long)row->due_s, row->interval_days,
               row->ease_percent);
}

static Phrase stored(const Home *home, Color side) {
    Phrase words = {0};
    assert_true(profile_read_repertoire(home->profile, side, add_in_words, &words));
    return words;
}

static Home home_with_the_sample(void) {
    Home home = home_create();
    Text dump = file_text(SOURCE_FOLDER "/tests/formats/profile-1.sql");
    run_sql(&home, text_chars(&dump));
    text_free(&dump);
    return home;
}

TEST(the_sample_opens_with_its_start_first) {
    Home home = home_with_the_sample();
    assert_string_equal(stored(&home, WHITE).text,
                        "0000 0 'Mine' 0 0 250; e2e4 1 'Best by test' 1767225600 3 230; ");
    assert_string_equal(stored(&home, BLACK).text, "");
    home_destroy(&home);
}

TEST(a_changed_comment_keeps_the_schedule_that_another_window_has_set) {
    Home home = home_create();
    RepertoireRow row = {.position = position_of(START_FEN), .comment = "'); DROP TABLE cards"};
    row.move = move_of(&row.position, "e4");
    const RepertoireRows one = {&row, 1, 1};
    assert_true(profile_change_repertoire(home.profile, WHITE, &(RepertoireRows){0}, &one));
    assert_string_equal(stored(&home, WHITE).text, "e2e4 0 ''); DROP TABLE cards' 0 0 250; ");
    const int64_t edition = profile_repertoire_edition(home.profile);
    profile_set_rating(home.profile, 1500);
    assert_true(profile_repertoire_edition(home.profile) == edition);
    profile_answer_repertoire(home.profile, &row.position, row.move, false, 1000);
    assert_true(profile_repertoire_edition(home.profile) != edition);
    row.comment = "New";
    assert_true(profile_change_repertoire(home.profile, WHITE, &(RepertoireRows){0}, &one));
    assert_string_equal(stored(&home, WHITE).text, "e2e4 0 'New' 1600 0 250; ");
    profile_answer_repertoire(home.profile, &row.position, row.move, false, 1000);
    assert_string_equal(stored(&home, WHITE).text, "e2e4 0 'New' 1600 0 230; ");
    assert_true(profile_change_repertoire(home.profile, WHITE, &one, &(RepertoireRows){0}));
    profile_answer_repertoire(home.profile, &row.position, row.move, true, 2000);
    assert_string_equal(stored(&home, WHITE).text, "");
    home_destroy(&home);
}

TEST(rows_that_another_program_has_spoilt_do_no_harm) {
    Home home = home_with_the_sample();
    run_sql(&home, "UPDATE repertoire SET position = 'x' WHERE move = '0000';"
                   "UPDATE repertoire SET glyph = 999, due_s = -4, interval_days = 1e17,"
                   " ease_percent = 1e17;"
                   "INSERT INTO repertoire SELECT side, position, 'e2e5', counters, 0, 0, '', 0, 0,"
                   " 0 FROM repertoire");
    assert_string_equal(stored(&home, WHITE).text, "e2e4 6 'Best by test' 0 3650 250; ");
    home_destroy(&home);
}

RUN_TESTS(CASE(the_sample_opens_with_its_start_first),
          CASE(a_changed_comment_keeps_the_schedule_that_another_window_has_set),
          CASE(rows_that_another_program_has_spoilt_do_no_harm))
