// Adding to a repertoire from the tab or a board, commenting, removing, and undoing any of those.
#include "state.h"

#include "rules/player_notation.h"

void repertoire_tell_intake(Services *services, Color side, const RepertoireIntake *intake,
                            Phrase more) {
    Phrase words;
    if (intake->added == 0) {
        words = side == WHITE ? say("No move is new to your repertoire as White.")
                              : say("No move is new to your repertoire as Black.");
    } else if (side == WHITE) {
        words = say_plural("Added {count} move to your repertoire as White.",
                           "Added {count} moves to your repertoire as White.", intake->added);
    } else {
        words = say_plural("Added {count} move to your repertoire as Black.",
                           "Added {count} moves to your repertoire as Black.", intake->added);
    }
    if (intake->too_deep > 0) {
        words = message_join(words, say("Lines are cut short after {limit} moves.",
                                        part_number("limit", REPERTOIRE_MOST_PLIES / 2)));
    }
    if (intake->unfit > 0) {
        words = message_join(words, say("Chess960 is left out."));
    }
    if (intake->is_full) {
        words = message_join(words, say("Your repertoire is full."));
    }
    notify(services, message_join(words, more));
}

void repertoire_ask_side(Services *services, const char *title, Color likely, Action action) {
    prompt_open(services, title, tr("Which colour do you play here?"));
    for (int i = 0; i < 2; i++) {
        const Color side = i == 0 ? likely : color_other(likely);
        prompt_add(services, side == WHITE ? tr("White") : tr("Black"),
                   with_text(action_at(action.id, side == WHITE ? ADD_AS_WHITE : ADD_AS_BLACK),
                             action.text));
    }
    prompt_add_refusal(services, tr("Cancel"));
}

// Says so if the line has another move than the one that the player had in some position.
static Phrase second_move_words(const Repertoire *repertoire, const Game *game, NodeId last) {
    for (NodeId id = last; id != NODE_ROOT; id = game_node(game, id)->parent) {
        const Position *before = game_position_before(game, id);
        const Move move = game_node(game, id)->move;
        if (before->side == repertoire->side &&
            repertoire_goes_on(repertoire, repertoire_find(repertoire, before)) &&
            repertoire_find_step(repertoire, before, move) == STEP_NONE) {
            return say("{move} is a second move of yours there. Both are rehearsed until you "
                       "remove one.",
                       part_text("move", line_label(before, &(Line){1, {move}}, 1).text));
        }
    }
    return (Phrase){0};
}

// With NODE_NONE it adds every variation.
static void add(Repertoires *all, Color side, const Game *game, NodeId last) {
    Repertoire *repertoire = kept_begin(&all->kept, side);
    RepertoireIntake intake = {0};
    Phrase more = {0};
    if (last == NODE_NONE) {
        repertoire_add_game(repertoire, game, &intake);
    } else {
        more = second_move_words(repertoire, game, last);
        repertoire_add_line(repertoire, game, last, &intake);
    }
    if (kept_commit(&all->kept, repertoire)) {
        repertoire_tell_intake(all->services, side, &intake, more);
    }
}

// Moves tried over a review are no part of its game.
static bool shows_a_game(const void *context) {
    const Stage *stage = &((const Repertoires *)context)->services->stage;
    return stage_shows_board(stage) && stage->side_line == NULL &&
           stage_front_document(stage) != NULL &&
           game_node_count(document_game(stage_front_document(stage))) > 1;
}

static bool can_add_line(const void *context) {
    const Repertoires *all = context;
    if (openings_tab_shows(all)) {
        return !all->view.has_line;
    }
    return rehearsal_shows_good_try(all->services) ||
           (shows_a_game(all) &&
            keeper_shown(stage_front_document(&all->services->stage)->keeper) != NODE_ROOT);
}

// The colour is asked once for each game, and again when the board has been turned.
static void add_from_board(void *context, Action action) {
    Repertoires *all = context;
    const Stage *stage = &all->services->stage;
    const Document *document = stage_front_document(stage);
    const Color bottom = stage_board(stage).bottom;
    if (action.argument.index != ADD_ASK) {
        all->board_serial = document_serial(document);
        all->board_side = action.argument.index == ADD_AS_WHITE ? WHITE : BLACK;
        stage_front(stage)->bottom = all->board_side;
    } else if (all->board_serial != document_serial(document) || all->board_side != bottom) {
        repertoire_ask_side(all->services, tr("Add to your repertoire"), bottom, action);
        return;
    }
    add(all, all->board_side, document_game(document),
        action.id == COMMAND_ADD_TO_REPERTOIRE ? keeper_shown(document->keeper) : NODE_NONE);
}

static void add_line(void *context, Action action) {
    Repertoires *all = context;
    if (openings_tab_shows(all)) {
        add(all, all->view.side, all->view.line, game_cursor(all->view.line));
    } else if (rehearsal_is_in_view(all->services)) {
        const Game *game = exercise_game(exercise_run_in_view(all->services));
        add(all, rehearsal_side(all->services), game, game_cursor(game));
    } else {
        add_from_board(all, action);
    }
}

// The line's last move, or STEP_NONE if it has none or the repertoire lacks it.
static StepId last_step(const Repertoires *all, const Repertoire *repertoire) {
    const Game *line = all->view.line;
    const NodeId node = game_cursor(line);
    return node != NODE_ROOT ? repertoire_find_step(repertoire, game_position_before(line, node),
                                                    game_node(line, node)->move)
                             : STEP_NONE;
}

// The start that the line is at, if it has any moves; otherwise PLACE_NONE.
static PlaceId start_on_show(const Repertoires *all, const Repertoire *repertoire) {
    const PlaceId place = repertoire_find(repertoire, line_position(all));
    return game_cursor(all->view.line) == NODE_ROOT && place != PLACE_NONE &&
                   repertoire_place(repertoire, place)->first_step != STEP_NONE
               ? place
               : PLACE_NONE;
}

static bool shows_a_kept_place(const void *context) {
    const Repertoires *all = context;
    const Repertoire *repertoire = repertoire_on_show(all);
    return openings_tab_shows(all) && repertoire != NULL &&
           (last_step(all, repertoire) != STEP_NONE ||
            start_on_show(all, repertoire) != PLACE_NONE);
}

static void comment(void *context, Action action) {
    Repertoires *all = context;
    if (action.text == NULL) {
        prompt_for_text(all->services, tr_in("title of a text field", "Comment"),
                        tr("In a rehearsal it shows once you have answered."),
                        text_chars(&all->view.comment), action);
        return;
    }
    Repertoire *repertoire = kept_begin(&all->kept, all->view.side);
    const StepId step = last_step(all, repertoire);
    const PlaceId start = start_on_show(all, repertoire);
    if (step != STEP_NONE) {
        comment_set_prose(&repertoire->steps.items[step].comment, str_view(action.text));
    } else if (start != PLACE_NONE) {
        comment_set_prose(&repertoire->places.items[start].comment, str_view(action.text));
    }
    kept_commit(&all->kept, repertoire);
}

// Returns how many moves have gone.
static int cut_line(const Repertoires *all, Repertoire *repertoire) {
    const int count = repertoire_step_count(repertoire);
    const StepId step = last_step(all, repertoire);
    const PlaceId start = start_on_show(all, repertoire);
    if (step != STEP_NONE) {
        repertoire_remove_step(repertoire, step);
    } else if (start != PLACE_NONE) {
        repertoire->places.items[start].first_step = STEP_NONE;
        text_free(&repertoire->places.items[start].comment);
    }
    repertoire_arrange(repertoire);
    return count - repertoire_step_count(repertoire);
}

static void remove_line(void *context, Action action) {
    Repertoires *all = context;
    Services *services = all->services;
    Repertoire *repertoire = kept_begin(&all->kept, all->view.side);
    const int count = cut_line(all, repertoire);
    if (count > 1 && !action.argument.is_confirmed) {
        repertoire_destroy(repertoire);
        prompt_open_without_default(
            services, say_plural("Remove {count} move?", "Remove {count} moves?", count).text,
            tr("All that only this line leads to goes, with its comments and its schedule."));
        prompt_add(services, tr("Remove"), action_confirmed(action.id));
        prompt_add_refusal(services, tr("Keep"));
    } else if (kept_commit(&all->kept, repertoire)) {
        command_call(services, action_of(COMMAND_REPERTOIRE_BACK));
        notify(services, say_plural("Removed {count} move.", "Removed {count} moves.", count));
    }
}

static bool can_undo(const void *context) {
    const Repertoires *all = context;
    return openings_tab_shows(all) && all->kept.before != NULL &&
           all->kept.before->side == all->view.side;
}

static void undo(void *context, Action action) {
    (void)action;
    Repertoires *all = context;
    const int gained =
        repertoire_step_count(all->kept.before) - repertoire_step_count(all->kept.after);
    if (!kept_undo(&all->kept)) {
        return;
    }
    if (gained < 0) {
        notify(all->services,
               say_plural("Undone: {count} move is out of your repertoire again.",
                          "Undone: {count} moves are out of your repertoire again.", -gained));
    } else if (gained > 0) {
        notify(all->services,
               say_plural("Undone: {count} move is back in your repertoire.",
                          "Undone: {count} moves are back in your repertoire.", gained));
    } else {
        notify(all->services, say("The last change to your repertoire is undone."));
    }
}

const Command REPERTOIRE_EDIT_COMMANDS[] = {
    {COMMAND_ADD_TO_REPERTOIRE, add_line, can_add_line, .label = N_("Add to repertoire"),
     .help = N_("Keep the moves up to here as an opening that you play"), .group = GROUP_COACH,
     .takes = TAKES_INDEX},
    {COMMAND_ADD_ALL_TO_REPERTOIRE, add_from_board, shows_a_game,
     .label = N_("Add all lines to repertoire"),
     .help = N_("Keep this game's moves and variations as openings that you play"),
     .group = GROUP_COACH, .takes = TAKES_INDEX},
    {COMMAND_COMMENT_IN_REPERTOIRE, comment, shows_a_kept_place, .label = N_("Comment"),
     .help = N_("Write a comment on this move")},
    {COMMAND_REMOVE_FROM_REPERTOIRE, remove_line, shows_a_kept_place, .label = N_("Remove"),
     .help = N_("Take this move, and those after it, out of your repertoire"),
     .takes = TAKES_CONSENT},
    {COMMAND_UNDO_IN_REPERTOIRE, undo, can_undo, .label = N_IN("a change, not a move", "Undo"),
     .help = N_("Take back the last change to your repertoire"), .group = GROUP_COACH,
     .key = CTRL('z')},
    {0}};
