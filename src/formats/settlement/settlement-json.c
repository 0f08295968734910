#include "formats/settlement/settlement-json.h"

#include "formats/settlement/people-json.h"
#include "settlement/adding.h"
#include "settlement/map/streets.h"
#include "settlement/stock.h"

static void
put_die (JsonBuilder *builder, const TsTableSet *set, TsSize size)
{
  g_autofree char *die = ts_die_to_string (ts_table_set_get_die (set, size));

  ts_json_put_string (builder, "die", die);
}

void
ts_json_put_place_roll (JsonBuilder *builder, const TsPlace *place)
{
  ts_json_put_int (builder, "id", place->id);
  ts_json_put_string (builder, "entry", place->entry);
  ts_json_put_string (builder, "table",
                      place->origin == TS_ORIGIN_CUSTOM ? NULL : ts_size_get_name (place->table));
  ts_json_put_string (builder, "origin", ts_origin_names[place->origin]);
  ts_json_put_string (builder, "era", ts_size_get_name (place->era));
  ts_json_put_id (builder, "face", place->face);
  ts_json_put_id (builder, "total", place->total);
  ts_json_put_string (builder, "founded", ts_size_get_name (place->founded));
  ts_json_put_int (builder, "year", place->year);
  ts_json_put_string (builder, "site", ts_site_names[place->site]);
  ts_json_put_bool (builder, "secret", place->is_secret);
  ts_json_put_bool (builder, "locked", place->is_locked);
  ts_json_put_bool (builder, "essential", place->is_essential);
}

void
ts_json_put_eras (JsonBuilder *builder, const TsSettlement *settlement)
{
  ts_json_begin_array (builder, "eras");
  for (TsSize size = 0; size <= settlement->size; size++)
    {
      json_builder_begin_object (builder);
      ts_json_put_string (builder, "size", ts_size_get_name (size));
      ts_json_put_int (builder, "first_year", settlement->eras[size].first_year);
      ts_json_put_int (builder, "last_year", settlement->eras[size].last_year);
      ts_json_put_int (builder, "population", settlement->eras[size].population);
      json_builder_end_object (builder);
    }
  json_builder_end_array (builder);
}

static void
put_stock (JsonBuilder *builder, const TsSettlement *settlement, const TsPlace *place)
{
  g_autoptr (GArray) wares = ts_place_list_wares (place, settlement);

  ts_json_begin_array (builder, "stock");
  for (TS_EACH (const TsWare, ware, wares))
    {
      ts_json_put_string (json_builder_begin_object (builder), "item", ware->item);
      ts_json_put_string (builder, "price", ware->price);
      if (ware->copper < 0)
        ts_json_put_null (builder, "copper");
      else
        ts_json_put_int (builder, "copper", ware->copper);
      json_builder_end_object (builder);
    }
  json_builder_end_array (builder);
}

static void
add_place (JsonBuilder *builder, TsCensus *census, const TsPlace *place)
{
  static const char *const keys[] = { "name", "owner", "role", "trait", "why", "hook", "notes" };
  const TsSettlement *settlement = ts_census_get_settlement (census);
  g_autofree char *address = settlement->plan ? ts_place_dup_address (place, settlement) : NULL;

  ts_json_put_place_roll (json_builder_begin_object (builder), place);
  ts_json_put_bool (builder, "discovered", place->is_discovered);
  for (TsPart part = 0; part < G_N_ELEMENTS (keys); part++)
    ts_json_put_part (builder, keys[part], settlement, part, place->id);
  ts_json_put_int (builder, "number", ts_settlement_get_number (settlement, place));
  ts_json_put_id (builder, "keeper", place->keeper);
  ts_json_put_street (builder, settlement, ts_place_get_street (place, settlement));
  ts_json_put_string (builder, "address", address);
  ts_json_put_id (builder, "house", place->lot);
  put_stock (builder, settlement, place);
  ts_json_put_gossip (builder, census, place);
  json_builder_end_object (builder);
}

static void
put_history (JsonBuilder *builder, const TsSettlement *settlement)
{
  ts_json_begin_array (builder, "history");
  for (TS_EACH (const TsEvent, event, settlement->history))
    {
      ts_json_put_int (json_builder_begin_object (builder), "year", event->year);
      ts_json_put_int (builder, "month", MAX (event->month, 1));
      ts_json_put_bool (builder, "secret", event->is_secret);
      ts_json_put_bool (builder, "discovered", event->is_discovered);
      ts_json_put_part (builder, "text", settlement, TS_PART_EVENT, event->id);
      if (event->cause.source)
        ts_json_put_part (builder, "cause", settlement, TS_PART_CAUSE, event->id);
      json_builder_end_object (builder);
    }
  json_builder_end_array (builder);
}

static void
put_offers (JsonBuilder *builder, const char *name, const GArray *offers, TsOrigin origin)
{
  ts_json_begin_array (builder, name);
  for (TS_EACH (const TsEntryOffer, offer, offers))
    if (offer->origin == origin)
      json_builder_add_string_value (builder, offer->entry);
  json_builder_end_array (builder);
}

void
ts_json_put_settlement (JsonBuilder *builder, const TsSettlement *settlement, gboolean with_census)
{
  g_autoptr (TsCensus) census = ts_census_new (settlement);
  g_autoptr (GArray) offers = ts_settlement_list_offers (settlement);

  ts_json_put_part (builder, "name", settlement, TS_PART_TOWN_NAME, 0);
  ts_json_put_string (builder, "size", ts_size_get_name (settlement->size));
  ts_json_put_int (builder, "population", settlement->population);
  ts_json_put_int (builder, "seed", (gint64) settlement->seed);
  put_die (builder, settlement->tables, settlement->size);
  ts_json_put_string (builder, "terrain", ts_terrain_names[settlement->terrain]);
  ts_json_put_string (builder, "land", ts_land_names[settlement->land]);
  ts_json_put_string (builder, "tone", ts_tone_names[settlement->tone]);
  ts_json_put_string (builder, "culture", settlement->culture);
  ts_json_put_int (builder, "walls", ts_settlement_count_walls (settlement, settlement->size));
  ts_json_put_bool (builder, "citadel", settlement->citadel_era <= settlement->size);
  ts_json_put_part (builder, "notes", settlement, TS_PART_TOWN_NOTES, 0);
  ts_json_begin_object (builder, "date");
  ts_json_put_int (builder, "year", ts_settlement_get_today (settlement));
  ts_json_put_int (builder, "month", settlement->month);
  json_builder_end_object (builder);

  ts_json_begin_array (builder, "places");
  for (guint i = 0; i < settlement->places->len; i++)
    add_place (builder, census, ts_settlement_get_place (settlement, i));
  json_builder_end_array (builder);

  put_offers (builder, "may_include", offers, TS_ORIGIN_INCLUDED);
  put_offers (builder, "landmarks", offers, TS_ORIGIN_LANDMARK);
  ts_json_put_eras (builder, settlement);
  put_history (builder, settlement);
  ts_json_put_people (builder, settlement);
  if (with_census)
    ts_json_put_houses (builder, census);
}

static void
put_table (JsonBuilder *builder, const TsTableSet *set, TsSize size)
{
  ts_json_put_string (builder, "source", set->built_in[size] ? "built-in" : "file");
  ts_json_begin_array (builder, "entries");
  for (guint i = 0; i < ts_table_get_length (set->tables[size]); i++)
    {
      const TsEntry *entry = ts_table_get (set->tables[size], i);

      json_builder_begin_object (builder);
      ts_json_put_string (builder, "text", entry->text);
      ts_json_put_int (builder, "faces", entry->faces);
      if (entry->has_site)
        ts_json_put_string (builder, "site", ts_site_names[entry->site]);
      for (TsDetail detail = 0; detail < TS_N_DETAILS; detail++)
        if (entry->details[detail])
          ts_json_put_string (builder, ts_detail_keys[detail], entry->details[detail]);
      if (entry->is_secret)
        ts_json_put_bool (builder, "secret", TRUE);
      json_builder_end_object (builder);
    }
  json_builder_end_array (builder);
}

static void
put_rule (JsonBuilder *builder, const TsTableSet *set, TsSize size)
{
  ts_json_begin_array (builder, "population");
  json_builder_add_int_value (builder, set->bands[size].min);
  if (set->bands[size].max)
    json_builder_add_int_value (builder, set->bands[size].max);
  else
    json_builder_add_null_value (builder);
  json_builder_end_array (builder);
  put_die (builder, set, size);
  ts_json_put_int (builder, "rolls", ts_size_get_rule (size)->n_rolls);
}

static void
put_sizes (JsonBuilder *builder, const char *name, const TsTableSet *set,
           void (*put) (JsonBuilder *, const TsTableSet *, TsSize))
{
  ts_json_begin_array (builder, name);
  for (TsSize size = 0; set && size < TS_N_SIZES; size++)
    {
      json_builder_begin_object (builder);
      ts_json_put_string (builder, "size", ts_size_get_name (size));
      put (builder, set, size);
      json_builder_end_object (builder);
    }
  json_builder_end_array (builder);
}

void
ts_json_put_table_set (JsonBuilder *builder, const TsTableSet *set)
{
  put_sizes (builder, "tables", set, put_table);
  put_sizes (builder, "rules", set, put_rule);
  if (set && set->dice.balance)
    ts_json_put_bool (builder, "balance", TRUE);
  if (set && set->dice.no_repeats)
    ts_json_put_bool (builder, "no_repeats", TRUE);
}
