# Names each translation whose {parts} are not those of its message. It follows read.awk, and takes
# the grammatical cases in `cases`.
function complain(text, fault) {
    printf "%s: \"%s\" %s\n", FILENAME, text, fault
    faults++
}

# Fills `parts` with their names in lower case. Returns false for a slot that is malformed.
function read_parts(text, parts,    slot, halves) {
    split("", parts)
    while (match(text, /[{][^{}]*[}]/)) {
        slot = substr(text, RSTART + 1, RLENGTH - 2)
        text = substr(text, 1, RSTART - 1) substr(text, RSTART + RLENGTH)
        if (slot ~ /[|]/) {
            if (split(slot, halves, "|") != 3) {
                return 0
            }
        } else if (split(slot, halves, ":") > 1 && index(" " cases " ", " " halves[2] " ") == 0) {
            return 0
        }
        parts[tolower(halves[1])] = 1
    }
    return text !~ /[{}]/
}

# The first form of a plural may spell out its count.
function compare(english, translation, may_lack_count,    wanted, found, name) {
    read_parts(english, wanted)
    if (!read_parts(translation, found)) {
        complain(translation, "has a stray brace or an unknown case")
        return
    }
    for (name in wanted) {
        if (!(name in found) && !(name == "count" && may_lack_count)) {
            complain(translation, "lacks {" name "}")
        }
    }
    for (name in found) {
        if (!(name in wanted) && !(name == "count" && field["msgid_plural"] != "")) {
            complain(translation, "has the unknown part {" name "}")
        }
    }
}

function entry(    form) {
    if (field["msgid_plural"] == "") {
        compare(field["msgid"], field["msgstr"], 0)
    }
    for (form = 0; ("msgstr[" form "]") in field; form++) {
        compare(field[form == 0 ? "msgid" : "msgid_plural"], field["msgstr[" form "]"], form == 0)
    }
}

END { exit faults > 0 }
