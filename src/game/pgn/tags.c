#include "tags.h"

#include "base/memory.h"
#include "base/message.h"
#include "base/unicode.h"
#include "rules/fen.h"

enum { SAMPLE_BYTES = 100 };

// The sample begins at a word that shows the encoding.
static void extend_sample(Text *sample, StrView bytes) {
    bool has_begun = false;
    for (StrView word = str_next_word(&bytes); word.length > 0 && sample->length < SAMPLE_BYTES;
         word = str_next_word(&bytes)) {
        has_begun |= !str_is_ascii(word);
        if (has_begun) {
            text_add(sample, sample->length > 0 ? " " : "");
            text_append(sample, (StrView){word.data,
                                          word.length < SAMPLE_BYTES ? word.length : SAMPLE_BYTES});
        }
    }
}

void parse_text(ParseContext *context, StrView bytes, PgnEntry *entry, Text *out) {
    if (codec_read_value(context->older, bytes, out)) {
        entry->place.has_older_text = true;
        extend_sample(&context->older_sample, bytes);
    }
}

// In bytes.
enum { LONGEST_QUOTE = 60 };

Phrase parse_quote(const ParseContext *context, StrView bytes) {
    Text text = {0};
    Text clean = {0};
    codec_read_value(context->older, bytes, &text);
    utf8_append_clean(&clean, text_view(&text));
    text_truncate(&text, 0);
    text_append_shortened(&text, text_view(&clean), LONGEST_QUOTE);
    const Phrase quote = phrase("%s", text_chars(&text));
    text_free(&text);
    text_free(&clean);
    return quote;
}

static StrView usual_spelling(StrView name) {
    static const char *const NAMES[] = {
        "Event",    "Site",     "Date",        "Round",       "White",    "Black",
        "Result",   "FEN",      "SetUp",       "Variant",     "ECO",      "Opening",
        "WhiteElo", "BlackElo", "TimeControl", "Termination", "Annotator"};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        if (char_upper(name.data[0]) == NAMES[i][0] && str_equals_nocase(name, NAMES[i])) {
            return str_view(NAMES[i]);
        }
    }
    return name;
}

static void undo_escapes(Text *value) {
    size_t kept = 0;
    for (size_t i = 0; i < value->length; i++) {
        i += value->data[i] == '\\' && (value->data[i + 1] == '\\' || value->data[i + 1] == '"');
        value->data[kept++] = value->data[i];
    }
    text_truncate(value, kept);
}

void parse_tag(ParseContext *context, const Token *token, Game *game, PgnEntry *entry) {
    Text decoded = {0};
    Text clean = {0};
    if (!str_is_ascii(token->text)) {
        parse_text(context, token->text, entry, &decoded);
    }
    utf8_append_clean(&clean, decoded.data != NULL ? text_view(&decoded) : token->text);
    undo_escapes(&clean);
    Result result = RESULT_NONE;
    const bool is_result =
        str_equals_nocase(token->name, "Result") && pgn_parse_result(text_view(&clean), &result);
    const StrView value = is_result ? str_view(result_text(result)) : text_view(&clean);
    game_add_tag(game, usual_spelling(token->name), value);
    if (context->originals != NULL) {
        originals_note_tag(context->originals, token->name, value, token->text);
    }
    text_free(&decoded);
    text_free(&clean);
}

static bool read_variant(const char *name, bool *chess960, Error *error) {
    static const char *const STANDARD[] = {"",          "standard",     "normal",        "chess",
                                           "classical", "fromposition", "standardchess", "regular",
                                           "orthodox"};
    static const char *const RANDOM[] = {
        "chess960", "960",       "fischerandom",   "fischerrandom", "fischerrandomchess",
        "frc",      "freestyle", "freestylechess", "wildfr"};
    if (name[0] == '\0') {
        return true;
    }
    char plain[32] = "";
    size_t length = 0;
    for (const char *c = name; *c != '\0' && length < sizeof plain - 1; c++) {
        if (strchr(" -_/?", *c) == NULL) {
            plain[length++] = char_lower(*c);
        }
    }
    for (int i = 0; i < COUNT_OF(RANDOM); i++) {
        *chess960 |= strcmp(plain, RANDOM[i]) == 0;
    }
    bool known = *chess960;
    for (int i = 0; i < COUNT_OF(STANDARD); i++) {
        known |= strcmp(plain, STANDARD[i]) == 0;
    }
    return known || error_say(error, "Luft plays chess and Chess960, not {variant}",
                              part_quote("variant", str_view(name)));
}

StartResult parse_start(Game *game, PgnEntry *entry) {
    Position *start = &game_edit_node(game, NODE_ROOT)->position;
    const StrView fen = str_trim(str_view(game_tag(game, "FEN")));
    if (!read_variant(game_tag(game, "Variant"), &start->chess960, &entry->error)) {
        return START_BAD_VARIANT;
    }
    Setup setup;
    if (fen.length == 0) {
        return START_KNOWN;
    }
    if (!fen_parse_setup(fen, start->chess960, &setup, &entry->error)) {
        return START_BAD_FEN;
    }
    entry->is_diagram = !position_from_setup(&setup, start, &entry->error);
    return entry->is_diagram ? START_BAD_FEN : START_KNOWN;
}
