/* Shows values. Twine reads what it prints as markup, so a text that may hold any is taken apart,
 * or told by its constants. */
#include "formats/twine/running/runner.h"

#define MAX_MARKED_VALUES 200

static const TsBit *
parse (TsRunner *self, const char *text)
{
  return ts_plot_parse (self->page->plot, self->bit->passage, text);
}

/* Appends its words. FALSE if it does more than show them. */
static gboolean
append_words (GString *words, const TsBit *first)
{
  for (const TsBit *bit = first; bit; bit = bit->next)
    if (bit->kind == TS_BIT_TEXT || bit->kind == TS_BIT_LITERAL)
      g_string_append (words, bit->text);
    else if (bit->kind == TS_BIT_BREAK)
      g_string_append (words, "\n");
    else if (bit->kind != TS_BIT_STYLE &&
             ((bit->kind != TS_BIT_ELEMENT && bit->kind != TS_BIT_HOOK) || bit->number ||
              !append_words (words, bit->body)))
      return FALSE;
  return TRUE;
}

/* NULL if it does more than show words. */
static const char *
flatten (TsRunner *self, const char *text)
{
  g_autoptr (GString) words = g_string_new (NULL);

  if (!strpbrk (text, "<&[(${*/'_~^=`@\\\"#!"))
    return text;
  return append_words (words, parse (self, text)) ? ts_coder_printf (self->coder, "%s", words->str)
                                                  : NULL;
}

static guint
count_of (const char *text, const char *part)
{
  guint n = 0;

  for (const char *p = text; (p = strstr (p, part)); p++)
    n++;
  return n;
}

/* Whether a construct begins in one of its constants and ends in another. */
static gboolean
has_split_markup (const TsCode *code)
{
  const char *text = code->op == TS_OP_CONSTANT ? code->text : NULL;

  if (code->op == TS_OP_CONCATENATE || code->op == TS_OP_WHEN)
    return has_split_markup (code->operands[code->op == TS_OP_WHEN ? 2 : 0]) ||
           has_split_markup (code->operands[1]);
  return text && strpbrk (text, "<[(") &&
         (count_of (text, "[") > count_of (text, "]") ||
          g_regex_match_simple (
              "<[<a-zA-Z][^>]*$|<<(if|link|button)\\b(?!.*<</\\1)|\\([\\w-]+:[^)]*$", text,
              G_REGEX_DOTALL, 0));
}

static void
show_value (TsRunner *self, const TsCode *code)
{
  if (ts_text_is_loose (code))
    ts_run_lose (self, TS_LOSS_LETTER_CASE);
  ts_run_show (self, TS_SHOW_VALUE)->code = ts_run_keep (self, code);
}

static void
print_constant (TsRunner *self, const char *text)
{
  TsRunner inner = *self;

  inner.was_shown = NULL;
  ts_run_bits (&inner, parse (self, text));
}

/* Each constant that is more than words is a branch of its own. */
static void
print_by_cases (TsRunner *self, const TsCode *text, const GPtrArray *values)
{
  TsCoder *c = self->coder;
  const TsCode *is_plain = c->yes;
  gboolean has_plain = values->len == 0;
  TsRunner inner;

  text = ts_run_keep (self, text);
  for (TS_EACH_POINTER (const TsCode, value, values))
    if (g_strcmp0 (flatten (self, value->text), value->text) == 0)
      has_plain = TRUE;
    else
      {
        const TsCode *is_it = values->len == 1 ? c->yes : ts_equal (c, text, value);

        if (ts_run_enter (self, ts_and (c, is_plain, is_it), &inner))
          print_constant (&inner, value->text);
        is_plain = ts_and (c, is_plain, ts_not (c, is_it));
      }
  if (has_plain && ts_run_enter (self, is_plain, &inner))
    show_value (&inner, text);
}

static gboolean
has_markup (TsRunner *self, const GPtrArray *values)
{
  for (guint i = 0; values && i < values->len; i++)
    if (g_strcmp0 (flatten (self, ((const TsCode *) values->pdata[i])->text),
                   ((const TsCode *) values->pdata[i])->text) != 0)
      return TRUE;
  return FALSE;
}

static void
print_branches (TsRunner *self, const TsCode *text)
{
  const TsCode *condition = ts_run_keep (self, text->operands[0]);
  TsRunner inner;

  for (int i = 1; i <= 2; i++)
    if (ts_run_enter (self, i == 1 ? condition : ts_not (self->coder, condition), &inner))
      ts_run_print_text (&inner, text->operands[i]);
}

void
ts_run_print_text (TsRunner *self, const TsCode *text)
{
  gboolean is_split = text->op == TS_OP_CONCATENATE && has_split_markup (text);
  const GPtrArray *values =
      text->type == TS_TYPE_TEXT ? ts_code_list_values (self->coder, text) : NULL;

  if (text->op == TS_OP_CONSTANT)
    print_constant (self,
                    text->text ? text->text : ts_coder_printf (self->coder, "%d", text->number));
  else if (text->op == TS_OP_WHEN && text->type == TS_TYPE_TEXT)
    print_branches (self, text);
  else if (text->op == TS_OP_CONCATENATE && !is_split)
    {
      ts_run_print_text (self, text->operands[0]);
      ts_run_print_text (self, text->operands[1]);
    }
  else if (values && values->len <= MAX_MARKED_VALUES && has_markup (self, values))
    print_by_cases (self, text, values);
  else
    {
      if (is_split || has_markup (self, text->op == TS_OP_JOIN
                                            ? ts_code_list_values (self->coder, text->operands[0])
                                            : values))
        ts_run_lose (self, TS_LOSS_MARKUP);
      show_value (self, text);
    }
}

void
ts_run_print (TsRunner *self, gconstpointer datum)
{
  const TsDatum *text =
      ts_run_check (self, ts_runner_is_harlowe (self) ? ts_harlowe_to_text (self, datum)
                                                      : ts_script_to_text (self, datum, TRUE));
  TsRunner inner;

  if (text && text->when[TS_KIND_TEXT] &&
      ts_run_enter (self, ts_run_keep (self, text->when[TS_KIND_TEXT]), &inner))
    ts_run_print_text (&inner, text->code[TS_KIND_TEXT]);
}

typedef struct
{
  TsRunner *runner;
  gboolean is_lossy;
} Flattening;

static const TsCode *
flatten_part (TsCoder *coder, const TsCode *part, gconstpointer data)
{
  Flattening *self = (Flattening *) data;
  const char *words;

  if (part->type != TS_TYPE_TEXT)
    return part;
  if (part->slot && part->slot->kept)
    {
      const TsCode *flat = ts_code_rewrite (coder, part->slot->kept, flatten_part, data);

      return flat == part->slot->kept ? part : flat;
    }
  if (part->op != TS_OP_CONSTANT)
    return NULL;

  words = flatten (self->runner, part->text);
  self->is_lossy |= !words;
  return words ? ts_code_text (coder, words) : part;
}

const TsCode *
ts_run_flatten_text (TsRunner *self, const TsCode *text)
{
  Flattening flattening = { self };
  const TsCode *flat = ts_code_rewrite (self->coder, text, flatten_part, &flattening);

  return flattening.is_lossy ? NULL : flat;
}

const TsCode *
ts_run_spell_shown (TsRunner *self, const GPtrArray *shown)
{
  TsCoder *c = self->coder;
  const TsCode *none = ts_code_text (c, ""), *all = none;

  for (TS_EACH_POINTER (const TsShow, show, shown))
    {
      const TsCode *inner =
          show->kind == TS_SHOW_IF ? ts_run_spell_shown (self, show->children) : NULL;
      const TsCode *part = show->kind <= TS_SHOW_LITERAL ? ts_code_text (c, show->text)
                           : show->kind == TS_SHOW_BREAK ? ts_code_text (c, "\n")
                           : show->kind == TS_SHOW_STYLE ? none
                           : show->kind == TS_SHOW_VALUE ? show->code
                           : inner                       ? ts_when (c, show->code, inner, none)
                                                         : NULL;

      if (!part)
        return NULL;
      all = ts_op (c, CONCATENATE, all, part);
    }
  return all;
}
