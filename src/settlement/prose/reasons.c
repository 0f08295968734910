/* What is told of a place: why it is here, and a hook. */
#include "settlement/mentions.h"
#include "settlement/place.h"
#include "settlement/prose/fill.h"

static const char *const relations[] = { "rival", "kin", "new" };

static gboolean
is_older (const TsPlace *a, const TsPlace *b)
{
  return a->year != b->year ? a->year < b->year : a->id < b->id;
}

/* The last of its kind to open before it. A secret is known only to another secret. */
static const TsPlace *
find_forerunner (const TsSettlement *town, const TsPlace *place, guint *count)
{
  const TsPlace *last = NULL;

  *count = 0;
  for (TS_EACH (const TsPlace, other, town->places))
    if (is_older (other, place) && other->is_secret == place->is_secret &&
        g_str_equal (other->entry, place->entry))
      {
        ++*count;
        if (!last || is_older (last, other))
          last = other;
      }
  return last;
}

static gboolean
write_relation (TsWriter *writer, TsPlace *place, TsText *why)
{
  guint count;
  TsSetting setting = { place->founded, place, find_forerunner (writer->town, place, &count) };
  guint first = ts_random_below (&writer->random, G_N_ELEMENTS (relations));
  const TsTrade *trade = ts_lexicon_get_trade (writer->town->lexicon, place->trade);

  /* Nobody sets up a second town hall out of spite, or as a wedding present. */
  if (setting.other && trade && trade->is_office)
    return ts_writer_chance (writer, 60) && ts_writer_write (writer, "why", "new", &setting, why);

  /* A whole row of rivals reads like one joke told too often. */
  if (!setting.other || ts_place_is_sober (place) || (count > 1 && ts_writer_chance (writer, 50)))
    return FALSE;
  for (guint i = 0; i < G_N_ELEMENTS (relations); i++)
    if (ts_writer_write (writer, "why", relations[(first + i) % G_N_ELEMENTS (relations)], &setting,
                         why))
      return TRUE;
  return FALSE;
}

/* "The tannery follows the farms." */
static gboolean
write_cause (TsWriter *writer, TsPlace *place, TsText *why)
{
  guint n_places = writer->town->places->len;
  guint first = ts_random_below (&writer->random, n_places);

  for (guint i = 0; i < n_places && *place->trade; i++)
    {
      TsSetting setting = { place->founded, place,
                            ts_settlement_get_place (writer->town, (first + i) % n_places) };
      char after[100] = "after ";

      g_strlcat (after, setting.other->trade, sizeof after);
      if (ts_place_is_known_before (setting.other, place) &&
          ts_writer_write (writer, place->trade, after, &setting, why))
        return TRUE;
    }
  return FALSE;
}

/* On dry land a place that wants water stands in a yard, and must say so. */
static void
append_site (TsWriter *writer, TsPlace *place, TsText *why)
{
  gboolean is_dry = writer->town->terrain == TS_TERRAIN_DRY;
  gboolean must = place->site == TS_SITE_WATER && is_dry;
  TsSetting setting = { place->founded, place, .may_repeat = must };
  TsText site = { 0 };

  if (place->site == TS_SITE_WATER)
    why->unfit |= is_dry ? TS_ALL_TERRAINS & ~(1U << TS_TERRAIN_DRY) : 1U << TS_TERRAIN_DRY;
  if ((must || (!ts_place_is_sober (place) && ts_writer_chance (writer, 45))) &&
      ts_writer_write (writer, "site", ts_site_names[place->site], &setting, &site))
    {
      g_autoptr (GString) source = g_string_new (why->source);

      g_string_append (source, source->len > 0 ? " " : "");
      ts_mention_append_source (&(TsMention){ TS_MENTION_SITE, site.pattern }, source);
      ts_text_set_source (why, g_string_append (source, site.source)->str);
      why->unfit |= site.unfit;
      ts_text_clear (&site);
    }
}

static void
write_why (TsWriter *writer, TsPlace *place)
{
  TsText *why = &place->why;

  if (!write_relation (writer, place, why) &&
      !(ts_writer_chance (writer, 80) && write_cause (writer, place, why)))
    {
      TsSetting setting = { place->founded, place,
                            ts_writer_pick_place (writer, ts_place_is_known_before, place), TRUE };

      ts_prose_write_for_trade (writer, "why", 90, &setting, why);
    }
  append_site (writer, place, why);
}

const char *
ts_place_find_relation (const TsPlace *self, const TsLexicon *lexicon)
{
  for (guint i = 0; i < G_N_ELEMENTS (relations); i++)
    {
      g_autofree char *name = g_strconcat ("why ", relations[i], NULL);
      const GArray *list = ts_lexicon_get_list (lexicon, name);

      for (guint j = 0; list && j < list->len; j++)
        if (g_array_index (list, TsWordLine, j).pattern == self->why.pattern)
          return relations[i];
    }
  return NULL;
}

static gboolean
is_another (const TsPlace *self, gconstpointer place)
{
  return self != place;
}

static gboolean
is_new_hook (const TsSettlement *town, const TsText *hook)
{
  for (guint i = 0; i < town->places->len; i++)
    {
      const TsText *other = &ts_settlement_get_place (town, i)->hook;

      if (other != hook && other->pattern == hook->pattern &&
          g_strcmp0 (other->source, hook->source) == 0)
        return FALSE;
    }
  return TRUE;
}

static void
write_hook (TsWriter *writer, TsPlace *place)
{
  TsText *hook = &place->hook;
  const char *relation = ts_place_find_relation (place, writer->town->lexicon);
  guint count;
  TsSetting setting = { writer->town->size, place, find_forerunner (writer->town, place, &count) };

  if (relation && setting.other && ts_writer_chance (writer, 45) &&
      ts_writer_write (writer, "hook", relation, &setting, hook))
    return;

  setting.may_repeat = TRUE;
  for (guint i = 0; i < 20; i++)
    {
      setting.other = ts_writer_pick_place (writer, is_another, place);
      if (!ts_prose_write_for_trade (writer, "hook", 60, &setting, hook) ||
          is_new_hook (writer->town, hook))
        break;
    }
  hook->is_loose = hook->source != NULL;
}

void
ts_prose_tell_place (TsWriter *writer, TsPlace *place)
{
  if (ts_text_is_blank (&place->why))
    write_why (writer, place);
  if (ts_text_is_blank (&place->hook))
    write_hook (writer, place);
}
