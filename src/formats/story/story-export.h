/* A story as the bytes of another file. Each takes a TsStoryFile. */
#pragma once

#include "formats/formats.h"

/* The report in options, which may be NULL, or else a quick one, since an export does not wait for
 * a proof. NULL only if cancelled. */
TsReport *ts_story_export_check (gconstpointer story_file, const TsExportOptions *options,
                                 GCancellable *cancellable);

void ts_story_export_warn_of_errors (const TsReport *report, const TsExportOptions *options);

/* Its own text, as UTF-8. */
GBytes *ts_story_export_text (gconstpointer story_file, const TsExportOptions *options);

/* Its map as the editor draws it, with the problems that a check finds. */
GBytes *ts_story_export_svg (gconstpointer story_file, const TsExportOptions *options);

/* Its graph for Graphviz, with an edge for each option. */
GBytes *ts_story_export_dot (gconstpointer story_file, const TsExportOptions *options);
