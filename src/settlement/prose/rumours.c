/* What is said where people gossip. A rumour that is marked true is so in the settlement. */
#include "settlement/people/company.h"
#include "settlement/people/ties.h"
#include "settlement/prose/fill.h"

#define N_RUMOURS 4
#define N_TRIES 12

static const TsTieKind claims[] = { TS_TIE_LOVER,   TS_TIE_BELOVED, TS_TIE_CREDITOR,   TS_TIE_ENEMY,
                                    TS_TIE_PARTNER, TS_TIE_RIVAL,   TS_TIE_BLACKMAILER };

static gboolean
is_talked_of (const TsSettlement *town, guint id)
{
  const TsPerson *person = ts_settlement_find_person (town, id);

  return person && ts_person_is_here (person) && !person->is_secret;
}

static gboolean
holds (const TsSettlement *town, const TsRumour *rumour)
{
  const TsTie *tie = ts_settlement_find_tie (town, rumour->person, rumour->other);
  const TsPlace *subject = ts_settlement_find_place (town, rumour->subject);

  if (rumour->claim)
    return tie && ts_tie_get_kind (tie, rumour->person) == rumour->claim;
  return subject && subject->hook.source && subject->hook.pattern == rumour->pattern &&
         subject->keeper == rumour->person;
}

static gboolean
is_stale (const TsSettlement *town, const TsRumour *rumour)
{
  if (rumour->text.is_edited || rumour->is_locked ||
      ts_settlement_is_locked (town, (TsThing){ TS_KIND_PLACE, rumour->place }))
    return ts_text_is_blank (&rumour->text);
  return !rumour->text.source ||
         !ts_place_has_gossip (ts_settlement_find_place (town, rumour->place), town) ||
         !is_talked_of (town, rumour->person) ||
         (rumour->other && !is_talked_of (town, rumour->other)) ||
         holds (town, rumour) != rumour->is_true;
}

static gboolean
is_told (const TsSettlement *town, const TsRumour *rumour)
{
  for (TS_EACH (const TsRumour, other, town->rumours))
    if (other->person == rumour->person &&
        (other->place == rumour->place ||
         (other->other == rumour->other && other->subject == rumour->subject)))
      return TRUE;
  return FALSE;
}

static gboolean
is_elsewhere (const TsPlace *place, gconstpointer here)
{
  return place != here && !place->is_secret && place->keeper;
}

static gboolean
is_stranger_to (const TsSettlement *town, const TsPerson *other, guint person)
{
  return other->id != person && !other->is_visitor &&
         !ts_settlement_find_tie (town, person, other->id);
}

/* Sets what a rumour claims, and returns the name of its list, or NULL to try again. */
static const char *
draw_truth (TsWriter *writer, TsRumour *rumour, const TsPlace *subject)
{
  const GArray *ties = writer->town->ties;
  const TsTie *tie =
      ties->len > 0 && ts_writer_chance (writer, 85)
          ? &g_array_index (ties, TsTie, ts_random_below (&writer->random, ties->len))
          : NULL;

  for (guint i = 0; tie && i < G_N_ELEMENTS (claims); i++)
    if (tie->kind == claims[i])
      {
        rumour->claim = tie->kind;
        rumour->person = tie->from;
        rumour->other = tie->to;
        return ts_tie_kind_names[tie->kind];
      }
  if (tie || !subject)
    return NULL;
  rumour->subject = subject->id;
  rumour->pattern = subject->hook.pattern;
  rumour->person = subject->keeper;
  return "hook";
}

static const char *
draw_falsehood (TsWriter *writer, TsRumour *rumour, const TsPlace *subject)
{
  const TsSettlement *town = writer->town;

  if (subject && ts_writer_chance (writer, 50))
    {
      rumour->person = subject->keeper;
      return "";
    }
  rumour->claim = claims[ts_random_below (&writer->random, G_N_ELEMENTS (claims))];
  rumour->person = ts_writer_pick_person (writer, is_stranger_to, 0);
  rumour->other = ts_writer_pick_person (writer, is_stranger_to, rumour->person);
  return rumour->other &&
                 ts_ties_would_suit (town, ts_settlement_find_person (town, rumour->person),
                                     ts_settlement_find_person (town, rumour->other), rumour->claim)
             ? ts_tie_kind_names[rumour->claim]
             : NULL;
}

static void
add_rumour (TsWriter *writer, const TsPlace *place, gboolean is_true)
{
  TsSettlement *town = writer->town;

  for (guint i = 0; i < N_TRIES; i++)
    {
      const TsPlace *subject = ts_writer_pick_place (writer, is_elsewhere, place);
      TsRumour rumour = { .place = place->id, .is_true = is_true };
      const char *list = (is_true ? draw_truth : draw_falsehood) (writer, &rumour, subject);
      TsSetting setting = { town->size, subject, .may_repeat = TRUE,
                            .people = { rumour.person, rumour.other } };

      if (list && !is_told (town, &rumour) &&
          ts_writer_write (writer, "rumour", *list ? list : NULL, &setting, &rumour.text) &&
          !is_stale (town, &rumour))
        {
          rumour.id = ++town->last_other_id;
          g_array_append_val (town->rumours, rumour);
          return;
        }
      ts_text_clear (&rumour.text);
    }
}

static guint
count_rumours (const TsSettlement *town, guint place, gboolean is_true)
{
  guint count = 0;

  for (TS_EACH (const TsRumour, rumour, town->rumours))
    count += rumour->place == place && rumour->is_true == is_true;
  return count;
}

void
ts_prose_spread_rumours (TsWriter *writer)
{
  TsSettlement *town = writer->town;

  for (guint i = town->rumours->len; i-- > 0;)
    if (is_stale (town, &g_array_index (town->rumours, TsRumour, i)))
      g_array_remove_index (town->rumours, i);

  /* At least one of each, and otherwise by chance, so that players cannot count their way to it. */
  for (TS_EACH (const TsPlace, place, town->places))
    for (guint i = 0; i < N_RUMOURS && ts_place_has_gossip (place, town); i++)
      {
        guint n_true = count_rumours (town, place->id, TRUE);
        guint n_false = count_rumours (town, place->id, FALSE);

        if (n_true + n_false < N_RUMOURS)
          add_rumour (writer, place,
                      n_true + n_false == N_RUMOURS - 1 && !(n_true && n_false)
                          ? n_true == 0
                          : ts_writer_chance (writer, 55));
      }
}
