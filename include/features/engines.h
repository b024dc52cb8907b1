// The list of other engines, and their options.
#pragma once
#include "ai/uci_client.h"
#include "services/feature.h"

extern const Feature ENGINES_FEATURE;

// The engine whose options are being edited.
typedef struct {
    char name[64]; // Empty while the list of engines shows.
    bool is_loading;
    Error problem;
    ARRAY(UciOption) options;
} EngineSheet;

const EngineSheet *engines_view(const void *context);
