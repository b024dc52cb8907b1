// What a player finds by calculating: short searches of the candidates, and of each side's threats.
#include "notes.h"

#include "rules/movegen.h"

enum { DEEP_PLIES = 5, THREAT_PLIES = 2 };

// What happens if the side to move in `position` passes. The score is for `player`.
static bool search_threat(Engine *engine, const Position *position, Color player, int plies,
                          const SearchHooks *hooks, Threat *out) {
    static const MoveList PASS = {1, {MOVE_NULL}};
    *out = (Threat){0};
    if (position->checkers != 0) {
        return true;
    }
    Snapshot snapshot;
    MoveScore found;
    snapshot_init(&snapshot, position);
    if (!engine_score_moves(engine, &snapshot, &PASS, plies, hooks, &found)) {
        return false;
    }
    *out =
        (Threat){true, position_side(position) == player ? found.score : -found.score, found.reply};
    return true;
}

bool findings_search(Findings *findings, Engine *engine, const Snapshot *snapshot,
                     const Situation *situation, const SearchHooks *hooks) {
    const MoveList *moves = &findings->moves;
    const Color us = situation->us;
    findings->plan = (Threat){0};
    bool done =
        engine_score_moves(engine, snapshot, moves, 1, hooks, findings->scores[SEARCH_ONE]) &&
        engine_score_moves(engine, snapshot, moves, 3, hooks, findings->scores[SEARCH_THREE]) &&
        search_threat(engine, situation->position, us, THREAT_PLIES, hooks, &findings->theirs) &&
        (situation->played[1] == MOVE_NONE ||
         search_threat(engine, &situation->earlier[1], us, THREAT_PLIES, hooks, &findings->plan));
    for (int i = 0; done && i < moves->count; i++) {
        const Position after = position_after(situation->position, moves->moves[i]);
        done = search_threat(engine, &after, us, THREAT_PLIES, hooks, &findings->follow_ups[i]);
    }
    return done && (findings->effort == HUMAN_QUICK ||
                    engine_score_moves(engine, snapshot, moves, DEEP_PLIES, hooks,
                                       findings->scores[SEARCH_DEEP]));
}

// How the move compares with the best of the others. Without scores, each field has a row of its
// own.
static void note_standing(Notes *notes, const MoveScore *scores, int count, int place) {
    enum { RANKS = 8 };
    int lead = SIGNED_SIZES;
    int loss = SIZES;
    int rank = RANKS;
    if (scores != NULL) {
        const Score own = scores[place].score;
        Score rival = -SCORE_MATE;
        int better = 0;
        for (int i = 0; i < count; i++) {
            if (i != place) {
                rival = int_max(rival, scores[i].score);
                better += scores[i].score > own;
            }
        }
        lead = signed_class(own - rival);
        loss = size_class((int)(12 * (score_chances(rival) - score_chances(own))));
        rank = int_min(better, RANKS - 1);
    }
    note(notes, lead, SIGNED_SIZES + 1);
    note(notes, loss, SIZES + 1);
    note(notes, rank, RANKS + 1);
}

// People overlook some moves more than others: quiet ones, long ones, backward ones. `reply` is a
// move in `position`, or MOVE_NONE, and `square` is where the candidate has landed.
static void note_reply(Notes *notes, const Position *position, Move reply, Square square) {
    enum { MANNERS = 8, STYLES = 6 };
    int manner = 0;
    int style = 0;
    int victim = WORTHS;
    int type = TYPES;
    if (reply != MOVE_NONE && move_is_legal(position, reply)) {
        const Square from = move_from(reply);
        const Square to = move_to(reply);
        const int advance =
            (square_rank(to) - square_rank(from)) * pawn_step(position_side(position));
        manner = 4 * (to == square || from == square) +
                 2 * (position_after(position, reply).checkers != 0) +
                 bitboard_has(movegen_danger(position), to);
        style = 2 * (1 + int_clamp(advance, -1, 1)) + (square_distance(from, to) > 2);
        victim = worth_class(position, bitboard_of(to) & ~position->colors[position->side]);
        type = (int)position_type_at(position, from);
    }
    note_pair(notes, victim, WORTHS + 1, manner, MANNERS);
    note_pair(notes, type, TYPES + 1, style, STYLES);
}

// 0 for no threat worth the name, up to 3 for a piece or more.
static int urgency_class(int centipawns) {
    return (centipawns > 40) + (centipawns > 110) + (centipawns > 280);
}

// Whether the move deals with the other side's threat, and whether it carries out our own.
static void note_threats(Notes *notes, const Situation *situation, const Findings *findings,
                         int place, const Position *after) {
    const Move move = findings->moves.moves[place];
    const Square to = move_landing(move);
    const Move threat = findings->theirs.move;
    int answer = 0;
    if (threat != MOVE_NONE) {
        const Bitboard reach = attacks_of(after->board[to], to, position_occupied(after));
        const bool answers[] = {to == move_from(threat),
                                move_from(move) == move_to(threat),
                                !move_is_legal(after, threat),
                                findings->scores[SEARCH_THREE][place].reply == threat,
                                bitboard_has(reach, move_to(threat)),
                                bitboard_has(reach, move_from(threat)),
                                true};
        while (!answers[answer]) {
            answer++;
        }
        answer++;
    }
    note_pair(notes, answer, 8, urgency_class(situation->standing - findings->theirs.score), 4);
    const Move plan = findings->plan.move;
    int likeness = 4;
    if (plan != MOVE_NONE) {
        likeness = 2 * (move_to(plan) == move_to(move)) + (move_from(plan) == move_from(move));
    }
    note_pair(notes, likeness, 5, urgency_class(findings->plan.score - situation->standing), 4);
}

// What the move would lead to if the other side did nothing about it.
static void note_follow_up(Notes *notes, const Situation *situation, const Findings *findings,
                           int place, const Position *after) {
    const Threat *next = &findings->follow_ups[place];
    Score best = -SCORE_MATE;
    for (int i = 0; i < findings->moves.count; i++) {
        best = int_max(best, findings->scores[SEARCH_THREE][i].score);
    }
    const Score own = findings->scores[SEARCH_THREE][place].score;
    note(notes, next->is_known ? signed_class(next->score - best) : SIGNED_SIZES, SIGNED_SIZES + 1);
    note(notes, next->is_known ? size_class(next->score - own) : SIZES, SIZES + 1);
    const Position again = position_with_turn(after, situation->us);
    note_reply(notes, &again, next->move, move_landing(findings->moves.moves[place]));
}

void note_findings(Notes *notes, const Situation *situation, const Findings *findings, int place) {
    const int count = findings->moves.count;
    const Move move = findings->moves.moves[place];
    const Position after = position_after(situation->position, move);
    const MoveScore *three = &findings->scores[SEARCH_THREE][place];
    const MoveScore *deep =
        findings->effort == HUMAN_THOROUGH ? findings->scores[SEARCH_DEEP] : NULL;
    note_standing(notes, findings->scores[SEARCH_ONE], count, place);
    note_standing(notes, findings->scores[SEARCH_THREE], count, place);
    note_standing(notes, deep, count, place);
    note(notes, signed_class(three->score - situation->standing), SIGNED_SIZES);
    note(notes, deep != NULL ? signed_class(deep[place].score - three->score) : SIGNED_SIZES,
         SIGNED_SIZES + 1);
    note_reply(notes, &after, three->reply, move_landing(move));
    note_threats(notes, situation, findings, place, &after);
    note_follow_up(notes, situation, findings, place, &after);
}
