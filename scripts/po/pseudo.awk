# Translates a template into the pseudo-language: "Undo move" is "[Úñdóó móóvé]". Each message is
# at least 40% longer, brackets included, and keeps its {parts}. It follows read.awk.
BEGIN {
    GROWTH = 0.4
    VOWELS = "aeiouAEIOU"
    pairs = split("a á e é i í o ó u ú A Á E É I Í O Ó U Ú c ç n ñ s š y ý", letters, " ")
    for (i = 1; i < pairs; i += 2) {
        accented[letters[i]] = letters[i + 1]
    }
    print "msgid \"\""
    print "msgstr \"Content-Type: text/plain; charset=UTF-8\\nPlural-Forms: nplurals=2; plural=n != 1;\\n\""
}

# `owed` counts the characters still to be added; vowels are repeated to pay it.
function pseudo(text,    out, owed, piece) {
    for (owed = -length("[]"); text != ""; text = substr(text, length(piece) + 1)) {
        match(text, /^([{][^}]*[}]|\\.|.)/)
        piece = substr(text, 1, RLENGTH)
        out = out (piece in accented ? accented[piece] : piece)
        owed += GROWTH
        for (; owed >= 1 && index(VOWELS, piece) > 0; owed--) {
            out = out accented[piece]
        }
    }
    for (; owed > 0; owed--) {
        out = out "~"
    }
    return "\"[" out "]\""
}

function entry() {
    print ""
    if (field["msgctxt"] != "") {
        print "msgctxt \"" field["msgctxt"] "\""
    }
    print "msgid \"" field["msgid"] "\""
    if (field["msgid_plural"] == "") {
        print "msgstr " translation(field["msgid"])
    } else {
        print "msgid_plural \"" field["msgid_plural"] "\""
        print "msgstr[0] " translation(field["msgid"])
        print "msgstr[1] " translation(field["msgid_plural"])
    }
}

# msgfmt wants a translation to start and end with a line break where its message does.
function translation(text,    start, end) {
    start = sub(/^\\n/, "", text) ? "\"\\n\" " : ""
    end = sub(/\\n$/, "", text) ? " \"\\n\"" : ""
    return start pseudo(text) end
}
