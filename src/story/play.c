#include "story/play.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "story/fields.h"

struct _TsPlay
{
  gatomicrefcount references;
  TsStory *story;
  const TsNode *node;
  TsPlay *previous;
  const TsOption *taken;
  guint n_steps;
};

static TsPlay *
arrive (TsStory *story, guint index)
{
  TsPlay *self = g_new0 (TsPlay, 1);

  g_atomic_ref_count_init (&self->references);
  self->story = ts_story_ref (story);
  self->node = ts_story_get_node (story, index);
  return self;
}

TsPlay *
ts_play_start (TsStory *story)
{
  return arrive (story, ts_story_get_start (story));
}

TsPlay *
ts_play_choose (TsPlay *self, const char *key, GError **error)
{
  const TsOption *option = ts_node_find_option (self->node, key);
  g_autofree char *here = NULL;
  TsPlay *next;

  if (!option || option->fault)
    {
      here = ts_node_quote (self->node);
      if (option)
        g_set_error (error, TS_ERROR, TS_ERROR_FAULT, _ ("“%s” cannot be chosen in “%s”. %s"), key,
                     here, option->fault);
      else
        g_set_error (error, TS_ERROR, TS_ERROR_USAGE, _ ("“%s” is not on offer in “%s”."), key,
                     here);
      return NULL;
    }

  next = ts_play_leap (self, option->target);
  next->taken = option;
  return next;
}

TsPlay *
ts_play_leap (TsPlay *self, guint node)
{
  TsPlay *next = arrive (self->story, node);

  next->previous = ts_play_ref (self);
  next->n_steps = self->n_steps + 1;
  return next;
}

guint
ts_play_count_steps (const TsPlay *self)
{
  return self->n_steps;
}

TsPlay *
ts_play_ref (TsPlay *self)
{
  g_atomic_ref_count_inc (&self->references);
  return self;
}

/* A loop, because a long play would overflow the stack if each moment freed the one before. */
void
ts_play_unref (TsPlay *self)
{
  while (self && g_atomic_ref_count_dec (&self->references))
    {
      TsPlay *previous = self->previous;

      ts_story_unref (self->story);
      g_free (self);
      self = previous;
    }
}

TsStory *
ts_play_get_story (const TsPlay *self)
{
  return self->story;
}

const TsNode *
ts_play_get_node (const TsPlay *self)
{
  return self->node;
}

TsPlay *
ts_play_get_previous (const TsPlay *self)
{
  return self->previous;
}

const TsOption *
ts_play_get_taken (const TsPlay *self)
{
  return self->taken;
}
