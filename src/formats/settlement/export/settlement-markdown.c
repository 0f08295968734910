/* A note that reads well in any Markdown viewer, with properties and callouts for Obsidian. */
#include <glib/gi18n.h>

#include "formats/markdown.h"
#include "formats/settlement/export/settlement-export.h"
#include "formats/settlement/export/settlement-text.h"

static void
append_part (GString *out, const char *before, const char *prefix, const char *after,
             const TsSettlement *town, TsPart part, guint id)
{
  g_autofree char *text = ts_settlement_dup_text (town, part, id);

  if (!*g_strstrip (text))
    return;
  ts_markdown_append_plain (g_string_append (out, before), text, prefix);
  g_string_append (out, after);
}

static void
append_callout (GString *out, const char *kind, const char *title, const TsSettlement *town,
                TsPart part, guint id)
{
  g_autofree char *before = g_strdup_printf ("\n> [!%s] %s\n> ", kind, title);

  append_part (out, before, "> ", "\n", town, part, id);
}

static void
append_place (GString *out, const TsSettlement *town, guint index)
{
  const TsPlace *place = ts_settlement_get_place (town, index);
  g_autofree char *heading = g_strdup_printf ("\n### %u. ", index + 1);
  g_autofree char *kind = ts_place_describe_kind (place);
  g_autofree char *why = g_strdup_printf ("\n**%s** ", _ ("Why here:"));
  g_autofree char *owner = ts_place_describe_owner (place, town);

  append_part (out, heading, "", "\n\n", town, TS_PART_NAME, place->id);
  ts_markdown_append_plain (out, kind, "");
  ts_markdown_append_plain (g_string_append (out, " · "), owner, "");
  append_part (out, "  \n", "", "", town, TS_PART_TRAIT, place->id);
  append_part (g_string_append_c (out, '\n'), why, "", "\n", town, TS_PART_WHY, place->id);
  append_callout (out, "tip", _ ("Hook"), town, TS_PART_HOOK, place->id);
  append_callout (out, "note", _ ("Notes"), town, TS_PART_NOTES, place->id);
}

GBytes *
ts_settlement_export_markdown (gconstpointer settlement, const TsExportOptions *options)
{
  const TsSettlement *town = settlement;
  g_autofree char *kind = ts_settlement_describe_kind (town);
  g_autofree char *population = ts_settlement_describe_population (town);
  GString *out = g_string_new (NULL);

  g_string_append_printf (
      out, "---\ntags: [settlement]\nsize: %s\npopulation: %u\nterrain: %s\nyear: %u\n---\n",
      ts_size_get_name (town->size), town->population, ts_terrain_names[town->terrain],
      ts_settlement_get_today (town));
  append_part (out, "\n# ", "", "\n", town, TS_PART_TOWN_NAME, 0);
  g_string_append_printf (out, "\n%s · %s\n", kind, population);
  append_callout (out, "note", _ ("Notes"), town, TS_PART_TOWN_NOTES, 0);

  if (town->places->len > 0)
    g_string_append_printf (out, "\n## %s\n", _ ("Places"));
  for (guint i = 0; i < town->places->len; i++)
    append_place (out, town, i);

  if (town->history->len > 0)
    g_string_append_printf (out, "\n## %s\n\n", _ ("History"));
  for (TS_EACH (const TsEvent, event, town->history))
    {
      g_autofree char *year = g_strdup_printf (_ ("Year %u:"), event->year);
      g_autofree char *before = g_strdup_printf ("- **%s** ", year);

      append_part (out, before, "  ", "\n", town, TS_PART_EVENT, event->id);
    }
  return g_string_free_to_bytes (out);
}
