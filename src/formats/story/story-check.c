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

static TsCheckOptions
adapt (const TsStoryFile *self, const TsCheckOptions *options)
{
  TsCheckOptions adapted = options ? *options : (TsCheckOptions){ 0 };

  adapted.is_partial =
      self->import && ts_problems_find (self->import->problems, TS_PROBLEM_UNSUPPORTED);
  return adapted;
}

TsReport *
ts_story_file_check (const TsStoryFile *self, const TsCheckOptions *options,
                     GCancellable *cancellable)
{
  g_autoptr (TsProblems) problems = ts_problems_new ();
  TsCheckOptions adapted = adapt (self, options);
  TsReport *report;

  ts_problems_extend (problems, self->problems);
  report = ts_story_check (self->story, &adapted, problems, cancellable);
  if (!report)
    return NULL;

  check_pictures (self, report, cancellable);
  if (self->import)
    {
      ts_import_place_problems (self->import, problems);
      ts_problems_extend (problems, self->import->problems);
    }
  ts_report_tidy (report);
  return report;
}

TsFound *
ts_story_file_ask (const TsStoryFile *self, const TsQuestion *question,
                   const TsCheckOptions *options, GCancellable *cancellable, GError **error)
{
  TsCheckOptions adapted = adapt (self, options);

  return ts_story_ask (self->story, question, &adapted, cancellable, error);
}
