/* Text boxes, lists, check boxes and dialogs, as choices. */
#include <glib/gi18n.h>

#include "base/words.h"
#include "formats/twine/running/runner.h"

#define MAX_LABEL 60

/* Its label is not among the words of the page. */
static TsPageEvent *
add_control (TsRunner *self, TsContent label, TsContent action)
{
  TsPageEvent *event = ts_run_add_link (self, label, action);

  if (event)
    ((TsShow *) self->out->pdata[self->out->len - 1])->number = TRUE;
  return event;
}

/* The words before it on its line, or else the line above. */
static const char *
find_question (TsRunner *self)
{
  g_autoptr (GString) words = g_string_new (NULL);
  const char *line;

  for (guint i = self->out ? self->out->len : 0; i-- > 0 && words->len < 400;)
    {
      const TsShow *show = self->out->pdata[i];

      if (show->kind > TS_SHOW_STYLE)
        break;
      g_string_prepend (words, show->kind <= TS_SHOW_LITERAL ? show->text
                               : show->kind == TS_SHOW_BREAK ? "\n"
                                                             : "");
    }
  g_string_truncate (words, strlen (g_strchomp (words->str)));
  if (g_str_has_suffix (words->str, ":"))
    g_string_truncate (words, words->len - 1);
  line = strrchr (words->str, '\n');
  line = line ? line + 1 : words->str;
  line += strspn (line, " \t");
  return *line && g_utf8_strlen (line, -1) <= MAX_LABEL ? ts_coder_printf (self->coder, "%s", line)
                                                        : _ ("Type your answer");
}

typedef struct
{
  TsTwineVariable *variable;
  TsKind kind;
  const TsDatum *target;
} Box;

static void
take_typed (TsRunner *self, gconstpointer data)
{
  const Box *box = data;

  self->event->ask = ts_run_get_typed_slot (self, box->variable, box->kind);
  ts_run_take_typed (self, box->variable, box->kind);
  if (box->target)
    ts_run_goto (self, box->target);
}

void
ts_run_add_text_box (TsRunner *self, const TsTerm *place, const TsDatum *start,
                     const TsDatum *target)
{
  TsKind kind = ts_datum_is (start, NUMBER) ? TS_KIND_NUMBER : TS_KIND_TEXT;
  TsTwineVariable *variable;
  const TsDatum *held;

  if (!place)
    return;

  held = ts_run_assign (self, place, start) ? ts_run_evaluate (self, place) : NULL;
  variable = held && held->when[kind] ? held->place : NULL;
  if (!variable)
    ts_run_lose (self, ts_datum_is (held, ERROR) ? TS_LOSS_FAULT : TS_LOSS_DROPPED);

  /* One whose answer has nowhere to go can still be typed in, and may lead on. */
  variable = variable
                 ? variable
                 : ts_run_get_variable (self, kind == TS_KIND_TEXT ? "_unkept" : "_unkept_number");
  add_control (self, (TsContent){ ts_run_show_words, find_question (self) },
               (TsContent){ take_typed, ts_coder_make (self->coder, Box, variable, kind,
                                                       ts_run_keep_datum (self, target)) });
}

typedef struct
{
  TsCycle how;
  const TsTerm *place;
  GPtrArray *labels, *values;
  TsSlot *slot; /* the place of the one on show */
} Cycle;

static void
assign_chosen (TsRunner *self, const Cycle *cycle, const TsCode *chosen)
{
  chosen = ts_run_keep (self, chosen);
  ts_run_set (self, cycle->slot, chosen);
  if (cycle->place &&
      !ts_run_assign (self, cycle->place,
                      ts_datum_pick (self, chosen, (const TsDatum *const *) cycle->values->pdata,
                                     cycle->values->len)))
    ts_run_lose (self, TS_LOSS_DROPPED);
}

static void
step (TsRunner *self, gconstpointer data)
{
  TsCoder *c = self->coder;
  const Cycle *cycle = data;

  assign_chosen (self, cycle,
                 ts_op (c, REMAINDER,
                        ts_op (c, ADD, ts_code_slot (c, cycle->slot), ts_code_number (c, 1)),
                        ts_code_number (c, cycle->labels->len)));
}

static void
show_chosen (TsRunner *self, gconstpointer data)
{
  const Cycle *cycle = data;
  TsRunner inner;

  if (cycle->how == TS_CYCLE_LIST)
    ts_run_show_words (self, "▾ ");
  for (guint i = 0; i < cycle->labels->len; i++)
    if (ts_run_enter (self,
                      ts_equal (self->coder, ts_code_slot (self->coder, cycle->slot),
                                ts_code_number (self->coder, i)),
                      &inner))
      {
        inner.guard = self->guard;
        ts_run_print (&inner, cycle->labels->pdata[i]);
      }
}

static GPtrArray *
keep_all (TsRunner *self, const GPtrArray *data)
{
  GPtrArray *kept = ts_coder_new_array (self->coder);

  for (TS_EACH_POINTER (const TsDatum, datum, data))
    g_ptr_array_add (kept, (gpointer) ts_run_keep_datum (self, datum));
  return kept;
}

void
ts_run_add_cycle (TsRunner *self, TsCycle how, const TsTerm *place, GPtrArray *labels,
                  GPtrArray *values, const TsCode *first)
{
  TsCoder *c = self->coder;
  const Cycle *cycle;
  const TsCode *is_last;
  TsRunner inner;

  if (!labels || labels->len == 0)
    {
      ts_run_lose (self, labels ? TS_LOSS_FAULT : TS_LOSS_DROPPED);
      return;
    }

  cycle = ts_coder_make (c, Cycle, how, place, keep_all (self, labels), keep_all (self, values),
                         ts_page_add_slot (self->page, "_chosen", TS_TYPE_INTEGER));
  is_last = how == TS_CYCLE_ONCE
                ? ts_equal (c, ts_code_slot (c, cycle->slot), ts_code_number (c, labels->len - 1))
                : c->no;
  assign_chosen (self, cycle, first);
  if (how == TS_CYCLE_ONCE && ts_run_enter (self, is_last, &inner))
    {
      inner.guard = self->guard;
      ts_run_print (&inner, cycle->labels->pdata[labels->len - 1]);
    }
  ts_run_enter (self, ts_not (c, is_last), &inner);
  inner.guard = self->guard;
  (how == TS_CYCLE_LIST ? add_control : ts_run_add_link) (&inner, (TsContent){ show_chosen, cycle },
                                                          (TsContent){ step, cycle });
}

typedef struct
{
  const TsTerm *place;
  const TsDatum *off, *on, *label;
  const char *signs[2];
  TsSlot *slot;
  int number; /* that slot has while it is on */
} Switch;

/* The words after it on its line. */
static const char *
find_caption (TsRunner *self)
{
  g_autoptr (GString) words = g_string_new (NULL);

  for (const TsBit *bit = self->bit->next;
       bit && bit->kind <= TS_BIT_STYLE && bit->kind != TS_BIT_BREAK; bit = bit->next)
    if (bit->text && strchr (bit->text, '\n'))
      break;
    else if (bit->text)
      g_string_append (words, bit->text);
  return ts_coder_keep (self->coder, ts_words_shorten (g_strstrip (words->str), MAX_LABEL));
}

static const TsCode *
is_on (TsRunner *self, const Switch *control)
{
  return ts_equal (self->coder, ts_code_slot (self->coder, control->slot),
                   ts_code_number (self->coder, control->number));
}

static void
show_switch (TsRunner *self, gconstpointer data)
{
  const Switch *control = data;
  TsRunner inner;

  for (int i = 0; i < 2; i++)
    if (ts_run_enter (self, i ? is_on (self, control) : ts_not (self->coder, is_on (self, control)),
                      &inner))
      ts_run_show_words (&inner, control->signs[i]);
  if (control->label)
    ts_run_print (self, control->label);
  else
    ts_run_show_words (self, *find_caption (self) ? find_caption (self) : find_question (self));
}

static void
turn (TsRunner *self, const Switch *control, const TsCode *goes_on)
{
  TsCoder *c = self->coder;

  goes_on = ts_run_keep (self, goes_on);
  ts_run_set (self, control->slot,
              ts_when (c, goes_on, ts_code_number (c, control->number), ts_code_number (c, 0)));
  if (control->place && !ts_run_assign (self, control->place,
                                        ts_datum_choose (self, goes_on, control->on, control->off)))
    ts_run_lose (self, TS_LOSS_DROPPED);
}

static void
toggle (TsRunner *self, gconstpointer data)
{
  const Switch *control = data;

  turn (self, control,
        control->off ? ts_not (self->coder, is_on (self, control)) : self->coder->yes);
}

void
ts_run_add_check_box (TsRunner *self, const TsTerm *place, const TsDatum *off, const TsDatum *on,
                      const TsCode *is_ticked, const TsDatum *label)
{
  const Switch *box = ts_coder_make (self->coder, Switch, place, ts_run_keep_datum (self, off),
                                     ts_run_keep_datum (self, on), label, { "☐ ", "☑ " },
                                     ts_page_add_slot (self->page, "_chosen", TS_TYPE_INTEGER), 1);

  turn (self, box, is_ticked);
  add_control (self, (TsContent){ show_switch, box }, (TsContent){ toggle, box });
  if (label)
    ts_run_print (self, label);
}

/* The buttons of one variable share a slot, which a region of its name holds for them. */
void
ts_run_add_radio_button (TsRunner *self, const char *name, const TsTerm *place,
                         const TsDatum *value, const TsCode *is_chosen)
{
  TsRegion *group =
      ts_page_get_region (self->page, ts_coder_printf (self->coder, "radio %s", name));
  const Switch *button;
  TsRunner inner;

  if (!group->gathered)
    group->gathered = ts_page_add_slot (self->page, "_chosen", TS_TYPE_INTEGER);
  button = ts_coder_make (self->coder, Switch, place, NULL, ts_run_keep_datum (self, value), NULL,
                          { "○ ", "◉ " }, group->gathered, (int) self->page->events->len);
  if (is_chosen != self->coder->no && ts_run_enter (self, ts_run_keep (self, is_chosen), &inner))
    toggle (&inner, button);
  add_control (self, (TsContent){ show_switch, button }, (TsContent){ toggle, button });
}

static TsStatement *
add_pause (TsRunner *self, TsContent words)
{
  TsRunner inner = *self;
  TsStatement *pause;

  inner.out = ts_coder_new_array (self->coder);
  inner.is_live = FALSE;
  words.run (&inner, words.data);
  pause = self->page->is_sidebar ? NULL : ts_run_add_statement (self, TS_DO_PAUSE);
  if (pause)
    pause->words = inner.out;
  return pause;
}

const TsCode *
ts_run_show_dialog (TsRunner *self, TsContent words, GPtrArray *buttons)
{
  TsStatement *pause = add_pause (self, words);

  if (!pause)
    return ts_code_number (self->coder, 0);

  pause->buttons = buttons;
  pause->slot = buttons->len > 1 ? ts_page_add_slot (self->page, "_chosen", TS_TYPE_INTEGER) : NULL;
  return pause->slot ? ts_run_keep (self, ts_code_slot (self->coder, pause->slot))
                     : ts_code_number (self->coder, 0);
}

const TsDatum *
ts_run_prompt (TsRunner *self, const TsDatum *words, const TsDatum *start)
{
  TsTwineVariable *answer;
  TsStatement *pause;

  /* Each prompt has a variable of its own, as one may be for a number and another not. */
  answer = ts_run_get_variable (
      self, ts_coder_printf (self->coder, "_answer%u", ++self->page->n_prompts));
  if (!words || !start || self->skips_changes)
    return NULL;

  ts_run_write (self, answer, start);
  pause = add_pause (self, (TsContent){ ts_run_print, words });
  if (!pause)
    return start;

  pause->slot = ts_run_get_typed_slot (self, answer, TS_KIND_TEXT);
  ts_run_take_typed (self, answer, TS_KIND_TEXT);
  return ts_run_read (self, answer, FALSE);
}
