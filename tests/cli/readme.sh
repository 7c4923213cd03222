# shellcheck shell=bash
# Runs the README's console examples. Each line shown must appear in the output, in order; "..."
# stands for lines left out, and measured figures, which have a decimal point, may differ.

blur() { sed -E '/[0-9]\.[0-9]/{ s/[0-9]+(\.[0-9]+)?/N/g; s/x +[a-z0-9N-]+$/x/; }; s/ +/ /g' "$1"; }

test_the_examples_run_as_shown() {
    ln -s "$ROOT/docs" "$ROOT/bench" .
    ln -s "$BUILD" build
    # shellcheck disable=SC2016
    sed -n '/^```console/,/^```$/p' "$ROOT/README.md" | grep -v -e '^```' -e '^\.\.\.$' -e '^$' >shown
    [ "$(grep -c '^\$ ' shown)" -ge 3 ]
    grep '^\$ ' shown | while read -r line; do
        echo "$line"
        bash -c "${line#\$ }" 2>&1 || [ $? = 1 ]
    done >out
    blur shown >wanted
    blur out | awk 'NR == FNR { wanted[n++] = $0; next } $0 == wanted[seen + 0] { seen++ }
                    END { if (seen < n) { print "not in the output: " wanted[seen + 0]; exit 1 } }' wanted - ||
        fail "the README and the program differ"
}
