// The writer is killed at random moments. Every move that it had finished must be there afterwards.
#include "platform/system.h"
#include "ui_fixture.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

static Move move_at(const Position *position, int round, int ply) {
    Random random = random_from_pair((uint64_t)round, (uint64_t)ply);
    return random_legal_move(position, &random);
}

// Writes a byte for each move once the application has taken it.
static _Noreturn void play_until_killed(Fixture *f, int round, int report) {
    fixture_start(f, (Launch){.play = "both", .clock = "5+1"});
    for (int ply = 0; f->views.play.live->ending == ENDING_NONE; ply++) {
        run_action(f, action_move(COMMAND_MOVE, move_at(scene_position(&f->scene), round, ply)));
        if (write(report, "m", 1) != 1) {
            break;
        }
    }
    for (;;) {
        pause();
    }
}

TEST(no_kill_loses_or_tears_a_game) {
    Random random = {4};
    for (int round = 0; round < 200; round++) {
        Fixture f = {.folder = scratch_folder()};
        int ends[2];
        char moves[4096];
        assert_int_equal(pipe(ends), 0);
        const pid_t child = fork();
        if (child == 0) {
            play_until_killed(&f, round, ends[1]);
        }
        close(ends[1]);
        assert_int_equal(read(ends[0], moves, 1), 1);
        usleep((useconds_t)random_below(&random, 4000));
        kill(child, SIGKILL);
        waitpid(child, NULL, 0);
        const int finished = 1 + (int)read(ends[0], moves, sizeof moves);
        close(ends[0]);
        fixture_start(&f, (Launch){0});
        assert_string_equal(f.scene.warning, "");
        if (f.scene.listed.kind == ACTIVITY_NEW_GAME) { // The random game was over.
            run_action(&f, action_of(COMMAND_MY_GAMES));
            fixture_settle(&f);
            run_action(&f, action_at(COMMAND_OPEN_ENTRY, 0));
        }
        const NodeId last = game_line_end(f.scene.listed.game, NODE_ROOT);
        assert_in_range(last, finished, finished + 1);
        for (NodeId id = 1; id <= last; id++) {
            assert_int_equal(game_node(f.scene.listed.game, id)->move,
                             move_at(game_position_before(f.scene.listed.game, id), round, id - 1));
        }
        fixture_finish(&f);
    }
}

RUN_TESTS(CASE(no_kill_loses_or_tears_a_game))
