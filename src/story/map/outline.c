#include "story/map/outline.h"

#include "base/words.h"
#include "story/map/chapters.h"
#include "story/map/excerpt.h"

#define MAX_LABEL 60
#define MAX_NOTE 200

static void
write_texts (TsOutlineNode *self, const TsStory *story, const TsNode *node)
{
  g_autofree char *words = ts_excerpt_new (story, &node->text, MAX_LABEL);
  g_autofree char *joined = g_strconcat (node->id, *words ? " · " : "", words, NULL);

  self->label_has_id = !node->title || !*node->title;
  self->label = ts_words_shorten (self->label_has_id ? joined : node->title, MAX_LABEL);
  self->excerpt = !self->label_has_id && *words ? g_steal_pointer (&words) : NULL;
  self->note = node->note && *node->note ? ts_words_shorten (node->note, MAX_NOTE) : NULL;
}

TsLinkKind
ts_link_kind_of (const TsOption *option)
{
  if (!option)
    return TS_LINK_DIVERT;
  return (option->branches.n > 1 ? TS_LINK_BRANCH : 0) |
         (ts_option_get_last_branch (option)->kind == TS_BRANCH_CALL ? TS_LINK_CALL : 0);
}

typedef struct
{
  TsOutline *outline;
  GArray *links;
  guint *last_link; /* for each node, one more than the place of the last link to it; or 0 */
} Builder;

static void
add_link (const Builder *self, TsLink link)
{
  TsOutlineNode *from = &self->outline->nodes[link.from];

  from->kinds |= link.kinds;
  if (link.to == TS_NO_NODE)
    from->n_broken++;
  else if (link.to == link.from)
    from->leads_to_itself = TRUE;
  else if (self->last_link[link.to] > from->first_link)
    g_array_index (self->links, TsLink, self->last_link[link.to] - 1).kinds |= link.kinds;
  else
    self->last_link[link.to] = g_array_append_val (self->links, link)->len;
}

static void
add_branches (const Builder *self, const TsNode *node, const TsBranches *branches, TsLinkKind kinds)
{
  for (TS_EACH_BRANCH (branch, branches))
    if (node->id && branch->kind <= TS_BRANCH_CALL)
      add_link (self, (TsLink){ node->index, branch->target, kinds });
    else if (node->id)
      self->outline->nodes[node->index].returns |= branch->kind == TS_BRANCH_RETURN;
    else if (branch->target != TS_NO_NODE)
      self->outline->nodes[branch->target].is_led_to_from_all = TRUE;
}

/* Of a passage, or of what the story has for all of them. */
static void
add_links (const Builder *self, const TsNode *node)
{
  g_autoptr (GPtrArray) texts = g_ptr_array_new ();
  g_autoptr (GPtrArray) includes = g_ptr_array_new ();

  add_branches (self, node, &node->diverts, ts_link_kind_of (NULL));
  for (guint i = 0; i < node->n_options; i++)
    add_branches (self, node, &node->options[i].branches, ts_link_kind_of (&node->options[i]));

  ts_node_list_texts (node, texts);
  for (TS_EACH_POINTER (const TsMarkup, text, texts))
    ts_markup_list_includes (text, includes);
  for (TS_EACH_POINTER (const TsPiece, include, includes))
    self->outline->nodes[include->node].is_only_included = TRUE;
}

static void
add_node (const Builder *builder, const TsNode *node)
{
  TsOutlineNode *self = &builder->outline->nodes[node->index];

  write_texts (self, builder->outline->story, node);
  self->is_todo = node->is_todo;
  self->pin = node->pin;
  self->box = node->index;
  self->is_ending = node->is_ending;
  self->outcome = node->is_ending ? node->outcome : TS_OUTCOME_NONE;
  self->first_link = builder->links->len;
  add_links (builder, node);
  self->n_links = builder->links->len - self->first_link;
}

/* Until now every node that is included has counted as only that. */
static void
settle_included (const Builder *builder)
{
  for (guint i = 0; i < builder->outline->n_nodes; i++)
    {
      TsOutlineNode *node = &builder->outline->nodes[i];

      node->is_only_included &= builder->last_link[i] == 0 && !node->is_led_to_from_all &&
                                i != ts_story_get_start (builder->outline->story);
      if (node->is_only_included)
        {
          node->is_ending = FALSE;
          node->outcome = TS_OUTCOME_NONE;
        }
    }
}

static void
add_id_to_label (TsOutline *self, guint index)
{
  TsOutlineNode *node = &self->nodes[index];
  g_autofree char *title = node->label;
  g_autofree char *id = ts_words_shorten (ts_story_get_id (self->story, index), MAX_LABEL);

  node->label = g_strconcat (title, " · ", id, NULL);
  node->label_has_id = TRUE;
}

/* A title is often a place, which several passages share. */
static void
tell_namesakes_apart (TsOutline *self)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) shared = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < self->n_nodes; i++)
    if (!self->nodes[i].label_has_id && !g_hash_table_add (seen, self->nodes[i].label))
      g_hash_table_add (shared, g_strdup (self->nodes[i].label));
  for (guint i = 0; i < self->n_nodes; i++)
    if (!self->nodes[i].label_has_id && g_hash_table_contains (shared, self->nodes[i].label))
      add_id_to_label (self, i);
}

TsOutline *
ts_outline_new (TsStory *story, GCancellable *cancellable)
{
  g_autoptr (TsOutline) self = g_atomic_rc_box_new0 (TsOutline);
  g_autoptr (GArray) links = g_array_new (FALSE, FALSE, sizeof (TsLink));
  g_autofree guint *last_link = g_new0 (guint, ts_story_count_nodes (story));
  g_autoptr (GPtrArray) chapters = g_ptr_array_new_with_free_func (g_free);
  Builder builder = { self, links, last_link };

  self->story = ts_story_ref (story);
  self->n_nodes = ts_story_count_nodes (story);
  self->nodes = g_new0 (TsOutlineNode, self->n_nodes);
  for (guint i = 0; i < self->n_nodes; i++)
    {
      g_autoptr (TsNode) node = ts_node_new (story, i, NULL);

      if (g_cancellable_is_cancelled (cancellable))
        return NULL;
      add_node (&builder, node);
      g_ptr_array_add (chapters, g_steal_pointer (&node->chapter));
    }
  add_links (&builder, ts_story_get_everywhere (story));
  settle_included (&builder);
  tell_namesakes_apart (self);
  ts_outline_gather_chapters (self, chapters);
  self->n_links = links->len;
  self->links = g_array_steal (links, NULL);
  return g_steal_pointer (&self);
}

static void
outline_clear (TsOutline *self)
{
  for (guint i = 0; !self->whole && i < self->n_nodes; i++)
    {
      g_free (self->nodes[i].label);
      g_free (self->nodes[i].excerpt);
      g_free (self->nodes[i].note);
    }
  for (guint i = 0; !self->whole && i < self->n_chapters; i++)
    {
      g_free (self->chapters[i].name);
      g_free (self->chapters[i].label);
    }
  g_clear_pointer (&self->whole, ts_outline_unref);
  g_free (self->chapters);
  g_free (self->nodes);
  g_free (self->links);
  ts_story_unref (self->story);
}

TS_DEFINE_REF_FUNCS (TsOutline, ts_outline, outline_clear)
