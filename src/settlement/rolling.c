#include "settlement/rolling.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/words.h"
#include "settlement/editing.h"
#include "settlement/forgetting.h"
#include "settlement/linking.h"
#include "settlement/map/siting.h"
#include "settlement/mentions.h"
#include "settlement/odds.h"
#include "settlement/people/casting.h"
#include "settlement/people/succession.h"
#include "settlement/place.h"
#include "settlement/prose/fill.h"
#include "settlement/timeline.h"

/* A band with no upper end is rolled up to this many times its lower one. */
#define OPEN_BAND_SPREAD 4

/* Each size has streams of its own, so that its dice never depend on another size's. */
static TsRandom
open_stream (guint64 seed, const char *purpose, TsSize size)
{
  g_autofree char *name = g_strconcat (purpose, "/", ts_size_get_name (size), NULL);

  return ts_random_stream (seed, name);
}

static guint
roll_population (const TsSettlement *self, TsSize size)
{
  TsRandom random = open_stream (self->seed, "population", size);
  TsBand band = self->tables->bands[size];
  guint max = band.max ? band.max : MIN (band.min * OPEN_BAND_SPREAD, TS_MAX_POPULATION);

  return band.min + ts_random_below (&random, max - band.min + 1);
}

static TsTerrain
roll_terrain (guint64 seed)
{
  static const TsTerrain terrains[] = { TS_TERRAIN_RIVER, TS_TERRAIN_RIVER, TS_TERRAIN_RIVER,
                                        TS_TERRAIN_COAST, TS_TERRAIN_COAST, TS_TERRAIN_LAKE,
                                        TS_TERRAIN_DRY };
  TsRandom random = ts_random_stream (seed, "terrain");

  return terrains[ts_random_below (&random, G_N_ELEMENTS (terrains))];
}

static void
show_face (TsPlace *place, TsSettlement *town, guint face)
{
  const TsEntry *entry;

  place->face = face;
  place->total = face + ts_table_set_get_die (town->tables, place->era).bonus;
  entry = ts_table_set_pick (town->tables, place->total, &place->table);
  ts_place_start (place, town, entry->text);
  ts_place_take_details (place, town, entry);
}

static void
write_words (TsSettlement *self, const char *stream, const TsRollOptions *options)
{
  g_auto (TsWriter) writer = { 0 };

  ts_writer_init (&writer, self, options->origin, ts_random_stream (self->seed, stream));
  for (guint i = 0; options->unlike && i < options->unlike->len; i++)
    ts_writer_avoid (&writer, options->unlike->pdata[i]);
  ts_prose_fill_with (&writer);
}

/* The dice of the present size, and the history of every size from this one on. */
static void
roll_places (TsSettlement *self, TsSize from, const GArray *given, const TsRollOptions *options)
{
  TsRandom dice = open_stream (self->seed, "dice", self->size);
  TsRandom years = open_stream (self->seed, "years", self->size);
  g_autofree char *words = g_strconcat ("words/", ts_size_get_name (self->size), NULL);

  for (guint i = 0; i < ts_size_get_rule (self->size)->n_rolls; i++)
    {
      /* Drawn even if given, so that typing in one die leaves the others as they were. */
      guint drawn = ts_odds_throw (self, self->size, &dice);
      TsPlace place = { .id = ++self->last_id, .origin = TS_ORIGIN_ROLLED, .era = self->size };

      show_face (&place, self, given && i < given->len ? g_array_index (given, guint, i) : drawn);
      g_array_append_val (self->places, place);
    }

  for (TsSize size = from; size <= self->size; size++)
    ts_timeline_add_era (self, size, &years);
  ts_timeline_date_places (self, &years);
  for (TsSize size = from; size <= self->size; size++)
    ts_timeline_add_events (self, size, &years);
  ts_settlement_let_age (self);
  ts_cast_populate (self);
  write_words (self, words, options);
  ts_settlement_link (self);
  ts_settlement_site_places (self);
}

static gboolean
check_rolls (const TsTableSet *tables, TsSize size, guint n_rolls, const GArray *rolls,
             GError **error)
{
  guint faces = ts_table_set_get_die (tables, size).faces;

  if (rolls && rolls->len > n_rolls)
    return ts_fail (error, TS_ERROR_USAGE,
                    ngettext ("A %s takes %u roll, not %u. Leave out the rest.",
                              "A %s takes %u rolls, not %u. Leave out the rest.", n_rolls),
                    ts_size_get_label (size), n_rolls, rolls->len);
  for (guint i = 0; rolls && i < rolls->len; i++)
    {
      guint face = g_array_index (rolls, guint, i);

      if (face < 1 || face > faces)
        return ts_fail (
            error, TS_ERROR_USAGE,
            _ ("A %s rolls a d%u, which has no %u. Give each roll as the die shows it, before any bonus."),
            ts_size_get_label (size), faces, face);
    }
  return TRUE;
}

gboolean
ts_settlement_check_population (const TsTableSet *tables, TsSize size, guint population,
                                GError **error)
{
  TsSize fitting = ts_table_set_find_size (tables, population);
  g_autofree char *band = NULL;
  g_autofree char *number = NULL;

  if (population < 1 || population > TS_MAX_POPULATION)
    return ts_fail (error, TS_ERROR_USAGE, _ ("A population runs from 1 to 1,000,000."));
  if (fitting == size || ts_band_contains (tables->bands[size], population))
    return TRUE;

  band = ts_band_to_string (tables->bands[size]);
  number = ts_words_number (population);
  return ts_fail (error, TS_ERROR_USAGE,
                  _ ("A %s has %s people. For a population of %s, roll a %s."),
                  ts_size_get_label (size), band, number, ts_size_get_label (fitting));
}

guint
ts_settlement_roll_month (const TsSettlement *self)
{
  TsRandom random = ts_random_stream (self->seed, "month");

  return 1 + ts_random_below (&random, 12);
}

static void
take_character (TsSettlement *self, const TsCharacter *character)
{
  const TsCulture *culture = ts_lexicon_find_culture (
      self->lexicon, character->culture ? character->culture : TS_DEFAULT_CULTURE);

  self->tone = character->tone;
  self->culture = culture ? culture->key : g_intern_string (character->culture);
  self->land = character->land;
  self->n_roads = character->n_roads;
  ts_settlement_use_words (self, self->lexicon);
  ts_settlement_date_defences (self, character->defences);
}

static void
add_way_back (TsSettlement *self, const TsRollOptions *options)
{
  g_autofree char *name = ts_settlement_dup_text (options->origin, TS_PART_TOWN_NAME, 0);
  TsNeighbour origin = *options->way_back;

  origin.id = ++self->last_other_id;
  origin.name = (TsText){ 0 };
  ts_text_set_typed (&origin.name, name);
  g_array_append_val (self->neighbours, origin);
}

TsSettlement *
ts_settlement_roll (TsTableSet *tables, TsLexicon *lexicon, const TsRollOptions *options,
                    GError **error)
{
  TsSize size = options->size;
  g_autoptr (TsSettlement) self = NULL;

  if (!check_rolls (tables, size, ts_size_get_rule (size)->n_rolls, options->rolls, error) ||
      (options->population &&
       !ts_settlement_check_population (tables, size, options->population, error)))
    return NULL;

  self = ts_settlement_new (tables, lexicon);
  self->size = self->first_size = size;
  self->seed = options->seed;
  take_character (self, &options->character);
  self->terrain = options->has_terrain ? options->terrain : roll_terrain (self->seed);
  self->population = options->population ? options->population : roll_population (self, size);
  self->eras[size].population = self->population;
  for (TsSize past = size; past-- > 0;)
    self->eras[past].population =
        MIN (roll_population (self, past), self->eras[past + 1].population);
  self->month = ts_settlement_roll_month (self);
  if (options->way_back)
    add_way_back (self, options);
  roll_places (self, TS_SIZE_THORP, options->rolls, options);

  if (options->name)
    return ts_settlement_set_text (self, TS_PART_TOWN_NAME, 0, options->name, error);
  return g_steal_pointer (&self);
}

static void
clear_if_rolled (TsText *text)
{
  if (!text->is_edited)
    ts_text_clear (text);
}

/* Goods and the ruler's title must suit the new size, and what burnt has long been rebuilt. */
static void
outgrow (TsSettlement *self)
{
  TsPerson *ruler = ts_settlement_find_person (self, self->ruler);

  ts_settlement_link (self);
  for (TS_EACH (TsPlace, place, self->places))
    if (!place->is_locked)
      clear_if_rolled (&place->stock);
  if (ruler && !ts_settlement_is_locked (self, (TsThing){ TS_KIND_PERSON, ruler->id }))
    clear_if_rolled (&ruler->role);
  g_array_set_size (self->ruins, 0);
  self->news_since = ts_settlement_get_date (self);
}

TsSettlement *
ts_settlement_grow (const TsSettlement *self, const GArray *rolls, GError **error)
{
  TsSize size = self->size + 1;
  TsSettlement *grown;

  if (self->size == TS_SIZE_METROPOLIS)
    return ts_fail_null (error, TS_ERROR_USAGE,
                         _ ("A Metropolis is the largest size, and cannot grow."));
  if (!check_rolls (self->tables, size, ts_size_get_rule (size)->n_rolls, rolls, error) ||
      !ts_settlement_check_room (self, ts_size_get_rule (size)->n_rolls, error))
    return NULL;

  grown = ts_settlement_copy (self);
  grown->size = size;
  grown->population = MAX (roll_population (grown, size), self->population);
  grown->eras[size].population = grown->population;
  outgrow (grown);
  roll_places (grown, size, rolls, &(TsRollOptions){ 0 });
  return grown;
}

/* A face of 0 keeps the entry, for a place that no die gave. */
static void
replace_place (TsSettlement *self, TsPlace *place, guint face)
{
  const TsEntry *entry =
      place->origin == TS_ORIGIN_CUSTOM ? NULL : ts_place_find_entry (place, self);

  ts_settlement_blank_place (self, place, entry);
  if (face > 0)
    {
      show_face (place, self, face);
      place->year = place->lot = place->block = 0;
    }
  else if (entry)
    ts_place_take_details (place, self, entry);
}

static TsSettlement *
start_change (const TsSettlement *self, TsRandom *dice)
{
  TsSettlement *copy = ts_settlement_copy (self);
  g_autofree char *stream = g_strdup_printf ("dice/change %u", self->n_changes);

  *dice = ts_random_stream (self->seed, stream);
  ts_settlement_link (copy);
  return copy;
}

static TsSettlement *
finish_change (TsSettlement *self, const TsSettlement *before, TsRandom *random)
{
  ts_timeline_date_places (self, random);
  for (TsSize size = 0; size <= self->size; size++)
    for (TS_EACH (const TsPlace, place, self->places))
      if (place->founded == size && !place->name.source)
        {
          ts_timeline_add_openings (self, size, random);
          break;
        }
  ts_prose_refill (self, before);
  ts_settlement_link (self);
  ts_settlement_site_places (self);
  return self;
}

static void
reroll (TsSettlement *self, TsPlace *place, TsRandom *dice)
{
  replace_place (self, place,
                 place->origin == TS_ORIGIN_ROLLED ? ts_odds_throw (self, place->era, dice) : 0);
}

TsSettlement *
ts_settlement_reroll_place (const TsSettlement *self, guint id, GError **error)
{
  const TsPlace *place = ts_settlement_find_place (self, id);
  TsSettlement *copy;
  TsRandom dice;

  if (!place)
    return ts_settlement_copy (self);
  if (!ts_settlement_check_unlocked (self, (TsThing){ TS_KIND_PLACE, place->id }, error))
    return NULL;

  copy = start_change (self, &dice);
  reroll (copy, ts_settlement_find_place (copy, id), &dice);
  return finish_change (copy, self, &dice);
}

TsSettlement *
ts_settlement_reroll_unlocked (const TsSettlement *self)
{
  TsRandom dice;
  TsSettlement *copy = start_change (self, &dice);

  for (TS_EACH (TsPlace, place, copy->places))
    if (!place->is_locked && (place->origin != TS_ORIGIN_CUSTOM || place->is_essential))
      reroll (copy, place, &dice);

  /* A large town uses so many of the words that the old ones must be allowed again. */
  return finish_change (copy, self->places->len <= 30 ? self : NULL, &dice);
}

static gboolean
is_of_present_dice (const TsSettlement *self, const TsPlace *place)
{
  return place->origin == TS_ORIGIN_ROLLED && place->era == self->size;
}

GArray *
ts_settlement_list_rolls (const TsSettlement *self)
{
  GArray *rolls = g_array_new (FALSE, FALSE, sizeof (guint));

  for (TS_EACH (const TsPlace, place, self->places))
    if (is_of_present_dice (self, place))
      g_array_append_val (rolls, place->face);
  return rolls;
}

TsSettlement *
ts_settlement_set_rolls (const TsSettlement *self, const GArray *rolls, GError **error)
{
  g_autoptr (GArray) old = ts_settlement_list_rolls (self);
  TsRandom dice;
  g_autoptr (TsSettlement) copy = start_change (self, &dice);

  if (!check_rolls (self->tables, self->size, old->len, rolls, error))
    return NULL;

  for (guint i = 0, n = 0; i < copy->places->len && n < rolls->len; i++)
    {
      TsPlace *place = ts_settlement_get_place (copy, i);
      guint face =
          is_of_present_dice (copy, place) ? g_array_index (rolls, guint, n++) : place->face;

      if (face == place->face)
        continue;
      if (!ts_settlement_check_unlocked (self, (TsThing){ TS_KIND_PLACE, place->id }, error))
        return NULL;
      replace_place (copy, place, face);
    }
  return finish_change (g_steal_pointer (&copy), self, &dice);
}
