#include "coach/habits.h"

#include "base/message.h"

typedef ARRAY(Habit) HabitList;

const char *habit_label(const Habit *habit) {
    static const char *const PHASES[] = {N_("Opening"), N_("Middlegame"), N_("Endgame")};
    if (habit->kind == HABIT_OPENING) {
        return habit->opening;
    }
    return habit->kind == HABIT_MOTIF ? motif_label((Motif)habit->which) : tr(PHASES[habit->which]);
}

bool habit_covers(const Habit *habit, const Card *card) {
    if (habit->kind == HABIT_OPENING) {
        return strcmp(habit->opening, card->opening) == 0;
    }
    return habit->which == (habit->kind == HABIT_MOTIF ? (int)card->motif : (int)card->phase);
}

static Habit *row_for(HabitList *list, HabitKind kind, int which, const char *opening) {
    for (int i = 0; i < list->count; i++) {
        if (list->items[i].kind == kind && list->items[i].which == which &&
            strcmp(list->items[i].opening, opening) == 0) {
            return &list->items[i];
        }
    }
    Habit habit = {.kind = kind, .which = which};
    str_copy(habit.opening, sizeof habit.opening, str_view(opening));
    ARRAY_PUSH(*list, habit);
    return &list->items[list->count - 1];
}

static void add_game(HabitList *list, const GameSummary *game) {
    for (Motif motif = 0; motif < MOTIF_COUNT; motif++) {
        if (game->motif_costs[motif] > 0) {
            row_for(list, HABIT_MOTIF, (int)motif, "")->cost += game->motif_costs[motif];
        }
    }
    for (Phase phase = 0; phase < PHASE_COUNT; phase++) {
        if (game->phase_costs[phase] > 0) {
            row_for(list, HABIT_PHASE, (int)phase, "")->cost += game->phase_costs[phase];
        }
    }
    if (game->opening[0] != '\0') {
        Habit *opening = row_for(list, HABIT_OPENING, 0, game->opening);
        opening->games++;
        if (game->half_points >= 0) {
            opening->results[game->half_points]++;
        }
    }
}

static int compare(const void *first, const void *second) {
    const Habit *a = first;
    const Habit *b = second;
    if (a->kind != b->kind) {
        return (int)a->kind - (int)b->kind;
    }
    if (a->cost + a->games != b->cost + b->games) {
        return b->cost + b->games - a->cost - a->games;
    }
    return a->kind == HABIT_OPENING ? strcmp(a->opening, b->opening) : a->which - b->which;
}

Habits habits_from_games(const GameSummary *games, int count) {
    HabitList list = {0};
    for (int i = 0; i < count; i++) {
        add_game(&list, &games[i]);
    }
    if (list.count > 0) {
        qsort(list.items, (size_t)list.count, sizeof(Habit), compare);
    }
    Habits habits = {0};
    for (int i = 0, openings = 0; i < list.count && openings < HABITS_MOST_OPENINGS; i++) {
        Habit *habit = &habits.items[habits.count++];
        *habit = list.items[i];
        openings += habit->kind == HABIT_OPENING;
    }
    ARRAY_FREE(list);
    return habits;
}
