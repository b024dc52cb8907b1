// Answers requests on the calling thread, with Luft's engine or another. The AI thread is one user.
#pragma once
#include "ai/uci_client.h"

typedef struct Thinker Thinker;

// Luft's own engine if `spec` is NULL.
Thinker *thinker_create(const EngineSpec *spec, UciListener listener);
void thinker_destroy(Thinker *thinker);

// Gives the final report. An engine that has failed is started afresh by the next request.
void thinker_answer(Thinker *thinker, const AiRequest *request, AiReport *out);
