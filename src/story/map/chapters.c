#include "story/map/chapters.h"

#include "base/words.h"
#include "story/map/plan.h"

#define MAX_LABEL 40

static void
choose_hues (TsOutline *self)
{
  for (guint i = 0; i < self->n_chapters; i++)
    {
      guint hue = (g_str_hash (self->chapters[i].name) * 2654435761U >> 24) % TS_N_HUES;

      self->chapters[i].hue =
          i > 0 && hue == self->chapters[i - 1].hue ? (hue + TS_N_HUES / 2) % TS_N_HUES : hue;
    }
}

void
ts_outline_gather_chapters (TsOutline *self, GPtrArray *names)
{
  g_autoptr (GArray) chapters = g_array_new (FALSE, FALSE, sizeof (TsChapter));
  g_autoptr (GHashTable) firsts = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < self->n_nodes; i++)
    {
      char *name = names->pdata[i];
      TsOutlineNode *node = &self->nodes[i];
      const TsOutlineNode *first;
      TsChapter *chapter;

      node->chapter = TS_NO_CHAPTER;
      if (!name || !*g_strstrip (name))
        continue;

      first = g_hash_table_lookup (firsts, name);
      node->chapter = first ? first->chapter : chapters->len;
      if (!first)
        {
          g_hash_table_insert (firsts, name, node);
          TS_APPEND (chapters, TsChapter, g_strdup (name), ts_words_shorten (name, MAX_LABEL),
                     .first = i);
        }
      chapter = &g_array_index (chapters, TsChapter, node->chapter);
      chapter->n_nodes++;
      chapter->n_todo += node->is_todo;
      if (i == ts_story_get_start (self->story))
        chapter->first = i;
    }
  self->n_chapters = chapters->len;
  self->chapters = g_array_steal (chapters, NULL);
  choose_hues (self);
}

static void
fold_node (TsOutline *self, guint node)
{
  const TsChapter *chapter = ts_outline_get_chapter (self, node);

  self->nodes[node] =
      (TsOutlineNode){ chapter->label, TRUE, .is_todo = chapter->n_todo > 0,
                       .chapter = self->nodes[node].chapter, .box = chapter->first };
}

static void
fold_links (TsOutline *self)
{
  const TsOutline *whole = self->whole;
  g_autofree guint *sources = g_new (guint, whole->n_links + 1);
  g_autofree guint *last_link = g_new0 (guint, self->n_nodes); /* to each node, from 1 */
  g_auto (TsRows) leaving = { 0 };

  for (guint i = 0; i < whole->n_links; i++)
    sources[i] = self->nodes[whole->links[i].from].box;
  leaving = ts_rows_new (self->n_nodes, sources, NULL, whole->n_links);

  self->links = g_new (TsLink, whole->n_links + 1);
  for (guint node = 0; node < self->n_nodes; node++)
    {
      TsOutlineNode *from = &self->nodes[node];

      from->first_link = self->n_links;
      for (guint i = leaving.starts[node]; i < leaving.starts[node + 1]; i++)
        {
          TsLink link = whole->links[leaving.entries[i]];
          guint to = self->nodes[link.to].box;

          if (last_link[to] > from->first_link)
            self->links[last_link[to] - 1].kinds |= link.kinds;
          else if (to != node)
            {
              self->links[self->n_links++] = (TsLink){ node, to, link.kinds };
              last_link[to] = self->n_links;
            }
        }
      from->n_links = self->n_links - from->first_link;
    }
}

TsOutline *
ts_outline_fold (TsOutline *self, const char *const *names)
{
  g_autoptr (GHashTable) wanted = NULL;
  TsOutline *folded;

  if (!names || !names[0])
    return ts_outline_ref (self);

  folded = g_atomic_rc_box_new0 (TsOutline);
  folded->whole = ts_outline_ref (self);
  folded->story = ts_story_ref (self->story);
  folded->n_nodes = self->n_nodes;
  folded->nodes = g_memdup2 (self->nodes, self->n_nodes * sizeof (TsOutlineNode));
  folded->n_chapters = self->n_chapters;
  folded->chapters = g_memdup2 (self->chapters, self->n_chapters * sizeof (TsChapter));

  wanted = g_hash_table_new (g_str_hash, g_str_equal);
  for (guint i = 0; names[i]; i++)
    g_hash_table_add (wanted, (gpointer) names[i]);
  for (guint i = 0; i < self->n_chapters; i++)
    folded->chapters[i].is_folded = g_hash_table_contains (wanted, self->chapters[i].name);
  for (guint node = 0; node < self->n_nodes; node++)
    if (ts_outline_is_folded (folded, node))
      fold_node (folded, node);
  fold_links (folded);
  return folded;
}
