#include "bench/report/report.h"

#include "bench/benchmark.h"
#include "core/util/alloc.h"
#include "core/util/number.h"
#include "core/util/unicode.h"

#include <math.h>
#include <stdlib.h>

enum { MOST_CASES_NAMED = 3 };

static const char *list_separator(int index, int count) {
    return index == 0 ? "" : index == count - 1 ? " and " : ", ";
}

static void add_labels(Text *text, const Standing *standings, int count) {
    for (int i = 0; i < count; i++)
        text_printf(text, "%s%s", list_separator(i, count), standings[i].program->label);
}

static void add_scope(Text *text, const Benchmark *benchmark) {
    if (benchmark->named_count == 1)
        text_printf(text, "on %s", benchmark->cases[0].label);
    else
        text_printf(text, "over %d cases", benchmark->named_count);
}

static void add_speed(Text *text, const Benchmark *benchmark, const Program *program,
                      const Program *other, CaseClass class) {
    Interval speed = mean_ratio(benchmark, other, program, class, USUAL_RISK);
    text_printf(text, "%s times as fast as %s (95%% interval %s)", figure(speed.value).text,
                other->label, figure_range(speed).text);
}

typedef struct {
    int case_index;
    const Program *to;
    double ratio;
} Loss;

static int compare_losses(const void *left, const void *right) {
    double a = ((const Loss *)left)->ratio;
    double b = ((const Loss *)right)->ratio;
    return (a < b) - (a > b);
}

// The largest first.
static void add_losses(Text *text, const Benchmark *benchmark, const Program *winner) {
    SCOPED_FREE Loss *losses = alloc_zeroed((size_t)benchmark->named_count, sizeof(Loss));
    int count = 0;
    for (int i = 0; i < benchmark->named_count; i++) {
        const Program *fastest = case_fastest(benchmark, i);
        Interval ratio = case_ratio(winner, fastest, i);
        if (ratio_side(ratio) > 0)
            losses[count++] = (Loss){i, fastest, ratio.value};
    }
    qsort(losses, (size_t)count, sizeof(Loss), compare_losses);
    text_printf(text,
                count ? ", but %s loses on " : ", and no program clearly beats %s on any case",
                winner->label);
    for (int i = 0; i < MIN(count, MOST_CASES_NAMED); i++)
        text_printf(text, "%s%s (%sx, to %s)", list_separator(i, count),
                    benchmark->cases[losses[i].case_index].label, figure(losses[i].ratio).text,
                    losses[i].to->label);
    if (count > MOST_CASES_NAMED)
        text_printf(text, " and %d more", count - MOST_CASES_NAMED);
}

// The easy classes would flatter the winner, so real search has a sentence of its own.
static void add_real_search(Text *text, const Benchmark *benchmark, const Ranking *ranking,
                            const Program *other) {
    const Program *winner = ranking->standings[0].program;
    const Program *best = winner;
    for (int i = 1; i < ranking->ranked; i++)
        if (ratio_side(mean_ratio(benchmark, ranking->standings[i].program, best, REAL_SEARCH,
                                  USUAL_RISK)) < 0)
            best = ranking->standings[i].program;
    text_printf(text, " On real search alone (%d of the cases), %s is ",
                count_cases(benchmark, REAL_SEARCH), winner->label);
    add_speed(text, benchmark, winner, other, REAL_SEARCH);
    if (best != winner && best != other) {
        text_printf(text, ", and %s is ", best->label);
        add_speed(text, benchmark, best, winner, REAL_SEARCH);
    }
    text_add(text, ".");
}

// The ranked standings from `first` on that have its rank.
static int count_tied(const Ranking *ranking, int first) {
    int count = 1;
    while (first + count < ranking->ranked &&
           ranking->standings[first + count].rank == ranking->standings[first].rank)
        count++;
    return count;
}

static void add_opening(Text *text, const Benchmark *benchmark, const Ranking *ranking) {
    const Standing *standings = ranking->standings;
    const Program *winner = standings[0].program;
    int tied = count_tied(ranking, 0);
    add_labels(text, standings, tied);
    text_add(text, ranking->ranked == 1 ? " is the only program ranked "
                   : tied == 1          ? " is the fastest "
                                        : " tie for first ");
    add_scope(text, benchmark);
    if (ranking->ranked == 1) {
        text_printf(text, ": it takes %s ms (95%% interval %s).",
                    figure(standings[0].ms.value).text, figure_range(standings[0].ms).text);
        return;
    }
    const Program *next = standings[MIN(tied, ranking->ranked - 1)].program;
    text_printf(text,
                tied == ranking->ranked ? ": the widest gap, which may be noise, has %s "
                                        : ": %s is ",
                tied == 1 ? "it" : winner->label);
    add_speed(text, benchmark, winner, next, ANY_CLASS);
    if (benchmark->named_count > 1)
        add_losses(text, benchmark, winner);
    text_add(text, ".");
    const Program *other = ranking->reference == winner ? next : ranking->reference;
    int searches = count_cases(benchmark, REAL_SEARCH);
    if (searches > 0 && searches < benchmark->named_count) {
        add_real_search(text, benchmark, ranking, other);
    } else if (other != next) {
        text_printf(text, " %s is ", winner->label);
        add_speed(text, benchmark, winner, other, ANY_CLASS);
        text_add(text, ".");
    }
}

// Up to 1, 2 or 5 times a power of ten.
static double round_up(double seconds) {
    double power = pow(10, floor(log10(seconds)));
    return power * (seconds <= 2 * power ? 2 : seconds <= 5 * power ? 5 : 10);
}

static void add_tie(Strings *paragraphs, const Benchmark *benchmark, const Standing *tied,
                    int count) {
    double effort = effort_to_part(mean_ratio(benchmark, tied[count - 1].program, tied[0].program,
                                              ANY_CLASS, pair_risk(benchmark)));
    double seconds = fmax(benchmark->timed_seconds, 1);
    SCOPED_TEXT text = {0};
    add_labels(&text, tied, count);
    text_add(&text, " cannot be told apart");
    if (tied[0].rank == tied[count - 1].rank)
        text_printf(&text, ", and share rank %d", tied[0].rank);
    if (effort > 0)
        strings_printf(paragraphs, "%s. --time %.0f might part them.", text.bytes,
                       round_up(effort * seconds));
    else
        strings_printf(paragraphs,
                       "%s. They lie within %.0f%%, which counts as a tie: even --time %.0f is "
                       "unlikely to part them.",
                       text.bytes, 100 * (TIE_FACTOR - 1), round_up(10 * seconds));
}

static void add_ties(const Benchmark *benchmark, const Ranking *ranking, Strings *paragraphs) {
    for (int first = 0, count; first < ranking->ranked; first += count) {
        const Standing *group = &ranking->standings[first];
        count = count_tied(ranking, first);
        // Neighbours can differ in rank and still be close: a third program parts from only one.
        if (first > 0 && !is_clearly_slower(benchmark, group->program, group[-1].program))
            add_tie(paragraphs, benchmark, group - 1, 2);
        if (count > 1)
            add_tie(paragraphs, benchmark, group, count);
    }
}

Strings summarise_run(const Benchmark *benchmark, const Ranking *ranking) {
    Strings paragraphs = {0};
    SCOPED_TEXT opening = {0};
    if (ranking->ranked)
        add_opening(&opening, benchmark, ranking);
    strings_add(&paragraphs, ranking->ranked ? opening.bytes : "No program is ranked.");
    if (benchmark->plan.runs == 1)
        strings_add(&paragraphs,
                    "One run of each gives no intervals, so no program can be told from another.");
    add_ties(benchmark, ranking, &paragraphs);
    for (int i = 0; i < benchmark->program_count; i++) {
        const Program *program = &benchmark->programs[i];
        if (program->verdict != AC)
            strings_printf(&paragraphs, "%s is not ranked: %s.", program->label, program->failure);
    }
    const char *wanted = benchmark->plan.relative_to;
    if (wanted && ranking->reference && ranking->reference != benchmark_find(benchmark, wanted))
        strings_printf(&paragraphs,
                       "The ratios are over %s, as the program of --relative-to has no times.",
                       ranking->reference->label);
    strings_add_all(&paragraphs, benchmark->notes.items);
    return paragraphs;
}

Strings summarise_comparison(const Comparison *comparison) {
    SCOPED_TEXT text = {0};
    int slower = count_changes(comparison, SLOWER);
    int failing = count_changes(comparison, NOW_FAILS);
    if (slower)
        text_printf(&text, "A clear slowdown in %d of %d.", slower, comparison->count);
    else
        text_printf(&text, "No clear slowdown in the %d compared.", comparison->count);
    if (failing)
        text_printf(&text, " Timed before and failing now: %d.", failing);
    text_printf(&text, " Clearly faster: %d.", count_changes(comparison, FASTER));
    if (comparison->unmatched) {
        SCOPED_FREE char *why = printable_copy(comparison->why_unmatched.message);
        text_printf(&text, " Not compared: %d; for one, %s.", comparison->unmatched, why);
    }
    if (ratio_factor((Interval){comparison->drift, 1, 1}).value > 1.1)
        text_printf(&text, " Going by the floor, the machine itself is %s now.",
                    figure_ratio((Interval){comparison->drift, 1, 1}).text);
    Strings paragraphs = {0};
    strings_add(&paragraphs, text.bytes);
    strings_printf(&paragraphs,
                   "Saved runs cannot be interleaved, so only a difference of about %.0f%% or more "
                   "can be seen between these. To see smaller ones, down to a few percent, give "
                   "both versions to one run: wallbreak bench old.cpp new.cpp --solvers none",
                   100 * (comparison->visible - 1));
    return paragraphs;
}
