/* The macros of Harlowe that do something, and take no hook. */
#include "formats/twine/running/runner.h"

typedef void (*CommandFunc) (TsRunner *self, const TsTerm *call);

static const TsDatum *
get_argument (TsRunner *self, const TsTerm *call, guint index)
{
  return index < call->n ? ts_run_evaluate (self, call->operands[index])
                         : ts_datum_new (self, TS_KIND_ERROR);
}

static const TsDatum *
get_text (TsRunner *self, const TsTerm *call, guint index)
{
  return ts_harlowe_expect (self, get_argument (self, call, index), TS_KIND_TEXT);
}

static const TsDatum *
evaluate_assigned (TsRunner *self, const TsTerm *request)
{
  g_autofree char *op = g_strndup (request->text, strlen (request->text) - 1);
  const TsDatum *value;

  self->it = ts_run_evaluate (self, request->operands[0]);
  self->it_is_history = FALSE;
  if (*op && ts_book_is_at_least (ts_runner_get_book (self), 3, 3))
    return ts_datum_new (self, TS_KIND_ERROR);

  value = ts_run_evaluate (self, request->operands[1]);
  return *op ? ts_harlowe_apply (self, op, ts_run_evaluate (self, request->operands[0]), value)
             : value;
}

/* A slip in any part stops them all. */
static void
run_set (TsRunner *self, const TsTerm *call)
{
  for (guint i = 0; i < call->n; i++)
    if (call->operands[i]->kind != TS_TERM_ASSIGNMENT ||
        (call->operands[i]->operands[0]->kind != TS_TERM_VARIABLE &&
         call->operands[i]->operands[0]->kind != TS_TERM_MEMBER))
      {
        self->page->limit =
            call->operands[i]->kind == TS_TERM_UNKNOWN ? call->operands[i]->text : NULL;
        ts_run_lose (self,
                     call->operands[i]->kind == TS_TERM_UNKNOWN ? TS_LOSS_DROPPED : TS_LOSS_FAULT);
        return;
      }

  for (guint i = 0; i < call->n; i++)
    {
      const TsDatum *value = ts_run_check (self, evaluate_assigned (self, call->operands[i]));

      if (ts_datum_is (value, ERROR))
        return;
      if (!ts_run_assign (self, call->operands[i]->operands[0], value) && value)
        ts_run_lose (self, TS_LOSS_DROPPED);
    }
}

static void
run_print (TsRunner *self, const TsTerm *call)
{
  ts_run_print (self,
                call->n == 1 ? get_argument (self, call, 0) : ts_datum_new (self, TS_KIND_ERROR));
}

static void
run_display (TsRunner *self, const TsTerm *call)
{
  ts_run_include (self, get_text (self, call, 0));
}

static void
run_goto (TsRunner *self, const TsTerm *call)
{
  ts_run_goto (self, call->n == 1 ? get_text (self, call, 0) : ts_datum_new (self, TS_KIND_ERROR));
}

static void
run_link_goto (TsRunner *self, const TsTerm *call)
{
  const TsDatum *label = ts_run_keep_datum (self, get_text (self, call, 0));

  if (!ts_datum_is (ts_run_check (self, label), ERROR))
    ts_run_add_passage_link (self, (TsContent){ ts_run_print, label },
                             call->n > 1 ? get_text (self, call, 1) : label, (TsContent){ NULL });
}

static void
run_undo (TsRunner *self, const TsTerm *call)
{
  if (*call->text == 'l')
    ts_run_add_undo_link (self, (TsContent){ ts_run_print, get_text (self, call, 0) },
                          (TsContent){ call->n > 1 ? ts_run_print : NULL,
                                       call->n > 1 ? get_text (self, call, 1) : NULL });
  else if (!ts_run_wait (self, (TsContent){ *call->text == 'u' ? ts_run_undo : ts_run_restart },
                         TRUE))
    (*call->text == 'u' ? ts_run_undo : ts_run_restart) (self, NULL);
}

GPtrArray *
ts_harlowe_list_regions (TsRunner *self, const TsTerm *call, guint first, guint end)
{
  GPtrArray *regions = ts_coder_new_array (self->coder);
  g_autoptr (GPtrArray) terms = g_ptr_array_new ();

  for (guint i = first; i < MIN (end, call->n); i++)
    g_ptr_array_add (terms, (gpointer) call->operands[i]);
  for (guint i = 0; i < terms->len; i++)
    {
      const TsTerm *term = terms->pdata[i];
      gboolean is_sum =
          ts_term_is (term, TS_TERM_BINARY, "+") && term->operands[1]->kind == TS_TERM_HOOK;
      const TsCode *words = is_sum || term->kind == TS_TERM_HOOK
                                ? NULL
                                : ts_datum_get_known (ts_run_evaluate (self, term), TS_KIND_TEXT);
      TsRegion *region;

      if (is_sum)
        {
          g_ptr_array_add (terms, (gpointer) term->operands[0]);
          g_ptr_array_add (terms, (gpointer) term->operands[1]);
          continue;
        }
      if (!words && (term->kind != TS_TERM_HOOK || g_str_equal (term->text, "link")))
        {
          ts_run_lose (self, TS_LOSS_DROPPED);
          return NULL;
        }

      region = ts_run_find_region (
          self, words
                    ? ts_coder_printf (self->coder, "\"%s", words->text)
                    : ts_coder_printf (self->coder, "?%s",
                                       g_str_equal (term->text, "page") ? "passage" : term->text));
      if (region)
        g_ptr_array_add (regions, region);
    }
  return regions;
}

static void
show_again (TsRunner *self, gconstpointer data)
{
  const TsRegion *region = data;

  if (region->hook)
    ((const TsContent *) region->hook)->run (self, ((const TsContent *) region->hook)->data);
}

/* Showing what has been shown does nothing. */
static void
change_hooks (TsRunner *self, const TsTerm *call, guint first, char how)
{
  GPtrArray *regions = ts_harlowe_list_regions (self, call, first, G_MAXUINT);

  for (guint i = 0; regions && i < regions->len; i++)
    {
      TsRegion *region = regions->pdata[i];
      TsRunner inner = *self;

      if (!region->is_shown)
        region->is_shown = ts_page_add_slot (self->page, "_shown", TS_TYPE_BOOLEAN);
      if (how == 's')
        inner.guard = ts_and (
            self->coder, self->guard,
            ts_not (self->coder, ts_run_keep (self, ts_code_slot (self->coder, region->is_shown))));
      ts_run_set (&inner, region->is_shown, ts_code_flag (self->coder, how != 'h'));
      ts_run_change (&inner, region, TS_CHANGE_REPLACE,
                     (TsContent){ how == 'h' ? NULL : show_again, region });
    }
}

static void
run_show (TsRunner *self, const TsTerm *call)
{
  change_hooks (self, call, 0, *call->text);
}

static void
show_hooks (TsRunner *self, gconstpointer call)
{
  change_hooks (self, call, 1, 's');
}

static void
run_link_show (TsRunner *self, const TsTerm *call)
{
  ts_run_add_reveal (self, (TsContent){ ts_run_print, get_text (self, call, 0) }, TS_REVEAL_AFTER,
                     (TsContent){ show_hooks, call });
}

static void
go_to (TsRunner *self, gconstpointer target)
{
  self->event->repeats = FALSE;
  ts_run_goto (self, target);
}

static void
run_click_goto (TsRunner *self, const TsTerm *call)
{
  GPtrArray *regions = ts_harlowe_list_regions (self, call, 0, 1);
  TsContent action = g_str_has_suffix (call->text, "undo")
                         ? (TsContent){ ts_run_undo }
                         : (TsContent){ go_to, ts_run_keep_datum (self, get_text (self, call, 1)) };

  for (guint i = 0; regions && i < regions->len; i++)
    ts_run_add_click (self, regions->pdata[i], action, TRUE);
}

/* NULL unless the first argument binds one. */
static const TsTerm *
get_bound (const TsTerm *call)
{
  const TsTerm *first = ts_term_get (call, 0);

  return first && first->kind == TS_TERM_UNARY && g_str_has_suffix (first->text, "bind")
             ? first->operands[0]
             : NULL;
}

static gboolean
is_two_way (const TsTerm *call)
{
  return get_bound (call) && *call->operands[0]->text == '2';
}

static void
run_cycle (TsRunner *self, const TsTerm *call)
{
  TsCoder *c = self->coder;
  GPtrArray *labels = ts_run_evaluate_all (self, call, get_bound (call) != NULL);
  const TsCode *first = ts_code_number (c, 0);

  for (guint i = labels && is_two_way (call) ? labels->len : 0; i-- > 0;)
    {
      const TsDatum *is_it =
          ts_run_are_equal (self, ts_run_evaluate (self, get_bound (call)), labels->pdata[i]);

      first = ts_datum_is (is_it, FLAG)
                  ? ts_when (c, is_it->code[TS_KIND_FLAG], ts_code_number (c, i), first)
                  : first;
    }
  ts_run_add_cycle (self,
                    *call->text == 'd'   ? TS_CYCLE_LIST
                    : *call->text == 's' ? TS_CYCLE_ONCE
                                         : TS_CYCLE_LINK,
                    get_bound (call), labels, labels, first);
}

static void
run_check_box (TsRunner *self, const TsTerm *call)
{
  const TsDatum *on = ts_datum_from_code (self, self->coder->yes);
  const TsDatum *is_on = is_two_way (call)
                             ? ts_run_are_equal (self, ts_run_evaluate (self, get_bound (call)), on)
                             : NULL;

  ts_run_add_check_box (self, get_bound (call), ts_datum_from_code (self, self->coder->no), on,
                        ts_datum_is (is_on, FLAG) ? is_on->code[TS_KIND_FLAG] : self->coder->no,
                        get_text (self, call, 1));
}

static const TsDatum *
keep_text (TsRunner *self, const TsDatum *datum, gconstpointer otherwise)
{
  return ts_datum_is (datum, TEXT) ? datum : otherwise;
}

/* Its last text is what it begins with, unless that only says how wide it is. */
static void
run_input (TsRunner *self, const TsTerm *call)
{
  const TsDatum *last = call->n > 1 ? get_argument (self, call, call->n - 1) : NULL;
  const TsCode *text = ts_datum_get_known (last, TS_KIND_TEXT);
  const TsDatum *start =
      ts_datum_is (last, TEXT) && !(text && g_regex_match_simple ("^=*[xX]+=*$", text->text, 0, 0))
          ? last
          : ts_datum_new_text (self, "");

  if (is_two_way (call))
    start = ts_datum_map (self, ts_run_evaluate (self, get_bound (call)), keep_text, start);
  ts_run_add_text_box (self, get_bound (call), start, NULL);
}

static void
run_dialog (TsRunner *self, const TsTerm *call)
{
  guint first = get_bound (call) != NULL;
  const TsDatum *words = get_text (self, call, first);
  GPtrArray *labels = ts_run_evaluate_all (self, call, first + 1),
            *buttons = ts_coder_new_array (self->coder);
  const TsCode *chosen;

  if (labels && labels->len == 0)
    g_ptr_array_add (labels, (gpointer) ts_datum_new_text (self, "OK"));
  for (guint i = 0;
       labels && i < labels->len && ts_datum_get_known (labels->pdata[i], TS_KIND_TEXT); i++)
    g_ptr_array_add (buttons, (gpointer) ts_datum_get_known (labels->pdata[i], TS_KIND_TEXT)->text);
  if (!labels || buttons->len < labels->len || !words)
    {
      ts_run_lose (self, TS_LOSS_DROPPED);
      return;
    }

  chosen = ts_run_show_dialog (self, (TsContent){ ts_run_print, words }, buttons);
  if (first && !ts_run_assign (self, get_bound (call),
                               ts_datum_pick (self, chosen, (const TsDatum *const *) labels->pdata,
                                              labels->len)))
    ts_run_lose (self, TS_LOSS_DROPPED);
}

static void
run_stop (TsRunner *self, const TsTerm *call)
{
  ts_run_stop (self, FALSE, TRUE);
}

static const struct
{
  const char *names;
  CommandFunc run; /* NULL for those that change nothing here */
} commands[] = {
  { " set put ", run_set },
  { " print ", run_print },
  { " goto redirect ", run_goto },
  { " linkgoto ", run_link_goto },
  { " display ", run_display },
  { " undo linkundo restart reload ", run_undo },
  { " show hide rerun ", run_show },
  { " linkshow ", run_link_show },
  { " clickgoto clickundo mouseovergoto mouseoutgoto ", run_click_goto },
  { " cyclinglink seqlink sequencelink dropdown ", run_cycle },
  { " checkbox ", run_check_box },
  { " input inputbox ", run_input },
  { " alert dialog ", run_dialog },
  { " stop ", run_stop },
  { " enchant change animate scroll ignore forgetundos seed debug iconundo iconredo iconrestart iconfullscreen openurl ",
    NULL },
};

gboolean
ts_harlowe_is_command (const TsTerm *call)
{
  for (gsize i = 0; call->kind == TS_TERM_CALL && i < G_N_ELEMENTS (commands); i++)
    if (ts_is_among (call->text, commands[i].names))
      return TRUE;
  return FALSE;
}

void
ts_harlowe_run_command (TsRunner *self, const TsTerm *call)
{
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    if (ts_is_among (call->text, commands[i].names) && commands[i].run)
      commands[i].run (self, call);
}

void
ts_harlowe_fill_sidebar (TsRunner *self)
{
  TsCoder *c = self->coder;
  TsSlot *slot = ts_page_get_text_slot (self->page, TS_SLOT_SIDEBAR);
  const TsCode *none = ts_code_text (c, ""), *all = none;

  for (TS_EACH_POINTER (const TsChange, change,
                        ts_page_get_region (self->page, "?sidebar")->changes))
    {
      const TsCode *words = ts_run_spell_shown (self, change->content);

      if (words && change->slot->type == TS_TYPE_BOOLEAN)
        all = ts_op (c, CONCATENATE, all, ts_when (c, ts_code_slot (c, change->slot), words, none));
      else
        ts_page_lose (self->page, change->bit, TS_LOSS_SIDEBAR);
    }
  if (all != none)
    ts_plot_learn (self->page->plot, &slot->is_read);
  ts_plot_note_values (self->page->plot, slot, NULL);
  ts_run_set (self, slot, all);
}
