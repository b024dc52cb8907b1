// The desktop program: a thin shell of SDL around the interface.
#pragma once
#include "app/app.h"
#include "base/subcommand.h"

int window_main(Invocation *call);

// Returns when the user quits, or at once if there can be no window. A width of 0 is the usual
// size.
bool window_run(const Launch *launch, int person, int width, int height, bool is_debugging,
                Error *error);
