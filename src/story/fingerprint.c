#include "story/fingerprint.h"

#include "json/members.h"
#include "json/value.h"

#define MAX_HASHES 96
#define MAX_NODES 200

/* Unrelated stories share shorter texts, such as "Yes", as they share ids, such as "start". */
#define MIN_BYTES 5

static gboolean
contains (const GArray *hashes, guint hash)
{
  for (guint i = 0; i < hashes->len; i++)
    if (g_array_index (hashes, guint, i) == hash)
      return TRUE;
  return FALSE;
}

static gboolean
is_for_the_author (TsSource *source, const TsJsonSpan *span)
{
  return span->name_end > span->name_start &&
         (ts_json_name_is (source, span, "chapter") || ts_json_name_is (source, span, "note"));
}

static void
sample_node (GArray *hashes, const TsStory *story, const TsJsonSpan *node)
{
  TsSource *source = ts_story_get_source (story);
  g_autoptr (GArray) spans =
      node->kind == TS_JSON_OBJECT ? ts_json_scan_inside (source, node) : NULL;

  for (guint i = 0; spans && i < spans->len && hashes->len < MAX_HASHES; i++)
    {
      const TsJsonSpan *span = &g_array_index (spans, TsJsonSpan, i);
      g_autofree char *text = ts_json_dup_text (source, span, NULL);
      guint hash = text ? g_str_hash (text) : 0;

      if (is_for_the_author (source, span))
        i += span->n_below;
      else if (text && strlen (text) >= MIN_BYTES && ts_story_find (story, text) == TS_NO_NODE &&
               !contains (hashes, hash))
        g_array_append_val (hashes, hash);
    }
}

GArray *
ts_fingerprint_take (const TsStory *story)
{
  GArray *hashes = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; i < MIN (ts_story_count_nodes (story), MAX_NODES) && hashes->len < MAX_HASHES;
       i++)
    sample_node (hashes, story, ts_story_get_span (story, i));
  return hashes;
}

double
ts_fingerprint_compare (const GArray *a, const GArray *b)
{
  guint shared = 0;

  for (guint i = 0; i < a->len; i++)
    shared += contains (b, g_array_index (a, guint, i));
  return a->len + b->len == 0 ? 1 : (double) shared / MIN (MAX (a->len, 1), MAX (b->len, 1));
}
