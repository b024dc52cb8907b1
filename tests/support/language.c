#include "support.h"

#include "base/message.h"

#include <locale.h>
#include <stdlib.h>

void use_pseudo_language(bool is_on) {
    use_language(is_on ? "pseudo" : NULL);
}

#ifdef TEST_LOCALE_FOLDER

void use_language(const char *name) {
    unsetenv("LANGUAGE");
    setenv("LUFT_LOCALE_FOLDER", TEST_LOCALE_FOLDER, 1);
    setenv("LOCPATH", TEST_LOCALE_FOLDER, 1);
    setenv("LC_ALL", name != NULL ? name : "C", 1);
    messages_start();
    // Programs that the test starts stay English.
    unsetenv("LOCPATH");
    setenv("LC_ALL", "C", 1);
    assert_string_equal(setlocale(LC_MESSAGES, NULL), name != NULL ? name : "C");
}

#else

void use_language(const char *name) {
    if (name != NULL) {
        skip();
    }
}

#endif
