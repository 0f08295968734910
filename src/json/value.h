/* The values that scanned spans stand for. */
#pragma once

#include "json/scan.h"

/* A string's text, or a number as it is written; NULL for any other kind. Line ends become LF.
 * The backslash of an escape that JSON lacks stays. If odd_escape is given and still negative, it
 * gets the offset of the first such escape other than \*. */
char *ts_json_dup_text (TsSource *source, const TsJsonSpan *span, gssize *odd_escape);
char *ts_json_dup_name (TsSource *source, const TsJsonSpan *span, gssize *odd_escape);

/* Where in the source the byte at this offset of a string's text is written. */
gsize ts_json_locate_in_text (TsSource *source, const TsJsonSpan *span, gsize offset);

/* FALSE for anything but a whole number. One that is too large is clamped. */
gboolean ts_json_get_int (TsSource *source, const TsJsonSpan *span, gint64 *number);

/* The "encoding" warning for an odd_escape. */
TsProblem *ts_json_report_escape (TsProblems *problems, TsSource *source, gsize offset);
