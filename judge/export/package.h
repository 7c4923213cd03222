// What the versions of the Kattis problem package share.
#ifndef JUDGE_EXPORT_PACKAGE_H
#define JUDGE_EXPORT_PACKAGE_H

#include "judge/export/export.h"

#define PACKAGE_NAME_LETTERS "abcdefghijklmnopqrstuvwxyz0123456789"

// The common keys of problem.yaml. It ends inside `limits`.
void write_metadata(Text *yaml, const Problem *problem);
// All but problem.yaml.
void add_package(Bundle *bundle, Contents *contents, const char *statement_folder);

// statement.c. The tools that typeset it add the limits and the samples.
void write_tex_statement(Text *tex, const Problem *problem);
// A whole page, with them.
void write_html_statement(Text *html, const Contents *contents);

#endif
