// The solutions that one `judge` command is given, and what came of each.
#ifndef CLI_JUDGE_H
#define CLI_JUDGE_H

#include "cli/finding.h"
#include "judge/judge.h"

typedef struct {
    char *path; // NULL for --cmd
    char *name; // for its failure file: different for each, and with no slash
    bool is_from_folder;
    enum { LISTED, OPENED, JUDGED, NOT_JUDGED } state;
    Error error; // why it was not judged
    Solution solution;
    Suite *suite;
    Judgement judgement;
    Finding finding;
} Submission;

typedef struct {
    Submission *items;
    int count;
    bool has_folder;
    int skipped; // files under the folders that are no solutions
} Roster;

// Protects every solution's file from our outputs. Free the roster either way.
bool roster_list(Roster *roster, const Options *options, Error *error);
// Counts as skipped each opened file that fits no problem and that another one uses.
void roster_drop_helpers(Roster *roster);
void roster_free(Roster *roster);

// judge_report.c. What `judge` prints: a report on one solution, a table of several, JSON and CSV.
void print_report(const Submission *submission);
void print_submission_json(const Submission *submission);
bool write_roster_csv(const Roster *roster, const char *path, Error *error);

// Rows are printed as they become known, so what they share is settled first.
typedef struct {
    int name_width;
    const Problem *usual; // that most of the solutions are for
} TableLayout;

TableLayout print_table_head(const Roster *roster);
void print_table_row(const Submission *submission, TableLayout layout);
void print_table_foot(const Roster *roster);

#endif
