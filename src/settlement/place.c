#include "settlement/place.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "settlement/english.h"
#include "settlement/mentions.h"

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
  return get_site (ts_lexicon_guess_trade (lexicon, entry));
}

void
ts_place_set_entry (TsPlace *self, const TsSettlement *town, const char *entry)
{
  const TsEntry *listed = ts_table_set_find_entry (town->tables, entry, &(TsSize){ self->table });
  const TsTrade *trade = ts_lexicon_guess_trade (town->lexicon, entry);
  g_autofree char *noun = trade ? g_strdup (trade->noun) : ts_english_get_noun (entry);

  set_string (&self->trade, trade ? trade->key : "");
  set_string (&self->noun, *noun ? noun : "place");
  self->site = listed && listed->has_site ? listed->site : get_site (trade);
  self->look = trade ? trade->look : TS_LOOK_HOUSE;
  set_string (&self->entry, entry);
}

void
ts_place_start (TsPlace *self, const TsSettlement *town, const char *entry)
{
  const TsTrade *trade;

  ts_place_set_entry (self, town, entry);
  trade = ts_lexicon_get_trade (town->lexicon, self->trade);
  self->is_secret = trade && trade->is_secret;
}

static gboolean
is_taken (const TsPlace *self, const TsSettlement *town, TsPart part, const char *name)
{
  for (TS_EACH (const TsPlace, other, town->places))
    if (other->id != self->id && g_str_equal (other->entry, self->entry))
      {
        g_autofree char *theirs = ts_settlement_dup_text (town, part, other->id);

        if (g_str_equal (theirs, name))
          return TRUE;
      }
  return FALSE;
}

void
ts_place_take_details (TsPlace *self, const TsSettlement *town, const TsEntry *entry)
{
  static const TsPart parts[TS_N_DETAILS] = { TS_PART_NAME, TS_PART_OWNER, TS_PART_WHY,
                                              TS_PART_HOOK, TS_PART_NOTES };

  self->is_secret |= entry->is_secret;
  for (TsDetail detail = 0; detail < TS_N_DETAILS; detail++)
    if (entry->details[detail] && !(parts[detail] <= TS_PART_OWNER &&
                                    is_taken (self, town, parts[detail], entry->details[detail])))
      {
        g_autoptr (GString) source = g_string_new (NULL);

        ts_mentions_append_plain (source, entry->details[detail], -1);
        ts_text_set_source (&self->texts[parts[detail]], source->str);
        self->texts[parts[detail]].is_edited = TRUE;
      }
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
    return TRUE;
  return ts_fail (error, TS_ERROR_LIMIT, _ ("A settlement can have %u places. Remove some first."),
                  TS_MAX_PLACES);
}

gboolean
ts_place_check_unlocked (const TsPlace *self, const TsSettlement *town, GError **error)
{
  g_autofree char *name = NULL;

  if (!self->is_locked)
    return TRUE;
  name = ts_settlement_dup_text (town, TS_PART_NAME, self->id);
  return ts_fail (error, TS_ERROR_USAGE, _ ("“%s” is locked. Unlock it to roll it again."), name);
}
