#include "formats/settlement/export/settlement-text.h"

#include <glib/gi18n.h>

#include "base/words.h"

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

  return g_strjoin (", ", owner, *role ? role : NULL, NULL);
}

/* Further lines of the text are indented, so that none can pass for a heading or another place. */
static void
append_line (GString *out, const char *label, const TsSettlement *settlement, TsPart part, guint id)
{
  g_autofree char *plain = ts_settlement_dup_text (settlement, part, id);
  g_autoptr (GString) text = g_string_new (plain);

  g_string_replace (text, "\n", "\n      ", 0);
  if (text->len > 0)
    g_string_append_printf (out, "    %s%s%s\n", label, *label ? " " : "", text->str);
}

static void
append_place (GString *text, const TsSettlement *settlement, guint index)
{
  const TsPlace *place = ts_settlement_get_place (settlement, index);
  g_autofree char *name = ts_settlement_dup_text (settlement, TS_PART_NAME, place->id);
  g_autofree char *origin = ts_place_describe_origin (place);
  g_autofree char *owner = ts_place_describe_owner (place, settlement);
  g_autofree char *namesakes = ts_place_describe_namesakes (place, settlement, settlement->size);

  g_string_append_printf (text, "\n%u. %s · %s · %s", index + 1, name, place->entry, origin);
  if (namesakes)
    g_string_append_printf (text, " · %s", namesakes);
  if (place->is_secret)
    g_string_append_printf (text, " · %s", _ ("Secret"));
  g_string_append_printf (text, "\n    %s\n", owner);
  append_line (text, "", settlement, TS_PART_TRAIT, place->id);
  append_line (text, _ ("Why here:"), settlement, TS_PART_WHY, place->id);
  append_line (text, _ ("Hook:"), settlement, TS_PART_HOOK, place->id);
  append_line (text, _ ("Notes:"), settlement, TS_PART_NOTES, place->id);
}

char *
ts_settlement_to_text (const TsSettlement *settlement)
{
  g_autofree char *name = ts_settlement_dup_text (settlement, TS_PART_TOWN_NAME, 0);
  g_autofree char *kind = ts_settlement_describe_kind (settlement);
  g_autofree char *population = ts_settlement_describe_population (settlement);
  g_autofree char *dice = ts_table_set_describe_dice (settlement->tables, settlement->size);
  g_autofree char *source = ts_settlement_describe_source (settlement);
  GString *text = g_string_new (name);

  g_string_append_printf (text, "\n%s · %s · %s\n", kind, population, dice);
  append_line (text, _ ("Notes:"), settlement, TS_PART_TOWN_NOTES, 0);
  for (guint i = 0; i < settlement->places->len; i++)
    append_place (text, settlement, i);

  if (settlement->history->len > 0)
    g_string_append_printf (text, "\n%s\n", _ ("History"));
  for (TS_EACH (const TsEvent, event, settlement->history))
    {
      g_autofree char *year = g_strdup_printf (_ ("Year %u:"), event->year);

      append_line (text, year, settlement, TS_PART_EVENT, event->id);
    }
  g_string_append_printf (text, "\n%s\n", source);
  return g_string_free (text, FALSE);
}
