// A repertoire against what opponents really play: the replies that it lacks, and the lines to
// rehearse.
#pragma once
#include "base/random.h"
#include "exercises/repertoire.h"
#include "exercises/repertoire_counts.h"

enum { MOST_REPLIES = 12 };

// The likeliest moves in a position, in that order. Empty if nothing is known.
typedef struct {
    int count;
    Move moves[MOST_REPLIES];
    float chances[MOST_REPLIES];
    bool is_estimate; // From the human model, rather than from games.
} Replies;

// 0 for a move that is not among them.
double replies_chance(const Replies *replies, Move move);

typedef struct {
    Replies (*find)(void *context, const Position *position);
    void *context;
} ReplySource;

// A reply after which the repertoire has no move for the player.
typedef struct {
    PlaceId place;
    Move reply;
    double chance;  // In that position.
    double overall; // Of meeting it in a game that begins at its line's start.
    bool is_estimate;
} Gap;

typedef ARRAY(Gap) GapList;

// Replaces `out`, the likeliest overall first. Rare positions are not asked about.
void repertoire_gaps(const Repertoire *repertoire, ReplySource source, GapList *out);

RepertoireCounts repertoire_counts(const Repertoire *repertoire, int64_t now_s);

typedef struct {
    Position start;
    Line lead_in;
    Line line; // What follows it. The player moves first and last.
} RehearsalLine;

typedef ARRAY(RehearsalLine) RehearsalLines;

typedef enum { PICK_DUE, PICK_UNSEEN, PICK_ANY } RehearsalPick;

typedef struct {
    RehearsalPick pick;
    PlaceId from; // PLACE_NONE for every start.
    int64_t now_s;
    int most_lines;
    ReplySource source;
    Random *random;
} RehearsalWish;

// Appends lines in which each reply comes as often as it is played. A line runs from the first move
// of the kind wanted to the last, and no such move is the reason for two lines; but with PICK_ANY
// each is whole, and they may repeat.
void rehearsal_plan(const Repertoire *repertoire, const RehearsalWish *wish, RehearsalLines *out);
