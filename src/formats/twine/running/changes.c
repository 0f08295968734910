/* The parts of a page that are revealed, replaced or added to while it is on show. */
#include "formats/twine/running/events.h"

#define MAX_GATHERED 9000 /* characters, below the most that a text can have */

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
  ts_run_content (&inner, content);
  region->is_open = was_open;
}

/* Runs another event's statements as part of this one. */
static void
repeat_statements (TsRunner *self, const TsPageEvent *other)
{
  const TsCode *guard = ts_run_get_guard (self);

  if (!ts_book_spend (self->coder->book, 4 * (gsize) other->statements->len + other->written->len))
    return;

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
  ts_book_spend (self->coder->book, region->changes->len / 4);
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
      maker = ts_run_begin_event (self, change->event);
      fill (&maker, region, change->content, content);
      ts_run_timers (self->page, change->event);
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
  replace (self, ((const TsDeferred *) data)->region, ((const TsDeferred *) data)->content);
}

/* Words that a timer takes away must first be read. */
void
ts_run_change (TsRunner *self, TsRegion *region, TsChangeKind kind, TsContent content)
{
  TsDeferred *later = ts_run_defer (self, content);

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
  ts_run_content (self, reveal->content);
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
  const TsDeferred *action = data;

  self->event->repeats = !action->armed;
  if (action->armed)
    ts_run_set (self, action->armed, self->coder->no);
  ts_run_content (self, action->content);
}

void
ts_run_add_click (TsRunner *self, TsRegion *region, TsContent action, gboolean repeats)
{
  TsChange *change = ts_run_may_add_link (self)
                         ? ts_page_add_change (self->page, region, TS_CHANGE_CLICK, TS_TYPE_BOOLEAN)
                         : NULL;
  TsDeferred *deferred = ts_run_defer (self, action);

  if (!change)
    return;

  deferred->armed = repeats ? NULL : change->slot;
  change->event = ts_run_add_event (self, (TsContent){ click, deferred });
  set_flag (self, change, self->coder->yes);
}
