#include "story/scene.h"

#include "base/words.h"
#include "story/prompt.h"

static gboolean
is_blank (const char *text)
{
  while (text && g_ascii_isspace (*text))
    text++;
  return !text || !*text;
}

TsScene *
ts_scene_new (const TsPlay *play)
{
  const TsNode *node = ts_play_get_node (play);
  g_autoptr (TsPrompt) prompt = ts_prompt_parse (node->prompt, node);
  TsScene *self = g_new0 (TsScene, 1);

  self->text = g_strdup (node->text);
  self->prompt = g_strdup (node->prompt);
  self->fault = g_strdup (node->fault);
  self->choices = g_new0 (TsChoice, node->n_options);

  for (guint i = 0; i < node->n_options; i++)
    {
      const TsOption *option = &node->options[i];
      const char *label = is_blank (option->text) ? ts_prompt_get_label (prompt, i) : option->text;

      self->choices[self->n_choices++] =
          (TsChoice){ g_strdup (option->key), g_strdup (label ? label : option->key),
                      g_strdup (option->fault) };
    }
  return self;
}

void
ts_scene_free (TsScene *self)
{
  for (guint i = 0; i < self->n_choices; i++)
    {
      g_free (self->choices[i].key);
      g_free (self->choices[i].label);
      g_free (self->choices[i].reason);
    }
  g_free (self->choices);
  g_free (self->text);
  g_free (self->prompt);
  g_free (self->fault);
  g_free (self);
}

const TsChoice *
ts_scene_match (const TsScene *self, const char *typed)
{
  for (guint i = 0; i < self->n_choices; i++)
    if (g_str_equal (self->choices[i].key, typed))
      return &self->choices[i];
  for (guint i = 0; i < self->n_choices; i++)
    if (ts_words_equal_caseless (self->choices[i].key, typed))
      return &self->choices[i];
  for (guint i = 0; i < self->n_choices; i++)
    if (ts_words_equal_caseless (self->choices[i].label, typed))
      return &self->choices[i];
  return NULL;
}
