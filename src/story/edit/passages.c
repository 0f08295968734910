/* Adding, removing and renaming nodes. */
#include <glib/gi18n.h>

#include "story/edit/edit-private.h"
#include "story/edit/organising.h"

static const char *
start_of (const TsStory *story)
{
  return ts_story_get_id (story, ts_story_get_start (story));
}

char *
ts_edit_dup_start (const TsEdit *self)
{
  return g_strdup (start_of (self->story));
}

void
ts_edit_keep_start (TsEdit *self, const char *id)
{
  if (!self->error && !g_str_equal (start_of (self->story), id))
    ts_edit_write_member (self, &(TsAddress){ NULL, TS_NO_OPTION, "start" }, id);
}

static gboolean
check_new_id (TsEdit *self, const char *id)
{
  g_autofree char *shown = ts_quote (id);

  if (!*id)
    ts_edit_fail (self, _ ("A passage needs a name."));
  else if (ts_story_find (self->story, id) != TS_NO_NODE)
    ts_edit_fail (self, _ ("Another passage is already called “%s”."), shown);
  return !self->error;
}

char *
ts_number_id (const char *id, guint n)
{
  const char *space = strrchr (id, ' ');
  guint64 last = 1;

  if (!space || !g_ascii_string_to_unsigned (space + 1, 10, 1, G_MAXINT, &last, NULL))
    space = id + strlen (id);
  return g_strdup_printf ("%.*s %" G_GUINT64_FORMAT, (int) (space - id), id, last + n);
}

char *
ts_edit_find_free_id (const TsStory *story, const char *wanted)
{
  char *id = g_strdup (wanted);

  for (guint n = 1; ts_story_find (story, id) != TS_NO_NODE; n++)
    {
      g_free (id);
      id = ts_number_id (wanted, n);
    }
  return id;
}

void
ts_edit_add_node (TsEdit *self, const char *id)
{
  g_autofree char *start = ts_edit_dup_start (self);
  g_autofree char *key = ts_edit_spell (self->story, "textbody");
  g_autofree char *quoted = ts_json_quote (key);
  g_autofree char *json = g_strdup_printf ("{\n\t%s: \"\"\n}", quoted);
  g_auto (TsStage) stage = { 0 };
  const TsJsonSpan *game;

  if (!check_new_id (self, id) || !ts_stage_open (&stage, self, NULL))
    return;

  game = ts_json_find (stage.source, stage.root, "game");
  ts_splice_insert (stage.splices, game, ts_json_last (game), id, json);
  ts_stage_commit (&stage, self);
  ts_edit_keep_start (self, start);
}

void
ts_edit_remove_node (TsEdit *self, const char *id)
{
  ts_edit_remove_nodes (self, (const char *[]){ id, NULL }, FALSE);
}

void
ts_edit_rename_node (TsEdit *self, const char *id, const char *new_id)
{
  if (!g_str_equal (id, new_id) && check_new_id (self, new_id))
    ts_edit_rename_all (self, &(TsRename){ TS_NAME_PASSAGE, id, new_id });
}
