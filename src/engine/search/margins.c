#include "margins.h"

#include "engine/tuning.h"

#ifdef LUFT_TUNING
#define DEFINE_MARGIN(name, value, low, high) int name = (value);
#define LIST_MARGIN(name, value, low, high) {"Tune_" #name, &(name), (value), (low), (high)},
MARGINS(DEFINE_MARGIN)
const TunableMargin TUNABLE_MARGINS[] = {MARGINS(LIST_MARGIN){0}};
#else
const TunableMargin TUNABLE_MARGINS[] = {{0}};
#endif
