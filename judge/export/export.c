#include "judge/export/export.h"

#include "core/util/files.h"

#include <strings.h>

extern const ExportFormat FORMAT_PLAIN, FORMAT_NUMBERED, FORMAT_KATTIS_LEGACY, FORMAT_KATTIS_2025;

const ExportFormat *const EXPORT_FORMATS[] = {&FORMAT_PLAIN, &FORMAT_NUMBERED,
                                              &FORMAT_KATTIS_LEGACY, &FORMAT_KATTIS_2025};
const int EXPORT_FORMAT_COUNT = COUNT_OF(EXPORT_FORMATS);

bool export_is_zip(const char *target) {
    const char *extension = strrchr(target, '.');
    return extension && strcasecmp(extension, ".zip") == 0;
}

static bool fill_bundle(const ExportRequest *request, Bundle *bundle, ExportSummary *summary,
                        Error *error) {
    const ExportFormat *format = request->format;
    SCOPED(contents_free) Contents contents = {0};
    bool made = contents_make(&contents, request->problem, error) &&
                (!format->manifest || contents_try_faults(&contents, request->all_faults, error));
    if (made) {
        format->arrange(bundle, &contents);
        if (format->manifest)
            write_manifest(bundle_add(bundle, format->manifest), &contents);
        *summary = (ExportSummary){contents.suite.count};
        for (int i = 0; i < summary->tests; i++)
            summary->bytes += contents.files[i].input.length + contents.files[i].answer.length;
    }
    return made;
}

bool export_tests(const ExportRequest *request, ExportSummary *summary, Error *error) {
    const char *target = request->target;
    if (!*target)
        return FAIL(error, "the name to export to is empty");
    const Container *container = export_is_zip(target) ? &CONTAINER_ZIP : &CONTAINER_FOLDER;
    SCOPED(bundle_free) Bundle bundle = {0};
    // With its parent made, "new/../old" is known for what it is. The target is checked before
    // the work, and again in case it has changed since.
    return folder_make_parent(target, error) && container->check(target, request->force, error) &&
           fill_bundle(request, &bundle, summary, error) &&
           container->check(target, request->force, error) &&
           container->save(&bundle, target, error);
}
