#include "base/records.h"

#include "base/unicode.h"

static void note_skipped(RecordTally *tally, int number, StrView line) {
    if (tally->skipped++ == 0) {
        Text clean = {0};
        utf8_append_clean(&clean, line);
        tally->first_skipped_line = number;
        tally->first_skipped = phrase("%.*s", STR_ARG(str_prefix(text_view(&clean), 40)));
        text_free(&clean);
    }
}

RecordTally records_read(StrView text, RecordResult (*read)(StrView line, void *context),
                         void *context, Text *kept) {
    RecordTally tally = {0};
    for (int number = 1; text.length > 0; number++) {
        const StrView line = str_trim(str_next_field(&text, '\n'));
        if (line.length == 0) {
            continue;
        }
        const bool is_comment = line.data[0] == '#';
        const RecordResult result = is_comment ? RECORD_UNKNOWN : read(line, context);
        if (result == RECORD_READ) {
            tally.read++;
            continue;
        }
        if (!is_comment) {
            note_skipped(&tally, number, line);
        }
        text_add(kept, result == RECORD_BAD ? "# could not be read: " : "");
        text_append(kept, line);
        text_add(kept, "\n");
    }
    return tally;
}
