/* Reading and writing single members. */
#include <glib/gi18n.h>
#include <string.h>

#include "base/error.h"
#include "story/edit/edit-private.h"

/* How many nodes are searched for the story's own spelling of a key. */
#define NODES_TO_LEARN_FROM 30

/* A new member goes after the last of those that come before it here. */
static const char *const usual_order[] = {
  "talestead", "title", "author",   "start",    "variables",  "expect",   "accept",
  "game",      "image", "imagealt", "textbody", "text",       "nextnode", "if",
  "locked",    "set",   "once",     "outcome",  "optionbody", "options",  NULL,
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

gboolean
ts_stage_open (TsStage *self, TsEdit *edit, const char *node)
{
  guint index = node ? ts_story_find (edit->story, node) : TS_NO_NODE;

  if (node && index == TS_NO_NODE)
    ts_edit_fail (edit, _ ("That passage is no longer in the story."));
  if (edit->error)
    return FALSE;

  self->source = ts_source_ref (ts_story_get_source (edit->story));
  self->splices = ts_splices_new (self->source);
  self->root = ts_story_get_root (edit->story);
  if (!node)
    return TRUE;

  self->node = ts_story_get_node (edit->story, index);
  self->root = ts_story_get_span (edit->story, index);
  if (self->root->kind == TS_JSON_OBJECT)
    {
      self->spans = ts_json_scan_inside (self->source, self->root);
      self->root = ts_json_root (self->spans);
      self->options = ts_json_find (self->source, self->root, "options");
    }
  return TRUE;
}

/* The stage's spans and node are no use after this. */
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
  g_clear_pointer (&self->source, ts_source_unref);
  g_clear_pointer (&self->spans, g_array_unref);
  g_clear_pointer (&self->splices, ts_splices_free);
}

const TsJsonSpan *
ts_stage_find_option (const TsStage *self, guint index)
{
  if (!self->options || index >= self->node->n_options)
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
ts_stage_add_member (TsStage *self, TsStory *story, const TsJsonSpan *object, const char *key,
                     const char *json)
{
  g_autofree char *name = ts_edit_spell (story, key);
  const TsJsonSpan *after = NULL;

  for (const char *const *earlier = usual_order; *earlier && !g_str_equal (*earlier, key);
       earlier++)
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

static const TsJsonSpan *
find_owner (const TsStage *stage, const TsAddress *address)
{
  return address->option == TS_NO_OPTION ? stage->root
                                         : ts_stage_find_option (stage, address->option);
}

/* An option may be written as just its target, and a node by mistake as just its text. */
static const char *
bare_key (const TsAddress *address)
{
  return address->option == TS_NO_OPTION ? "textbody" : "nextnode";
}

static const char *
joint (const char *key)
{
  return g_str_equal (key, "set") ? "; " : "\n\n";
}

char *
ts_edit_read (TsStory *story, const TsAddress *address)
{
  g_auto (TsEdit) edit = ts_edit_begin (story);
  g_auto (TsStage) stage = { 0 };
  const TsJsonSpan *owner =
      ts_stage_open (&stage, &edit, address->node) ? find_owner (&stage, address) : NULL;
  const TsJsonSpan *member = owner ? ts_json_find (stage.source, owner, address->key) : NULL;
  TsSpot spot = { stage.source };
  GString *text = g_string_new (NULL);
  g_autofree char *single = NULL;

  if (owner && owner->kind != TS_JSON_OBJECT && g_str_equal (address->key, bare_key (address)))
    member = owner;
  if (!member)
    return g_string_free (text, FALSE);

  for (const TsJsonSpan *item = member->kind == TS_JSON_ARRAY ? ts_json_first (member) : NULL; item;
       item = ts_json_next (member, item))
    {
      g_autofree char *part = ts_json_dup_text (stage.source, item, NULL);

      g_string_append_printf (text, "%s%s", item == member + 1 ? "" : joint (address->key),
                              part ? part : "");
    }

  single = ts_fields_dup_id (&spot, member);
  g_string_append (text, single                          ? single
                         : member->kind == TS_JSON_TRUE  ? "true"
                         : member->kind == TS_JSON_FALSE ? "false"
                                                         : "");
  return g_string_free (text, FALSE);
}

/* Makes one change to a list so that it comes nearer to parts. Returns FALSE once it has no more.
 */
static gboolean
splice_list (TsStage *stage, const TsJsonSpan *list, GStrv parts)
{
  guint n_parts = g_strv_length (parts);
  const TsJsonSpan *before = NULL;
  const TsJsonSpan *item = ts_json_first (list);
  g_autofree char *quoted = NULL;
  guint i = 0;

  for (; item && i < n_parts; before = item, item = ts_json_next (list, item), i++)
    {
      g_autofree char *old = ts_json_dup_text (stage->source, item, NULL);

      if (n_parts == list->n_children)
        ts_splice_text (stage->splices, item, parts[i]);
      else if (g_strcmp0 (old, parts[i]) != 0)
        break;
    }

  if (n_parts < list->n_children)
    ts_splice_remove (stage->splices, list, item);
  else if (n_parts > list->n_children)
    {
      quoted = ts_json_quote (parts[i]);
      ts_splice_insert (stage->splices, list, before, NULL, quoted);
    }
  return n_parts != list->n_children;
}

static void
wrap_in_object (TsStage *stage, TsStory *story, const TsJsonSpan *owner, const char *key)
{
  g_autofree char *name = ts_edit_spell (story, key);
  g_autofree char *quoted = ts_json_quote (name);
  g_autofree char *json =
      g_strdup_printf ("{ %s: %.*s }", quoted, (int) (owner->end - owner->start),
                       ts_source_get_text (stage->source, NULL) + owner->start);

  ts_splice_value (stage->splices, owner, json);
}

/* Returns whether the text has to be looked at again. */
static gboolean
write_step (TsEdit *self, TsStage *stage, const TsAddress *address, const char *text)
{
  const TsJsonSpan *owner = find_owner (stage, address);
  const TsJsonSpan *member = owner ? ts_json_find (stage->source, owner, address->key) : NULL;
  gboolean is_id = g_str_equal (address->key, "nextnode") || g_str_equal (address->key, "start");
  gboolean removes = !*text && !g_str_equal (address->key, bare_key (address));
  g_autofree char *json =
      g_str_equal (address->key, "once") ? g_strdup (text) : ts_json_quote (text);
  g_auto (GStrv) parts = NULL;

  if (!owner)
    ts_edit_fail (self, _ ("That choice is no longer in the story."));
  else if (owner->kind != TS_JSON_OBJECT && is_id)
    ts_splice_id (stage->splices, owner, text);
  else if (owner->kind != TS_JSON_OBJECT)
    {
      wrap_in_object (stage, self->story, owner, bare_key (address));
      return TRUE;
    }
  else if (!member)
    {
      if (!removes)
        ts_stage_add_member (stage, self->story, owner, address->key, json);
    }
  else if (removes)
    {
      /* An earlier member with the same key would count from now on. */
      ts_splice_remove (stage->splices, owner, member);
      return TRUE;
    }
  else if (member->kind == TS_JSON_ARRAY &&
           (g_str_has_suffix (address->key, "body") || g_str_equal (address->key, "set")))
    {
      parts = g_strsplit (text, joint (address->key), -1);

      /* A semicolon inside a quoted text does not end an assignment. */
      if (!g_str_equal (address->key, "set") || !strpbrk (text, "'\""))
        return splice_list (stage, member, parts);
      ts_splice_text (stage->splices, member, text);
    }
  else if (*json != '"')
    ts_splice_value (stage->splices, member, json);
  else
    (is_id ? ts_splice_id : ts_splice_text) (stage->splices, member, text);
  return FALSE;
}

void
ts_edit_write_member (TsEdit *self, const TsAddress *address, const char *text)
{
  g_autofree char *old = self->error ? NULL : ts_edit_read (self->story, address);

  for (gboolean again = old && !g_str_equal (old, text); again;)
    {
      g_auto (TsStage) stage = { 0 };

      if (!ts_stage_open (&stage, self, address->node))
        return;

      again = write_step (self, &stage, address, text);
      ts_stage_commit (&stage, self);
    }
}

void
ts_edit_write (TsEdit *self, const TsAddress *address, const char *text)
{
  gboolean is_label = address->option != TS_NO_OPTION && g_str_equal (address->key, "text");
  guint index = is_label ? ts_story_find (self->story, address->node) : TS_NO_NODE;
  g_auto (TsListing) listing = index == TS_NO_NODE
                                   ? (TsListing){ 0 }
                                   : ts_listing_read (ts_story_get_node (self->story, index));

  ts_edit_write_member (self, address, text);
  if (listing.labels && !self->error && (guint) address->option < listing.labels->len)
    {
      g_free (listing.labels->pdata[address->option]);
      listing.labels->pdata[address->option] = g_strdup (text);
      ts_listing_write (&listing, self, address->node);
    }
}
