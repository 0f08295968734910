/* Codes as an author would have written them. */
#include "formats/twine/logic/code.h"
#include "story/operators.h"
#include "json/splice.h"

static const struct
{
  const char *sign; /* or the name of a built-in */
  TsLevel level;
  gboolean is_new; /* in format 2 */
} forms[] = {
  [TS_OP_AND] = { "and", TS_LEVEL_AND },
  [TS_OP_OR] = { "or", TS_LEVEL_OR },
  [TS_OP_EQUAL] = { "==", TS_LEVEL_COMPARE },
  [TS_OP_LESS] = { "<", TS_LEVEL_COMPARE },
  [TS_OP_IN] = { "in", TS_LEVEL_COMPARE, TRUE },
  [TS_OP_MATCHES] = { "matches", TS_LEVEL_OPERAND, TRUE },
  [TS_OP_ADD] = { "+", TS_LEVEL_SUM },
  [TS_OP_SUBTRACT] = { "-", TS_LEVEL_SUM },
  [TS_OP_MULTIPLY] = { "*", TS_LEVEL_PRODUCT },
  [TS_OP_DIVIDE] = { "/", TS_LEVEL_PRODUCT },
  [TS_OP_REMAINDER] = { "%", TS_LEVEL_PRODUCT, TRUE },
  [TS_OP_MIN] = { "min", TS_LEVEL_OPERAND },
  [TS_OP_MAX] = { "max", TS_LEVEL_OPERAND },
  [TS_OP_COUNT] = { "count", TS_LEVEL_OPERAND, TRUE },
  [TS_OP_CONCATENATE] = { "+", TS_LEVEL_SUM, TRUE },
  [TS_OP_CAPITAL] = { "capital", TS_LEVEL_OPERAND, TRUE },
  [TS_OP_JOIN] = { "join", TS_LEVEL_OPERAND, TRUE },
  [TS_OP_ITEM] = { "item", TS_LEVEL_OPERAND, TRUE },
  [TS_OP_GAIN] = { "+", TS_LEVEL_SUM, TRUE },
  [TS_OP_LOSE] = { "-", TS_LEVEL_SUM, TRUE },
  [TS_OP_WHEN] = { "when", TS_LEVEL_OPERAND },
};

static void put_code (TsCodeWriter *self, GString *out, const TsCode *code, TsLevel level);

static void
put_text (GString *out, const char *text, gsize length)
{
  g_string_append_c (out, '\'');
  for (gsize i = 0; i < length; i++)
    g_string_append_len (out, text[i] == '\'' ? "''" : text + i, text[i] == '\'' ? 2 : 1);
  g_string_append_c (out, '\'');
}

static void
put_items (GString *out, const char *items)
{
  for (const char *p = items; *p; p += strcspn (p, TS_ITEM_END) + 1)
    put_text (g_string_append (out, p > items ? ", " : ""), p, strcspn (p, TS_ITEM_END));
}

static void
put_leaf (TsCodeWriter *self, GString *out, const TsCode *code)
{
  self->needs_format_2 |= code->type == TS_TYPE_LIST || code->op == TS_OP_VISITS;
  if (code->op == TS_OP_SLOT)
    g_string_append (out, self->name (code->slot, self->data));
  else if (code->op == TS_OP_DIE || code->type == TS_TYPE_INTEGER)
    g_string_append_printf (out, "%s%d", code->op == TS_OP_DIE ? "d" : "", code->number);
  else if (code->type == TS_TYPE_BOOLEAN)
    g_string_append (out, code->number ? "true" : "false");
  else if (code->type == TS_TYPE_TEXT)
    put_text (out, code->text, strlen (code->text));
  else
    {
      put_items (g_string_append_c (out, '['), code->text);
      g_string_append_c (out, ']');
    }
}

static void
put_call (TsCodeWriter *self, GString *out, const TsCode *code)
{
  g_string_append_printf (out, "%s(", forms[code->op].sign);
  for (int i = 0; i < 3 && code->operands[i]; i++)
    if (code->op == TS_OP_MATCHES && i == 1)
      put_items (g_string_append (out, ", "), code->operands[i]->text);
    else
      put_code (self, g_string_append (out, i > 0 ? ", " : ""), code->operands[i], TS_LEVEL_OR);
  g_string_append_c (out, ')');
}

/* A comparison takes in its "not", and has its constant on the right. */
static void
put_infix (TsCodeWriter *self, GString *out, const TsCode *code, gboolean is_denied)
{
  TsLevel level = forms[code->op].level;
  gboolean is_turned = code->op == TS_OP_LESS && code->operands[0]->op == TS_OP_CONSTANT;
  const char *sign = is_turned ? ">" : forms[code->op].sign;

  if (is_denied)
    sign = code->op == TS_OP_EQUAL ? "!="
           : code->op == TS_OP_IN  ? "not in"
           : is_turned             ? "<="
                                   : ">=";
  g_assert (code->operands[0] && code->operands[1]);
  put_code (self, out, code->operands[is_turned], level + (level == TS_LEVEL_COMPARE));
  g_string_append_printf (out, " %s ", sign);
  put_code (self, out, code->operands[!is_turned], level + 1);
}

static void
put_code (TsCodeWriter *self, GString *out, const TsCode *code, TsLevel level)
{
  gboolean is_denied =
      code->op == TS_OP_NOT && forms[code->operands[0]->op].level == TS_LEVEL_COMPARE;
  const TsCode *shown = is_denied ? code->operands[0] : code;
  TsLevel own = !shown->operands[0]      ? TS_LEVEL_OPERAND
                : shown->op == TS_OP_NOT ? TS_LEVEL_NOT
                                         : forms[shown->op].level;

  self->needs_format_2 |= forms[shown->op].is_new || shown->op == TS_OP_VISITS;
  g_string_append (out, own < level ? "(" : "");
  if (shown->op == TS_OP_VISITS || shown->op == TS_OP_VISITED)
    {
      put_text (g_string_append (out, shown->op == TS_OP_VISITS ? "visits(" : "visited("),
                shown->text, strlen (shown->text));
      g_string_append_c (out, ')');
    }
  else if (!shown->operands[0])
    put_leaf (self, out, shown);
  else if (shown->op == TS_OP_NOT)
    put_code (self, g_string_append (out, "not "), shown->operands[0], TS_LEVEL_SUM);
  else if (own == TS_LEVEL_OPERAND)
    put_call (self, out, shown);
  else
    put_infix (self, out, shown, is_denied);
  g_string_append (out, own < level ? ")" : "");
}

static const char *
write_at (TsCoder *coder, TsCodeWriter *self, const TsCode *code, TsLevel level)
{
  g_autoptr (GString) out = g_string_new (NULL);

  if (ts_book_spend (coder->book, code->size))
    put_code (self, out, code, level);
  return ts_coder_printf (coder, "%s", out->str);
}

const char *
ts_code_write (TsCoder *self, TsCodeWriter *writer, const TsCode *code)
{
  return write_at (self, writer, code, TS_LEVEL_OR);
}

const char *
ts_code_write_assignment (TsCoder *self, TsCodeWriter *writer, TsSlot *slot, const TsCode *value)
{
  const char *name = writer->name (slot, writer->data);
  gboolean adjusts = value->operands[1] && forms[value->op].level == TS_LEVEL_SUM &&
                     value->operands[0]->slot == slot;

  writer->needs_format_2 |= forms[value->op].is_new;
  return ts_coder_printf (
      self, "%s %s= %s", name, adjusts ? forms[value->op].sign : "",
      write_at (self, writer, adjusts ? value->operands[1] : value, TS_LEVEL_OR));
}

const char *
ts_code_write_json (TsCoder *self, const TsCode *constant)
{
  g_autoptr (GString) items = g_string_new (NULL);

  if (constant->type == TS_TYPE_INTEGER)
    return ts_coder_printf (self, "%d", constant->number);
  if (constant->type == TS_TYPE_BOOLEAN)
    return constant->number ? "true" : "false";
  if (constant->type == TS_TYPE_TEXT)
    return ts_coder_keep (self, ts_json_quote (constant->text));

  for (TS_EACH_POINTER (const TsCode, item, ts_code_list_values (self, constant)))
    g_string_append_printf (items, "%s%s", items->len > 0 ? ", " : "",
                            ts_code_write_json (self, item));
  return ts_coder_printf (self, "[%s]", items->str);
}
