/* Adds to the checker's report what only the story's file can tell: its assets and its import. */
#include <glib/gi18n.h>

#include "base/error.h"
#include "formats/foreign/conversion.h"
#include "formats/story/asset.h"
#include "formats/story/story-file.h"

static void
free_error (gpointer error)
{
  g_clear_error ((GError **) &error);
}

/* errors holds what is known of each file so far, by kind and path. */
static void
check_list (const TsStoryFile *self, TsAssets assets, const TsSpot *spot, GHashTable *errors,
            GCancellable *cancellable)
{
  static const TsProblemCode codes[] = { [TS_ASSET_PICTURE] = TS_PROBLEM_MISSING_IMAGE,
                                         [TS_ASSET_SOUND] = TS_PROBLEM_MISSING_SOUND,
                                         [TS_ASSET_FONT] = TS_PROBLEM_MISSING_FONT };

  for (const TsAsset *asset = assets.items; asset->path; asset++)
    {
      g_autofree char *key = g_strdup_printf ("%d %s", asset->kind, asset->path);
      GError *error = NULL;

      if (!g_hash_table_lookup_extended (errors, key, NULL, (gpointer *) &error))
        {
          g_bytes_unref (
              ts_story_file_read_asset (self, asset->kind, asset->path, cancellable, &error));
          g_hash_table_insert (errors, g_steal_pointer (&key), error);
        }
      if (error)
        ts_spot_report (spot, asset->offset,
                        g_error_matches (error, TS_ERROR, TS_ERROR_LIMIT) ? TS_PROBLEM_LIMIT
                                                                          : codes[asset->kind],
                        "%s", error->message);
    }
}

static void
check_assets (const TsStoryFile *self, const TsReport *report, GCancellable *cancellable)
{
  g_autoptr (GHashTable) errors =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, free_error);
  TsSpot spot = { ts_story_get_source (self->story), ts_report_get_problems (report) };

  check_list (self, ts_story_list_assets (self->story), &spot, errors, cancellable);
  for (guint i = 0;
       i < ts_story_count_nodes (self->story) && !g_cancellable_is_cancelled (cancellable); i++)
    {
      const TsNode *node = ts_report_get_node (report, i);

      spot.node = node->id;
      check_list (self, ts_node_list_assets (node), &spot, errors, cancellable);
    }
}

/* What an import left out is warned of for as long as its line stays in a note. */
static TsProblems *
list_left_out (const TsStoryFile *self)
{
  TsProblems *problems = ts_problems_new ();
  TsSource *source = ts_story_get_source (self->story);
  const char *text = ts_source_get_text (source, NULL);

  if (self->import)
    ts_problems_extend (problems, self->import->problems);
  for (guint i = 0; !self->import && i < ts_story_count_nodes (self->story); i++)
    {
      const TsJsonSpan *span = ts_story_get_span (self->story, i);
      const char *note =
          memmem (text + span->start, span->end - span->start, "\"note\"", strlen ("\"note\""));
      g_autoptr (TsNode) node = note ? ts_node_new (self->story, i, NULL) : NULL;
      g_auto (GStrv) lines = g_strsplit (node && node->note ? node->note : "", "\n", -1);

      for (GStrv line = lines; node && *line; line++)
        if (g_str_has_prefix (*line, TS_LEFT_OUT_MARK))
          ts_spot_report (&(TsSpot){ source, problems, node->id }, note - text,
                          TS_PROBLEM_UNSUPPORTED, "%s %s", *line + strlen (TS_LEFT_OUT_MARK),
                          _ ("Once that is dealt with, take this out of the passage’s note."));
    }
  return problems;
}

static TsCheckOptions
adapt (const TsProblems *left_out, const TsCheckOptions *options)
{
  TsCheckOptions adapted = options ? *options : (TsCheckOptions){ 0 };

  adapted.is_partial = ts_problems_find (left_out, TS_PROBLEM_UNSUPPORTED) != NULL;
  return adapted;
}

TsReport *
ts_story_file_check (const TsStoryFile *self, const TsCheckOptions *options,
                     GCancellable *cancellable)
{
  g_autoptr (TsProblems) problems = ts_problems_new ();
  g_autoptr (TsProblems) left_out = list_left_out (self);
  TsCheckOptions adapted = adapt (left_out, options);
  TsReport *report;

  ts_problems_extend (problems, self->problems);
  report = ts_story_check (self->story, &adapted, problems, cancellable);
  if (!report)
    return NULL;

  check_assets (self, report, cancellable);
  if (self->import)
    ts_import_place_problems (self->import, problems);
  ts_problems_extend (problems, left_out);
  ts_report_tidy (report);
  return report;
}

TsFound *
ts_story_file_ask (const TsStoryFile *self, const TsQuestion *question,
                   const TsCheckOptions *options, GCancellable *cancellable, GError **error)
{
  g_autoptr (TsProblems) left_out = list_left_out (self);
  TsCheckOptions adapted = adapt (left_out, options);

  return ts_story_ask (self->story, question, &adapted, cancellable, error);
}
