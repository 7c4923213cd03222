#include "bench/timing/timing.h"

#include "core/util/clock.h"
#include "core/util/unicode.h"
#include "judge/judge.h"

// Each costs twice the time limit, and tells nothing new.
enum { MOST_TIMEOUTS = 3 };
enum { CAUSE_CHARACTERS = 150 };

static void fail_small_test(Program *program, const Judgement *judgement) {
    const char *log = text_string(&program->solution.build.log);
    const char *cause = strstr(log, "error: ") ? strstr(log, "error: ") + strlen("error: ") : log;
    SCOPED_TEXT where = {0};
    if (judgement->failed)
        text_printf(&where, "%s; 'wallbreak judge' shows why", judgement->failed->name);
    else
        text_add_printable(&where, cause, strcspn(cause, "\n"), CAUSE_CHARACTERS, false);
    program_fail(program, &(Trial){judgement->verdict},
                 judgement->failed ? "on the test" : "saying:", text_string(&where));
}

bool check_small_tests(Benchmark *benchmark, Error *error) {
    SCOPED(suite_free) Suite suite = {0};
    bool judged = suite_built_in(&suite, benchmark->problem, QUICK_MAX_CELLS, error);
    for (int i = 0; i < benchmark->program_count && judged; i++) {
        Program *program = &benchmark->programs[i];
        Judgement judgement = {0};
        if (program->role == ROLE_SOLUTION)
            judged = judge(&program->solution, &suite, (JudgePlan){0}, &judgement, error);
        if (judged && judgement.verdict != AC)
            fail_small_test(program, &judgement);
    }
    return judged;
}

// Past the problem's bounds its limits mean nothing, and only those that the user gave hold.
static bool run_untimed(const Program *program, const BenchCase *item, Trial *trial, Error *error) {
    const Solution *solution = &program->solution;
    RunOptions options = {.expected = &item->answer, .may_pass_bounds = true};
    if (item->is_past_bounds)
        options.limits =
            (Limits){solution->spec.limits.seconds > 0 ? 0 : AMPLE_LIMITS.seconds,
                     solution->spec.limits.memory_kib > 0 ? 0 : AMPLE_LIMITS.memory_kib};
    return solution_run(solution, &item->grid, options, trial, error);
}

static bool solve_in_process(const Program *program, const Grid *grid, Timing *timing,
                             Error *error) {
    SolveResult result;
    double started = clock_seconds();
    bool solved = solver_run(program->solver, grid, (SolveOptions){0}, &result, error);
    timing->solve_ms = (clock_seconds() - started) * 1e3;
    timing->work = solved ? result.work : 0;
    return solved;
}

static void remove_program(Benchmark *benchmark, int index) {
    Program *program = &benchmark->programs[index];
    program_free(program, benchmark->case_count);
    memmove(program, program + 1, (size_t)(--benchmark->program_count - index) * sizeof *program);
}

bool check_case(Benchmark *benchmark, int case_index, Error *error) {
    BenchCase *item = &benchmark->cases[case_index];
    if (!case_classify(benchmark->problem, item, error))
        return false;
    for (int i = 0; i < benchmark->program_count; i++) {
        Program *program = &benchmark->programs[i];
        Timing *timing = &program->timings[case_index];
        timing->verdict = CALLED_OFF;
        if (program->timeouts >= MOST_TIMEOUTS || (!item->name && program->verdict != AC))
            continue;
        Trial trial;
        double started = clock_seconds();
        if (!run_untimed(program, item, &trial, error))
            return false;
        *timing = (Timing){trial.verdict, trial.has_answer, trial.answer, trial.peak_kib,
                           (clock_seconds() - started) * 1e3};
        // Ours may run out of room there, as the textbook's arrays do; a solver may not be wrong.
        if (trial.verdict != AC && item->is_past_bounds &&
            (program->role == ROLE_TEXTBOOK || (program->solver && trial.verdict != WA))) {
            if (benchmark->program_count <= 2)
                return FAIL(error, "%s cannot take %s, which is past the bounds (%s)",
                            program->name, case_title(item), verdict_meaning(trial.verdict));
            strings_printf(&benchmark->notes,
                           "%s is left out: it cannot take %s, which is past the bounds (%s).",
                           program->name, case_title(item), verdict_meaning(trial.verdict));
            remove_program(benchmark, i--);
        } else if (trial.verdict != AC) {
            program_fail(program, &trial, "on", case_title(item));
        } else if (program->solver && !solve_in_process(program, &item->grid, timing, error)) {
            return false;
        }
    }
    return true;
}
