#include "formats/foreign/import.h"

TsImport *
ts_import_new (void)
{
  TsImport *self = g_atomic_rc_box_new0 (TsImport);

  self->problems = ts_problems_new ();
  self->places = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  self->assets =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_bytes_unref);
  return self;
}

static void
import_clear (TsImport *self)
{
  g_free (self->part);
  ts_problems_unref (self->problems);
  g_hash_table_unref (self->places);
  g_hash_table_unref (self->assets);
}

TS_DEFINE_REF_FUNCS (TsImport, ts_import, import_clear)

void
ts_import_place_problems (const TsImport *self, TsProblems *problems)
{
  for (guint i = 0; problems && i < ts_problems_get_length (problems); i++)
    {
      TsProblem *problem = (TsProblem *) ts_problems_get (problems, i);
      const TsPosition *place =
          problem->node ? g_hash_table_lookup (self->places, problem->node) : NULL;

      problem->position = place ? *place : (TsPosition){ 0 };
      g_clear_pointer (&problem->excerpt, g_free);
    }
}
