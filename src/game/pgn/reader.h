// What the converter needs from the reader.
#pragma once
#include "game/pgn.h"

Codec *reader_codec(const PgnReader *reader);

// From now on, `see` gets all of the file's text: a game at a time, and what lies between them.
void reader_watch(PgnReader *reader, void (*see)(void *context, StrView piece, int line),
                  void *context);
