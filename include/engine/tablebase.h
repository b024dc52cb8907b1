// Syzygy endgame tables. A search uses those that its limits name.
#pragma once
#include "base/error.h"
#include "base/text.h"

#ifdef _WIN32
enum { TABLEBASE_FOLDER_SEPARATOR = ';' };
#else
enum { TABLEBASE_FOLDER_SEPARATOR = ':' };
#endif

// `folders` is one or several, separated as in PATH. Fails, naming the cause, if this build has no
// Fathom, a folder has no tables, or a table is cut short or is none. Otherwise `summary` says what
// was found, and what is missing.
bool tablebase_check(const char *folders, Phrase *summary, Error *error);
