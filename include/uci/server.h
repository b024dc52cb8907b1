// Luft's engine over the Universal Chess Interface.
#pragma once
#include "base/subcommand.h"

#include <stdio.h>

// Serves until "quit" or the end of `in`.
void uci_serve(FILE *in, FILE *out);

// The luft-uci program.
int uci_main(Invocation *call);
