// What priced.c searches: all cells (terrain_tiles.c), or just the turning points
// (terrain_graph.c). Either way they are numbered places, and hold a best route.
#ifndef SOLVERS_ENGINES_PRICED_TERRAIN_H
#define SOLVERS_ENGINES_PRICED_TERRAIN_H

#include "solvers/engines/priced/turns.h"

// A place on a route, with the way there from the start. A wall that it lies on counts as one half.
typedef struct {
    uint32_t place, steps, half_walls;
} Stop;

// What one price shows. Routes leave the goal with a full tank; a step burns one unit of fuel, and
// a wall `price` more.
typedef struct {
    uint32_t price; // 0 until the pass has run
    uint32_t tank;
    // With more than one, `fuel` has so many copies. Copy r is of the ways whose walls leave that
    // remainder, where a way may also pay for walls that it does not break.
    int residues;
    int32_t *fuel; // the most that reaches each place, or 0
    // A cheapest route from the start, if there is one copy:
    int64_t steps, walls;
    Stop *stops;
    size_t stop_count;
} Pass;

// One search for a route of at most `guess` steps.
typedef struct {
    int64_t guess;
    const Pass *bounds[2]; // which may be the same
    int32_t *scratch;      // zeroed, for each place
    uint64_t work_limit;
} Attempt;

typedef struct Terrain Terrain;
struct Terrain {
    Search *search;
    uint32_t start, goal;
    size_t places, most_stops;
    int most_residues;
    uint64_t stop_work; // to follow a route to its next stop, and to splice it

    // Fills in the fuel, which is zeroed. False on reaching the limit.
    bool (*run_pass)(Terrain *terrain, const Pass *pass, uint64_t work_limit);
    // The next stop on a cheapest way to the goal. Unless `cells` is NULL, it draws the way there,
    // from the cell at `cells` on.
    Stop (*follow)(const Terrain *terrain, const Pass *pass, Stop from, Cell *cells);
    // The steps of a shortest route, if that has at most the guess. Otherwise those of a longer
    // one, or NO_ROUTE; or UNDECIDED on reaching the limit.
    int64_t (*search_within)(Terrain *terrain, const Attempt *attempt);
    // Draws the route that the last search found.
    void (*trace)(Terrain *terrain, int64_t steps);
};

Terrain *terrain_of_tiles(Search *search);
Terrain *terrain_of_turns(Search *search, const Turns *turns);

// For the ways that may break so many walls.
static inline int32_t *pass_fuel(const Terrain *terrain, const Pass *pass, int walls) {
    return pass->fuel + (size_t)(walls % pass->residues) * terrain->places;
}

static inline uint64_t work_before(const Search *search, uint64_t limit) {
    return limit - MIN(search->work, limit);
}

#endif
