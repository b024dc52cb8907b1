// What a player's reviewed games add up to.
#pragma once
#include "coach/subject.h"
#include "coach/trend.h"

enum {
    REPORT_USUAL_GAMES = 50, // The latest so many, unless all are asked for.
    REPORT_LEAST_GAMES = 5,  // With fewer, one bad game would decide the priorities.
    REPORT_PRIORITIES = 3,
    REPORT_OPENINGS = 5, // For each side.
    // At one mistake in ten moves, fewer moves than this would hold hardly any.
    REPORT_LEAST_MOVES = 20
};

typedef struct {
    ReportSubject subject;
    int games; // That have it.
    int count; // These two are the sums of their SubjectShares.
    int points;
    int results[3]; // Of those games, by half points.
    int cards;
    Trend trend; // Of a priority's count in a game.
} ReportRow;

typedef struct {
    int games; // That have clock times.
    int lost_on_time;
    int moves[PRESSURE_COUNT];
    int mistakes[PRESSURE_COUNT]; // Blunders too.
} ClockTotals;

typedef struct {
    SummaryList games; // Oldest first.
    int detailed_games;
    int judged_games; // Those that the priorities rest on.
    int games_with_a_win;
    ClockTotals clocks;
    GameFigures accuracy;
    GameFigures blunders; // Of the detailed games.
    // The priorities, costliest first; the phases; each side's openings, most played first; the
    // wasted wins; and time trouble. All but the last two are left out if no game has them.
    ARRAY(ReportRow) rows;
} Report;

// Takes over `games`, and leaves the cards uncounted. A zeroed Report may be freed too.
Report report_make(SummaryList games);
void report_free(Report *report);

// Rows of one kind lie together.
typedef struct {
    int first;
    int count;
} RowRange;

RowRange report_rows(const Report *report, SubjectKind kind);
RowRange report_openings(const Report *report, int side);

// The only row of its kind: the wasted wins, or time trouble.
const ReportRow *report_row(const Report *report, SubjectKind kind);

// How many more games it takes to name priorities; 0 once there are enough.
int report_games_missing(const Report *report);

double report_rate(const Report *report, const ReportRow *priority);

// What all phases cost together.
int report_points(const Report *report);

// Whether there are enough moves in time trouble and outside it to compare their mistakes.
bool report_compares_pressures(const Report *report);
