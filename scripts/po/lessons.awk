# Prints the texts of lesson files as entries of a gettext template.
function flush() {
    if (text != "") {
        gsub(/["\\]/, "\\\\&", text)
        printf "\n#: %s\nmsgid \"%s\"\nmsgstr \"\"\n", place, text
    }
    text = ""
}

/^[ \t]+[^ \t]/ {
    sub(/^[ \t]+/, "")
    if (text != "") {
        text = text " " $0
    }
    next
}

{ flush() }

/^(section|lesson|step|tell|words|ask|hint|right|wrong|if [^:]*):/ {
    place = FILENAME ":" FNR
    text = $0
    sub(/^[^:]*: */, "", text)
}

END { flush() }
