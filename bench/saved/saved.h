// Keeping a run, and holding it against one that was kept.
#ifndef BENCH_SAVED_SAVED_H
#define BENCH_SAVED_SAVED_H

#include "bench/benchmark.h"
#include "bench/saved/compare.h"

// results.c. A run as CSV.

// bench.csv: after the headings, a row for each program on the first case, then the second...
Table results_table(const Benchmark *benchmark);
bool results_write_csv(const Benchmark *benchmark, const char *folder, Error *error);

// publish.c. The folders that keep finished runs.
#define LATEST_FOLDER "results/latest"
#define PREVIOUS_FOLDER "results/previous"

// What becomes of the run that a folder holds. That in LATEST_FOLDER moves to PREVIOUS_FOLDER,
// unless this command reads a file there.
typedef enum { EARLIER_REPLACED, EARLIER_MOVED, PREVIOUS_KEPT } EarlierRun;

// Whether publish_run will work, and spare the user's files and all that were read so far.
bool publish_is_safe(const char *to, Error *error);
// Copies the files of a finished run into place.
bool publish_run(const char *from, const char *to, EarlierRun *earlier, Error *error);

// baseline.c. A run that has just been measured, against a saved one.

// Marks each timing's change, and times a suspected slowdown again before it believes it.
// `now` receives this run, into which the comparison points.
bool baseline_compare(Benchmark *benchmark, const SavedRun *baseline, SavedRun *now,
                      Comparison *comparison, Error *error);

#endif
