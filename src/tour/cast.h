/* Who is in a mystery: notables where there are enough, and otherwise people of the census. */
#pragma once

#include "settlement/map/plan.h"
#include "tour/passages.h"

typedef enum
{
  TS_ROLE_CLIENT,
  TS_ROLE_SELLER,
  TS_ROLE_WITNESS,
  TS_ROLE_CULPRIT,
  TS_ROLE_DECOY, /* lies too, and is innocent */
  TS_ROLE_THIRD,
  TS_ROLE_FOURTH,    /* only from a Village up */
  TS_ROLE_BYSTANDER, /* this and all later ones keep places that are no part of the case */
} TsRole;

#define TS_MAX_ACTORS (TS_ROLE_BYSTANDER + 5)

/* Its texts are plain, and belong to the passages. */
typedef struct
{
  const char *name; /* NULL if nobody has this role */
  const char *first;
  const char *job;
  const char *address;
  const TsPerson *person; /* NULL unless a notable */
  const TsPlace *place;   /* where they are found, or NULL if at home */
  TsVec at;
} TsActor;

typedef struct
{
  TsActor actors[TS_MAX_ACTORS];                        /* by role */
  TsRole suspects[TS_ROLE_BYSTANDER - TS_ROLE_CULPRIT]; /* in the order in which they are shown */
  guint n_suspects;
} TsCast;

TsCast ts_cast_choose (TsPassages *out);

static inline gboolean
ts_role_is_suspect (TsRole role)
{
  return role >= TS_ROLE_CULPRIT && role < TS_ROLE_BYSTANDER;
}

/* What a suspect is to the client, or NULL. */
const TsTie *ts_cast_find_tie (const TsCast *self, const TsSettlement *town, TsRole role);
