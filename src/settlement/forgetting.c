#include "settlement/forgetting.h"

#include "settlement/mentions.h"
#include "settlement/people/succession.h"

typedef struct
{
  TsThing thing;
  gboolean is_replaced; /* another takes its id */
  guint keeper;         /* of a place */
} Loss;

static const TsPlace *
find_heir (const TsSettlement *town, guint gone, guint holder)
{
  guint n_places = town->places->len;

  for (guint i = 0; i < n_places; i++)
    {
      const TsPlace *place = ts_settlement_get_place (town, (holder + gone + i) % n_places);

      if (place->id != gone && place->id != holder && place->keeper)
        return place;
    }
  return NULL;
}

static void
redirect_mentions (TsText *text, const Loss *loss, const TsPlace *heir)
{
  g_autoptr (GString) source = g_string_new (NULL);
  const char *done = text->source;

  for (TsMention mention = { .end = done }; ts_mention_next (&mention); done = mention.end)
    {
      TsMention moved = mention;

      g_string_append_len (source, done, mention.start - done);
      if (ts_mention_is_of (&mention, loss->thing))
        moved.id = heir->id;
      else if (ts_mention_is_of (&mention, (TsThing){ TS_KIND_PERSON, loss->keeper }))
        moved.id = heir->keeper;
      ts_mention_append_source (&moved, source);
    }
  ts_text_set_source (text, g_string_append (source, done)->str);
  text->is_tied = FALSE;
}

/* A place keeps its name when the person that it was named for goes. */
static gboolean
must_read_the_same (const TsSettlement *town, const TsTextIter *at, const Loss *loss)
{
  const TsEvent *event =
      at->thing.kind == TS_KIND_EVENT ? ts_settlement_find (town, at->thing) : NULL;

  return at->text->is_edited || ts_settlement_is_locked (town, at->thing) ||
         (event && event->kind == TS_EVENT_NEWS) ||
         (ts_part_is_name (at->part) && !(loss->is_replaced && at->part == TS_PART_NAME));
}

static void
forget_in (const TsSettlement *town, const TsTextIter *at, const Loss *loss)
{
  TsText *text = at->text;
  gboolean is_redirected = at->part == TS_PART_HOOK && text->is_loose && !loss->is_replaced &&
                           loss->keeper && !must_read_the_same (town, at, loss);
  const TsPlace *heir;

  if (!ts_mentions_include (text->source, loss->thing) &&
      !(is_redirected &&
        ts_mentions_include (text->source, (TsThing){ TS_KIND_PERSON, loss->keeper })))
    return;

  if (must_read_the_same (town, at, loss))
    ts_text_spell_out (text, town, ts_mention_is_of, loss->thing);
  else if (is_redirected && (heir = find_heir (town, loss->thing.id, at->thing.id)))
    redirect_mentions (text, loss, heir);
  else if (!(text->is_loose && loss->is_replaced))
    ts_text_clear (text);
}

static void
forget_mentions (TsSettlement *self, Loss loss)
{
  for (TsTextIter at = { 0 }; ts_settlement_next_text (self, &at);)
    if (at.text->source && !(at.thing.kind == loss.thing.kind && at.thing.id == loss.thing.id))
      forget_in (self, &at, &loss);
}

/* What came from a table's entry is still in the table. */
static gboolean
is_own (const TsSettlement *town, const TsText *text, const char *detail)
{
  g_autofree char *shown = ts_mentions_render (town, text->source);

  return text->is_edited && text->source && g_strcmp0 (shown, detail) != 0;
}

static void
move_to_notes (TsSettlement *self, TsText *text, const char *detail)
{
  g_autofree char *joined = NULL;

  if (is_own (self, text, detail))
    {
      joined = self->notes.source ? g_strjoin ("\n\n", self->notes.source, text->source, NULL)
                                  : g_strdup (text->source);
      ts_text_set_source (&self->notes, joined);
      self->notes.is_edited = TRUE;
    }
  ts_text_clear (text);
}

/* People */

static void
drop_ties (TsSettlement *self, guint person, gboolean keeps_own)
{
  for (guint i = self->ties->len; i-- > 0;)
    {
      const TsTie *tie = &g_array_index (self->ties, TsTie, i);

      if (ts_tie_get_other (tie, person) && !(keeps_own && (ts_tie_is_fixed (tie) || tie->place)))
        g_array_remove_index (self->ties, i);
    }
}

static void
forget_person (TsSettlement *self, guint id)
{
  forget_mentions (self, (Loss){ { TS_KIND_PERSON, id } });
  drop_ties (self, id, FALSE);
  ts_settlement_vacate_posts (self, id);
  ts_settlement_drop (self, (TsThing){ TS_KIND_PERSON, id });
}

void
ts_settlement_blank_person (TsSettlement *self, TsPerson *person)
{
  move_to_notes (self, &person->trait, NULL);
  move_to_notes (self, &person->look, NULL);
  move_to_notes (self, &person->wants, NULL);
  move_to_notes (self, &person->notes, NULL);
  drop_ties (self, person->id, TRUE);
  if (!person->name.is_edited)
    {
      forget_mentions (self, (Loss){ { TS_KIND_PERSON, person->id }, TRUE });
      ts_text_clear (&person->name);
      person->is_discovered = FALSE;
    }
  if (!person->role.is_edited)
    ts_text_clear (&person->role);
  person->has_age = person->is_age_typed;
  person->is_child &= person->is_age_typed;
}

/* Places */

static gboolean
outlives_place (const TsSettlement *town, const TsPerson *keeper, const TsEntry *entry)
{
  TsPerson rest = *keeper;

  rest.name.is_edited =
      is_own (town, &keeper->name, entry ? entry->details[TS_DETAIL_OWNER] : NULL);
  return keeper->is_locked || keeper->id == town->ruler || ts_person_is_edited (&rest);
}

static void
forget_place_events (TsSettlement *self, guint place)
{
  for (guint i = self->history->len; i-- > 0;)
    {
      TsEvent *event = ts_settlement_get_event (self, i);

      if (event->place != place)
        continue;
      event->place = 0;
      if (!event->text.is_edited && !event->is_locked)
        g_array_remove_index (self->history, i);
    }
}

static void
forget_place (TsSettlement *self, const TsPlace *place)
{
  TsThing thing = { TS_KIND_PLACE, place->id };
  const TsPerson *keeper = ts_settlement_find_person (self, place->keeper);

  forget_mentions (self, (Loss){ thing, FALSE, place->keeper });
  forget_place_events (self, thing.id);
  if (keeper && !outlives_place (self, keeper, NULL))
    forget_person (self, keeper->id);
  for (TS_EACH (TsPerson, person, self->people))
    if (person->place == thing.id)
      person->place = 0;
  for (guint i = self->rumours->len; i-- > 0;)
    if (g_array_index (self->rumours, TsRumour, i).place == thing.id)
      g_array_remove_index (self->rumours, i);
}

void
ts_settlement_blank_place (TsSettlement *self, TsPlace *place, const TsEntry *entry)
{
  char *const *details = entry ? entry->details : (char *[TS_N_DETAILS]){ NULL };
  TsPerson *keeper = ts_settlement_find_person (self, place->keeper);

  move_to_notes (self, &place->why, details[TS_DETAIL_DESCRIPTION]);
  move_to_notes (self, &place->hook, details[TS_DETAIL_HOOK]);
  move_to_notes (self, &place->stock, NULL);
  move_to_notes (self, &place->notes, details[TS_DETAIL_NOTES]);
  if (place->origin == TS_ORIGIN_ROLLED || !is_own (self, &place->name, details[TS_DETAIL_NAME]))
    {
      forget_mentions (self, (Loss){ { TS_KIND_PLACE, place->id }, TRUE });
      forget_place_events (self, place->id);
      ts_text_clear (&place->name);
      place->is_discovered = FALSE;
    }

  for (TS_EACH (TsPerson, person, self->people))
    if (person->place == place->id && person != keeper)
      person->place = 0;
  if (keeper && outlives_place (self, keeper, entry))
    keeper->place = place->keeper = 0;
  else if (keeper)
    {
      keeper->name.is_edited = FALSE; /* it was the entry's */
      ts_settlement_blank_person (self, keeper);
      keeper->lot = keeper->resident = keeper->is_head = 0;
    }
}

/* Factions */

void
ts_settlement_blank_faction (TsSettlement *self, TsFaction *faction)
{
  move_to_notes (self, &faction->aim, NULL);
  forget_mentions (self, (Loss){ { TS_KIND_FACTION, faction->id }, TRUE });
  ts_text_clear (&faction->name);
}

static void
forget_faction (TsSettlement *self, guint id)
{
  forget_mentions (self, (Loss){ { TS_KIND_FACTION, id } });
  for (TS_EACH (TsPerson, person, self->people))
    if (person->faction == id)
      person->faction = 0;
  for (TS_EACH (TsFaction, faction, self->factions))
    if (faction->opponent == id)
      faction->opponent = 0;
}

void
ts_settlement_forget (TsSettlement *self, TsThing thing)
{
  if (!ts_settlement_find (self, thing))
    return;

  if (thing.kind == TS_KIND_PLACE)
    forget_place (self, ts_settlement_find (self, thing));
  else if (thing.kind == TS_KIND_PERSON)
    forget_person (self, thing.id);
  else if (thing.kind == TS_KIND_FACTION)
    forget_faction (self, thing.id);
  else
    forget_mentions (self, (Loss){ thing });
  ts_settlement_drop (self, thing);
}
