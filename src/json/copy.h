/* Copies a value out of one JSON text, in the form that ts_splice_insert() takes. */
#pragma once

#include "json/scan.h"

/* What was on one line is copied as it is. The rest gets a line for each item, indented with tabs
 * from depth on, and loses its comments. without lists keys of an object to leave out, or is NULL.
 */
void ts_json_append_value (GString *out, TsSource *source, const TsJsonSpan *value, guint depth,
                           const char *const *without);
