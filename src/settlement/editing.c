#include "settlement/editing.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/words.h"
#include "settlement/forgetting.h"
#include "settlement/linking.h"
#include "settlement/map/siting.h"
#include "settlement/mentions.h"
#include "settlement/place.h"
#include "settlement/prose/fill.h"
#include "settlement/rolling.h"
#include "settlement/timeline.h"

static gboolean
is_name (TsPart part)
{
  return part == TS_PART_NAME || part == TS_PART_OWNER || part == TS_PART_TOWN_NAME;
}

static gboolean
check_name (const TsSettlement *self, TsPart part, guint id, const char *name, GError **error)
{
  if (!*name)
    return ts_fail (error, TS_ERROR_USAGE, _ ("This cannot be empty."));
  for (guint i = 0; i < self->places->len && (part == TS_PART_NAME || part == TS_PART_OWNER); i++)
    {
      guint other = ts_settlement_get_place (self, i)->id;
      g_autofree char *taken = ts_settlement_dup_text (self, part, other);

      if (other != id && ts_words_equal_caseless (taken, name))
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
    ts_text_drop_site (&place->texts[TS_PART_WHY]);
}

TsSettlement *
ts_settlement_set_text (const TsSettlement *self, TsPart part, guint id, const char *text,
                        GError **error)
{
  gboolean is_line = is_name (part) || part == TS_PART_ENTRY;
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *clean = is_line ? ts_entry_clean (valid) : g_strdup (valid);
  g_autofree char *old = ts_settlement_dup_text (self, part, id);
  g_autoptr (GString) source = g_string_new (NULL);
  TsSettlement *copy;
  TsText *target;

  if (!check_length (clean,
                     part == TS_PART_ENTRY ? TS_MAX_ENTRY_CHARS
                     : is_line             ? TS_MAX_NAME_CHARS
                                           : TS_MAX_TEXT_CHARS,
                     error) ||
      (is_line && !check_name (self, part, id, clean, error)))
    return NULL;

  copy = ts_settlement_copy (self);
  if (g_str_equal (old, clean))
    return copy;
  if (part == TS_PART_ENTRY && ts_settlement_find_place (copy, id))
    change_entry (copy, ts_settlement_find_place (copy, id), clean);

  target = ts_settlement_find_text (copy, part, id);
  if (!target)
    return copy;
  if (is_name (part))
    ts_settlement_link (copy);
  ts_mentions_append_plain (source, clean, -1);
  ts_text_clear (target);
  ts_text_set_source (target, source->str);
  target->is_edited = TRUE;
  ts_settlement_link_text (copy, part, id);
  return copy;
}

TsSettlement *
ts_settlement_reroll_text (const TsSettlement *self, TsPart part, guint id, GError **error)
{
  const TsPlace *place = part < TS_N_PLACE_TEXTS ? ts_settlement_find_place (self, id) : NULL;
  TsSettlement *copy;
  TsText *text;

  if (place && !ts_place_check_unlocked (place, self, error))
    return NULL;

  copy = ts_settlement_copy (self);
  text = ts_settlement_find_text (copy, part, id);
  if (text && part != TS_PART_NOTES && part != TS_PART_TOWN_NOTES && part != TS_PART_EVENT)
    {
      ts_settlement_link (copy);
      ts_text_clear (text);
      ts_prose_refill (copy, self);
      ts_settlement_check_sites (copy);
    }
  return copy;
}

TsSettlement *
ts_settlement_set_locked (const TsSettlement *self, guint id, gboolean locked)
{
  TsSettlement *copy = ts_settlement_copy (self);
  TsPlace *place = ts_settlement_find_place (copy, id);

  if (place)
    place->is_locked = !!locked;
  return copy;
}

TsSettlement *
ts_settlement_set_secret (const TsSettlement *self, guint id, gboolean secret)
{
  TsSettlement *copy = ts_settlement_copy (self);
  TsPlace *place = ts_settlement_find_place (copy, id);

  if (place)
    place->is_secret = !!secret;
  return copy;
}

TsSettlement *
ts_settlement_remove (const TsSettlement *self, guint id)
{
  TsSettlement *copy = ts_settlement_copy (self);
  const TsPlace *place = ts_settlement_find_place (copy, id);

  if (place)
    {
      ts_settlement_link (copy);
      ts_settlement_forget (copy, id, TS_FORGET_REMOVED);
      g_array_remove_index (copy->places, place - ts_settlement_get_place (copy, 0));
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
  return copy;
}

static void
clear_if_unfit (TsText *text, TsTerrain terrain)
{
  if (text->unfit & (1U << terrain) && !text->is_edited)
    ts_text_clear (text);
}

TsSettlement *
ts_settlement_set_terrain (const TsSettlement *self, TsTerrain terrain)
{
  TsSettlement *copy = ts_settlement_copy (self);

  if (terrain == self->terrain)
    return copy;

  copy->terrain = terrain;
  ts_settlement_drop_plan (copy);
  ts_settlement_link (copy);
  clear_if_unfit (&copy->name, terrain);
  for (TS_EACH (TsPlace, place, copy->places))
    for (guint j = 0; j < TS_N_PLACE_TEXTS && !place->is_locked; j++)
      clear_if_unfit (&place->texts[j], terrain);
  for (guint i = 0; i < copy->history->len; i++)
    clear_if_unfit (&ts_settlement_get_event (copy, i)->text, terrain);
  ts_prose_refill (copy, NULL);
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
  ts_text_drop_site (&place->texts[TS_PART_WHY]);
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

  ts_lexicon_unref (copy->lexicon);
  copy->lexicon = ts_lexicon_ref (lexicon);
  return copy;
}

static gboolean
check_year (const TsSettlement *self, guint year, GError **error)
{
  if (year >= 1 && year <= ts_settlement_get_today (self))
    return TRUE;
  return ts_fail (error, TS_ERROR_USAGE, _ ("Give a year from 1 to %u, which is today."),
                  ts_settlement_get_today (self));
}

TsSettlement *
ts_settlement_add_event (const TsSettlement *self, guint year, GError **error)
{
  TsSettlement *copy;

  if (!check_year (self, year, error))
    return NULL;
  if (self->history->len >= TS_MAX_EVENTS)
    return ts_fail_null (error, TS_ERROR_LIMIT,
                         _ ("A history can have %u events. Remove some first."), TS_MAX_EVENTS);

  copy = ts_settlement_copy (self);
  ts_timeline_insert (copy,
                      (TsEvent){ .year = year, .kind = TS_EVENT_CUSTOM, .text.is_edited = TRUE });
  return copy;
}

TsSettlement *
ts_settlement_move_event (const TsSettlement *self, guint id, guint year, GError **error)
{
  const TsEvent *event = ts_settlement_find_event (self, id);
  TsSettlement *copy;
  TsEvent moved;

  if (!check_year (self, year, error))
    return NULL;
  if (!event || event->year == year)
    return ts_settlement_copy (self);

  copy = ts_settlement_remove_event (self, id);
  moved = *event;
  moved.year = year;
  moved.text.source = NULL;
  ts_text_set_source (&ts_timeline_insert (copy, moved)->text, event->text.source);
  return copy;
}

TsSettlement *
ts_settlement_remove_event (const TsSettlement *self, guint id)
{
  TsSettlement *copy = ts_settlement_copy (self);
  const TsEvent *event = ts_settlement_find_event (copy, id);

  if (event)
    g_array_remove_index (copy->history, event - ts_settlement_get_event (copy, 0));
  return copy;
}
