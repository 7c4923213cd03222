#include "bench/saved/saved.h"

#include "bench/timing/timing.h"
#include "core/util/progress.h"

enum { RETRIES = 3, RUNS_PER_RETRY = 3 };

// A slow spell of the machine may have lasted the whole run: it is no slowdown if most runs of a
// later batch are quick enough.
static bool time_again(const Benchmark *benchmark, Program *program, int case_index,
                       Difference *difference, Error *error) {
    TimedRun runs[RUNS_PER_RETRY];
    for (int i = 0; i < RUNS_PER_RETRY; i++)
        runs[i] = (TimedRun){program};
    bool finished;
    progress("timing %s on %s again", program->name, difference->new.case_name);
    if (!batch_run(benchmark, case_index, runs, RUNS_PER_RETRY, &finished, error))
        return false;
    int quick = 0;
    for (int i = 0; i < RUNS_PER_RETRY; i++)
        quick += runs[i].ms > 0 && runs[i].ms <= difference->slower_above_ms;
    difference->change = !program_is_timed(program, case_index) ? NOW_FAILS
                         : 2 * quick > RUNS_PER_RETRY           ? WITHIN_NOISE
                                                                : SLOWER;
    return true;
}

bool baseline_compare(Benchmark *benchmark, const SavedRun *baseline, SavedRun *now,
                      Comparison *comparison, Error *error) {
    if (!saved_run_from_table(results_table(benchmark), now, error))
        return false;
    *comparison = compare_runs(baseline, now);
    for (int retry = 0; retry < RETRIES; retry++) {
        for (int i = 0; i < comparison->count; i++) {
            Difference *difference = &comparison->items[i];
            int case_index = (difference->new.row - 1) / benchmark->program_count;
            Program *program =
                &benchmark->programs[(difference->new.row - 1) % benchmark->program_count];
            if (difference->change == SLOWER &&
                !time_again(benchmark, program, case_index, difference, error))
                return false;
            program->timings[case_index].change = change_name(difference->change);
        }
    }
    return true;
}
