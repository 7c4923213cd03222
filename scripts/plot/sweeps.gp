# size.svg, k.svg and density.svg: a line per solver.
eval svg(520)
set logscale y
set ylabel "median time of the whole process (ms, log scale)"
lines(data) = "plot for [e = 1:entrants] " . data . " using 1:(column(1 + e)):xtic(1) with linespoints linestyle e title name[e]"
set autoscale xfix
set offsets graph 0.03, graph 0.03, 0, 0

set output "k.svg"
set title sprintf("Time against K (ladder, %d x %d)", side, side)
set xlabel "K (walls that may be broken)"
eval lines("$k")

set output "density.svg"
set title "Time against wall density (random, " . grids . ")"
set xlabel "walls (% of cells)"
eval lines("$density")

set output "size.svg"
set title "Time against size (random, 35% walls, K = 10)"
set xlabel "side of the grid (cells, log scale)"
set logscale x
eval lines("$size")
