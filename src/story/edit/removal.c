/* Removing many passages at once, and the links to them. */
#include <glib/gi18n.h>

#include "story/edit/edit-private.h"
#include "story/edit/organising.h"
#include "story/edit/references.h"

/* Each step of an edit reads the whole story again. So a passage loses its links in an extract: the
 * story with no other passage but a blank start. */
typedef struct
{
  char *head; /* the text before "game"'s value, as the extracts have left it */
  char *tail;
} Surround;

static const TsJsonSpan *
find_game (const TsStory *story)
{
  return ts_json_find (ts_story_get_source (story), ts_story_get_root (story), "game");
}

static char *
dup_span (const TsStory *story, const TsJsonSpan *span)
{
  return g_strndup (ts_source_get_text (ts_story_get_source (story), NULL) + span->start,
                    span->end - span->start);
}

static void
surround_clear (Surround *self)
{
  g_free (self->head);
  g_free (self->tail);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Surround, surround_clear)

static void
surround_take (Surround *self, const TsStory *story)
{
  gsize length;
  const char *text = ts_source_get_text (ts_story_get_source (story), &length);

  surround_clear (self);
  *self = (Surround){ g_strndup (text, find_game (story)->start),
                      g_strndup (text + find_game (story)->end, length - find_game (story)->end) };
}

static TsStory *
extract (const TsStory *story, const Surround *surround, guint node)
{
  guint start = ts_story_get_start (story);
  g_autofree char *start_name = ts_json_quote (ts_story_get_id (story, start));
  g_autofree char *blank = g_strconcat (start_name, ": {}, ", NULL);
  g_autofree char *name = ts_json_quote (ts_story_get_id (story, node));
  g_autofree char *passage = dup_span (story, ts_story_get_span (story, node));
  g_autofree char *text = g_strconcat (surround->head, "{", node == start ? "" : blank, name, ": ",
                                       passage, "}", surround->tail, NULL);
  g_autoptr (TsSource) source = ts_source_new_from_string ("", text);

  return ts_story_new (source, NULL);
}

static void
unlink_passage (TsEdit *self, TsStage *stage, Surround *surround, guint node, GHashTable *ids)
{
  g_autoptr (TsStory) before = extract (stage->story, surround, node);
  g_auto (TsEdit) edit = ts_edit_begin (before);
  g_autoptr (GArray) links = ts_edit_find_references_to_any (before, ids);
  g_autofree char *passage = NULL;

  for (TS_EACH (const TsReference, link, links))
    ts_edit_remove_references (&edit, link->target);
  if (edit.error)
    ts_edit_fail (self, "%s", edit.error->message);

  passage =
      dup_span (edit.story, ts_story_get_span (edit.story, ts_story_count_nodes (edit.story) - 1));
  ts_splice_value (stage->splices, ts_story_get_span (stage->story, node), passage);
  surround_take (surround, edit.story);
}

static void
remove_links (TsEdit *self, GHashTable *ids)
{
  g_autoptr (GArray) links = ts_edit_find_references_to_any (self->story, ids);
  g_autofree gboolean *is_linked = g_new0 (gboolean, ts_story_count_nodes (self->story));
  g_auto (Surround) surround = { 0 };
  g_auto (TsStage) stage = { 0 };
  gsize length;

  if (!ts_stage_open (&stage, self, NULL))
    return;

  /* The story's own links are in every extract. */
  for (TS_EACH (const TsReference, link, links))
    is_linked[link->address.node ? ts_story_find (stage.story, link->address.node)
                                 : ts_story_get_start (stage.story)] = TRUE;
  surround_take (&surround, stage.story);
  for (guint node = 0; node < ts_story_count_nodes (stage.story); node++)
    if (is_linked[node])
      unlink_passage (self, &stage, &surround, node, ids);

  ts_source_get_text (stage.source, &length);
  ts_splice_value (stage.splices, &(TsJsonSpan){ .end = find_game (stage.story)->start },
                   surround.head);
  ts_splice_value (stage.splices,
                   &(TsJsonSpan){ .start = find_game (stage.story)->end, .end = length },
                   surround.tail);
  ts_stage_commit (&stage, self);
}

/* The last member takes the comma before it along, so it must wait until its neighbours are gone.
 */
static void
remove_members (TsEdit *self, GHashTable *ids, gboolean with_last)
{
  g_auto (TsStage) stage = { 0 };
  const TsJsonSpan *game;

  if (!ts_stage_open (&stage, self, NULL))
    return;

  game = find_game (stage.story);
  for (TS_JSON_EACH (member, game))
    {
      g_autofree char *name = ts_json_dup_name (stage.source, member, NULL);

      if (g_hash_table_contains (ids, name) && (with_last || ts_json_next (game, member)))
        ts_splice_remove (stage.splices, game, member);
    }
  ts_stage_commit (&stage, self);
}

void
ts_edit_remove_nodes (TsEdit *self, const char *const *ids, gboolean with_links)
{
  g_autoptr (GHashTable) set = g_hash_table_new (g_str_hash, g_str_equal);

  if (g_strv_contains (ids, ts_story_get_id (self->story, ts_story_get_start (self->story))))
    ts_edit_fail (self, _ ("The story starts here. Make another passage the start first."));
  for (guint i = 0; ids[i]; i++)
    {
      g_hash_table_add (set, (gpointer) ids[i]);
      ts_intents_forget (self, TS_NAME_PASSAGE, ids[i]);
    }
  if (with_links)
    remove_links (self, set);
  remove_members (self, set, FALSE);
  remove_members (self, set, TRUE);
}
