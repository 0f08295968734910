/* A story or a settlement as it was at one moment. Immutable once it is shared. */
#pragma once

#include <gio/gio.h>

#include "base/shorthand.h"

typedef struct
{
  guint id; /* the same for versions that are one to the user, and higher for a later one */
  gpointer model;
  GDestroyNotify free_model;
  char *title;
  GBytes *text; /* NULL if it would take time to write */

  /* If it was read from a file, or written to one. */
  GFile *file;
  char *stamp;
  gboolean is_borrowed; /* the file is not one to save to: bundled, imported or a placeholder */
} TsVersion;

guint ts_version_new_id (void);

/* Takes the model and the title. */
TsVersion *ts_version_new (guint id, gpointer model, GDestroyNotify free_model, char *title);
TS_DECLARE_REF_FUNCS (TsVersion, ts_version)

/* As g_set_object(). */
void ts_version_set (TsVersion **pointer, TsVersion *version);

gboolean ts_version_equal (const TsVersion *a, const TsVersion *b);

/* Whether theirs has the changes that led from before to ours. It is judged by lines, so it says no
 * if one of those has been changed again. */
gboolean ts_text_has_changes (GBytes *theirs, GBytes *before, GBytes *ours);
