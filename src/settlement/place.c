#include "settlement/place.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "settlement/english.h"
#include "settlement/people/casting.h"

static void
set_string (char **field, const char *text)
{
  char *old = *field;

  *field = g_ref_string_new (text);
  g_clear_pointer (&old, g_ref_string_release);
}

static TsSite
get_site (const TsTrade *trade)
{
  return trade ? trade->site : TS_SITE_STREET;
}

TsSite
ts_site_guess (const TsLexicon *lexicon, const char *entry)
{
  return get_site (ts_lexicon_guess_building (lexicon, entry));
}

void
ts_place_set_entry (TsPlace *self, const TsSettlement *town, const char *entry)
{
  const TsEntry *listed = ts_table_set_find_entry (town->tables, entry, &(TsSize){ self->table });
  const TsTrade *trade = ts_lexicon_guess_trade (town->lexicon, entry);
  const TsTrade *building = ts_lexicon_guess_building (town->lexicon, entry);

  /* "The Gilded Eel" is a name, and says nothing of what the place is. */
  g_autofree char *noun = trade && trade == building ? g_strdup (trade->noun)
                          : self->origin == TS_ORIGIN_CUSTOM && g_str_has_prefix (entry, "The ")
                              ? g_strdup ("")
                              : ts_english_get_noun (entry);

  set_string (&self->trade, trade ? trade->key : "");
  set_string (&self->noun, *noun ? noun : "place");
  self->site = listed && listed->has_site ? listed->site : get_site (building);
  self->look = building ? building->look : TS_LOOK_HOUSE;
  set_string (&self->entry, entry);
}

void
ts_place_start (TsPlace *self, TsSettlement *town, const char *entry)
{
  const TsTrade *trade;

  ts_place_set_entry (self, town, entry);
  trade = ts_lexicon_get_trade (town->lexicon, self->trade);
  self->is_secret = trade && trade->is_secret;
  ts_cast_keeper (town, self)->is_secret = self->is_secret;
}

static gboolean
is_taken (const TsSettlement *town, TsKind kind, const char *name)
{
  for (guint i = 0; i < ts_settlement_get_list (town, kind)->len; i++)
    {
      g_autofree char *theirs =
          ts_settlement_dup_name (town, (TsThing){ kind, ts_settlement_get_id (town, kind, i) });

      if (g_str_equal (theirs, name))
        return TRUE;
    }
  return FALSE;
}

void
ts_place_take_details (TsPlace *self, TsSettlement *town, const TsEntry *entry)
{
  TsPerson *keeper = ts_cast_keeper (town, self);
  TsText *const texts[TS_N_DETAILS] = { &self->name, &keeper->name, &self->why, &self->hook,
                                        &self->notes };

  self->is_secret |= entry->is_secret;
  keeper->is_secret = self->is_secret;
  for (TsDetail detail = 0; detail < TS_N_DETAILS; detail++)
    if (entry->details[detail] && ts_text_is_blank (texts[detail]) &&
        !(detail <= TS_DETAIL_OWNER &&
          is_taken (town, detail == TS_DETAIL_NAME ? TS_KIND_PLACE : TS_KIND_PERSON,
                    entry->details[detail])))
      ts_text_set_typed (texts[detail], entry->details[detail]);
}

const TsEntry *
ts_place_find_entry (const TsPlace *self, const TsSettlement *town)
{
  TsSize table = self->table;
  const TsEntry *entry =
      self->total > 0 && self->total <= ts_table_set_count_below (town->tables, TS_SIZE_METROPOLIS)
          ? ts_table_set_pick (town->tables, self->total, &table)
          : NULL;

  return entry && g_str_equal (entry->text, self->entry)
             ? entry
             : ts_table_set_find_entry (town->tables, self->entry, &table);
}

gboolean
ts_settlement_check_room (const TsSettlement *self, guint n_more, GError **error)
{
  if (self->places->len + n_more <= TS_MAX_PLACES)
    return ts_cast_check_room (self, n_more, error);
  return ts_fail (error, TS_ERROR_LIMIT, _ ("A settlement can have %u places. Remove some first."),
                  TS_MAX_PLACES);
}

gboolean
ts_settlement_check_unlocked (const TsSettlement *self, TsThing thing, GError **error)
{
  const TsPlace *kept =
      thing.kind == TS_KIND_PERSON ? ts_settlement_find_kept_place (self, thing.id) : NULL;
  g_autofree char *name = NULL;

  if (!ts_settlement_is_locked (self, thing))
    return TRUE;
  name = ts_settlement_dup_name (
      self, kept && kept->is_locked ? (TsThing){ TS_KIND_PLACE, kept->id } : thing);
  return ts_fail (error, TS_ERROR_USAGE, _ ("“%s” is locked. Unlock it to roll it again."), name);
}

gboolean
ts_place_is_ruin (const TsPlace *self)
{
  return g_str_equal (self->trade, TS_RUIN_TRADE);
}

gboolean
ts_place_is_sober (const TsPlace *self)
{
  return !*self->trade || ts_place_is_ruin (self);
}
