#include "coach/practice.h"

#include "base/number.h"
#include "rules/fen.h"

#include <math.h>

enum { FIRST_EASE = 250, LEAST_EASE = 130, RETRY_S = 600, LONGEST_DAYS = 3650 };

void practice_free(Practice *practice) {
    ARRAY_FREE(practice->cards);
    ARRAY_FREE(practice->games);
    text_free(&practice->kept);
}

Phase phase_of(const Position *position) {
    const int pieces =
        bitboard_count(position_occupied(position) & ~position_type(position, PAWN)) - 2;
    return pieces <= 6                               ? PHASE_ENDGAME
           : position->fullmove <= 12 && pieces > 10 ? PHASE_OPENING
                                                     : PHASE_MIDDLEGAME;
}

const char *phase_name(Phase phase) {
    static const char *const NAMES[] = {"opening", "middlegame", "endgame"};
    return NAMES[phase];
}

// MOTIF_COUNT if the lines prove none.
static Motif main_motif(const Explanation *explanation) {
    for (int i = 0; i < explanation->motif_count; i++) {
        if (explanation->motifs[i].is_missed == explanation->is_mainly_missed) {
            return explanation->motifs[i].motif;
        }
    }
    return explanation->motif_count > 0 ? explanation->motifs[0].motif : MOTIF_COUNT;
}

Card card_from_review(const Review *review, int index) {
    const ReviewedMove *move = review_move(review, index);
    const Move previous = index > 0 ? review_move(review, index - 1)->played : MOVE_NULL;
    return (Card){.position = *review_position(review, index),
                  .previous = previous != MOVE_NULL ? move_make(move_from(previous),
                                                                move_landing(previous), MOVE_NORMAL)
                                                    : MOVE_NONE,
                  .played = move->played,
                  .best = move->best,
                  .motif = main_motif(&move->explanation),
                  .phase = phase_of(review_position(review, index)),
                  .explanation = move->explanation.text,
                  .ease_percent = FIRST_EASE};
}

uint64_t practice_game_id(const Game *game, Color side) {
    Text text = {0};
    text_printf(&text, "%d %s %s %s %s", side, game_tag(game, "White"), game_tag(game, "Black"),
                game_tag(game, "Date"), fen_format(game_position(game, NODE_ROOT)).text);
    for (NodeId id = NODE_ROOT; id != NODE_NONE; id = game_node(game, id)->first_child) {
        text_printf(&text, " %d", game_node(game, id)->move);
    }
    const uint64_t id = str_hash(text_view(&text)) >> 1;
    text_free(&text);
    return id;
}

bool practice_knows_game(const Practice *practice, uint64_t id) {
    for (int i = 0; i < practice->games.count; i++) {
        if (practice->games.items[i].id == id) {
            return true;
        }
    }
    return false;
}

void practice_change_id(Practice *practice, uint64_t old_id, uint64_t new_id) {
    for (int i = 0; i < practice->games.count; i++) {
        GameSummary *game = &practice->games.items[i];
        game->id = game->id == old_id ? new_id : game->id;
    }
    for (int i = 0; i < practice->cards.count; i++) {
        Card *card = &practice->cards.items[i];
        card->game_id = card->game_id == old_id ? new_id : card->game_id;
    }
}

Card *practice_find(const Practice *practice, const Position *position) {
    for (int i = 0; i < practice->cards.count; i++) {
        if (practice->cards.items[i].position.key == position->key) {
            return &practice->cards.items[i];
        }
    }
    return NULL;
}

// There is something to find: the lines prove a reason, and the game was not lost anyway.
static bool has_clear_answer(const Review *review, int index) {
    const ReviewedMove *move = review_move(review, index);
    return move->verdict >= VERDICT_MISTAKE && move->explanation.motif_count > 0 &&
           score_chances(review_finding(review, index)->score) >= 15;
}

void practice_insert_game(Practice *practice, const GameSummary *summary) {
    ARRAY_PUSH(practice->games, *summary);
    GameSummary *games = practice->games.items;
    for (int i = practice->games.count - 1;
         i > 0 && date_order(games[i - 1].date) > date_order(summary->date); i--) {
        games[i] = games[i - 1];
        games[i - 1] = *summary;
    }
}

int practice_add_review(Practice *practice, const Review *review, const Game *game, Color side,
                        StrView opening, int64_t now_s) {
    const Result result = game_result(game);
    GameSummary summary = {.id = practice_game_id(game, side),
                           .date = game_date(game),
                           .is_imported = game_tag(game, "LuftWhite")[0] == '\0',
                           .accuracy = (int)lround(review_accuracy(review, side)),
                           .half_points = result == RESULT_NONE ? -1
                                          : result == RESULT_DRAW
                                              ? 1
                                              : 2 * (result == result_win_for(side))};
    str_copy(summary.opening, sizeof summary.opening, opening);
    const int cards_before = practice->cards.count;
    for (int i = 0; i < review_move_count(review); i++) {
        const ReviewedMove *move = review_move(review, i);
        if (move->mover != side || move->verdict == VERDICT_GOOD) {
            continue;
        }
        Card card = card_from_review(review, i);
        summary.phase_costs[card.phase] += (int)lround(move->loss);
        if (card.motif != MOTIF_COUNT) {
            summary.motif_costs[card.motif] += (int)lround(move->loss);
        }
        if (has_clear_answer(review, i) && practice_find(practice, &card.position) == NULL) {
            card.game_id = summary.id;
            card.due_s = now_s;
            memcpy(card.opening, summary.opening, sizeof card.opening);
            ARRAY_PUSH(practice->cards, card);
        }
    }
    if (!practice_knows_game(practice, summary.id)) {
        practice_insert_game(practice, &summary);
    }
    return practice->cards.count - cards_before;
}

void practice_remove_card(Practice *practice, const Position *position) {
    Card *card = practice_find(practice, position);
    if (card != NULL) {
        *card = practice->cards.items[--practice->cards.count];
    }
}

void practice_forget(Practice *practice, bool only_imported) {
    int kept = 0;
    for (int i = 0; i < practice->games.count; i++) {
        practice->games.items[kept] = practice->games.items[i];
        kept += only_imported && !practice->games.items[kept].is_imported;
    }
    practice->games.count = kept;
    kept = 0;
    for (int i = 0; i < practice->cards.count; i++) {
        practice->cards.items[kept] = practice->cards.items[i];
        kept += practice_knows_game(practice, practice->cards.items[kept].game_id);
    }
    practice->cards.count = kept;
}

void card_schedule(Card *card, bool solved, int64_t now_s) {
    if (!solved) {
        card->interval_days = 0;
        card->ease_percent = int_max(card->ease_percent - 20, LEAST_EASE);
        card->due_s = now_s + RETRY_S;
    } else if (now_s >= card->due_s) {
        const int days = card->interval_days;
        card->interval_days = days == 0 ? 1
                              : days == 1
                                  ? 3
                                  : int_min((days * card->ease_percent + 99) / 100, LONGEST_DAYS);
        // A few hours early, so that practice at about the same time each day finds it due.
        card->due_s = now_s + (int64_t)card->interval_days * DAY_S - DAY_S / 6;
    }
}

int practice_due_count(const Practice *practice, int64_t now_s) {
    int count = 0;
    for (int i = 0; i < practice->cards.count; i++) {
        count += practice->cards.items[i].due_s <= now_s;
    }
    return count;
}
