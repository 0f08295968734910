#include "settlement/adding.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/words.h"
#include "settlement/editing.h"
#include "settlement/linking.h"
#include "settlement/map/siting.h"
#include "settlement/mentions.h"
#include "settlement/people/casting.h"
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

static char *
clean_line (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);

  return ts_entry_clean (valid);
}

static gboolean
is_only_a_trade (const TsLexicon *lexicon, const char *entry)
{
  const TsTrade *trade = ts_lexicon_guess_trade (lexicon, entry);
  g_autofree char *simple = ts_lexicon_simplify (entry);

  return trade && g_strv_contains ((const char *const *) trade->words, simple);
}

/* Cuts the name off an entry that has it after a colon. NULL if the entry gives no name. */
static const char *
take_name (const TsLexicon *lexicon, char *entry)
{
  char *colon = strstr (entry, ": ");

  if (colon && colon > entry && !g_unichar_islower (g_utf8_get_char (colon + 2)))
    {
      *colon = '\0';
      return g_strchug (colon + 2);
    }
  return colon || g_unichar_islower (g_utf8_get_char (entry)) || g_str_has_prefix (entry, "A ") ||
                 g_str_has_prefix (entry, "An ") || is_only_a_trade (lexicon, entry)
             ? NULL
             : entry;
}

TsSettlement *
ts_settlement_add_custom (const TsSettlement *self, const char *entry, GError **error)
{
  g_autofree char *clean = clean_line (entry);
  g_autoptr (TsSettlement) added = NULL;
  TsSettlement *named = NULL;
  const char *name;

  if (!*clean || g_utf8_strlen (clean, -1) > TS_MAX_ENTRY_CHARS)
    return ts_fail_null (error, TS_ERROR_USAGE,
                         _ ("Say in a few words what the place is, such as “Dragon Stable”."));

  name = take_name (self->lexicon, clean);
  added = add (self, (TsPlace){ .origin = TS_ORIGIN_CUSTOM }, clean, error);
  if (added && name)
    named = ts_settlement_set_text (added, TS_PART_NAME, added->last_id, name,
                                    name == clean ? NULL : error);
  return named || (name && name != clean) ? named : g_steal_pointer (&added);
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

/* Returns a copy with one more person, who has no words yet. */
static TsSettlement *
start_person (const TsSettlement *self, TsPerson model, TsPerson **person, GError **error)
{
  TsSettlement *copy;

  if (!ts_cast_check_room (self, 1, error))
    return NULL;
  copy = ts_settlement_copy (self);
  *person = ts_cast_add (copy, model);
  return copy;
}

TsSettlement *
ts_settlement_add_person (const TsSettlement *self, const char *text, GError **error)
{
  g_autofree char *clean = clean_line (text);
  g_auto (GStrv) halves = g_strsplit (clean, ",", 2);
  TsPerson *person;
  TsSettlement *copy = start_person (self, (TsPerson){ 0 }, &person, error);

  for (guint i = 0; copy && halves[i]; i++)
    ts_settlement_step (&copy,
                        ts_settlement_set_text (copy, TS_PART_PERSON_NAME + i, copy->last_person_id,
                                                g_strstrip (halves[i]), error));
  if (copy)
    ts_prose_refill (copy, NULL);
  return copy;
}

TsSettlement *
ts_settlement_add_stranger (const TsSettlement *self, guint number, GError **error)
{
  g_autofree char *stream = g_strdup_printf ("words/stranger %u", number);
  TsPerson *person;
  TsSettlement *copy = start_person (self, (TsPerson){ .is_visitor = TRUE }, &person, error);

  if (copy)
    ts_prose_fill (copy, NULL, stream);
  return copy;
}

static void
set_plain (TsText *text, const char *words)
{
  ts_text_set_typed (text, words);
  text->is_edited = FALSE;
}

TsSettlement *
ts_settlement_add_resident (const TsSettlement *self, const TsResident *resident, GError **error)
{
  g_autofree char *name = ts_resident_dup_name (resident);
  TsPerson model = { .gender = resident->gender,
                     .has_age = TRUE,
                     .born = resident->born,
                     .lot = resident->lot,
                     .is_child = resident->age < TS_ADULT_AGE,
                     .resident = resident->key };
  TsPerson *person;
  TsSettlement *copy;

  g_return_val_if_fail (resident->person == 0, NULL);
  copy = start_person (self, model, &person, error);
  if (!copy)
    return NULL;
  set_plain (&person->name, name);
  set_plain (&person->role, resident->role);
  ts_prose_refill (copy, NULL);
  return copy;
}
