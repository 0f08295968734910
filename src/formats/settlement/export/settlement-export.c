#include "formats/settlement/export/settlement-export.h"

#include "formats/settlement/export/settlement-text.h"
#include "formats/settlement/export/walk.h"
#include "formats/settlement/settlement-file.h"
#include "formats/story/story-file.h"
#include "formats/story/story-html.h"
#include "settlement/map/siting.h"
#include "settlement/map/streets.h"
#include "settlement/people/census.h"
#include "tour/tour.h"

static GBytes *
take_text (char *text)
{
  return g_bytes_new_take (text, strlen (text));
}

GBytes *
ts_settlement_export_own (gconstpointer settlement, const TsExportOptions *options)
{
  g_autoptr (TsSettlement) mapped = ts_settlement_with_map (settlement);

  return ts_settlement_to_bytes (mapped);
}

GBytes *
ts_settlement_export_text (gconstpointer settlement, const TsExportOptions *options)
{
  return take_text (ts_settlement_to_text (settlement, options));
}

GBytes *
ts_settlement_export_tale (gconstpointer settlement, const TsExportOptions *options)
{
  return take_text (ts_tour_write (settlement));
}

GBytes *
ts_settlement_export_html (gconstpointer settlement, const TsExportOptions *options)
{
  g_autoptr (TsStoryFile) story = ts_walk_new (settlement, options);

  return story ? ts_story_export_html (story, options) : NULL;
}

/* A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first. */
static void
append_cell (GString *csv, const char *text)
{
  const char *first = text + strspn (text, " \t\r\n");
  g_autoptr (GString) cell = g_string_new (text);

  g_string_replace (cell, "\"", "\"\"", 0);
  g_string_append_printf (csv, ",\"%s%s\"", *first && strchr ("=+-@", *first) ? "'" : "",
                          cell->str);
}

static void
append_part_cell (GString *csv, const TsSettlement *town, TsPart part, guint id)
{
  g_autofree char *text = ts_settlement_dup_text (town, part, id);

  append_cell (csv, text);
}

static void
append_places (GString *csv, const TsSettlement *town)
{
  g_autoptr (GPtrArray) places = ts_settlement_list_places (town);

  g_string_append (
      csv,
      "number,entry,name,owner,role,trait,why,hook,notes,origin,founded,year,secret,address,stock\r\n");
  for (guint i = 0; i < places->len; i++)
    {
      const TsPlace *place = places->pdata[i];
      g_autofree char *address = ts_place_dup_address (place, town);

      g_string_append_printf (csv, "%u", i + 1);
      append_cell (csv, place->entry);
      for (TsPart part = TS_PART_NAME; part <= TS_PART_NOTES; part++)
        append_part_cell (csv, town, part, place->id);
      g_string_append_printf (
          csv, ",%s,%s,%u,%s", town->is_for_players ? "" : ts_origin_names[place->origin],
          ts_size_get_name (place->founded), place->year, place->is_secret ? "yes" : "no");
      append_cell (csv, address);
      append_part_cell (csv, town, TS_PART_STOCK, place->id);
      g_string_append (csv, "\r\n");
    }
}

static void
append_census (GString *csv, const TsSettlement *town)
{
  g_autoptr (TsCensus) census = ts_census_new (town);

  g_string_append (csv, "house,address,name,age,role,notable\r\n");
  for (guint lot = 0; ts_census_next_house (census, &lot);)
    {
      g_autofree char *address = ts_settlement_dup_address (town, lot);
      const GArray *household = ts_census_list (census, lot);

      for (TS_EACH (const TsResident, resident, household))
        {
          g_autofree char *name = ts_resident_dup_name (resident);

          g_string_append_printf (csv, "%u", lot);
          append_cell (csv, address);
          append_cell (csv, name);
          g_string_append_printf (csv, ",%u", resident->age);
          append_cell (csv, resident->role);
          g_string_append (csv, resident->person ? ",yes\r\n" : ",no\r\n");
        }
    }
}

GBytes *
ts_settlement_export_csv (gconstpointer settlement, const TsExportOptions *options)
{
  /* Without the byte order mark, Excel takes the file for Windows-1252. */
  GString *csv = g_string_new ("\xef\xbb\xbf");

  (options->contents == TS_CONTENTS_CENSUS ? append_census : append_places) (csv, settlement);
  return g_string_free_to_bytes (csv);
}
