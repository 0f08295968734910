/* Answers "Is there a healer?" and "Who sells rope?". A text matches if it holds each word of the
 * query, whatever the case and accents. A query that is the name of a trade, such as "doctor", also
 * finds those who follow that trade under another. */
#pragma once

#include "settlement/people/census.h"

typedef struct _TsQuery TsQuery;

TsQuery *ts_query_new (const TsLexicon *lexicon, const char *text);
void ts_query_free (TsQuery *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (TsQuery, ts_query_free)

/* By any of its texts, its keeper's, its goods or its address. */
gboolean ts_query_matches_place (const TsQuery *self, const TsSettlement *town,
                                 const TsPlace *place);

typedef enum
{
  TS_MATCH_NONE,
  TS_MATCH_TOLD, /* by what is told of them */
  TS_MATCH_IS,   /* by their name or work */
} TsMatch;

TsMatch ts_query_match_person (const TsQuery *self, const TsSettlement *town,
                               const TsPerson *person);

/* TsResident: up to max of those who are not notables, by name or work, the retired last. n_found
 * counts them all. */
GArray *ts_query_find_residents (const TsQuery *self, TsCensus *census, guint max, guint *n_found);

/* Rolls the neighbours, nearest first, until one has such a notable. Returns it, and sets who to
 * "Mara Oddy, healer"; or returns NULL. */
const TsNeighbour *ts_query_find_in_neighbours (const TsQuery *self, const TsSettlement *town,
                                                char **who);
