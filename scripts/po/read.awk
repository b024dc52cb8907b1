# Reads a gettext template, and calls entry() with field["msgctxt"], field["msgid"],
# field["msgid_plural"] and place set. The texts keep their backslash escapes.
function finish() {
    if (field["msgid"] != "") {
        entry()
    }
    split("", field)
}

/^$/ { finish() }
/^#: / { place = $2 }
/^msg/ { name = $1 }
/^(msg|")/ {
    quoted = substr($0, index($0, "\"") + 1)
    field[name] = field[name] substr(quoted, 1, length(quoted) - 1)
}
END { finish() }
