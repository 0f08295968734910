#include "settlement/people/ties.h"

#include "settlement/mentions.h"
#include "settlement/prose/fill.h"

#define MAX_COUPLE_GAP 12
#define MIN_MASTER_GAP 10
#define MAX_TIES_EACH 5

TsTie *
ts_ties_add (TsSettlement *town, guint person, guint other, TsTieKind kind)
{
  const TsTie *old = ts_settlement_find_tie (town, person, other);
  TsTie tie = { 0 };

  if (old)
    ts_settlement_drop (town, (TsThing){ TS_KIND_TIE, old->id });
  if (town->ties->len >= TS_MAX_TIES)
    return NULL;

  tie.id = ++town->last_other_id;
  ts_tie_set_kind (&tie, person, other, kind);
  tie.is_secret = tie.kind == TS_TIE_BELOVED || tie.kind == TS_TIE_BLACKMAILER ||
                  (kind == TS_TIE_LOVER && (ts_ties_find_other (town, person, TS_TIE_SPOUSE) ||
                                            ts_ties_find_other (town, other, TS_TIE_SPOUSE)));
  g_array_append_val (town->ties, tie);
  return &g_array_index (town->ties, TsTie, town->ties->len - 1);
}

guint
ts_ties_find_other (const TsSettlement *town, guint person, TsTieKind kind)
{
  for (TS_EACH (const TsTie, tie, town->ties))
    {
      guint other = ts_tie_get_other (tie, person);

      if (other && ts_tie_get_kind (tie, person) == kind &&
          ts_person_is_here (ts_settlement_find_person (town, other)))
        return other;
    }
  return 0;
}

/* What texts imply */

static gboolean
speaks_of (const TsSettlement *town, const TsText *text, const TsTie *tie, guint person)
{
  const TsPlace *kept = ts_settlement_find_kept_place (town, person);

  return text->pattern == tie->pattern &&
         (ts_mentions_include (text->source, (TsThing){ TS_KIND_PERSON, person }) ||
          (kept && ts_mentions_include (text->source, (TsThing){ TS_KIND_PLACE, kept->id })));
}

static gboolean
is_founded (const TsSettlement *town, const TsTie *tie)
{
  const TsPlace *place = ts_settlement_find_place (town, tie->place);
  guint other = place ? ts_tie_get_other (tie, place->keeper) : 0;

  return other &&
         (speaks_of (town, &place->hook, tie, other) || speaks_of (town, &place->why, tie, other));
}

void
ts_ties_drop_unfounded (TsSettlement *town)
{
  for (guint i = town->ties->len; i-- > 0;)
    {
      TsTie *tie = &g_array_index (town->ties, TsTie, i);

      if (!tie->place || is_founded (town, tie))
        continue;
      if (ts_tie_is_fixed (tie))
        tie->place = tie->pattern = 0;
      else
        g_array_remove_index (town->ties, i);
    }
}

/* A tie that the two have already gives way only if it is the dice's own, and this one says more.
 */
static TsTie *
imply (TsSettlement *town, guint person, guint other, TsTieKind kind)
{
  const TsTie *old = ts_settlement_find_tie (town, person, other);

  if (!ts_settlement_find_person (town, person) || !ts_settlement_find_person (town, other) ||
      (old && (kind == TS_TIE_ENTANGLED || ts_tie_is_fixed (old) ||
               ts_tie_kind_is_family (old->kind) || ts_tie_get_kind (old, person) == kind)))
    return NULL;
  return ts_ties_add (town, person, other, kind);
}

static TsTie *
imply_by_text (TsSettlement *town, guint person, const TsText *text)
{
  TsTieKind kind = ts_lexicon_find_marks (town->lexicon, text->pattern).tie;
  TsTie *tie = imply (town, person, ts_mentions_find_person (text->source, person),
                      kind ? kind : TS_TIE_ENTANGLED);

  if (tie)
    {
      ts_text_set_source (&tie->text, text->source);
      tie->text.is_loose = text->is_loose;
      tie->text.unfit = text->unfit;
    }
  return tie;
}

static const TsPlace *
find_other_place (const TsSettlement *town, const TsPlace *place)
{
  for (TsMention mention = { .end = place->why.source }; ts_mention_next (&mention);)
    if (ts_mention_get_thing (&mention).kind == TS_KIND_PLACE && mention.id != place->id)
      return ts_settlement_find_place (town, mention.id);
  return NULL;
}

static void
follow_reason (TsWriter *writer, const TsPlace *place)
{
  const TsPlace *other = find_other_place (writer->town, place);
  const char *relation = other ? ts_place_find_relation (place, writer->town->lexicon) : NULL;
  int kind = relation ? ts_names_find (ts_tie_kind_names, relation) : -1;
  TsTie *tie = kind > 0 ? imply (writer->town, place->keeper, other->keeper, kind) : NULL;

  if (!tie)
    return;
  tie->place = place->id;
  tie->pattern = place->why.pattern;
  ts_writer_write (writer, "tie trade", relation,
                   &(TsSetting){ writer->town->size, place, other, TRUE }, &tie->text);
}

static void
follow_hook (TsSettlement *town, const TsPlace *place)
{
  TsTie *tie = imply_by_text (town, place->keeper, &place->hook);

  if (!tie)
    return;
  tie->place = place->id;
  tie->pattern = place->hook.pattern;
  tie->is_secret = TRUE;
}

/* Whether the text is rolled, and has not been followed before. */
static gboolean
take_untied (TsText *text)
{
  gboolean is_new = text->pattern && !text->is_edited && !text->is_tied;

  text->is_tied |= is_new;
  return is_new;
}

void
ts_ties_follow_texts (TsWriter *writer)
{
  TsSettlement *town = writer->town;

  ts_ties_drop_unfounded (town);
  for (TS_EACH (TsPlace, place, town->places))
    if (take_untied (&place->why))
      follow_reason (writer, place);
  for (TS_EACH (TsPlace, place, town->places))
    if (take_untied (&place->hook))
      follow_hook (town, place);
  for (TS_EACH (TsEvent, event, town->history))
    if (event->kind == TS_EVENT_RECENT && take_untied (&event->text))
      imply_by_text (town, ts_mentions_find_person (event->text.source, 0), &event->text);
}

/* The rest */

static guint
count_ties (const TsSettlement *town, guint person)
{
  guint count = 0;

  for (TS_EACH (const TsTie, tie, town->ties))
    count += tie->from == person || tie->to == person;
  return count;
}

static gboolean
share_family (const TsSettlement *town, guint person, guint other)
{
  for (TS_EACH (const TsTie, tie, town->ties))
    {
      guint relative = ts_tie_kind_is_family (tie->kind) ? ts_tie_get_other (tie, person) : 0;
      const TsTie *theirs = relative ? ts_settlement_find_tie (town, relative, other) : NULL;

      if (theirs && ts_tie_kind_is_family (theirs->kind))
        return TRUE;
    }
  return FALSE;
}

gboolean
ts_ties_would_suit (const TsSettlement *town, const TsPerson *person, const TsPerson *other,
                    TsTieKind kind)
{
  int gap = (person->born - other->born) / 12; /* how much older the other is */

  switch (kind)
    {
    case TS_TIE_SPOUSE:
    case TS_TIE_LOVER:
    case TS_TIE_BELOVED:
    case TS_TIE_ADMIRER:
      /* Most couples are a man and a woman. Which are not is fixed for each pair. */
      return ABS (gap) <= MAX_COUPLE_GAP && ts_settlement_get_age (town, person) >= 20 &&
             ts_settlement_get_age (town, other) >= 20 &&
             (person->gender != other->gender || !person->gender ||
              (person->id + other->id) % 8 == 0) &&
             !share_family (town, person->id, other->id) &&
             (kind == TS_TIE_ADMIRER || !ts_ties_find_other (town, person->id, kind)) &&
             (kind == TS_TIE_BELOVED ||
              !ts_ties_find_other (town, other->id, ts_tie_kind_reverse (kind)));
    case TS_TIE_MASTER:
      return gap >= MIN_MASTER_GAP;
    case TS_TIE_APPRENTICE:
      return gap <= -MIN_MASTER_GAP;
    default:
      return TRUE;
    }
}

static gboolean
is_free_for (const TsSettlement *town, const TsPerson *other, guint person)
{
  return other->id != person && !other->is_visitor &&
         !ts_settlement_find_tie (town, person, other->id) &&
         count_ties (town, other->id) < MAX_TIES_EACH &&
         !ts_settlement_is_locked (town, (TsThing){ TS_KIND_PERSON, other->id });
}

void
ts_ties_acquaint (TsWriter *writer, const TsPerson *person)
{
  static const TsTieKind kinds[] = {
    TS_TIE_FRIEND,   TS_TIE_FRIEND,   TS_TIE_FRIEND,  TS_TIE_PARTNER, TS_TIE_KIN,
    TS_TIE_RIVAL,    TS_TIE_RIVAL,    TS_TIE_ENEMY,   TS_TIE_ENEMY,   TS_TIE_ENEMY,
    TS_TIE_CREDITOR, TS_TIE_CREDITOR, TS_TIE_DEBTOR,  TS_TIE_DEBTOR,  TS_TIE_BLACKMAILER,
    TS_TIE_BELOVED,  TS_TIE_BELOVED,  TS_TIE_BELOVED, TS_TIE_ADMIRER, TS_TIE_ADMIRER,
    TS_TIE_LOVER,    TS_TIE_LOVER,    TS_TIE_LOVER,   TS_TIE_MASTER,  TS_TIE_APPRENTICE,
  };
  TsSettlement *town = writer->town;
  guint wanted = person->id == town->ruler ? 3 : ts_writer_between (writer, 1, 2);

  if (person->is_visitor || person->is_child || !ts_person_is_here (person))
    return;
  for (guint i = 0; i < 10 && count_ties (town, person->id) < wanted; i++)
    {
      TsTieKind kind = kinds[ts_random_below (&writer->random, G_N_ELEMENTS (kinds))];
      const TsPerson *other =
          ts_settlement_find_person (town, ts_writer_pick_person (writer, is_free_for, person->id));
      TsTie *tie = other && ts_ties_would_suit (town, person, other, kind)
                       ? ts_ties_add (town, person->id, other->id, kind)
                       : NULL;

      if (tie && (tie->kind == TS_TIE_CREDITOR || tie->kind == TS_TIE_LOVER))
        tie->is_secret |= ts_writer_chance (writer, 40);
    }
}

static gboolean
lead_opposed_factions (const TsSettlement *town, const TsPerson *from, const TsPerson *to)
{
  const TsFaction *ours = ts_settlement_find_faction (town, from->faction);
  const TsFaction *theirs = ts_settlement_find_faction (town, to->faction);

  return ours && theirs && ours->opponent == theirs->id && ours->leader == from->id &&
         theirs->leader == to->id;
}

static void
tell (TsWriter *writer, TsTie *tie)
{
  const TsPerson *from = ts_settlement_find_person (writer->town, tie->from);
  const TsPerson *to = ts_settlement_find_person (writer->town, tie->to);
  TsSetting setting = { writer->town->size, .may_repeat = TRUE, .people = { from->id, to->id },
                        .factions = { from->faction, to->faction } };
  const char *list = ts_tie_kind_names[tie->kind];

  if (!ts_person_is_here (from) || !ts_person_is_here (to))
    {
      const TsPerson *gone = ts_person_is_here (from) ? to : from;

      setting.people[0] = ts_tie_get_other (tie, gone->id);
      setting.people[1] = gone->id;
      list = ts_presence_names[gone->presence];
    }
  else if (from->is_child || to->is_child)
    list = tie->kind == TS_TIE_PARENT ? "young child" : "young kin";
  else if (tie->kind == TS_TIE_RIVAL && lead_opposed_factions (writer->town, from, to))
    list = "faction";
  ts_writer_write (writer, "tie", list, &setting, &tie->text);
}

void
ts_ties_tell (TsWriter *writer)
{
  for (TS_EACH (TsTie, tie, writer->town->ties))
    if (ts_text_is_blank (&tie->text))
      tell (writer, tie);
}
