#include "document/version.h"

guint
ts_version_new_id (void)
{
  static int last;

  return g_atomic_int_add (&last, 1) + 1;
}

TsVersion *
ts_version_new (guint id, gpointer model, GDestroyNotify free_model, char *title)
{
  TsVersion *self = g_atomic_rc_box_new (TsVersion);

  *self = (TsVersion){ id, model, free_model, title };
  return self;
}

static void
version_clear (TsVersion *self)
{
  self->free_model (self->model);
  g_free (self->title);
  g_bytes_unref (self->text);
  g_clear_object (&self->file);
  g_free (self->stamp);
}

TS_DEFINE_REF_FUNCS (TsVersion, ts_version, version_clear)

void
ts_version_set (TsVersion **pointer, TsVersion *version)
{
  g_autoptr (TsVersion) old = *pointer;

  *pointer = version ? ts_version_ref (version) : NULL;
}

gboolean
ts_version_equal (const TsVersion *a, const TsVersion *b)
{
  return a->id == b->id || (a->text && b->text && g_bytes_equal (a->text, b->text));
}

/* Adds step to the count of each line. Spaces and commas change with a line's neighbours. */
static void
count_lines (GHashTable *counts, GBytes *bytes, int step)
{
  gsize length;
  const guchar *text = g_bytes_get_data (bytes, &length);
  guint hash = 0;

  for (gsize i = 0; i <= length; i++)
    if (i == length || text[i] == '\n')
      {
        int count = GPOINTER_TO_INT (g_hash_table_lookup (counts, GUINT_TO_POINTER (hash))) + step;

        if (count == 0 || hash == 0)
          g_hash_table_remove (counts, GUINT_TO_POINTER (hash));
        else
          g_hash_table_insert (counts, GUINT_TO_POINTER (hash), GINT_TO_POINTER (count));
        hash = 0;
      }
    else if (text[i] > ' ' && text[i] != ',')
      hash = (hash ^ text[i]) * 16777619;
}

static GHashTable *
count_new_lines (GBytes *before, GBytes *after)
{
  GHashTable *counts = g_hash_table_new (NULL, NULL);

  count_lines (counts, after, 1);
  count_lines (counts, before, -1);
  return counts;
}

gboolean
ts_text_has_changes (GBytes *theirs, GBytes *before, GBytes *ours)
{
  g_autoptr (GHashTable) by_us = count_new_lines (before, ours);
  g_autoptr (GHashTable) by_them = count_new_lines (ours, theirs);
  guint n_removed = 0, n_back = 0;
  GHashTableIter iter;

  g_hash_table_iter_init (&iter, by_us);
  for (gpointer line, n; g_hash_table_iter_next (&iter, &line, &n);)
    {
      int added_by_them = GPOINTER_TO_INT (g_hash_table_lookup (by_them, line));

      if (GPOINTER_TO_INT (n) > 0 && added_by_them < 0)
        return FALSE;
      n_removed += GPOINTER_TO_INT (n) < 0;
      n_back += GPOINTER_TO_INT (n) < 0 && added_by_them > 0;
    }

  /* A few that we removed may be back by chance, in something new. */
  if (n_back > 0 && 2 * n_back >= n_removed)
    return FALSE;

  /* A change that no count shows, such as a new order, cannot be vouched for. */
  return g_hash_table_size (by_us) > 0 || g_bytes_equal (before, ours);
}
