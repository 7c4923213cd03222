// The benchmark's statistics, schedule and ranks, on a made-up machine; and its saved runs.
#include "tests/unit/support.h"

#include "bench/benchmark.h"
#include "bench/report/report.h"
#include "bench/timing/timing.h"
#include "core/util/alloc.h"
#include "core/util/rng.h"

#include <math.h>

static Rng rng;

static double uniform(void) {
    return ((double)(rng_next(&rng) >> 11) + 0.5) / 0x1p53;
}

static double normal(void) {
    double radius = sqrt(-2 * log(uniform()));
    return radius * cos(2 * M_PI * uniform());
}

static bool holds(Interval interval, double value) {
    return interval.low <= value && value <= interval.high;
}

static void assert_near(double value, double wanted, double tolerance) {
    if (!(fabs(value / wanted - 1) <= tolerance))
        fail_msg("%g is not within %g of %g", value, tolerance, wanted);
}

static Interval median_of(const double *values, int count) {
    return interval_of(estimate_median(&(Samples){(double *)values, count}), USUAL_RISK);
}

// By the binomial: 1 in 32 for all of six on one side, and the 40th to the 61st of a hundred.
static void intervals_lie_between_the_right_samples(void **state) {
    double values[100];
    for (int i = 0; i < COUNT_OF(values); i++)
        values[i] = i * 37 % 100 + 1;
    Interval hundred = median_of(values, 100);
    assert_near(hundred.low, 40, 1e-9);
    assert_near(hundred.high, 61, 1e-9);
    Interval six = median_of((double[]){3, 0, 9, 1, 4, 4, 0, 7}, 8);
    assert_near(six.value, 4, 1e-9);
    assert_near(six.low, 1, 1e-9);
    assert_near(six.high, 9, 1e-9);
    assert_false(interval_is_known(median_of(values, 1)));
}

static void intervals_follow_students_table(void **state) {
    static const double TABLE[][3] = {
        {1, 0.05, 12.706}, {2, 0.05, 4.303}, {5, 0.01, 4.032}, {30, 0.05, 2.042}};
    for (int i = 0; i < COUNT_OF(TABLE); i++)
        assert_near(log(interval_of((Estimate){0, 1, 1, TABLE[i][0]}, TABLE[i][1]).high),
                    TABLE[i][2], 1e-3);
}

static void outliers_do_not_move_an_interval(void **state) {
    double values[40];
    for (int i = 0; i < COUNT_OF(values); i++)
        values[i] = i % 8 ? 10 + 0.01 * i : 5000;
    Interval median = median_of(values, COUNT_OF(values));
    assert_true(median.low > 10 && median.high < 10.4);
}

// The machine slows to a third during the run, and one run in ten is held up.
static void ratios_cover_the_truth_through_drift_and_outliers(void **state) {
    static const int ROUNDS[] = {2, 3, 5, 6, 10, 30, 200};
    enum { TRIALS = 400 };
    rng = rng_stream(1, 0);
    for (int i = 0; i < COUNT_OF(ROUNDS); i++) {
        int covered = 0;
        for (int trial = 0; trial < TRIALS; trial++) {
            Samples times[2] = {{0}};
            for (int round = 0; round < ROUNDS[i]; round++)
                for (int side = 0; side < 2; side++)
                    samples_set(&times[side], round,
                                (side ? 10 : 11) * (1 + 2.0 * round / ROUNDS[i]) *
                                    exp(0.05 * normal()) * (rng_percent(&rng, 10) ? 4 : 1));
            Interval ratio = interval_of(estimate_ratio(&times[0], &times[1]), USUAL_RISK);
            covered += holds(ratio, 1.1);
            assert_true(ROUNDS[i] < 200 || ratio.high / ratio.low < 1.06);
            free(times[0].values);
            free(times[1].values);
        }
        assert_in_range(covered, TRIALS * 93 / 100, TRIALS);
    }
}

static void a_mean_over_cases_covers_the_truth(void **state) {
    enum { TRIALS = 400, CASES = 12 };
    rng = rng_stream(2, 0);
    int covered = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        Estimate parts[CASES];
        for (int i = 0; i < CASES; i++) {
            double values[2 + CASES];
            for (int round = 0; round < 2 + i; round++)
                values[round] = (i % 2 ? 2 : 8) * exp(0.1 * normal());
            parts[i] = estimate_median(&(Samples){values, 2 + i});
        }
        covered += holds(interval_of(estimate_mean(parts, CASES), USUAL_RISK), 4);
    }
    assert_in_range(covered, TRIALS * 93 / 100, TRIALS - 1);
}

// Its speed wanders by a third over seconds, runs differ by 6%, and one in twenty is held up.
static struct {
    const double *ms; // by program
    double now, slowness;
} machine;

static double machine_now(void) {
    return machine.now;
}

static bool machine_run(const Benchmark *benchmark, int case_index, TimedRun *runs, int count,
                        bool *finished, Error *error) {
    for (int i = 0; i < count; i++) {
        machine.slowness = 0.99 * machine.slowness + 0.03 * normal();
        runs[i].ms = machine.ms[runs[i].program - benchmark->programs] *
                     exp(machine.slowness + 0.06 * normal());
        runs[i].ms *= rng_percent(&rng, 5) ? 1 + 3 * uniform() : 1;
        machine.now += runs[i].ms / 1e3;
    }
    *finished = true;
    return true;
}

// Programs a, b, c... on one case.
static Benchmark simulate(const double *ms, int count, BenchPlan plan) {
    Benchmark benchmark = {plan,
                           DEFAULT_PROBLEM,
                           alloc_zeroed(count, sizeof(Program)),
                           count,
                           alloc_zeroed(1, sizeof(BenchCase)),
                           1,
                           1};
    benchmark.cases[0] = (BenchCase){alloc_string("case"), alloc_string("case")};
    for (int i = 0; i < count; i++) {
        benchmark.programs[i] =
            (Program){format_string("%c", 'a' + i), format_string("%c", 'a' + i), ROLE_SOLVER,
                      .timings = alloc_zeroed(1, sizeof(Timing))};
        benchmark.programs[i].timings[0].recent_ms = ms[i];
    }
    machine.ms = ms;
    MUST(schedule_run(&benchmark, plan.seconds, machine_run, machine_now, &error));
    return benchmark;
}

static void copies_tie_and_a_tenth_more_ranks_below(void **state) {
    rng = rng_stream(3, 0);
    int trials = is_full_run() ? 200 : 20;
    int right = 0;
    for (int trial = 0; trial < trials; trial++) {
        Benchmark benchmark = simulate((double[]){15, 16.5, 15, 15}, 4, (BenchPlan){.seconds = 20});
        Ranking ranking = benchmark_rank(&benchmark);
        right += ranking.standings[2].rank == 1 && ranking.standings[3].rank == 4 &&
                 ranking.standings[3].program == &benchmark.programs[1];
        assert_near(benchmark.timed_seconds, 20, 0.05);
        free(ranking.standings);
        benchmark_free(&benchmark);
    }
    assert_in_range(right, trials * 19 / 20, trials);
}

static void few_runs_give_ties_and_no_false_ranks(void **state) {
    enum { TRIALS = 100 };
    rng = rng_stream(4, 0);
    for (int runs = 1; runs <= 16; runs *= 2) {
        int tied = 0;
        for (int trial = 0; trial < TRIALS; trial++) {
            Benchmark benchmark =
                simulate((double[]){15, 15, 15, 15}, 4, (BenchPlan){.runs = runs});
            Ranking ranking = benchmark_rank(&benchmark);
            tied += ranking.standings[3].rank == 1;
            assert_int_equal(program_runs(&benchmark.programs[0], 0), runs);
            free(ranking.standings);
            benchmark_free(&benchmark);
        }
        assert_in_range(tied, TRIALS * 95 / 100, TRIALS);
    }
}

static void a_huge_gap_shows_after_three_runs(void **state) {
    rng = rng_stream(6, 0);
    Benchmark benchmark =
        simulate((double[]){10, 10, 10, 10, 10, 10, 10, 10, 3000}, 9, (BenchPlan){.runs = 3});
    Ranking ranking = benchmark_rank(&benchmark);
    assert_int_equal(ranking.standings[7].rank, 1);
    assert_int_equal(ranking.standings[8].rank, 9);
    free(ranking.standings);
    benchmark_free(&benchmark);
}

static void time_goes_to_the_programs_that_are_close(void **state) {
    rng = rng_stream(5, 0);
    Benchmark benchmark =
        simulate((double[]){400, 10, 10.2}, 3, (BenchPlan){.seconds = 10, .relative_to = "a"});
    assert_true(program_runs(&benchmark.programs[1], 0) >
                10 * program_runs(&benchmark.programs[0], 0));
    Ranking ranking = benchmark_rank(&benchmark);
    assert_int_equal(ranking.standings[2].rank, 3);
    assert_near(ranking.standings[0].ratio.value, 1.0 / 40, 0.2);
    Strings paragraphs = summarise_run(&benchmark, &ranking);
    assert_contains(paragraphs.items[0], "tie for first on case");
    assert_contains(paragraphs.items[1], "cannot be told apart, and share rank 1. --time ");
    strings_free(&paragraphs);
    free(ranking.standings);
    benchmark_free(&benchmark);
}

static void cases_are_classed_by_their_grids(void **state) {
    static const char *const CASES[][2] = {
        {"random density=0.2 -n 300 -m 300", "straight route"},
        {"sealed -n 300 -m 300", "no route"},
        {"snake -n 300 -m 300", "regular corridor"},
        {"staircase -n 300 -m 300", "regular corridor"},
        {"anti-auto", "real search"},
        {"snake width=3 noise=0.01 -n 300 -m 300", "real search"},
        {"maze -n 300 -m 300", "real search"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        BenchCase item = {.grid = grid_from(CASES[i][0])};
        MUST(case_classify(DEFAULT_PROBLEM, &item, &error));
        assert_string_equal(class_name(item.class), CASES[i][1]);
        grid_free(&item.grid);
    }
}

static bool load(const char *csv, SavedRun *run, Error *error) {
    *run = (SavedRun){0};
    return csv_parse(csv, strlen(csv), &run->table, error) &&
           saved_run_from_table(run->table, run, error);
}

static void a_run_saved_by_a_spreadsheet_is_read_or_refused(void **state) {
    static const char *const FILES[][2] = {
        {"case,solver,median_ms,min_ms\nmaze,auto,12.5000,11.0000\n"},
        {"\xEF\xBB\xBF"
         "Solver;Case;Median_ms;min_ms\r\nauto;maze;12,5;11\r\n;;;\r\n"},
        {"\"case\"\t\"solver\"\t\"median_ms\"\n\"maze\"\t\"auto\"\t\"1.25E+01\""},
        {"case,solver,median_ms\nmaze,auto,\"12,500\"\n", "row 2 has '12,500' under median_ms"},
        {"case,solver,median_ms\nmaze,auto,12. Mai\n", "must be numbers"},
        {"case;solver;median_ms;min_ms\nmaze;auto;1058;0.820\n", "decimals lost"},
        {"case;solver;median_ms;ci_low_ms\nmaze;auto;125.000;121.000\n", "thousands marks"},
        {"case,solver,median_ms\nmaze,auto,1\nmaze,auto,2\n", "are both of auto on maze"},
        {"case,solver,ms\nmaze,auto,1\n", "no median_ms column"},
    };
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        SavedRun run;
        Error error;
        assert_int_equal(load(FILES[i][0], &run, &error), !FILES[i][1]);
        if (FILES[i][1])
            assert_contains(error.message, FILES[i][1]);
        else
            assert_true(run.count == 1 && run.times[0].ms.value == 12.5);
        saved_run_free(&run);
    }
}

static void saved_runs_differ_only_when_clearly_so(void **state) {
#define HEADINGS "case,solver,median_ms,ci_low_ms,ci_high_ms,runs,overall,grid_id\n"
    SavedRun old;
    SavedRun new;
    MUST(load(HEADINGS
              "a,s,10,9.9,10.1,50,AC,g\nb,s,10,9.9,10.1,50,AC,g\nc,s,10,9.9,10.1,50,AC,g\n"
              "d,s,10,9.9,10.1,50,AC,g\ne,s,10,9.9,10.1,50,AC,g\nf,s,10,9.9,10.1,50,AC,g\n",
              &old, &error));
    MUST(load(HEADINGS "a,s,12,11.9,12.1,50,AC,g\nb,s,15,14.9,15.1,50,AC,g\nc,s,15,11,19,50,AC,g\n"
                       "d,s,5,4.9,5.1,50,AC,g\ne,s,,,,0,WA,g\nf,s,90,89,91,50,AC,other\n",
              &new, &error));
    static const Change CHANGES[] = {WITHIN_NOISE, SLOWER, WITHIN_NOISE, FASTER, NOW_FAILS};
    Comparison comparison = compare_runs(&old, &new);
    assert_int_equal(comparison.count, COUNT_OF(CHANGES));
    assert_int_equal(comparison.unmatched, 1);
    for (int i = 0; i < COUNT_OF(CHANGES); i++)
        assert_int_equal(comparison.items[i].change, CHANGES[i]);
    free(comparison.items);
    saved_run_free(&old);
    saved_run_free(&new);
}

// Three runs of a busy machine may all be slow, and close together.
static void a_noisy_saved_run_needs_a_larger_change(void **state) {
    for (int deviation = 0; deviation <= 6; deviation += 6) {
        SavedRun runs[2];
        for (int i = 0; i < 2; i++) {
            char *csv = format_string("case,solver,median_ms,stddev_ms,runs,ci_low_ms,ci_high_ms\n"
                                      "a,s,%d,0.1,3,1,99\nb,s,10,%d,3,1,99\n",
                                      i ? 20 : 10, deviation);
            MUST(load(csv, &runs[i], &error));
            free(csv);
        }
        Comparison comparison = compare_runs(&runs[0], &runs[1]);
        assert_int_equal(count_changes(&comparison, SLOWER), deviation == 0);
        assert_int_equal(comparison.visible > 2, deviation > 0);
        free(comparison.items);
        saved_run_free(&runs[0]);
        saved_run_free(&runs[1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(intervals_lie_between_the_right_samples),
        cmocka_unit_test(intervals_follow_students_table),
        cmocka_unit_test(outliers_do_not_move_an_interval),
        cmocka_unit_test(ratios_cover_the_truth_through_drift_and_outliers),
        cmocka_unit_test(a_mean_over_cases_covers_the_truth),
        cmocka_unit_test(copies_tie_and_a_tenth_more_ranks_below),
        cmocka_unit_test(few_runs_give_ties_and_no_false_ranks),
        cmocka_unit_test(a_huge_gap_shows_after_three_runs),
        cmocka_unit_test(time_goes_to_the_programs_that_are_close),
        cmocka_unit_test(cases_are_classed_by_their_grids),
        cmocka_unit_test(a_run_saved_by_a_spreadsheet_is_read_or_refused),
        cmocka_unit_test(saved_runs_differ_only_when_clearly_so),
        cmocka_unit_test(a_noisy_saved_run_needs_a_larger_change),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
