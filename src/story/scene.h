/* What the player is shown at one moment of a play. */
#pragma once

#include "story/play.h"

typedef struct
{
  const char *key;
  TsStyled label;
  TsStyled reason;       /* why it cannot be taken; its text is NULL if it can */
  char *shown_key;       /* in a window or a page, where numbers are counted among those on show */
  const TsVariable *ask; /* the one whose value is typed beside it, or NULL */
} TsChoice;

typedef struct
{
  TsPlay *play;
  TsStyled text;
  TsStyled prompt;
  TsStyled status;   /* one line; its text is NULL if the story has none */
  const char *fault; /* why play cannot go on, or NULL */
  guint n_choices;
  TsChoice *choices;
} TsScene;

TsScene *ts_scene_new (TsPlay *play);
void ts_scene_free (TsScene *self);

/* Puts words for a player in place of those that tell the author what to mend. */
void ts_scene_hide_advice (TsScene *self);

/* The label that the option taken to get to play had at the time, and what was typed for it. NULL
 * at the start and after a leap. */
char *ts_scene_dup_taken_label (const TsPlay *play);

/* The moment at which the player came to this passage, before any choices that stayed. */
TsPlay *ts_scene_find_arrival (TsPlay *play);

/* The passage's text; or after a choice that stayed, those of its paragraphs that have changed. */
char *ts_scene_dup_new_text (const TsPlay *play);

/* The choice that someone means by typing this: a key, else a key or label in any letter case. */
const TsChoice *ts_scene_match (const TsScene *self, const char *typed);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TsScene, ts_scene_free)
