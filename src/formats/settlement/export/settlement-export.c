#include "formats/settlement/export/settlement-export.h"

#include "formats/settlement/export/settlement-text.h"
#include "formats/settlement/settlement-file.h"
#include "formats/story/story-file.h"
#include "formats/story/story-html.h"
#include "settlement/map/siting.h"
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
  return take_text (ts_settlement_to_text (settlement));
}

GBytes *
ts_settlement_export_tale (gconstpointer settlement, const TsExportOptions *options)
{
  return take_text (ts_tour_write (settlement));
}

GBytes *
ts_settlement_export_html (gconstpointer settlement, const TsExportOptions *options)
{
  g_autofree char *text = ts_tour_write (settlement);
  g_autoptr (TsStoryFile) story = ts_story_file_new_unsaved (text);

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

GBytes *
ts_settlement_export_csv (gconstpointer settlement, const TsExportOptions *options)
{
  const TsSettlement *town = settlement;

  /* Without the byte order mark, Excel takes the file for Windows-1252. */
  GString *csv = g_string_new (
      "\xef\xbb\xbf"
      "number,entry,name,owner,role,trait,why,hook,notes,origin,founded,year,secret\r\n");

  for (guint i = 0; i < town->places->len; i++)
    {
      const TsPlace *place = ts_settlement_get_place (town, i);

      g_string_append_printf (csv, "%u", i + 1);
      append_cell (csv, place->entry);
      for (TsPart part = 0; part < TS_N_PLACE_TEXTS; part++)
        {
          g_autofree char *text = ts_settlement_dup_text (town, part, place->id);

          append_cell (csv, text);
        }
      g_string_append_printf (csv, ",%s,%s,%u,%s\r\n", ts_origin_names[place->origin],
                              ts_size_get_name (place->founded), place->year,
                              place->is_secret ? "yes" : "no");
    }
  return g_string_free_to_bytes (csv);
}
