#include "settlement/settlement.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/random.h"
#include "base/words.h"

/* A band with no upper end is rolled up to this many times its lower one. */
#define OPEN_BAND_SPREAD 4

static void
place_clear (gpointer place)
{
  g_ref_string_release (((TsPlace *) place)->entry);
}

static void
settlement_clear (gpointer data)
{
  TsSettlement *self = data;

  ts_table_set_unref (self->tables);
  g_array_unref (self->places);
}

TsSettlement *
ts_settlement_ref (TsSettlement *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
ts_settlement_unref (TsSettlement *self)
{
  g_atomic_rc_box_release_full (self, settlement_clear);
}

const TsPlace *
ts_settlement_get_place (const TsSettlement *self, guint index)
{
  g_assert (index < self->places->len);
  return &g_array_index (self->places, TsPlace, index);
}

static TsSettlement *
copy_without_places (const TsSettlement *model)
{
  TsSettlement *self = g_atomic_rc_box_dup (sizeof *model, (TsSettlement *) model);

  ts_table_set_ref (self->tables);
  self->places = g_array_new (FALSE, FALSE, sizeof (TsPlace));
  g_array_set_clear_func (self->places, place_clear);
  return self;
}

static void
append_place (TsSettlement *self, TsPlace place)
{
  g_ref_string_acquire (place.entry);
  g_array_append_val (self->places, place);
}

/* No place has the id 0, so that gives a whole copy. */
static TsSettlement *
copy_without (const TsSettlement *self, guint id)
{
  TsSettlement *copy = copy_without_places (self);

  for (guint i = 0; i < self->places->len; i++)
    if (ts_settlement_get_place (self, i)->id != id)
      append_place (copy, *ts_settlement_get_place (self, i));
  return copy;
}

/* Each size has streams of its own, so that its dice never depend on another size's. */
static TsRandom
open_stream (guint64 seed, const char *purpose, TsSize size)
{
  g_autofree char *name = g_strconcat (purpose, "/", ts_size_get_name (size), NULL);

  return ts_random_stream (seed, name);
}

static guint
roll_population (const TsSettlement *self)
{
  TsRandom random = open_stream (self->seed, "population", self->size);
  TsBand band = self->tables->bands[self->size];
  guint max = band.max ? band.max : MIN (band.min * OPEN_BAND_SPREAD, TS_MAX_POPULATION);

  return band.min + ts_random_below (&random, max - band.min + 1);
}

static void
roll_places (TsSettlement *self, const GArray *given)
{
  TsRandom random = open_stream (self->seed, "dice", self->size);
  TsDie die = ts_table_set_get_die (self->tables, self->size);

  for (guint i = 0; i < ts_size_get_rule (self->size)->n_rolls; i++)
    {
      /* Drawn even if given, so that typing in one die leaves the others as they were. */
      guint drawn = 1 + ts_random_below (&random, die.faces);
      TsPlace place = { .id = ++self->last_id, .origin = TS_ORIGIN_ROLLED, .era = self->size };

      place.face = given && i < given->len ? g_array_index (given, guint, i) : drawn;
      place.total = place.face + die.bonus;
      place.entry = ts_table_set_pick (self->tables, place.total, &place.table)->text;
      append_place (self, place);
    }
}

static gboolean
check_rolls (const TsTableSet *tables, TsSize size, const GArray *rolls, GError **error)
{
  guint n_rolls = ts_size_get_rule (size)->n_rolls;
  guint faces = ts_table_set_get_die (tables, size).faces;

  if (rolls->len > n_rolls)
    {
      g_set_error (error, TS_ERROR, TS_ERROR_USAGE,
                   ngettext ("A %s takes %u roll, not %u. Leave out the rest.",
                             "A %s takes %u rolls, not %u. Leave out the rest.", n_rolls),
                   ts_size_get_label (size), n_rolls, rolls->len);
      return FALSE;
    }
  for (guint i = 0; i < rolls->len; i++)
    {
      guint face = g_array_index (rolls, guint, i);

      if (face < 1 || face > faces)
        {
          g_set_error (
              error, TS_ERROR, TS_ERROR_USAGE,
              _ ("A %s rolls a d%u, which has no %u. Give each roll as the die shows it, before any bonus."),
              ts_size_get_label (size), faces, face);
          return FALSE;
        }
    }
  return TRUE;
}

static gboolean
check_population (const TsTableSet *tables, TsSize size, guint population, GError **error)
{
  TsSize fitting = ts_table_set_find_size (tables, population);
  g_autofree char *band = NULL;
  g_autofree char *number = NULL;

  if (fitting == size || ts_band_contains (tables->bands[size], population))
    return TRUE;

  band = ts_band_to_string (tables->bands[size]);
  number = ts_words_number (population);
  g_set_error (error, TS_ERROR, TS_ERROR_USAGE,
               _ ("A %s has %s people. For a population of %s, roll a %s."),
               ts_size_get_label (size), band, number, ts_size_get_label (fitting));
  return FALSE;
}

TsSettlement *
ts_settlement_roll (TsTableSet *tables, const TsRollOptions *options, GError **error)
{
  TsSettlement model = { .tables = tables, .size = options->size, .seed = options->seed };
  TsSettlement *self;

  if (options->rolls && !check_rolls (tables, options->size, options->rolls, error))
    return NULL;
  if (options->population && !check_population (tables, options->size, options->population, error))
    return NULL;

  self = copy_without_places (&model);
  self->population = options->population ? options->population : roll_population (self);
  roll_places (self, options->rolls);
  return self;
}

static void
add_offers (GArray *offers, GHashTable *seen, const TsTableSet *tables, TsSize table,
            TsOrigin origin)
{
  for (guint i = 0; i < ts_table_get_length (tables->tables[table]); i++)
    {
      char *text = ts_table_get (tables->tables[table], i)->text;
      TsOffer offer = { text, table, origin };

      if (g_hash_table_add (seen, text))
        g_array_append_val (offers, offer);
    }
}

GArray *
ts_settlement_list_offers (const TsSettlement *self)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  GArray *offers = g_array_new (FALSE, FALSE, sizeof (TsOffer));

  for (TsSize table = 0; table < ts_size_get_rule (self->size)->first_table; table++)
    add_offers (offers, seen, self->tables, table, TS_ORIGIN_INCLUDED);
  if (self->size == TS_SIZE_METROPOLIS)
    add_offers (offers, seen, self->tables, TS_SIZE_METROPOLIS, TS_ORIGIN_LANDMARK);
  return offers;
}

static const TsOffer *
find_offer (const GArray *offers, const char *entry)
{
  const TsOffer *alike = NULL;

  for (guint i = 0; i < offers->len; i++)
    {
      const TsOffer *offer = &g_array_index (offers, TsOffer, i);

      if (g_str_equal (offer->entry, entry))
        return offer;
      if (!alike && ts_words_equal_caseless (offer->entry, entry))
        alike = offer;
    }
  return alike;
}

static void
refuse_include (const TsSettlement *self, const GArray *offers, const char *entry, GError **error)
{
  g_autoptr (GString) all = g_string_new (NULL);
  g_autofree char *list = NULL;
  const char *size = ts_size_get_label (self->size);

  if (offers->len == 0)
    {
      g_set_error (
          error, TS_ERROR, TS_ERROR_USAGE,
          _ ("A %s has only what its dice give. To include “%s” by hand, roll a Small Town or larger."),
          size, entry);
      return;
    }
  for (guint i = 0; i < offers->len; i++)
    g_string_append_printf (all, "%s%s", i ? ", " : "", g_array_index (offers, TsOffer, i).entry);
  list = ts_words_shorten (all->str, 600);
  g_set_error (error, TS_ERROR, TS_ERROR_USAGE, _ ("A %s cannot include “%s”. Choose from: %s"),
               size, entry, list);
}

TsSettlement *
ts_settlement_include (const TsSettlement *self, const char *entry, GError **error)
{
  g_autoptr (GArray) offers = ts_settlement_list_offers (self);
  const TsOffer *offer = find_offer (offers, entry);
  TsSettlement *copy;

  if (!offer)
    {
      refuse_include (self, offers, entry, error);
      return NULL;
    }

  copy = copy_without (self, 0);
  append_place (copy, (TsPlace){ .id = ++copy->last_id,
                                 .entry = (char *) offer->entry,
                                 .table = offer->table,
                                 .origin = offer->origin,
                                 .era = self->size });
  return copy;
}

const TsPlace *
ts_settlement_find_included (const TsSettlement *self, const char *entry)
{
  for (guint i = 0; i < self->places->len; i++)
    {
      const TsPlace *place = ts_settlement_get_place (self, i);

      if (place->origin != TS_ORIGIN_ROLLED && g_str_equal (place->entry, entry))
        return place;
    }
  return NULL;
}

TsSettlement *
ts_settlement_remove (const TsSettlement *self, guint id)
{
  return copy_without (self, id);
}

guint
ts_settlement_count_namesakes (const TsSettlement *self, const TsPlace *place)
{
  guint count = 0;

  for (guint i = 0; i < self->places->len; i++)
    count += g_str_equal (ts_settlement_get_place (self, i)->entry, place->entry);
  return count;
}

static int
compare_totals (gconstpointer a, gconstpointer b)
{
  return (int) (*(const TsPlace *const *) a)->total - (int) (*(const TsPlace *const *) b)->total;
}

GPtrArray *
ts_settlement_list_table (const TsSettlement *self, TsSize table)
{
  GPtrArray *places = g_ptr_array_new ();

  for (guint i = 0; i < self->places->len; i++)
    if (ts_settlement_get_place (self, i)->table == table)
      g_ptr_array_add (places, (gpointer) ts_settlement_get_place (self, i));
  g_ptr_array_sort (places, compare_totals);
  return places;
}
