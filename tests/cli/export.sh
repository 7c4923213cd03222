# shellcheck shell=bash

test_plain_is_repeatable_valid_and_matches_its_manifest() {
    expect 0 wallbreak export a --problem 1293
    expect 0 wallbreak export b/ --problem 1293
    diff -r a b
    expect 0 wallbreak score a
    lacks out 'Bounds never reached'
    equal "$(find a -name '*.in' | wc -l)" "$(tail -n +2 a/manifest.tsv | wc -l)"
    local input answer purpose command
    tail -n +2 a/manifest.tsv | while IFS=$'\t' read -r input answer purpose command _; do
        bash -c "$command" | cmp - "a/$input"
        equal "$(cat "a/${input%.in}.out")" "$answer"
        [ -n "$purpose" ]
    done
}

test_a_folder_with_files_needs_force() {
    mkdir a
    echo precious >a/notes
    refuses "--force" wallbreak export a --problem 1293
    equal "$(ls a)" notes
    (cd a && touch out err && refuses "holds the current folder" wallbreak export . --force)
    expect 0 wallbreak export a --problem 1293 --force
    [ -e a/manifest.tsv ]
    [ ! -e a/notes ]
    equal "$(find . -name '.wallbreak*')" ""
}

with_small_files() { (ulimit -f 2 && "$@"); }
has_draft() { [ -n "$(find . -name '.wallbreak*')" ]; }

test_a_failed_or_interrupted_export_leaves_nothing() {
    mkdir old
    echo precious >old/notes
    refuses "cannot write" with_small_files wallbreak export new --problem 1293
    refuses "cannot write" with_small_files wallbreak export old --problem 1293 --force
    wallbreak export new >out 2>err &
    await has_draft
    kill -INT $!
    wait $! || true
    equal "$(find . -mindepth 1 | sort | xargs)" "./err ./old ./old/notes ./out"
}

# package PROBLEM FORMAT STATEMENT-FOLDER: builds every program outside our tree and judges it.
package() {
    expect 0 wallbreak export walls --problem "$1" --format "$2"
    has "walls/$3/problem.en.tex" problemname
    lacks walls/problem.yaml @
    cc -O2 -o validate walls/input_validators/validate.c
    for input in walls/data/*/*.in; do expect 42 ./validate <"$input"; done
    echo 1 | expect 43 ./validate
    expect 0 wallbreak judge --tests walls/data --time-limit 20 walls/submissions/accepted/*
    expect 1 wallbreak judge --tests walls/data --time-limit 20 --json walls/submissions/wrong_answer/*
    equal "$(grep -c '^{"verdict": "WA"' out)" "$(find walls/submissions/wrong_answer -type f | wc -l)"
    expect 1 wallbreak judge --tests walls/data --time-limit 0.2 walls/submissions/time_limit_exceeded/*
    has out 'Verdict: TLE'
}

test_kattis_legacy() { package 1293 kattis-legacy problem_statement; }

test_kattis_2025() {
    package 14442 kattis-2025 statement
    has walls/problem.yaml 'problem_format_version: 2025-09'
}
