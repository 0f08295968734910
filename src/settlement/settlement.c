#include "settlement/settlement.h"

#include <string.h>

#include "base/words.h"
#include "settlement/map/plan.h"
#include "settlement/mentions.h"

const char *const ts_origin_names[] = { "rolled", "included", "landmark", "custom", NULL };

const char *const ts_event_kind_names[] = { "founding",  "growth",  "wall",     "citadel",
                                            "enclosure", "opening", "incident", "recent",
                                            "custom",    NULL };

void
ts_text_set_source (TsText *self, const char *source)
{
  char *old = self->source;

  self->source = source && *source ? g_ref_string_new (source) : NULL;
  g_clear_pointer (&old, g_ref_string_release);
}

void
ts_text_clear (TsText *self)
{
  ts_text_set_source (self, NULL);
  *self = (TsText){ 0 };
}

static void
keep_string (char *string)
{
  if (string)
    g_ref_string_acquire (string);
}

static void
place_clear (TsPlace *self)
{
  g_clear_pointer (&self->entry, g_ref_string_release);
  g_clear_pointer (&self->trade, g_ref_string_release);
  g_clear_pointer (&self->noun, g_ref_string_release);
  for (guint i = 0; i < TS_N_PLACE_TEXTS; i++)
    ts_text_clear (&self->texts[i]);
}

static void
event_clear (TsEvent *event)
{
  ts_text_clear (&event->text);
}

static void
settlement_clear (TsSettlement *self)
{
  ts_table_set_unref (self->tables);
  ts_lexicon_unref (self->lexicon);
  g_clear_pointer (&self->plan, ts_plan_unref);
  ts_text_clear (&self->name);
  ts_text_clear (&self->notes);
  g_array_unref (self->places);
  g_array_unref (self->history);
}

/* Makes a field-by-field copy into a settlement of its own, with no places and no history. */
static TsSettlement *
adopt (const TsSettlement *model)
{
  TsSettlement *self = g_atomic_rc_box_dup (sizeof *model, (TsSettlement *) model);

  ts_table_set_ref (self->tables);
  ts_lexicon_ref (self->lexicon);
  if (self->plan)
    ts_plan_ref (self->plan);
  keep_string (self->name.source);
  keep_string (self->notes.source);
  self->places = TS_ARRAY_NEW (TsPlace, place_clear);
  self->history = TS_ARRAY_NEW (TsEvent, event_clear);
  return self;
}

TsSettlement *
ts_settlement_new (TsTableSet *tables, TsLexicon *lexicon)
{
  return adopt (&(TsSettlement){ .tables = tables, .lexicon = lexicon });
}

TsSettlement *
ts_settlement_copy (const TsSettlement *self)
{
  TsSettlement *copy = adopt (self);

  g_array_append_vals (copy->places, self->places->data, self->places->len);
  for (TS_EACH (TsPlace, place, copy->places))
    {
      keep_string (place->entry);
      keep_string (place->trade);
      keep_string (place->noun);
      for (guint j = 0; j < TS_N_PLACE_TEXTS; j++)
        keep_string (place->texts[j].source);
    }
  g_array_append_vals (copy->history, self->history->data, self->history->len);
  for (guint i = 0; i < copy->history->len; i++)
    keep_string (ts_settlement_get_event (copy, i)->text.source);
  return copy;
}

TS_DEFINE_REF_FUNCS (TsSettlement, ts_settlement, settlement_clear)

TsPlace *
ts_settlement_get_place (const TsSettlement *self, guint index)
{
  g_assert (index < self->places->len);
  return &g_array_index (self->places, TsPlace, index);
}

TsEvent *
ts_settlement_get_event (const TsSettlement *self, guint index)
{
  g_assert (index < self->history->len);
  return &g_array_index (self->history, TsEvent, index);
}

TsPlace *
ts_settlement_find_place (const TsSettlement *self, guint id)
{
  for (guint i = 0; i < self->places->len; i++)
    if (g_array_index (self->places, TsPlace, i).id == id)
      return ts_settlement_get_place (self, i);
  return NULL;
}

TsEvent *
ts_settlement_find_event (const TsSettlement *self, guint id)
{
  for (guint i = 0; i < self->history->len; i++)
    if (g_array_index (self->history, TsEvent, i).id == id)
      return ts_settlement_get_event (self, i);
  return NULL;
}

TsText *
ts_settlement_find_text (const TsSettlement *self, TsPart part, guint id)
{
  TsPlace *place = part < TS_N_PLACE_TEXTS ? ts_settlement_find_place (self, id) : NULL;
  TsEvent *event = part == TS_PART_EVENT ? ts_settlement_find_event (self, id) : NULL;

  if (part == TS_PART_TOWN_NAME)
    return (TsText *) &self->name;
  if (part == TS_PART_TOWN_NOTES)
    return (TsText *) &self->notes;
  return place ? &place->texts[part] : event ? &event->text : NULL;
}

char *
ts_settlement_dup_text (const TsSettlement *self, TsPart part, guint id)
{
  const TsText *text = ts_settlement_find_text (self, part, id);
  const TsPlace *place = part == TS_PART_ENTRY ? ts_settlement_find_place (self, id) : NULL;

  return place ? g_strdup (place->entry) : ts_mentions_render (self, text ? text->source : NULL);
}

TsSize
ts_settlement_find_era (const TsSettlement *self, guint year)
{
  TsSize size = self->size;

  while (size > 0 && self->eras[size].first_year > year)
    size--;
  return size;
}

guint
ts_settlement_get_today (const TsSettlement *self)
{
  return self->eras[self->size].last_year;
}

gboolean
ts_size_builds_wall (TsSize size)
{
  return size == TS_SIZE_SMALL_TOWN || size == TS_SIZE_SMALL_CITY || size == TS_SIZE_METROPOLIS;
}

guint
ts_settlement_count_namesakes (const TsSettlement *self, const TsPlace *place, TsSize era)
{
  guint count = 0;

  for (TS_EACH (const TsPlace, other, self->places))
    count +=
        (other->founded <= era || era == self->size) && g_str_equal (other->entry, place->entry);
  return count;
}

/* Without case or accents, and with the apostrophe that a keyboard has. */
static void
append_searchable (GString *out, const char *text)
{
  g_autofree char *bare = ts_words_unaccent (text);

  for (const char *p = bare; *p; p = g_utf8_next_char (p))
    g_string_append_unichar (out, g_utf8_get_char (p) == 0x2019 ? '\'' : g_utf8_get_char (p));
  g_string_append_c (out, ' ');
}

gboolean
ts_settlement_place_matches (const TsSettlement *self, const TsPlace *place, const char *query)
{
  g_autoptr (GString) all = g_string_new (NULL);
  g_autoptr (GString) wanted = g_string_new (NULL);
  g_auto (GStrv) words = NULL;

  for (TsPart part = 0; part <= TS_PART_ENTRY; part++)
    {
      g_autofree char *text = ts_settlement_dup_text (self, part, place->id);

      append_searchable (all, text);
    }
  append_searchable (wanted, query);
  words = g_strsplit (wanted->str, " ", 0);
  for (char **word = words; *word; word++)
    if (!strstr (all->str, *word))
      return FALSE;
  return TRUE;
}
