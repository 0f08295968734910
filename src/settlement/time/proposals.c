#include "settlement/time/proposals.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/words.h"
#include "settlement/editing.h"
#include "settlement/linking.h"
#include "settlement/map/siting.h"
#include "settlement/people/succession.h"
#include "settlement/prose/fill.h"
#include "settlement/time/months.h"

/* Tries at a reroll that changes something, before one that does not is taken. */
#define N_REROLL_TRIES 3

/* With more proposals than this, each of those tries would keep the user waiting. */
#define MANY_PROPOSALS 200

/* Its strings are GRefStrings. */
typedef struct
{
  TsHappening *happening; /* NULL if it is due */
  TsProposalState state;
  TsDate date;
  char *text; /* if it is typed or due */
  char *changes;
  gboolean is_secret;
} Entry;

struct _TsProposals
{
  TsSettlement *base;
  TsSettlement *end; /* after those that are kept, as the dice worded them */
  guint months;
  guint n_rerolls;
  GArray *entries;
};

static void
set_string (char **string, const char *text)
{
  g_clear_pointer (string, g_ref_string_release);
  *string = text ? g_ref_string_new (text) : NULL;
}

static void
entry_clear (Entry *self)
{
  g_clear_pointer (&self->happening, ts_happening_unref);
  set_string (&self->text, NULL);
  set_string (&self->changes, NULL);
}

static void
proposals_clear (TsProposals *self)
{
  ts_settlement_unref (self->base);
  ts_settlement_unref (self->end);
  g_array_unref (self->entries);
}

TS_DEFINE_REF_FUNCS (TsProposals, ts_proposals, proposals_clear)

static Entry *
get_entry (const TsProposals *self, guint index)
{
  return &g_array_index (self->entries, Entry, index);
}

static TsProposals *
copy_proposals (const TsProposals *self)
{
  TsProposals *copy = g_atomic_rc_box_dup (sizeof *self, (TsProposals *) self);

  ts_settlement_ref (copy->base);
  ts_settlement_ref (copy->end);
  copy->entries = g_array_append_vals (TS_ARRAY_NEW (Entry, entry_clear), self->entries->data,
                                       self->entries->len);
  for (TS_EACH (Entry, entry, copy->entries))
    {
      if (entry->happening)
        ts_happening_ref (entry->happening);
      if (entry->text)
        g_ref_string_acquire (entry->text);
      if (entry->changes)
        g_ref_string_acquire (entry->changes);
    }
  return copy;
}

/* Proposing */

/* Takes the happening. */
static Entry
make_entry (TsHappening *happening, const char *changes)
{
  return (Entry){ happening, TS_PROPOSAL_KEPT, ts_event_get_date (&happening->event),
                  .changes = g_ref_string_new (changes), .is_secret = happening->event.is_secret };
}

static void
add_happening (gpointer entries, TsHappening *happening, const char *changes)
{
  Entry entry = make_entry (happening, changes);

  g_array_append_val (entries, entry);
}

static void
add_due (TsProposals *self, TsDate date)
{
  for (TS_EACH (const TsEvent, event, self->base->history))
    if (ts_event_get_date (event) == date && event->text.source)
      {
        g_autofree char *text = ts_settlement_dup_text (self->base, TS_PART_EVENT, event->id);

        TS_APPEND (self->entries, Entry, NULL, TS_PROPOSAL_DUE, date, g_ref_string_new (text),
                   .is_secret = event->is_secret);
      }
}

static gboolean
check_span (const TsSettlement *town, guint months, GError **error)
{
  g_autofree char *most = ts_words_number (TS_MAX_MONTHS), *last = ts_words_number (TS_MAX_YEAR);

  if (months < 1 || months > TS_MAX_MONTHS)
    return ts_fail (error, TS_ERROR_USAGE, _ ("From 1 to %s months can pass at once."), most);
  if (ts_settlement_get_date (town) + (TsDate) months > TS_DATE (TS_MAX_YEAR, 12))
    return ts_fail (error, TS_ERROR_LIMIT, _ ("A history ends with the year %s."), last);
  return ts_months_check_room (town, months, error);
}

TsProposals *
ts_proposals_new (const TsSettlement *town, guint months, GError **error)
{
  g_autoptr (TsProposals) self = NULL;
  g_autoptr (GHashTable) uses = NULL;
  TsDate start = ts_settlement_get_date (town);

  if (!check_span (town, months, error))
    return NULL;
  self = g_atomic_rc_box_new0 (TsProposals);
  self->base = ts_settlement_with_map (town);
  self->end = ts_settlement_copy (self->base);
  self->months = months;
  self->entries = TS_ARRAY_NEW (Entry, entry_clear);
  uses = ts_line_uses_new (town);

  for (TsDate date = start + 1; date <= start + (TsDate) months; date++)
    {
      if (!ts_months_check_room (self->end, 1, error))
        return NULL;
      add_due (self, date);
      ts_months_set_date (self->end, date);
      ts_months_live (&self->end, uses, add_happening, self->entries);
    }
  return g_steal_pointer (&self);
}

guint
ts_proposals_count (const TsProposals *self)
{
  return self->entries->len;
}

TsProposal
ts_proposals_get (const TsProposals *self, guint index)
{
  const Entry *entry;

  g_return_val_if_fail (index < self->entries->len, (TsProposal){ 0 });
  entry = get_entry (self, index);
  return (TsProposal){ entry->state,
                       entry->date / 12,
                       entry->date % 12 + 1,
                       entry->text ? entry->text : entry->happening->text,
                       entry->happening ? entry->happening->cause : "",
                       entry->changes ? entry->changes : "",
                       entry->is_secret,
                       entry->text != NULL };
}

/* Changing */

/* The ids that any proposal has used stay taken, so that a dropped one can be kept again. */
static TsSettlement *
start_again (const TsProposals *self)
{
  TsSettlement *town = ts_settlement_copy (self->base);

  town->last_event_id = self->end->last_event_id;
  town->last_person_id = self->end->last_person_id;
  town->last_other_id = self->end->last_other_id;
  return town;
}

static void
repeat (TsProposals *self, TsSettlement **town, guint first, guint end)
{
  for (guint i = first; i < end; i++)
    {
      Entry *entry = get_entry (self, i);
      g_autofree char *changes = NULL;

      ts_months_set_date (*town, entry->date);
      if (entry->state == TS_PROPOSAL_KEPT || entry->state == TS_PROPOSAL_LAPSED)
        entry->state = ts_happening_repeat (entry->happening, town, &changes) ? TS_PROPOSAL_KEPT
                                                                              : TS_PROPOSAL_LAPSED;
      set_string (&entry->changes, changes);
    }
}

/* Takes the town, in which those before first have happened. */
static void
repeat_rest (TsProposals *self, TsSettlement *town, guint first)
{
  repeat (self, &town, first, self->entries->len);
  ts_settlement_step (&self->end, town);
}

TsProposals *
ts_proposals_set_kept (const TsProposals *self, guint index, gboolean is_kept)
{
  TsProposals *copy;
  Entry *entry;

  g_return_val_if_fail (index < self->entries->len, NULL);
  copy = copy_proposals (self);
  entry = get_entry (copy, index);
  if (entry->happening && is_kept == (entry->state == TS_PROPOSAL_DROPPED))
    {
      entry->state = is_kept ? TS_PROPOSAL_KEPT : TS_PROPOSAL_DROPPED;
      repeat_rest (copy, start_again (copy), 0);
    }
  return copy;
}

/* town is as it was before that proposal. NULL if nothing else could happen. */
static TsProposals *
replace (const TsProposals *self, guint index, const TsSettlement *town, TsRandom *random,
         const TsSettlement *others, gboolean must_be_quiet)
{
  g_autoptr (TsSettlement) after = ts_settlement_copy (town);
  g_autofree char *changes = NULL;
  TsHappening *happening = ts_months_draw_other (&after, get_entry (self, index)->happening, others,
                                                 random, must_be_quiet, &changes);
  TsProposals *copy;

  if (!happening)
    return NULL;
  copy = copy_proposals (self);
  entry_clear (get_entry (copy, index));
  *get_entry (copy, index) = make_entry (happening, changes);
  repeat_rest (copy, g_steal_pointer (&after), index + 1);
  return copy;
}

static gboolean
keeps_as_many (const TsProposals *self, const TsProposals *other)
{
  for (guint i = 0; i < self->entries->len; i++)
    if (get_entry (other, i)->state == TS_PROPOSAL_KEPT &&
        get_entry (self, i)->state != TS_PROPOSAL_KEPT)
      return FALSE;
  return TRUE;
}

/* What happens instead must not upset those that would have outlived dropping the old one. */
TsProposals *
ts_proposals_reroll (const TsProposals *self, guint index)
{
  g_autoptr (TsProposals) without = NULL;
  g_autoptr (TsSettlement) town = NULL;
  g_autofree char *stream = NULL;
  guint n_tries = self->entries->len > MANY_PROPOSALS ? 1 : N_REROLL_TRIES;
  TsRandom random;

  g_return_val_if_fail (index < self->entries->len, NULL);
  if (!get_entry (self, index)->happening)
    return copy_proposals (self);

  without = copy_proposals (self);
  get_entry (without, index)->state = TS_PROPOSAL_DROPPED;
  town = start_again (without);
  repeat (without, &town, 0, index + 1);
  repeat_rest (without, ts_settlement_copy (town), index + 1);
  stream =
      g_strdup_printf ("time/%d/reroll %u", get_entry (self, index)->date, ++without->n_rerolls);
  random = ts_random_stream (town->seed, stream);

  for (guint i = 0; i <= n_tries; i++)
    {
      g_autoptr (TsProposals) other =
          replace (without, index, town, &random, self->end, i == n_tries);

      if (other && (i == n_tries || keeps_as_many (other, without)))
        return g_steal_pointer (&other);
    }
  return copy_proposals (self);
}

TsProposals *
ts_proposals_set_text (const TsProposals *self, guint index, const char *text, GError **error)
{
  g_autofree char *clean = g_strstrip (g_utf8_make_valid (text, -1));
  g_autofree char *most = ts_words_number (TS_MAX_TEXT_CHARS);
  TsProposals *copy;
  Entry *entry;

  g_return_val_if_fail (index < self->entries->len, NULL);
  if (!*clean)
    return ts_fail_null (error, TS_ERROR_USAGE, _ ("This cannot be empty."));
  if (g_utf8_strlen (clean, -1) > TS_MAX_TEXT_CHARS)
    return ts_fail_null (error, TS_ERROR_LIMIT, _ ("This is too long. Keep it to %s characters."),
                         most);

  copy = copy_proposals (self);
  entry = get_entry (copy, index);
  if (entry->happening)
    set_string (&entry->text, g_str_equal (clean, entry->happening->text) ? NULL : clean);
  return copy;
}

TsProposals *
ts_proposals_set_secret (const TsProposals *self, guint index, gboolean is_secret)
{
  TsProposals *copy;

  g_return_val_if_fail (index < self->entries->len, NULL);
  copy = copy_proposals (self);
  if (get_entry (copy, index)->happening)
    get_entry (copy, index)->is_secret = !!is_secret;
  return copy;
}

/* The result */

/* The tie that a happening made has its words, and so follows what the user did with them. */
static void
amend_tie (const Entry *entry, TsSettlement *town)
{
  const TsHappening *happening = entry->happening;
  TsTie *tie =
      ts_settlement_find_tie (town, happening->parties.people[0], happening->parties.people[1]);

  if (!tie || !happening->kind->becomes || g_strcmp0 (tie->text.source, happening->tie_text.source))
    return;
  tie->is_secret = entry->is_secret;
  if (entry->text)
    ts_text_clear (&tie->text);
}

static void
amend (const Entry *entry, TsSettlement *town)
{
  TsEvent *event = ts_settlement_find_event (town, entry->happening->event.id);

  event->is_secret = entry->is_secret;
  amend_tie (entry, town);
  if (entry->text)
    {
      ts_text_set_typed (&event->text, entry->text);
      ts_settlement_link_text (town, TS_PART_EVENT, event->id);
    }
}

TsSettlement *
ts_proposals_dup_result (const TsProposals *self)
{
  TsSettlement *town = ts_settlement_copy (self->end);
  g_autofree char *stream = NULL;

  town->news_since = ts_settlement_get_date (self->base);
  ts_months_set_date (town, town->news_since + (TsDate) self->months);
  for (TS_EACH (const Entry, entry, self->entries))
    if (entry->state == TS_PROPOSAL_KEPT &&
        (entry->text || entry->is_secret != entry->happening->event.is_secret))
      amend (entry, town);

  /* To drop a death or a birthday keeps nobody young. */
  ts_settlement_let_age (town);
  ts_settlement_outgrow_words (town);
  stream = g_strdup_printf ("time/%d/words", ts_settlement_get_date (town));
  ts_prose_fill (town, NULL, stream);
  return town;
}
