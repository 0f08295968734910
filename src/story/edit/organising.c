/* Chapters, to-do marks and pins. */
#include "story/edit/organising.h"

#include "story/edit/edit-private.h"

/* json is NULL to remove the member. Returns whether one was removed. */
static gboolean
splice_member (TsStage *stage, guint node, const char *key, const char *json)
{
  const TsJsonSpan *owner = ts_stage_look_inside (stage, ts_story_get_span (stage->story, node));
  const TsJsonSpan *member =
      owner->kind == TS_JSON_OBJECT ? ts_json_find (stage->source, owner, key) : NULL;

  if (member && json)
    ts_splice_value (stage->splices, member, json);
  else if (member)
    ts_splice_remove (stage->splices, owner, member);
  else if (json && owner->kind == TS_JSON_OBJECT)
    ts_stage_add_member (stage, owner, key, json);
  return member && !json;
}

/* Each passage gets its own of values, or if that is NULL they all get json. */
static void
write_members (TsEdit *self, const char *const *ids, const char *key, const char *json,
               const GPtrArray *values)
{
  /* Once a member is removed, an earlier one with the same key would count. */
  for (gboolean again = TRUE; again;)
    {
      g_autoptr (GHashTable) done = g_hash_table_new (g_str_hash, g_str_equal);
      g_auto (TsStage) stage = { 0 };

      if (!ts_stage_open (&stage, self, NULL))
        return;

      again = FALSE;
      for (guint i = 0; ids[i]; i++)
        {
          guint node = ts_story_find (stage.story, ids[i]);

          if (node != TS_NO_NODE && g_hash_table_add (done, (gpointer) ids[i]))
            again |= splice_member (&stage, node, key, values ? values->pdata[i] : json);
        }
      ts_stage_commit (&stage, self);
    }
}

static gboolean
is_in_chapter (const TsStory *story, guint index, const char *name)
{
  g_autoptr (TsNode) node = ts_node_new (story, index, NULL);

  return g_str_equal (node->chapter ? g_strstrip (node->chapter) : "", name);
}

static void
write_chapter (TsEdit *self, const char *const *ids, const char *name, gboolean keeps_pins)
{
  g_autofree char *json = *name ? ts_json_quote (name) : NULL;

  if (json && ids[0])
    ts_edit_raise_format (self);
  write_members (self, ids, "chapter", json, NULL);
  if (!keeps_pins)
    ts_edit_set_pins (self, ids, NULL);
}

void
ts_edit_set_chapter (TsEdit *self, const char *const *ids, const char *name)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) newcomers = NULL;

  for (guint i = 0; ids[i]; i++)
    {
      guint node = ts_story_find (self->story, ids[i]);

      if (node != TS_NO_NODE && !is_in_chapter (self->story, node, name))
        g_strv_builder_add (builder, ids[i]);
    }
  newcomers = g_strv_builder_end (builder);
  write_chapter (self, (const char *const *) newcomers, name, FALSE);
}

void
ts_edit_rename_chapter (TsEdit *self, const char *name, const char *new_name)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) members = NULL;

  for (guint node = 0; node < ts_story_count_nodes (self->story); node++)
    if (is_in_chapter (self->story, node, name))
      g_strv_builder_add (builder, ts_story_get_id (self->story, node));
  members = g_strv_builder_end (builder);
  write_chapter (self, (const char *const *) members, new_name, *new_name != '\0');
}

void
ts_edit_set_todo (TsEdit *self, const char *const *ids, gboolean is_todo)
{
  write_members (self, ids, "todo", is_todo ? "true" : NULL, NULL);
}

void
ts_edit_set_pins (TsEdit *self, const char *const *ids, const TsBoxPin *pins)
{
  g_autoptr (GPtrArray) values = pins ? g_ptr_array_new_with_free_func (g_free) : NULL;

  for (guint i = 0; pins && ids[i]; i++)
    g_ptr_array_add (values, g_strdup_printf ("[%d, %u]", pins[i].x, pins[i].row));
  write_members (self, ids, "pin", NULL, values);
}
