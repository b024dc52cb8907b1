# Shared by the shell tests, which source it with the build folder as their first argument.
# shellcheck shell=bash
set -eu
PATH=$(realpath "$1"):$PATH
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export XDG_DATA_HOME=$work XDG_CONFIG_HOME=$work LANGUAGE=en
cd "$work"

# gives STATUS PATTERN COMMAND...: all that the command prints matches the shell pattern, in which
# square brackets stand for themselves.
gives() {
    local status=0 output pattern=${2//\[/\\[}
    output=$("${@:3}" 2>&1) || status=$?
    # shellcheck disable=SC2053 # It is meant as a pattern.
    if [ "$status" != "$1" ] || [[ $output != $pattern ]]; then
        printf 'line %s: %s gave status %s and:\n%s\n' "${BASH_LINENO[0]}" "${*:3}" "$status" "$output"
        exit 1
    fi
}
