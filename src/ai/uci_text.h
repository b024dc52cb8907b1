// The lines of the protocol, as a client writes and reads them.
#pragma once
#include "ai/uci_client.h"

// "position ..." and "go ...".
void uci_text_request(const AiRequest *request, Text *out);

// Each takes what follows the line's first word. An option needs a name and a type.
bool uci_text_read_option(StrView rest, UciOption *out);
void uci_text_read_info(StrView rest, const Position *position, AiReport *report);
