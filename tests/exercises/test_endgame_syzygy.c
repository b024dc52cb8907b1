#include "tables.h"

#include "endgame_named.h"
#include "exercises/endgame_referee.h"

// The move offers an exchange that leaves a rook against a bare king.
static RulingKind ruling_with(const char *tablebases) {
    const Snapshot game = snapshot_of("3r2k1/8/8/8/8/8/R7/2K4R w - - 0 1", "");
    Referee *referee =
        referee_create(endgame_named(str_view("lucena")), &game.position, tablebases, NULL);
    const Ruling ruling = referee_judge(referee, &game, move_of(&game.position, "Rd1"));
    referee_destroy(referee);
    return ruling.kind;
}

TEST(the_users_tables_decide_where_the_referee_has_to_search) {
    const Path folder = scratch_folder();
    put_table(&folder, 'R', false);
    assert_int_not_equal(ruling_with(""), RULING_THROWN);
    assert_int_equal(ruling_with(folder.text), RULING_THROWN);
    remove_tree(folder.text);
}

RUN_TESTS(CASE(the_users_tables_decide_where_the_referee_has_to_search))
