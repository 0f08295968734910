/* What happens after a page is shown: links, the changes that they make to it, and timers. */
#include <glib/gi18n.h>

#include "formats/twine/running/runner.h"
#include "story/story.h"

#define MAX_SELF_NESTING 8 /* times that a link can bring itself back inside what it shows */
#define MAX_GATHERED 9000  /* characters, below the most that a text can have */
#define NOTICEABLE_DELAY 500
#define MAX_TICKS 1000

/* Content, and the runner that it was written under. */
typedef struct
{
  TsRunner runner;
  TsContent content;
  TsRegion *region;
  const TsTerm *condition;
  TsSlot *armed;
} Deferred;

static Deferred *
defer (const TsRunner *self, TsContent content)
{
  Deferred *deferred = ts_coder_make (self->coder, Deferred, *self, content);

  deferred->runner.loop = NULL;
  return deferred;
}

static void
run_content (TsRunner *self, TsContent content)
{
  if (content.run)
    content.run (self, content.data);
}

static int
compare_delays (gconstpointer a, gconstpointer b)
{
  return TS_COMPARE ((*(const Deferred *const *) a)->runner.delay,
                     (*(const Deferred *const *) b)->runner.delay);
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
static void
run_timers (TsTwinePage *page, TsPageEvent *event)
{
  gboolean has_links = page->events->len > 1 && !event->parent;

  while (event->timers->len > 0 && page->plot->book->fuel > 0)
    {
      guint before = event->statements->len;
      Deferred *timer;

      g_ptr_array_sort (event->timers, compare_delays);
      timer = g_ptr_array_steal_index (event->timers, 0);
      run_content (&timer->runner, timer->content);
      if (has_links && timer->runner.delay > 2 * NOTICEABLE_DELAY &&
          changes_variables (event, before))
        ts_run_lose (&timer->runner, TS_LOSS_TIMING);
    }
}

static TsRunner
begin_event (const TsRunner *written_under, TsPageEvent *event)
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
run_watchers (TsTwinePage *page, TsPageEvent *event)
{
  for (guint i = 0, n = page->watchers->len; i < n && event->stays != page->coder->no; i++)
    {
      const Deferred *watcher = page->watchers->pdata[i];
      TsRunner self = begin_event (&watcher->runner, event), inner;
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

static void
finish_event (TsTwinePage *page, TsPageEvent *event)
{
  run_timers (page, event);
  run_watchers (page, event);
  run_timers (page, event);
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
  run_content (&self, content);
  finish_event (page, self.event);
  for (guint i = 1; i < page->events->len && page->plot->book->fuel > 0; i++)
    {
      TsPageEvent *event = page->events->pdata[i];
      const Deferred *action = event->action;

      if (!action)
        continue;

      self = begin_event (&action->runner, event);
      run_content (&self, action->content);
      finish_event (page, event);
    }
}

static gboolean
may_add_link (TsRunner *self)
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

static TsPageEvent *
add_event (TsRunner *self, TsContent action)
{
  TsPageEvent *event =
      ts_page_add_event (self->page, self->event, self->is_dead ? self->coder->yes : self->guard);

  event->bit = self->bit;
  event->action = defer (self, action);
  event->repeats = TRUE;
  return event;
}

TsPageEvent *
ts_run_add_link (TsRunner *self, TsContent label, TsContent action)
{
  TsShow *link = self->out && may_add_link (self) ? ts_run_show (self, TS_SHOW_LINK) : NULL;
  TsRunner inner = *self;

  if (!link)
    return NULL;

  link->event = add_event (self, action);
  inner.out = link->children;
  run_content (&inner, label);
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
  run_content (self, leaving->action);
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
    run_content (&inner, label);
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
    run_content (&inner, otherwise);
}

TsRunner
ts_run_enter_region (TsRunner *self, TsRegion *region)
{
  TsShow *show = ts_run_show (self, TS_SHOW_REGION);
  TsStatement *clear =
      self->out && !region->is_open ? ts_run_add_statement (self, TS_DO_CLEAR) : NULL;
  TsRunner inner = *self;

  if (clear)
    clear->region = region;
  if (self->out && region->name && !g_hash_table_contains (self->page->info->regions, region->name))
    ts_plot_learn_member (self->page->plot, self->page->info->regions, g_strdup (region->name));
  show->region = region;
  inner.out = show->children;
  return inner;
}

TsRegion *
ts_run_find_region (TsRunner *self, const char *name)
{
  return *name == '"' || g_hash_table_contains (self->page->info->regions, name)
             ? ts_page_get_region (self->page, name)
             : NULL;
}

static void
set_flag (TsRunner *self, TsChange *change, const TsCode *code)
{
  TsStatement *set = ts_run_add_statement (self, TS_DO_SET);

  change->bit = self->bit;
  if (set)
    *set = (TsStatement){ TS_DO_SET, set->guard, change->slot, code, change };
}

static void
fill (TsRunner *self, TsRegion *region, GPtrArray *out, TsContent content)
{
  TsRunner inner = *self;
  gboolean was_open = region->is_open;

  inner.out = out;
  inner.was_shown = NULL;
  region->is_open = TRUE;
  run_content (&inner, content);
  region->is_open = was_open;
}

/* Runs another event's statements as part of this one. */
static void
repeat_statements (TsRunner *self, const TsPageEvent *other)
{
  const TsCode *guard = ts_run_get_guard (self);

  for (guint i = 0, n = other->statements->len; i < n && guard != self->coder->no; i++)
    {
      TsStatement *copy =
          ts_coder_keep (self->coder, g_memdup2 (other->statements->pdata[i], sizeof *copy));

      copy->guard = ts_and (self->coder, guard, copy->guard);
      g_ptr_array_add (self->event->statements, copy);
    }
  self->event->stays =
      ts_and (self->coder, self->event->stays,
              ts_or (self->coder, ts_not (self->coder, self->guard), other->stays));
  ts_run_forget (self, other);
}

/* What a click puts in a named region is made once, so that it can hold a link that puts it there
 * again. */
static void
replace (TsRunner *self, TsRegion *region, TsContent content)
{
  const TsBinding *binding = self->bindings;
  TsStatement *clear = ts_run_add_statement (self, TS_DO_CLEAR);
  TsChange *change = NULL;
  TsRunner maker;

  while (binding && !binding->datum)
    binding = binding->outer;
  for (TS_EACH_POINTER (TsChange, earlier, region->changes))
    if (earlier->event && earlier->kind == TS_CHANGE_REPLACE && earlier->bit == self->bit &&
        earlier->names == binding)
      change = earlier;
  if (clear)
    clear->region = region;

  if (!change)
    change = ts_page_add_change (self->page, region, TS_CHANGE_REPLACE, TS_TYPE_BOOLEAN);
  set_flag (self, change, self->coder->yes);
  if (!region->name || !self->event->parent)
    {
      fill (self, region, change->content, content);
      return;
    }

  if (!change->event)
    {
      change->names = binding;
      change->event =
          ts_page_add_event (self->page, ts_page_get_arrival (self->page), self->coder->yes);
      change->event->repeats = TRUE;
      maker = begin_event (self, change->event);
      fill (&maker, region, change->content, content);
      run_timers (self->page, change->event);
    }
  repeat_statements (self, change->event);
}

static guint
measure (const TsCode *text)
{
  if (text->op == TS_OP_CONCATENATE || text->op == TS_OP_WHEN)
    return measure (text->operands[1]) + measure (text->operands[text->op == TS_OP_WHEN ? 2 : 0]);
  return text->op == TS_OP_CONSTANT && text->text ? strlen (text->text) : 40;
}

/* Words that clicks add are gathered in a text, which keeps their order and their repeats. */
static void
gather (TsRunner *self, TsRegion *region, TsChangeKind kind, const TsCode *words)
{
  TsCoder *c = self->coder;
  TsChange *log = NULL;
  TsRunner inner = *self;
  const TsCode *old;

  for (TS_EACH_POINTER (TsChange, change, region->changes))
    log = change->kind == kind && change->slot->type == TS_TYPE_TEXT ? change : log;
  if (!log)
    {
      log = ts_page_add_change (self->page, region, kind, TS_TYPE_TEXT);
      g_ptr_array_add (log->content, ts_coder_make (c, TsShow, TS_SHOW_VALUE,
                                                    .code = ts_code_slot (c, log->slot)));
    }
  if (!region->gathered)
    region->gathered = ts_page_add_slot (self->page, "_length", TS_TYPE_INTEGER);

  old = ts_code_slot (c, region->gathered);
  ts_run_set (self, region->gathered,
              ts_op (c, MIN, ts_op (c, ADD, old, ts_code_number (c, measure (words))),
                     ts_code_number (c, MAX_GATHERED)));
  inner.guard = ts_and (c, self->guard,
                        ts_run_keep (self, ts_less (c, old, ts_code_number (c, MAX_GATHERED))));
  old = ts_code_slot (c, log->slot);
  set_flag (&inner, log,
            kind == TS_CHANGE_APPEND ? ts_op (c, CONCATENATE, old, words)
                                     : ts_op (c, CONCATENATE, words, old));
}

static void
add_beside (TsRunner *self, TsRegion *region, TsChangeKind kind, TsContent content)
{
  GPtrArray *shown = ts_coder_new_array (self->coder);
  const TsCode *words;
  TsChange *change;

  fill (self, region, shown, content);
  words = self->event->parent && (self->page->worded->len == 0 || self->event->repeats)
              ? ts_run_spell_shown (self, shown)
              : NULL;
  if (words && words->op == TS_OP_CONSTANT && !words->text[strspn (words->text, " \t\n")])
    return;
  if (words && measure (words) < MAX_GATHERED / 4)
    {
      gather (self, region, kind, words);
      return;
    }

  if (self->event->repeats && self->event->stays != self->coder->no)
    ts_run_lose (self, TS_LOSS_ONCE);
  change = ts_page_add_change (self->page, region, kind, TS_TYPE_BOOLEAN);
  change->content = shown;
  set_flag (self, change, self->coder->yes);
}

static void
replace_deferred (TsRunner *self, gconstpointer data)
{
  replace (self, ((const Deferred *) data)->region, ((const Deferred *) data)->content);
}

/* Words that a timer takes away must first be read. */
void
ts_run_change (TsRunner *self, TsRegion *region, TsChangeKind kind, TsContent content)
{
  Deferred *later = defer (self, content);

  later->region = region;
  if (kind != TS_CHANGE_REPLACE)
    add_beside (self, region, kind, content);
  else if (!ts_run_wait (self, (TsContent){ replace_deferred, later }, FALSE))
    replace (self, region, content);
}

typedef struct
{
  TsReveal how;
  TsRegion *region;
  GPtrArray *label;
  TsContent content;
} Reveal;

static void
show_revealed (TsRunner *self, gconstpointer data)
{
  const Reveal *reveal = data;

  if (reveal->how == TS_REVEAL_AFTER)
    g_ptr_array_extend (self->out, reveal->label, NULL, NULL);
  run_content (self, reveal->content);
  if (reveal->how == TS_REVEAL_BEFORE)
    g_ptr_array_extend (self->out, reveal->label, NULL, NULL);
}

static void
reveal (TsRunner *self, gconstpointer data)
{
  const Reveal *what = data;

  self->event->repeats = what->how >= TS_REVEAL_AGAIN;
  ts_run_change (self, what->region,
                 what->how == TS_REVEAL_AGAIN ? TS_CHANGE_APPEND : TS_CHANGE_REPLACE,
                 (TsContent){ show_revealed, what });
}

void
ts_run_add_reveal (TsRunner *self, TsContent label, TsReveal how, TsContent content)
{
  Reveal *what = ts_coder_make (self->coder, Reveal, how, ts_page_get_region (self->page, NULL),
                                NULL, content);
  TsRunner inner = how < TS_REVEAL_AGAIN ? ts_run_enter_region (self, what->region) : *self;

  if (!ts_run_add_link (&inner, label, (TsContent){ reveal, what }))
    return;

  what->label = ((TsShow *) inner.out->pdata[inner.out->len - 1])->children;
  if (how >= TS_REVEAL_AGAIN)
    ts_run_enter_region (self, what->region);
}

static void
click (TsRunner *self, gconstpointer data)
{
  const Deferred *action = data;

  self->event->repeats = !action->armed;
  if (action->armed)
    ts_run_set (self, action->armed, self->coder->no);
  run_content (self, action->content);
}

void
ts_run_add_click (TsRunner *self, TsRegion *region, TsContent action, gboolean repeats)
{
  TsChange *change = may_add_link (self)
                         ? ts_page_add_change (self->page, region, TS_CHANGE_CLICK, TS_TYPE_BOOLEAN)
                         : NULL;
  Deferred *deferred = defer (self, action);

  if (!change)
    return;

  deferred->armed = repeats ? NULL : change->slot;
  change->event = add_event (self, (TsContent){ click, deferred });
  set_flag (self, change, self->coder->yes);
}

void
ts_run_later (TsRunner *self, double delay, TsContent content)
{
  Deferred *timer = defer (self, content);
  TsShow *place = ts_run_show (self, TS_SHOW_IF);

  place->code = self->coder->yes;
  timer->runner.out = place->children;
  timer->runner.delay += delay;
  timer->runner.is_late = TRUE;
  timer->runner.was_shown = NULL;
  g_ptr_array_add (self->event->timers, timer);
}

static void
show_wait_label (TsRunner *self, gconstpointer unused)
{
  ts_run_show_words (self, _ ("Continue"));
}

static void
end_wait (TsRunner *self, gconstpointer data)
{
  const Deferred *wait = data;

  self->event->repeats = FALSE;
  if (wait->armed)
    ts_run_set (self, wait->armed, self->coder->no);
  run_content (self, wait->content);
}

gboolean
ts_run_wait (TsRunner *self, TsContent action, gboolean leaves)
{
  TsCoder *c = self->coder;
  Deferred *wait = defer (self, action);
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
    event = ts_run_add_link (&inner, (TsContent){ show_wait_label }, (TsContent){ end_wait, wait });
  if (event)
    {
      event->is_wait = !self->skips_changes;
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
      run_content (&inner, ticking->content);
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
      if (ts_run_add_link (&inner, (TsContent){ show_wait_label },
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
  Deferred *watcher = defer (self, content);

  watcher->condition = condition;
  watcher->region = ts_page_get_region (
      self->page, ts_coder_printf (self->coder, "watch %u", self->page->watchers->len));
  watcher->armed = ts_page_add_slot (self->page, "_watching", TS_TYPE_BOOLEAN);
  ts_run_enter_region (self, watcher->region);
  ts_run_set (self, watcher->armed, self->coder->yes);
  g_ptr_array_add (self->page->watchers, watcher);
}
