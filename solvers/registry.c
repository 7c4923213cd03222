#include "solvers/search.h"

// The Makefile builds one program for each row that starts with {"name",
const Solver SOLVERS[] = {
    {"auto", "the fastest: hands over between the others by the work it observes", "operations",
     solve_auto},
    {"bfs3d", "plain breadth-first search over (row, column, walls used)", "states", solve_bfs3d},
    {"minwalls", "fewest walls used per cell, pruned by a 0-1 search from the goal", "states",
     solve_minwalls},
    {"bitset", "bit-parallel frontier over live 8x8 tiles, a vector lane per layer", "tile updates",
     solve_bitset},
    {"wave", "a byte of budget per cell over live tiles, from both ends at once", "tile updates",
     solve_wave},
    {"detour", "vector sweeps, one round for each move up or left", "vector steps", solve_detour},
    {"corridor", "searches only where a route may have to turn, and glides between", "states",
     solve_corridor},
};
const int SOLVER_COUNT = COUNT_OF(SOLVERS);

const Solver *solver_find(const char *name) {
    for (int i = 0; i < SOLVER_COUNT; i++)
        if (strcmp(SOLVERS[i].name, name) == 0)
            return &SOLVERS[i];
    return NULL;
}
