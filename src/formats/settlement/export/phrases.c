#include "formats/settlement/export/phrases.h"

#include <glib/gi18n.h>

#include "base/words.h"
#include "settlement/neighbours.h"

char *
ts_settlement_describe_population (const TsSettlement *settlement)
{
  g_autofree char *number = ts_words_number (settlement->population);

  return g_strdup_printf (_ ("Population %s"), number);
}

char *
ts_settlement_describe_source (const TsSettlement *settlement)
{
  unsigned long long seed = settlement->seed;

  if (settlement->tables->name)
    return g_strdup_printf (_ ("Seed %llu, with the tables in “%s”"), seed,
                            settlement->tables->name);
  return g_strdup_printf (_ ("Seed %llu, with the built-in tables"), seed);
}

char *
ts_table_describe (const TsTableSet *tables, TsSize table)
{
  guint below = ts_table_set_count_below (tables, table);

  if (table == TS_SIZE_METROPOLIS)
    return g_strdup (_ ("Landmarks"));
  return g_strdup_printf (_ ("%s table (%u–%u)"), ts_size_get_label (table), below + 1,
                          below + ts_table_count_faces (tables->tables[table]));
}

char *
ts_place_describe_origin (const TsPlace *place)
{
  if (place->is_essential)
    return g_strdup (_ ("Essential, not rolled"));
  if (place->origin == TS_ORIGIN_CUSTOM)
    return g_strdup (_ ("Your own, not rolled"));
  if (place->origin != TS_ORIGIN_ROLLED)
    return g_strdup (_ ("Included by hand"));
  if (place->total == place->face)
    return g_strdup_printf (_ ("Rolled %u"), place->face);
  return g_strdup_printf (_ ("Rolled %u + %u = %u"), place->face, place->total - place->face,
                          place->total);
}

char *
ts_place_describe_namesakes (const TsPlace *place, const TsSettlement *settlement, TsSize era)
{
  guint count = ts_settlement_count_namesakes (settlement, place, era);

  return count > 1 ? g_strdup_printf (ngettext ("One of %u in this settlement",
                                                "One of %u in this settlement", count),
                                      count)
                   : NULL;
}

char *
ts_settlement_describe_kind (const TsSettlement *settlement)
{
  const char *size = ts_size_get_label (settlement->size);

  switch (settlement->terrain)
    {
    case TS_TERRAIN_RIVER:
      return g_strdup_printf (_ ("%s on a river"), size);
    case TS_TERRAIN_COAST:
      return g_strdup_printf (_ ("%s on the coast"), size);
    case TS_TERRAIN_LAKE:
      return g_strdup_printf (_ ("%s by a lake"), size);
    default:
      return g_strdup_printf (_ ("%s on dry land"), size);
    }
}

char *
ts_place_describe_kind (const TsPlace *place)
{
  return g_strjoin (" · ", place->entry, place->is_secret ? _ ("Secret") : NULL, NULL);
}

char *
ts_place_describe_owner (const TsPlace *place, const TsSettlement *settlement)
{
  g_autofree char *owner = ts_settlement_dup_text (settlement, TS_PART_OWNER, place->id);
  g_autofree char *role = ts_settlement_dup_text (settlement, TS_PART_ROLE, place->id);

  return g_strjoin (", ", owner, *role && *owner ? role : NULL, NULL);
}

char *
ts_month_describe (guint month)
{
  g_autoptr (GDateTime) some_day = g_date_time_new_utc (2000, (int) month, 1, 0, 0, 0);

  return g_date_time_format (some_day, "%OB");
}

char *
ts_date_describe (guint year, guint month)
{
  g_autofree char *name = month ? ts_month_describe (month) : NULL;

  /* Translators: a date in a fantasy world. The first is the name of a month. */
  return name ? g_strdup_printf (_ ("%s, year %u"), name, year)
              : g_strdup_printf (_ ("Year %u"), year);
}

char *
ts_settlement_describe_date (const TsSettlement *settlement)
{
  return ts_date_describe (ts_settlement_get_today (settlement), settlement->month);
}

char *
ts_person_describe (const TsPerson *person, const TsSettlement *settlement)
{
  g_autofree char *role = ts_settlement_dup_text (settlement, TS_PART_PERSON_ROLE, person->id);
  guint age = ts_settlement_get_age (settlement, person), year = MAX (person->until, 12) / 12;
  g_autofree char *state = person->presence == TS_PRESENCE_DEAD
                               ? g_strdup_printf (_ ("died in year %u, aged %u"), year, age)
                           : person->presence == TS_PRESENCE_LEFT
                               ? g_strdup_printf (_ ("left in year %u"), year)
                               : g_strdup_printf (_ ("aged %u"), age);

  return *role ? g_strconcat (role, ", ", state, NULL) : g_steal_pointer (&state);
}

char *
ts_resident_describe (const TsResident *resident)
{
  g_autofree char *name = ts_resident_dup_name (resident);

  return g_strdup_printf ("%s (%u)%s%s", name, resident->age, *resident->role ? ", " : "",
                          resident->role);
}

char *
ts_neighbour_describe (const TsNeighbour *neighbour)
{
  /* Translators: a size of settlement, a distance, and a direction such as “north-east”. */
  return g_strdup_printf (_ ("%s, %u km %s"), ts_size_get_label (neighbour->size), neighbour->km,
                          ts_neighbour_get_direction_label (neighbour));
}

const char *
ts_faction_describe_strength (const TsFaction *faction)
{
  static const char *const labels[] = { N_ ("Failing"), N_ ("Losing ground"),
                                        N_ ("Holding its own"), N_ ("Gaining ground"),
                                        N_ ("Close to winning") };
  static const guint8 steps[TS_MAX_STRENGTH + 1] = { 0, 0, 1, 1, 2, 2, 2, 3, 3, 4 };

  return _ (labels[steps[faction->strength]]);
}
