#include "coach/habits.h"

typedef ARRAY(Habit) HabitList;

bool habit_covers(const Habit *habit, const Card *card) {
    if (habit->kind == HABIT_OPENING) {
        return strcmp(habit->label, card->opening) == 0;
    }
    return habit->which == (habit->kind == HABIT_MOTIF ? (int)card->motif : (int)card->phase);
}

static Habit *row_for(HabitList *list, HabitKind kind, int which, const char *label) {
    for (int i = 0; i < list->count; i++) {
        if (list->items[i].kind == kind && strcmp(list->items[i].label, label) == 0) {
            return &list->items[i];
        }
    }
    Habit habit = {.kind = kind, .which = which};
    str_copy(habit.label, sizeof habit.label, str_view(label));
    ARRAY_PUSH(*list, habit);
    return &list->items[list->count - 1];
}

static void add_game(HabitList *list, const GameSummary *game) {
    static const char *const PHASES[] = {"Opening", "Middlegame", "Endgame"};
    for (Motif motif = 0; motif < MOTIF_COUNT; motif++) {
        if (game->motif_costs[motif] > 0) {
            row_for(list, HABIT_MOTIF, (int)motif, motif_label(motif))->cost +=
                game->motif_costs[motif];
        }
    }
    for (Phase phase = 0; phase < PHASE_COUNT; phase++) {
        if (game->phase_costs[phase] > 0) {
            row_for(list, HABIT_PHASE, (int)phase, PHASES[phase])->cost += game->phase_costs[phase];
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
    return a->cost + a->games != b->cost + b->games ? b->cost + b->games - a->cost - a->games
                                                    : strcmp(a->label, b->label);
}

Habits habits_of(const Practice *practice) {
    HabitList list = {0};
    for (int i = 0; i < practice->games.count; i++) {
        add_game(&list, &practice->games.items[i]);
    }
    if (list.count > 0) {
        qsort(list.items, (size_t)list.count, sizeof(Habit), compare);
    }
    Habits habits = {0};
    for (int i = 0, openings = 0; i < list.count && openings < HABITS_MOST_OPENINGS; i++) {
        Habit *habit = &habits.items[habits.count++];
        *habit = list.items[i];
        openings += habit->kind == HABIT_OPENING;
        for (int card = 0; card < practice->cards.count; card++) {
            habit->cards += habit_covers(habit, &practice->cards.items[card]);
        }
    }
    ARRAY_FREE(list);
    return habits;
}
