// Cards as exercises: positions in which the player once went wrong.
#pragma once
#include "card_words.h"
#include "services/exercise.h"

enum { MISTAKE_SECONDS = 40 };

// Takes over the cards. `words` is borrowed, and serves one part at a time.
ExercisePart mistakes_part(CardWords *words, CardList cards);

// NULL unless a card is in view.
const Card *mistake_in_view(const Services *services);
