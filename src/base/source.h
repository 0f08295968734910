/* The text of a user's file, with its name, and the way from a byte offset to a line and column. */
#pragma once

#include "base/shorthand.h"

typedef struct _TsSource TsSource;

typedef struct
{
  guint line;   /* from 1; a line ends at LF, CR LF or CR */
  guint column; /* from 1, in characters */
} TsPosition;

/* text is valid UTF-8, as from ts_text_decode(). */
TsSource *ts_source_new (const char *name, GBytes *text);
TsSource *ts_source_new_from_string (const char *name, const char *text);
TS_DECLARE_REF_FUNCS (TsSource, ts_source)

const char *ts_source_get_name (const TsSource *self);

/* Never NULL, but it need not end in a NUL. */
const char *ts_source_get_text (const TsSource *self, gsize *length);

GBytes *ts_source_get_bytes (const TsSource *self);

/* The first call reads the whole text; the rest take constant time. */
TsPosition ts_source_locate (TsSource *self, gsize offset);

/* The part of the line round offset. caret is the number of characters before offset in it. */
char *ts_source_excerpt (const TsSource *self, gsize offset, guint *caret);
