# Bash completion for wallbreak. It asks the program, so it never goes out of date.

_wallbreak() {
    local program=${COMP_WORDS[0]} command=${COMP_WORDS[1]}
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} words=
    if [ "$COMP_CWORD" = 1 ]; then
        words="--help --version $("$program" --help | sed -n 's/^  \([a-z]*\)  .*/\1/p')"
    else
        case $previous in
        --solver | --solvers | --heat) words=$("$program" list solvers | cut -d' ' -f1) ;;
        --problem) words='14442 2206 1293' ;;
        --format) words='plain kattis-legacy kattis-2025' ;;
        --maximize) words='time memory' ;;
        --language) words='c cpp python pypy java javascript go rust' ;;
        gen) words=$("$program" list families | cut -d' ' -f1) ;;
        list) words='solvers families faults' ;;
        esac
        case $current in
        -*) words=$("$program" "$command" --help 2>/dev/null | grep -o -- '--[a-z-]*' | sort -u) ;;
        esac
    fi
    COMPREPLY=()
    local word
    for word in $words; do
        [[ $word != "$current"* ]] || COMPREPLY+=("$word")
    done
}

# With no match, bash falls back to file names.
complete -o default -F _wallbreak wallbreak
