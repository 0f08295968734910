#include "settlement/people/casting.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/words.h"
#include "settlement/people/ties.h"

#define PERCENT_RELATED 28

TsPerson *
ts_cast_add (TsSettlement *town, TsPerson person)
{
  person.id = ++town->last_person_id;
  g_array_append_val (town->people, person);
  return ts_settlement_get_person (town, town->people->len - 1);
}

gboolean
ts_cast_check_room (const TsSettlement *town, guint n_more, GError **error)
{
  g_autofree char *most = ts_words_number (TS_MAX_PEOPLE);

  return town->people->len + n_more <= TS_MAX_PEOPLE ||
         ts_fail (error, TS_ERROR_LIMIT,
                  _ ("A settlement can have %s notable people, living or dead. Remove some first."),
                  most);
}

TsPerson *
ts_cast_keeper (TsSettlement *town, TsPlace *place)
{
  if (!place->keeper)
    place->keeper =
        ts_cast_add (town, (TsPerson){ .place = place->id, .is_secret = place->is_secret })->id;
  return ts_settlement_find_person (town, place->keeper);
}

/* The last in the list of these that the town has is the grandest. */
static guint
find_seat (const TsSettlement *town)
{
  static const char *const seats[] = { "manor", "town-hall", "palace" };
  guint seat = 0;

  for (guint i = 0; i < G_N_ELEMENTS (seats); i++)
    for (TS_EACH (const TsPlace, place, town->places))
      if (!place->is_secret && g_str_equal (place->trade, seats[i]))
        seat = place->id;
  return seat;
}

void
ts_cast_fill_posts (TsSettlement *town)
{
  for (TS_EACH (TsPlace, place, town->places))
    ts_cast_keeper (town, place);
  if (!town->ruler)
    town->ruler = ts_cast_add (town, (TsPerson){ .place = find_seat (town) })->id;
}

guint
ts_size_count_notables (TsSize size)
{
  static const guint counts[TS_N_SIZES] = { 2, 6, 11, 17, 25, 35, 46, 58 };

  return counts[size];
}

static guint
add_faction (TsSettlement *town, TsFaction faction)
{
  faction.id = ++town->last_other_id;
  g_array_append_val (town->factions, faction);
  return faction.id;
}

void
ts_cast_add_quarrel (TsSettlement *town)
{
  guint first = town->last_other_id + 1;

  if (town->factions->len + 2 > TS_MAX_FACTIONS)
    return;
  add_faction (town, (TsFaction){ .opponent = first + 1 });
  add_faction (town, (TsFaction){ .opponent = first });
}

static void
add_factions (TsSettlement *town)
{
  static const guint quarrels[TS_N_SIZES] = { 0, 0, 1, 1, 2, 2, 3, 3 };
  guint n_open = 0, n_secret = 0;

  for (TS_EACH (const TsFaction, faction, town->factions))
    ++*(faction->opponent ? &n_open : &n_secret);
  for (guint i = n_open / 2; i < quarrels[town->size]; i++)
    ts_cast_add_quarrel (town);
  if (town->size >= TS_SIZE_LARGE_TOWN && n_secret == 0 && town->factions->len < TS_MAX_FACTIONS)
    add_faction (town, (TsFaction){ .is_secret = TRUE });
}

void
ts_cast_populate (TsSettlement *town)
{
  guint count = 0;

  ts_cast_fill_posts (town);
  for (TS_EACH (const TsPerson, person, town->people))
    count += ts_person_is_here (person) && !person->is_visitor && person->id != town->ruler &&
             !ts_settlement_find_kept_place (town, person->id);
  for (; count < ts_size_count_notables (town->size) && town->people->len < TS_MAX_PEOPLE; count++)
    ts_cast_add (town, (TsPerson){ 0 });
  add_factions (town);
}

/* Ages */

static gboolean
may_gain_relative (const TsSettlement *town, const TsPerson *person, guint but)
{
  if (person->id == but || !person->name.source || person->is_visitor ||
      ts_person_is_edited (person) ||
      ts_settlement_is_locked (town, (TsThing){ TS_KIND_PERSON, person->id }))
    return FALSE;

  /* With one each, nobody has two spouses, or a sibling who is not their parent's child. */
  for (TS_EACH (const TsTie, tie, town->ties))
    if (ts_tie_get_other (tie, person->id) && ts_tie_kind_is_family (tie->kind))
      return FALSE;
  return TRUE;
}

/* Returns an age that suits the tie, or 0 if it made none. */
static int
relate (TsWriter *writer, TsPerson *person)
{
  const TsPerson *other = ts_settlement_find_person (
      writer->town, ts_writer_pick_person (writer, may_gain_relative, person->id));
  int age = other ? (int) ts_settlement_get_age (writer->town, other) : 0;
  guint luck = ts_random_below (&writer->random, 100);
  TsTieKind kind = luck < 45   ? TS_TIE_SPOUSE
                   : luck < 70 ? TS_TIE_SIBLING
                   : age < 46  ? TS_TIE_CHILD
                               : TS_TIE_PARENT;
  int gap = kind == TS_TIE_CHILD    ? (int) ts_writer_between (writer, 21, 30)
            : kind == TS_TIE_PARENT ? -(int) ts_writer_between (writer, 21, 28)
                                    : (int) ts_writer_between (writer, 0, 12) - 6;

  if (!other || age + gap < 20 || age + gap > 74)
    return 0;
  if (kind == TS_TIE_SPOUSE && other->gender && ts_writer_chance (writer, 90))
    person->gender = other->gender == TS_GENDER_HE ? TS_GENDER_SHE : TS_GENDER_HE;
  ts_ties_add (writer->town, person->id, other->id, kind);
  return age + gap;
}

static TsGender
guess_gender (const TsLexicon *lexicon, const char *name)
{
  g_autofree char *first = g_strndup (name, strcspn (name, " "));
  TsLineMark marks = ts_lexicon_find_marks (lexicon, g_str_hash (first)).marks;

  return marks & TS_LINE_HE ? TS_GENDER_HE : marks & TS_LINE_SHE ? TS_GENDER_SHE : TS_GENDER_EITHER;
}

void
ts_cast_draw_person (TsWriter *writer, TsPerson *person)
{
  TsSettlement *town = writer->town;
  gboolean has_post = person->place || person->id == town->ruler;
  int age = 0;

  person->gender = person->name.source ? guess_gender (town->lexicon, person->name.source)
                                       : ts_writer_between (writer, TS_GENDER_HE, TS_GENDER_SHE);
  if (!has_post && !person->name.source && !person->is_visitor && !person->is_secret &&
      ts_writer_chance (writer, PERCENT_RELATED))
    age = relate (writer, person);
  if (!age)
    age =
        (int) (person->id == town->ruler ? ts_writer_between (writer, 36, 68)
               : has_post ? ts_writer_between (writer, 25, 47) + ts_writer_between (writer, 0, 23)
                          : ts_writer_between (writer, 18, 45) + ts_writer_between (writer, 0, 28));
  person->born = ts_settlement_get_date (town) - age * 12 - (int) ts_writer_between (writer, 0, 11);
  person->has_age = TRUE;
}

/* Factions */

static gboolean
may_join (const TsSettlement *town, const TsPerson *person, guint unused)
{
  return !person->faction && !person->is_visitor && person->id != town->ruler &&
         !ts_person_is_edited (person) &&
         !ts_settlement_is_locked (town, (TsThing){ TS_KIND_PERSON, person->id });
}

static gboolean
may_lead (const TsSettlement *town, const TsPerson *person, guint opposing_leader)
{
  return may_join (town, person, 0) && !ts_settlement_find_tie (town, person->id, opposing_leader);
}

static guint
enlist (TsSettlement *town, guint person, const TsFaction *faction)
{
  if (person)
    ts_settlement_find_person (town, person)->faction = faction->id;
  return person;
}

static gboolean
is_member (const TsSettlement *town, const TsPerson *person, guint faction)
{
  return person->faction == faction;
}

static void
find_leader (TsWriter *writer, TsFaction *faction)
{
  TsSettlement *town = writer->town;
  const TsFaction *opponent = ts_settlement_find_faction (town, faction->opponent);
  guint opposing = opponent ? opponent->leader : 0;

  faction->leader = ts_writer_pick_person (writer, is_member, faction->id);
  if (!faction->leader)
    faction->leader = enlist (town, ts_writer_pick_person (writer, may_lead, opposing), faction);
  if (faction->leader && opposing && !ts_settlement_find_tie (town, faction->leader, opposing))
    ts_ties_add (town, faction->leader, opposing, TS_TIE_RIVAL);
}

void
ts_cast_fill_factions (TsWriter *writer)
{
  TsSettlement *town = writer->town;

  for (TS_EACH (TsFaction, faction, town->factions))
    {
      gboolean is_new = faction->strength == 0;

      if (!faction->leader)
        find_leader (writer, faction);
      if (!is_new)
        continue;
      faction->strength = ts_writer_between (writer, 4, 6);
      for (guint n = ts_writer_between (writer, 1, 2) + town->size / 2; n > 0; n--)
        enlist (town, ts_writer_pick_person (writer, may_join, 0), faction);
    }
}
