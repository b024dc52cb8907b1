// What a player sees in an ending or a trade without calculating, and the nominators for both.
#pragma once
#include "study.h"

bool ending_has_only_pawns(const Position *position);

// No queens, and so few other pieces that a king can come out.
bool ending_frees_kings(const Position *position);

// Those with no enemy pawn ahead on their own file or the next, and none of their own in the way.
Bitboard ending_passed_pawns(const Position *position, Color color);

// The squares between a pawn of `color` and its promotion, with the last.
Bitboard ending_path(Color color, Square pawn);

// Where the piece that is on `square` after `since` plies stands after `until`; SQUARE_NONE once
// it has been taken.
Square course_follow(const Course *course, Square square, int since, int until);

// The first mover's lead in points after `plies`, once the captures then under way are over.
int course_lead(const Course *course, int plies);

// Whether the real line soon has less material than the best one, which is then the lesson.
bool study_drops_material(const Study *study);

// Calls the nominators below. Unlike a middlegame, an ending has its lessons even if the move
// decides the game, so this serves whatever study_begin() returned.
void ending_nominate(const Study *study);

// Each is in its own file.
void trades_nominate(const Study *study);
void passed_pawns_nominate(const Study *study);
void king_activity_nominate(const Study *study);
void raids_nominate(const Study *study);
void zugzwang_nominate(const Study *study);
