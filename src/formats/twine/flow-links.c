/* Links and gotos, as options. */
#include <glib/gi18n.h>

#include "formats/twine/flow.h"

#define MAX_HOPS 4
#define MAX_SEARCH_DEPTH 30

#define FORMAT(self, ...) ts_book_printf ((self)->plot->book, __VA_ARGS__)

static void
add_source (TsPlot *self, const char *passage, const char *source)
{
  GPtrArray *sources = g_hash_table_lookup (self->sources, passage);

  if (!sources)
    {
      sources = g_ptr_array_new ();
      g_hash_table_insert (self->sources, (gpointer) passage, sources);
    }
  ts_book_spend (self->book, sources->len / 64);
  if (!g_ptr_array_find (sources, source, NULL))
    g_ptr_array_add (sources, (gpointer) source);
}

static void
add_target (TsFlow *self, GPtrArray *targets, const char *name)
{
  const TsPassage *passage = g_hash_table_lookup (self->plot->book->named, name);

  ts_book_spend (self->plot->book, targets->len / 64);
  if (passage && passage->is_story && !g_ptr_array_find (targets, passage->name, NULL))
    g_ptr_array_add (targets, (gpointer) passage->name);
}

/* The passages that a term may name. FALSE if it may name others too. */
static gboolean
list_targets (TsFlow *self, const TsTerm *term, GPtrArray *targets, guint hops)
{
  const GPtrArray *values;
  gboolean is_whole = ts_book_spend (self->plot->book, 8);

  if (term->kind == TS_TERM_VARIABLE && hops == MAX_HOPS)
    self->plot->book->limit = _ ("A link’s target is followed through at most 4 variables.");

  if (term->kind == TS_TERM_STRING || term->kind == TS_TERM_PASSAGE)
    add_target (self, targets, term->text ? term->text : self->passage);
  else if (term->kind == TS_TERM_PREVIOUS)
    {
      values = g_hash_table_lookup (self->plot->sources, self->passage);
      for (guint i = 0; values && i < values->len; i++)
        if (values->pdata[i] != self->passage)
          add_target (self, targets, values->pdata[i]);
    }
  else if (term->kind == TS_TERM_WHEN || term->kind == TS_TERM_EITHER)
    for (guint i = term->kind == TS_TERM_WHEN; i < term->n && is_whole; i++)
      is_whole = list_targets (self, term->operands[i], targets, hops);
  else if (term->kind == TS_TERM_VARIABLE && hops < MAX_HOPS)
    {
      values = ts_slots_get (self->plot->slots, term->text)->values;
      for (guint i = 0; i < values->len && is_whole; i++)
        is_whole = list_targets (self, values->pdata[i], targets, hops + 1);
    }
  else
    return term->kind > TS_TERM_UNKNOWN && term->kind <= TS_TERM_NOTHING;

  /* In a variable, these two stand for passages other than this one's. */
  return is_whole &&
         (hops == 0 || (term->kind != TS_TERM_PASSAGE && term->kind != TS_TERM_PREVIOUS));
}

static void
add_option (TsFlow *self, TsNewOption option, const char *target, const char *condition)
{
  option.target = target;
  option.condition = ts_flow_both (self, option.condition, condition);
  if (!option.text)
    option.text =
        self->is_loose
            ? FORMAT (self, "%s: %s", _ ("Continue"),
                      ts_flow_write_apart (self, &(TsBit){ TS_BIT_LITERAL, target }, FALSE))
            : _ ("Continue");
  ts_book_spend (self->plot->book,
                 32 + strlen (option.text) + strlen (option.set ? option.set : ""));
  g_array_append_val (self->options, option);
  add_source (self->plot, target, self->passage);
}

/* A target that is worked out in play gets an option for each passage that it may name. */
static gboolean
add_options (TsFlow *self, const TsBit *bit, const TsTerm *target, TsNewOption option)
{
  TsBook *book = self->plot->book;
  g_autoptr (GPtrArray) targets = g_ptr_array_new ();
  gboolean is_whole;
  TsCode code;

  if (target->kind == TS_TERM_STRING || target->kind == TS_TERM_PASSAGE)
    {
      add_option (self, option, target->text ? target->text : self->passage, NULL);
      return TRUE;
    }

  is_whole = list_targets (self, target, targets, 0);
  code = ts_flow_read (self, bit, target, FALSE);
  if (!is_whole || !code.text || code.type != TS_TYPE_TEXT)
    ts_book_lose (book, bit, TS_LOSS_DROPPED);
  if (!code.text || code.type != TS_TYPE_TEXT)
    return FALSE;

  for (guint i = 0; i < targets->len; i++)
    add_option (self, option, targets->pdata[i],
                FORMAT (self, "%s == %s", ts_code_bind (book, code, TS_LEVEL_SUM),
                        ts_code_quote (book, targets->pdata[i])));
  return targets->len > 0;
}

void
ts_flow_add_goto (TsFlow *self, const TsBit *bit)
{
  guint first = self->options->len;
  TsNewOption option = { .condition = self->is_loose
                                          ? self->guard
                                          : ts_flow_both (self, self->guard, self->staying) };

  if (g_strcmp0 (self->staying, "false") == 0 || !add_options (self, bit, bit->term, option) ||
      self->is_loose)
    return;

  for (; first < self->options->len; first++)
    g_array_append_val (self->jumps, first);
  self->staying =
      self->guard ? ts_flow_shorten (self, ts_flow_both (self, self->staying,
                                                         FORMAT (self, "not (%s)", self->guard)))
                  : "false";
}

void
ts_flow_finish (TsFlow *self)
{
  guint n_kept = 0;

  for (guint i = 0, jump = 0; i < self->options->len && self->staying; i++)
    {
      TsNewOption option = g_array_index (self->options, TsNewOption, i);

      if (jump < self->jumps->len && g_array_index (self->jumps, guint, jump) == i)
        jump++;
      else if (g_str_equal (self->staying, "false"))
        continue;
      else
        option.condition = ts_flow_both (self, option.condition, self->staying);
      g_array_index (self->options, TsNewOption, n_kept++) = option;
    }
  if (self->staying)
    g_array_set_size (self->options, n_kept);
}

/* Those of one kind that run with these bits, as far as a search can tell. */
static guint
count_bits (TsBook *book, const TsBit *bit, TsBitKind kind, guint depth)
{
  guint n = 0;

  for (; bit && depth < MAX_SEARCH_DEPTH && ts_book_spend (book, 1); bit = bit->next)
    {
      const TsPassage *inner =
          bit->kind == TS_BIT_INCLUDE || bit->kind == TS_BIT_WIDGET
              ? g_hash_table_lookup (bit->kind == TS_BIT_WIDGET ? book->widgets : book->named,
                                     bit->text)
              : NULL;

      n += bit->kind == kind;
      if (bit->kind != TS_BIT_LINK)
        n += count_bits (book, inner ? inner->bits : bit->body, kind, depth + (inner ? 8 : 1));
    }
  return n;
}

/* The assignments that taking the link makes. Its text and its own links are never seen. */
static const char *
write_changes (TsFlow *self, TsBit *body)
{
  g_autoptr (GString) set = g_string_new (NULL);
  g_autoptr (GArray) options = g_array_new (FALSE, FALSE, sizeof (TsNewOption));
  g_autoptr (GArray) jumps = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GHashTable) writes = g_hash_table_new (NULL, NULL);
  TsFlow inner = { self->plot,           self->passage,    NULL, writes,  0,
                   self->n_kept,         self->met,        set,  options, jumps,
                   .depth = self->depth, .is_detour = TRUE };

  ts_flow_run (&inner, body);
  return ts_book_printf (self->plot->book, "%s", set->str);
}

static const TsTerm *
make_detour (TsFlow *self, TsBit *link)
{
  TsBook *book = self->plot->book;
  TsPassage *detour = g_hash_table_lookup (self->plot->detour_of, link);
  TsTerm *target = ts_book_make (book, TsTerm);

  if (!detour)
    {
      detour = ts_book_make (book, TsPassage);
      *detour = (TsPassage){
        .tags = " ", .title = self->passage, .position = link->passage->position, .bits = link->body
      };
      for (guint n = 2; !detour->name || g_hash_table_contains (book->named, detour->name); n++)
        detour->name = FORMAT (self, "%s (%u)", self->passage, n);
      g_hash_table_insert (book->named, (gpointer) detour->name, detour);
      g_hash_table_insert (self->plot->detour_of, link, detour);
      g_ptr_array_add (self->plot->detours, detour);
    }
  *target = (TsTerm){ TS_TERM_STRING, detour->name, .size = 1 };
  return target;
}

/* A link that only uncovers text loses nothing by having it shown from the first. */
static void
reveal (TsFlow *self, TsBit *link)
{
  TsBook *book = self->plot->book;
  TsBit loose = { TS_BIT_LOOSE, .body = link->body, .passage = link->passage };

  if (count_bits (book, link->body, TS_BIT_SET, 0) > 0)
    ts_book_lose (book, link, TS_LOSS_TIMING);
  ts_flow_run (self, link->label);
  ts_shown_text_add (self->prose, TS_SHOWN_SPACE, NULL, 0);
  ts_flow_run (self, &loose);
}

void
ts_flow_add_link (TsFlow *self, TsBit *link)
{
  TsBook *book = self->plot->book;
  guint n_gotos = count_bits (book, link->body, TS_BIT_GOTO, 0);
  const TsTerm *target = n_gotos == 0 ? link->term : NULL;
  TsNewOption option = { .condition = self->guard };

  if (!target && n_gotos == 0)
    {
      reveal (self, link);
      return;
    }
  if (link->number && book->sets->len > 0)
    ts_book_lose (book, link, TS_LOSS_UNDO);

  for (const TsBit *bit = link->body; bit && n_gotos == 1; bit = bit->next)
    if (bit->kind == TS_BIT_GOTO && bit->term->kind != TS_TERM_VARIABLE && bit->term->n == 0)
      target = bit->term;

  /* The link's own target is where it leads if no goto does. */
  if (!target && link->term)
    {
      TsBit *last = link->body;

      while (last->next)
        last = last->next;
      last->next = ts_book_make (book, TsBit);
      *last->next = (TsBit){ TS_BIT_GOTO, .term = g_steal_pointer (&link->term),
                             .passage = link->passage, .start = link->start, .end = link->end };
    }

  option.text = ts_flow_write_apart (self, link->label, TRUE);
  if (!*option.text)
    option.text = NULL;
  option.set = target ? write_changes (self, link->body) : NULL;
  add_options (self, link, target ? target : make_detour (self, link), option);
}
