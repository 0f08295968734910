/* Every kind of file that Talestead opens or writes, for file choosers and for saving. */
#pragma once

#include <gio/gio.h>

typedef enum
{
  TS_FORMAT_STORY,
  TS_FORMAT_TABLES,
  TS_FORMAT_SETTLEMENT,
} TsFormatKind;

typedef struct
{
  const char *name;        /* to be translated */
  const char *suffixes[8]; /* without the dot, the usual one first; ends in NULL */
  TsFormatKind kind;
  GBytes *(*write) (gconstpointer subject); /* takes the kind's model; NULL if only read */
} TsFormat;

/* The first format of this kind. */
const TsFormat *ts_format_get_default (TsFormatKind kind);

/* By the suffix of a file name, in any letter case. NULL if there is none. */
const TsFormat *ts_format_find (TsFormatKind kind, const char *file_name);

/* ".tale, .json" */
char *ts_format_list_writable (TsFormatKind kind);

gboolean ts_format_save (const TsFormat *self, gconstpointer subject, GFile *file, GError **error);
