/* Reads Twine's stories and writes Twee. docs/importing.md says what carries over. */
#pragma once

#include "formats/foreign/conversion.h"
#include "formats/formats.h"
#include "json/scan.h"

/* Whether the text is Twee or HTML, by its content. */
gboolean ts_twine_recognise (TsSource *source);

/* Whether JSON is Twine's. root must have been scanned two deep. */
gboolean ts_twine_recognise_json (TsSource *source, const TsJsonSpan *root);

/* The story's text, or NULL after adding the reason to refusals. part, which may be NULL, picks one
 * of an archive's stories by its name or number. If one must be picked, parts gets their names. */
TsSource *ts_twine_convert (TsConversion *conversion, const char *part, GStrv *parts,
                            TsProblems *refusals);

/* Takes a TsStoryFile. Twee 3 for SugarCube. */
GBytes *ts_story_export_twee (gconstpointer story_file, const TsExportOptions *options);
