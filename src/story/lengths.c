#include "story/lengths.h"

#include "base/random.h"
#include "story/edit/prose.h"
#include "story/scene.h"

/* Choices in one sampled play, and in all of them together. */
#define MAX_STEPS 2000
#define MAX_ALL_STEPS 50000
#define MAX_ROUTES 100

guint
ts_count_words (const char *text)
{
  gboolean is_counted = FALSE;
  guint n = 0;

  for (const char *p = text; p && *p; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);
      GUnicodeScript script = c < 0x3000 ? G_UNICODE_SCRIPT_COMMON : g_unichar_get_script (c);
      gboolean stands_alone = script == G_UNICODE_SCRIPT_HAN ||
                              script == G_UNICODE_SCRIPT_HIRAGANA ||
                              script == G_UNICODE_SCRIPT_KATAKANA;

      n += stands_alone || (!is_counted && g_unichar_isalnum (c));
      is_counted = !stands_alone && !g_unichar_isspace (c) && c != 0x2014 /* — */ &&
                   (is_counted || g_unichar_isalnum (c));
    }
  return n;
}

static guint
count_written (const TsStory *story, const char *text)
{
  g_autoptr (GArray) runs = text ? ts_divide_text (story, text) : NULL;
  g_autoptr (GString) prose = g_string_new (NULL);

  for (guint i = 0; runs && i < runs->len; i++)
    {
      const TsRun *run = &g_array_index (runs, TsRun, i);
      const char *start = text + run->start;

      if (run->kind == TS_RUN_WORDS)
        g_string_append_len (prose, start, (gssize) (run->end - run->start));
      else if (run->kind == TS_RUN_EXPRESSION && run[-1].end - run[-1].start == 1)
        g_string_append_c (prose, 'x');
      else if (run->kind == TS_RUN_TAG && (*start == '|' || g_str_has_prefix (start, "{else")))
        g_string_append_c (prose, ' ');
    }
  return ts_count_words (prose->str);
}

guint
ts_node_count_words (const TsNode *self, const TsStory *story)
{
  guint n = ts_count_words (self->title) + count_written (story, self->text.written) +
            count_written (story, self->prompt.written);

  for (const TsOption *option = self->options;
       option && option < self->options + self->n_own_options; option++)
    n += count_written (story, option->text.written) +
         count_written (story, option->locked.written) +
         count_written (story, option->reply.written);
  return n;
}

/* What a transcript of the play would hold. */
static guint
count_play (const TsPlay *last)
{
  guint n = 0;

  for (const TsPlay *play = last; play; play = ts_play_get_previous (play))
    {
      g_autofree char *label = ts_scene_dup_taken_label (play);
      g_autofree char *text = ts_scene_dup_new_text (play);

      n += ts_count_words (label) + ts_count_words (ts_play_get_reply (play)->text) +
           ts_count_words (text);
    }
  return n;
}

/* NULL if nothing is on offer. */
static TsPlay *
choose_at_random (TsPlay *play, TsRandom *random)
{
  const TsNode *node = ts_play_get_node (play);
  const TsOption *chosen = NULL;

  for (guint i = 0, n = 0; i < node->n_options; i++)
    if (ts_play_get_offer (play, &node->options[i]) == TS_OFFER_OPEN && !node->options[i].fault &&
        ts_random_below (random, ++n) == 0)
      chosen = &node->options[i];
  return chosen ? ts_play_answer (play, chosen->key,
                                  chosen->ask && chosen->ask->type == TS_TYPE_TEXT ? "x" : NULL,
                                  NULL, NULL)
                : NULL;
}

static int
compare_counts (gconstpointer a, gconstpointer b)
{
  return TS_COMPARE (*(const guint *) a, *(const guint *) b);
}

/* The lengths of those that end, rising. */
static GArray *
sample_plays (TsStory *story)
{
  GArray *counts = g_array_new (FALSE, FALSE, sizeof (guint));
  TsRandom random = ts_random_stream (1, "lengths");

  for (guint seed = 1, n_steps = 0; seed <= TS_SAMPLED_PLAYS && n_steps < MAX_ALL_STEPS; seed++)
    {
      g_autoptr (TsPlay) play = ts_play_start (story, seed, NULL, NULL);

      for (; play && !ts_play_has_ended (play); n_steps++)
        {
          g_autoptr (TsPlay) before = play;

          play =
              ts_play_count_steps (before) < MAX_STEPS ? choose_at_random (before, &random) : NULL;
        }
      if (play)
        TS_APPEND (counts, guint, count_play (play));
    }
  g_array_sort (counts, compare_counts);
  return counts;
}

static void
follow_routes (TsLengths *self, TsStory *story, const TsReport *report)
{
  for (guint i = 0; i < MIN (ts_report_count_endings (report), MAX_ROUTES); i++)
    {
      g_autoptr (TsRoute) route =
          ts_report_dup_route (report, ts_report_get_ending (report, i)->node);
      g_autoptr (TsPlay) play = route ? ts_play_follow (story, 1, route, NULL) : NULL;
      guint n = play ? count_play (play) : 0;

      if (play && (!self->has_shortest || n < self->shortest))
        self->shortest = n;
      self->has_shortest |= play != NULL;
    }
}

TsLengths
ts_story_measure (TsStory *story, const char *chapter, const TsReport *report)
{
  TsLengths self = { ts_node_count_words (ts_story_get_everywhere (story), story) };
  g_autoptr (GArray) counts = sample_plays (story);

  for (guint i = 0; i < ts_story_count_nodes (story); i++)
    {
      g_autoptr (TsNode) node = ts_node_new (story, i, NULL);
      guint n = ts_node_count_words (node, story);

      self.story += n;
      self.chapter += chapter && g_strcmp0 (node->chapter, chapter) == 0 ? n : 0;
    }

  if (counts->len > 0)
    {
      self.shortest = g_array_index (counts, guint, 0);
      self.typical = g_array_index (counts, guint, counts->len / 2);
      self.has_shortest = self.has_typical = TRUE;
    }
  if (report)
    follow_routes (&self, story, report);
  return self;
}
