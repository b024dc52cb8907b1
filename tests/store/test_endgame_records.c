#include "support.h"

#include "store/endgame_records.h"

static int64_t wait_after(Profile *profile, bool is_solved, int64_t now_s) {
    profile_record_endgame(profile, "lucena", is_solved, now_s);
    return profile_endgame(profile, "lucena").due_s - now_s;
}

TEST(a_drill_comes_back_later_with_each_success_and_soon_after_a_failure) {
    const Path folder = scratch_folder();
    const int64_t day = DAY_S;
    Profile *profile = profile_create(folder.text, folder.text);
    assert_int_equal(wait_after(profile, true, 0), 3 * day);
    assert_int_equal(wait_after(profile, true, day), 2 * day);
    assert_int_equal(wait_after(profile, true, 3 * day), 9 * day);
    assert_int_equal(wait_after(profile, false, 4 * day), 600);
    assert_int_equal(wait_after(profile, true, 4 * day + 1), 3 * day);
    assert_int_equal(profile_endgame(profile, "lucena").tries, 5);
    assert_int_equal(wait_after(profile, false, 8 * day), 600);
    assert_int_equal(wait_after(profile, false, 9 * day), 600);
    assert_int_equal(wait_after(profile, false, 10 * day), 4 * day);
    assert_int_equal(wait_after(profile, true, 11 * day), 3 * day);
    assert_int_equal(profile_endgame(profile, "philidor").tries, 0);
    profile_destroy(profile);
    remove_tree(folder.text);
}

RUN_TESTS(CASE(a_drill_comes_back_later_with_each_success_and_soon_after_a_failure))
