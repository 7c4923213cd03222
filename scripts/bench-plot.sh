#!/bin/sh
# Usage: bench-plot.sh PLOT...
# Runs each plot/PLOT.gp on data.gp in the current folder.
set -eu

plots=$(dirname "$0")/plot
for plot in "$@"; do
    # -d leaves out the user's own settings.
    gnuplot -d data.gp "$plots/style.gp" "$plots/$plot.gp"
done
