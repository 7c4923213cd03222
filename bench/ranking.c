#include "bench/ranking.h"

#include "core/util/alloc.h"
#include "core/util/number.h"

#include <stdlib.h>

static bool is_of_class(const BenchCase *item, CaseClass class) {
    return class == ANY_CLASS || item->class == class;
}

int count_cases(const Benchmark *benchmark, CaseClass class) {
    int count = 0;
    for (int i = 0; i < benchmark->named_count; i++)
        count += is_of_class(&benchmark->cases[i], class);
    return count;
}

Interval mean_ratio(const Benchmark *benchmark, const Program *a, const Program *b, CaseClass class,
                    double risk) {
    if (a == b)
        return (Interval){1, 1, 1};
    SCOPED_FREE Estimate *parts = alloc_zeroed((size_t)benchmark->named_count, sizeof(Estimate));
    int count = 0;
    for (int i = 0; i < benchmark->named_count; i++)
        if (is_of_class(&benchmark->cases[i], class))
            parts[count++] = estimate_ratio(&a->timings[i].ms, b ? &b->timings[i].ms : NULL);
    return interval_of(estimate_mean(parts, count), risk);
}

Interval case_ratio(const Program *a, const Program *b, int case_index) {
    return interval_of(estimate_ratio(&a->timings[case_index].ms, &b->timings[case_index].ms),
                       USUAL_RISK);
}

double pair_risk(const Benchmark *benchmark) {
    int ranked = 0;
    for (int i = 0; i < benchmark->program_count; i++)
        ranked += program_is_ranked(&benchmark->programs[i]);
    return 2 * USUAL_RISK / MAX(ranked * (ranked - 1), 2);
}

// After few rounds, sharing the risk among all pairs would leave even a hundredfold gap open. A gap
// that is surely more than twofold is no chance finding among copies, and is spared that.
bool is_clearly_slower(const Benchmark *benchmark, const Program *a, const Program *b) {
    return ratio_side(mean_ratio(benchmark, a, b, ANY_CLASS, pair_risk(benchmark))) > 0 ||
           mean_ratio(benchmark, a, b, ANY_CLASS, USUAL_RISK).low > 2;
}

const Program *case_fastest(const Benchmark *benchmark, int case_index) {
    const Program *fastest = NULL;
    double least = 0;
    for (int i = 0; i < benchmark->program_count; i++) {
        const Program *program = &benchmark->programs[i];
        if (!program_is_ranked(program))
            continue;
        double median = estimate_median(&program->timings[case_index].ms).centre;
        if (!fastest || median < least) {
            fastest = program;
            least = median;
        }
    }
    return fastest;
}

static Standing standing_of(const Benchmark *benchmark, const Program *program) {
    Standing standing = {program, program_is_ranked(program), .least_kib = INT64_MAX};
    if (program->verdict != AC)
        return standing;
    standing.ms = mean_ratio(benchmark, program, NULL, ANY_CLASS, USUAL_RISK);
    for (int i = 0; i < benchmark->named_count; i++) {
        const Timing *timing = &program->timings[i];
        double ms = timing_median(timing).value;
        standing.slowest_case = ms > standing.slowest_ms ? i : standing.slowest_case;
        standing.slowest_ms = MAX(standing.slowest_ms, ms);
        standing.peak_kib = MAX(standing.peak_kib, timing->peak_kib);
        standing.least_kib = MIN(standing.least_kib, timing->peak_kib);
    }
    for (int i = 0; i < benchmark->program_count && standing.rank; i++)
        if (program_is_ranked(&benchmark->programs[i]))
            standing.rank += is_clearly_slower(benchmark, program, &benchmark->programs[i]);
    return standing;
}

static int compare_standings(const void *left, const void *right) {
    const Standing *a = left;
    const Standing *b = right;
    if (!a->rank || !b->rank)
        return a->rank ? -1 : b->rank ? 1 : (int)(a->program - b->program);
    return a->rank != b->rank ? a->rank - b->rank
                              : (a->ms.value > b->ms.value) - (a->ms.value < b->ms.value);
}

static void relate(const Benchmark *benchmark, Standing *standing, const Program *reference) {
    standing->ratio = mean_ratio(benchmark, standing->program, reference, ANY_CLASS, USUAL_RISK);
    for (int i = 0; i < benchmark->named_count; i++) {
        double ratio = case_ratio(standing->program, reference, i).value;
        standing->worst_case = ratio > standing->worst_ratio ? i : standing->worst_case;
        standing->worst_ratio = MAX(standing->worst_ratio, ratio);
    }
}

Ranking benchmark_rank(const Benchmark *benchmark) {
    Ranking ranking = {alloc_zeroed((size_t)benchmark->program_count, sizeof(Standing)),
                       benchmark->program_count};
    for (int i = 0; i < ranking.count; i++) {
        ranking.standings[i] = standing_of(benchmark, &benchmark->programs[i]);
        ranking.ranked += ranking.standings[i].rank > 0;
    }
    qsort(ranking.standings, (size_t)ranking.count, sizeof(Standing), compare_standings);
    const char *wanted = benchmark->plan.relative_to;
    ranking.reference = benchmark_find(benchmark, wanted ? wanted : TEXTBOOK);
    if (!ranking.reference || ranking.reference->verdict != AC)
        ranking.reference = ranking.ranked ? ranking.standings[0].program : NULL;
    for (int i = 0; i < ranking.count && ranking.reference; i++)
        if (ranking.standings[i].program->verdict == AC)
            relate(benchmark, &ranking.standings[i], ranking.reference);
    return ranking;
}
