// What a user can see in the frame.
#pragma once
#include "scenario.h"

#define assert_line(f, line) assert_string_equal(line_or_all(f, line).text, line)
#define assert_no_line(f, text) assert_false(shows_line(f, text))

void set_window_size(Fixture *f, int width, int height);

// Whether exactly this text is drawn, in one piece.
bool shows_line(const Fixture *f, const char *text);

// `text` if it is, and otherwise all that is drawn.
Phrase line_or_all(const Fixture *f, const char *text);

// Whether the frame has these words in a row, even if they are wrapped.
bool shows_words(const Fixture *f, const char *words);

// Those that run this command, with any argument.
int count_buttons(const Fixture *f, CommandId id);

// The text must be drawn in one piece.
void click_line(Fixture *f, const char *text);
