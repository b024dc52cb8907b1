// Fathom trusts its files, and crashes on one that is cut short. So they are looked at first.
#include "engine/tablebase.h"

#include "base/message.h"
#include "base/number.h"
#include "platform/file.h"
#include "probe.h"

enum { MOST_MEN = 7, MARK_BYTES = 4 };

// One kind holds results, and the other distances.
static const struct {
    const char *suffix;
    const char *mark;
} KINDS[] = {{".rtbw", "\x71\xE8\x23\x5D"}, {".rtbz", "\xD7\x66\x0C\xA5"}};

// Of each kind, by the number of men.
static const int TABLES_IN_ALL[MOST_MEN + 1] = {0, 0, 0, 5, 30, 110, 365, 1001};

typedef struct {
    NameList names; // Each once, although several folders may have it.
    int most_men;
} Tally;

// A table is a whole number of 64-byte blocks, and a 16-byte checksum.
static bool check_table(const char *path, const char *mark, Error *error) {
    FILE *file = file_open(path, "rb", error);
    if (file == NULL) {
        return false;
    }
    char start[MARK_BYTES] = {0};
    const bool has_mark =
        fread(start, 1, MARK_BYTES, file) == MARK_BYTES && memcmp(start, mark, MARK_BYTES) == 0;
    fclose(file);
    const int64_t size = file_info(path).size;
    if (!has_mark && size >= MARK_BYTES) {
        return error_say(error, "{path} is not a Syzygy table.", part_text("path", path));
    }
    return (size > 64 && size % 64 == 16) ||
           error_say(error, "{path} is cut short. Copy or download it again.",
                     part_text("path", path));
}

static void count_table(Tally *tally, StrView name, int men) {
    for (int i = 0; i < tally->names.count; i++) {
        if (str_equals(name, tally->names.items[i])) {
            return;
        }
    }
    ARRAY_PUSH(tally->names, str_duplicate(name));
    tally->most_men = int_max(tally->most_men, men);
}

static bool check_folder(const char *folder, Tally *tally, Error *error) {
    NameList names;
    bool has_any = false;
    bool is_good = folder_list(folder, &names, error);
    for (int i = 0; i < names.count && is_good; i++) {
        const StrView name = str_view(names.items[i]);
        // As in KRvKP.rtbw.
        const int men = (int)strspn(name.data, "KQRBNPv") - 1;
        for (int kind = 0; kind < COUNT_OF(KINDS) && men >= 3 && men <= MOST_MEN; kind++) {
            if (str_equals(str_skip(name, (size_t)men + 1), KINDS[kind].suffix)) {
                is_good = check_table(path_join(folder, name.data).text, KINDS[kind].mark, error);
                has_any = true;
                count_table(tally, name, men);
            }
        }
    }
    name_list_free(&names);
    return is_good &&
           (has_any || error_say(error, "{folder} holds no Syzygy tables, such as KRvK.rtbw.",
                                 part_text("folder", folder)));
}

static Phrase summary_text(int found, int wanted, int men) {
    if (found >= wanted) {
        return say_plural("Endings of up to {count} man are now exact.",
                          "Endings of up to {count} men are now exact.", men);
    }
    const Phrase count =
        say_plural("Found {found} of the {count} table for up to {men} men. Endings that need "
                   "the others are searched as usual.",
                   "Found {found} of the {count} tables for up to {men} men. Endings that need "
                   "the others are searched as usual.",
                   wanted, part_number("found", found), part_number("men", men));
    return message_join(count, say("An ending needs both its .rtbw and its .rtbz file."));
}

bool tablebase_check(const char *folders, Phrase *summary, Error *error) {
    if (!tables_are_built_in()) {
        return error_say(error, "This Luft was built without Fathom, which reads endgame tables.");
    }
    tables_look_again();
    Tally tally = {0};
    bool is_good = true;
    for (StrView rest = str_view(folders); rest.length > 0 && is_good;) {
        Path folder;
        str_copy(folder.text, sizeof folder.text,
                 str_next_field(&rest, TABLEBASE_FOLDER_SEPARATOR));
        is_good = folder.text[0] == '\0' || check_folder(folder.text, &tally, error);
    }
    const int found = tally.names.count;
    name_list_free(&tally.names);
    int wanted = 0;
    for (int men = 0; men <= tally.most_men; men++) {
        wanted += COUNT_OF(KINDS) * TABLES_IN_ALL[men];
    }
    *summary = summary_text(found, wanted, tally.most_men);
    return is_good && (found > 0 || error_say(error, "No folder of endgame tables is named."));
}
