#include "settlement/editing.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/words.h"
#include "settlement/forgetting.h"
#include "settlement/linking.h"
#include "settlement/map/siting.h"
#include "settlement/mentions.h"
#include "settlement/people/homes.h"
#include "settlement/people/ties.h"
#include "settlement/place.h"
#include "settlement/prose/fill.h"
#include "settlement/rolling.h"
#include "settlement/timeline.h"

gboolean
ts_settlement_check_name (const TsSettlement *self, TsThing thing, const char *name, GError **error)
{
  if (!*name)
    return ts_fail (error, TS_ERROR_USAGE, _ ("This cannot be empty."));
  for (guint i = 0; thing.kind && i < ts_settlement_get_list (self, thing.kind)->len; i++)
    {
      guint other = ts_settlement_get_id (self, thing.kind, i);
      g_autofree char *taken = ts_settlement_dup_name (self, (TsThing){ thing.kind, other });

      if (other != thing.id && ts_words_equal_caseless (taken, name))
        return ts_fail (error, TS_ERROR_USAGE, _ ("The name “%s” is already in use."), taken);
    }
  return TRUE;
}

static gboolean
check_length (const char *text, glong max, GError **error)
{
  g_autofree char *number = ts_words_number (max);

  if (g_utf8_strlen (text, -1) <= max)
    return TRUE;
  return ts_fail (error, TS_ERROR_LIMIT, _ ("This is too long. Keep it to %s characters."), number);
}

static void
change_entry (TsSettlement *self, TsPlace *place, const char *entry)
{
  TsSite site = place->site;

  ts_place_set_entry (place, self, entry);
  if (place->site != site)
    ts_text_drop_site (&place->why);
}

static TsThing
find_holder (const TsSettlement *self, TsPart part, guint id)
{
  ts_settlement_resolve (self, &part, &id);
  return (TsThing){ ts_part_get_kind (part), id };
}

TsSettlement *
ts_settlement_set_text (const TsSettlement *self, TsPart part, guint id, const char *text,
                        GError **error)
{
  gboolean is_line = ts_part_is_name (part) || part == TS_PART_ENTRY;
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *clean = is_line ? ts_entry_clean (valid) : g_strdup (valid);
  g_autofree char *old = ts_settlement_dup_text (self, part, id);
  TsThing named = part == TS_PART_ENTRY ? (TsThing){ 0 } : find_holder (self, part, id);
  TsSettlement *copy;
  TsText *target;
  gboolean was_seen;

  if (!check_length (clean,
                     part == TS_PART_ENTRY ? TS_MAX_ENTRY_CHARS
                     : is_line             ? TS_MAX_NAME_CHARS
                                           : TS_MAX_TEXT_CHARS,
                     error) ||
      (is_line && !ts_settlement_check_name (self, named, clean, error)))
    return NULL;

  copy = ts_settlement_copy (self);
  if (g_str_equal (old, clean))
    return copy;
  if (part == TS_PART_ENTRY && ts_settlement_find_place (copy, id))
    change_entry (copy, ts_settlement_find_place (copy, id), clean);

  target = ts_settlement_find_text (copy, part, id);
  if (!target)
    return copy;
  if (ts_part_is_name (part))
    ts_settlement_link (copy);

  /* A trait that is typed may be anything, so it is hidden until the user says otherwise. */
  was_seen = target->is_edited && target->is_seen;
  ts_text_set_typed (target, clean);
  target->is_seen = was_seen;
  ts_settlement_link_text (copy, part, id);
  ts_ties_drop_unfounded (copy);
  return copy;
}

gboolean
ts_part_can_be_rolled (TsPart part)
{
  return part != TS_PART_NOTES && part != TS_PART_TOWN_NOTES && part != TS_PART_PERSON_NOTES &&
         part != TS_PART_EVENT && part != TS_PART_CAUSE && part != TS_PART_ENTRY &&
         part != TS_PART_STREET_NAME && ts_part_get_kind (part) != TS_KIND_FACTION;
}

TsSettlement *
ts_settlement_reroll_text (const TsSettlement *self, TsPart part, guint id, GError **error)
{
  TsSettlement *copy;
  TsText *text;

  if (!ts_settlement_check_unlocked (self, find_holder (self, part, id), error))
    return NULL;

  copy = ts_settlement_copy (self);
  text = ts_settlement_find_text (copy, part, id);
  if (text && ts_part_can_be_rolled (part))
    {
      ts_settlement_link (copy);
      ts_text_clear (text);
      ts_prose_refill (copy, self);
      ts_settlement_check_sites (copy);
    }
  return copy;
}

TsSettlement *
ts_settlement_set_locked (const TsSettlement *self, TsThing thing, gboolean locked)
{
  TsSettlement *copy = ts_settlement_copy (self);
  gboolean *lock = ts_settlement_find_lock (copy, thing);

  if (lock)
    *lock = !!locked;
  return copy;
}

TsSettlement *
ts_settlement_set_secret (const TsSettlement *self, TsThing thing, gboolean secret)
{
  TsSettlement *copy = ts_settlement_copy (self);
  gboolean *secrecy = ts_settlement_find_secrecy (copy, thing);
  const TsPlace *place = thing.kind == TS_KIND_PLACE ? ts_settlement_find (copy, thing) : NULL;
  TsPerson *keeper = place ? ts_settlement_find_person (copy, place->keeper) : NULL;

  if (secrecy && thing.kind < TS_KIND_RUMOUR)
    *secrecy = !!secret;
  if (keeper)
    keeper->is_secret = !!secret;
  return copy;
}

TsSettlement *
ts_settlement_set_discovered (const TsSettlement *self, TsThing thing, gboolean discovered)
{
  TsSettlement *copy = ts_settlement_copy (self);
  gboolean *discovery = ts_settlement_find_discovery (copy, thing);
  const TsPlace *place = thing.kind == TS_KIND_PLACE ? ts_settlement_find (copy, thing) : NULL;
  TsPerson *keeper = place ? ts_settlement_find_person (copy, place->keeper) : NULL;

  if (discovery)
    *discovery = !!discovered;
  if (keeper && (!keeper->is_secret || place->is_secret))
    keeper->is_discovered = !!discovered;
  return copy;
}

TsSettlement *
ts_settlement_remove (const TsSettlement *self, TsThing thing)
{
  TsSettlement *copy = ts_settlement_copy (self);

  if (!ts_settlement_find (copy, thing) || thing.kind >= TS_KIND_NEIGHBOUR)
    return copy;

  ts_settlement_link (copy);
  ts_settlement_forget (copy, thing);
  if (thing.kind != TS_KIND_EVENT)
    {
      ts_prose_refill (copy, self);
      ts_settlement_check_sites (copy);
    }
  return copy;
}

TsSettlement *
ts_settlement_set_population (const TsSettlement *self, guint population, GError **error)
{
  TsSettlement *copy;

  if (!ts_settlement_check_population (self->tables, self->size, population, error))
    return NULL;

  copy = ts_settlement_copy (self);
  copy->population = copy->eras[copy->size].population = population;
  for (TsSize past = 0; past < copy->size; past++)
    copy->eras[past].population = MIN (copy->eras[past].population, population);
  ts_settlement_house_people (copy);
  return copy;
}

TsSettlement *
ts_settlement_set_tables (const TsSettlement *self, TsTableSet *tables)
{
  TsSettlement *copy = ts_settlement_copy (self);

  ts_table_set_unref (copy->tables);
  copy->tables = ts_table_set_ref (tables);
  return copy;
}

static TsSite
get_entry_site (const TsSettlement *self, const TsEntry *entry)
{
  return entry->has_site ? entry->site : ts_site_guess (self->lexicon, entry->text);
}

/* Leaves it without a spot, and without what was written of the old one. */
static void
change_site (TsSettlement *self, TsPlace *place, TsSite site)
{
  place->site = site;
  place->lot = place->block = 0;
  ts_text_drop_site (&place->why);
  for (guint i = self->history->len; i-- > 0;)
    {
      const TsEvent *event = ts_settlement_get_event (self, i);

      if (event->kind == TS_EVENT_ENCLOSURE && event->place == place->id && !event->text.is_edited)
        g_array_remove_index (self->history, i);
    }
}

/* An entry that was renamed or removed leaves its places where they are. */
static TsSite
follow_entry (const TsSettlement *self, const TsPlace *place, const TsTableSet *tables)
{
  TsSize old_table = place->table, table = place->table;
  const TsEntry *old = ts_table_set_find_entry (self->tables, place->entry, &old_table);
  const TsEntry *now = ts_table_set_find_entry (tables, place->entry, &table);

  if (!now || (!now->has_site && (!old || table != old_table)) ||
      (old && get_entry_site (self, old) == get_entry_site (self, now)))
    return place->site;
  return get_entry_site (self, now);
}

TsSettlement *
ts_settlement_edit_tables (const TsSettlement *self, TsTableSet *tables)
{
  TsSettlement *copy = ts_settlement_set_tables (self, tables);

  for (TS_EACH (TsPlace, place, copy->places))
    {
      TsSite site = follow_entry (self, place, tables);

      if (!place->is_locked && site != place->site)
        change_site (copy, place, site);
    }
  ts_settlement_site_places (copy);
  return copy;
}

TsSettlement *
ts_settlement_set_lexicon (const TsSettlement *self, TsLexicon *lexicon)
{
  TsSettlement *copy = ts_settlement_copy (self);

  ts_settlement_use_words (copy, lexicon);
  return copy;
}

static gboolean
check_date (guint year, guint month, GError **error)
{
  g_autofree char *last = ts_words_number (TS_MAX_YEAR);

  if (year < 1 || year > TS_MAX_YEAR)
    return ts_fail (error, TS_ERROR_USAGE, _ ("Give a year from 1 to %s."), last);
  return month <= 12 || ts_fail (error, TS_ERROR_USAGE, _ ("Give a month from 1 to 12."));
}

TsSettlement *
ts_settlement_add_event (const TsSettlement *self, guint year, GError **error)
{
  TsSettlement *copy;

  if (!check_date (year, 0, error))
    return NULL;
  if (self->history->len >= TS_MAX_EVENTS)
    return ts_fail_null (error, TS_ERROR_LIMIT,
                         _ ("A history can have %u events. Remove some first."), TS_MAX_EVENTS);

  copy = ts_settlement_copy (self);
  ts_timeline_insert (copy,
                      (TsEvent){ .year = year,
                                 .month = year == ts_settlement_get_today (self) ? self->month : 0,
                                 .kind = TS_EVENT_CUSTOM,
                                 .text.is_edited = TRUE });
  return copy;
}

TsSettlement *
ts_settlement_move_event (const TsSettlement *self, guint id, guint year, guint month,
                          GError **error)
{
  TsSettlement *copy;
  TsEvent *event;
  TsEvent moved;

  if (!check_date (year, month, error))
    return NULL;
  copy = ts_settlement_copy (self);
  event = ts_settlement_find_event (copy, id);
  if (!event || (event->year == year && event->month == month))
    return copy;

  moved = *event;
  moved.year = year;
  moved.month = month;
  event->text = event->cause = (TsText){ 0 };
  ts_settlement_drop (copy, (TsThing){ TS_KIND_EVENT, id });
  ts_timeline_insert (copy, moved);
  return copy;
}
