#include "settlement/time/happening.h"

#include "settlement/mentions.h"
#include "settlement/people/homes.h"
#include "settlement/people/ties.h"
#include "settlement/prose/fill.h"
#include "settlement/time/changes.h"
#include "settlement/time/outcome.h"
#include "settlement/timeline.h"

static void
happening_clear (TsHappening *self)
{
  ts_text_clear (&self->event.text);
  ts_text_clear (&self->event.cause);
  ts_text_clear (&self->tie_text);
  g_free (self->text);
  g_free (self->cause);
  g_clear_pointer (&self->outcome, ts_settlement_unref);
}

TS_DEFINE_REF_FUNCS (TsHappening, ts_happening, happening_clear)

static guint32
mix (guint32 hash, guint32 more)
{
  return ts_random_scramble (hash + more + 1);
}

static guint32
mix_text (guint32 hash, const TsText *text)
{
  return mix (hash, text && text->source ? g_str_hash (text->source) : 0);
}

static guint32
hash_premises (const TsHappening *self, const TsSettlement *town)
{
  guint32 hash = mix_text (0, ts_happening_kind_find_ground (self->kind, town, &self->parties));

  for (guint i = 0; i < G_N_ELEMENTS (self->parties.people); i++)
    {
      const TsPerson *person = ts_settlement_find_person (town, self->parties.people[i]);

      if (person)
        hash = mix (mix_text (hash, &person->role), person->presence);
    }
  return hash;
}

static guint32
hash_consequences (const TsSettlement *before, const TsSettlement *after)
{
  guint32 hash = mix (after->people->len - before->people->len,
                      after->ruler != before->ruler ? after->ruler : 0);

  for (TS_EACH (const TsPlace, place, after->places))
    if (place->keeper != ts_settlement_find_place (before, place->id)->keeper)
      hash = mix (mix (hash, place->id), place->keeper);
  for (TS_EACH (const TsFaction, faction, after->factions))
    {
      const TsFaction *old = ts_settlement_find_faction (before, faction->id);

      if (old && old->leader && old->leader != faction->leader)
        hash = mix (mix (hash, faction->id), faction->leader);
    }
  return hash;
}

static void
settle (const TsHappening *self, TsSettlement *town)
{
  const TsParties *parties = &self->parties;

  if (self->kind->ground == TS_GROUND_HOOK)
    ts_text_clear (&ts_settlement_find_place (town, parties->place)->hook);
  else if (self->kind->ground == TS_GROUND_WANT)
    ts_text_clear (&ts_settlement_find_person (town, parties->people[0])->wants);
  else if (self->kind->ground == TS_GROUND_TIE)
    ts_settlement_drop (
        town,
        (TsThing){ TS_KIND_TIE,
                   ts_settlement_find_tie (town, parties->people[0], parties->people[1])->id });
}

/* A tie's own list would give the two another past than the one that the news has just told. */
static void
tie_parties (const TsHappening *self, TsSettlement *town)
{
  const guint *people = self->parties.people;
  const char *source = self->tie_text.source;
  TsTie *tie = ts_ties_add (town, people[0], people[1], self->kind->becomes);

  if (!tie)
    return;
  tie->is_secret = self->event.is_secret;
  if (ts_mentions_include (source, (TsThing){ TS_KIND_PERSON, people[0] }) &&
      ts_mentions_include (source, (TsThing){ TS_KIND_PERSON, people[1] }))
    ts_text_set_source (&tie->text, source);
}

/* Returns the parties, with any that it has added. */
static TsParties
take_effect (const TsHappening *self, TsSettlement *town)
{
  TsParties parties = self->parties;

  if (self->kind->flags & TS_HAPPENING_SETTLES)
    settle (self, town);
  if (self->kind->becomes)
    tie_parties (self, town);
  if (self->kind->effect)
    self->kind->effect (town, &parties);
  return parties;
}

/* Finding houses takes longer than all the rest, so the plan is hidden unless somebody needs one.
 */
static void
fill (TsWriter *writer)
{
  TsSettlement *town = writer->town;
  struct _TsPlan *plan = g_steal_pointer (&town->plan);
  gboolean is_house_needed = FALSE;

  ts_prose_fill_with (writer);
  town->plan = plan;
  for (TS_EACH (const TsPerson, person, town->people))
    is_house_needed |= !person->lot && ts_person_is_here (person) && !person->is_visitor;
  if (is_house_needed)
    ts_settlement_house_people (town);
}

/* A faction that it has ended lives on in its words. */
static void
spell_out_ended (TsHappening *self, const TsSettlement *before, const TsSettlement *after)
{
  for (guint i = 0; i < 2; i++)
    {
      TsThing faction = { TS_KIND_FACTION, self->parties.factions[i] };

      if (!faction.id || ts_settlement_find (after, faction))
        continue;
      ts_text_spell_out (&self->event.text, before, ts_mention_is_of, faction);
      ts_text_spell_out (&self->event.cause, before, ts_mention_is_of, faction);
    }
}

static gboolean
words_hold (const TsHappening *self, const TsSettlement *town)
{
  return ts_text_holds (&self->event.text, town, FALSE) &&
         ts_text_holds (&self->event.cause, town, FALSE);
}

static void
add_event (const TsHappening *self, TsSettlement *town)
{
  g_ref_string_acquire (self->event.text.source);
  g_ref_string_acquire (self->event.cause.source);
  ts_timeline_insert (town, self->event);
}

/* What is lacking is known only by who comes. */
static gboolean
enact (TsHappening *self, TsWriter *writer, TsLineUses *uses, const TsSettlement *before)
{
  const TsHappeningKind *kind = self->kind;
  gboolean is_told_after = kind->flags & TS_HAPPENING_TOLD_AFTER;
  gboolean is_cause_after = kind->ground == TS_GROUND_LACK;
  TsEvent *event = &self->event;
  TsParties parties = self->parties;

  if ((!is_cause_after && !ts_tell_cause (writer, uses, kind, &parties, &event->cause)) ||
      (!is_told_after && !ts_tell_happening (writer, uses, kind, &parties, &event->text)))
    return FALSE;
  if (ts_happening_kind_is_quiet (kind))
    return TRUE;

  ts_text_set_source (&self->tie_text, event->text.source);
  parties = take_effect (self, writer->town);
  self->parties.founded = parties.founded;
  fill (writer);
  if ((is_cause_after && !ts_tell_cause (writer, uses, kind, &parties, &event->cause)) ||
      (is_told_after && !ts_tell_happening (writer, uses, kind, &parties, &event->text)))
    return FALSE;
  if (!(kind->flags & TS_HAPPENING_TELLS_POSTS))
    ts_tell_successions (writer, uses, before, event);
  spell_out_ended (self, before, writer->town);
  self->consequences = hash_consequences (before, writer->town);
  self->outcome = ts_outcome_new (before, writer->town);
  return words_hold (self, writer->town);
}

TsHappening *
ts_happening_new (TsSettlement **town, const TsHappeningKind *kind, const TsParties *parties,
                  TsRandom random, TsLineUses *uses, const TsSettlement *others, char **changes)
{
  const TsSettlement *before = *town;
  g_autoptr (TsHappening) self = g_atomic_rc_box_new0 (TsHappening);
  g_autoptr (TsSettlement) after = NULL;
  g_auto (TsWriter) writer = { 0 };

  if (!ts_happening_kind_get_odds (kind, before, parties))
    return NULL;
  *self = (TsHappening){
    kind,
    *parties,
    { before->last_event_id + 1, .is_secret = ts_happening_kind_is_secret (kind, before, parties),
      .year = ts_settlement_get_today (before), .month = before->month, .kind = TS_EVENT_NEWS },
    .random = random,
    .last_person_id = before->last_person_id
  };
  self->premises = hash_premises (self, before);

  after = ts_settlement_copy (before);
  ts_writer_init (&writer, after, others, random);
  if (!enact (self, &writer, uses, before))
    return NULL;
  self->text = ts_mentions_render (after, self->event.text.source);
  self->cause = ts_mentions_render (after, self->event.cause.source);
  after->last_event_id++;
  add_event (self, after);
  *changes = ts_changes_describe (before, after);
  ts_settlement_step (town, g_steal_pointer (&after));
  return g_steal_pointer (&self);
}

static gboolean
enact_again (const TsHappening *self, const TsSettlement *before, TsSettlement *after)
{
  g_auto (TsWriter) writer = { 0 };

  after->last_person_id = self->last_person_id;
  take_effect (self, after);
  ts_outcome_restore (self->outcome, after);
  after->last_person_id = before->last_person_id;

  /* One more than there was room for would have the id of somebody else. */
  if (hash_consequences (before, after) != self->consequences)
    return FALSE;
  ts_writer_init (&writer, after, NULL, self->random);
  fill (&writer);
  return hash_consequences (before, after) == self->consequences;
}

gboolean
ts_happening_repeat (const TsHappening *self, TsSettlement **town, char **changes)
{
  g_autoptr (TsSettlement) after = NULL;

  if (!ts_happening_kind_get_odds (self->kind, *town, &self->parties) ||
      hash_premises (self, *town) != self->premises)
    return FALSE;
  after = ts_settlement_copy (*town);
  if ((self->outcome && !enact_again (self, *town, after)) || !words_hold (self, after))
    return FALSE;
  add_event (self, after);
  *changes = ts_changes_describe (*town, after);
  ts_settlement_step (town, g_steal_pointer (&after));
  return TRUE;
}
