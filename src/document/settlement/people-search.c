#include "document/settlement/people-search.h"

TsPeopleSearch *
ts_people_search_new (TsSettlement *town, const char *query)
{
  return TS_NEW (TsPeopleSearch, ts_settlement_ref (town), g_strdup (query),
                 .notables = g_array_new (FALSE, FALSE, sizeof (guint)));
}

void
ts_people_search_free (TsPeopleSearch *self)
{
  g_clear_pointer (&self->residents, g_array_unref);
  g_clear_pointer (&self->census, ts_census_free);
  g_array_unref (self->notables);
  ts_settlement_unref (self->town);
  g_free (self->query);
  g_free (self->who);
  g_free (self);
}

static void
find_notables (TsPeopleSearch *self, const TsQuery *query)
{
  guint n_best = 0;

  for (TS_EACH (const TsPerson, person, self->town->people))
    {
      TsMatch match = ts_query_match_person (query, self->town, person);

      if (match == TS_MATCH_IS && ts_person_is_here (person))
        g_array_insert_val (self->notables, n_best++, person->id);
      else if (match != TS_MATCH_NONE)
        g_array_append_val (self->notables, person->id);
    }
  g_array_set_size (self->notables, MIN (self->notables->len, TS_MAX_PEOPLE_FOUND));
  self->is_found_here = n_best > 0;
}

void
ts_people_search_run (TsPeopleSearch *self)
{
  g_autoptr (TsQuery) query = ts_query_new (self->town->lexicon, self->query);

  find_notables (self, query);
  self->census = ts_census_new (self->town);
  self->residents =
      ts_query_find_residents (query, self->census, TS_MAX_PEOPLE_FOUND, &self->n_residents);
  self->is_found_here |= self->n_residents > 0;
  if (!self->is_found_here)
    self->neighbour = ts_query_find_in_neighbours (query, self->town, &self->who);
}
