// The heap as glibc counts it. A sanitizer has a heap of its own, and checks for leaks instead.
#include "ui_fixture.h"

#include <malloc.h>

static void answer_everything(Fixture *f, Random *random) {
    for (ScriptedAi *ai = waiting_ai(f); ai != NULL; ai = waiting_ai(f)) {
        deliver_reply(f, ai, ai->wanted, random_legal_move(&ai->request.snapshot.position, random));
    }
}

TEST(memory_stays_flat_over_200_games) {
    Random random = {6};
    Fixture f = {0};
    size_t settled = 0;
    fixture_start(&f, (Launch){.play = "white"});
    for (int game = 0; game < 200; game++) {
        for (int move = 0; move < 6 && f.views.play.live->ending == ENDING_NONE; move++) {
            run_action(&f, action_move(COMMAND_MOVE,
                                       random_legal_move(scene_position(&f.scene), &random)));
            answer_everything(&f, &random);
        }
        app_run(f.app, action_confirmed(COMMAND_RESIGN));
        f.wall_s += 60;
        run_action(&f, action_of(COMMAND_REMATCH));
        answer_everything(&f, &random);
        settled = game == 20 ? mallinfo2().uordblks : settled;
    }
    assert_true(f.scene.standing->counts.reviewed_games >= 190);
    // Each game leaves its summary for the Progress page, and nothing else.
    assert_true(mallinfo2().uordblks <= settled + 180 * (4 * sizeof(GameSummary)));
    fixture_finish(&f);
}

RUN_TESTS(CASE(memory_stays_flat_over_200_games))
