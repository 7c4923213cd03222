# time.svg and memory.svg: a row per case, a marker per solver.
eval svg(130 + (30 * cases > 26 * entrants ? 30 * cases : 26 * entrants))
set yrange [cases + 0.5:0.5]
set ytics scale 0 ()
do for [i = 1:cases] { set ytics add (case_name[i] i) }
set logscale x
# Markers sit at slightly different heights, so that equal figures do not hide each other.
row(i, entrant) = i + 0.5 * ((entrant - 0.5) / entrants - 0.5)

set output "time.svg"
set title "Time per case (" . grids . ")"
set xlabel "median time of the whole process (ms, log scale); left is faster"
set xtics (0.1, 0.3, 1, 3, 10, 30, 100, 300, 1000, 3000, 10000, 30000)
set autoscale xfix
set offsets graph 0.03, graph 0.03, 0, 0
plot for [e = 1:entrants] $cases using (column(1 + e)):(row($1, e)) with points linestyle e title name[e]

set output "memory.svg"
set title "Peak memory per case (" . grids . ")"
set xlabel "peak resident memory (MB, log scale); left is smaller"
set xtics (0.5, 1, 2, 5, 10, 20, 50, 100, 200, 500, 1000)
plot for [e = 1:entrants] $cases using (column(1 + entrants + e)):(row($1, e)) with points linestyle e title name[e]
