#include "settlement/people/succession.h"

#include "base/random.h"
#include "settlement/mentions.h"
#include "settlement/people/casting.h"
#include "settlement/people/ties.h"

/* Somebody who is rolled at the greatest age and lives through the longest era is younger. */
#define LAST_AGE 96
#define MIDDLE_AGE 40

gboolean
ts_person_is_fixed (const TsPerson *self, const TsSettlement *town)
{
  const TsFaction *faction = ts_settlement_find_faction (town, self->faction);

  return ts_person_is_edited (self) ||
         ts_settlement_is_locked (town, (TsThing){ TS_KIND_PERSON, self->id }) ||
         (faction && faction->is_locked);
}

gboolean
ts_person_is_free (const TsPerson *self, const TsSettlement *town)
{
  return ts_person_is_here (self) && !self->is_child && !self->is_visitor && !self->is_secret &&
         self->id != town->ruler && !ts_settlement_find_kept_place (town, self->id) &&
         !ts_person_is_fixed (self, town);
}

guint
ts_settlement_find_heir (TsSettlement *self, guint person, guint luck)
{
  static const TsTieKind claims[] = { TS_TIE_CHILD, TS_TIE_APPRENTICE, TS_TIE_SPOUSE,
                                      TS_TIE_SIBLING, TS_TIE_KIN };
  const TsPerson *holder = ts_settlement_find_person (self, person);
  TsDate today = ts_settlement_get_date (self);
  TsPerson heir = { .is_secret = holder->is_secret,
                    .gender = TS_GENDER_HE + luck % 2,
                    .has_age = TRUE,
                    .born = holder->born + 24 * 12 + (TsDate) (luck / 2 % 180),
                    .lot = holder->lot };
  gboolean is_child = today - heir.born >= 20 * 12 && today - heir.born < 75 * 12;

  for (guint i = 0; i < G_N_ELEMENTS (claims) && !holder->is_secret; i++)
    for (TS_EACH (const TsTie, tie, self->ties))
      {
        const TsPerson *other = ts_settlement_find_person (self, ts_tie_get_other (tie, person));

        if (other && ts_tie_get_kind (tie, person) == claims[i] &&
            ts_person_is_free (other, self) && ts_settlement_get_age (self, other) < 60)
          return other->id;
      }

  if (!is_child)
    heir.born = today - 24 * 12 - (TsDate) (luck / 2 % 300);
  ts_ties_add (self, person, ts_cast_add (self, heir)->id, is_child ? TS_TIE_CHILD : TS_TIE_KIN);
  return self->last_person_id;
}

static void
clear_if_rolled (const TsSettlement *town, TsThing holder, TsText *text)
{
  if (!text->is_edited && !ts_settlement_is_locked (town, holder))
    ts_text_clear (text);
}

gboolean
ts_person_is_retired (const TsPerson *self)
{
  return self->role.source && !self->role.is_edited &&
         g_str_has_prefix (self->role.source, "former ");
}

static void
retire (TsPerson *person)
{
  g_autofree char *role = NULL;

  if (!person || !person->role.source || person->role.is_edited || person->is_locked ||
      !ts_person_is_here (person))
    return;
  role = g_strconcat ("former ", person->role.source, NULL);
  ts_text_set_source (&person->role, role);
}

/* A hook is its keeper's trouble, and may be another's because of the place that they keep. */
static void
clear_hooks_of (TsSettlement *self, guint person)
{
  for (TS_EACH (TsPlace, place, self->places))
    if (ts_mentions_include (place->hook.source, (TsThing){ TS_KIND_PERSON, person }))
      clear_if_rolled (self, (TsThing){ TS_KIND_PLACE, place->id }, &place->hook);
}

void
ts_settlement_hand_over_place (TsSettlement *self, guint place, guint person)
{
  TsPlace *kept = ts_settlement_find_place (self, place);
  TsPlace *left = ts_settlement_find_kept_place (self, person);
  TsPerson *old = ts_settlement_find_person (self, kept->keeper);
  TsPerson *heir = ts_settlement_find_person (self, person);

  if (old == heir)
    return;
  if (left)
    left->keeper = 0;
  if (old)
    {
      old->place = 0;
      if (old->id != self->ruler)
        retire (old);
      clear_hooks_of (self, old->id);
    }
  kept->keeper = person;
  heir->place = place;
  heir->is_visitor = FALSE;
  if (person != self->ruler)
    clear_if_rolled (self, (TsThing){ TS_KIND_PERSON, person }, &heir->role);
  if (kept->lot && !heir->is_head && !heir->resident)
    heir->lot = kept->lot;
}

void
ts_settlement_hand_over_rule (TsSettlement *self, guint person)
{
  TsPerson *old = ts_settlement_find_person (self, self->ruler);
  TsPerson *heir = ts_settlement_find_person (self, person);

  if (old == heir)
    return;
  self->ruler = person;
  heir->is_visitor = FALSE;
  clear_if_rolled (self, (TsThing){ TS_KIND_PERSON, person }, &heir->role);
  if (!old)
    return;

  if (ts_text_is_blank (&heir->role))
    ts_text_set_source (&heir->role, old->role.source);
  if (!ts_settlement_find_kept_place (self, old->id))
    {
      heir->place = heir->place ? heir->place : old->place;
      old->place = 0;
    }
  retire (old);
  clear_if_rolled (self, (TsThing){ TS_KIND_PERSON, old->id }, &old->wants);
}

void
ts_settlement_bequeath (TsSettlement *self, guint person, guint luck)
{
  const TsPlace *kept = ts_settlement_find_kept_place (self, person);

  if (kept)
    ts_settlement_hand_over_place (self, kept->id, ts_settlement_find_heir (self, person, luck));
  if (self->ruler == person)
    ts_settlement_hand_over_rule (self, ts_settlement_find_heir (self, person, luck / 7));
}

void
ts_settlement_vacate_posts (TsSettlement *self, guint person)
{
  TsPlace *kept = ts_settlement_find_kept_place (self, person);

  if (kept)
    kept->keeper = 0;
  if (self->ruler == person)
    self->ruler = 0;
  for (TS_EACH (TsFaction, faction, self->factions))
    if (faction->leader == person)
      faction->leader = 0;
}

static void
loosen_ties (TsSettlement *self, guint person)
{
  for (guint i = self->ties->len; i-- > 0;)
    {
      TsTie *tie = &g_array_index (self->ties, TsTie, i);
      const TsPerson *other = ts_settlement_find_person (self, ts_tie_get_other (tie, person));

      if (!other || ts_tie_is_fixed (tie))
        continue;
      tie->place = tie->pattern = 0;
      ts_text_clear (&tie->text);
      if (!ts_tie_kind_is_family (tie->kind) || !ts_person_is_here (other))
        g_array_remove_index (self->ties, i);
    }
}

void
ts_settlement_depart (TsSettlement *self, guint person, TsPresence presence, TsDate date)
{
  TsPerson *gone = ts_settlement_find_person (self, person);

  ts_settlement_vacate_posts (self, person);
  gone->presence = presence;
  gone->until = date;
  gone->place = gone->faction = 0;
  if (ts_person_is_retired (gone))
    ts_text_set_source (&gone->role, gone->role.source + strlen ("former "));

  loosen_ties (self, person);
  clear_hooks_of (self, person);
  for (TS_EACH (TsPerson, other, self->people))
    if (ts_person_is_here (other) &&
        ts_mentions_include (other->wants.source, (TsThing){ TS_KIND_PERSON, person }))
      clear_if_rolled (self, (TsThing){ TS_KIND_PERSON, other->id }, &other->wants);
}

static void
retell_ties (TsSettlement *self, guint person)
{
  for (TS_EACH (TsTie, tie, self->ties))
    if (ts_tie_get_other (tie, person))
      clear_if_rolled (self, (TsThing){ TS_KIND_TIE, tie->id }, &tie->text);
}

void
ts_settlement_bring_back (TsSettlement *self, guint person)
{
  ts_settlement_find_person (self, person)->presence = TS_PRESENCE_HERE;
  retell_ties (self, person);
}

void
ts_settlement_come_of_age (TsSettlement *self, guint id)
{
  TsPerson *person = ts_settlement_find_person (self, id);
  TsThing thing = { TS_KIND_PERSON, id };

  person->is_child = FALSE;
  clear_if_rolled (self, thing, &person->role);
  clear_if_rolled (self, thing, &person->look);
  clear_if_rolled (self, thing, &person->wants);
  retell_ties (self, person->id);
}

static void
die_of_age (TsSettlement *self, guint id, TsDate born)
{
  guint luck = ts_random_scramble ((guint32) self->seed + id);
  TsDate earliest = TS_DATE (self->eras[self->size].first_year, 1);
  TsDate date = MAX (born + (LAST_AGE - 14) * 12 + (TsDate) (luck % (14 * 12)), earliest);

  for (TS_EACH (const TsEvent, event, self->history))
    if (event->kind == TS_EVENT_NEWS &&
        ts_mentions_include (event->text.source, (TsThing){ TS_KIND_PERSON, id }))
      date = MAX (date, ts_event_get_date (event));
  ts_settlement_bequeath (self, id, luck);
  ts_settlement_depart (self, id, TS_PRESENCE_DEAD, MIN (date, ts_settlement_get_date (self)));
}

void
ts_settlement_let_age (TsSettlement *self)
{
  for (guint i = 0; i < self->people->len; i++)
    {
      TsPerson *person = ts_settlement_get_person (self, i);
      guint age =
          person->has_age && ts_person_is_here (person) ? ts_settlement_get_age (self, person) : 0;

      if (person->is_child && age >= TS_ADULT_AGE)
        ts_settlement_come_of_age (self, person->id);
      if (age >= LAST_AGE && !ts_person_is_fixed (person, self) &&
          self->people->len + 2 <= TS_MAX_PEOPLE)
        die_of_age (self, person->id, person->born);
    }
}

void
ts_settlement_outgrow_words (TsSettlement *self)
{
  for (TS_EACH (TsPerson, person, self->people))
    {
      TsText *texts[] = { &person->role, &person->trait, &person->look, &person->wants };

      if (!ts_person_is_here (person) || ts_settlement_get_age (self, person) < MIDDLE_AGE ||
          ts_person_is_fixed (person, self))
        continue;
      for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
        if (ts_lexicon_find_marks (self->lexicon, texts[i]->pattern).marks & TS_LINE_YOUNG)
          ts_text_clear (texts[i]);
    }
}
