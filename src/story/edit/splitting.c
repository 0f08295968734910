/* Splits a passage in two, so that the story plays as before but for one more choice. */
#include <glib/gi18n.h>

#include "story/edit/clips.h"
#include "story/edit/edit-private.h"
#include "story/edit/prose.h"
#include "json/copy.h"

/* What happens on arriving stays behind, and the rest goes along. A chapter is had by both. */
static const char *const staying[] = { "image",  "imagealt", "sound", "music", "set",
                                       "divert", "note",     "todo",  "pin",   NULL };
static const char *const going[] = { "options", "optionbody", "outcome", NULL };

static gboolean
has_slip (TsStory *story, const char *text)
{
  g_auto (TsSlip) slip = ts_edit_find_slip (story, TS_SYNTAX_TEXT, text);

  return slip.message != NULL;
}

static gboolean
is_inside_run (TsStory *story, const char *text, gsize offset)
{
  g_autoptr (GArray) runs = ts_divide_text (story, text);

  for (TS_EACH (const TsRun, run, runs))
    if (run->kind != TS_RUN_WORDS && run->start < offset && offset < run->end)
      return TRUE;
  return FALSE;
}

/* The stars that the text leaves without a partner, or NULL. */
static char *
dup_odd_stars (TsStory *story, const char *text)
{
  g_autoptr (GArray) runs = ts_divide_text (story, text);
  gsize open = 0;

  for (TS_EACH (const TsRun, run, runs))
    open ^= run->kind == TS_RUN_STARS && run->end - run->start <= 3 ? run->end - run->start : 0;
  return open > 0 ? g_strnfill (open, '*') : NULL;
}

static void
add_second (TsEdit *self, const char *id, const char *new_id)
{
  g_autofree char *start = ts_edit_dup_start (self);
  g_autoptr (GString) json = g_string_new (NULL);
  g_auto (TsStage) stage = { 0 };
  const TsJsonSpan *game, *first;

  if (!ts_stage_open (&stage, self, NULL))
    return;

  game = ts_json_find (stage.source, stage.root, "game");
  first = ts_stage_find_named (&stage, game, id);
  ts_json_append_value (json, stage.source, first, 0, staying);
  ts_splice_insert (stage.splices, game, first, new_id, json->str);
  ts_stage_commit (&stage, self);
  ts_edit_keep_start (self, start);
}

char *
ts_edit_split_node (TsEdit *self, const char *id, gsize offset)
{
  const TsAddress address = { id, TS_NO_OPTION, "textbody" };
  g_autoptr (TsStory) story = ts_story_ref (self->story);
  g_autofree char *text = ts_edit_read (story, &address);
  g_autofree char *before = g_strchomp (g_strndup (text, offset));
  g_autofree char *after = g_strchug (g_strdup (text + MIN (offset, strlen (text))));
  g_autofree char *closing = dup_odd_stars (story, before);
  g_autofree char *opening = dup_odd_stars (story, after);
  const char *stars = closing && g_strcmp0 (closing, opening) == 0 ? closing : "";
  g_autofree char *first = g_strconcat (before, stars, NULL);
  g_autofree char *second = g_strconcat (stars, after, NULL);
  g_autofree char *new_id = ts_edit_find_free_id (story, id);

  if (is_inside_run (story, text, offset) || (has_slip (story, first) && !has_slip (story, text)))
    ts_edit_fail (self, _ ("A passage cannot be split inside {…}, or between {if} and {end}."));
  add_second (self, id, new_id);
  if (self->error)
    return NULL;

  /* An ending is known by its title. */
  ts_edit_remove_member (self, &(TsAddress){ ts_edit_get_node (story, id)->is_ending ? id : new_id,
                                             TS_NO_OPTION, "title" });
  for (guint i = 0; going[i]; i++)
    ts_edit_remove_member (self, &(TsAddress){ id, TS_NO_OPTION, going[i] });
  ts_edit_write_member (self, &address, first);
  ts_edit_write_member (self, &(TsAddress){ new_id, TS_NO_OPTION, "textbody" }, second);
  ts_edit_add_option (self, id, _ ("Continue"), new_id);
  ts_intents_move_options (self, id, new_id);
  return self->error ? NULL : g_steal_pointer (&new_id);
}
