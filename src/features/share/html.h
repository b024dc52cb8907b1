// The parts of the printable page around its moves.
#pragma once
#include "features/share.h"

// The only way by which a user's or a translator's text gets onto the page.
void html_add_text(Text *out, StrView text);

// From the doctype to the end of the heading. It leaves <body> and <main> open.
void html_begin(const Game *game, const PageStyle *style, Text *out);
void html_end(Text *out);
