/* Reading and writing single members. */
#include <glib/gi18n.h>

#include "story/edit/edit-private.h"
#include "story/edit/walk.h"

static void
find_in_owner (TsStage *stage, TsMember *found, const char *key)
{
  found->owner = ts_stage_look_inside (stage, found->owner);
  if (found->owner && found->owner->kind == TS_JSON_OBJECT)
    found->member = ts_json_find (stage->source, found->owner, key);
  else
    found->member = g_str_equal (key, found->bare_key) ? found->owner : NULL;
}

static const TsJsonSpan *
find_rule (const TsJsonSpan *member, guint place)
{
  if (!member || member->kind != TS_JSON_ARRAY)
    return place == 0 ? member : NULL;

  for (TS_JSON_EACH (item, member))
    if (place-- == 0)
      return item;
  return NULL;
}

/* An option or a rule may be written as just where it leads, and a node by mistake as just its
 * text. */
TsMember
ts_stage_find_member (TsStage *self, const TsAddress *address)
{
  gboolean is_option = address->option != TS_NO_OPTION;
  TsMember found = { is_option ? ts_stage_find_option (self, address->option) : self->root, NULL,
                     address->key, is_option ? "nextnode" : "textbody" };

  for (char *slash; (slash = strchr (found.key, '/'));)
    {
      g_autofree char *key = g_strndup (found.key, slash - found.key);

      find_in_owner (self, &found, key);
      found.lacks_list = found.member && found.member->kind != TS_JSON_ARRAY;
      found.owner = find_rule (found.member, g_ascii_strtoull (slash + 1, &slash, 10));
      found.bare_key = g_str_equal (key, "set") ? "set" : "nextnode";
      found.is_in_rule = TRUE;
      found.key = slash + 1;
    }

  find_in_owner (self, &found, found.key);
  if (ts_key_get_format (found.key, address->node == NULL) > ts_story_get_format (self->story))
    found.member = NULL;
  return found;
}

static TsMember
look_up (TsStage *stage, TsStory *story, const TsAddress *address)
{
  g_auto (TsEdit) edit = ts_edit_begin (story);

  return ts_stage_open (stage, &edit, address->node) ? ts_stage_find_member (stage, address)
                                                     : (TsMember){ 0 };
}

gboolean
ts_edit_has (TsStory *story, const TsAddress *address)
{
  g_auto (TsStage) stage = { 0 };
  const TsJsonSpan *member = look_up (&stage, story, address).member;

  return member && member->kind != TS_JSON_NULL;
}

guint
ts_edit_count_rules (TsStory *story, const TsAddress *address)
{
  g_auto (TsStage) stage = { 0 };
  TsMember found = look_up (&stage, story, address);

  return ts_count_rules (story, found.member, found.key);
}

static const char *
joint (const char *key)
{
  return g_str_equal (key, "set") ? "; " : "\n\n";
}

char *
ts_edit_read (TsStory *story, const TsAddress *address)
{
  g_auto (TsStage) stage = { 0 };
  TsMember found = look_up (&stage, story, address);
  const TsJsonSpan *member = found.member;
  GString *text = g_string_new (NULL);
  g_autofree char *single = NULL;

  if (!member)
    return g_string_free (text, FALSE);

  for (const TsJsonSpan *item = member->kind == TS_JSON_ARRAY ? ts_json_first (member) : NULL; item;
       item = ts_json_next (member, item))
    {
      g_autofree char *part = ts_json_dup_text (stage.source, item, NULL);

      g_string_append_printf (text, "%s%s", item == member + 1 ? "" : joint (found.key),
                              part ? part : "");
    }

  single = ts_fields_dup_id (&(TsSpot){ stage.source }, member);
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

static gboolean
is_one_of (const char *key, const char *keys)
{
  g_autofree char *spaced = g_strconcat (" ", key, " ", NULL);

  return strstr (keys, spaced) != NULL;
}

static void
wrap_in_object (TsStage *stage, const TsMember *found)
{
  g_autofree char *name = ts_edit_spell (stage->story, found->bare_key);
  g_autofree char *quoted = ts_json_quote (name);
  g_autofree char *before = g_strdup_printf ("%s{ %s: ", found->lacks_list ? "[" : "", quoted);

  ts_stage_enclose (stage, found->owner, before, found->lacks_list ? " }]" : " }");
}

/* Returns whether the text has to be looked at again. */
static gboolean
change_member (TsStage *stage, const TsMember *found, const char *text)
{
  g_auto (GStrv) parts = NULL;

  /* A semicolon inside a quoted text does not end an assignment. */
  if (found->member->kind == TS_JSON_ARRAY && *text &&
      (is_one_of (found->key, " textbody optionbody reply note blurb ") ||
       (g_str_equal (found->key, "set") && !strpbrk (text, "'\""))))
    {
      parts = g_strsplit (text, joint (found->key), -1);
      return splice_list (stage, found->member, parts);
    }

  if (is_one_of (found->key, " once return back "))
    ts_splice_value (stage->splices, found->member, text);
  else if (is_one_of (found->key, " nextnode call start "))
    ts_splice_id (stage->splices, found->member, text);
  else
    ts_splice_text (stage->splices, found->member, text);
  return FALSE;
}

/* text is NULL to remove the member. Returns whether it has to be looked at again. */
static gboolean
write_step (TsEdit *self, TsStage *stage, const TsAddress *address, const char *text)
{
  TsMember found = ts_stage_find_member (stage, address);
  gboolean removes = !text || (!*text && !found.is_in_rule && !g_str_equal (found.key, "call") &&
                               !g_str_equal (found.key, found.bare_key));
  g_autofree char *json = NULL;

  if (!found.owner)
    ts_edit_fail (self, _ ("That choice is no longer in the story."));
  else if (!found.member && removes)
    return FALSE;
  else if (text && ts_count_rules (self->story, found.member, found.key) > 0)
    ts_edit_fail (self, _ ("This has conditions in it. Change them one at a time."));
  else if (found.owner->kind != TS_JSON_OBJECT &&
           (!found.member || removes || g_str_equal (found.key, "textbody")))
    wrap_in_object (stage, &found);
  else if (!found.member)
    {
      json = is_one_of (found.key, " once return back ") ? g_strdup (text) : ts_json_quote (text);
      ts_stage_add_member (stage, found.owner, found.key, json);
      return FALSE;
    }
  else if (removes) /* after which an earlier member with the same key would count */
    ts_splice_remove (stage->splices, found.owner, found.member);
  else
    return change_member (stage, &found, text);
  return TRUE;
}

static void
write_steps (TsEdit *self, const TsAddress *address, const char *text)
{
  for (gboolean again = TRUE; again;)
    {
      g_auto (TsStage) stage = { 0 };

      if (!ts_stage_open (&stage, self, address->node))
        return;

      again = write_step (self, &stage, address, text);
      ts_stage_commit (&stage, self);
    }
}

void
ts_edit_write_member (TsEdit *self, const TsAddress *address, const char *text)
{
  g_autofree char *old = ts_edit_read (self->story, address);

  if (!g_str_equal (old, text))
    write_steps (self, address, text);
}

void
ts_edit_remove_member (TsEdit *self, const TsAddress *address)
{
  write_steps (self, address, NULL);
}

void
ts_edit_prepare_member (TsEdit *self, const TsAddress *address, const char *json)
{
  for (gboolean again = TRUE; again;)
    {
      g_auto (TsStage) stage = { 0 };
      TsMember found;

      if (!ts_stage_open (&stage, self, address->node))
        return;

      found = ts_stage_find_member (&stage, address);
      again = found.owner && found.owner->kind != TS_JSON_OBJECT;
      if (!found.owner)
        ts_edit_fail (self, _ ("That choice is no longer in the story."));
      else if (again)
        wrap_in_object (&stage, &found);
      else if (!found.member)
        ts_stage_add_member (&stage, found.owner, found.key, json);
      else if (found.member->kind == TS_JSON_NULL)
        ts_splice_value (stage.splices, found.member, json);
      ts_stage_commit (&stage, self);
    }
}

void
ts_edit_write (TsEdit *self, const TsAddress *address, const char *text)
{
  g_autofree char *old = ts_edit_read (self->story, address);
  g_autofree char *admitted = NULL;
  g_auto (TsListing) listing = { 0 };
  const TsNode *node;

  if (*text && ts_key_get_format (address->key, address->node == NULL) > 0)
    ts_edit_raise_format (self);
  admitted = ts_edit_admit (self, ts_key_get_syntax (address->key), old, text);

  node = ts_edit_get_node (self->story, address->node);
  if (node && g_str_equal (address->key, "text"))
    listing = ts_listing_read (node);

  ts_edit_write_member (self, address, admitted);
  if (listing.labels && !self->error && (guint) address->option < listing.labels->len)
    {
      g_free (listing.labels->pdata[address->option]);
      listing.labels->pdata[address->option] = g_steal_pointer (&admitted);
      ts_listing_write (&listing, self, address->node);
    }
  if (is_one_of (address->key, " nextnode set ask reply ") && !g_str_equal (old, text))
    ts_edit_keep_staying (self, address);
}
