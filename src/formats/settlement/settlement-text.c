#include "formats/settlement/settlement-text.h"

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
  if (place->origin != TS_ORIGIN_ROLLED)
    return g_strdup (_ ("Included by hand"));
  if (place->total == place->face)
    return g_strdup_printf (_ ("Rolled %u"), place->face);
  return g_strdup_printf (_ ("Rolled %u + %u = %u"), place->face, place->total - place->face,
                          place->total);
}

char *
ts_place_describe_namesakes (const TsPlace *place, const TsSettlement *settlement)
{
  guint count = ts_settlement_count_namesakes (settlement, place);

  return count > 1 ? g_strdup_printf (ngettext ("One of %u in this settlement",
                                                "One of %u in this settlement", count),
                                      count)
                   : NULL;
}

static void
append_table (GString *text, const TsSettlement *settlement, TsSize table)
{
  g_autoptr (GPtrArray) places = ts_settlement_list_table (settlement, table);
  g_autofree char *heading = ts_table_describe (settlement->tables, table);

  if (places->len > 0)
    g_string_append_printf (text, "\n%s\n", heading);
  for (guint i = 0; i < places->len; i++)
    {
      const TsPlace *place = places->pdata[i];
      g_autofree char *origin = ts_place_describe_origin (place);
      g_autofree char *namesakes = ts_place_describe_namesakes (place, settlement);

      g_string_append_printf (text, "  %s · %s", place->entry, origin);
      if (namesakes)
        g_string_append_printf (text, " · %s", namesakes);
      g_string_append_c (text, '\n');
    }
}

char *
ts_settlement_to_text (const TsSettlement *settlement)
{
  g_autofree char *population = ts_settlement_describe_population (settlement);
  g_autofree char *dice = ts_table_set_describe_dice (settlement->tables, settlement->size);
  g_autofree char *source = ts_settlement_describe_source (settlement);
  GString *text = g_string_new (ts_size_get_label (settlement->size));

  g_string_append_printf (text, "\n%s · %s\n", population, dice);
  for (TsSize table = 0; table < TS_N_SIZES; table++)
    append_table (text, settlement, table);
  g_string_append_printf (text, "\n%s\n", source);
  return g_string_free (text, FALSE);
}
