// Why it breaks the time or memory limit: at once, on a tiny grid, or as the grid grows.
#include "judge/explain/meter.h"

#include <inttypes.h>

enum { SMALL_WITNESS_CELLS = 400 };

static bool fault_gives_up(const Fault *fault, const Problem *problem, const Grid *grid) {
    SCOPED(puzzle_free) Puzzle puzzle = puzzle_of_grid(grid, problem, 0);
    puzzle.patience /= 20;
    long answer = fault_answer(fault, &puzzle);
    return answer == FLAW_TOO_SLOW || answer == FLAW_CRASHED;
}

// A fault with a small witness fits if the two give up on just the same of those witnesses. One
// that needs a large grid fits if the solution gives up on none, and its excess needs walls and K.
static void name_costly_faults(Meter *meter, Growth growth) {
    Evidence *evidence = meter->evidence;
    const Problem *problem = evidence->solution->problem;
    FaultTable known = problem_faults(problem);
    Reading readings[MAX_FAULTS] = {0};
    bool gave_up = false;
    bool ran = true;
    for (int i = 0; i < known.count && ran; i++) {
        Grid grid;
        if (known.rows[i].traits & FAULT_EXHAUSTS &&
            fault_witness(&known.rows[i], problem, SMALL_WITNESS_CELLS, &grid))
            ran = meter_read(meter, grid, NULL, &readings[i]);
        gave_up |= readings[i].point.was_stopped;
    }
    for (int i = 0; i < known.count && ran; i++) {
        const Fault *fault = &known.rows[i];
        bool fits = fault->traits & FAULT_EXHAUSTS && fault_applies(fault, problem) &&
                    (readings[i].grid.bits ? readings[i].point.was_stopped
                                           : !gave_up && growth.needs_walls_and_k);
        for (int w = 0; w < known.count && fits && gave_up; w++)
            fits =
                w == i || !readings[w].grid.bits ||
                fault_gives_up(fault, problem, &readings[w].grid) == readings[w].point.was_stopped;
        if (fits && evidence->failure->fault_count < MAX_NAMED_FAULTS)
            evidence->failure->faults[evidence->failure->fault_count++] = fault;
    }
    for (int i = 0; i < known.count; i++)
        grid_free(&readings[i].grid);
}

// Returns whether the size matters at all.
static bool describe_start(const Meter *meter, const Reading *smallest) {
    const Evidence *evidence = meter->evidence;
    if (smallest->point.was_stopped && !meter->of_memory)
        OBSERVE(evidence,
                "It has not ended after %.2g s even on an open 2 x 2 grid. Look for a loop "
                "that never ends, or a wait for more input.",
                smallest->point.cost);
    else if (smallest->point.cost > meter_limit(meter) / 2)
        OBSERVE(evidence, "It takes %s even on an open 2 x 2 grid.%s",
                meter_figure(meter, &smallest->point).text,
                meter->of_memory ? " Look for arrays of a fixed size, or a loop that never ends."
                                 : "");
    return !smallest->point.was_stopped;
}

static void explain_tiny_grid(Evidence *evidence) {
    OBSERVE(evidence,
            "The size is not the cause, as this grid has only %" PRId64
            " cells. Look for a loop that never ends, or states visited again.",
            grid_cells(&evidence->failure->grid));
    evidence_gather(evidence, TINY_CELLS);
    if (!evidence->broken)
        explain_conditions(evidence);
}

void explain_cost(Evidence *evidence) {
    Meter meter;
    Reading smallest = {0};
    Growth growth = {.is_the_algorithm = grid_cells(&evidence->failure->grid) <= TINY_CELLS};
    if (meter_open(&meter, evidence, &smallest) && describe_start(&meter, &smallest)) {
        if (growth.is_the_algorithm)
            explain_tiny_grid(evidence);
        else if (meter_open_textbook(&meter, &smallest))
            growth = explain_growth(&meter);
        if (growth.is_the_algorithm && !evidence->solution->spec.reference)
            name_costly_faults(&meter, growth);
    }
    grid_free(&smallest.grid);
    solution_close(&meter.textbook);
}
