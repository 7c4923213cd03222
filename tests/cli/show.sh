# shellcheck shell=bash

png_size() { od -An -tu1 -j16 -N8 "$1" | awk '{print $3 * 256 + $4, $7 * 256 + $8}'; }

test_a_small_grid_in_the_terminal() {
    printf '2 4 1\n0110\n0010\n' >a.in
    expect 0 wallbreak show a.in
    equal "$(head -n 2 out)" $'S##.\n**XG'
    has out 'the answer is 5, breaking 1 wall'
    lacks out $'\033'
}

test_heat_shades_cells_off_the_route() {
    wallbreak gen random -n 9 -m 9 -k 2 >a.in
    expect 0 wallbreak show a.in --heat bfs3d
    head -n 9 out | grep -q '[1-9]'
}

test_any_size_as_png() {
    wallbreak gen maze -n 11 -m 21 >small.in
    wallbreak gen snake -n 3 -m 20000 >long.in
    refuses "use -o FILE.png" wallbreak show long.in
    expect 0 wallbreak show small.in -o small.png --heat wave
    expect 0 wallbreak show long.in -o long.png
    equal "$(head -c 4 small.png | tail -c 3)" PNG
    equal "$(png_size small.png)" "840 440"
    equal "$(png_size long.png)" "4000 1"
    refuses "would overwrite" wallbreak show small.in -o small.in
}
