/* Reads the files that Talestead itself writes, through json-glib. Each getter takes NULL for the
 * node, and clears *sound if the value is not of its kind, so a reader checks once, at its end. */
#pragma once

#include <json-glib/json-glib.h>

#include "json/scan.h"

/* The value of a span that the scanner has passed. NULL for a NULL span, or if it is not strict
 * JSON. */
JsonNode *ts_json_parse (TsSource *source, const TsJsonSpan *span);

/* NULL if the member is absent or null, or if node is no object. */
JsonNode *ts_json_member (JsonNode *node, const char *name);

/* Never NULL. */
char *ts_json_take_string (JsonNode *node, gboolean *sound);

/* NULL for a NULL node, which is sound. */
char *ts_json_take_optional_string (JsonNode *node, gboolean *sound);
gint64 ts_json_take_int (JsonNode *node, gint64 min, gint64 max, gboolean *sound);

/* The elements (JsonNode), which node owns. */
GPtrArray *ts_json_take_items (JsonNode *node, gboolean *sound);
GArray *ts_json_take_uints (JsonNode *node, gboolean *sound);
