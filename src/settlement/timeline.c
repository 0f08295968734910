#include "settlement/timeline.h"

#include "settlement/place.h"

#define MAX_ENCLOSURES 2

static guint
between (TsRandom *random, guint min, guint max)
{
  return min + ts_random_below (random, MAX (min, max) - min + 1);
}

/* An era that is played through is short, since the same people live to see its end. */
void
ts_timeline_add_era (TsSettlement *town, TsSize size, TsRandom *random)
{
  TsEra *era = &town->eras[size];

  era->first_year = size > 0 ? town->eras[size - 1].last_year + 1 : 1;
  era->last_year = era->first_year +
                   (size > town->first_size ? between (random, 9, 20) : between (random, 18, 55));
}

/* Lower tables are older, so each has its own share of an era in which several open. */
static guint
pick_year (const TsSettlement *town, const TsPlace *place, TsRandom *random)
{
  const TsEra *era = &town->eras[place->founded];
  const TsRule *rule = ts_size_get_rule (place->founded);
  guint span = era->last_year - era->first_year;
  guint n_shares = rule->last_table - rule->first_table + 1;
  guint share = CLAMP (place->table, rule->first_table, rule->last_table) - rule->first_table;

  if (place->founded <= town->first_size || place->origin != TS_ORIGIN_ROLLED)
    {
      share = 0;
      n_shares = 1;
    }
  return era->first_year +
         between (random, span * share / n_shares, MAX (span * (share + 1) / n_shares, 1) - 1);
}

void
ts_timeline_date_places (TsSettlement *town, TsRandom *random)
{
  for (TS_EACH (TsPlace, place, town->places))
    {
      if (place->year > 0)
        continue;
      place->founded = place->era == town->first_size && place->origin != TS_ORIGIN_CUSTOM
                           ? MIN (place->table, place->era)
                           : place->era;
      place->year = pick_year (town, place, random);
    }
}

TsEvent *
ts_timeline_insert (TsSettlement *town, TsEvent event)
{
  guint index = town->history->len;

  while (index > 0 &&
         ts_event_get_date (ts_settlement_get_event (town, index - 1)) > ts_event_get_date (&event))
    index--;
  if (!event.id)
    event.id = ++town->last_event_id;
  g_array_insert_val (town->history, index, event);
  return ts_settlement_get_event (town, index);
}

static void
add (TsSettlement *town, guint year, TsEventKind kind, guint place)
{
  if (town->history->len < TS_MAX_EVENTS)
    ts_timeline_insert (town, (TsEvent){ .year = year, .kind = kind, .place = place });
}

static gboolean
is_eventful (const TsSettlement *town, guint year)
{
  for (guint i = 0; i < town->history->len; i++)
    if (ts_settlement_get_event (town, i)->year == year)
      return TRUE;
  return FALSE;
}

void
ts_timeline_add_openings (TsSettlement *town, TsSize size, TsRandom *random)
{
  guint n_places = town->places->len;
  guint first = n_places ? ts_random_below (random, n_places) : 0;
  guint wanted = town->size <= TS_SIZE_HAMLET ? 3 : 2;
  g_autoptr (GHashTable) told = g_hash_table_new (g_str_hash, g_str_equal);

  for (TS_EACH (const TsEvent, event, town->history))
    {
      const TsPlace *place =
          event->kind == TS_EVENT_OPENING ? ts_settlement_find_place (town, event->place) : NULL;

      if (place)
        g_hash_table_add (told, place->entry);
      if (place && place->founded == size && wanted > 0)
        wanted--;
    }

  /* Only the first of its kind, of which "the town got a mill" is true. */
  for (guint i = 0; i < n_places && wanted > 0; i++)
    {
      const TsPlace *place = ts_settlement_get_place (town, (first + i) % n_places);
      gboolean is_news =
          place->founded == size && !place->is_secret && !ts_place_is_sober (place) &&
          !g_hash_table_contains (told, place->entry) && !is_eventful (town, place->year);

      for (guint j = 0; j < n_places && is_news; j++)
        is_news = ts_settlement_get_place (town, j)->year >= place->year ||
                  !g_str_equal (ts_settlement_get_place (town, j)->entry, place->entry);
      if (is_news)
        {
          add (town, place->year, TS_EVENT_OPENING, place->id);
          g_hash_table_add (told, place->entry);
          wanted--;
        }
    }
}

guint
ts_place_find_enclosure (const TsPlace *place, const TsSettlement *town)
{
  guint ring = place->site == TS_SITE_OUTSIDE ? 0 : TS_N_RINGS;

  while (ring < TS_N_RINGS && town->wall_eras[ring] < place->founded + 2)
    ring++;
  return ring < TS_N_RINGS && town->wall_eras[ring] != TS_NEVER_BUILT ? ring : TS_N_RINGS;
}

static void
add_wall (TsSettlement *town, guint ring, guint year)
{
  guint n_told = 0;

  add (town, year, TS_EVENT_WALL, 0);
  for (guint i = 0; i < town->places->len && n_told < MAX_ENCLOSURES; i++)
    {
      const TsPlace *place = ts_settlement_get_place (town, i);

      if (!place->is_secret && !ts_place_is_sober (place) &&
          ts_place_find_enclosure (place, town) == ring)
        add (town, year + n_told++, TS_EVENT_ENCLOSURE, place->id);
    }
}

/* Early, since anything else in the era may speak of them. */
void
ts_timeline_add_defences (TsSettlement *town, TsSize size)
{
  guint year = town->eras[size].first_year + 1;

  for (guint ring = 0; ring < TS_N_RINGS; ring++)
    if (town->wall_eras[ring] == size)
      {
        add_wall (town, ring, year);
        year += MAX_ENCLOSURES;
      }
  if (town->citadel_era == size)
    add (town, year, TS_EVENT_CITADEL, 0);
}

void
ts_timeline_add_events (TsSettlement *town, TsSize size, TsRandom *random)
{
  const TsEra *era = &town->eras[size];
  guint n_incidents = town->size <= TS_SIZE_VILLAGE ? 2 : between (random, 1, 2);

  add (town, era->first_year, size == 0 ? TS_EVENT_FOUNDING : TS_EVENT_GROWTH, 0);

  ts_timeline_add_defences (town, size);
  ts_timeline_add_openings (town, size, random);
  for (guint i = 0; i < 10 && n_incidents > 0; i++)
    {
      guint year = between (random, era->first_year + 4, era->last_year - 1);

      if (!is_eventful (town, year))
        {
          add (town, year, TS_EVENT_INCIDENT, 0);
          n_incidents--;
        }
    }
  if (size == town->size)
    add (town, era->last_year, TS_EVENT_RECENT, 0);
}
