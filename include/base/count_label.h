// Large counts, with their thousands set apart.
#pragma once
#include "base/message.h"

// "226,349".
Phrase count_label(int count);

// Among the parts of say_plural(), it has `{count}` written like that.
MessagePart part_count(int count);
