#include "settlement/time/outcome.h"

#include "settlement/mentions.h"
#include "settlement/people/ties.h"

/* A copy shares its strings, so a thing that has not changed is the same byte for byte. The result
 * borrows them. */
static GArray *
list_changed (const TsSettlement *before, const TsSettlement *after, TsKind kind)
{
  GArray *list = ts_settlement_get_list (after, kind);
  gsize size = g_array_get_element_size (list);
  GArray *changed = g_array_new (FALSE, FALSE, size);

  for (guint i = 0; i < list->len; i++)
    {
      gconstpointer old =
          ts_settlement_find (before, (TsThing){ kind, ts_settlement_get_id (after, kind, i) });

      if (!old || memcmp (old, list->data + i * size, size) != 0)
        g_array_append_vals (changed, list->data + i * size, 1);
    }
  return changed;
}

TsSettlement *
ts_outcome_new (const TsSettlement *before, const TsSettlement *after)
{
  g_autoptr (GArray) places = list_changed (before, after, TS_KIND_PLACE);
  g_autoptr (GArray) people = list_changed (before, after, TS_KIND_PERSON);
  g_autoptr (GArray) ties = list_changed (before, after, TS_KIND_TIE);
  g_autoptr (GArray) factions = list_changed (before, after, TS_KIND_FACTION);

  return ts_settlement_copy (&(TsSettlement){ after->tables, after->lexicon, .places = places,
                                              .people = people, .ties = ties, .factions = factions,
                                              .last_other_id = before->last_other_id });
}

static gboolean
is_here (const TsSettlement *town, guint id)
{
  const TsPerson *person = ts_settlement_find_person (town, id);

  return person && ts_person_is_here (person);
}

gboolean
ts_text_holds (const TsText *self, const TsSettlement *town, gboolean must_be_here)
{
  for (TsMention mention = { .end = self->source }; ts_mention_next (&mention);)
    {
      TsThing thing = ts_mention_get_thing (&mention);

      if (thing.kind &&
          (!ts_settlement_find (town, thing) ||
           (must_be_here && thing.kind == TS_KIND_PERSON && !is_here (town, thing.id))))
        return FALSE;
    }
  return TRUE;
}

static void
restore_text (TsText *text, const TsText *from, const TsSettlement *town, gboolean must_be_here)
{
  if (!text || !ts_text_is_blank (text) || !from->source ||
      !ts_text_holds (from, town, must_be_here))
    return;
  *text = *from;
  g_ref_string_acquire (text->source);
  text->is_tied = FALSE;
}

/* Those that a hook implies are made again from the hook. */
static void
restore_tie (const TsTie *from, gboolean was_new, TsSettlement *town)
{
  TsTie *tie = ts_settlement_find_tie (town, from->from, from->to);

  if (!tie && was_new && !from->place && is_here (town, from->from) && is_here (town, from->to) &&
      ts_ties_would_suit (town, ts_settlement_find_person (town, from->from),
                          ts_settlement_find_person (town, from->to), from->kind) &&
      (tie = ts_ties_add (town, from->from, from->to, from->kind)))
    tie->is_secret |= from->is_secret;
  if (tie && tie->kind == from->kind && tie->from == from->from)
    restore_text (&tie->text, &from->text, town, FALSE);
}

static gboolean
enlist (TsSettlement *town, guint id, guint faction)
{
  TsPerson *person = ts_settlement_find_person (town, id);

  if (!is_here (town, id) || id == town->ruler || (person->faction && person->faction != faction))
    return FALSE;
  person->faction = faction;
  return TRUE;
}

static void
restore_faction (const TsSettlement *self, const TsFaction *from, TsSettlement *town)
{
  TsFaction *faction = ts_settlement_find_faction (town, from->id);

  if (faction && !faction->leader && enlist (town, from->leader, from->id))
    faction->leader = from->leader;
  if (!faction || faction->strength > 0)
    return;
  faction->strength = from->strength;
  for (TS_EACH (const TsPerson, person, self->people))
    if (person->faction == from->id)
      enlist (town, person->id, from->id);
}

void
ts_outcome_restore (const TsSettlement *self, TsSettlement *town)
{
  for (TsTextIter at = { 0 }; ts_settlement_next_text (self, &at);)
    if (at.thing.kind != TS_KIND_TIE)
      restore_text (ts_settlement_find_text (town, at.part, at.thing.id), at.text, town, TRUE);
  for (TS_EACH (const TsTie, tie, self->ties))
    restore_tie (tie, tie->id > self->last_other_id, town);
  for (TS_EACH (const TsFaction, faction, self->factions))
    restore_faction (self, faction, town);
}
