/* What the player is shown at one moment of a play. */
#pragma once

#include "story/play.h"

typedef struct
{
  char *key;
  char *label;
  char *reason; /* why it cannot be taken, or NULL if it can */
} TsChoice;

typedef struct
{
  char *text;
  char *prompt; /* NULL if there is none */
  char *fault;  /* why play cannot go on although this is no ending, or NULL */
  guint n_choices;
  TsChoice *choices;
} TsScene;

TsScene *ts_scene_new (const TsPlay *play);
void ts_scene_free (TsScene *self);

/* The choice that someone means by typing this: a key, else a key or label in any letter case. */
const TsChoice *ts_scene_match (const TsScene *self, const char *typed);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TsScene, ts_scene_free)
