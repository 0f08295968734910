/* A moment in a play. Immutable: choosing returns a new one that remembers the old, so going back
 * is keeping what came before. The state of the dice is part of it, so a choice that is made
 * again rolls the same. */
#pragma once

#include "story/node.h"

typedef struct _TsPlay TsPlay;

/* Die results to use, in order, before the seed supplies any. */
typedef struct
{
  const GArray *faces; /* guint; may be NULL */
  guint n_used;
  gboolean lenient; /* a face that the die lacks is rolled afresh, instead of being an error */
} TsRolls;

/* rolls may be NULL. The error is TS_ERROR_USAGE, for a face that the die lacks. */
TsPlay *ts_play_start (TsStory *story, guint64 seed, TsRolls *rolls, GError **error);

/* Also TS_ERROR_USAGE if the key is not on offer, and TS_ERROR_FAULT if its option has a fault. */
TsPlay *ts_play_choose (TsPlay *self, const char *key, TsRolls *rolls, GError **error);

/* The same, with what was typed if the option asks. NULL stands for the variable's present value.
 * An answer that is refused is TS_ERROR_USAGE, with a message for the player. */
TsPlay *ts_play_answer (TsPlay *self, const char *key, const char *answer, TsRolls *rolls,
                        GError **error);

/* Plays a route that the checker gave, with its dice and its answers. */
TsPlay *ts_play_follow (TsStory *story, guint64 seed, const TsRoute *route, GError **error);

TS_DECLARE_REF_FUNCS (TsPlay, ts_play)

TsStory *ts_play_get_story (const TsPlay *self);
guint64 ts_play_get_seed (const TsPlay *self);
const TsNode *ts_play_get_node (const TsPlay *self);

/* 0 at the start. */
guint ts_play_count_steps (const TsPlay *self);

/* The moment before, and the option that was taken there. NULL at the start; a leap takes none. */
TsPlay *ts_play_get_previous (const TsPlay *self);
const TsOption *ts_play_get_taken (const TsPlay *self);

/* What was typed on the way from the moment before, as it was stored; or NULL. */
const char *ts_play_get_answer (const TsPlay *self);

/* The reply to the option that was taken. Its text is NULL if there is none. */
const TsStyled *ts_play_get_reply (const TsPlay *self);

/* Whether that option left the player in the same passage, without entering it again. */
gboolean ts_play_has_stayed (const TsPlay *self);

/* The sound of the last passage with one that was entered on the way from the moment before, and
 * the music that the passages entered so far have left playing. Paths, or NULL. */
const char *ts_play_get_sound (const TsPlay *self);
const char *ts_play_get_music (const TsPlay *self);

/* A limit that has stopped the play. */
typedef enum
{
  TS_HALT_NONE,
  TS_HALT_DIVERTS,
  TS_HALT_CALLS,
  TS_HALT_LENGTH,
} TsHalt;

TsHalt ts_play_get_halt (const TsPlay *self);

/* Why play cannot go on, be it a halt or the node's fault; or NULL. */
const char *ts_play_get_fault (const TsPlay *self);
gboolean ts_play_has_ended (const TsPlay *self);

/* The dice (guint) that fell on the way from the moment before, or NULL. */
GArray *ts_play_get_rolls (const TsPlay *self);

TsValue ts_play_get_value (const TsPlay *self, guint variable);
TsStyled ts_play_render (const TsPlay *self, const TsMarkup *text);

typedef enum
{
  TS_OFFER_OPEN, /* though it may have a fault */
  TS_OFFER_LOCKED,
  TS_OFFER_HIDDEN,
} TsOffer;

/* option is one of this moment's node's. */
TsOffer ts_play_get_offer (const TsPlay *self, const TsOption *option);
