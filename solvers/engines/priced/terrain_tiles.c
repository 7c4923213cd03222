// The two searches of priced.c on all cells, both by spreading fuel over tiles.
//
// In a pass, a wall burns its price. The search from the start goes layer by layer instead: walls
// stop the fuel, and when it has spread as far as it can, each lets through what has reached it.
//
// Invariant: after layer w, each cell of a route within the guess holds the most fuel that any way
// brings to it through at most w walls before it.
#include "solvers/engines/priced/history.h"
#include "solvers/engines/priced/terrain.h"

enum {
    // In operations of auto.c.
    BREACH_WORK = 5, // to look for them in a tile, and as much to open them
    STOP_WORK = 20,
};

enum { PLACES_PER_STOP = 8 };

typedef struct {
    Terrain terrain;
    Spread spread;
    FuelBound bounds[FUEL_BOUNDS];
    Breaches breaches;
    History history; // only for a route
    int best_layer;  // the first in which the last search had its length
} TileTerrain;

static bool run_pass(Terrain *terrain, const Pass *pass, uint64_t work_limit) {
    Search *search = terrain->search;
    Spread *spread = &((TileTerrain *)terrain)->spread;
    spread_start(spread, pass->fuel, pass->residues, terrain->goal, pass->tank);
    for (int unused = 1; unused < pass->residues; unused++)
        pass_fuel(terrain, pass, unused)[terrain->goal] =
            (int32_t)(pass->tank - (uint32_t)unused * pass->price);
    spread->wall_fuel = spread->wall_delay = (int32_t)pass->price;
    spread->bounds = NULL;
    const bool is_done = spread_run(search, spread, work_before(search, work_limit));
    spread_forget_visits(spread);
    return is_done;
}

// One of each few places. By the golden ratio, so that two routes share some in any pattern of
// walls.
static bool is_stop(uint32_t place) {
    return place % PLACES_PER_STOP ==
           place / PLACES_PER_STOP * 0x9E3779B9U / (UINT32_MAX / PLACES_PER_STOP + 1);
}

// It counts a wall whole on entering it, which comes to the same.
static Stop follow(const Terrain *terrain, const Pass *pass, Stop from, Cell *cells) {
    const Spread *spread = &((const TileTerrain *)terrain)->spread;
    const Grid *grid = terrain->search->grid;
    Stop to = from;
    Cell at = spread_cell(spread, from.place);
    do {
        const int32_t fuel = pass->fuel[to.place];
#pragma GCC unroll 4
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            const Cell next = cell_step(at, direction);
            if (!grid_contains(grid, next.row, next.col))
                continue;
            const uint32_t place = spread_place(spread, next);
            const uint32_t wall = grid_wall(grid, next.row, next.col);
            if (pass->fuel[place] - (int32_t)(wall * pass->price) > fuel) {
                to = (Stop){place, to.steps + 1, to.half_walls + 2 * wall};
                at = next;
                break;
            }
        }
        INVARIANT(pass->fuel[to.place] > fuel); // some neighbour gave the cell its fuel
        if (cells)
            *++cells = at;
    } while (!is_stop(to.place) && to.place != terrain->goal);
    return to;
}

// A route needs the steps that its fuel has burnt, and those that a pass has, less the price of the
// walls that it has left.
static void set_bounds(TileTerrain *self, const Attempt *attempt, int64_t guess, int walls_left) {
    for (int i = 0; i < FUEL_BOUNDS; i++) {
        const Pass *pass = attempt->bounds[i];
        const int64_t least =
            self->spread.tank + (int64_t)pass->tank - guess - (int64_t)pass->price * walls_left;
        const void *from_goal = pass_fuel(&self->terrain, pass, walls_left);
        self->bounds[i] = (FuelBound){from_goal, (int32_t)least};
    }
}

static void start_search(TileTerrain *self, const Attempt *attempt) {
    Search *search = self->terrain.search;
    Spread *spread = &self->spread;
    spread_start(spread, attempt->scratch, 1, self->terrain.start,
                 (uint32_t)grid_cells(search->grid));
    spread->wall_fuel = MOST_FUEL;
    spread->wall_delay = 0; // breaches are found only in visited tiles
    spread->bounds = self->bounds;
    set_bounds(self, attempt, attempt->guess, search->k);
    if (search->route)
        history_clear(&self->history, spread);
}

// Starts the layer in which so many walls are left. False if it has nothing to spread.
static bool start_layer(TileTerrain *self, const Attempt *attempt, int64_t guess, int walls_left) {
    Search *search = self->terrain.search;
    Spread *spread = &self->spread;
    set_bounds(self, attempt, guess, walls_left);
    search->kernels->fuel.find_breaches(spread, &self->breaches);
    search->work += BREACH_WORK * (spread->visited_count + self->breaches.count);
    spread_forget_visits(spread);
    search->kernels->fuel.open_breaches(spread, &self->breaches);
    return self->breaches.count > 0;
}

static int64_t search_within(Terrain *terrain, const Attempt *attempt) {
    TileTerrain *self = (TileTerrain *)terrain;
    Search *search = terrain->search;
    Spread *spread = &self->spread;
    start_search(self, attempt);
    int64_t best = NO_ROUTE;
    int64_t guess = attempt->guess;
    for (int layer = 0;; layer++) {
        if (!spread_run(search, spread, work_before(search, attempt->work_limit)) ||
            (search->route && !history_add_layer(&self->history, spread, layer))) {
            best = UNDECIDED;
            break;
        }
        const int32_t at_goal = attempt->scratch[terrain->goal];
        if (at_goal > 0 && spread->tank - at_goal != best) {
            best = spread->tank - at_goal;
            guess = MIN(guess, best - 2);
            self->best_layer = layer;
        }
        if (layer == search->k || !start_layer(self, attempt, guess, search->k - layer - 1))
            break;
    }
    spread_forget_visits(spread);
    return best;
}

static void trace_layers(Terrain *terrain, int64_t steps) {
    TileTerrain *self = (TileTerrain *)terrain;
    history_trace(terrain->search, &self->history, &self->spread, steps, self->best_layer);
}

Terrain *terrain_of_tiles(Search *search) {
    const Grid *grid = search->grid;
    Workspace *memory = &search->memory;
    TileTerrain *self = workspace_take(memory, 1, sizeof *self);
    self->spread = spread_create(search);
    const Spread *spread = &self->spread;
    const size_t tiles = spread->queue.tiles;
    self->breaches = (Breaches){.offers = workspace_take_sparse(memory, tiles, sizeof(FuelTile)),
                                .tiles = workspace_take(memory, tiles, sizeof(uint32_t))};
    if (search->route)
        self->history = history_create(search, spread);
    self->terrain = (Terrain){.search = search,
                              .start = spread_place(spread, (Cell){0, 0}),
                              .goal = spread_place(spread, (Cell){grid->rows - 1, grid->cols - 1}),
                              .places = tiles * FUEL_CELLS,
                              .most_stops = tiles * FUEL_CELLS /
                                            PLACES_PER_STOP, // tile 0 pays for the two ends
                              .most_residues = MOST_RESIDUES,
                              .stop_work = STOP_WORK,
                              .run_pass = run_pass,
                              .follow = follow,
                              .search_within = search_within,
                              .trace = trace_layers};
    return &self->terrain;
}
