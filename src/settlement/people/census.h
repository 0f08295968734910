/* Who lives in every house. Nobody is stored: each is worked out from the town's folk.h, the house
 * and the date, so a hundred thousand cost a file nothing, and they age as time passes.
 *
 * That makes census.c part of the file's format. For a saved town it must never give another
 * answer, which tests/fixtures/released holds it to. It uses whole numbers only. */
#pragma once

#include "settlement/settlement.h"

/* Of a larger population, the census has this many. */
#define TS_MAX_CENSUS 100000

typedef struct _TsCensus TsCensus;

/* The texts belong to the census. */
typedef struct
{
  const char *given;  /* of a notable, the whole name */
  const char *family; /* may be empty */
  const char *role;
  guint age;
  guint lot;    /* from 1: the house's id */
  guint person; /* if they are a notable, or else 0 */
  TsGender gender;
  TsDate born;
  guint32 key; /* tells them from the others who ever live there; 0 for a notable */
} TsResident;

/* Quick: it only counts. It keeps the settlement, and is empty if that has no plan. One thread at a
 * time may use it. */
TsCensus *ts_census_new (const TsSettlement *town);
void ts_census_free (TsCensus *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (TsCensus, ts_census_free)

const TsSettlement *ts_census_get_settlement (const TsCensus *self);

/* for (guint lot = 0; ts_census_next_house (census, &lot);) gives each house that stands. */
gboolean ts_census_next_house (const TsCensus *self, guint *lot);
gboolean ts_census_has_house (const TsCensus *self, guint lot);
guint ts_census_count (const TsCensus *self, guint lot);

/* TsResident: the notables first, and then family by family. Valid until the next call. */
const GArray *ts_census_list (TsCensus *self, guint lot);

char *ts_resident_dup_name (const TsResident *self);
