#include "support.h"
#include "training/network_trainer.h"

enum { BATCH = 2 * TRAINER_CHUNK };

TEST(samples_round_trip_and_the_trainer_learns_them) {
    Sample *batch = memory_zeroed(BATCH, sizeof *batch);
    Random random = {5};
    Position position = position_start();
    for (int i = 0; i < BATCH; i++) {
        const Move move = random_legal_move(&position, &random);
        position =
            move != MOVE_NONE && i % 100 != 0 ? position_after(&position, move) : position_start();
        const Color us = position_side(&position);
        Bitboard pieces[PIECE_COUNT];
        batch[i] = sample_pack(
            &position,
            100 * (position_points(&position, us) - position_points(&position, color_other(us))),
            0);
        sample_unpack(&batch[i], pieces);
        assert_memory_equal(pieces, position.pieces, sizeof pieces);
    }
    static Network network;
    NetworkTrainer *trainer = network_trainer_create(NULL, 1);
    const double first = network_trainer_step(trainer, batch, BATCH, 0.002F);
    for (int step = 0; step < 12; step++) {
        network_trainer_step(trainer, batch, BATCH, 0.002F);
    }
    network_trainer_quantise(trainer, &network);
    const double last = network_loss(&network, batch, BATCH);
    assert_true(last < first / 2);
    network_trainer_destroy(trainer);

    // Training goes on from the very numbers that the engine has.
    trainer = network_trainer_create(&network, 1);
    assert_float_equal(network_trainer_step(trainer, batch, BATCH, 0), last, last / 50);
    static Network again;
    network_trainer_quantise(trainer, &again);
    assert_memory_equal(&again, &network, sizeof network);
    network_trainer_destroy(trainer);
    free(batch);
}

RUN_TESTS(CASE(samples_round_trip_and_the_trainer_learns_them))
