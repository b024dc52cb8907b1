# Prints the names in assets/openings.tsv as entries of a gettext template. What stands before the
# colon and what stands after it are translated apart, as many openings share each.
function add(context, text) {
    printf "\n#: %s:%d\nmsgctxt \"%s\"\nmsgid \"%s\"\nmsgstr \"\"\n", FILENAME, FNR, context, text
}

BEGIN { FS = "\t" }

FNR > 1 {
    parts = split($2, part, ": ")
    add("opening", part[1])
    if (parts > 1) {
        add("opening variation", part[2])
    }
}
