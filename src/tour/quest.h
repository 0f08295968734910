/* The tour's quest. A giver's hook names another owner, who names a witness, who tells where an
 * item is hidden. The item holds a secret, and the ending depends on who is shown it. */
#pragma once

#include "tour/passages.h"

typedef struct
{
  TsPassages *out;
  const TsPlace *giver; /* NULL if there are too few places for a quest */
  const TsPlace *other;
  const TsPlace *witness;
  const TsPlace *hider;
  const char *plot;
  const char *item; /* plain text */
} TsQuest;

TsQuest ts_quest_cast (TsPassages *out);

/* Members of "variables". */
void ts_quest_put_variables (const TsQuest *self);

/* The condition under which secret places can be found, or NULL for always. */
const char *ts_quest_get_secrets_known (const TsQuest *self);

/* Choices for the open passage: what can be done at a place, and the way to the next step. */
void ts_quest_offer (const TsQuest *self, const TsPlace *place);
void ts_quest_offer_guide (const TsQuest *self);

void ts_quest_write_passages (const TsQuest *self);
