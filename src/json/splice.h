/* Changes to a JSON text that leave every other byte as it was. New text follows its neighbours in
 * indentation, line ends, spacing and trailing commas. The changes in one batch must not
 * overlap, unless they only remove. */
#pragma once

#include "json/scan.h"

typedef struct _TsSplices TsSplices;

TsSplices *ts_splices_new (TsSource *source);
void ts_splices_free (TsSplices *self);

/* NULL if nothing changes. */
TsSource *ts_splices_apply (TsSplices *self);

/* A text as a JSON string. */
char *ts_json_quote (const char *text);

/* Makes the value a string. Of one that already is, only the part that differs is rewritten. */
void ts_splice_text (TsSplices *self, const TsJsonSpan *value, const char *text);
void ts_splice_name (TsSplices *self, const TsJsonSpan *member, const char *name);
void ts_splice_value (TsSplices *self, const TsJsonSpan *value, const char *json);

/* Adds an item after one of container's children, or first if after is NULL. name is NULL in an
 * array. In json, a line end and its tabs stand for a new line that much deeper; they become a
 * space if the neighbour is written on one line. */
void ts_splice_insert (TsSplices *self, const TsJsonSpan *container, const TsJsonSpan *after,
                       const char *name, const char *json);
void ts_splice_remove (TsSplices *self, const TsJsonSpan *container, const TsJsonSpan *child);

/* With names, or only the values. */
void ts_splice_swap (TsSplices *self, const TsJsonSpan *a, const TsJsonSpan *b,
                     gboolean with_names);

/* NULL if it is empty. */
const TsJsonSpan *ts_json_last (const TsJsonSpan *container);
