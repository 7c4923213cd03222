// Two saved runs side by side. They were not interleaved, so only a large change can be believed.
#ifndef BENCH_SAVED_COMPARE_H
#define BENCH_SAVED_COMPARE_H

#include "bench/timing/statistics.h"
#include "core/util/csv.h"

#define RESULTS_FILE "bench.csv"

typedef struct {
    const char *case_name, *solver;
    int row;
    Interval ms;   // all 0 if it was not timed
    double runs;   // 0 if not known
    double spread; // of the logarithms of its runs; likewise
} SavedTime;

typedef struct {
    Table table;
    SavedTime *times; // by case and solver
    int count;
} SavedRun;

// Reads a bench.csv, or that of a folder. Free the run whatever these return.
bool saved_run_load(const char *path, SavedRun *run, Error *error);
// Takes over the table.
bool saved_run_from_table(Table table, SavedRun *run, Error *error);
void saved_run_free(SavedRun *run);

typedef enum { WITHIN_NOISE, FASTER, SLOWER, NOW_FAILS } Change;

typedef struct {
    SavedTime old, new;
    double slower_above_ms; // the time that the new run must clearly pass to be called slower
    Change change;
} Difference;

typedef struct {
    Difference *items; // in the order of the new run
    int count;
    int unmatched;       // rows of the new run that the old one lacks
    Error why_unmatched; // one of those
    double drift;        // how much slower the machine itself seems
    double visible;      // the typical factor that a slowdown needs to show
} Comparison;

// It points into both runs. The caller frees the items.
Comparison compare_runs(const SavedRun *old, const SavedRun *new);
int count_changes(const Comparison *comparison, Change change);
const char *change_name(Change change);

#endif
