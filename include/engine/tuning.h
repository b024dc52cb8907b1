// The search's margins, as a build with -Dtuning=true lets a tuner change them for all engines.
#pragma once

typedef struct {
    const char *name;
    int *value;
    int usual;
    int low;
    int high;
} TunableMargin;

// Ends with a row without a name, which in other builds is the only one.
extern const TunableMargin TUNABLE_MARGINS[];
