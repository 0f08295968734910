#include <glib/gi18n.h>

#include "base/error.h"
#include "base/file.h"
#include "formats/settlement/people-file.h"
#include "formats/settlement/plan-json.h"
#include "formats/settlement/settlement-file.h"
#include "formats/settlement/settlement-json.h"
#include "settlement/map/siting.h"

static void
add_place (JsonBuilder *builder, const TsPlace *place)
{
  json_builder_begin_object (builder);
  ts_json_put_place_roll (builder, place);
  ts_members_put_flag (builder, "discovered", place->is_discovered);
  ts_json_put_string (builder, "trade", place->trade);
  ts_json_put_string (builder, "noun", place->noun);
  ts_json_put_string (builder, "look", ts_look_names[place->look]);
  if (place->lot || place->block)
    ts_json_put_int (builder, place->lot ? "lot" : "block", place->lot + place->block);
  if (place->keeper)
    ts_json_put_int (builder, "keeper", place->keeper);
  ts_members_put_text (builder, "name", &place->name);
  ts_members_put_text (builder, "why", &place->why);
  ts_members_put_text (builder, "hook", &place->hook);
  ts_members_put_text (builder, "notes", &place->notes);
  ts_members_put_text (builder, "stock", &place->stock);
  json_builder_end_object (builder);
}

static void
add_event (JsonBuilder *builder, const TsEvent *event)
{
  json_builder_begin_object (builder);
  ts_json_put_int (builder, "id", event->id);
  ts_json_put_int (builder, "year", event->year);
  if (event->month)
    ts_json_put_int (builder, "month", event->month);
  ts_json_put_string (builder, "kind", ts_event_kind_names[event->kind]);
  if (event->place)
    ts_json_put_int (builder, "place", event->place);
  ts_members_put_flag (builder, "locked", event->is_locked);
  ts_members_put_flag (builder, "secret", event->is_secret);
  ts_members_put_flag (builder, "discovered", event->is_discovered);
  ts_members_put_text (builder, "text", &event->text);
  ts_members_put_text (builder, "cause", &event->cause);
  json_builder_end_object (builder);
}

GBytes *
ts_settlement_to_bytes (const TsSettlement *settlement)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();
  char *text;

  json_builder_begin_object (builder);
  ts_json_put_int (builder, TS_SETTLEMENT_KEY, TS_SETTLEMENT_VERSION);
  ts_members_put_text (builder, "name", &settlement->name);
  ts_members_put_text (builder, "notes", &settlement->notes);
  ts_json_put_string (builder, "first_size", ts_size_get_name (settlement->first_size));
  ts_json_put_int (builder, "seed", (gint64) settlement->seed);
  ts_json_put_string (builder, "terrain", ts_terrain_names[settlement->terrain]);
  ts_json_put_int (builder, "last_id", settlement->last_id);
  ts_json_put_int (builder, "last_event_id", settlement->last_event_id);
  ts_json_put_int (builder, "changes", settlement->n_changes);
  ts_json_put_int (builder, "layout", settlement->layout);
  ts_json_put_eras (builder, settlement);

  ts_json_begin_array (builder, "places");
  for (guint i = 0; i < settlement->places->len; i++)
    add_place (builder, ts_settlement_get_place (settlement, i));
  json_builder_end_array (builder);

  ts_json_begin_array (builder, "history");
  for (guint i = 0; i < settlement->history->len; i++)
    add_event (builder, ts_settlement_get_event (settlement, i));
  json_builder_end_array (builder);

  ts_members_put_people (builder, settlement);

  ts_json_begin_object (builder, "tables");
  ts_json_put_string (builder, "name", settlement->tables->name);
  ts_json_put_table_set (builder, settlement->tables);
  json_builder_end_object (builder);

  if (settlement->plan)
    ts_json_put_plan (builder, settlement->plan);

  text = ts_json_to_text (json_builder_end_object (builder), TRUE);
  return g_bytes_new_take (text, strlen (text));
}

GBytes *
ts_settlement_save (const TsSettlement *settlement, GFile *file, GError **error)
{
  g_autoptr (TsSettlement) mapped = ts_settlement_with_map (settlement);
  g_autoptr (GBytes) bytes = ts_settlement_to_bytes (mapped);

  if (g_bytes_get_size (bytes) <= TS_MAX_FILE_BYTES)
    return ts_file_write (file, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), error)
               ? g_steal_pointer (&bytes)
               : NULL;

  return ts_fail_null (
      error, TS_ERROR_LIMIT,
      _ ("This settlement would take more than 128 MiB, and could not be opened again. Shorten its notes or its tables."));
}
