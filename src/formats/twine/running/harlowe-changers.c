/* The macros of Harlowe that take a hook, and which hook each takes. One that is an error takes
 * none, and so its hook is shown. */
#include <glib/gi18n.h>

#include "formats/twine/running/runner.h"
#include "formats/twine/syntax/markup.h"

#define CONDITIONS " if unless elseif else "
#define MAX_CHANGERS 20

/* Changers that are added together, from the outermost that is still to be applied. */
typedef struct
{
  const TsBit *const *changers;
  guint n;
  const TsBit *attached;
} Chain;

typedef void (*ChangerFunc) (TsRunner *self, const TsTerm *call, TsContent content);

static void run_chain (TsRunner *self, gconstpointer data);

static void
run_hook_body (TsRunner *self, gconstpointer hook)
{
  TsRunner inner = *self;

  inner.was_shown = NULL;
  ts_run_bits (&inner, ((const TsBit *) hook)->body);
}

static void
run_named (TsRunner *self, const char *name, gboolean is_hidden, TsContent content)
{
  TsRegion *region =
      name ? ts_page_get_region (self->page, ts_coder_printf (self->coder, "?%s", name)) : NULL;
  TsRunner inner = region ? ts_run_enter_region (self, region) : *self;

  if (region && !region->is_open)
    {
      region->hook = ts_coder_make (self->coder, TsContent, content.run, content.data);
      if (!region->is_shown)
        region->is_shown = ts_page_add_slot (self->page, "_shown", TS_TYPE_BOOLEAN);
      ts_run_set (self, region->is_shown, ts_code_flag (self->coder, !is_hidden));
    }
  if (region && ts_run_is_hidden (self, region->name))
    inner.out = NULL;
  if (!is_hidden)
    content.run (&inner, content.data);
}

void
ts_harlowe_run_hook (TsRunner *self, gconstpointer data)
{
  const TsBit *hook = data;

  run_named (self, hook->text, hook->number, (TsContent){ run_hook_body, hook });
}

static const TsDatum *
get_text (TsRunner *self, const TsTerm *call, guint index)
{
  return ts_run_keep_datum (
      self,
      ts_harlowe_expect (self, ts_run_evaluate (self, ts_term_get (call, index)), TS_KIND_TEXT));
}

static void
apply_link (TsRunner *self, const TsTerm *call, TsContent content)
{
  const char *how = call->text + strlen ("link");
  const TsDatum *label = ts_run_check (self, get_text (self, call, 0));

  if (ts_datum_is (label, ERROR))
    content.run (self, content.data);
  else if (g_str_equal (how, "revealgoto"))
    ts_run_add_passage_link (self, (TsContent){ ts_run_print, label },
                             call->n > 1 ? get_text (self, call, 1) : label, content);
  else
    ts_run_add_reveal (self, (TsContent){ ts_run_print, label },
                       ts_is_among (how, " reveal append ") ? TS_REVEAL_AFTER
                       : g_str_equal (how, "repeat")        ? TS_REVEAL_AGAIN
                       : g_str_equal (how, "rerun")         ? TS_REVEAL_AFRESH
                                                            : TS_REVEAL_INSTEAD,
                       content);
}

typedef struct
{
  TsRegion *region;
  TsChangeKind kind;
  TsContent content;
} Change;

static void
make_change (TsRunner *self, gconstpointer data)
{
  const Change *change = data;

  ts_run_change (self, change->region, change->kind, change->content);
}

static TsChangeKind
find_kind (const char *name)
{
  return g_str_has_suffix (name, "append")    ? TS_CHANGE_APPEND
         : g_str_has_suffix (name, "prepend") ? TS_CHANGE_PREPEND
                                              : TS_CHANGE_REPLACE;
}

static void
apply_change (TsRunner *self, const TsTerm *call, TsContent content)
{
  GPtrArray *regions = ts_harlowe_list_regions (self, call, 0, G_MAXUINT);

  for (guint i = 0; regions && i < regions->len; i++)
    ts_run_change (self, regions->pdata[i], find_kind (call->text), content);
}

/* Pointing at a thing is choosing it. */
static void
apply_click (TsRunner *self, const TsTerm *call, TsContent content)
{
  GPtrArray *regions = ts_harlowe_list_regions (self, call, 0, 1);
  gboolean is_here = ts_is_among (call->text, " click clickrerun mouseover mouseout ");
  TsRegion *here = ts_page_get_region (self->page, NULL);

  ts_run_enter_region (self, here);
  for (guint i = 0; regions && i < regions->len; i++)
    ts_run_add_click (self, regions->pdata[i],
                      (TsContent){ make_change, ts_coder_make (self->coder, Change,
                                                               is_here ? here : regions->pdata[i],
                                                               find_kind (call->text), content) },
                      g_str_has_suffix (call->text, "rerun"));
}

typedef struct
{
  const TsTerm *condition;
  TsContent content;
} Turn;

static void
run_turn (TsRunner *self, gconstpointer data)
{
  const Turn *turn = data;
  const TsDatum *test =
      turn->condition
          ? ts_run_check (self, ts_harlowe_expect (self, ts_run_evaluate (self, turn->condition),
                                                   TS_KIND_FLAG))
          : ts_datum_from_code (self, self->coder->yes);
  TsRunner inner;

  if (test && test->when[TS_KIND_FLAG] &&
      ts_run_enter (self, ts_run_keep (self, test->code[TS_KIND_FLAG]), &inner))
    turn->content.run (&inner, turn->content.data);
}

static void
apply_for (TsRunner *self, const TsTerm *call, TsContent content)
{
  const TsTerm *lambda = ts_term_get (call, 0);
  gboolean is_chosen = ts_term_is (lambda, TS_TERM_BINARY, "where");
  const TsTerm *each = is_chosen ? lambda->operands[0] : lambda;
  const TsTerm *variable = ts_term_is (each, TS_TERM_UNARY, "each") ? each->operands[0] : each;

  if (!variable || variable->kind != TS_TERM_VARIABLE || variable == lambda)
    ts_run_lose (self, TS_LOSS_DROPPED);
  else
    ts_run_for_each (
        self, ts_harlowe_gather (self, call, 1), NULL, variable->text,
        (TsContent){ run_turn, &(Turn){ is_chosen ? lambda->operands[1] : NULL, content } });
}

/* The largest time that it names, in milliseconds. */
static double
find_delay (const TsTerm *term)
{
  double delay = term->kind == TS_TERM_NUMBER ? term->number : 0;

  for (guint i = 0; i < term->n; i++)
    delay = MAX (delay, find_delay (term->operands[i]));
  return delay == 0 && term->kind == TS_TERM_VARIABLE ? 1000 : delay;
}

static void
apply_timer (TsRunner *self, const TsTerm *call, TsContent content)
{
  const TsTerm *first = ts_term_get (call, 0);
  const TsBit *attached = ((const Chain *) content.data)->attached;
  TsRunner late = *self;

  late.is_late = TRUE;
  if (g_str_equal (call->text, "live"))
    ts_run_repeat (self, first ? find_delay (first) : 0, content, attached->body);
  else if (first && (*call->text == 'a' || (ts_term_is (first, TS_TERM_UNARY, "when") &&
                                            !ts_term_mentions (first, TS_TERM_VARIABLE, NULL))))
    ts_run_later (self, find_delay (first), content);
  else if (ts_term_is (first, TS_TERM_UNARY, "when"))
    ts_run_watch (&late, first->operands[0], content);
  else
    ts_run_lose (self, TS_LOSS_FAULT);
}

static void
run_unnamed (TsRunner *self, gconstpointer data)
{
  Chain rest = *(const Chain *) data;
  TsBit *hook = ts_coder_keep (self->coder, g_memdup2 (rest.attached, sizeof *hook));

  hook->text = NULL;
  hook->number = FALSE;
  rest.attached = hook;
  run_chain (self, ts_coder_keep (self->coder, g_memdup2 (&rest, sizeof rest)));
}

static void
apply_naming (TsRunner *self, const TsTerm *call, TsContent content)
{
  const TsBit *attached = ((const Chain *) content.data)->attached;
  const TsCode *name = ts_datum_get_known (get_text (self, call, 0), TS_KIND_TEXT);

  if (g_str_equal (call->text, "hidden"))
    run_named (self, attached->kind == TS_BIT_HOOK ? attached->text : NULL, TRUE,
               (TsContent){ run_unnamed, content.data });
  else
    run_named (
        self,
        name ? ts_harlowe_fold (ts_runner_get_book (self), name->text, strchr (name->text, '\0'))
             : NULL,
        FALSE, content);
}

static void
apply_style (TsRunner *self, const TsTerm *call, TsContent content)
{
  const TsTerm *first = ts_term_get (call, 0);
  const char *text = first && first->kind == TS_TERM_STRING ? first->text : "";
  int style = !ts_term_is (call, TS_TERM_CALL, "textstyle") ? 0
              : g_str_equal (text, "bold")                  ? TS_STYLE_BOLD
              : g_str_equal (text, "italic")                ? TS_STYLE_ITALIC
                                                            : 0;
  TsRunner inner = *self;

  inner.out = ts_term_is (call, TS_TERM_CALL, "css") && ts_css_hides (text) ? NULL : self->out;
  if (style)
    ts_run_show (self, TS_SHOW_STYLE)->number = style;
  content.run (&inner, content.data);
  if (style)
    ts_run_show (self, TS_SHOW_STYLE)->number = -style;
}

static const struct
{
  const char *names;
  ChangerFunc apply;
} changers[] = {
  { " link linkreplace linkreveal linkappend linkrepeat linkrerun linkrevealgoto ", apply_link },
  { " replace append prepend ", apply_change },
  { " click clickrerun clickreplace clickappend clickprepend mouseover mouseoverreplace mouseoverappend "
    "mouseoverprepend mouseout mouseoutreplace mouseoutappend mouseoutprepend ",
    apply_click },
  { " for loop ", apply_for },
  { " live after event ", apply_timer },
  { " hidden hook ", apply_naming },
  { " enchantin ", apply_style },
};

static ChangerFunc
find_changer (const TsTerm *term)
{
  for (gsize i = 0; term->kind == TS_TERM_CALL && i < G_N_ELEMENTS (changers); i++)
    if (ts_is_among (term->text, changers[i].names))
      return changers[i].apply;
  return term->kind == TS_TERM_CALL && ts_harlowe_is_style (term->text) ? apply_style : NULL;
}

static gboolean
is_condition (const TsTerm *term)
{
  return term->kind == TS_TERM_CALL && ts_is_among (term->text, CONDITIONS);
}

static void
run_chain (TsRunner *self, gconstpointer data)
{
  const Chain *chain = data;
  const TsBit *outer = self->bit;
  ChangerFunc apply = chain->n > 0 ? find_changer (chain->changers[0]->term) : NULL;
  TsContent rest = { run_chain, chain->n > 0
                                    ? ts_coder_make (self->coder, Chain, chain->changers + 1,
                                                     chain->n - 1, chain->attached)
                                    : NULL };

  self->bit = chain->n > 0 ? chain->changers[0] : outer;
  if (apply)
    apply (self, self->bit->term, rest);
  else if (chain->n > 0)
    run_chain (self, rest.data);
  else if (chain->attached->kind == TS_BIT_TERM)
    {
      self->bit = chain->attached;
      ts_harlowe_run_command (self, chain->attached->term);
    }
  else
    ts_run_bit (self, chain->attached);
  self->bit = outer;
}

static const TsDatum *
as_condition (TsRunner *self, const TsDatum *datum, gconstpointer unused)
{
  return ts_datum_is (datum, FLAG)    ? datum
         : ts_datum_is (datum, STYLE) ? ts_datum_from_code (self, self->coder->yes)
                                      : ts_datum_new (self, TS_KIND_ERROR);
}

/* Whether the changer lets its hook be shown, as a flag or an error. */
static const TsDatum *
test (TsRunner *self, const TsTerm *term)
{
  TsCoder *c = self->coder;
  gboolean follows = is_condition (term) && *term->text == 'e';
  const TsDatum *own;

  if (!is_condition (term))
    return find_changer (term)
               ? ts_datum_from_code (self, c->yes)
               : ts_datum_map (self, ts_run_evaluate (self, term), as_condition, NULL);
  if (term->n != !g_str_equal (term->text, "else") || (follows && !self->was_shown))
    return ts_datum_new (self, TS_KIND_ERROR);

  self->it = NULL;
  self->it_is_history = FALSE;
  own = term->n > 0 ? ts_run_keep_datum (
                          self, ts_harlowe_expect (self, ts_run_evaluate (self, term->operands[0]),
                                                   TS_KIND_FLAG))
                    : ts_datum_from_code (self, c->yes);
  if (*term->text == 'u')
    return ts_harlowe_apply (self, "!==", own, ts_datum_from_code (self, c->yes));
  return follows ? ts_harlowe_apply (self, "&&",
                                     ts_datum_from_code (self, ts_not (c, self->was_shown)), own)
                 : own;
}

static void
run_changed (TsRunner *self, const Chain *chain)
{
  TsCoder *c = self->coder;
  const TsDatum *shows = ts_datum_from_code (self, c->yes);
  const TsCode *before = self->was_shown ? self->was_shown : c->no, *holds, *fails;
  const TsTerm *first = chain->changers[0]->term;
  TsRunner inner;

  for (guint i = 0; i < chain->n; i++)
    shows = ts_harlowe_apply (self, "&&", shows, test (self, chain->changers[i]->term));
  if (!shows)
    {
      self->was_shown = c->no;
      if (chain->attached)
        ts_run_regardless (self, (TsContent){ run_chain, chain });
      return;
    }

  shows = ts_run_keep_datum (self, shows);
  fails = ts_datum_when (self, shows, TS_KIND_ERROR);
  holds = shows->when[TS_KIND_FLAG] ? shows->code[TS_KIND_FLAG] : c->no;
  if (fails == c->yes || (!chain->attached && !find_changer (first)))
    ts_run_lose (self, TS_LOSS_FAULT);
  if (fails != c->yes)
    self->was_shown =
        ts_when (c, fails, before,
                 ts_term_is (first, TS_TERM_CALL, "elseif") ? ts_or (c, before, holds) : holds);
  if (chain->attached && ts_run_enter (self, ts_or (c, fails, holds), &inner))
    run_chain (&inner, chain);
}

/* The next bit, past white space and the sign given; NULL if that sign is not there. */
static const TsBit *
find_next (const TsBit *bit, char sign)
{
  gboolean has_sign = !sign;

  for (bit = bit->next; bit && bit->kind == TS_BIT_TEXT; bit = bit->next)
    for (const char *p = bit->text; *p; p++)
      if (*p == sign && !has_sign)
        has_sign = TRUE;
      else if (!g_ascii_isspace (*p))
        return NULL;
  return has_sign ? bit : NULL;
}

static gboolean
can_be_attached (const TsBit *bit)
{
  return bit &&
         (bit->kind == TS_BIT_HOOK || bit->kind == TS_BIT_LINK ||
          (bit->kind == TS_BIT_TERM && ts_harlowe_is_command (bit->term) &&
           !ts_is_among (
               bit->term->text,
               " set put goto redirect undo restart reload stop show hide rerun enchant change ")));
}

/* A variable or a macro whose value is a flag or a style takes a hook too. */
static gboolean
takes_hook (TsRunner *self, const TsBit *bit, const TsDatum **value)
{
  const TsBit *next = find_next (bit, '+') ? find_next (bit, '+') : find_next (bit, '\0');

  if (is_condition (bit->term) || find_changer (bit->term))
    return TRUE;

  *value = ts_run_evaluate (self, bit->term);
  return *value && next &&
         ((*value)->when[TS_KIND_STYLE]
              ? next->kind == TS_BIT_TERM || can_be_attached (next)
              : (*value)->when[TS_KIND_FLAG] && next->kind == TS_BIT_HOOK);
}

static const TsDatum *
unless_condition (TsRunner *self, const TsDatum *datum, gconstpointer unused)
{
  return ts_datum_is (datum, FLAG) ? ts_datum_new_text (self, "") : datum;
}

const TsBit *
ts_harlowe_run_term (TsRunner *self, const TsBit *bit)
{
  const TsBit **all;
  const TsDatum *value = NULL;
  Chain *chain;

  if (ts_harlowe_is_command (bit->term))
    {
      ts_harlowe_run_command (self, bit->term);
      return bit;
    }
  if (!takes_hook (self, bit, &value))
    {
      ts_run_print (self, value);
      return bit;
    }
  if (value && !ts_datum_is (value, FLAG))
    ts_run_print (self, ts_datum_map (self, value, unless_condition, NULL));

  all = ts_coder_keep (self->coder, g_new (const TsBit *, MAX_CHANGERS));
  chain = ts_coder_make (self->coder, Chain, all, 1);
  for (all[0] = bit; chain->n < MAX_CHANGERS && find_next (bit, '+') &&
                     find_next (bit, '+')->kind == TS_BIT_TERM;)
    bit = all[chain->n++] = find_next (bit, '+');
  chain->attached = can_be_attached (find_next (bit, '\0')) ? find_next (bit, '\0') : NULL;
  run_changed (self, chain);
  return chain->attached ? chain->attached : bit;
}
