#include "settlement/adding.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/words.h"
#include "settlement/linking.h"
#include "settlement/map/siting.h"
#include "settlement/place.h"
#include "settlement/prose/fill.h"
#include "settlement/timeline.h"

static void
add_offers (GArray *offers, GHashTable *seen, const TsTableSet *tables, TsSize table,
            TsOrigin origin)
{
  for (guint i = 0; i < ts_table_get_length (tables->tables[table]); i++)
    {
      char *text = ts_table_get (tables->tables[table], i)->text;

      if (g_hash_table_add (seen, text))
        TS_APPEND (offers, TsEntryOffer, text, table, origin);
    }
}

GArray *
ts_settlement_list_offers (const TsSettlement *self)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  GArray *offers = g_array_new (FALSE, FALSE, sizeof (TsEntryOffer));

  for (TsSize table = 0; table < ts_size_get_rule (self->size)->first_table; table++)
    add_offers (offers, seen, self->tables, table, TS_ORIGIN_INCLUDED);
  if (self->size == TS_SIZE_METROPOLIS)
    add_offers (offers, seen, self->tables, TS_SIZE_METROPOLIS, TS_ORIGIN_LANDMARK);
  return offers;
}

static const TsEntryOffer *
find_offer (const GArray *offers, const char *entry)
{
  const TsEntryOffer *alike = NULL;

  for (TS_EACH (const TsEntryOffer, offer, offers))
    {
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
      ts_fail (
          error, TS_ERROR_USAGE,
          _ ("A %s has only what its dice give. To include “%s” by hand, roll a Small Town or larger."),
          size, entry);
      return;
    }
  for (guint i = 0; i < offers->len; i++)
    g_string_append_printf (all, "%s%s", i ? ", " : "",
                            g_array_index (offers, TsEntryOffer, i).entry);
  list = ts_words_shorten (all->str, 600);
  ts_fail (error, TS_ERROR_USAGE, _ ("A %s cannot include “%s”. Choose from: %s"), size, entry,
           list);
}

static void
append_place (TsSettlement *self, TsPlace place, const char *entry)
{
  place.id = ++self->last_id;
  place.era = self->size;
  ts_place_start (&place, self, entry);
  if (place.origin != TS_ORIGIN_CUSTOM)
    ts_place_take_details (&place, self, ts_place_find_entry (&place, self));
  g_array_append_val (self->places, place);
}

static TsSettlement *
finish (TsSettlement *self)
{
  g_autofree char *stream = g_strdup_printf ("years/change %u", self->n_changes);
  TsRandom years = ts_random_stream (self->seed, stream);

  ts_timeline_date_places (self, &years);
  ts_prose_refill (self, NULL);
  ts_settlement_link (self);
  ts_settlement_site_places (self);
  return self;
}

static TsSettlement *
add (const TsSettlement *self, TsPlace place, const char *entry, GError **error)
{
  TsSettlement *copy;

  if (!ts_settlement_check_room (self, 1, error))
    return NULL;
  copy = ts_settlement_copy (self);
  append_place (copy, place, entry);
  return finish (copy);
}

TsSettlement *
ts_settlement_include (const TsSettlement *self, const char *entry, GError **error)
{
  g_autoptr (GArray) offers = ts_settlement_list_offers (self);
  const TsEntryOffer *offer = find_offer (offers, entry);

  if (offer)
    return add (self, (TsPlace){ .table = offer->table, .origin = offer->origin }, offer->entry,
                error);
  refuse_include (self, offers, entry, error);
  return NULL;
}

const TsPlace *
ts_settlement_find_included (const TsSettlement *self, const char *entry)
{
  for (TS_EACH (const TsPlace, place, self->places))
    if ((place->origin == TS_ORIGIN_INCLUDED || place->origin == TS_ORIGIN_LANDMARK) &&
        g_str_equal (place->entry, entry))
      return place;
  return NULL;
}

TsSettlement *
ts_settlement_add_custom (const TsSettlement *self, const char *entry, GError **error)
{
  g_autofree char *valid = g_utf8_make_valid (entry, -1);
  g_autofree char *clean = ts_entry_clean (valid);

  if (*clean && g_utf8_strlen (clean, -1) <= TS_MAX_ENTRY_CHARS)
    return add (self, (TsPlace){ .origin = TS_ORIGIN_CUSTOM }, clean, error);
  return ts_fail_null (error, TS_ERROR_USAGE,
                       _ ("Say in a few words what the place is, such as “Dragon Stable”."));
}

static gboolean
is_served (const TsSettlement *self, const char *key)
{
  for (TS_EACH (const TsPlace, place, self->places))
    {
      const TsTrade *trade = ts_lexicon_get_trade (self->lexicon, place->trade);

      if (trade && (g_str_equal (trade->key, key) || g_strcmp0 (trade->serves, key) == 0))
        return TRUE;
    }
  return FALSE;
}

GPtrArray *
ts_settlement_list_missing_essentials (const TsSettlement *self)
{
  const GPtrArray *trades = ts_lexicon_get_trades (self->lexicon);
  GPtrArray *missing = g_ptr_array_new ();

  for (TS_EACH_POINTER (const TsTrade, trade, trades))
    if (trade->essential && !is_served (self, trade->key))
      g_ptr_array_add (missing, trade->essential);
  return missing;
}

TsSettlement *
ts_settlement_add_essentials (const TsSettlement *self, GError **error)
{
  g_autoptr (GPtrArray) missing = ts_settlement_list_missing_essentials (self);
  TsSettlement *copy;

  if (!ts_settlement_check_room (self, missing->len, error))
    return NULL;
  copy = ts_settlement_copy (self);
  for (guint i = 0; i < missing->len; i++)
    append_place (copy, (TsPlace){ .origin = TS_ORIGIN_CUSTOM, .is_essential = TRUE },
                  missing->pdata[i]);
  return finish (copy);
}
