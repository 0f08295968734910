/* What happens after a time, over and over, or once a condition holds. There is no clock in play:
 * words are there at once, and whatever would take the player by surprise waits for a choice. */
#include <glib/gi18n.h>

#include "formats/twine/running/events.h"

#define NOTICEABLE_DELAY 500 /* milliseconds */
#define MAX_TICKS 1000

static int
compare_delays (gconstpointer a, gconstpointer b)
{
  return TS_COMPARE ((*(const TsDeferred *const *) a)->runner.delay,
                     (*(const TsDeferred *const *) b)->runner.delay);
}

static gboolean
changes_variables (const TsPageEvent *event, guint from)
{
  for (guint i = from; i < event->statements->len; i++)
    {
      const TsSlot *slot = ((const TsStatement *) event->statements->pdata[i])->slot;

      if (slot && slot->is_authors)
        return TRUE;
    }
  return FALSE;
}

/* A player who is quick could have left before a timer changed a variable. */
void
ts_run_timers (TsTwinePage *page, TsPageEvent *event)
{
  gboolean has_links = page->events->len > 1 && !event->parent;

  while (event->timers->len > 0 && page->plot->book->fuel > 0)
    {
      guint before = event->statements->len;
      TsDeferred *timer;

      g_ptr_array_sort (event->timers, compare_delays);
      timer = g_ptr_array_steal_index (event->timers, 0);
      ts_run_content (&timer->runner, timer->content);
      if (has_links && timer->runner.delay > 2 * NOTICEABLE_DELAY &&
          changes_variables (event, before))
        ts_run_lose (&timer->runner, TS_LOSS_TIMING);
    }
}

void
ts_run_watchers (TsTwinePage *page, TsPageEvent *event)
{
  for (guint i = 0, n = page->watchers->len; i < n && event->stays != page->coder->no; i++)
    {
      const TsDeferred *watcher = page->watchers->pdata[i];
      TsRunner self = ts_run_begin_event (&watcher->runner, event), inner;
      const TsDatum *holds = ts_run_check (
          &self,
          ts_harlowe_expect (&self, ts_run_evaluate (&self, watcher->condition), TS_KIND_FLAG));

      if (holds && holds->when[TS_KIND_FLAG] &&
          ts_run_enter (
              &self,
              ts_run_keep (&self, ts_and (self.coder, ts_code_slot (self.coder, watcher->armed),
                                          ts_and (self.coder, holds->when[TS_KIND_FLAG],
                                                  holds->code[TS_KIND_FLAG]))),
              &inner))
        {
          ts_run_set (&inner, watcher->armed, self.coder->no);
          ts_run_change (&inner, watcher->region, TS_CHANGE_REPLACE, watcher->content);
        }
    }
}

void
ts_run_later (TsRunner *self, double delay, TsContent content)
{
  TsDeferred *timer = ts_run_defer (self, content);
  TsShow *place = ts_run_show (self, TS_SHOW_IF);

  place->code = self->coder->yes;
  timer->runner.out = place->children;
  timer->runner.delay += delay;
  timer->runner.timer = self->bit;
  timer->runner.is_late = TRUE;
  timer->runner.was_shown = NULL;
  g_ptr_array_add (self->event->timers, timer);
}

static void
end_wait (TsRunner *self, gconstpointer data)
{
  const TsDeferred *wait = data;

  self->event->repeats = FALSE;
  if (wait->armed)
    ts_run_set (self, wait->armed, self->coder->no);
  ts_run_content (self, wait->content);
}

gboolean
ts_run_wait (TsRunner *self, TsContent action, gboolean leaves)
{
  TsCoder *c = self->coder;
  TsDeferred *wait = ts_run_defer (self, action);
  TsPageEvent *event = NULL;
  const TsCode *is_due = self->page->no_wait;
  TsRunner inner;

  if (!self->out ||
      (self->delay < NOTICEABLE_DELAY && !self->is_live && !(self->skips_changes && leaves)))
    return FALSE;

  if (!leaves)
    {
      wait->armed = ts_page_add_slot (self->page, "_waiting", TS_TYPE_BOOLEAN);
      ts_run_set (self, wait->armed, c->yes);
      is_due = ts_and (c, is_due, ts_code_slot (c, wait->armed));
      self->page->no_wait =
          ts_and (c, self->page->no_wait, ts_not (c, ts_code_slot (c, wait->armed)));
    }
  if (ts_run_enter (self, is_due, &inner))
    event = ts_run_add_link (&inner, (TsContent){ ts_run_show_words, _ ("Continue") },
                             (TsContent){ end_wait, wait });
  if (event)
    {
      event->is_wait = !self->skips_changes;
      event->bit = self->timer ? self->timer : event->bit;
      ((TsShow *) inner.out->pdata[inner.out->len - 1])->number = TRUE;
    }
  return TRUE;
}

typedef struct
{
  TsContent content;
  gboolean may_end;
} Ticking;

/* Ticks for as long as it is sure to go on and to change something. Returns that it may still. */
static const TsCode *
tick (TsRunner *self, const Ticking *ticking)
{
  TsCoder *c = self->coder;
  guint n_shown = self->out ? self->out->len : 0;
  const TsCode *goes_on;
  TsRunner inner = *self;
  TsLoop loop;

  inner.loop = &loop;
  inner.is_repeated |= ticking->may_end;
  for (guint n = 1;; n++)
    {
      guint before = self->event->statements->len;

      loop = (TsLoop){ c->yes, c->yes };
      ts_run_content (&inner, ticking->content);
      goes_on = ts_and (c, self->guard, ts_and (c, loop.goes_round, self->event->stays));
      if (!ticking->may_end || goes_on != self->guard || n == MAX_TICKS || c->book->fuel <= 0 ||
          self->page->info->passage->is_costly || !changes_variables (self->event, before))
        return goes_on;
      if (self->out && ts_runner_is_harlowe (self))
        g_ptr_array_set_size (self->out, (int) n_shown);
    }
}

/* That is all there is to it if it then stops, or if it only keeps its words up to date. */
static void
tick_by_itself (TsRunner *self, gconstpointer ticking)
{
  guint before = self->event->statements->len, n_locals = self->page->locals->len;
  const TsCode *goes_on = tick (self, ticking);
  gboolean has_dice = FALSE;

  for (guint i = n_locals; i < self->page->locals->len; i++)
    has_dice |= g_str_equal (((const TsSlot *) self->page->locals->pdata[i])->wanted_name, "_roll");
  if ((changes_variables (self->event, before) || has_dice || !ts_runner_is_harlowe (self)) &&
      ts_code_can_hold (self->coder, goes_on))
    ts_run_lose (self, TS_LOSS_TIMING);
}

static void
tick_on_click (TsRunner *self, gconstpointer ticking)
{
  tick (self, ticking);
}

/* One that counts down to a goto does so when the player chooses to wait. */
void
ts_run_repeat (TsRunner *self, double delay, TsContent content, const TsBit *body)
{
  gboolean changes = ts_bits_have_macro (body, " set put run "),
           leaves = ts_bits_have_macro (body, " goto ");
  Ticking *ticking = ts_coder_make (self->coder, Ticking, content,
                                    changes && (leaves || ts_bits_have_macro (body, " stop ")));
  TsRunner inner = *self;

  if (changes && leaves && ts_bits_have_macro (body, " if unless ") && !self->event->parent)
    {
      ts_run_lose (self, TS_LOSS_WAIT);
      inner.out = self->page->shown;
      ts_run_enter (&inner, self->guard, &inner);
      if (ts_run_add_link (&inner, (TsContent){ ts_run_show_words, _ ("Wait") },
                           (TsContent){ tick_on_click, ticking }))
        ((TsShow *) inner.out->pdata[inner.out->len - 1])->number = TRUE;
      return;
    }

  ticking->may_end &= !leaves;
  inner.is_live =
      ts_runner_is_harlowe (self) && !changes && !ts_bits_have_macro (body, " stop random either ");
  ts_run_later (&inner, delay, (TsContent){ tick_by_itself, ticking });
}

void
ts_run_stop (TsRunner *self, gboolean goes_round, gboolean goes_on)
{
  const TsCode *elsewhere = ts_not (self->coder, self->guard);

  if (self->loop && !goes_round)
    self->loop->goes_round = ts_and (self->coder, self->loop->goes_round, elsewhere);
  if (self->loop && !goes_on)
    self->loop->goes_on = ts_and (self->coder, self->loop->goes_on, elsewhere);
}

void
ts_run_watch (TsRunner *self, const TsTerm *condition, TsContent content)
{
  TsDeferred *watcher = ts_run_defer (self, content);

  watcher->condition = condition;
  watcher->region = ts_page_get_region (
      self->page, ts_coder_printf (self->coder, "watch %u", self->page->watchers->len));
  watcher->armed = ts_page_add_slot (self->page, "_watching", TS_TYPE_BOOLEAN);
  ts_run_enter_region (self, watcher->region);
  ts_run_set (self, watcher->armed, self->coder->yes);
  g_ptr_array_add (self->page->watchers, watcher);
}
