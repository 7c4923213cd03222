#include "bench/saved/compare.h"

#include "bench/benchmark.h"
#include "core/util/alloc.h"
#include "core/util/files.h"

#include <math.h>
#include <stdlib.h>

// Shared machines run a quarter slower for seconds at a time, and starting a process varies too.
static const double MARGIN = 1.25;
static const double START_UP_NOISE_MS = 0.3;
static const double MOST_DRIFT = 1.3;
// The first release, whose files have no intervals, started its own programs without feed.c.
static const double FEED_MS = 0.5;
// With fewer runs an interval is wider than the runs themselves lie apart.
enum { RUNS_FOR_INTERVAL = 6 };

const char *change_name(Change change) {
    static const char *const NAMES[] = {"within noise", "faster", "slower", "now fails"};
    return NAMES[change];
}

// Leaves the value alone if the cell is missing or empty.
static bool read_number(const Table *table, int row, const char *heading, double *value,
                        Error *error) {
    const char *cell = table_cell(table, row, heading);
    return !cell || !*cell || table_number(table, row, heading, value) ||
           FAIL(error,
                "row %d has '%.40s' under %s; times must be numbers, with one decimal mark and no "
                "thousands mark or unit",
                row + 1, cell, heading);
}

// The median's interval; in a file without one, from the best run to a spread above the median.
static bool read_time(const Table *table, SavedTime *time, Error *error) {
    int row = time->row;
    Interval *ms = &time->ms;
    if (!*table_cell(table, row, "median_ms"))
        return true;

    double deviation = 0;
    Interval saved = {0};
    if (!read_number(table, row, "median_ms", &ms->value, error))
        return false;
    ms->low = ms->value;
    if (!read_number(table, row, "min_ms", &ms->low, error) ||
        !read_number(table, row, "stddev_ms", &deviation, error) ||
        !read_number(table, row, "runs", &time->runs, error) ||
        !read_number(table, row, "ci_low_ms", &saved.low, error) ||
        !read_number(table, row, "ci_high_ms", &saved.high, error))
        return false;
    // A spreadsheet that takes the point in 1.058 for a thousands mark leaves 0.820 as it is.
    static const double LOST_POINT_FACTOR = 500;
    if (ms->value == 0 || ms->value > LOST_POINT_FACTOR * ms->low)
        return FAIL(error, "row %d has a median_ms of %g and a min_ms of %g; were decimals lost?",
                    row + 1, ms->value, ms->low);
    ms->low = fmin(ms->low, ms->value);
    ms->high = ms->value + fmin(2 * deviation, ms->value / 4);
    bool has_interval = saved.low > 0 && saved.high > 0;
    // A median that was edited by hand no longer belongs to the figures beside it.
    if (has_interval && (ms->value < saved.low || ms->value > saved.high)) {
        ms->low = ms->high = ms->value;
    } else if (has_interval) {
        time->spread = sqrt(log1p(pow(deviation / ms->value, 2)));
        if (time->runs >= RUNS_FOR_INTERVAL)
            *ms = (Interval){ms->value, saved.low, saved.high};
    }
    return true;
}

static int compare_names(const void *left, const void *right) {
    const SavedTime *a = left;
    const SavedTime *b = right;
    int order = strcmp(a->case_name, b->case_name);
    return order ? order : strcmp(a->solver, b->solver);
}

// We write four decimals. A spreadsheet that parts cells by semicolons may take the point for a
// thousands mark, and then saves 12.3456 as 123.456.
static bool points_have_moved(const Table *table) {
    bool any = false;
    for (int row = 1; row < table->count; row++) {
        const char *cell = table_cell(table, row, "median_ms");
        const char *point = strchr(cell, '.');
        if (*cell && *cell != '0' && !(any = point && strlen(point + 1) == 3))
            return false;
    }
    return any && table->separator == ';' && table_cell(table, 0, "ci_low_ms");
}

bool saved_run_from_table(Table table, SavedRun *run, Error *error) {
    static const char *const NEEDED[] = {"case", "solver", "median_ms"};
    *run = (SavedRun){table, alloc_zeroed((size_t)table.count, sizeof(SavedTime))};
    for (int i = 0; i < COUNT_OF(NEEDED); i++)
        if (!table_cell(&table, 0, NEEDED[i]))
            return FAIL(
                error,
                "its first row has no %s column; it must hold the headings of a " RESULTS_FILE,
                NEEDED[i]);
    if (points_have_moved(&table))
        return FAIL(error, "the points under median_ms may be thousands marks; import the original "
                           "with a point as its decimal mark");
    for (int row = 1; row < table.count; row++) {
        SavedTime time = {table_cell(&table, row, "case"), table_cell(&table, row, "solver"), row};
        if (!*time.case_name || !*time.solver)
            continue;
        if (!read_time(&table, &time, error))
            return false;
        run->times[run->count++] = time;
    }
    qsort(run->times, (size_t)run->count, sizeof(SavedTime), compare_names);
    for (int i = 1; i < run->count; i++)
        if (compare_names(&run->times[i - 1], &run->times[i]) == 0)
            return FAIL(error, "rows %d and %d are both of %s on %s", run->times[i - 1].row + 1,
                        run->times[i].row + 1, run->times[i].solver, run->times[i].case_name);
    return true;
}

bool saved_run_load(const char *path, SavedRun *run, Error *error) {
    *run = (SavedRun){0};
    SCOPED_FREE char *file = format_string(is_folder(path) ? "%s/" RESULTS_FILE : "%s", path);
    return csv_read(file, &run->table, error) && (saved_run_from_table(run->table, run, error) ||
                                                  FAIL(error, "%s: %s", file, error->message));
}

void saved_run_free(SavedRun *run) {
    table_free(&run->table);
    free(run->times);
}

// A case of the same name may be another grid, as after --quick or an edit of the file. The first
// column that both runs have filled in decides. NULL with the reason.
static const SavedTime *find_same(const SavedRun *old, const SavedRun *new, const SavedTime *time,
                                  Error *why) {
    static const char *const IDENTITY[] = {"grid_id", "recipe"};
    const SavedTime *found =
        bsearch(time, old->times, (size_t)old->count, sizeof *time, compare_names);
    if (!found || found->ms.value == 0) {
        error_set(why, "the old run has no time of %s on %s", time->solver, time->case_name);
        return NULL;
    }
    for (int i = 0; i < COUNT_OF(IDENTITY); i++) {
        const char *before = table_cell(&old->table, found->row, IDENTITY[i]);
        const char *now = table_cell(&new->table, time->row, IDENTITY[i]);
        if (!before || !now || !*before || !*now)
            continue;
        if (strcmp(before, now) == 0)
            break;
        error_set(why, "%s is another grid or problem now: its %s was '%s', and is '%s'",
                  time->case_name, IDENTITY[i], before, now);
        return NULL;
    }
    return found;
}

static double missing_feed_ms(const SavedRun *run, const SavedRun *other) {
    return !table_cell(&run->table, 0, "ci_low_ms") && table_cell(&other->table, 0, "ci_low_ms")
               ? FEED_MS
               : 0;
}

// Going by the floor, whose code never changes.
static double machine_drift(const SavedRun *old, const SavedRun *new) {
    double logs = 0;
    int count = 0;
    for (int i = 0; i < new->count; i++) {
        const SavedTime *now = &new->times[i];
        const SavedTime *before = find_same(old, new, now, IGNORE_ERROR);
        if (before && now->ms.value > 0 && strcmp(now->solver, FLOOR) == 0) {
            logs += log((now->ms.value + missing_feed_ms(new, old)) /
                        (before->ms.value + missing_feed_ms(old, new)));
            count++;
        }
    }
    return count ? exp(logs / count) : 1;
}

static double clearly_above(Interval ms, double drift) {
    return ms.high * MARGIN * fmin(fmax(drift, 1), MOST_DRIFT) + START_UP_NOISE_MS;
}

// A few runs may agree by chance, so the noise of a saved run is judged from all its rows.
static double typical_spread(const SavedRun *run) {
    double squares = 0;
    int count = 0;
    for (int i = 0; i < run->count; i++) {
        squares += run->times[i].spread * run->times[i].spread;
        count += run->times[i].spread > 0;
    }
    return count ? sqrt(squares / count) : 0;
}

// The factor between two medians that such noise is unlikely to reach in any of so many rows.
static double noise_factor(const SavedTime *a, double a_spread, const SavedTime *b, double b_spread,
                           int rows) {
    double error = MEDIAN_ERROR_FACTOR *
                   hypot(a_spread / sqrt(fmax(a->runs, 1)), b_spread / sqrt(fmax(b->runs, 1)));
    return exp(error * sqrt(2 * log(rows / USUAL_RISK)));
}

static bool has_failed(const SavedRun *run, const SavedTime *time) {
    const char *verdict = table_cell(&run->table, time->row, "overall");
    return verdict && *verdict && strcmp(verdict, "AC") != 0 && strcmp(verdict, "-") != 0;
}

static int compare_rows(const void *left, const void *right) {
    return ((const Difference *)left)->new.row - ((const Difference *)right)->new.row;
}

Comparison compare_runs(const SavedRun *old, const SavedRun *new) {
    Comparison comparison = {alloc_zeroed((size_t) new->count, sizeof(Difference)),
                             .drift = machine_drift(old, new)};
    double logs = 0;
    int timed = 0;
    double old_spread = typical_spread(old);
    double new_spread = typical_spread(new);
    for (int i = 0; i < new->count; i++) {
        const SavedTime *now = &new->times[i];
        bool is_timed = now->ms.value > 0;
        if (strcmp(now->solver, FLOOR) == 0 || (!is_timed && !has_failed(new, now)))
            continue;
        const SavedTime *before = find_same(old, new, now, &comparison.why_unmatched);
        comparison.unmatched += !before;
        if (!before)
            continue;
        double above = clearly_above(before->ms, comparison.drift) + missing_feed_ms(old, new);
        double noise = noise_factor(before, old_spread, now, new_spread, new->count);
        Change change = !is_timed                                                  ? NOW_FAILS
                        : fabs(log(now->ms.value / before->ms.value)) < log(noise) ? WITHIN_NOISE
                        : now->ms.low > above                                      ? SLOWER
                        : before->ms.low > clearly_above(now->ms, 1 / comparison.drift) +
                                               missing_feed_ms(new, old)
                            ? FASTER
                            : WITHIN_NOISE;
        comparison.items[comparison.count++] = (Difference){*before, *now, above, change};
        logs +=
            is_timed ? log(fmax(above / before->ms.value * now->ms.value / now->ms.low, noise)) : 0;
        timed += is_timed;
    }
    comparison.visible = timed ? exp(logs / timed) : MARGIN;
    qsort(comparison.items, (size_t)comparison.count, sizeof(Difference), compare_rows);
    return comparison;
}

int count_changes(const Comparison *comparison, Change change) {
    int count = 0;
    for (int i = 0; i < comparison->count; i++)
        count += comparison->items[i].change == change;
    return count;
}
