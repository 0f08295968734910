/* Adds to the checker's report what only the story's file can tell: its pictures and its import. */
#include "base/error.h"
#include "formats/story/picture.h"
#include "formats/story/story-file.h"

static void
free_error (gpointer error)
{
  g_clear_error ((GError **) &error);
}

static void
check_pictures (const TsStoryFile *self, const TsReport *report, GCancellable *cancellable)
{
  g_autoptr (GHashTable) errors = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, free_error);

  for (guint i = 0;
       i < ts_story_count_nodes (self->story) && !g_cancellable_is_cancelled (cancellable); i++)
    {
      const TsNode *node = ts_report_get_node (report, i);
      TsSpot spot = { ts_story_get_source (self->story), ts_report_get_problems (report),
                      node->id };
      GError *error = NULL;

      if (node->image &&
          !g_hash_table_lookup_extended (errors, node->image, NULL, (gpointer *) &error))
        {
          g_bytes_unref (ts_picture_read (self->file, node->image, cancellable, &error));
          g_hash_table_insert (errors, node->image, error);
        }
      if (error)
        ts_spot_report (&spot, node->image_offset,
                        g_error_matches (error, TS_ERROR, TS_ERROR_LIMIT)
                            ? TS_PROBLEM_LIMIT
                            : TS_PROBLEM_MISSING_IMAGE,
                        "%s", error->message);
    }
}

TsReport *
ts_story_file_check (const TsStoryFile *self, guint max_states, GCancellable *cancellable)
{
  g_autoptr (TsProblems) problems = ts_problems_new ();

  TsReport *report;

  ts_problems_extend (problems, self->problems);
  report = (self->import && ts_problems_find (self->import->problems, TS_PROBLEM_UNSUPPORTED)
                ? ts_story_check_partial
                : ts_story_check) (self->story, max_states, problems, cancellable);
  if (report)
    check_pictures (self, report, cancellable);
  if (self->import)
    {
      ts_import_place_problems (self->import, problems);
      ts_problems_extend (problems, self->import->problems);
    }

  ts_problems_sort (problems);
  return report;
}
