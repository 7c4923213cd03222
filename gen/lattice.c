#include "gen/lattice.h"

Lattice lattice_start(Grid *grid, int width, int wall) {
    int64_t pitch = (int64_t)width + wall;
    grid_fill(grid, 0, 0, grid->rows, grid->cols, true);
    return (Lattice){grid, (int)divide_up(grid->rows, pitch), (int)divide_up(grid->cols, pitch),
                     width, pitch};
}

void lattice_join(const Lattice *lattice, Cell a, Cell b) {
    int64_t pitch = lattice->pitch;
    grid_fill(lattice->grid, MIN(a.row, b.row) * pitch, MIN(a.col, b.col) * pitch,
              MAX(a.row, b.row) * pitch + lattice->width - 1,
              MAX(a.col, b.col) * pitch + lattice->width - 1, false);
}

void lattice_reach_goal(const Lattice *lattice) {
    Grid *grid = lattice->grid;
    grid_fill(grid, (lattice->rows - 1) * lattice->pitch, (lattice->cols - 1) * lattice->pitch,
              grid->rows, grid->cols, false);
}
