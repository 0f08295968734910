/* One thing that has happened, with all that is needed for it to happen again in a town whose other
 * news differs. Immutable. */
#pragma once

#include "base/random.h"
#include "settlement/time/telling.h"

typedef struct
{
  const TsHappeningKind *kind;
  TsParties parties;
  TsEvent event;
  char *text, *cause; /* as they read */

  TsText tie_text;       /* the event's own words, without the successions */
  TsRandom random;       /* for words that the outcome does not give */
  guint last_person_id;  /* before it, so that those whom it adds keep their ids */
  guint32 premises;      /* a hash of what its words take for true */
  guint32 consequences;  /* and one of what they say came of it */
  TsSettlement *outcome; /* outcome.h; NULL if it changes nothing */
} TsHappening;

TS_DECLARE_REF_FUNCS (TsHappening, ts_happening)

/* Makes it happen today, in a town that the caller alone holds and which this may replace. Returns
 * NULL, with the town as it was, if it cannot or there are no words for it. The words of others,
 * which is optional, are not used again. changes is set as by changes.h. */
TsHappening *ts_happening_new (TsSettlement **town, const TsHappeningKind *kind,
                               const TsParties *parties, TsRandom random, TsLineUses *uses,
                               const TsSettlement *others, char **changes);

/* The same again. FALSE, with the town as it was, if its words would no longer be true. */
gboolean ts_happening_repeat (const TsHappening *self, TsSettlement **town, char **changes);
