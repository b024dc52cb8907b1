// The desktop program: a thin shell of SDL around the interface.
#pragma once
#include "base/subcommand.h"

int window_main(Invocation *call);
