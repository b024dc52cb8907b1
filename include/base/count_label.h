// Numbers as the player's language writes them.
#pragma once
#include "base/message.h"

// "226,349".
Phrase count_label(int count);

// Among the parts of say_plural(), it has `{count}` written like that.
MessagePart part_count(int count);

char decimal_mark(void);

// "2.50" for two places.
Phrase decimal_label(double number, int places);

// "2.5" or "2": with only the places that it needs, up to six digits in all.
Phrase brief_decimal_label(double number);
