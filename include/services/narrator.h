// How Luft speaks: messages, sounds and speech.
#pragma once
#include "base/catalogue.h"
#include "base/message.h"
#include "game/typed_moves.h"
#include "platform/process.h"
#include "rules/player_notation.h"
#include "services/activity.h"
#include "services/host.h"

typedef struct {
    Phrase notice; // About the last action; it takes the place of the status's body.
    bool is_problem;
    TypedFault typed_fault; // If the notice is about one among typed moves; otherwise zero.
    Error warning;          // About the user's files; it stays until Esc.
    Process *speaker;
    const Catalogue *catalogue; // These two as the features' texts were last worded.
    NotationStyle notation;
} Narrator;

// Shown until the next action, and announced.
void notify(Services *services, Phrase text);
void notify_problem(Services *services, Phrase text);
void notify_error(Services *services, const Error *error);
void notice_clear(Narrator *narrator);
void warn(Services *services, Phrase text);

// To the terminal and to speech, but not in the window.
void announce(Services *services, const char *text, bool is_problem);
void speak(Services *services, const char *text);
void make_sound(const Services *services, Sound sound);

// With the sound that suits it.
void announce_move(Services *services, const Game *game, NodeId node, Phrase words);

// What the board's activity says, and the notice if there is one.
Narration narrate(const Services *services);
