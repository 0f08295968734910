#include "story/scene.h"

#include <glib/gi18n.h>

#include "base/words.h"
#include "story/prompt.h"

static TsChoice
make_choice (const TsPlay *play, const TsOption *option, TsOffer offer, const char *from_prompt)
{
  TsChoice choice = { option->key, ts_play_render (play, &option->text), .ask = option->ask };

  if (ts_styled_is_blank (&choice.label))
    {
      ts_styled_clear (&choice.label);
      choice.label.text = g_strdup (from_prompt ? from_prompt : option->key);
    }
  choice.reason = offer == TS_OFFER_LOCKED ? ts_play_render (play, &option->locked)
                                           : (TsStyled){ g_strdup (option->fault) };
  return choice;
}

/* So that a hidden choice leaves no gap. A prompt that names the keys has numbers of its own. */
static void
number_choices (TsScene *self, gboolean keeps_keys)
{
  guint n = 0;

  for (TsChoice *choice = self->choices; choice < self->choices + self->n_choices; choice++)
    choice->shown_key =
        !keeps_keys && *choice->key && !choice->key[strspn (choice->key, G_CSET_DIGITS)]
            ? g_strdup_printf ("%u", ++n)
            : g_strdup (choice->key);
}

TsScene *
ts_scene_new (TsPlay *play)
{
  const TsNode *node = ts_play_get_node (play);
  g_autoptr (TsPrompt) prompt = NULL;
  TsScene *self = g_new0 (TsScene, 1);
  gboolean stuck = !node->is_ending;
  gboolean names_keys = FALSE;

  self->play = ts_play_ref (play);
  self->text = ts_play_render (play, &node->text);
  self->prompt = ts_play_render (play, &node->prompt);
  self->status = ts_play_render (play, &ts_story_get_everywhere (ts_play_get_story (play))->text);
  if (self->status.text)
    g_strdelimit (self->status.text, "\n", ' ');
  self->choices = g_new (TsChoice, node->n_options + 1); /* never NULL */
  prompt = ts_prompt_parse (self->prompt.text, node);

  for (guint i = 0; i < node->n_options; i++)
    {
      TsOffer offer = ts_play_get_offer (play, &node->options[i]);

      if (offer != TS_OFFER_HIDDEN)
        self->choices[self->n_choices++] =
            make_choice (play, &node->options[i], offer, ts_prompt_get_label (prompt, i));
      stuck = stuck && offer != TS_OFFER_OPEN;
      names_keys |= ts_prompt_get_label (prompt, i) != NULL;
    }

  number_choices (self, names_keys);
  self->fault = ts_play_get_fault (play) ? ts_play_get_fault (play)
                : stuck                  ? _ ("None of this passage’s choices is available.")
                                         : NULL;
  return self;
}

void
ts_scene_hide_advice (TsScene *self)
{
  for (TsChoice *choice = self->choices; choice < self->choices + self->n_choices; choice++)
    {
      const TsOption *option = ts_node_find_option (ts_play_get_node (self->play), choice->key);

      if (!option->fault || ts_play_get_offer (self->play, option) != TS_OFFER_OPEN)
        continue;
      ts_styled_clear (&choice->reason);
      choice->reason.text = g_strdup (_ ("This part of the story is not finished."));
    }
  if (ts_play_get_fault (self->play))
    self->fault = _ ("This part of the story is not finished.");
}

void
ts_scene_free (TsScene *self)
{
  for (guint i = 0; i < self->n_choices; i++)
    {
      ts_styled_clear (&self->choices[i].label);
      ts_styled_clear (&self->choices[i].reason);
      g_free (self->choices[i].shown_key);
    }
  g_free (self->choices);
  ts_styled_clear (&self->text);
  ts_styled_clear (&self->prompt);
  ts_styled_clear (&self->status);
  ts_play_unref (self->play);
  g_free (self);
}

char *
ts_scene_dup_taken_label (const TsPlay *play)
{
  const TsOption *taken = ts_play_get_taken (play);
  const TsPlay *before = ts_play_get_previous (play);
  g_auto (TsStyled) prompt_text = { 0 };
  g_autoptr (TsPrompt) prompt = NULL;
  const TsNode *node;
  g_auto (TsStyled) label = { 0 };

  if (!taken)
    return NULL;

  node = ts_play_get_node (before);
  prompt_text = ts_play_render (before, &node->prompt);
  prompt = ts_prompt_parse (prompt_text.text, node);
  label = make_choice (before, taken, TS_OFFER_OPEN,
                       ts_prompt_get_label (prompt, taken - node->options))
              .label;
  if (!ts_play_get_answer (play))
    return g_steal_pointer (&label.text);

  /* Translators: a choice, and what the player typed for it. */
  return g_strdup_printf (_ ("%s — “%s”"), label.text, ts_play_get_answer (play));
}

TsPlay *
ts_scene_find_arrival (TsPlay *play)
{
  while (ts_play_has_stayed (play))
    play = ts_play_get_previous (play);
  return play;
}

static GStrv
split_passage (const TsPlay *play)
{
  g_auto (TsStyled) text = ts_play_render (play, &ts_play_get_node (play)->text);
  g_auto (TsStyled) closed = ts_styled_close_gaps (&text);

  return g_strsplit (closed.text, "\n\n", -1);
}

char *
ts_scene_dup_new_text (const TsPlay *play)
{
  g_auto (GStrv) before =
      ts_play_has_stayed (play) ? split_passage (ts_play_get_previous (play)) : NULL;
  g_auto (GStrv) now = split_passage (play);
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  GString *out = g_string_new (NULL);

  for (GStrv paragraph = before; paragraph && *paragraph; paragraph++)
    g_hash_table_add (seen, *paragraph);
  for (GStrv paragraph = now; *paragraph; paragraph++)
    if (!g_hash_table_contains (seen, *paragraph))
      g_string_append_printf (out, "%s%s", out->len > 0 ? "\n\n" : "", *paragraph);
  return g_string_free (out, FALSE);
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
    if (ts_words_equal_caseless (self->choices[i].label.text, typed))
      return &self->choices[i];
  return NULL;
}
