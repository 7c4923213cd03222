# shellcheck shell=bash

test_a_tarball_installs_works_without_its_source_and_uninstalls() {
    expect 0 make -C "$ROOT" dist BUILD="$PWD/scratch" TARBALL="$PWD/source.tar.gz"
    tar -xzf source.tar.gz
    mv wallbreak-* source
    expect 0 make -C source install PREFIX=/opt/wb DESTDIR="$PWD/a stage"
    local prefix="$PWD/a stage/opt/wb"
    mv source elsewhere
    expect 0 "$prefix/bin/wallbreak" bench --quick --solvers auto,textbook --cases snake
    expect 0 "$prefix/bin/wallbreak" judge "$SOLUTIONS/solution.cpp"
    has "$prefix/share/man/man1/wallbreak.1" '.TH WALLBREAK'
    expect 0 make -C elsewhere uninstall PREFIX=/opt/wb DESTDIR="$PWD/a stage"
    equal "$(find 'a stage' ! -type d)" ""
}

completions() {
    COMP_WORDS=(wallbreak "$@")
    COMP_CWORD=$#
    _wallbreak || true
    echo "${COMPREPLY[*]}"
}

test_bash_completion() {
    # shellcheck source=/dev/null
    . "$ROOT/scripts/completion.bash"
    equal "$(completions ju)" judge
    equal "$(completions gen stai)" staircase
    equal "$(completions solve --solver min)" minwalls
    equal "$(completions hunt --max)" --maximize
}

test_the_manual_names_every_command_and_option() {
    sed 's/\\-/-/g' "$ROOT/docs/wallbreak.1" >manual
    for command in $(wallbreak --help | sed -n 's/^  \([a-z]*\)  .*/\1/p'); do
        for word in "$command" $(wallbreak "$command" --help | grep -o -- '--[a-z-]*'); do
            has manual "$word"
            has "$ROOT/docs/commands.md" "$word"
        done
    done
    for kind in solvers families; do
        wallbreak list $kind | while read -r name _; do has "$ROOT/docs/$kind.md" "\`$name\`"; done
    done
}
