/* Changes to the insides of texts and expressions. They work word by word, so they also reach an
 * expression that has a slip in it. */
#pragma once

#include <glib.h>

typedef struct
{
  gboolean is_node; /* its id in visited(), rather than a variable's name */
  const char *from;
  const char *to;
} TsRename;

char *ts_rename_in_expression (const TsRename *rename, const char *text);
char *ts_rename_in_markup (const TsRename *rename, const char *text);

/* A text that reads with markup as it did without. */
char *ts_escape_markup (const char *text);
