// What the parts of a hunt share: the budget, and measuring a recipe at some size.
#ifndef BENCH_STRESS_HUNTER_H
#define BENCH_STRESS_HUNTER_H

#include "bench/stress/hunt.h"

#include <pthread.h>
#include <stdatomic.h>

typedef struct {
    const Solution *solution;
    HuntPlan plan;
    HuntResult *result;
    bool is_exact;   // costs are counts, not timings
    double overhead; // the cost of a 1 x 1 grid, which is taken off every other
    int full_side, check_side, climb_side;
    atomic_llong trials;
    const char *stage;
    pthread_mutex_t lock; // for the failure
} Hunter;

// The share of the budget that is gone.
double hunter_spent(const Hunter *hunter);
// When that share will be gone, on clock_seconds(); 0 if the budget is in trials.
double hunter_deadline(const Hunter *hunter, double share);
// Sets the find's cost at this side. A run called off at the deadline leaves its `side` 0.
bool hunter_measure(Hunter *hunter, Find *find, int side, int worker, double deadline,
                    Error *error);
// Measures several on all workers, in order, starting none once `until` of the budget is gone.
bool hunter_measure_all(Hunter *hunter, Find *finds, int count, int side, double until,
                        Error *error);
// The cost that a find should have at full size, if it grows with the area.
double projected_cost(const Hunter *hunter, const Find *find);
// Those measured on the largest grids first, and among them the costliest.
void finds_rank(Find *finds, int count);

// Measures every family in every orientation, and the best at full size. Sets the sizes, the best
// family and the slowest random grid. `seeds` receives the leading recipes. In hunt_survey.c.
enum { SEED_COUNT = 2 };
bool hunt_survey(Hunter *hunter, Find seeds[SEED_COUNT], Error *error);

// In hunt_mutate.c.
enum { SMALL_TILE_SIDE = 14, LARGE_TILE_SIDE = 28 };
Recipe hunt_random_tiling(const Problem *problem, int max_side, Rng *rng);
void hunt_mutate(Recipe *recipe, Rng *rng);

#endif
