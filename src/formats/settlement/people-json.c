#include "formats/settlement/people-json.h"

#include "settlement/map/streets.h"
#include "settlement/neighbours.h"
#include "settlement/people/company.h"

void
ts_json_put_id (JsonBuilder *builder, const char *name, guint id)
{
  if (id)
    ts_json_put_int (builder, name, id);
  else
    ts_json_put_null (builder, name);
}

void
ts_json_put_part (JsonBuilder *builder, const char *name, const TsSettlement *town, TsPart part,
                  guint id)
{
  g_autofree char *text = ts_settlement_dup_text (town, part, id);

  ts_json_put_string (builder, name, text);
}

void
ts_json_put_street (JsonBuilder *builder, const TsSettlement *town, guint street)
{
  if (street)
    ts_json_put_part (builder, "street", town, TS_PART_STREET_NAME, street);
  else
    ts_json_put_null (builder, "street");
}

static void
put_ties (JsonBuilder *builder, const TsSettlement *town, guint person)
{
  ts_json_begin_array (builder, "ties");
  for (TS_EACH (const TsTie, tie, town->ties))
    if (tie->from == person || tie->to == person)
      {
        ts_json_put_int (json_builder_begin_object (builder), "to", ts_tie_get_other (tie, person));
        ts_json_put_string (builder, "kind", ts_tie_kind_names[ts_tie_get_kind (tie, person)]);
        ts_json_put_part (builder, "text", town, TS_PART_TIE, tie->id);
        ts_json_put_bool (builder, "secret", tie->is_secret);
        json_builder_end_object (builder);
      }
  json_builder_end_array (builder);
}

static void
add_person (JsonBuilder *builder, const TsSettlement *town, const TsPerson *person)
{
  static const char *const keys[] = { "name", "role", "trait", "look", "wants", "notes" };

  ts_json_put_int (json_builder_begin_object (builder), "id", person->id);
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    ts_json_put_part (builder, keys[i], town, TS_PART_PERSON_NAME + i, person->id);
  ts_json_put_int (builder, "age", ts_settlement_get_age (town, person));
  ts_json_put_bool (builder, "alive", person->presence != TS_PRESENCE_DEAD);
  if (person->presence == TS_PRESENCE_LEFT)
    ts_json_put_bool (builder, "left", TRUE);
  ts_json_put_bool (builder, "secret", person->is_secret);
  ts_json_put_bool (builder, "discovered", person->is_discovered);
  ts_json_put_bool (builder, "locked", person->is_locked);
  ts_json_put_id (builder, "place", person->place);
  ts_json_put_id (builder, "house", ts_person_is_here (person) ? person->lot : 0);
  put_ties (builder, town, person->id);
  json_builder_end_object (builder);
}

static void
add_faction (JsonBuilder *builder, const TsSettlement *town, const TsFaction *faction)
{
  ts_json_put_int (json_builder_begin_object (builder), "id", faction->id);
  ts_json_put_part (builder, "name", town, TS_PART_FACTION_NAME, faction->id);
  ts_json_put_part (builder, "aim", town, TS_PART_FACTION_AIM, faction->id);
  ts_json_put_id (builder, "leader", faction->leader);
  ts_json_begin_array (builder, "members");
  for (TS_EACH (const TsPerson, person, town->people))
    if (person->faction == faction->id)
      json_builder_add_int_value (builder, person->id);
  json_builder_end_array (builder);
  ts_json_put_id (builder, "opponent", faction->opponent);
  ts_json_put_int (builder, "strength", faction->strength);
  ts_json_put_bool (builder, "secret", faction->is_secret);
  json_builder_end_object (builder);
}

static void
put_neighbours (JsonBuilder *builder, const TsSettlement *town)
{
  ts_json_begin_array (builder, "neighbours");
  for (TS_EACH (const TsNeighbour, neighbour, town->neighbours))
    {
      ts_json_put_part (json_builder_begin_object (builder), "name", town, TS_PART_NEIGHBOUR_NAME,
                        neighbour->id);
      ts_json_put_string (builder, "size", ts_size_get_name (neighbour->size));
      ts_json_put_int (builder, "km", neighbour->km);
      ts_json_put_string (builder, "direction", ts_neighbour_get_direction (neighbour));
      json_builder_end_object (builder);
    }
  json_builder_end_array (builder);
}

void
ts_json_put_people (JsonBuilder *builder, const TsSettlement *town)
{
  ts_json_put_id (builder, "ruler", town->ruler);
  ts_json_begin_array (builder, "people");
  for (TS_EACH (const TsPerson, person, town->people))
    add_person (builder, town, person);
  json_builder_end_array (builder);

  ts_json_begin_array (builder, "factions");
  for (TS_EACH (const TsFaction, faction, town->factions))
    add_faction (builder, town, faction);
  json_builder_end_array (builder);

  if (town->plan)
    put_neighbours (builder, town);
  else
    ts_json_put_null (builder, "neighbours");
}

static void
put_residents (JsonBuilder *builder, const char *key, const GArray *residents)
{
  ts_json_begin_array (builder, key);
  for (TS_EACH (const TsResident, resident, residents))
    {
      g_autofree char *name = ts_resident_dup_name (resident);

      ts_json_put_string (json_builder_begin_object (builder), "name", name);
      ts_json_put_int (builder, "age", resident->age);
      ts_json_put_string (builder, "role", resident->role);
      ts_json_put_id (builder, "person", resident->person);
      json_builder_end_object (builder);
    }
  json_builder_end_array (builder);
}

void
ts_json_put_houses (JsonBuilder *builder, TsCensus *census)
{
  const TsSettlement *town = ts_census_get_settlement (census);

  ts_json_begin_array (builder, "houses");
  for (guint lot = 0; ts_census_next_house (census, &lot);)
    {
      g_autofree char *address = ts_settlement_dup_address (town, lot);

      ts_json_put_int (json_builder_begin_object (builder), "id", lot);
      ts_json_put_street (builder, town, ts_settlement_get_lot_street (town, lot));
      ts_json_put_string (builder, "address", address);
      put_residents (builder, "people", ts_census_list (census, lot));
      json_builder_end_object (builder);
    }
  json_builder_end_array (builder);
}

void
ts_json_put_gossip (JsonBuilder *builder, TsCensus *census, const TsPlace *place)
{
  const TsSettlement *town = ts_census_get_settlement (census);
  g_autoptr (GArray) company = NULL;

  if (!ts_place_has_gossip (place, town))
    return;

  ts_json_begin_array (builder, "rumours");
  for (TS_EACH (const TsRumour, rumour, town->rumours))
    if (rumour->place == place->id)
      {
        ts_json_put_part (json_builder_begin_object (builder), "text", town, TS_PART_RUMOUR,
                          rumour->id);
        ts_json_put_bool (builder, "true", rumour->is_true);
        json_builder_end_object (builder);
      }
  json_builder_end_array (builder);

  company = town->plan ? ts_census_list_company (census, place, 0) : NULL;
  if (company)
    put_residents (builder, "company", company);
  else
    ts_json_put_null (builder, "company");
}
