#include "story/transcript.h"

#include "story/scene.h"

static void
add_paragraph (GString *out, const char *prefix, const char *text)
{
  if (text && *text)
    g_string_append_printf (out, "%s%s%s\n", out->len > 0 ? "\n" : "", prefix, text);
}

char *
ts_transcript_write (const TsPlay *play, const char *title)
{
  guint n = ts_play_count_steps (play) + 1;
  g_autofree const TsPlay **moments = g_new (const TsPlay *, n);
  const TsNode *last = ts_play_get_node (play);
  GString *out = g_string_new (NULL);

  for (guint i = n; i-- > 0; play = ts_play_get_previous (play))
    moments[i] = play;

  add_paragraph (out, "", title);
  for (guint i = 0; i < n; i++)
    {
      const TsNode *node = ts_play_get_node (moments[i]);
      g_autofree char *label = ts_scene_dup_taken_label (moments[i]);
      g_auto (TsStyled) text = ts_play_render (moments[i], &node->text);
      g_auto (TsStyled) prompt = ts_play_render (moments[i], &node->prompt);

      add_paragraph (out, "> ", i > 0 && !label ? "…" : label);
      add_paragraph (out, "", node->title);
      add_paragraph (out, "", text.text);
      add_paragraph (out, "", prompt.text);
    }
  if (last->is_ending)
    add_paragraph (out, "— ", ts_outcome_describe (last->outcome));
  return g_string_free (out, FALSE);
}
