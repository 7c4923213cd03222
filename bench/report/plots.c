// Writes plots.gp, which sets each plot's data and then loads its script from scripts/plot/.
#include "bench/report/report.h"

#include "core/util/alloc.h"
#include "core/util/files.h"

#include <math.h>
#include <stdlib.h>

const Sweep SWEEPS[SWEEP_COUNT] = {
    {"size", "Time against size: random grids, 35% walls", "rows (log scale)", true},
    {"k", "Time against K: the ladder", "K, the walls that may be broken"},
    {"density", "Time against wall density: random grids", "walls (% of cells)"},
};

typedef struct {
    const Standing *standing;
    Interval size; // 0 for a program that failed
} Bar;

// Every byte in octal: gnuplot runs backquotes in a double-quoted string as a command.
static void add_string(Text *script, const char *value) {
    text_add(script, "\"");
    for (; *value; value++)
        text_printf(script, "\\%03o", *value == '\\' ? '/' : (unsigned char)*value);
    text_add(script, "\"\n");
}

static void add_texts(Text *script, const char *file, const char *title, const char *axis) {
    text_printf(script, "file = '%s'\nheading = '%s'\naxis = '%s'\n", file, title, axis);
}

static int compare_bars(const void *left, const void *right) {
    const Bar *a = left;
    const Bar *b = right;
    double first = a->size.value > 0 ? a->size.value : INFINITY;
    double second = b->size.value > 0 ? b->size.value : INFINITY;
    return first != second ? (first > second) - (first < second) : (int)(a->standing - b->standing);
}

static Bar bar_of(const Standing *standing, bool is_time) {
    double peak = fmax((double)standing->peak_kib, 1) / 1024;
    Interval size = is_time ? standing->ms
                            : (Interval){peak, fmax((double)standing->least_kib, 1) / 1024, peak};
    return (Bar){standing, standing->program->verdict == AC ? size : (Interval){0}};
}

static char *bar_label(const Bar *bar, bool is_time) {
    const Program *program = bar->standing->program;
    if (program->verdict != AC)
        return format_string("%s (%s)", program->label, verdict_code(program->verdict));
    Text label = {0};
    text_printf(&label, "%s: %s %s", program->label, figure(bar->size.value).text,
                is_time ? "ms" : "MB");
    if (program->role == ROLE_FLOOR)
        text_add(&label, " (only reads)");
    else if (is_time)
        text_printf(&label, ", rank %d", bar->standing->rank);
    return label.bytes;
}

static void add_bars(Text *script, const Ranking *ranking, bool is_time) {
    // One round gives no interval, and two may give one that would leave the bars no room.
    static const double MOST_REACH = 3;
    SCOPED_FREE Bar *bars = alloc_zeroed((size_t)ranking->count, sizeof(Bar));
    for (int i = 0; i < ranking->count; i++)
        bars[i] = bar_of(&ranking->standings[i], is_time);
    qsort(bars, (size_t)ranking->count, sizeof(Bar), compare_bars);
    for (int i = 0; i < ranking->count; i++) {
        SCOPED_FREE char *label = bar_label(&bars[i], is_time);
        text_printf(script, "bar_label[%d] = ", i + 1);
        add_string(script, label);
    }
    text_add(script, "$bars << END\n");
    for (int i = 0; i < ranking->count && bars[i].size.value > 0; i++) {
        Interval size = bars[i].size;
        text_printf(script, "%d %d %g %g %g\n", i + 1,
                    (int)(bars[i].standing - ranking->standings) + 1, size.value, size.low,
                    fmin(size.high, MOST_REACH * size.value));
    }
    text_add(script, "END\nload 'bars.gp'\n");
}

static void add_tradeoff(Text *script, const Ranking *ranking) {
    add_texts(script, "tradeoff", "Time against memory: the lower left is better",
              "peak MB (log scale)");
    text_add(script, "$points << END\n");
    for (int i = 0; i < ranking->count; i++)
        if (ranking->standings[i].program->verdict == AC)
            text_printf(script, "%d %g %g\n", i + 1,
                        bar_of(&ranking->standings[i], false).size.value,
                        ranking->standings[i].ms.value);
    text_add(script, "END\nload 'tradeoff.gp'\n");
}

bool sweep_was_run(const Benchmark *benchmark, const Sweep *sweep) {
    int points = 0;
    for (int i = 0; i < benchmark->point_count; i++)
        points += strcmp(benchmark->points[i].sweep, sweep->name) == 0;
    return points > 1;
}

// A line: the position, then each program's milliseconds.
static void add_sweep(Text *script, const Benchmark *benchmark, const Ranking *ranking,
                      const Sweep *sweep) {
    add_texts(script, sweep->name, sweep->title, sweep->axis);
    text_printf(script, "is_logarithmic = %d\n$sweep << END\n", sweep->is_logarithmic);
    for (int p = 0; p < benchmark->point_count; p++) {
        const SweepPoint *point = &benchmark->points[p];
        if (strcmp(point->sweep, sweep->name) != 0)
            continue;
        text_printf(script, "%g", point->at);
        for (int i = 0; i < ranking->count; i++) {
            const Program *program = ranking->standings[i].program;
            text_printf(script, program->verdict == AC ? " %g" : " NaN",
                        timing_median(&program->timings[point->case_index]).value);
        }
        text_add(script, "\n");
    }
    text_add(script, "END\nload 'sweep.gp'\n");
}

static void add_programs(Text *script, const Ranking *ranking) {
    text_printf(
        script,
        "programs = %d\narray name[programs]\narray style[programs]\narray bar_label[programs]\n",
        ranking->count);
    for (int i = 0; i < ranking->count; i++) {
        const Program *program = ranking->standings[i].program;
        text_printf(script, "style[%d] = %d\nname[%d] = ", i + 1, program->style, i + 1);
        add_string(script, program->verdict == AC ? program->label : "");
    }
    text_add(script, "load 'style.gp'\n");
}

bool plots_write(const Benchmark *benchmark, const Ranking *ranking, const char *folder,
                 Error *error) {
    bool is_mean = benchmark->named_count > 1;
    SCOPED_TEXT script = {0};
    add_programs(&script, ranking);
    add_texts(&script, "time",
              is_mean ? "Mean time over the cases, with 95% intervals"
                      : "Median time, with 95% intervals",
              "ms, whole process");
    add_bars(&script, ranking, true);
    add_texts(&script, "memory",
              is_mean ? "Peak memory, with its range over the cases" : "Peak memory",
              "MB, resident");
    add_bars(&script, ranking, false);
    add_tradeoff(&script, ranking);
    for (int i = 0; i < SWEEP_COUNT; i++)
        if (sweep_was_run(benchmark, &SWEEPS[i]))
            add_sweep(&script, benchmark, ranking, &SWEEPS[i]);
    return folder_put(folder, "plots.gp", &script, error) &&
           script_run("bench-plot.sh", (Launch){.folder = folder, .limits = {60, 1 << 20}},
                      &(ProcessReport){0}, error);
}
