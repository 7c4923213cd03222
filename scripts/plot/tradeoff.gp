# tradeoff.svg: a marker per solver.
eval svg(520)
set output "tradeoff.svg"
set title "Time against memory (" . grids . "); the lower left is better"
set xlabel "peak resident memory over all cases (MB, log scale)"
set ylabel "geometric mean time (ms, log scale)"
stats $standings using 3:2 nooutput
set logscale xy
set xrange [STATS_min_x / 1.5:STATS_max_x * 1.5]
set yrange [STATS_min_y / 2:STATS_max_y * 2]
set xtics (0.5, 1, 2, 5, 10, 20, 50, 100, 200, 500, 1000)
set ytics (0.1, 0.3, 1, 3, 10, 30, 100, 300, 1000, 3000, 10000)
plot for [e = 1:entrants] $standings using 3:($1 == e ? $2 : NaN) with points linestyle e pointsize 1.4 title name[e]
