#include "story/includes.h"

#include <glib/gi18n.h>

typedef struct
{
  guint depth; /* 0 for a text that includes none */
  gsize bytes; /* as if every branch were shown */
  gboolean is_circle;
} Extent;

/* A node's text. */
typedef struct
{
  GArray *included; /* guint nodes */
  gsize own_bytes;
  gboolean is_open; /* it is being measured */
  gboolean is_measured;
  Extent extent;
} Included;

struct _TsIncludes
{
  GMutex lock;
  GHashTable *nodes; /* from an index to its Included */
};

static void
included_free (gpointer data)
{
  g_array_unref (((Included *) data)->included);
  g_free (data);
}

TsIncludes *
ts_includes_new (void)
{
  TsIncludes *self =
      TS_NEW (TsIncludes, .nodes = g_hash_table_new_full (NULL, NULL, NULL, included_free));

  g_mutex_init (&self->lock);
  return self;
}

void
ts_includes_free (TsIncludes *self)
{
  g_mutex_clear (&self->lock);
  g_hash_table_unref (self->nodes);
  g_free (self);
}

static Included *
get_included (const TsStory *story, guint index)
{
  GHashTable *nodes = ts_story_get_includes (story)->nodes;
  Included *self = g_hash_table_lookup (nodes, GUINT_TO_POINTER (index));
  g_autoptr (TsNode) node = NULL;
  g_autoptr (GPtrArray) pieces = NULL;

  if (self)
    return self;

  node = ts_node_new (story, index, NULL);
  self = TS_NEW (Included, g_array_new (FALSE, FALSE, sizeof (guint)), strlen (node->text.written));
  ts_markup_list_includes (&node->text, pieces = g_ptr_array_new ());
  for (TS_EACH_POINTER (const TsPiece, piece, pieces))
    g_array_append_val (self->included, piece->node);
  g_hash_table_insert (nodes, GUINT_TO_POINTER (index), self);
  return self;
}

static gboolean
is_too_much (const Extent *extent, guint depth)
{
  return extent->is_circle || depth + extent->depth > TS_MAX_INCLUDE_DEPTH ||
         extent->bytes > TS_MAX_INCLUDED_BYTES;
}

/* Adds one include to the extent of a text that is itself so deep. It stops once that is too much.
 */
static void
measure (const TsStory *story, guint index, guint depth, Extent *outer)
{
  Included *self = get_included (story, index);
  Extent extent = self->is_measured ? self->extent : (Extent){ 0, self->own_bytes, self->is_open };

  if (!self->is_measured && !self->is_open)
    {
      self->is_open = TRUE;
      for (guint i = 0; i < self->included->len && !is_too_much (&extent, depth + 1); i++)
        measure (story, g_array_index (self->included, guint, i), depth + 1, &extent);
      self->is_open = FALSE;
      self->is_measured = !is_too_much (&extent, depth + 1);
      self->extent = extent;
    }
  *outer = (Extent){ MAX (outer->depth, extent.depth + 1), outer->bytes + extent.bytes,
                     extent.is_circle };
}

static void
report (const TsStory *story, TsNode *node, TsMarkup *text, const TsPiece *piece,
        const Extent *extent, TsProblems *problems)
{
  TsSpot spot = { ts_story_get_source (story), problems, node->id };
  const char *message =
      extent->is_circle
          ? _ ("This leads to a passage that includes itself, so the text would never end.")
      : extent->depth > TS_MAX_INCLUDE_DEPTH
          ? _ ("Passages are included more than 16 deep here, the most that Talestead shows.")
          : _ ("With all that it includes, this text is larger than 1 MiB, the most that Talestead shows.");

  ts_spot_report (&spot, ts_node_locate (node, story, text, piece->start),
                  extent->is_circle ? TS_PROBLEM_BAD_EXPRESSION : TS_PROBLEM_LIMIT, "%s", message);
  if (!node->flaw)
    node->flaw = g_strdup (message);
  ts_markup_drop_pieces (text);
}

void
ts_includes_check (const TsStory *story, TsNode *node, TsProblems *problems)
{
  g_autoptr (GPtrArray) texts = g_ptr_array_new ();
  g_autoptr (GPtrArray) pieces = g_ptr_array_new ();
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker =
      g_mutex_locker_new (&ts_story_get_includes (story)->lock);

  ts_node_list_texts (node, texts);
  for (TS_EACH_POINTER (TsMarkup, text, texts))
    {
      Extent extent = { 0, strlen (text->written) };

      g_ptr_array_set_size (pieces, 0);
      ts_markup_list_includes (text, pieces);
      for (guint i = 0; i < pieces->len && text->pieces; i++)
        {
          measure (story, ((const TsPiece *) pieces->pdata[i])->node, 0, &extent);
          if (is_too_much (&extent, 0))
            report (story, node, text, pieces->pdata[i], &extent, problems);
        }
    }
}
