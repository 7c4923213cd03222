# shellcheck shell=bash
# The benchmark's machinery, on small grids. No test here asserts a speed.

column() { awk -F, -v solver="$1" -v at="$2" '$2 == solver { print $at; exit }' results/latest/bench.csv; }
narrow() { wallbreak bench --quick --solvers auto,bfs3d --cases maze "$@"; }

test_a_run_writes_every_file() {
    expect 0 wallbreak bench --quick --solvers auto,textbook
    equal "$(cd results/latest && echo *)" \
        "bench.csv density.svg k.svg memory.svg report.html size.svg sweeps.csv time.svg tradeoff.svg"
    has results/latest/bench.csv case,solver,verdict,answer,median_ms,min_ms,stddev_ms,peak_kib
    equal "$(column auto 4) $(column textbook 4) $(column floor 3)" "499 499 -"
    for fact in CPU Compiler Flags Commit 'OS kernel' 'data:image/png'; do has results/latest/report.html "$fact"; done
    lacks results/latest/report.html 'src="http'
    expect 0 narrow
    [ ! -e results/latest/size.svg ]
}

test_failing_solutions_are_shown_and_not_ranked() {
    printf '#!/bin/sh\nexec sleep 100\n' >sleeper
    chmod +x sleeper
    expect 0 narrow "$ROOT/docs/examples/my.cpp" ./sleeper "$SOLUTIONS/sound.c" --time-limit 0.5
    grep -q '^my.cpp  *WA$' out
    grep -q '^sleeper  *TLE$' out
    grep -q '^sound.c  *[123] ' out
    equal "$(column sleeper 3)$(column sleeper 5)$(column my.cpp 5)" TLE
    has results/latest/time.svg 'my.cpp (WA)'
}

test_names_stay_plain_text() {
    # shellcheck disable=SC2016
    local name='=`touch x`<b>&"a,b_벽.c'
    cp "$SOLUTIONS/sound.c" "$name"
    expect 0 narrow "$name"
    # shellcheck disable=SC2016
    has results/latest/bench.csv '"./=`touch x`<b>&""a,b_벽.c"'
    lacks results/latest/report.html '<b>&"'
    # shellcheck disable=SC2016
    has results/latest/time.svg '`touch x`&lt;b>&amp;"a,b_벽.c'
}

baseline() { printf 'case,solver,median_ms,min_ms,stddev_ms\nmaze,bfs3d,%s,%s,0\n' "$1" "$1" >old.csv; }

test_a_baseline_marks_changes() {
    baseline 100000
    expect 0 narrow --baseline old.csv
    equal "$(column bfs3d 13)" faster
    baseline 0.001
    expect 1 narrow --baseline old.csv
    equal "$(column bfs3d 13)" slower
    baseline many
    refuses "must be numbers" narrow --baseline old.csv
    refuses "did you mean 'maze'" wallbreak bench --cases mase
}

test_a_wrong_built_in_solver_fails_the_run() {
    mkdir -p kit/solvers
    cp -R "$BUILD"/{wallbreak,floor,feed,scripts} kit
    printf '#!/bin/sh\necho 7\n' >kit/solvers/auto
    chmod +x kit/solvers/auto
    expect 1 kit/wallbreak bench --quick --solvers auto --cases maze
    has err 'auto disagrees'
}

test_no_install_only_prints_the_line() {
    mkdir bin
    ln -s "$(command -v id)" bin/id
    printf '#!/bin/sh\n: >installed\n' >bin/apt-get
    chmod +x bin/apt-get
    refuses "apt-get install -y --no-install-recommends hyperfine gnuplot-nox" \
        env PATH="$PWD/bin" NO_INSTALL=1 "$BUILD/wallbreak" bench --solvers auto
    [ ! -e installed ]
}
