# Names each message that cannot be translated. It follows read.awk.
function complain(text, fault) {
    printf "%s: \"%s\" %s\n", place, text, fault
    faults++
}

function check(text,    plain) {
    plain = text
    gsub(/[{][A-Za-z][a-z0-9_]*[}]/, "", plain)
    if (plain ~ /[{}]/) {
        complain(text, "has a brace that is no {part}")
    }
    if (text ~ /^[ ,;:]| $/) {
        complain(text, "is a fragment of a sentence")
    }
    if (text ~ /%[0-9.*]*[sdfgu]/) {
        complain(text, "has a printf directive in place of a {part}")
    }
}

function entry() {
    check(field["msgid"])
    check(field["msgid_plural"])
    if (field["msgid_plural"] == "" && field["msgid"] ~ /[{]count[}] [a-z]+s([^a-z]|$)|[(]s[)]/) {
        complain(field["msgid"], "needs say_plural()")
    }
    messages++
}

END {
    printf "%d messages, %d faults\n", messages, faults
    exit faults > 0
}
