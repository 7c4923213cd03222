// Runs the cheapest engine first, and hands over when what it has measured says that another will
// be faster. An engine that gives up returns its memory, and the next one starts afresh.
//
// Invariant: every engine is exact on its own, so these choices affect only the time. They rest on
// counts, not clocks, so a grid always takes the same course. Work is counted in operations, each
// about as long as one tile update of `wave`. docs/solvers.md has the costs behind the thresholds.
#include "solvers/support/auto.h"

#include "solvers/support/corridor.h"
#include "solvers/support/detour.h"
#include "solvers/support/engines.h"
#include "solvers/support/flood.h"
#include "solvers/support/forecast.h"
#include "solvers/support/frontier.h"
#include "solvers/support/straight.h"

enum {
    // Any thinner, and most lanes of a tile or strip would lie outside the grid.
    MIN_VECTOR_SIDE = 8,
    // From this K on, a few prices cost less than the layers of a thin grid.
    MIN_THIN_K_TO_PRICE = 32,
    THIN_K_PER_PRICE = 4,
    // Enough for the flood to run dry around a walled-in goal, too little to notice otherwise.
    GLANCE_VISITS = 400,
    // With so few walls to spare for each that must fall, pruning leaves few states.
    FORCED_WALLS_PER_LAYER = 3,
};

// When to leave `detour`.
enum {
    // So long it runs whatever its pace, which says little at first.
    CELLS_PER_UNJUDGED_STEP = 32,
    CELLS_PER_UNJUDGED_RANDOM_STEP = 8,
    // It may get no further for this many rounds, or for as many as it took to get so far.
    LEAST_IDLE_ROUNDS = 32,
    // Among scattered walls it may have this many rounds to go for each 1000 diagonals of the grid,
    // and more for each layer, as `wave` then costs more too.
    ROUNDS_LEFT = 10,
    ROUNDS_LEFT_PER_LAYER = 3,
    MOST_LAYERS = 13,
    // Among long walls its first rounds flatter it, since the walls that it breaks carry it far.
    ROUNDS_LEFT_AMONG_LONG_WALLS = 11,
    CELLS_PER_FLATTERING_STEP = 2,
    // A vector step that improves half a cell costs what `wave` pays for the same.
    STEPS_PER_IMPROVED_CELL = 2,
    CELLS_PER_GRACE_STEP = 16,
    // After so many, a few prices would have been cheaper.
    MOST_STEPS_PER_CELL = 6,
    STEPS_PER_OPERATION = 2,
};

// What to do about the forecast, which is in updates per tile.
enum {
    FORECAST_FOR_FLOOD = 40,
    FORECAST_FOR_BUNDLE = 110,
    // A wide front makes `bundle` correct many labels, among stones or beside thick walls.
    FORECAST_FOR_SLOW_BUNDLE = 155,
    FORECAST_FOR_PRICED = 130,
    // A pass over more cells than this misses the cache more than `wave` does.
    CACHED_CELLS = 3000000,
    FORECAST_FOR_UNCACHED_PRICED = 220,
    // Outside a maze, many walls save about the same. It takes many prices to choose among them.
    FORECAST_FOR_MANY_PRICES = 1200,
    // `priced` may spend this share of the forecast, and no less than so much per cell.
    FORECAST_PER_PRICED_WORK = 2,
    LEAST_PRICED_WORK_PER_CELL = 6,
};

// How far to flood in search of walls that every route breaks. A whole flood takes 2 to 4 visits
// for each tile.
enum { TILES_PER_FIRST_VISIT = 4, VISITS_PER_TILE_FOR_K_WALLS = 8 };

// The first price, as fitted to mazes. With s diagonals of the grid for each wall that may be
// broken, a wall saves about s * s / (s + SPACING_SCALE) steps after a trial of TYPICAL_LEVELS, and
// more with the square of the levels.
enum { SPACING_SCALE = 180, TYPICAL_LEVELS = 970, LEAST_LEVELS = 600, MOST_LEVELS = 8000 };

typedef struct {
    Search *search;
    Course course;
    uint64_t cells;
    Flood flood;
    int forced_walls; // the fewest on any route; UNDECIDED until the flood has finished
    Texture texture;
} Auto;

static bool choose(const Auto *self, Choice choice, bool estimate) {
    return self->course.forced >> choice & 1 ? self->course.answers >> choice & 1 : estimate;
}

// Floods further. Decides the grid if there is no route.
static int64_t try_flood(Auto *self, bool is_worthwhile, uint64_t visits) {
    if (self->forced_walls == UNDECIDED && choose(self, CHOICE_FLOOD, is_worthwhile))
        self->forced_walls = flood_run(self->search, &self->flood, visits);
    return self->forced_walls == NO_ROUTE ? NO_ROUTE : UNDECIDED;
}

// Floods for as long as walls fall at a pace that could use up K.
static int64_t try_paced_flood(Auto *self, bool is_worthwhile) {
    const uint64_t tiles = self->cells / TILE_SIDE / TILE_SIDE + 1;
    int64_t cells = try_flood(self, is_worthwhile, tiles / TILES_PER_FIRST_VISIT);
    for (int rewarded = 0; cells == UNDECIDED && rewarded < self->flood.walls; rewarded++)
        cells = try_flood(self, is_worthwhile,
                          tiles * VISITS_PER_TILE_FOR_K_WALLS / (uint64_t)(self->search->k + 1));
    return cells;
}

// After the flood. Decides the grid if there is hardly a wall to spare.
static int64_t try_pruning(Auto *self, bool is_worthwhile) {
    Search *search = self->search;
    int walls = self->forced_walls;
    bool is_tight = walls >= FORCED_WALLS_PER_LAYER * (search->k - walls + 1);
    if (walls == UNDECIDED || search->route ||
        !choose(self, CHOICE_PRUNE, is_worthwhile && is_tight))
        return UNDECIDED;
    Field field = search_field(search);
    flood_load_reachable(search, &self->flood, &field);
    return minwalls_search(search, field, (Frontier){0}, (Frontier){0});
}

static int64_t try_priced(Auto *self, bool is_worthwhile, uint64_t levels, uint64_t work_limit) {
    Search *search = self->search;
    if (!choose(self, CHOICE_PRICED, is_worthwhile))
        return UNDECIDED;
    const uint64_t spacing = (uint64_t)(straight_route_cells(search->grid) / (search->k + 1));
    levels = MIN(MAX(levels, LEAST_LEVELS), MOST_LEVELS);
    const uint64_t saving = spacing * levels / TYPICAL_LEVELS;
    return priced_search(search, 1 + saving * saving / (spacing + SPACING_SCALE),
                         MAX(work_limit, LEAST_PRICED_WORK_PER_CELL * self->cells));
}

// Whether the goal is few enough rounds away, at the pace so far.
static bool gains_ground(Auto *self, const Detour *detour) {
    const bool is_random = texture_is_random(self->texture);
    if (detour->steps * (is_random ? CELLS_PER_UNJUDGED_RANDOM_STEP : CELLS_PER_UNJUDGED_STEP) <
        self->cells)
        return true;
    if (detour->round - detour->furthest_round > MAX(LEAST_IDLE_ROUNDS, detour->furthest_round))
        return false;
    const int64_t diagonals = straight_route_cells(self->search->grid);
    const int64_t gained = detour->furthest_diagonal + BLOCK_STEPS;
    const int64_t rounds_left = detour->round * MAX(diagonals - gained, BLOCK_STEPS) / gained;
    const bool is_flattered = !is_random && detour->steps * CELLS_PER_FLATTERING_STEP < self->cells;
    const int64_t layers = MIN(self->search->k + 1, MOST_LAYERS);
    return 1000 * rounds_left <= diagonals * (is_flattered
                                                  ? ROUNDS_LEFT_AMONG_LONG_WALLS
                                                  : ROUNDS_LEFT + ROUNDS_LEFT_PER_LAYER * layers);
}

// Runs rounds for as long as they gain ground, and improve enough cells to pay for their steps.
// Savings are capped at half the steps so far, so a good start cannot excuse a long bad stretch.
static int64_t try_detour(Auto *self) {
    Search *search = self->search;
    const WorkspaceMark mark = workspace_mark(&search->memory);
    Detour detour;
    detour_start(search, &detour);
    int64_t cells = detour_round(search, &detour);
    const int64_t grace = (int64_t)self->cells / CELLS_PER_GRACE_STEP;
    int64_t credit = grace;
    while (cells == UNDECIDED && choose(self, CHOICE_DETOUR,
                                        credit >= 0 && gains_ground(self, &detour) &&
                                            detour.steps < MOST_STEPS_PER_CELL * self->cells)) {
        Detour before = detour;
        cells = detour_round(search, &detour);
        credit += STEPS_PER_IMPROVED_CELL * (int64_t)(detour.improved - before.improved) -
                  (int64_t)(detour.steps - before.steps);
        credit = MIN(credit, grace + (int64_t)detour.steps / 2);
    }
    search->work -= detour.steps - detour.steps / STEPS_PER_OPERATION;
    if (search->route && cells > 0) {
        workspace_rewind(&search->memory, mark);
        Wave wave;
        wave_create(search, &wave);
        wave_trace(search, &wave, cells);
    }
    return cells;
}

// Decides the grid if few of its cells are turning points.
static int64_t try_plan(Auto *self) {
    Search *search = self->search;
    if (!choose(self, CHOICE_PLAN, texture_is_plain(self->texture)))
        return UNDECIDED;
    WorkspaceMark mark = workspace_mark(&search->memory);
    Plan plan = corridor_plan(search);
    int64_t cells = choose(self, CHOICE_GLIDE, plan.cost * CELLS_PER_KEPT_CELL < self->cells)
                        ? corridor_search(search, &plan)
                        : UNDECIDED;
    if (cells == UNDECIDED)
        workspace_rewind(&search->memory, mark);
    return cells;
}

static uint64_t forecast_for_bundle(const Auto *self, Forecast forecast) {
    bool is_rough = texture_is_scattered(self->texture) || texture_thickness(self->texture) > 2;
    return !forecast.is_corridor          ? UINT64_MAX
           : is_rough && forecast.is_wide ? FORECAST_FOR_SLOW_BUNDLE
                                          : FORECAST_FOR_BUNDLE;
}

static uint64_t forecast_for_priced(const Auto *self, Forecast forecast) {
    if (forecast.is_corridor || forecast.is_blocked || texture_is_scattered(self->texture))
        return FORECAST_FOR_MANY_PRICES;
    return self->cells > CACHED_CELLS ? FORECAST_FOR_UNCACHED_PRICED : FORECAST_FOR_PRICED;
}

// The engines that cost about a pass or two over the grid, whatever K is.
static int64_t try_all_layers_at_once(Auto *self, Forecast forecast) {
    const uint64_t updates = forecast.updates_per_tile;
    const bool suits_bundle = updates >= forecast_for_bundle(self, forecast);
    const bool suits_prices = updates >= forecast_for_priced(self, forecast);
    // Among random walls a flood is slow, and `wave` soon runs dry if there is no route.
    const bool suits_flood = updates >= FORECAST_FOR_FLOOD &&
                             !(texture_is_random(self->texture) && !forecast.is_corridor);

    int64_t cells = (suits_flood && forecast.is_blocked) || updates >= FORECAST_FOR_MANY_PRICES
                        ? try_flood(self, true, UINT64_MAX)
                        : try_paced_flood(self, suits_flood);
    if (cells == UNDECIDED)
        cells = try_pruning(self, suits_bundle || suits_prices);
    if (cells == UNDECIDED && choose(self, CHOICE_BUNDLE, suits_bundle))
        cells = bundle_search(self->search);
    if (cells == UNDECIDED)
        cells =
            try_priced(self, suits_prices, forecast.levels,
                       updates * self->cells / TILE_SIDE / TILE_SIDE / FORECAST_PER_PRICED_WORK);
    return cells == UNDECIDED ? try_flood(self, suits_bundle || suits_prices, UINT64_MAX) : cells;
}

static int64_t finish_by_forecast(Auto *self) {
    Search *search = self->search;
    Wave wave;
    wave_create(search, &wave);
    Forecast forecast;
    int64_t cells = forecast_wave(search, &wave, self->texture,
                                  choose(self, CHOICE_LONG_TRIAL, true), &forecast);
    if (cells == UNDECIDED) {
        cells = try_all_layers_at_once(self, forecast);
        if (cells != UNDECIDED)
            return cells;
        cells = wave_run(search, &wave, UINT64_MAX);
    }
    if (search->route && cells != NO_ROUTE)
        wave_trace(search, &wave, cells);
    return cells;
}

int64_t solve_auto_on_course(Search *search, Course course) {
    const Grid *grid = search->grid;
    Auto self = {search, course, (uint64_t)grid_cells(grid), .forced_walls = UNDECIDED};
    if ((choose(&self, CHOICE_STRAIGHT, true) || self.cells == 1) &&
        straight_route_exists(search)) {
        if (search->route)
            straight_trace(search);
        return straight_route_cells(grid);
    }
    // `minwalls` cannot draw its route.
    if (!search->route &&
        choose(&self, CHOICE_THIN, MIN(grid->rows, grid->cols) < MIN_VECTOR_SIDE)) {
        int64_t cells = try_priced(&self, search->k >= MIN_THIN_K_TO_PRICE, 0,
                                   self.cells * (uint64_t)search->k / THIN_K_PER_PRICE);
        return cells == UNDECIDED ? solve_minwalls(search) : cells;
    }
    flood_start(search, &self.flood);
    if (choose(&self, CHOICE_GLANCE, true) &&
        flood_run(search, &self.flood, GLANCE_VISITS) == NO_ROUTE)
        return NO_ROUTE;
    self.texture = texture_of(grid);
    int64_t cells = try_detour(&self);
    if (cells != UNDECIDED)
        return cells;
    cells = try_plan(&self);
    return cells == UNDECIDED ? finish_by_forecast(&self) : cells;
}

int64_t solve_auto(Search *search) {
    return solve_auto_on_course(search, (Course){0});
}
