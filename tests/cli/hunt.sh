# shellcheck shell=bash

field() { sed -n "s/.*\"$1\": \"\\([^\"]*\\)\", \"saved\".*/\\1/p" out; }

test_a_seed_and_trials_repeat_and_the_recipe_gives_the_bytes() {
    expect 0 wallbreak hunt wave --problem 1293 --trials 3000 --seed 3 --jobs 1 -o a.in --json
    mv out first
    expect 0 wallbreak hunt wave --problem 1293 --trials 3000 --seed 3 --jobs 3 -o a.in --json
    cmp first out
    bash -c "$(field recipe)" | cmp - a.in
    wallbreak check --problem 1293 a.in
    # The climb beats every family.
    awk -F'"best_family": .*"ratio": ' '{ exit !($2 + 0 > 1) }' out
}

test_a_wrong_answer_on_the_way_is_shrunk() {
    expect 1 wallbreak hunt fault:never-up --problem 2206 --trials 200 -o a.in
    has out 'On the way it met a wrong answer'
    has out 'shrunk from'
    wallbreak check --problem 2206 a.in
}

has_run_often() { [ -f runs ] && [ "$(wc -l <runs)" -gt 30 ]; }

test_an_interrupt_keeps_the_best_so_far() {
    wallbreak hunt --cmd 'echo >>runs; wallbreak solve' --maximize memory --time 600 -o a.in >out 2>err &
    await has_run_often
    kill -INT $!
    wait $! || true
    has out 'Recipe: '
    wallbreak check a.in
}

test_usage() {
    refuses "needs -o FILE" wallbreak hunt auto
    refuses "did you mean 'memory'" wallbreak hunt auto --maximize memroy -o a.in
}
