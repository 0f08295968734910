#include "formats/twine/flow.h"

#include "formats/twine/markup.h"
#include "json/splice.h"

#define MAX_DEPTH 28
#define MAX_CONDITION_BYTES 200

#define FORMAT(self, ...) ts_book_printf ((self)->plot->book, __VA_ARGS__)

const char *
ts_flow_both (TsFlow *self, const char *a, const char *b)
{
  return !a ? b : !b ? a : FORMAT (self, "%s and %s", a, b);
}

void
ts_flow_assign (TsFlow *self, const char *name, const char *value)
{
  g_string_append_printf (self->set, "%s%s = %s", self->set->len > 0 ? "; " : "", name, value);
  ts_book_spend (self->plot->book, strlen (value));
}

static TsCode
keep_value (TsFlow *self, TsCode code)
{
  static const char *const kinds[] = {
    [TS_TYPE_INTEGER] = "number", [TS_TYPE_BOOLEAN] = "if", [TS_TYPE_TEXT] = "text"
  };
  const TsSlot *slot = ts_slots_get_own (
      self->plot->slots, FORMAT (self, "%s%u", kinds[code.type], ++self->n_kept), code.type);

  ts_flow_assign (self, slot->name, code.text);
  return (TsCode){ slot->name, code.type, TS_LEVEL_OPERAND };
}

const char *
ts_flow_shorten (TsFlow *self, const char *condition)
{
  return condition && strlen (condition) > MAX_CONDITION_BYTES
             ? keep_value (self, (TsCode){ condition, TS_TYPE_BOOLEAN }).text
             : condition;
}

/* Twine's temporary variables start afresh in each passage. */
static void
meet (TsFlow *self, TsSlot *slot, gboolean is_overwritten)
{
  gboolean is_temporary =
      *slot->name == '_' && g_hash_table_lookup (self->plot->slots->slots, slot->name) == slot;

  if (g_hash_table_add (self->met, slot) && is_temporary && !is_overwritten && !self->is_detour)
    ts_flow_assign (self, slot->name, ts_code_get_default (ts_slot_get_type (slot)));
}

/* type is negative for "as it is". */
static TsCode
write_term (TsFlow *self, const TsBit *bit, const TsTerm *term, int type, gboolean *is_fleeting,
            gboolean *rolls)
{
  g_autoptr (GPtrArray) reads = g_ptr_array_new ();
  TsTermWriter writer = { self->plot->slots, self->passage, reads };
  TsCode code = type < 0 ? ts_term_write (&writer, term) : ts_term_write_as (&writer, term, type);

  for (guint i = 0; i < reads->len && code.text; i++)
    {
      meet (self, reads->pdata[i], FALSE);
      *is_fleeting |= !self->last_writes ||
                      GPOINTER_TO_UINT (g_hash_table_lookup (self->last_writes, reads->pdata[i])) >
                          self->n_writes;
    }
  if (writer.has_fraction && code.text)
    ts_book_lose (self->plot->book, bit, TS_LOSS_FRACTION);
  *rolls = writer.has_dice;
  return code;
}

TsCode
ts_flow_read (TsFlow *self, const TsBit *bit, const TsTerm *term, gboolean as_condition)
{
  gboolean is_fleeting = FALSE, rolls;
  TsCode code =
      write_term (self, bit, term, as_condition ? TS_TYPE_BOOLEAN : -1, &is_fleeting, &rolls);

  if (code.text && rolls && self->guard)
    code.text =
        FORMAT (self, "when(%s, %s, %s)", self->guard, code.text, ts_code_get_default (code.type));
  return code.text && (rolls || is_fleeting) ? keep_value (self, code) : code;
}

static gboolean
take_as_initial (TsFlow *self, TsSlot *slot, const TsTerm *term, TsCode code)
{
  TsBook *book = self->plot->book;

  if (!self->is_setup || self->depth > 1 || g_hash_table_contains (self->met, slot) ||
      term->kind > TS_TERM_NOTHING || code.binding != TS_LEVEL_OPERAND || code.depth > 0)
    return FALSE;

  slot->initial = code.text;
  if (code.type == TS_TYPE_TEXT)
    slot->initial = ts_book_keep (
        book, ts_json_quote (term->kind == TS_TERM_STRING
                                 ? ts_book_keep (book, ts_html_to_plain (term->text))
                                 : ts_book_cut (book, code.text + 1, strrchr (code.text, '\''))));
  return TRUE;
}

static void
run_set (TsFlow *self, const TsBit *bit)
{
  TsSlot *slot = ts_slots_get (self->plot->slots, bit->text);
  const char *guard = self->plot->book->dialect == TS_DIALECT_HARLOWE
                          ? ts_flow_both (self, self->guard, self->staying)
                          : self->guard;
  gboolean is_fleeting = FALSE, rolls;
  TsCode code;

  if (self->skips_sets || g_str_has_prefix (bit->text, TS_TWEE_MARK) ||
      (slot->rank == 0 && bit->term->kind == TS_TERM_NOTHING))
    return;

  code = write_term (self, bit, bit->term, (int) ts_slot_get_type (slot), &is_fleeting, &rolls);
  if (!code.text)
    {
      ts_book_lose (self->plot->book, bit, TS_LOSS_DROPPED);
      return;
    }

  slot->is_used = TRUE;
  if (take_as_initial (self, slot, bit->term, code))
    return;

  meet (self, slot, !guard);
  g_hash_table_insert (self->writes, slot, GUINT_TO_POINTER (++self->n_writes));
  ts_flow_assign (self, slot->name,
                  guard ? FORMAT (self, "when(%s, %s, %s)", guard, code.text, slot->name)
                        : code.text);
}

static void
run_print (TsFlow *self, const TsBit *bit, const TsTerm *term)
{
  TsCode code;

  if (bit->text && (term->kind != TS_TERM_VARIABLE ||
                    !ts_slots_get (self->plot->slots, term->text)->is_assigned))
    ts_shown_text_add_text (self->prose, bit->text, FALSE);
  else if (term->kind == TS_TERM_BINARY && *term->text == '+' &&
           ts_slots_is_text (self->plot->slots, term))
    {
      run_print (self, bit, term->operands[0]);
      run_print (self, bit, term->operands[1]);
    }
  else if (term->kind == TS_TERM_STRING && !strstr (term->text, "[[") && !strstr (term->text, "<<"))
    ts_shown_text_add_text (self->prose,
                            ts_book_keep (self->plot->book, ts_html_to_plain (term->text)), TRUE);
  else if ((code = ts_flow_read (self, bit, term, FALSE)).text)
    ts_shown_text_add (self->prose, TS_SHOWN_VALUE, code.text, 0);
  else
    ts_book_lose (self->plot->book, bit, TS_LOSS_DROPPED);
}

static void
run_loosely (TsFlow *self, TsBit *body, gboolean skips_sets)
{
  gboolean was_loose = self->is_loose, skipped = self->skips_sets;

  self->is_loose = TRUE;
  self->skips_sets |= skips_sets;
  ts_flow_run (self, body);
  self->is_loose = was_loose;
  self->skips_sets = skipped;
}

/* A variable before a hook may hold a style, and our own export marks once-only links with an if.
 */
static gboolean
run_seeming_if (TsFlow *self, const TsBit *bit)
{
  const TsTerm *term =
      bit->term && bit->term->kind == TS_TERM_NOT ? bit->term->operands[0] : bit->term;
  guint first = self->options->len;
  gboolean is_once;

  if (!term || term->kind != TS_TERM_VARIABLE)
    return FALSE;

  is_once = g_str_has_prefix (term->text, TS_TWEE_MARK);
  if (!is_once && !(bit->number && ts_slots_get (self->plot->slots, term->text)->rank == 0))
    return FALSE;

  ts_flow_run (self, bit->body);
  for (guint i = first; is_once && i < self->options->len; i++)
    g_array_index (self->options, TsNewOption, i).once = TRUE;
  return TRUE;
}

static void
run_if (TsFlow *self, TsBit *bit, const TsBit *previous)
{
  TsBook *book = self->plot->book;
  const char *outer = self->guard;
  const char *before = bit->follows ? bit->follows->otherwise : NULL;
  const char *own = NULL, *local;
  TsCode code;

  bit->otherwise = before;
  bit->is_unknown = bit->follows && bit->follows->is_unknown;
  if (run_seeming_if (self, bit))
    return;

  self->guard = ts_flow_both (self, outer, before);
  if (bit->term && !bit->is_unknown)
    {
      code = ts_flow_read (self, bit, bit->term, TRUE);
      bit->is_unknown = !code.text;
      if (code.text)
        {
          own = ts_code_bind (book, code, TS_LEVEL_AND);
          bit->otherwise = ts_flow_shorten (
              self,
              ts_flow_both (self, before,
                            FORMAT (self, "not %s", ts_code_bind (book, code, TS_LEVEL_NOT))));
        }
      else
        ts_book_lose (book, bit, TS_LOSS_CONDITION);
    }

  local = ts_flow_both (self, before, own);
  self->guard = ts_flow_shorten (self, ts_flow_both (self, outer, local));
  if (local && !(!bit->term && previous && previous == bit->follows && !previous->follows &&
                 ts_shown_text_reopen (self->prose)))
    ts_shown_text_add (self->prose, TS_SHOWN_IF, local, 0);

  if (bit->is_unknown)
    run_loosely (self, bit->body, TRUE);
  else
    ts_flow_run (self, bit->body);

  if (local)
    ts_shown_text_add (self->prose, TS_SHOWN_END, NULL, 0);
  self->guard = outer;
}

static void
run_into (TsFlow *self, TsBit *bits, TsShownText *prose)
{
  TsShownText *outer = self->prose;

  self->prose = prose;
  ts_flow_run (self, bits);
  self->prose = outer;
}

const char *
ts_flow_write_apart (TsFlow *self, TsBit *bits, gboolean is_label)
{
  g_autoptr (GArray) prose = ts_shown_text_new ();

  run_into (self, bits, prose);
  if (is_label)
    ts_shown_text_add_label (self->prose, prose);
  return ts_book_keep (self->plot->book, ts_shown_text_write (prose));
}

void
ts_flow_include (TsFlow *self, TsPassage *passage, gboolean shown)
{
  passage->is_running = TRUE;
  run_into (self, passage->bits, shown ? self->prose : NULL);
  passage->is_running = FALSE;
}

static void
run_include (TsFlow *self, const TsBit *bit)
{
  TsBook *book = self->plot->book;
  TsPassage *passage =
      g_hash_table_lookup (bit->kind == TS_BIT_WIDGET ? book->widgets : book->named, bit->text);

  if (!passage || passage->is_running)
    {
      ts_book_lose (book, bit, TS_LOSS_DROPPED);
      return;
    }
  if (passage->name)
    g_hash_table_add (self->plot->included, (gpointer) passage->name);
  ts_flow_include (self, passage, TRUE);
}

static void
run_image (TsFlow *self, const TsBit *bit)
{
  if (self->image || self->guard || !bit->text || !ts_picture_path_is_local (bit->text))
    {
      ts_book_lose (self->plot->book, bit, TS_LOSS_MEDIA);
      return;
    }
  self->image = bit->text;
  self->image_alt = bit->label ? bit->label->text : NULL;
}

static void
run_bit (TsFlow *self, TsBit *bit, const TsBit *previous)
{
  if (bit->kind > TS_BIT_PRINT && bit->kind != TS_BIT_IF)
    ts_shown_text_add (self->prose, TS_SHOWN_MACRO, NULL, 0);

  switch (bit->kind)
    {
    case TS_BIT_TEXT:
    case TS_BIT_LITERAL:
      ts_book_spend (self->plot->book, strlen (bit->text));
      ts_shown_text_add_text (self->prose, bit->text, bit->kind == TS_BIT_LITERAL);
      break;
    case TS_BIT_BREAK:
    case TS_BIT_STYLE:
      ts_shown_text_add (self->prose, bit->kind == TS_BIT_BREAK ? TS_SHOWN_BREAK : TS_SHOWN_STYLE,
                         NULL, bit->number);
      break;
    case TS_BIT_PRINT:
      run_print (self, bit, bit->term);
      break;
    case TS_BIT_SET:
      run_set (self, bit);
      break;
    case TS_BIT_IF:
      run_if (self, bit, previous);
      break;
    case TS_BIT_LINK:
      ts_flow_add_link (self, bit);
      break;
    case TS_BIT_GOTO:
      ts_flow_add_goto (self, bit);
      break;
    case TS_BIT_INCLUDE:
    case TS_BIT_WIDGET:
      run_include (self, bit);
      break;
    case TS_BIT_SILENT:
    case TS_BIT_PROMPT:
      run_into (self, bit->body, bit->kind == TS_BIT_PROMPT ? self->prompt : NULL);
      break;
    case TS_BIT_LOOSE:
      run_loosely (self, bit->body, FALSE);
      break;
    case TS_BIT_IMAGE:
      run_image (self, bit);
      break;
    case TS_BIT_LOCKED:
      if (self->options->len > 0)
        {
          const char *reason = ts_flow_write_apart (self, bit->body, FALSE);

          g_array_index (self->options, TsNewOption, self->options->len - 1).locked =
              *reason ? reason : " ";
        }
      break;
    }
}

/* The text after a goto is shown only to those who did not go. */
void
ts_flow_run (TsFlow *self, TsBit *first)
{
  const char *at_first = self->staying, *shown_while = at_first;
  const TsBit *previous = NULL;

  if (first && self->depth >= MAX_DEPTH)
    {
      self->plot->book->limit = ts_book_explain_depth (self->plot->book, MAX_DEPTH);
      ts_book_lose (self->plot->book, first, TS_LOSS_DROPPED);
      return;
    }

  self->depth++;
  for (TsBit *bit = first; bit && ts_book_spend (self->plot->book, 8); bit = bit->next)
    {
      if (self->staying != shown_while && !bit->follows)
        {
          if (shown_while != at_first)
            ts_shown_text_add (self->prose, TS_SHOWN_END, NULL, 0);
          shown_while = self->staying;
          ts_shown_text_add (self->prose, TS_SHOWN_IF, shown_while, 0);
        }
      run_bit (self, bit, previous);
      previous = bit;
    }
  if (shown_while != at_first)
    ts_shown_text_add (self->prose, TS_SHOWN_END, NULL, 0);
  self->depth--;
}
