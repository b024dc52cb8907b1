#include "catalogue.h"

#include "base/message.h"

#ifdef LOCALE_FOLDER
#include <libintl.h>
#include <locale.h>
#include <stdlib.h>

static const char DOMAIN_NAME[] = "luft";

// Between the context and the text in a catalogue's keys.
static const char CONTEXT_SEPARATOR = '\004';

void messages_start(void) {
    const char *folder = getenv("LUFT_LOCALE_FOLDER");
    setlocale(LC_MESSAGES, "");
    bindtextdomain(DOMAIN_NAME, folder != NULL && folder[0] != '\0' ? folder : LOCALE_FOLDER);
    bind_textdomain_codeset(DOMAIN_NAME, "UTF-8");
    // strerror() speaks the language too, and its words become parts of our sentences.
    bind_textdomain_codeset("libc", "UTF-8");
}

const char *tr(const char *text) {
    // The empty message stands for a catalogue's header.
    return text[0] != '\0' ? dgettext(DOMAIN_NAME, text) : text;
}

const char *tr_in(const char *context, const char *text) {
    const Phrase key = phrase("%s%c%s", context, CONTEXT_SEPARATOR, text);
    const char *translated = dgettext(DOMAIN_NAME, key.text);
    return translated != key.text ? translated : text;
}

const char *catalogue_plural(const char *one, const char *many, int64_t count) {
    return dngettext(DOMAIN_NAME, one, many, (unsigned long)count);
}

#else

// Without gettext, as on Windows, there is only English.
void messages_start(void) {
}

const char *tr(const char *text) {
    return text;
}

const char *tr_in(const char *context, const char *text) {
    (void)context;
    return text;
}

const char *catalogue_plural(const char *one, const char *many, int64_t count) {
    return count == 1 ? one : many;
}

#endif
