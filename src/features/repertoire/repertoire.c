// The repertoires as a feature. Nothing is read until the tab, the explorer or the day's plan asks.
#include "state.h"

#include "rules/setup.h"

static void *create(Services *services) {
    Repertoires *all = memory_zeroed(1, sizeof *all);
    const Position start = position_start();
    all->services = all->kept.services = services;
    openings_tab_set_line(all, game_create(&start));
    reply_table_init(&all->replies, services);
    exercise_supply(services, KIND_OPENINGS, (struct ExerciseSupply){rehearsal_offer, all});
    return all;
}

static void destroy(void *context) {
    Repertoires *all = context;
    kept_release(&all->kept);
    reply_table_release(&all->replies);
    game_destroy(all->view.line);
    text_free(&all->view.comment);
    ARRAY_FREE(all->view.rows);
    free(all);
}

static void mark_moves_on_board(Repertoires *all) {
    const Board board = stage_board(&all->services->stage);
    kept_refresh(&all->kept);
    const Repertoire *repertoire = all->kept.sides[repertoire_side_of_board(all)];
    const PlaceId place = repertoire_find(repertoire, board_position(&board));
    if (!repertoire_goes_on(repertoire, place)) {
        return;
    }
    MoveList *moves = &all->view.on_board;
    FOR_EACH_STEP (id, repertoire, place) {
        if (!repertoire_is_warning(repertoire, id)) {
            moves->moves[moves->count++] = repertoire_step(repertoire, id)->move;
        }
    }
}

static void settle(void *context) {
    Repertoires *all = context;
    all->view.on_board.count = 0;
    if (stage_shows_tab(&all->services->stage, TAB_EXPLORER)) {
        mark_moves_on_board(all);
    }
    if (openings_tab_shows(all)) {
        openings_tab_fill(all);
    } else {
        reply_table_ask_model(&all->replies, NULL);
        all->listed = 0;
    }
}

// The tab says how many moves are due.
static int64_t deadline(const void *context) {
    const Repertoires *all = context;
    if (!openings_tab_shows(all) || all->view.counts.next_due_s == INT64_MAX) {
        return INT64_MAX;
    }
    const int64_t wait_s = all->view.counts.next_due_s - services_wall_seconds(all->services);
    return all->services->now_ms + int64_min(wait_s, DAY_S) * SECOND_MS;
}

const Feature REPERTOIRE_FEATURE = {.create = create,
                                    .destroy = destroy,
                                    .commands = {REPERTOIRE_TAB_COMMANDS, REPERTOIRE_EDIT_COMMANDS,
                                                 REPERTOIRE_FILE_COMMANDS, REHEARSING_COMMANDS},
                                    .settle = settle,
                                    .deadline = deadline};

const RepertoireView *repertoire_view(const void *context) {
    return &((const Repertoires *)context)->view;
}
