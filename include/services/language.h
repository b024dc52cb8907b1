// Which language Luft speaks: the one chosen in Settings, or else the desktop's.
#pragma once
#include "services/services.h"

// The translation for the first of the languages that Luft speaks, in a list such as
// "ca_ES:es_ES.UTF-8". NULL for English.
const Catalogue *language_for(StrView languages);

// Each translation in turn, from 0; NULL after the last.
const Catalogue *language_translation(int index);

// Puts the settings for the language and the notation into effect, unless the host has no
// languages. Returns whether either has changed since the last call.
bool language_follow(Services *services);
