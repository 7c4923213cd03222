#include "judge/run/match.h"

#include <regex.h>
#include <stdlib.h>

enum { MAX_GROUPS = 10, MAX_MATCHES = 1000 };

Strings find_matches(const char *pattern, const char *text) {
    Strings found = {0};
    regex_t regex;
    // The patterns are ours.
    if (regcomp(&regex, pattern, REG_EXTENDED | REG_NEWLINE) != 0 || regex.re_nsub >= MAX_GROUPS)
        abort();
    regmatch_t groups[MAX_GROUPS];
    for (const char *at = text; *at && found.count < MAX_MATCHES;) {
        if (regexec(&regex, at, MAX_GROUPS, groups, at > text && at[-1] != '\n' ? REG_NOTBOL : 0))
            break;
        regmatch_t last = groups[groups[regex.re_nsub].rm_so < 0 ? 0 : regex.re_nsub];
        strings_printf(&found, "%.*s", (int)(last.rm_eo - last.rm_so), at + last.rm_so);
        at += groups[0].rm_eo ? groups[0].rm_eo : 1;
    }
    regfree(&regex);
    return found;
}

bool has_match(const char *pattern, const char *text) {
    SCOPED_STRINGS found = find_matches(pattern, text);
    return found.count > 0;
}
