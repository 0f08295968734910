#include "settlement/time/changes.h"

#include <glib/gi18n.h>

#include "settlement/map/streets.h"
#include "settlement/mentions.h"
#include "settlement/time/likelihood.h"

typedef struct
{
  const TsSettlement *before, *after;
  GString *lines;
  GPtrArray *texts; /* that the lines were made from */
} Comparison;

static void G_GNUC_PRINTF (2, 3) say (Comparison *self, const char *format, ...)
{
  va_list arguments;

  if (self->lines->len > 0)
    g_string_append_c (self->lines, '\n');
  va_start (arguments, format);
  g_string_append_vprintf (self->lines, format, arguments);
  va_end (arguments);
}

static const char *
keep (Comparison *self, char *text)
{
  g_ptr_array_add (self->texts, text);
  return text;
}

static const char *
show (Comparison *self, const TsText *text)
{
  return keep (self, ts_mentions_render (self->after, text->source));
}

static const char *
show_person (Comparison *self, guint id)
{
  return keep (self, ts_settlement_dup_name (self->after, (TsThing){ TS_KIND_PERSON, id }));
}

/* As it stands inside a sentence. */
static const char *
show_mention (Comparison *self, TsMentionKind kind, guint id)
{
  GString *text = g_string_new (NULL);

  ts_mention_append_text (&(TsMention){ kind, id }, self->after, text);
  return keep (self, g_string_free (text, FALSE));
}

static gboolean
differ (const TsText *a, const TsText *b)
{
  return a->source != b->source && g_strcmp0 (a->source, b->source) != 0;
}

static const char *
show_address (Comparison *self, guint lot)
{
  return keep (self, ts_settlement_dup_address (self->after, lot));
}

static void
compare_person (Comparison *self, const TsPerson *old, const TsPerson *now)
{
  if (!old)
    say (self, _ ("New: %s (%s), aged %u"), show (self, &now->name), show (self, &now->role),
         ts_settlement_get_age (self->after, now));
  else if (old->presence != now->presence && now->presence == TS_PRESENCE_DEAD)
    say (self, _ ("%s is dead"), show (self, &now->name));
  else if (old->presence != now->presence)
    say (self, _ ("%s has left"), show (self, &now->name));
  if (!old || !ts_person_is_here (now))
    return;

  if (differ (&old->role, &now->role) && old->place == now->place && now->id != self->after->ruler)
    /* Translators: a person, and a role such as “healer”. */
    say (self, _ ("%s has a new role: %s"), show (self, &now->name), show (self, &now->role));
  if (old->lot != now->lot && now->lot)
    say (self, _ ("%s moves to %s"), show (self, &now->name), show_address (self, now->lot));
  if (old->faction != now->faction && now->faction)
    say (self, _ ("%s joins %s"), show (self, &now->name),
         show_mention (self, TS_MENTION_FACTION, now->faction));
  if (differ (&old->wants, &now->wants))
    say (self, _ ("%s has a new want: %s"), show (self, &now->name), show (self, &now->wants));
}

static void
compare_place (Comparison *self, const TsPlace *old, const TsPlace *now)
{
  if (old->keeper != now->keeper)
    say (self, _ ("%s now keeps %s"), show_person (self, now->keeper),
         show_mention (self, TS_MENTION_PLACE, now->id));
  if (differ (&old->hook, &now->hook))
    say (self, _ ("New hook at %s: %s"), show_mention (self, TS_MENTION_PLACE, now->id),
         show (self, &now->hook));
}

static gboolean
is_here (const TsSettlement *town, guint id)
{
  const TsPerson *person = ts_settlement_find_person (town, id);

  return person && ts_person_is_here (person);
}

/* The ties of a hook come and go with it, and those of the dead need no telling. */
static void
compare_ties (Comparison *self)
{
  for (TS_EACH (const TsTie, tie, self->after->ties))
    if (tie->id > self->before->last_other_id && !tie->place && is_here (self->after, tie->from) &&
        is_here (self->after, tie->to))
      /* Translators: a person, what they are to another, such as “Creditor”, and that other. */
      say (self, _ ("New tie: %s (%s) and %s"), show_person (self, tie->to),
           ts_tie_kind_get_label (tie->kind), show_person (self, tie->from));
  for (TS_EACH (const TsTie, tie, self->before->ties))
    if (!tie->place && !ts_settlement_find_tie (self->after, tie->from, tie->to) &&
        is_here (self->after, tie->from) && is_here (self->after, tie->to))
      /* Translators: a person, what they were to another, such as “Creditor”, and that other. */
      say (self, _ ("Tie ended: %s (%s) and %s"), show_person (self, tie->to),
           ts_tie_kind_get_label (tie->kind), show_person (self, tie->from));
}

static void
compare_faction (Comparison *self, const TsFaction *old, const TsFaction *now)
{
  if (!old)
    say (self, _ ("New faction: %s. %s"), show (self, &now->name), show (self, &now->aim));
  if (old && old->strength != now->strength)
    say (self, _ ("%s: strength %u, from %u"), show (self, &now->name), now->strength,
         old->strength);
  if (now->leader && (!old || old->leader != now->leader))
    say (self, _ ("%s now leads %s"), show_person (self, now->leader),
         show_mention (self, TS_MENTION_FACTION, now->id));
}

static void
compare_ruins (Comparison *self)
{
  for (TS_EACH (const TsRuin, ruin, self->after->ruins))
    if (!ts_settlement_find_ruin (self->before, ruin->lot))
      say (self, _ ("Burnt: %s"), show_address (self, ruin->lot));
  for (TS_EACH (const TsRuin, ruin, self->before->ruins))
    if (!ts_settlement_find_ruin (self->after, ruin->lot))
      say (self, _ ("Rebuilt: %s"), show_address (self, ruin->lot));
}

char *
ts_changes_describe (const TsSettlement *before, const TsSettlement *after)
{
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func (g_free);
  Comparison self = { before, after, g_string_new (NULL), texts };

  for (TS_EACH (const TsPerson, person, after->people))
    compare_person (&self, ts_settlement_find_person (before, person->id), person);
  if (before->ruler != after->ruler)
    say (&self, _ ("%s now rules"), show_person (&self, after->ruler));
  compare_ties (&self);
  compare_ruins (&self);
  for (TS_EACH (const TsPlace, place, after->places))
    compare_place (&self, ts_settlement_find_place (before, place->id), place);
  for (TS_EACH (const TsFaction, faction, after->factions))
    compare_faction (&self, ts_settlement_find_faction (before, faction->id), faction);
  for (TS_EACH (const TsFaction, faction, before->factions))
    if (!ts_settlement_find_faction (after, faction->id))
      say (&self, _ ("Faction ended: %s"), show (&self, &faction->name));
  return g_string_free (self.lines, FALSE);
}
