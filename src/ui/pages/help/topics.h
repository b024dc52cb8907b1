// What Help says, topic by topic. Each text goes through tr() when it is shown.
#pragma once
#include <stdbool.h>

typedef struct {
    const char *heading;
    const char *text;
} Passage;

typedef enum { TOPIC_IS_TEXT, TOPIC_SHOWS_PIECES, TOPIC_LISTS_KEYS, TOPIC_IS_ABOUT } TopicKind;

enum { MOST_PASSAGES = 8, HELP_TOPIC_COUNT = 14 };

typedef struct {
    const char *title;
    Passage passages[MOST_PASSAGES]; // Those not in use have no heading.
    TopicKind kind;                  // What there is beside the passages.
    bool teaches_notation;           // Its moves are written as the player has chosen.
} HelpTopic;

// COMMAND_HELP_TOPIC's argument is an index of this.
extern const HelpTopic HELP_TOPICS[HELP_TOPIC_COUNT];
