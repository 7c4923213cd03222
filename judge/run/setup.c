#include "judge/run/setup.h"

#include "core/util/files.h"
#include "core/util/interrupt.h"
#include "core/util/progress.h"
#include "judge/run/process.h"

#include <pthread.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

extern char **environ;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static Strings present, tried;

static bool setup_command(const char *option, const char *needs, Strings *argv, Error *error) {
    bool found = script_command("setup.sh", argv, error);
    strings_split(argv, phrase("%s %s", option, needs).text, " ");
    return found;
}

static bool check(const char *needs, Error *error) {
    if (strings_find(&present, needs) >= 0)
        return true;
    SCOPED_STRINGS argv = {0};
    SCOPED(process_result_free) ProcessResult result = {0};
    bool has = setup_command("--check", needs, &argv, error) &&
               process_run(&(Launch){argv.items, temporary_folder(), NULL, AMPLE_LIMITS}, &result,
                           error) &&
               (process_succeeded(&result) ||
                FAIL(error, "install it with:\n  %.*s",
                     (int)strcspn(text_string(&result.output), "\n"), text_string(&result.output)));
    if (has)
        strings_add(&present, needs);
    return has;
}

// Not under the launcher: sudo must be able to ask for a password.
static void install(const char *needs) {
    const char *forbidden = getenv("NO_INSTALL");
    if (strings_find(&tried, needs) >= 0 ||
        (forbidden && *forbidden && strcmp(forbidden, "0") != 0))
        return;
    strings_add(&tried, needs);
    SCOPED_STRINGS argv = {0};
    pid_t child;
    progress("%s", "");
    if (setup_command("", needs, &argv, IGNORE_ERROR) &&
        posix_spawn(&child, argv.items[0], NULL, NULL, argv.items, environ) == 0)
        waitpid(child, NULL, 0);
}

bool setup_provide(const char *needs, bool may_install, Error *error) {
    pthread_mutex_lock(&lock);
    bool has = check(needs, error);
    if (!has && may_install && !interrupt_signal()) {
        install(needs);
        has = check(needs, error);
    }
    pthread_mutex_unlock(&lock);
    return has;
}

char *setup_cache_path(const char *name) {
    const char *cache = getenv("XDG_CACHE_HOME");
    const char *home = getenv("HOME");
    return cache && *cache == '/' ? format_string("%s/wallbreak/%s", cache, name)
                                  : format_string("%s/.cache/wallbreak/%s", home ? home : "", name);
}
