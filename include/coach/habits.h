// What a player's reviewed games add up to.
#pragma once
#include "coach/summary.h"

typedef enum { HABIT_MOTIF, HABIT_PHASE, HABIT_OPENING } HabitKind;

typedef struct {
    HabitKind kind;
    int which; // The motif or phase.
    char opening[64];
    int cost; // Points of winning chances, over all games.
    int games;
    int results[3]; // Lost, drawn, won.
    int cards;
} Habit;

enum { HABITS_MOST_OPENINGS = 8 };

// Motifs, then phases, costliest first; then the openings played most.
typedef struct {
    int count;
    Habit items[MOTIF_COUNT + PHASE_COUNT + HABITS_MOST_OPENINGS];
} Habits;

// Their cards are left uncounted.
Habits habits_from_games(const GameSummary *games, int count);

// In the player's language. It may point into the habit.
const char *habit_label(const Habit *habit);

bool habit_covers(const Habit *habit, const Card *card);
