// How the programs are run: checked once, and then timed in batches, by a schedule.
#ifndef BENCH_TIMING_TIMING_H
#define BENCH_TIMING_TIMING_H

#include "bench/benchmark.h"

// check.c. The untimed runs that come first. They give verdicts under the real limits, and peak
// memory, which hyperfine does not measure per command.

// The cases are large and few, so the judge's small tests come first: a wrong solution must not be
// ranked because it happened to pass them.
bool check_small_tests(Benchmark *benchmark, Error *error);
bool check_case(Benchmark *benchmark, int case_index, Error *error);

// batch.c. One call of hyperfine: a list of runs on one case, each timed once and each answer
// checked.
typedef struct {
    Program *program;
    int round;
    double ms; // the result; 0 if it failed, or the batch did not finish
} TimedRun;

// What one more run of the program is likely to cost, our own work for it included.
double run_cost_seconds(const Program *program, int case_index);
// A program that fails gets its verdict. False only if we failed, or hyperfine did.
// `finished` is false if it had to be stopped: then the batch should be tried again.
bool batch_run(const Benchmark *benchmark, int case_index, TimedRun *runs, int count,
               bool *finished, Error *error);

// schedule.c. Which programs are timed when.

// Times the runs of a batch: batch_run, or made-up times in a test.
typedef bool BatchTimer(const Benchmark *benchmark, int case_index, TimedRun *runs, int count,
                        bool *finished, Error *error);

// Times for about so many seconds by `now`, or else the plan's number of runs.
bool schedule_run(Benchmark *benchmark, double seconds, BatchTimer *timer, double (*now)(void),
                  Error *error);
// The rounds that are run however little time there is.
int schedule_least_rounds(const Benchmark *benchmark);

#endif
