#include "support.h"

#include "services/language.h"

void use_pseudo_language(bool is_on) {
    use_language(is_on ? "pseudo" : NULL);
}

Path compiled_catalogue(const char *name) {
    return path_join(TEST_LOCALE_FOLDER, phrase("%s.mo", name).text);
}

static int one_few_or_many(int64_t count) {
    return (count > 1) + (count > 4);
}

void use_language(const char *name) {
    static Catalogue made[] = {{.language = "pseudo"},
                               {.language = "sample", .plural_form = one_few_or_many}};
    const Catalogue *catalogue = language_for(str_view(name));
    for (int i = 0; i < COUNT_OF(made); i++) {
        if (str_equals(str_view(name), made[i].language)) {
            Text file = {0};
            if (made[i].data == NULL) {
                assert_true(file_read(compiled_catalogue(name).text, 1 << 24, &file, NULL));
                assert_true(catalogue_is_sound(text_view(&file)));
                made[i].data = file.data;
            }
            catalogue = &made[i];
        }
    }
    assert_true(name == NULL || catalogue != NULL);
    catalogue_use(catalogue);
    notation_use(NOTATION_LOCAL);
}
