#include "base/count_label.h"

Phrase count_label(int count) {
    const Phrase rest = phrase("%03d", count % 1000);
    if (count < 1000) {
        return phrase("%d", count);
    }
    if (count < 1000000) {
        return say("{thousands},{rest}", part_number("thousands", count / 1000),
                   part_phrase("rest", &rest));
    }
    const Phrase thousands = phrase("%03d", count / 1000 % 1000);
    return say("{millions},{thousands},{rest}", part_number("millions", count / 1000000),
               part_phrase("thousands", &thousands), part_phrase("rest", &rest));
}

MessagePart part_count(int count) {
    return part_quote("count", str_view(count_label(count).text));
}

char decimal_mark(void) {
    // TRANSLATORS: A point or a comma.
    return strcmp(tr_in("decimal mark", "."), ",") == 0 ? ',' : '.';
}

static Phrase with_decimal_mark(Phrase label) {
    char *point = strchr(label.text, '.');
    if (point != NULL) {
        *point = decimal_mark();
    }
    return label;
}

Phrase decimal_label(double number, int places) {
    return with_decimal_mark(phrase("%.*f", places, number));
}

Phrase brief_decimal_label(double number) {
    return with_decimal_mark(phrase("%g", number));
}
