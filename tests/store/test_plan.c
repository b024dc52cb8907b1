#include "support.h"

#include "game/glyph.h"
#include "store/endgame_records.h"
#include "store/plan.h"
#include "store/repertoire_rows.h"

TEST(a_day_counts_once_it_is_done_and_keeps_its_time) {
    const Path folder = scratch_folder();
    Profile *profile = profile_create(folder.text, folder.text);
    profile_add_plan_seconds(profile, 7, 45);
    profile_add_plan_seconds(profile, 7, 25);
    assert_int_equal(profile_streak(profile, 7).days, 0);
    profile_note_plan_done(profile, 7);
    profile_add_plan_seconds(profile, 7, 25);
    assert_int_equal(profile_streak(profile, 7).days, 1);
    assert_int_equal(profile_plan_seconds(profile, 7), 95);
    assert_int_equal(profile_plan_seconds(profile, 8), 0);
    profile_destroy(profile);
    remove_tree(folder.text);
}

TEST(only_what_will_be_asked_again_is_due) {
    const Path folder = scratch_folder();
    Profile *profile = profile_create(folder.text, folder.text);
    const Position start = position_start();
    RepertoireRow moves[] = {
        {start, move_of(&start, "e4"), .comment = "", .due_s = 100},
        {start, move_of(&start, "d4"), .comment = ""},
        {start, move_of(&start, "f3"), .glyph = GLYPH_MISTAKE, .comment = "", .due_s = 100}};
    profile_change_repertoire(profile, WHITE, &(RepertoireRows){0},
                              &(RepertoireRows){.items = moves, .count = COUNT_OF(moves)});
    profile_record_endgame(profile, "rook", false, 0);
    profile_set_endgame_aside(profile, "lucena");
    assert_int_equal(profile_exercises_due(profile, 100).count, 1);
    assert_int_equal(profile_exercises_due(profile, 100).next_s, 600);
    assert_int_equal(profile_exercises_due(profile, 600).count, 2);
    assert_int_equal(profile_exercises_due(profile, 600).next_s, INT64_MAX);
    profile_destroy(profile);
    remove_tree(folder.text);
}

RUN_TESTS(CASE(a_day_counts_once_it_is_done_and_keeps_its_time),
          CASE(only_what_will_be_asked_again_is_due))
