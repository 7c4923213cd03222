#include "cli/judge.h"

#include "cli/json.h"
#include "core/util/csv.h"
#include "core/util/unicode.h"

#include <inttypes.h>

enum { MAX_NAME_WIDTH = 80 };

static bool stopped_early(const Submission *submission) {
    return submission->judgement.failed && submission->judgement.run < submission->suite->count;
}

static void print_score(const Submission *submission) {
    const Judgement *judgement = &submission->judgement;
    int count = submission->suite->count;
    print_closing_verdict(&submission->solution, judgement->verdict);
    if (judgement->verdict == CE) {
        puts(", so no test was run");
        return;
    }
    if (stopped_early(submission)) {
        printf(" on test %d of %d; it stopped there (--all goes on)\n", judgement->run, count);
    } else {
        printf(", %d of %d tests passed", judgement->counts[AC], count);
        for (Verdict verdict = WA; verdict < CE; verdict++)
            if (judgement->counts[verdict])
                printf(", %d %s", judgement->counts[verdict], verdict_code(verdict));
        putchar('\n');
    }
    if (submission->suite->left_out)
        printf("--quick left out the large tests (%d), so time and memory at full size are "
               "untested.\n",
               submission->suite->left_out);
}

void print_report(const Submission *submission) {
    const Judgement *judgement = &submission->judgement;
    const Limits *limits = &submission->solution.limits;
    if (judgement->failed) {
        // The purpose describes the test, and may not hold of what it was shrunk to.
        const char *purpose = judgement->failed->purpose;
        const char *when =
            failure_was_shrunk(&submission->finding.failure) ? ", before shrinking" : "";
        print_line(purpose ? "Failed test %s (its purpose%s: %s)" : "Failed test %s",
                   judgement->failed->name, when, purpose);
        finding_print(&submission->finding, &submission->solution);
    }
    print_score(submission);
    if (!judgement->slowest)
        return;
    print_line("Slowest: %.2f s of %g s, on %s", judgement->seconds, limits->seconds,
               judgement->slowest->name);
    print_line("Largest: %.1f MB of %g MB, on %s", (double)judgement->peak_kib / 1024,
               (double)limits->memory_kib / 1024, judgement->largest->name);
}

void print_submission_json(const Submission *submission) {
    const Judgement *judgement = &submission->judgement;
    json_open_verdict(&submission->solution, judgement->verdict);
    json_integer("passed", judgement->counts[AC]);
    json_integer("tests", submission->suite->count);
    json_integer("tests_run", judgement->run);
    json_integer("tests_left_out", submission->suite->left_out);
    json_number("slowest_seconds", judgement->seconds);
    json_string("slowest_test", judgement->slowest ? judgement->slowest->name : NULL);
    json_integer("largest_kib", judgement->peak_kib);
    json_string("largest_test", judgement->largest ? judgement->largest->name : NULL);
    if (judgement->failed) {
        json_string("failed_test", judgement->failed->name);
        finding_json(&submission->finding, &submission->solution);
    }
    json_close('}');
}

static const char *name_of(const Submission *submission) {
    return submission->path ? submission->path : submission->solution.spec.name;
}

static void add_failure_cells(Strings *row, const Submission *submission) {
    const Finding *finding = &submission->finding;
    SCOPED_FREE char *faults = finding_fault_names(finding);
    SCOPED_FREE char *observations = strings_join(&finding->failure.observations, " ");
    strings_add(row, submission->judgement.failed->name);
    strings_add(row, finding->path ? finding->path : "");
    strings_printf(row, "%.0d", finding->failure.blame.line);
    strings_add(row, faults);
    strings_add(row, observations);
}

static void add_row(Table *table, const Submission *submission) {
    const Solution *solution = &submission->solution;
    const Judgement *judgement = &submission->judgement;
    Strings *row = table_add_row(table, name_of(submission));
    if (submission->state != JUDGED) {
        strings_add(row, submission->suite ? solution->problem->name : "");
        strings_add(row, "not judged");
        while (row->count < table->rows[0].count - 1)
            strings_add(row, "");
        strings_add(row, submission->error.message);
        return;
    }
    strings_add(row, solution->problem->name);
    strings_add(row, verdict_code(judgement->verdict));
    strings_printf(row, "%d", judgement->counts[AC]);
    strings_printf(row, "%d", submission->suite->count);
    strings_printf(row, "%d", judgement->run);
    strings_printf(row, "%d", submission->suite->left_out);
    strings_add(row, solution->problem_recognised ? "true" : "false");
    strings_add(row, solution_kind(solution));
    strings_printf(row, "%.3f", judgement->seconds);
    strings_printf(row, "%" PRId64, judgement->peak_kib);
    if (judgement->failed)
        add_failure_cells(row, submission);
}

bool write_roster_csv(const Roster *roster, const char *path, Error *error) {
    SCOPED(table_free)
    Table table = table_start("solution|problem|verdict|passed|tests|tests_run|tests_left_out|"
                              "problem_recognised|language|slowest_seconds|largest_kib|failed_test|"
                              "saved|line|behaves_like|observations|error");
    for (int i = 0; i < roster->count; i++)
        add_row(&table, &roster->items[i]);
    return csv_write(&table, path, error);
}

static bool has_own_problem(const Submission *submission) {
    return submission->suite && submission->solution.problem_recognised;
}

static const Problem *print_problems(const Roster *roster) {
    int counts[MAX_PROBLEMS] = {0};
    int strangers = 0;
    int known = 0;
    int usual = 0;
    for (const Submission *at = roster->items; at < roster->items + roster->count; at++) {
        strangers += at->suite && solution_is_stranger(&at->solution);
        known += has_own_problem(at);
        if (has_own_problem(at))
            counts[problem_index(at->solution.problem)]++;
    }
    for (int i = 0; i < PROBLEM_COUNT; i++)
        usual = counts[i] > counts[usual] ? i : usual;
    if (strangers)
        printf("No known problem fits %d of the programs. They are marked ? and judged as the "
               "default; --problem picks another.\n",
               strangers);
    if (counts[usual] == known)
        return PROBLEMS[usual];
    printf("The problems are mixed: %d for %s", counts[usual], PROBLEMS[usual]->title);
    for (int i = 0; i < PROBLEM_COUNT; i++)
        if (counts[i] && i != usual)
            printf(", %d for %s", counts[i], PROBLEMS[i]->title);
    printf(". Those not for %s are marked *.\n", PROBLEMS[usual]->name);
    return PROBLEMS[usual];
}

TableLayout print_table_head(const Roster *roster) {
    TableLayout layout = {(int)strlen("solution"), print_problems(roster)};
    for (int i = 0; i < roster->count; i++) {
        SCOPED_FREE char *label = printable_start(name_of(&roster->items[i]), LABEL_CHARACTERS);
        layout.name_width = MAX(layout.name_width, MIN(display_width(label), MAX_NAME_WIDTH));
    }
    print_padded("solution", layout.name_width);
    puts("  verdict  problem          passed   slowest     largest  failing input");
    return layout;
}

static void print_cause(const Finding *finding) {
    SCOPED_FREE char *faults = finding_fault_names(finding);
    fputs("  ", stdout);
    print_plain(finding->path ? finding->path : "not saved");
    if (finding->failure.blame.line)
        printf(" (line %d)", finding->failure.blame.line);
    if (*faults)
        printf(" (behaves like %s)", faults);
}

void print_table_row(const Submission *submission, TableLayout layout) {
    const Solution *solution = &submission->solution;
    const Judgement *judgement = &submission->judgement;
    SCOPED_FREE char *label = printable_start(name_of(submission), LABEL_CHARACTERS);
    print_padded(label, layout.name_width);
    fputs("  ", stdout);
    if (submission->state != JUDGED) {
        puts("not judged: see the error");
        return;
    }
    const char *mark = !solution->problem_recognised       ? " ?"
                       : solution->problem != layout.usual ? " *"
                                                           : "";
    bool has_problem = solution_compiled(solution) || solution->problem_recognised;
    Phrase score = stopped_early(submission)
                       ? phrase("stopped at %d", judgement->run)
                       : phrase("%d/%d", judgement->counts[AC], submission->suite->count);
    print_verdict(judgement->verdict);
    printf("%*s%-7s%16s  %6.2f s  %7.1f MB", 9 - (int)strlen(verdict_code(judgement->verdict)), "",
           has_problem ? phrase("%s%s", solution->problem->name, mark).text : "-", score.text,
           judgement->seconds, (double)judgement->peak_kib / 1024);
    if (judgement->failed)
        print_cause(&submission->finding);
    putchar('\n');
}

void print_table_foot(const Roster *roster) {
    int counts[CE + 1] = {0};
    int not_judged = 0;
    int stopped = 0;
    int left_out = 0;
    for (const Submission *at = roster->items; at < roster->items + roster->count; at++) {
        not_judged += at->state != JUDGED;
        if (at->state != JUDGED)
            continue;
        counts[at->judgement.verdict]++;
        stopped += stopped_early(at);
        left_out = MAX(left_out, at->suite->left_out);
    }
    printf("\n%d solution%s: %d AC", roster->count, roster->count == 1 ? "" : "s", counts[AC]);
    for (Verdict verdict = WA; verdict <= CE; verdict++)
        if (counts[verdict])
            printf(", %d %s", counts[verdict], verdict_code(verdict));
    if (not_judged)
        printf(", %d not judged", not_judged);
    if (roster->has_folder)
        printf("; %d other file%s skipped", roster->skipped, roster->skipped == 1 ? "" : "s");
    puts(".");
    for (const Submission *at = roster->items; at < roster->items + roster->count; at++)
        if (at->state == JUDGED && at->solution.note)
            printf("%s: %s\n", at->solution.label, at->solution.note);
    if (stopped)
        puts("A solution stops at its first failure; --all goes on, and gives a true score.");
    if (left_out)
        puts("--quick left out the large tests, so time and memory at full size are untested.");
    if (counts[AC] + not_judged < roster->count)
        puts("'wallbreak judge SOLUTION' explains a failure in full.");
}
