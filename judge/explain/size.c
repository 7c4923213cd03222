// For a failure that stays large, or that no small grid repeats: which kind of size it needs.
#include "judge/explain/evidence.h"

#include <inttypes.h>

// Whether it fails alike on an open grid of this shape, with the failure's K if that is legal.
static bool fails_on_open_grid(Evidence *evidence, int rows, int cols, bool *ran) {
    const Problem *problem = evidence->solution->problem;
    SCOPED(grid_free) Grid open = {0};
    Trial trial;
    *ran = rows > 0 && cols > 0 && bounds_allow_shape(problem->input.bounds, rows, cols);
    if (*ran && !evidence->broken)
        evidence->broken = !grid_create(
            &open, rows, cols, MIN(evidence->failure->grid.k, problem_max_k(problem, rows, cols)),
            evidence->error);
    *ran = *ran && evidence_run(evidence, evidence->solution, &open, (Limits){0}, &trial) &&
           (trial.verdict == AC || trial.verdict == evidence->failure->trial.verdict);
    return *ran && trial.verdict != AC;
}

static void describe_shape(Evidence *evidence) {
    const Grid *grid = &evidence->failure->grid;
    bool is_tall = grid->rows > grid->cols;
    bool ran;
    if (!fails_on_open_grid(evidence, grid->rows, grid->cols, &ran)) {
        if (ran && evidence->failing == 1)
            OBSERVE(evidence,
                    "It is right on an open grid of %d x %d, so that size alone is not the "
                    "cause.",
                    grid->rows, grid->cols);
        return;
    }
    bool is_edge =
        !fails_on_open_grid(evidence, grid->rows - is_tall, grid->cols - !is_tall, &ran) && ran;
    if (is_edge || evidence->failing == 1)
        OBSERVE(evidence,
                "The size is enough: it fails on an open grid of %d x %d%s. Look for an array, "
                "a buffer or a depth that is too small.",
                grid->rows, grid->cols,
                !is_edge  ? ""
                : is_tall ? ", and is right with one row fewer"
                          : ", and is right with one column fewer");
}

// Tries grids of the same shape that have a large answer and need little else. Returns the answer
// of one that it gets right, if that is at least as large as the failure's; else 0.
static int64_t larger_answer_got_right(Evidence *evidence) {
    static const char *const FAMILIES_TRIED[] = {"empty", "snake", "solid"};
    const Failure *failure = evidence->failure;
    int64_t answer = 0;
    for (int i = 0; i < COUNT_OF(FAMILIES_TRIED) && !answer && !evidence->broken; i++) {
        Recipe recipe =
            recipe_start(family_find(FAMILIES_TRIED[i]), &evidence->solution->problem->input);
        recipe.rows = failure->grid.rows;
        recipe.cols = failure->grid.cols;
        recipe.k = MIN_K;
        SCOPED(grid_free) Grid grid = {0};
        Trial trial;
        evidence->broken = !recipe_generate(&recipe, &grid, evidence->error);
        if (evidence_run(evidence, evidence->solution, &grid, (Limits){0}, &trial) &&
            trial.verdict == AC && trial.expected >= failure->trial.expected)
            answer = trial.expected;
    }
    return answer;
}

static void describe_the_others(Evidence *evidence) {
    Failure *failure = evidence->failure;
    int64_t cells = 0;
    int64_t answer = 0;
    for (int i = 1; i < evidence->count; i++) {
        cells = MAX(cells, grid_cells(&evidence->exhibits[i].grid));
        answer = MAX(answer, evidence->exhibits[i].trial.expected);
    }
    OBSERVE(evidence, "It is right on %d other grids, of up to %" PRId64 " cells.",
            evidence->count - 1, cells);
    if (failure->trial.expected <= answer)
        return;
    int64_t larger = larger_answer_got_right(evidence);
    if (larger)
        OBSERVE(evidence,
                "It is also right on a grid of this size whose answer is %" PRId64
                ", so it can count that far. Look for a queue or a stack that is too small.",
                larger);
    else
        OBSERVE(evidence,
                "The right answer here, %" PRId64 ", is above all of theirs (up to %" PRId64
                "). Look for an infinity or an integer type that is too small.",
                failure->trial.expected, answer);
}

static void describe_largest_k(Evidence *evidence) {
    Grid lower = evidence->failure->grid;
    Trial trial;
    bool is_largest = lower.k == problem_max_k(evidence->solution->problem, lower.rows, lower.cols);
    if (is_largest && --lower.k >= MIN_K &&
        evidence_run(evidence, evidence->solution, &lower, (Limits){0}, &trial) &&
        trial.verdict == AC)
        OBSERVE(evidence, "K is the largest allowed, and with one less it is right on this grid.");
}

void explain_size(Evidence *evidence) {
    const Grid *grid = &evidence->failure->grid;
    if (evidence->failing == 1 && evidence->count > 1 && grid_cells(grid) > 1) {
        describe_the_others(evidence);
        describe_largest_k(evidence);
    }
    if (MAX(grid->rows, grid->cols) >= LONG_SIDE)
        describe_shape(evidence);
}
