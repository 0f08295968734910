/* An edit, and the stage on which each of its steps is made. */
#include <glib/gi18n.h>
#include <string.h>

#include "base/error.h"
#include "story/edit/edit-private.h"

/* How many nodes are searched for the story's own spelling of a key. */
#define NODES_TO_LEARN_FROM 30

/* A new member goes after the last of those that come before it here. */
static const char *const story_order[] = {
  "talestead", "title",    "author",   "id",     "blurb", "cover",     "theme",
  "accent",    "typeface", "language", "back",   "start", "variables", "status",
  "options",   "divert",   "expect",   "accept", "words", "game",      NULL,
};
static const char *const usual_order[] = {
  "start",    "min",     "max",        "label",   "title",  "chapter",  "note",  "todo",
  "pin",      "image",   "imagealt",   "sound",   "music",  "textbody", "text",  "ask",
  "nextnode", "call",    "return",     "if",      "locked", "set",      "reply", "once",
  "divert",   "outcome", "optionbody", "options", NULL,
};

TsEdit
ts_edit_begin (TsStory *story)
{
  return (TsEdit){ ts_story_ref (story) };
}

void
ts_edit_clear (TsEdit *self)
{
  g_clear_pointer (&self->story, ts_story_unref);
  g_clear_pointer (&self->problems, ts_problems_unref);
  g_clear_error (&self->error);
}

void
ts_edit_fail (TsEdit *self, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  if (!self->error)
    self->error = g_error_new_valist (TS_ERROR, TS_ERROR_USAGE, format, args);
  va_end (args);
}

const TsNode *
ts_edit_get_node (TsStory *story, const char *id)
{
  guint index = id ? ts_story_find (story, id) : TS_NO_NODE;

  if (!id)
    return ts_story_get_everywhere (story);
  return index == TS_NO_NODE ? NULL : ts_story_get_node (story, index);
}

char *
ts_address_describe (const TsAddress *self, TsStory *story)
{
  const TsNode *node = ts_edit_get_node (story, self->node);
  g_autofree char *passage = node->id ? ts_node_quote (node) : NULL;
  g_autofree char *choice =
      self->option == TS_NO_OPTION ? NULL : ts_node_quote_option (node, self->option);

  if (choice)
    return passage ? g_strdup_printf (_ ("“%s” in “%s”"), choice, passage)
                   : g_strdup_printf (_ ("“%s” in every passage"), choice);
  return passage ? g_strdup_printf (_ ("“%s”"), passage) : g_strdup (_ ("the Story tab"));
}

const TsJsonSpan *
ts_stage_look_inside (TsStage *self, const TsJsonSpan *span)
{
  GArray *spans =
      span && span->n_below < span->n_children ? ts_json_scan_inside (self->source, span) : NULL;

  if (!spans)
    return span;

  g_ptr_array_add (self->scans, spans);
  return ts_json_root (spans);
}

gboolean
ts_stage_open (TsStage *self, TsEdit *edit, const char *node)
{
  self->node = ts_edit_get_node (edit->story, node);
  if (!self->node)
    ts_edit_fail (edit, _ ("That passage is no longer in the story."));
  if (!self->node || edit->error)
    return FALSE;

  self->story = ts_story_ref (edit->story);
  self->source = ts_story_get_source (edit->story);
  self->splices = ts_splices_new (self->source);
  self->scans = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  self->root = node
                   ? ts_stage_look_inside (self, ts_story_get_span (edit->story, self->node->index))
                   : ts_story_get_root (edit->story);
  if (node || ts_story_get_format (edit->story) >= 2)
    self->options = ts_json_find (self->source, self->root, "options");
  return TRUE;
}

/* The stage still shows the story as it was. */
void
ts_stage_commit (TsStage *self, TsEdit *edit)
{
  g_autoptr (TsSource) source = edit->error ? NULL : ts_splices_apply (self->splices);
  g_autoptr (TsProblems) problems = ts_problems_new ();
  TsStory *story = source ? ts_story_new (source, problems) : NULL;
  const TsProblem *limit = ts_problems_find (problems, TS_PROBLEM_LIMIT);

  if (story)
    {
      ts_edit_clear (edit);
      *edit = (TsEdit){ story, g_steal_pointer (&problems) };
    }
  else if (source)
    edit->error =
        g_error_new_literal (TS_ERROR, limit ? TS_ERROR_LIMIT : TS_ERROR_USAGE,
                             (limit ? limit : ts_problems_first_error (problems))->message);
}

void
ts_stage_clear (TsStage *self)
{
  g_clear_pointer (&self->story, ts_story_unref);
  g_clear_pointer (&self->scans, g_ptr_array_unref);
  g_clear_pointer (&self->splices, ts_splices_free);
}

const TsJsonSpan *
ts_stage_find_option (const TsStage *self, guint index)
{
  if (!self->options || index >= self->node->n_own_options)
    return NULL;

  for (TS_JSON_EACH (span, self->options))
    if (span->name_start == self->node->options[index].offset)
      return span;
  return NULL;
}

char *
ts_edit_spell (TsStory *story, const char *key)
{
  TsSource *source = ts_story_get_source (story);

  for (guint i = 0; i < MIN (ts_story_count_nodes (story), NODES_TO_LEARN_FROM); i++)
    {
      const TsJsonSpan *node = ts_story_get_span (story, i);
      g_autoptr (GArray) spans =
          node->kind == TS_JSON_OBJECT ? ts_json_scan_inside (source, node) : NULL;

      for (guint j = 0; spans && j < spans->len; j++)
        {
          const TsJsonSpan *span = &g_array_index (spans, TsJsonSpan, j);

          if (span->name_end > span->name_start && ts_json_name_is (source, span, key))
            return ts_json_dup_name (source, span, NULL);
        }
    }
  return g_strdup (key);
}

void
ts_stage_add_member (TsStage *self, const TsJsonSpan *object, const char *key, const char *json)
{
  g_autofree char *name = ts_edit_spell (self->story, key);
  const TsJsonSpan *after = NULL;

  for (const char *const *earlier = object == ts_story_get_root (self->story) ? story_order
                                                                              : usual_order;
       *earlier && !g_str_equal (*earlier, key); earlier++)
    {
      const TsJsonSpan *member = ts_json_find (self->source, object, *earlier);

      if (member && (!after || member > after))
        after = member;
    }
  ts_splice_insert (self->splices, object, after, name, json);
}

void
ts_splice_id (TsSplices *splices, const TsJsonSpan *value, const char *id)
{
  gboolean is_plain_number = *id && !id[strspn (id, G_CSET_DIGITS)] && (*id != '0' || !id[1]);

  if (value->kind == TS_JSON_NUMBER && is_plain_number)
    ts_splice_value (splices, value, id);
  else
    ts_splice_text (splices, value, id);
}

const TsJsonSpan *
ts_stage_find_named (const TsStage *self, const TsJsonSpan *object, const char *name)
{
  const TsJsonSpan *found = NULL;

  for (const TsJsonSpan *member = object && object->kind == TS_JSON_OBJECT ? ts_json_first (object)
                                                                           : NULL;
       member; member = ts_json_next (object, member))
    {
      g_autofree char *its_name = ts_json_dup_name (self->source, member, NULL);

      if (g_str_equal (its_name, name))
        found = member;
    }
  return found;
}

void
ts_edit_remove_named (TsEdit *self, const char *owner, const char *name)
{
  for (gboolean found = TRUE; found;)
    {
      g_auto (TsStage) stage = { 0 };
      const TsJsonSpan *object = ts_stage_open (&stage, self, NULL)
                                     ? ts_json_find (stage.source, stage.root, owner)
                                     : NULL;
      const TsJsonSpan *member = ts_stage_find_named (&stage, object, name);

      found = member != NULL;
      if (found)
        {
          ts_splice_remove (stage.splices, object, member);
          ts_stage_commit (&stage, self);
        }
    }
}

void
ts_stage_enclose (TsStage *self, const TsJsonSpan *value, const char *before, const char *after)
{
  g_autofree char *json =
      g_strdup_printf ("%s%.*s%s", before, (int) (value->end - value->start),
                       ts_source_get_text (self->source, NULL) + value->start, after);

  ts_splice_value (self->splices, value, json);
}
