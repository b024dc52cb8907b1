#include "html.h"

#include "base/catalogue.h"
#include "base/unicode.h"
#include "game/date.h"
#include "game/labels.h"
#include "svg.h"

// One column on a sheet for the screen, and a book's two on paper of any size.
static const char STYLE_SHEET[] =
    "html{background:#e9e6df;color:#1b1b1b;font:18px/1.45 Charter,'Bitstream Charter',"
    "'Sitka Text',Cambria,Georgia,'Noto Serif','Liberation Serif',serif}\n"
    "body{box-sizing:border-box;max-width:40em;margin:2em auto;padding:3em min(8vw,4em);"
    "background:#fff;box-shadow:0 1px 8px #0002;overflow-wrap:anywhere}\n"
    "body>svg{position:absolute}\n"
    "header{text-align:center;margin-bottom:1.2em;padding-bottom:.9em;border-bottom:1px solid}\n"
    "h1{font-size:1.55em;line-height:1.2;margin:0 0 .3em}\n"
    "h1 span{display:inline-block}\n"
    "h1 small{font-size:.6em;font-weight:400;white-space:nowrap}\n"
    "header p{margin:.1em 0;text-wrap:balance}\n"
    ".opening{font-style:italic}\n"
    "p{margin:0 0 .45em;orphans:2;widows:2}\n"
    "b{white-space:nowrap}\n"
    ".moves{word-spacing:.12em}\n"
    ".moves:has(+figure){break-after:avoid}\n"
    ".line{margin:0 0 .45em .3em;padding-left:.8em;border-left:1px solid #b4b4b4;"
    "font-size:.94em}\n"
    ".line .line{font-size:1em}\n"
    ".line p{margin-bottom:.2em}\n"
    ".line b{font-weight:400}\n"
    ".line p:first-child b:first-of-type{font-weight:700}\n"
    ".pile{display:inline-grid;line-height:.42;font-size:.8em;vertical-align:.32em;"
    "text-align:center}\n"
    "figure{width:min(100%,19em);margin:.2em auto .9em;text-align:center;break-inside:avoid}\n"
    "figure svg{display:block;width:100%}\n"
    ".line figure{width:min(100%,16em)}\n"
    "figcaption,.remark{font-size:.85em;font-style:italic}\n"
    "@page{margin:18mm 17mm}\n"
    "@media print{html{background:none;font-size:10pt;line-height:1.35}"
    "body{max-width:none;margin:0;padding:0;box-shadow:none}"
    "main{columns:2;column-gap:9mm}}\n";

void html_add_text(Text *out, StrView text) {
    Text clean = {0};
    utf8_append_clean(&clean, text);
    for (size_t i = 0; i < clean.length; i++) {
        if (strchr("<>&\"'", clean.data[i]) != NULL) {
            text_printf(out, "&#%d;", clean.data[i]);
        } else {
            text_add_char(out, clean.data[i]);
        }
    }
    text_free(&clean);
}

// "" for PGN's ways of saying that it is not known.
static const char *known_tag(const Game *game, const char *name) {
    return game_known_tag(game, name).data;
}

static void add_player(const Game *game, Color color, bool with_markup, Text *out) {
    text_add(out, with_markup ? "<span>" : "");
    const char *name = known_tag(game, color_name(color));
    html_add_text(out, str_view(name[0] != '\0' ? name : color_label(color)));
    const char *rating = known_tag(game, color == WHITE ? "WhiteElo" : "BlackElo");
    if (with_markup && rating[0] != '\0' && strcmp(rating, "0") != 0) {
        text_add(out, " <small>(");
        html_add_text(out, str_view(rating));
        text_add(out, ")</small>");
    }
    text_add(out, with_markup ? "</span>" : "");
}

static void add_title(const Game *game, bool with_markup, Text *out) {
    if (known_tag(game, "White")[0] != '\0' || known_tag(game, "Black")[0] != '\0') {
        add_player(game, WHITE, with_markup, out);
        text_add(out, " – ");
        add_player(game, BLACK, with_markup, out);
    } else {
        const char *chapter = game_chapter(game);
        html_add_text(
            out,
            str_view(chapter[0] != '\0' ? chapter : tr_in("title of a printed game", "Analysis")));
    }
}

// A paragraph of those parts that are not empty, if there are any.
static void add_heading_line(const char *opening_tag, const char *const *parts, int count,
                             Text *out) {
    bool is_open = false;
    for (int i = 0; i < count; i++) {
        if (parts[i][0] != '\0') {
            text_add(out, is_open ? " · " : opening_tag);
            html_add_text(out, str_view(parts[i]));
            is_open = true;
        }
    }
    text_add(out, is_open ? "</p>\n" : "");
}

// As much as is known. Readers of English differ on the order, so they get "2024-03-09".
static Phrase date_of(const Game *game) {
    const Date date = game_date(game);
    if (catalogue_in_use() != NULL) {
        return date_label(date);
    }
    const int parts[] = {date.year, date.month, date.day};
    Phrase text = {0};
    for (int i = 0; i < COUNT_OF(parts) && parts[i] != 0; i++) {
        phrase_add(&text, i == 0 ? "%04d" : "-%02d", parts[i]);
    }
    return text;
}

// The message, whose one part is `{tag}`; empty if the game lacks that tag.
static Phrase say_with_tag(const char *message, const Game *game, const char *name) {
    const char *value = known_tag(game, name);
    return value[0] != '\0' ? say(message, part_text("tag", value)) : (Phrase){0};
}

static void add_heading(const Game *game, const Opening *opening, Text *out) {
    text_add(out, "<header>\n<h1>");
    add_title(game, true, out);
    text_add(out, "</h1>\n");

    const char *event = known_tag(game, "Event");
    const Phrase round = say_with_tag(N_("Round {tag}"), game, "Round");
    const Phrase date = date_of(game);
    const char *const occasion[] = {strcmp(event, game_chapter(game)) != 0 ? event : "", round.text,
                                    known_tag(game, "Site"), date.text};
    add_heading_line("<p>", occasion, COUNT_OF(occasion), out);

    const Phrase found_name = opening != NULL ? opening_label(opening->name) : (Phrase){0};
    const Phrase found_code = opening != NULL ? phrase("%.*s", STR_ARG(opening->eco)) : (Phrase){0};
    const char *name = known_tag(game, "Opening");
    const Phrase tagged_name = opening_label(str_view(name));
    const char *code = known_tag(game, "ECO");
    const char *const names[] = {game_position(game, NODE_ROOT)->chess960 ? tr("Chess960") : "",
                                 name[0] != '\0' ? tagged_name.text : found_name.text,
                                 known_tag(game, "Variation"),
                                 code[0] != '\0' ? code : found_code.text};
    add_heading_line("<p class=\"opening\">", names, COUNT_OF(names), out);

    const Phrase annotator = say_with_tag(N_("Notes by {tag}"), game, "Annotator");
    add_heading_line("<p class=\"remark\">", (const char *const[]){annotator.text}, 1, out);
    text_add(out, "</header>\n");
}

void html_begin(const Game *game, const PageStyle *style, Text *out) {
    text_add(out,
             "<!DOCTYPE html>\n<html>\n<head>\n<meta charset=\"utf-8\">\n"
             "<meta name=\"viewport\" content=\"width=device-width,initial-scale=1\">\n<title>");
    add_title(game, false, out);
    text_printf(out, "</title>\n<style>\n%s</style>\n</head>\n<body>\n", STYLE_SHEET);
    svg_add_definitions(&style->colors, out);
    add_heading(game, style->opening, out);
    text_add(out, "<main>\n");
}

void html_end(Text *out) {
    text_add(out, "</main>\n</body>\n</html>\n");
}
