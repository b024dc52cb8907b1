// The commands of luft-cli.
#pragma once
#include "base/subcommand.h"

int cli_play(Invocation *call);
int cli_position(Invocation *call);
int cli_sheet(Invocation *call);
int cli_pgn(Invocation *call);
int cli_db(Invocation *call);
int cli_review(Invocation *call);
int cli_explain(Invocation *call);
int cli_progress(Invocation *call);
int cli_puzzles(Invocation *call);
int cli_repertoire(Invocation *call);
int cli_endgames(Invocation *call);
int cli_match(Invocation *call);
int cli_tune(Invocation *call);
