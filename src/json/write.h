/* Shorthands for writing JSON with json-glib's builder. */
#pragma once

#include <json-glib/json-glib.h>

#include "base/problems.h"

/* A member of the open object. A NULL text, list or array is written as null. */
void ts_json_put_string (JsonBuilder *builder, const char *name, const char *text);
void ts_json_put_int (JsonBuilder *builder, const char *name, gint64 number);
void ts_json_put_bool (JsonBuilder *builder, const char *name, gboolean value);
void ts_json_put_null (JsonBuilder *builder, const char *name);
void ts_json_put_strings (JsonBuilder *builder, const char *name, const char *const *texts);
void ts_json_put_uints (JsonBuilder *builder, const char *name, const GArray *numbers);

/* Opens a member that the caller closes. */
void ts_json_begin_array (JsonBuilder *builder, const char *name);
void ts_json_begin_object (JsonBuilder *builder, const char *name);

/* The members "route", "rolls" and "answers", which are null for a NULL route. */
void ts_json_put_route (JsonBuilder *builder, const TsRoute *route);
void ts_json_put_problems (JsonBuilder *builder, const char *name, const TsProblems *problems);

/* Ends in a line end. */
char *ts_json_to_text (JsonBuilder *builder, gboolean pretty);
