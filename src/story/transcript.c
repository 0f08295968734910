#include "story/transcript.h"

#include "story/notices.h"
#include "story/scene.h"

static void
add_paragraph (GString *out, const char *prefix, const char *text)
{
  if (text && *text)
    g_string_append_printf (out, "%s%s%s\n", out->len > 0 ? "\n" : "", prefix, text);
}

static void
add_notices (GString *out, const TsPlay *play)
{
  g_autofree char *line = ts_notices_dup_line (play);

  add_paragraph (out, "• ", line);
}

/* Notices follow the reply or, if there is none, the passage. */
static void
add_moment (GString *out, const TsPlay *play)
{
  const TsNode *node = ts_play_get_node (play);
  gboolean has_stayed = ts_play_has_stayed (play);
  g_autofree char *label = ts_scene_dup_taken_label (play);
  g_autofree char *text = ts_scene_dup_new_text (play);
  g_auto (TsStyled) reply = ts_styled_close_gaps (ts_play_get_reply (play));
  g_auto (TsStyled) whole_prompt = ts_play_render (play, &node->prompt);
  g_auto (TsStyled) prompt = ts_styled_close_gaps (&whole_prompt);

  add_paragraph (out, "> ", ts_play_get_previous (play) && !label ? "…" : label);
  add_paragraph (out, "", reply.text);
  if (*reply.text)
    add_notices (out, play);
  add_paragraph (out, "", has_stayed ? NULL : node->title);
  add_paragraph (out, "", text);
  if (!*reply.text)
    add_notices (out, play);
  add_paragraph (out, "", has_stayed ? NULL : prompt.text);
}

char *
ts_transcript_write (const TsPlay *play, const char *title)
{
  guint n = ts_play_count_steps (play) + 1;
  g_autofree const TsPlay **moments = g_new (const TsPlay *, n);
  const TsPlay *moment = play;
  GString *out = g_string_new (NULL);

  for (guint i = n; i-- > 0; moment = ts_play_get_previous (moment))
    moments[i] = moment;

  add_paragraph (out, "", title);
  for (guint i = 0; i < n; i++)
    add_moment (out, moments[i]);
  add_paragraph (out, "— ",
                 ts_play_has_ended (play)  ? ts_outcome_describe (ts_play_get_node (play)->outcome)
                 : ts_play_get_halt (play) ? ts_play_get_fault (play)
                                           : NULL);
  return g_string_free (out, FALSE);
}
