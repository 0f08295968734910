/* A page's arrival, its links, and what each does when it is followed. */
#include <glib/gi18n.h>

#include "formats/twine/running/events.h"
#include "story/story.h"

#define MAX_SELF_NESTING 8 /* times that a link can bring itself back inside what it shows */

TsDeferred *
ts_run_defer (const TsRunner *self, TsContent content)
{
  TsDeferred *deferred = ts_coder_make (self->coder, TsDeferred, *self, content);

  deferred->runner.loop = NULL;
  return deferred;
}

void
ts_run_content (TsRunner *self, TsContent content)
{
  if (content.run)
    content.run (self, content.data);
}

TsRunner
ts_run_begin_event (const TsRunner *written_under, TsPageEvent *event)
{
  TsRunner self = *written_under;

  self.event = event;
  self.guard = self.coder->yes;
  self.out = NULL;
  self.was_shown = NULL;
  self.delay = 0;
  self.depth = MIN (self.depth, 8);
  self.is_live = self.skips_changes = FALSE;
  return self;
}

static void
finish_event (TsTwinePage *page, TsPageEvent *event)
{
  ts_run_timers (page, event);
  ts_run_watchers (page, event);
  ts_run_timers (page, event);
  for (guint i = 0; event->stays != page->coder->no && i < event->written->len; i++)
    ts_plot_learn_member (page->plot, page->info->event_writes, event->written->pdata[i]);
}

void
ts_run_page (TsTwinePage *page, TsContent content)
{
  TsBit *whole = ts_coder_make (page->coder, TsBit, .passage = page->info->passage);
  TsRunner self = { page,        page->coder, ts_page_get_arrival (page), page->coder->yes,
                    page->shown, whole,       .is_live = page->is_sidebar };

  if (ts_runner_is_harlowe (&self))
    {
      TsRunner beside = self;

      beside.out = page->sidebar;
      ts_run_enter_region (&beside, ts_page_get_region (page, "?sidebar"));
      self = ts_run_enter_region (&self, ts_page_get_region (page, "?passage"));
    }
  ts_run_content (&self, content);
  finish_event (page, self.event);
  for (guint i = 1; i < page->events->len && page->plot->book->fuel > 0; i++)
    {
      TsPageEvent *event = page->events->pdata[i];
      const TsDeferred *action = event->action;

      if (!action)
        continue;

      self = ts_run_begin_event (&action->runner, event);
      ts_run_content (&self, action->content);
      finish_event (page, event);
    }
}

gboolean
ts_run_may_add_link (TsRunner *self)
{
  guint n_alike = 0;

  for (const TsPageEvent *outer = self->event; outer; outer = outer->parent)
    n_alike += outer->bit == self->bit;
  if (n_alike < MAX_SELF_NESTING && self->page->events->len < TS_MAX_OPTIONS)
    return TRUE;

  self->page->limit =
      n_alike < MAX_SELF_NESTING
          ? _ ("A passage can have at most 1,000 links.")
          : ts_coder_printf (self->coder, _ ("At most %d levels can stand inside one another."),
                             MAX_SELF_NESTING);
  ts_run_lose (self, TS_LOSS_DROPPED);
  return FALSE;
}

TsPageEvent *
ts_run_add_event (TsRunner *self, TsContent action)
{
  TsPageEvent *event =
      ts_page_add_event (self->page, self->event, self->is_dead ? self->coder->yes : self->guard);

  event->bit = self->bit;
  event->action = ts_run_defer (self, action);
  event->repeats = TRUE;
  return event;
}

TsPageEvent *
ts_run_add_link (TsRunner *self, TsContent label, TsContent action)
{
  TsShow *link = self->out && ts_run_may_add_link (self) ? ts_run_show (self, TS_SHOW_LINK) : NULL;
  TsRunner inner = *self;

  if (!link)
    return NULL;

  link->event = ts_run_add_event (self, action);
  inner.out = link->children;
  ts_run_content (&inner, label);
  return link->event;
}

typedef struct
{
  const TsCode *name;
  TsContent action;
} Leaving;

static void
leave (TsRunner *self, gconstpointer data)
{
  const Leaving *leaving = data;

  self->event->repeats = FALSE;
  ts_run_content (self, leaving->action);
  ts_run_jump (self, leaving->name, TRUE);
}

/* One that names a missing passage is kept, for the checker to point out. */
void
ts_run_add_passage_link (TsRunner *self, TsContent label, const TsDatum *target, TsContent action)
{
  const TsCode *name = NULL, *exists = self->out ? ts_run_find_passage (self, target, &name) : NULL;
  TsRunner inner;

  if (exists && name->op == TS_OP_CONSTANT && *name->text)
    exists = self->coder->yes;
  if (exists && exists != self->coder->no && ts_run_enter (self, exists, &inner))
    ts_run_add_link (&inner, label,
                     (TsContent){ leave, ts_coder_make (self->coder, Leaving, name, action) });
  if (self->out && exists != self->coder->yes &&
      ts_run_enter (self, exists ? ts_not (self->coder, exists) : self->coder->yes, &inner))
    ts_run_content (&inner, label);
}

void
ts_run_add_undo_link (TsRunner *self, TsContent label, TsContent otherwise)
{
  const TsCode *name,
      *exists = ts_run_find_passage (self, ts_run_get_earlier (self, TS_SLOT_LAST), &name);
  TsRunner inner;

  if (exists && exists != self->coder->no && ts_run_enter (self, exists, &inner))
    ts_run_add_link (&inner, label, (TsContent){ ts_run_undo });
  if (exists && exists != self->coder->yes &&
      ts_run_enter (self, ts_not (self->coder, exists), &inner))
    ts_run_content (&inner, otherwise);
}
