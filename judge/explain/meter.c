#include "judge/explain/meter.h"

#include "core/util/progress.h"
#include "judge/run/machine.h"

#include <math.h>

static const double LONGEST_RUN_SECONDS = 2;
// A run shorter than this is made three times, and the cheapest counts.
static const double SHORT_RUN_SECONDS = 0.06;
static const double FLOOR_SECONDS = 0.01, FLOOR_MEGABYTES = 4;

static double cost_of(const Meter *meter, const Trial *trial) {
    return meter->of_memory ? (double)trial->peak_kib / 1024 : trial->seconds;
}

double meter_limit(const Meter *meter) {
    const Limits *limits = &meter->evidence->solution->limits;
    return meter->of_memory ? (double)limits->memory_kib / 1024 : limits->seconds;
}

Phrase meter_figure(const Meter *meter, const CostPoint *point) {
    return phrase(meter->of_memory ? "%s%.0f MB" : "%s%.2g s", point->was_stopped ? "over " : "",
                  point->cost);
}

static bool run(Meter *meter, const Solution *program, const Grid *grid, Trial *trial) {
    progress("%s: measuring its cost on %d x %d", meter->evidence->solution->label, grid->rows,
             grid->cols);
    if (!evidence_run(meter->evidence, program, grid, meter->patience, trial))
        return false;
    Trial again;
    for (int i = 0;
         i < 2 && !meter->of_memory && trial->seconds < SHORT_RUN_SECONDS && trial->verdict <= WA;
         i++)
        if (evidence_run(meter->evidence, program, grid, meter->patience, &again))
            trial->seconds = MIN(trial->seconds, again.seconds);
    return trial->verdict <= MLE;
}

double meter_states(Meter *meter, const Grid *grid) {
    Evidence *evidence = meter->evidence;
    const Problem *problem = evidence->solution->problem;
    SolveResult result = {0};
    const Solver *plain = problem_solver(problem, problem->rules->plain_solver);
    evidence->broken |=
        !SHARING_MACHINE(solver_run(plain, grid, (SolveOptions){0}, &result, evidence->error));
    return (double)MAX(result.work, 1);
}

bool meter_read(Meter *meter, Grid grid, const Trial *known, Reading *reading) {
    Evidence *evidence = meter->evidence;
    *reading = (Reading){{grid.rows, grid.cols, grid.k}, grid};
    Trial trial;
    if (evidence->broken || !(known || run(meter, evidence->solution, &grid, &trial)))
        return false;
    known = known ? known : &trial;
    reading->point.cost = cost_of(meter, known);
    reading->point.was_stopped = known->verdict > WA;
    reading->states = meter_states(meter, &grid);
    return !evidence->broken;
}

void meter_read_textbook(Meter *meter, Reading *reading) {
    Trial trial;
    if (reading->point.textbook_cost <= 0 && run(meter, &meter->textbook, &reading->grid, &trial) &&
        trial.verdict == AC)
        reading->point.textbook_cost = cost_of(meter, &trial);
}

// A missing compiler only leaves a plainer yardstick.
static bool open_textbook_in(Meter *meter, const Language *language) {
    const char *endings = language->extensions;
    Phrase name = phrase("textbook%.*s", (int)strcspn(endings, " "), endings);
    SolutionSpec spec = {name.text, false, language, meter->evidence->solution->problem};
    meter->evidence->failure->costs.textbook = phrase("textbook in %s", language->title);
    if (problem_file(spec.problem, name.text) &&
        textbook_open(&meter->textbook, spec, IGNORE_ERROR))
        return true;
    solution_close(&meter->textbook);
    return false;
}

bool meter_open(Meter *meter, Evidence *evidence, Reading *smallest) {
    const Solution *solution = evidence->solution;
    *meter = (Meter){evidence, evidence->failure->trial.verdict == MLE,
                     .patience.seconds = MIN(solution->limits.seconds, LONGEST_RUN_SECONDS)};
    Grid grid;
    evidence->broken = !grid_create(&grid, 2, 2, MIN_K, evidence->error);
    bool ran = meter_read(meter, grid, NULL, smallest);
    meter->start = smallest->point.cost;
    meter->floor = MAX(meter->of_memory ? FLOOR_MEGABYTES : FLOOR_SECONDS, meter->start / 2);
    return ran;
}

bool meter_open_textbook(Meter *meter, Reading *smallest) {
    Evidence *evidence = meter->evidence;
    const Problem *problem = evidence->solution->problem;
    const Language *language = evidence->solution->build.language;
    meter->is_same_language = language && open_textbook_in(meter, language);
    if (!meter->is_same_language && !open_textbook_in(meter, language_named("cpp"))) {
        evidence->failure->costs.textbook = phrase("solver %s", problem->rules->plain_solver);
        SolutionSpec spec = {problem->rules->plain_solver, .problem = problem};
        evidence->broken |= !solution_open(&meter->textbook, spec, evidence->error);
    }
    meter_read_textbook(meter, smallest);
    meter->textbook_start = smallest->point.textbook_cost;
    return !evidence->broken;
}

bool grid_like_failure(const Evidence *evidence, double scale, Grid *grid) {
    const Grid *first = &evidence->failure->first_grid;
    Recipe recipe = evidence->failure->first_recipe;
    // A side of a few cells stays, and the other takes all the change.
    enum { THIN = 6 };
    bool keeps_rows = first->rows <= THIN && first->rows < first->cols;
    bool keeps_cols = first->cols <= THIN && first->cols < first->rows;
    scale *= keeps_rows || keeps_cols ? scale : 1;
    int rows =
        keeps_rows ? first->rows : MIN(MAX((int)lround(first->rows * scale), 2), first->rows);
    int cols =
        keeps_cols ? first->cols : MIN(MAX((int)lround(first->cols * scale), 2), first->cols);
    recipe.rows = rows;
    recipe.cols = cols;
    recipe.k = MIN(first->k, problem_max_k(evidence->solution->problem, rows, cols));
    if (recipe.family)
        return recipe_generate(&recipe, grid, evidence->error);
    // A file's grid loses its middle, and keeps what surrounds the start and the goal.
    if (!grid_cut(grid, first, (Span){(rows + 1) / 2, first->rows - rows},
                  (Span){(cols + 1) / 2, first->cols - cols}, evidence->error))
        return false;
    grid->k = recipe.k;
    grid_open_corners(grid);
    return true;
}
