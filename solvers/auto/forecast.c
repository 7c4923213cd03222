// Each number of walls that a route can have broken sends its own front over the grid. At first
// they run together, so the start of a search says little. The first stage is therefore a trial
// that may cross just one wall: it measures two fronts, and the walls' thickness says how many
// there will be. Later stages are the search itself, whose cost for the ground gained can
// raise the forecast, and replaces it once the fronts have spread.
#include "solvers/auto/forecast.h"

enum {
    // Before the trial, for each cell: two fronts over open ground, which few searches undercut.
    FIRST_UPDATES_PERCENT = 60,
    // About a hundredth of a slow search.
    CELLS_PER_TRIAL_UPDATE = 32,
    // The trial grows no further than for a square of this side, or the fronts of a maze would look
    // as narrow as those of a corridor.
    TRIAL_SIDE = 1000,
    // A side that runs dry tries again with a wall more, and one more for so many that it had.
    WALLS_PER_FURTHER_WALL = 4,
    // The trial's fronts share tiles. Once apart, they take an update more for so many cells.
    CELLS_PER_UNSHARED_UPDATE = 3,
    // With more, times the cover below, routes often cut straight across and their fronts add
    // little.
    MOST_CROSSINGS = 28,
    // The two sides meet when each front has covered part of the grid: the least where fronts are
    // wide, the most in a corridor, and halfway between at EVEN_NARROWNESS.
    LEAST_COVER_PERCENT = 27,
    MOST_COVER_PERCENT = 80,
    // In a corridor, this share of the other walls send a front too, as through a thin spot.
    STRAY_PERCENT = 15,
    // Even in a corridor, a wall seldom saves more than two laps, each of two sides of the grid.
    MOST_SIDES_SAVED = 4,
    // Each stage ends at this many times the work of the one before.
    STAGE_GROWTH = 4,
};

// Whole tiles would overcount the area of a long thin lap.
static uint64_t reached_cells(const Wave *wave) {
    uint64_t of_one_colour = 0;
    for (const WaveSide *side = wave->sides; side < wave->sides + 2; side++)
        for (uint32_t tile = 0; tile < wave->tiles.count; tile++)
            if (live_tiles_reached(&side->live, tile))
                of_one_colour += wave->kernels->count_reached(side->budgets[0], tile);
    return 2 * of_one_colour;
}

// Runs up to `work`. `ahead` is what the rest of the grid would take at the rate of the second
// half.
static int64_t run_stage(Search *search, Forecast *forecast, uint64_t work, uint64_t *ahead) {
    Wave *wave = &forecast->wave;
    int64_t cells = wave_run(search, wave, work / 2);
    if (cells != UNDECIDED)
        return cells;
    const uint64_t early = reached_cells(wave);
    cells = wave_run(search, wave, work);
    if (cells != UNDECIDED)
        return cells;
    const uint64_t reached = reached_cells(wave);
    const uint64_t area = texture_area(forecast->texture, search);
    *ahead = (uint64_t)((double)(area - MIN(reached, area)) * (double)work / 2 /
                        (double)(reached - early + 1));
    return UNDECIDED;
}

static uint64_t trial_work(const Search *search) {
    return (uint64_t)grid_cells(search->grid) / CELLS_PER_TRIAL_UPDATE + 2;
}

static void restart(Search *search, Wave *wave) {
    wave_clear(search, wave);
    wave_start(search, wave, (Cell){0, 0}, (Cell){search->grid->rows - 1, search->grid->cols - 1},
               search->k);
}

// Whether a side has run dry. If not, `whole` is what its fronts would take over the whole grid.
static bool runs_dry(Search *search, Forecast *forecast, const int walls[2], uint64_t *whole) {
    restart(search, &forecast->wave);
    for (int side = 0; side < 2; side++)
        wave_set_walls(&forecast->wave, side, MIN(walls[side], search->k));
    const uint64_t work =
        MIN(trial_work(search), TRIAL_SIDE * TRIAL_SIDE / CELLS_PER_TRIAL_UPDATE + 2);
    return run_stage(search, forecast, work, whole) == NO_ROUTE;
}

// Each side may cross one wall, besides those that it needs to leave its corner. Returns the work
// of those two fronts over the whole grid, or 0 if the search has ended.
static uint64_t run_trial(Search *search, Forecast *forecast, int thickness) {
    const Wave *wave = &forecast->wave;
    int walls[2] = {thickness, thickness};
    int needed[2] = {0};
    uint64_t two_fronts = 0;
    while (runs_dry(search, forecast, walls, &two_fronts)) {
        int *dry = &walls[wave->turn];
        if (*dry >= search->k)
            return 0;
        *dry += thickness + *dry / WALLS_PER_FURTHER_WALL;
        needed[wave->turn] = *dry;
    }
    forecast->walls_needed = MIN(needed[0] + needed[1], search->k);
    if (forecast->walls_needed > 0)
        runs_dry(search, forecast, (int[]){needed[0] + thickness, needed[1] + thickness},
                 &two_fronts);
    return two_fronts;
}

// How many times over the fronts cover the grid before the sides meet, in hundredths.
static uint64_t cover_of_all_fronts(const Search *search, const Forecast *forecast) {
    const uint64_t thickness = texture_thickness(forecast->texture);
    const uint64_t narrowness = forecast->narrowness;
    const uint64_t cover =
        ((uint64_t)LEAST_COVER_PERCENT * EVEN_NARROWNESS + MOST_COVER_PERCENT * narrowness) /
        (EVEN_NARROWNESS + narrowness);
    const uint64_t walls = 100 * (uint64_t)(search->k - forecast->walls_needed);
    const uint64_t crossings = MIN(walls / thickness, MOST_CROSSINGS * cover);
    const uint64_t strays =
        forecast_is_corridor(forecast) ? (walls - crossings) * STRAY_PERCENT / 100 : 0;
    return cover * (100 + crossings + strays) / 100;
}

static uint64_t most_saving(const Grid *grid) {
    return MOST_SIDES_SAVED * (uint64_t)MIN(grid->rows, grid->cols);
}

// Whether K fronts have had the time to get as far apart as they can, as they soon do on a thin
// grid. The pace of the search itself then says more than the trial.
static bool has_spread(const Search *search, const Wave *wave) {
    return (uint64_t)search->k * most_saving(search->grid) < wave_levels(wave);
}

static void forecast_by_trial(Search *search, Forecast *forecast) {
    Wave *wave = &forecast->wave;
    wave_begin(search, wave);
    const uint64_t two_fronts =
        run_trial(search, forecast, (int)texture_thickness(forecast->texture));
    const uint64_t area = texture_area(forecast->texture, search);
    forecast->is_measured = true;
    forecast->front = (two_fronts + area / CELLS_PER_UNSHARED_UPDATE) / 2;
    forecast->narrowness = wave_levels(wave) * wave_levels(wave) / (wave_work(wave) + 1);
    forecast->by_trial =
        two_fronts ? forecast->front * cover_of_all_fronts(search, forecast) / 100 : 0;
    forecast->work = has_spread(search, wave) ? 0 : forecast->by_trial;
    restart(search, wave);
}

void forecast_start(Search *search, Forecast *forecast) {
    const uint64_t work = (uint64_t)grid_cells(search->grid) * FIRST_UPDATES_PERCENT / 100;
    *forecast = (Forecast){.work = work,
                           .front = work,
                           .narrowness = CORRIDOR_NARROWNESS,
                           .texture = texture_of(search->grid)};
}

int64_t forecast_by_wave(Search *search, Forecast *forecast) {
    if (!forecast->is_measured) {
        forecast_by_trial(search, forecast);
        return UNDECIDED;
    }
    const uint64_t done = wave_work(&forecast->wave);
    const uint64_t work = STAGE_GROWTH * MAX(done, trial_work(search));
    uint64_t ahead = 0;
    const int64_t cells = run_stage(search, forecast, work, &ahead);
    const uint64_t left = has_spread(search, &forecast->wave)
                              ? 0
                              : forecast->by_trial - MIN(work, forecast->by_trial);
    // A stage that gains no ground proves little, so it adds no more than the next one.
    const uint64_t most = MAX(STAGE_GROWTH * work, forecast->by_trial);
    // A search that has outrun its forecast may well go on for half as long again.
    forecast->work = MAX(left, MIN(MAX(ahead, work / 2), most));
    return cells;
}

uint64_t forecast_saving(const Search *search, const Forecast *forecast) {
    const Grid *grid = search->grid;
    const uint64_t narrowness = forecast->narrowness;
    const uint64_t saving = (uint64_t)straight_route_cells(grid) * narrowness / EVEN_NARROWNESS /
                            ((uint64_t)search->k + 1);
    // Routes that wind in the trial wind more on a larger grid.
    const uint64_t winding = 100 * narrowness / (narrowness + EVEN_NARROWNESS);
    const uint64_t unseen = (uint64_t)MAX(MIN(grid->rows, grid->cols) - TRIAL_SIDE, 0);
    const uint64_t percent_more = unseen * winding * winding / 100 / TRIAL_SIDE;
    return MIN(saving + saving * percent_more / 100, most_saving(grid));
}
