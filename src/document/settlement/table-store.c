#include "document/settlement/table-store.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "base/error.h"
#include "formats/settlement/tables/table-reader.h"

#define COPY "tables.json"

static char *
get_path (const char *name)
{
  return g_build_filename (g_get_user_data_dir (), "talestead", name, NULL);
}

/* NULL if it is damaged. */
static TsTableSet *
read_copy (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return ts_tables_read (g_file_test (path, G_FILE_TEST_EXISTS) ? file : NULL, NULL, NULL, NULL);
}

/* Returns the new path, or NULL. */
static char *
set_aside (const char *path)
{
  for (guint n = 1;; n++)
    {
      g_autofree char *name = g_strdup_printf ("tables-damaged-%u.json", n);
      g_autofree char *aside = get_path (name);

      if (!g_file_test (aside, G_FILE_TEST_EXISTS))
        return g_rename (path, aside) == 0 ? g_steal_pointer (&aside) : NULL;
    }
}

TsTableSet *
ts_table_store_load (GError **error)
{
  g_autofree char *path = get_path (COPY);
  TsTableSet *set = read_copy (path);
  g_autofree char *aside = set ? NULL : set_aside (path);
  g_autofree char *shown = g_filename_display_name (aside ? aside : path);

  if (set)
    return set;

  ts_fail (
      error, TS_ERROR_FILE,
      _ ("The built-in tables are in use. Yours are kept as “%s”; open that file to see what is wrong with it."),
      shown);
  return ts_tables_load_built_in ();
}

static gboolean
is_edit_of (const TsTableSet *set, const TsTableSet *old)
{
  guint n_changed = 0;

  for (TsSize size = 0; size < TS_N_SIZES; size++)
    n_changed += set->tables[size] != old->tables[size];
  return n_changed < TS_N_SIZES && !g_strcmp0 (set->name, old->name);
}

gboolean
ts_table_store_save (const TsTableSet *set, const TsTableSet *old, GError **error)
{
  g_autofree char *path = get_path (COPY);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *previous_path = get_path ("tables-previous.json");
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFile) previous = g_file_new_for_path (previous_path);
  g_autoptr (TsTableSet) kept = read_copy (path);
  g_autofree char *aside = kept ? NULL : set_aside (path);

  g_mkdir_with_parents (folder, 0700);
  if (kept && kept->name && !is_edit_of (set, old) && !ts_tables_save (kept, previous, error))
    return FALSE;
  if ((kept || aside) && (set->name || !ts_table_set_is_plain (set)))
    return ts_tables_save (set, file, error);
  if ((kept || aside) && (g_remove (path) == 0 || !g_file_test (path, G_FILE_TEST_EXISTS)))
    return TRUE;

  return ts_fail (
      error, TS_ERROR_FILE,
      _ ("Talestead’s data folder cannot be changed. Save the tables to a file to keep them."));
}
