#include "bench/stress/hunter.h"

#include "bench/run/parallel.h"
#include "bench/run/progress.h"
#include "core/clock.h"

#include <inttypes.h>

// A run may go well past the limits, to show by how much.
enum { TIME_CAP_FACTOR = 15, MEMORY_CAP_FACTOR = 4 };

double hunter_spent(const Hunter *hunter) {
    return hunter->plan.trials ? (double)hunter->trials / (double)hunter->plan.trials
                               : (clock_seconds() - hunter->plan.started) / hunter->plan.seconds;
}

double hunter_deadline(const Hunter *hunter, double share) {
    return hunter->plan.trials ? 0 : hunter->plan.started + share * hunter->plan.seconds;
}

double projected_cost(const Hunter *hunter, const Find *find) {
    double scale = find->side ? (double)hunter->full_side / find->side : 0;
    return hunter->overhead + (find->cost - hunter->overhead) * scale * scale;
}

// Keeps the smallest, as the quickest to shrink.
static bool note_failure(Hunter *hunter, const Grid *grid, const Trial *trial, Error *error) {
    HuntResult *result = hunter->result;
    bool noted = true;
    pthread_mutex_lock(&hunter->lock);
    if (!result->met_failure || grid_cells(grid) < grid_cells(&result->failure.grid)) {
        grid_free(&result->failure.grid);
        noted = result->met_failure = failure_start(&result->failure, grid, trial, error);
    }
    pthread_mutex_unlock(&hunter->lock);
    return noted;
}

bool hunter_measure(Hunter *hunter, Find *find, int side, int worker, double deadline,
                    Error *error) {
    const Solution *solution = hunter->solution;
    Recipe sized = find->recipe;
    sized.k = MIN(recipe_k(&sized), problem_max_k(solution->problem, side, side));
    sized.rows = sized.cols = side;
    RunOptions options = {worker,
                          {solution->limits.seconds * TIME_CAP_FACTOR,
                           solution->limits.memory_kib * MEMORY_CAP_FACTOR},
                          deadline};
    Grid grid;
    Trial *trial = &find->trial;
    bool ran = recipe_generate(&sized, &grid, error) &&
               solution_run(solution, &grid, options, trial, error);
    if (ran && (trial->verdict == WA || trial->verdict == RE || trial->verdict == OLE))
        ran = note_failure(hunter, &grid, trial, error);
    grid_free(&grid);
    find->side = ran && trial->verdict != CALLED_OFF ? side : 0;
    find->cost = !ran                      ? 0
                 : hunter->plan.for_memory ? (double)trial->peak_kib
                 : solution->solver        ? (double)trial->work
                                           : trial->seconds;
    int64_t trials = ++hunter->trials;
    const HuntResult *result = hunter->result;
    progress("%3.0f%%  %s; %" PRId64 " trials; best so far %.1fx the slowest random grid",
             100 * MIN(hunter_spent(hunter), 1), hunter->stage, trials,
             result->slowest_random.cost > 0 ? projected_cost(hunter, &result->best) /
                                                   projected_cost(hunter, &result->slowest_random)
                                             : 1);
    return ran;
}

typedef struct {
    Hunter *hunter;
    Find *finds;
    int side;
    double until;
} Batch;

static JobResult measure_one(void *context, int64_t index, int worker, Error *error) {
    const Batch *batch = context;
    Hunter *hunter = batch->hunter;
    // Stopping on a count that other workers move would not repeat.
    if (!hunter->plan.trials && hunter_spent(hunter) > batch->until)
        return JOB_WAS_LAST;
    Find measured = batch->finds[index];
    if (!hunter_measure(hunter, &measured, batch->side, worker, hunter_deadline(hunter, 1), error))
        return JOB_FAILED;
    if (measured.side)
        batch->finds[index] = measured;
    return JOB_DONE;
}

bool hunter_measure_all(Hunter *hunter, Find *finds, int count, int side, double until,
                        Error *error) {
    Batch batch = {hunter, finds, side, until};
    return parallel_run(hunter->plan.workers, count, measure_one, &batch, error);
}

// By insertion, which keeps ties in order on every system.
void finds_rank(Find *finds, int count) {
    for (int i = 1; i < count; i++) {
        Find moving = finds[i];
        int at = i;
        for (; at > 0 && (finds[at - 1].side != moving.side ? finds[at - 1].side < moving.side
                                                            : finds[at - 1].cost < moving.cost);
             at--)
            finds[at] = finds[at - 1];
        finds[at] = moving;
    }
}
