/* SugarCube's macros. */
#include <glib/gi18n.h>

#include "formats/twine/running/runner.h"

#define MAX_KNOWN_TURNS 1000 /* where SugarCube stops too */
#define MAX_OPEN_TURNS 30

#define BODY(macro) ((TsContent){ ts_run_bits, (macro)->body })

typedef void (*MacroFunc) (TsRunner *self, const TsBit *macro);

static const TsDatum *
get_argument (TsRunner *self, const TsBit *macro, guint index)
{
  return ts_run_evaluate (self, ts_term_get (macro->term, index));
}

/* NULL unless it is a constant. */
static const char *
get_text (TsRunner *self, const TsBit *macro, guint index)
{
  const TsCode *text = ts_datum_get_known (get_argument (self, macro, index), TS_KIND_TEXT);

  return text ? text->text : NULL;
}

static gboolean
has_keyword (const TsBit *macro, const char *word)
{
  for (guint i = 1; i < macro->term->n; i++)
    if (ts_term_is (macro->term->operands[i], TS_TERM_STRING, word))
      return TRUE;
  return FALSE;
}

static void
run_script (TsRunner *self, const TsBit *macro)
{
  ts_run_check (self, ts_run_evaluate (self, macro->term));
}

static void
run_unset (TsRunner *self, const TsBit *macro)
{
  for (guint i = 0; i < macro->term->n; i++)
    if (!ts_run_assign (self, macro->term->operands[i], ts_datum_new (self, TS_KIND_UNSET)))
      ts_run_lose (self, TS_LOSS_DROPPED);
}

static void
run_print (TsRunner *self, const TsBit *macro)
{
  ts_run_print (self, ts_run_evaluate (self, macro->term));
}

/* One that has no value is shown as it was written. */
void
ts_sugarcube_run_variable (TsRunner *self, const TsBit *bit)
{
  TsCoder *c = self->coder;
  const TsDatum *datum = ts_run_evaluate (self, bit->term);
  const TsCode *is_blank = c->no;
  TsDatum *rest = datum ? ts_datum_copy (self, datum) : NULL;
  TsRunner inner;

  for (TsKind kind = 0; rest && kind < TS_N_KINDS; kind++)
    if (kind <= TS_KIND_NULL || kind == TS_KIND_ERROR)
      {
        is_blank = ts_or (c, is_blank, ts_datum_when (self, datum, kind));
        rest->when[kind] = NULL;
      }
  is_blank = rest && !ts_datum_get_kinds (rest) ? c->yes : ts_run_keep (self, is_blank);
  if (is_blank != c->yes && ts_run_enter (self, ts_not (c, is_blank), &inner))
    ts_run_print (&inner, ts_datum_settle (self, rest));
  if (is_blank != c->no && ts_run_enter (self, is_blank, &inner))
    ts_run_show_words (&inner, bit->text);
}

static const TsDatum *
test_clause (TsRunner *self, const TsBit *clause, const TsDatum *subject)
{
  const TsDatum *any =
      ts_datum_from_code (self, ts_code_flag (self->coder, !g_str_equal (clause->text, "case")));

  if (!subject && !g_str_equal (clause->text, "else"))
    return ts_script_test (self, clause->term);

  for (guint i = 0; subject && i < clause->term->n; i++)
    {
      const TsDatum *is_it = ts_run_are_equal (self, subject, get_argument (self, clause, i));

      any = ts_datum_choose (self, is_it ? is_it->code[TS_KIND_FLAG] : NULL,
                             ts_datum_from_code (self, self->coder->yes), any);
    }
  return any;
}

/* An error in a condition shows no branch. */
static void
run_clauses (TsRunner *self, const TsBit *first, const TsDatum *subject)
{
  TsCoder *c = self->coder;
  const TsCode *untaken = c->yes;

  for (const TsBit *clause = first; clause; clause = clause->clause)
    {
      TsRunner asking = *self, inner;
      const TsDatum *test;
      const TsCode *holds, *is_sound;

      asking.bit = clause;
      asking.guard = ts_and (c, self->guard, untaken);
      test = untaken == c->no ? ts_datum_from_code (self, untaken)
                              : test_clause (&asking, clause, subject);
      if (!test)
        {
          for (const TsBit *rest = clause; rest && ts_run_enter (self, untaken, &inner);
               rest = rest->clause)
            {
              inner.bit = clause;
              ts_run_regardless (&inner, BODY (rest));
            }
          return;
        }

      ts_run_check (&asking, test);
      is_sound = ts_run_keep (&asking, ts_datum_when (self, test, TS_KIND_FLAG));
      holds = test->when[TS_KIND_FLAG] ? ts_run_keep (&asking, test->code[TS_KIND_FLAG]) : c->no;
      holds = self->is_repeated && holds->known ? holds->known : holds;
      if (ts_run_enter (self, ts_and (c, ts_and (c, untaken, is_sound), holds), &inner))
        ts_run_bits (&inner, clause->body);
      untaken = ts_and (c, ts_and (c, untaken, is_sound), ts_not (c, holds));
    }
}

static void
run_if (TsRunner *self, const TsBit *macro)
{
  TsRunner dead;

  for (const TsBit *clause = macro; clause; clause = clause->clause)
    if (g_str_equal (clause->text, "else")
            ? clause->term->n > 0 || clause->clause
            : ts_term_is (clause->term, TS_TERM_ASSIGNMENT, "=") &&
                  memchr (clause->start, '=', clause->end - clause->start) &&
                  !ts_book_is_at_least (ts_runner_get_book (self), 2, 37))
      {
        ts_page_lose (self->page, clause, TS_LOSS_FAULT);
        for (const TsBit *each = macro; each && ts_run_enter (self, self->coder->no, &dead);
             each = each->clause)
          ts_run_bits (&dead, each->body);
        return;
      }
  run_clauses (self, macro, NULL);
}

static void
run_switch (TsRunner *self, const TsBit *macro)
{
  const TsDatum *subject = ts_run_keep_datum (self, ts_run_evaluate (self, macro->term));

  for (const TsBit *clause = macro->clause; clause && !subject; clause = clause->clause)
    ts_run_regardless (self, BODY (clause));
  if (subject && !ts_datum_is (ts_run_check (self, subject), ERROR))
    run_clauses (self, macro->clause, subject);
}

/* A loop's body has no line end at either edge. */
static void
run_turn (TsRunner *self, gconstpointer macro)
{
  const TsBit *body = ((const TsBit *) macro)->body;

  ts_run_bits (self, body && body->kind == TS_BIT_TEXT && *body->text == '\n' ? body->next : body);
}

static const char *
name_variable (const TsTerm *term)
{
  return term->kind == TS_TERM_VARIABLE ? term->text : NULL;
}

static void
run_for (TsRunner *self, const TsBit *macro)
{
  TsCoder *c = self->coder;
  const TsTerm *const *parts = macro->term->operands;
  TsLoop loop = { c->yes, c->yes };
  TsRunner turn = *self, inner;
  guint n_open = 0;

  if (g_str_equal (macro->term->text, "range"))
    {
      ts_run_for_each (self, ts_run_evaluate (self, parts[2]), name_variable (parts[0]),
                       name_variable (parts[1]), (TsContent){ run_turn, macro });
      return;
    }

  if (!ts_run_may_loop (self))
    return;

  turn.loop = &loop;
  turn.is_repeated = TRUE;
  ts_run_check (self, ts_run_evaluate (&turn, parts[0]));
  for (guint n = 0; n < MAX_KNOWN_TURNS && c->book->fuel > 0; n++)
    {
      const TsDatum *test = ts_run_check (self, ts_script_test (&turn, parts[1]));
      const TsCode *holds = test && test->when[TS_KIND_FLAG]
                                ? ts_and (c, test->when[TS_KIND_FLAG], test->code[TS_KIND_FLAG])
                                : c->no;

      holds = holds->known ? holds->known : ts_run_keep (&turn, holds);
      if (!ts_code_can_hold (c, ts_and (c, turn.guard, holds)))
        return;
      if ((holds != c->yes || turn.guard != self->guard) && n_open++ == MAX_OPEN_TURNS)
        break;

      /* Each turn stands beside the last, and not inside it. */
      holds = ts_and (c, turn.guard, holds);
      inner = turn;
      inner.guard = self->guard;
      if (holds != self->guard)
        holds = ts_run_keep_whole (&inner, holds);
      loop.goes_round = c->yes;
      ts_run_enter (&inner, holds == self->guard ? c->yes : holds, &inner);
      loop.goes_on = c->yes;
      run_turn (&inner, macro);
      turn.guard = ts_and (c, inner.guard, loop.goes_round);
      ts_run_check (self, ts_run_evaluate (&turn, parts[2]));
    }
  self->page->limit = ts_coder_printf (c, _ ("At most %d items are gone through."),
                                       n_open ? MAX_OPEN_TURNS : MAX_KNOWN_TURNS);
  ts_run_lose (self, TS_LOSS_LIMIT);
}

static void
run_break (TsRunner *self, const TsBit *macro)
{
  ts_run_stop (self, *macro->text == 'c', *macro->text == 's');
}

static void
run_body (TsRunner *self, const TsBit *macro)
{
  TsRunner inner = *self;

  inner.out = g_str_has_prefix (macro->text, "silent") ? NULL : self->out;
  inner.is_live |= g_str_equal (macro->text, "do");
  for (guint i = 0; g_str_equal (macro->text, "capture") && i < macro->term->n; i++)
    if (name_variable (macro->term->operands[i]))
      ts_run_bind (&inner, macro->term->operands[i]->text,
                   ts_run_keep_datum (self, get_argument (self, macro, i)));
  ts_run_bits (&inner, macro->body);
}

static void
run_include (TsRunner *self, const TsBit *macro)
{
  ts_run_include (self, get_argument (self, macro, 0));
}

static void
run_goto (TsRunner *self, const TsBit *macro)
{
  ts_run_goto (self, get_argument (self, macro, 0));
}

static TsContent
get_label (TsRunner *self, const TsBit *macro)
{
  if (macro->label)
    return (TsContent){ ts_run_bits,
                        macro->label->kind == TS_BIT_LINK ? macro->label->label : macro->label };
  return (TsContent){ ts_run_print, get_argument (self, macro, 0) };
}

static void
run_link (TsRunner *self, const TsBit *macro)
{
  gboolean is_marked_up = macro->label && macro->label->kind == TS_BIT_LINK;

  if (macro->term->n == 0)
    ts_run_lose (self, TS_LOSS_FAULT);
  else if (is_marked_up || macro->term->n > 1)
    ts_run_add_passage_link (self, get_label (self, macro),
                             get_argument (self, macro, !is_marked_up), BODY (macro));
  else
    ts_run_add_link (self, get_label (self, macro), BODY (macro));
}

static void
mark_chosen (TsRunner *self, gconstpointer data)
{
  ts_run_set (self, (TsSlot *) data, self->coder->yes);
}

/* Each is a link to the passage of its name, until it has once been followed. */
static void
run_actions (TsRunner *self, const TsBit *macro)
{
  for (guint i = 0; i < macro->term->n; i++)
    {
      const char *name = macro->label ? NULL : get_text (self, macro, i);
      TsSlot *is_used =
          name ? ts_plot_get_own_slot (self->page->plot,
                                       ts_book_printf (self->coder->book, "_did_%s", name),
                                       TS_TYPE_BOOLEAN)
               : NULL;
      TsRunner inner;

      if (!is_used)
        ts_run_lose (self, TS_LOSS_DROPPED);
      else if (ts_run_enter (
                   self, ts_run_keep (self, ts_not (self->coder, ts_run_read_slot (self, is_used))),
                   &inner))
        ts_run_add_passage_link (&inner, (TsContent){ ts_run_print, get_argument (self, macro, i) },
                                 get_argument (self, macro, i),
                                 (TsContent){ mark_chosen, is_used });
    }
}

static void
run_reveal (TsRunner *self, const TsBit *macro)
{
  ts_run_add_reveal (self, get_label (self, macro),
                     g_str_has_suffix (macro->text, "replace")  ? TS_REVEAL_INSTEAD
                     : g_str_has_suffix (macro->text, "append") ? TS_REVEAL_AFTER
                                                                : TS_REVEAL_BEFORE,
                     BODY (macro));
}

static void
run_return (TsRunner *self, const TsBit *macro)
{
  gboolean undoes = *macro->text == 'b',
           is_named = macro->term->n > 1 || (macro->label && macro->label->kind == TS_BIT_LINK);
  TsContent label =
      macro->term->n > 0
          ? get_label (self, macro)
          : (TsContent){ ts_run_print, ts_datum_new_text (self, undoes ? "Back" : "Return") };

  if (is_named && undoes)
    ts_run_lose (self, TS_LOSS_UNDO);
  if (undoes && !is_named)
    ts_run_add_undo_link (self, label, label);
  else
    ts_run_add_passage_link (self, label,
                             is_named ? get_argument (self, macro, macro->term->n > 1)
                                      : ts_run_get_earlier (self, TS_SLOT_PREVIOUS),
                             (TsContent){ NULL });
}

/* While a passage is being made it is not yet on the page, and so nothing of it is found. */
static void
run_change (TsRunner *self, const TsBit *macro)
{
  const char *selectors = get_text (self, macro, 0);
  g_auto (GStrv) each = g_strsplit (selectors ? selectors : "", ",", -1);
  TsChangeKind kind = *macro->text == 'a'   ? TS_CHANGE_APPEND
                      : *macro->text == 'p' ? TS_CHANGE_PREPEND
                                            : TS_CHANGE_REPLACE;

  if (!selectors)
    ts_run_lose (self, TS_LOSS_DROPPED);
  for (GStrv selector = each; *selector; selector++)
    {
      TsRegion *region = ts_run_find_region (self, g_strstrip (*selector));

      if (ts_is_among (*selector, " #story-caption #ui-bar "))
        continue;
      if (!region || (!self->event->parent && !self->is_late))
        ts_run_lose (self, g_regex_match_simple ("^[#.][\\w-]+$", *selector, 0, 0)
                               ? TS_LOSS_FAULT
                               : TS_LOSS_DROPPED);
      else
        ts_run_change (self, region, kind, BODY (macro));
    }
}

/* A class changes only how things look, unless a style hides what has it. */
static void
run_class (TsRunner *self, const TsBit *macro)
{
  const char *names = get_text (self, macro, 1);
  g_auto (GStrv) each = g_strsplit (names ? names : "", " ", -1);
  gboolean matters = g_hash_table_size (self->page->plot->hidden) > 0 && !names;

  for (GStrv name = each; *name; name++)
    matters |= g_hash_table_contains (self->page->plot->hidden,
                                      ts_coder_printf (self->coder, ".%s", *name));
  if (matters || (get_text (self, macro, 0) &&
                  g_hash_table_contains (self->page->plot->hidden, get_text (self, macro, 0))))
    ts_run_lose (self, TS_LOSS_STYLE);
}

/* In milliseconds, or below 0. */
static double
get_delay (TsRunner *self, const TsBit *macro)
{
  const char *text = get_text (self, macro, 0);
  char *unit;
  double number = text ? g_ascii_strtod (text, &unit) : -1;

  return !text                      ? -1
         : g_str_equal (unit, "s")  ? 1000 * number
         : g_str_equal (unit, "ms") ? number
                                    : -1;
}

static void
run_timed (TsRunner *self, const TsBit *macro)
{
  double step = *macro->text == 'd' ? 0 : get_delay (self, macro), delay = 0;

  if (step < 0)
    {
      ts_run_lose (self, macro->term->n > 0 && !get_text (self, macro, 0) ? TS_LOSS_TIMING
                                                                          : TS_LOSS_FAULT);
      if (macro->term->n == 0 || get_text (self, macro, 0))
        return;
    }
  if (*macro->text == 'r')
    ts_run_repeat (self, MAX (step, 0), BODY (macro), macro->body);
  for (const TsBit *clause = macro; clause && *macro->text != 'r'; clause = clause->clause)
    {
      step = get_delay (self, clause) >= 0 ? get_delay (self, clause) : MAX (step, 0);
      delay += step;
      ts_run_later (self, delay, BODY (clause));
    }
}

static const TsTerm *
get_place (TsRunner *self, const TsBit *macro)
{
  const TsTerm *first = ts_term_get (macro->term, 0);
  const char *name =
      first && first->kind == TS_TERM_STRING ? first->text : get_text (self, macro, 0);

  if (name && (*name == '$' || *name == '_'))
    return ts_script_parse (ts_runner_get_book (self), name);

  ts_run_lose (self,
               name || !first || first->kind == TS_TERM_VARIABLE ? TS_LOSS_FAULT : TS_LOSS_DROPPED);
  return NULL;
}

static void
run_text_box (TsRunner *self, const TsBit *macro)
{
  const TsDatum *start = get_argument (self, macro, 1);
  gboolean leads_on = macro->term->n > 2 &&
                      g_strcmp0 (get_text (self, macro, 2), "autofocus") != 0 &&
                      !g_str_equal (macro->text, "textarea");

  if (macro->term->n < 2)
    ts_run_lose (self, TS_LOSS_FAULT);
  else
    ts_run_add_text_box (self, get_place (self, macro),
                         *macro->text == 'n' ? ts_script_to_number (self, start)
                                             : ts_run_to_text (self, start),
                         leads_on ? get_argument (self, macro, 2) : NULL);
}

static void
run_switch_control (TsRunner *self, const TsBit *macro)
{
  const TsTerm *place = get_place (self, macro);
  gboolean is_box = *macro->text == 'c';
  const TsDatum *on = get_argument (self, macro, is_box ? 2 : 1);
  const TsDatum *is_on = place && has_keyword (macro, "autocheck")
                             ? ts_run_are_equal (self, ts_run_evaluate (self, place), on)
                             : NULL;
  const TsCode *first = ts_datum_is (is_on, FLAG)
                            ? is_on->code[TS_KIND_FLAG]
                            : ts_code_flag (self->coder, has_keyword (macro, "checked"));

  if (place && is_box)
    ts_run_add_check_box (self, place, get_argument (self, macro, 1), on, first, NULL);
  else if (place)
    ts_run_add_radio_button (self, macro->term->operands[0]->text, place, on, first);
}

static gboolean
add_options_from (TsRunner *self, const TsDatum *from, GPtrArray *labels, GPtrArray *values)
{
  from = ts_run_keep_datum (self, from);
  for (guint i = 0; ts_datum_is (from, RECORD) && i < from->keys->len; i++)
    {
      g_ptr_array_add (labels, (gpointer) ts_datum_new_text (self, from->keys->pdata[i]));
      g_ptr_array_add (values, from->fields->pdata[i]);
    }
  if (!from || !ts_datum_is_array (from) || !ts_array_has_fixed_length (self, from))
    return ts_datum_is (from, RECORD);

  for (guint i = 0, n = ts_array_get_capacity (self, from); i < n; i++)
    {
      g_ptr_array_add (labels, (gpointer) ts_array_get_item (self, from, i));
      g_ptr_array_add (values, (gpointer) ts_array_get_item (self, from, i));
    }
  return TRUE;
}

static void
run_cycle (TsRunner *self, const TsBit *macro)
{
  TsCoder *c = self->coder;
  const TsTerm *place = get_place (self, macro);
  GPtrArray *labels = ts_coder_new_array (c), *values = ts_coder_new_array (c);
  const TsCode *first = ts_code_number (c, 0);
  gboolean is_whole = TRUE;

  for (const TsBit *option = macro->clause; option; option = option->clause)
    if (g_str_equal (option->text, "optionsfrom"))
      is_whole &= add_options_from (self, ts_run_evaluate (self, option->term), labels, values);
    else
      {
        first = has_keyword (option, "selected") ? ts_code_number (c, labels->len) : first;
        g_ptr_array_add (labels, (gpointer) get_argument (self, option, 0));
        g_ptr_array_add (
            values,
            (gpointer) get_argument (
                self, option, option->term->n > 1 + (guint) has_keyword (option, "selected")));
      }
  for (guint i = values->len; place && has_keyword (macro, "autoselect") && i-- > 0;)
    {
      const TsDatum *is_it =
          ts_run_are_equal (self, ts_run_evaluate (self, place), values->pdata[i]);

      first = ts_datum_is (is_it, FLAG)
                  ? ts_when (c, is_it->code[TS_KIND_FLAG], ts_code_number (c, i), first)
                  : first;
    }
  if (place)
    ts_run_add_cycle (self,
                      *macro->text == 'l'           ? TS_CYCLE_LIST
                      : has_keyword (macro, "once") ? TS_CYCLE_ONCE
                                                    : TS_CYCLE_LINK,
                      place, is_whole ? labels : NULL, values, first);
}

static void
run_audio (TsRunner *self, const TsBit *macro)
{
  const char *track = get_text (self, macro, 0), *path = get_text (self, macro, 1);
  GHashTable *tracks = self->page->plot->tracks;

  if (g_str_equal (macro->text, "cacheaudio") && track && path)
    g_hash_table_insert (tracks, g_strdup (track),
                         (gpointer) ts_book_printf (ts_runner_get_book (self), "%s", path));
  else if (g_strcmp0 (track, "stop") == 0 || has_keyword (macro, "stop") ||
           has_keyword (macro, "fadeout") || has_keyword (macro, "pause"))
    ts_run_add_sound (self, "", TRUE);
  else if (g_str_equal (macro->text, "playlist") || has_keyword (macro, "play") ||
           has_keyword (macro, "fadein"))
    ts_run_add_sound (self, track ? g_hash_table_lookup (tracks, track) : NULL,
                      has_keyword (macro, "loop"));
}

static void
define_widget (TsRunner *self, const TsBit *macro)
{
  if (get_text (self, macro, 0))
    g_hash_table_insert (self->page->plot->widgets, g_strdup (get_text (self, macro, 0)),
                         (gpointer) macro);
}

static void
run_widget (TsRunner *self, const TsBit *macro, const TsBit *widget)
{
  const TsDatum *arguments =
      ts_run_check (self, ts_run_keep_datum (self, ts_run_evaluate (self, macro->term)));
  TsRunner inner = *self;
  const char *contents =
      macro->body ? ts_coder_keep (self->coder, g_strndup (macro->end, macro->number)) : "";

  if (!arguments)
    return;

  ts_run_bind (&inner, "_args", arguments);
  ts_run_bind (&inner, "$args", arguments);
  ts_run_bind (&inner, "_contents", ts_datum_new_text (self, contents));
  inner.is_repeated = TRUE;
  inner.loop = NULL;
  ts_run_bits (&inner, widget->body);
}

static const struct
{
  const char *names;
  MacroFunc run; /* NULL for those that change nothing here */
} macros[] = {
  { " set run ", run_script },
  { " if ", run_if },
  { " print = - ", run_print },
  { " link button click ", run_link },
  { " goto ", run_goto },
  { " unset ", run_unset },
  { " switch ", run_switch },
  { " for ", run_for },
  { " break continue stop ", run_break },
  { " nobr silently silent capture type do ", run_body },
  { " include display ", run_include },
  { " linkreplace linkappend linkprepend ", run_reveal },
  { " back return ", run_return },
  { " actions ", run_actions },
  { " replace append prepend remove ", run_change },
  { " addclass removeclass toggleclass ", run_class },
  { " timed repeat done ", run_timed },
  { " textbox numberbox textarea ", run_text_box },
  { " checkbox radiobutton ", run_switch_control },
  { " cycle listbox ", run_cycle },
  { " cacheaudio audio playlist masteraudio ", run_audio },
  { " widget ", define_widget },
  { " redo waitforaudio createaudiogroup createplaylist removeaudiogroup removeplaylist ", NULL },
};

void
ts_sugarcube_run_macro (TsRunner *self, const TsBit *macro)
{
  const TsBit *widget = g_hash_table_lookup (self->page->plot->widgets, macro->text);
  gboolean may_exist = self->page->plot->has_script ||
                       ts_is_among (macro->text, " script choice copy remember forget ");

  for (gsize i = 0; i < G_N_ELEMENTS (macros); i++)
    if (ts_is_among (macro->text, macros[i].names))
      {
        if (macros[i].run)
          macros[i].run (self, macro);
        return;
      }

  if (widget)
    run_widget (self, macro, widget);
  else
    {
      ts_run_lose (self, may_exist ? TS_LOSS_DROPPED : TS_LOSS_FAULT);
      ts_run_bits (self, macro->body);
    }
}
