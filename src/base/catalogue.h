// The translations. tr() and tr_in() are declared in base/message.h.
#pragma once
#include <stdint.h>

const char *catalogue_plural(const char *one, const char *many, int64_t count);
