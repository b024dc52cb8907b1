// Joins the coach, which searches nothing, to the engine, the human model and the book.
#pragma once
#include "ai/ai.h"
#include "coach/review.h"

// `nodes` is what the review gives each position. `tablebases` may be NULL.
AiRequest coaching_request(const Question *question, int nodes, const char *tablebases);
Answer coaching_answer(const AiReport *report);

// Has nothing set but the book, which it borrows.
ReviewSetup coaching_setup(const Openings *openings);
