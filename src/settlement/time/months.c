#include "settlement/time/months.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/words.h"
#include "settlement/time/choosing.h"

#define N_DRAWS 300
#define MONTHS_REMEMBERED (25 * 12)

/* The most people that one happening adds: an heir for a place, and one for the rule. */
#define MAX_NEW_PEOPLE 2

/* In a year, besides what is due. With four or more, no three months are without one. */
static const guint drawn_per_year[TS_N_SIZES] = { 5, 7, 9, 12, 13, 15, 17, 19 };

static gboolean
has_room (const TsSettlement *town)
{
  return town->history->len < TS_MAX_EVENTS && town->people->len + MAX_NEW_PEOPLE <= TS_MAX_PEOPLE;
}

gboolean
ts_months_check_room (const TsSettlement *town, guint months, GError **error)
{
  guint n_here = 0, n_due;
  g_autofree char *events = ts_words_number (TS_MAX_EVENTS),
                  *people = ts_words_number (TS_MAX_PEOPLE);

  /* About one in twenty is born, comes of age, retires or dies in a year. */
  for (TS_EACH (const TsPerson, person, town->people))
    n_here += ts_person_is_here (person);
  n_due = n_here * months / (20 * 12) + 1;

  if (town->history->len + drawn_per_year[town->size] * months / 12 + n_due > TS_MAX_EVENTS)
    return ts_fail (
        error, TS_ERROR_LIMIT,
        _ ("A history can have %s events, and this would bring too many. Let less time pass, or remove some first."),
        events);
  if (town->people->len + n_due + MAX_NEW_PEOPLE > TS_MAX_PEOPLE)
    return ts_fail (
        error, TS_ERROR_LIMIT,
        _ ("A settlement can have %s notable people, living or dead, and this would bring too many. Let less time pass, or remove some first."),
        people);
  return TRUE;
}

void
ts_months_set_date (TsSettlement *town, TsDate date)
{
  town->eras[town->size].last_year = date / 12;
  town->month = date % 12 + 1;
}

static TsRandom
split (TsRandom *random)
{
  return ts_random_stream (ts_random_next (random), "time/words");
}

typedef struct
{
  TsSettlement **town;
  TsLineUses *uses;
  TsRandom random;
  TsHappenedFunc happened;
  gpointer data;
} Month;

static gboolean
try_happening (Month *self, const TsHappeningKind *kind, const TsParties *parties)
{
  g_autofree char *changes = NULL;
  TsHappening *happening = has_room (*self->town)
                               ? ts_happening_new (self->town, kind, parties, split (&self->random),
                                                   self->uses, NULL, &changes)
                               : NULL;

  if (happening)
    self->happened (self->data, happening, changes);
  return happening != NULL;
}

static void
bring_due (Month *self, const TsHappeningKind *kind)
{
  g_autoptr (GArray) list = ts_happening_kind_list_parties (kind, *self->town, &self->random);

  for (TS_EACH (TsParties, parties, list))
    if (ts_random_below (&self->random, TS_CERTAIN) <
        ts_happening_kind_get_odds (kind, *self->town, parties))
      {
        ts_parties_complete (parties, *self->town, &self->random);
        try_happening (self, kind, parties);
      }
}

static void
draw_one (Month *self)
{
  for (guint i = 0; i < N_DRAWS; i++)
    {
      TsParties parties;
      const TsHappeningKind *kind = ts_happening_kind_draw (*self->town, &self->random, &parties);

      if (kind && try_happening (self, kind, &parties))
        return;
    }
}

/* Evenly through the year, so that a short span is never empty by bad luck. */
static guint
count_drawn (const TsSettlement *town)
{
  guint rate = drawn_per_year[town->size];
  guint month = (guint) ts_settlement_get_date (town) + town->seed % 12;

  return (month + 1) * rate / 12 - month * rate / 12;
}

/* A cause holds on to the line of its hook or quarrel, and the lists would run out. */
static void
release_old_lines (TsSettlement *town)
{
  for (TS_EACH (TsEvent, event, town->history))
    if (ts_event_get_date (event) < ts_settlement_get_date (town) - MONTHS_REMEMBERED)
      event->cause.pattern = 0;
}

void
ts_months_live (TsSettlement **town, TsLineUses *uses, TsHappenedFunc happened, gpointer data)
{
  g_autofree char *stream = g_strdup_printf ("time/%d", ts_settlement_get_date (*town));
  Month month = { town, uses, ts_random_stream ((*town)->seed, stream), happened, data };

  release_old_lines (*town);
  for (guint i = 0; i < ts_n_happening_kinds; i++)
    if (ts_happening_kinds[i].share == 0)
      bring_due (&month, &ts_happening_kinds[i]);
  for (guint n = count_drawn (*town) + (ts_random_below (&month.random, 12) == 0); n > 0; n--)
    draw_one (&month);
}

TsHappening *
ts_months_draw_other (TsSettlement **town, const TsHappening *old, const TsSettlement *others,
                      TsRandom *random, gboolean must_be_quiet, char **changes)
{
  g_autoptr (GHashTable) uses = ts_line_uses_new (others);
  TsHappening *happening = NULL;

  for (guint i = 0; i < N_DRAWS && !happening && has_room (others); i++)
    {
      TsParties parties;
      const TsHappeningKind *kind = ts_happening_kind_draw (*town, random, &parties);

      if (kind && kind != old->kind && (!must_be_quiet || ts_happening_kind_is_quiet (kind)))
        happening = ts_happening_new (town, kind, &parties, split (random), uses, others, changes);
    }
  return happening;
}
