/* The part of twee-text.h that writes script: names, constants, expressions and assignments. */
#include "formats/twine/book.h"
#include "formats/twine/twee-text.h"
#include "story/operators.h"

static char *write_expr (const TsTwee *self, const TsExpr *expr, gboolean bare);

char *
ts_twee_quote (const char *text)
{
  GString *out = g_string_new ("\"");

  for (; *text; text++)
    if (*text == '"' || *text == '\\')
      g_string_append_printf (out, "\\%c", *text);
    else if (*text == '[' || *text == ']' || (*text == '<' && text[1] == '/' && text[2] == 's'))
      g_string_append_printf (out, "\\u%04x", *text);
    else
      g_string_append_c (out, *text);
  return g_string_free (g_string_append_c (out, '"'), FALSE);
}

char *
ts_twee_quote_text (const char *text)
{
  GString *out = g_string_new ("\"");

  for (; *text; text = g_utf8_next_char (text))
    {
      gunichar c = g_utf8_get_char (text);

      if (c != ' ' && (g_unichar_iscntrl (c) || g_unichar_isspace (c) ||
                       (c < 128 && strchr ("\"\\[]<>`", (int) c))))
        g_string_append_printf (out, "\\u%04x", c);
      else
        g_string_append_unichar (out, c);
    }
  return g_string_free (g_string_append_c (out, '"'), FALSE);
}

char *
ts_twee_name_variable (const TsTwee *self, guint index)
{
  const char *name = ts_variables_get (ts_story_get_variables (self->story), index)->name;

  if (g_str_has_prefix (name, &TS_TWEE_MARK[1]) || ts_is_among (name, " args __proto__ ") ||
      (ts_twee_has_script (self) &&
       (g_str_equal (name, "_play") || g_str_has_prefix (name, "_variable_"))))
    return g_strdup_printf ("_variable_%u", index);
  return g_strdup (name);
}

char *
ts_twee_write_variable (const TsTwee *self, guint index)
{
  g_autofree char *name = ts_twee_name_variable (self, index);

  return g_strdup_printf (g_str_is_ascii (name) ? "$%s" : "State.variables[\"%s\"]", name);
}

static char *
write_mark (const TsTwee *self, guint mark)
{
  if (!g_hash_table_contains (self->marks, GUINT_TO_POINTER (mark)))
    g_hash_table_insert (self->marks, GUINT_TO_POINTER (mark),
                         GUINT_TO_POINTER (g_hash_table_size (self->marks) + 1));
  return g_strdup_printf (TS_TWEE_MARK "%u", GPOINTER_TO_UINT (g_hash_table_lookup (
                                                 self->marks, GUINT_TO_POINTER (mark))));
}

static char *
write_list (const TsTwee *self, TsValue list)
{
  GString *out = g_string_new ("[");
  guint n_items;
  const TsValue *items = ts_value_get_items (list, ts_story_get_pool (self->story), &n_items);

  for (guint i = 0; i < n_items; i++)
    {
      g_autofree char *item = ts_twee_write_constant (self, items[i]);

      g_string_append_printf (out, "%s%s", i > 0 ? ", " : "", item);
    }
  return g_string_free (g_string_append_c (out, ']'), FALSE);
}

/* SugarCube reads a text as markup when it prints it, so without the script's <<say>> texts are
 * stored ready for that. */
char *
ts_twee_write_constant (const TsTwee *self, TsValue value)
{
  g_autofree char *text = ts_value_format (value, ts_story_get_pool (self->story));
  g_autofree char *words = NULL;

  if (ts_value_get_type (value) != TS_TYPE_TEXT)
    return ts_value_get_type (value) == TS_TYPE_LIST ? write_list (self, value)
                                                     : g_steal_pointer (&text);
  if (ts_twee_has_script (self))
    return ts_twee_quote_text (text);

  words = ts_twee_write_words (text);
  return ts_twee_quote (words);
}

static char *
write_flag (const TsTwee *self, const TsExpr *expr, gboolean bare)
{
  g_autofree char *number = expr->type == TS_TYPE_INTEGER ? write_expr (self, expr, FALSE) : NULL;

  return number ? g_strdup_printf (bare ? "%s isnot 0" : "(%s isnot 0)", number)
                : write_expr (self, expr, bare);
}

char *
ts_twee_write_condition (const TsTwee *self, const TsExpr *expr)
{
  return expr ? write_flag (self, expr, TRUE) : NULL;
}

char *
ts_twee_write_value (const TsTwee *self, const TsExpr *expr)
{
  return write_expr (self, expr, TRUE);
}

static char *
write_operand (const TsTwee *self, const TsExpr *expr, TsTakes takes)
{
  return (takes == TS_TAKES_CONDITION ? write_flag : write_expr) (self, expr, FALSE);
}

static GString *
bracket (GString *text)
{
  return g_string_append_c (g_string_prepend_c (text, '('), ')');
}

/* Puts the pattern of op round out, its first operand. Returns the operand after its last. */
static const TsExpr *
fill_pattern (const TsTwee *self, GString *out, const TsOperator *op, const TsExpr *rest)
{
  g_auto (GStrv) parts = g_strsplit (op->sugarcube, "#", -1);

  g_string_prepend (out, parts[0]);
  g_string_append (out, parts[1]);
  for (guint i = 1; op->takes[i]; i++, rest = rest->next)
    {
      g_autofree char *text = write_operand (self, rest, op->takes[i]);

      g_string_append_printf (out, "%s%s", text, parts[i + 1]);
    }
  return rest;
}

static void
append_operation (const TsTwee *self, GString *out, const TsExpr *expr)
{
  g_autofree char *first = write_operand (self, expr->first, expr->op->takes[0]);
  const TsExpr *rest =
      fill_pattern (self, g_string_append (out, first), expr->op, expr->first->next);

  while (rest)
    rest = fill_pattern (self, rest->join->level == TS_LEVEL_COMPARE ? bracket (out) : out,
                         rest->join, rest);
}

/* Unless it may stand bare, anything with an operator in it is put in brackets. */
static char *
write_expr (const TsTwee *self, const TsExpr *expr, gboolean bare)
{
  g_autoptr (GString) out = g_string_new (NULL);
  g_autofree char *name = NULL;

  switch (expr->kind)
    {
    case TS_EXPR_CONSTANT:
      return ts_twee_write_constant (self, expr->value);
    case TS_EXPR_VARIABLE:
      return ts_twee_write_variable (self, expr->index);
    case TS_EXPR_MARK:
      return write_mark (self, expr->index);
    case TS_EXPR_VISITED:
      name = ts_twee_quote (self->names[expr->index]);
      if (ts_twee_has_script (self))
        return g_strdup_printf ("setup.hasLeft(%s)", name);
      g_string_printf (out, "visited(%s) gt %d", name,
                       expr->index == self->node && !self->has_left);
      break;
    case TS_EXPR_VISITS:
      name = expr->index == TS_HERE ? g_strdup ("") : ts_twee_quote (self->names[expr->index]);
      return g_strdup_printf ("setup.visits(%s)", name);
    case TS_EXPR_CALLS:
      return g_strdup ("setup.calls()");
    case TS_EXPR_LUCK:
      return g_strdup_printf ("setup.luck(%u, %d)", expr->salt, expr->faces);
    case TS_EXPR_DICE:
      for (int i = 0; i < expr->dice; i++)
        g_string_append_printf (out, "%srandom(1, %d)", i > 0 ? " + " : "", expr->faces);
      bare |= expr->dice == 1;
      break;
    case TS_EXPR_UNARY:
    case TS_EXPR_WHEN:
    case TS_EXPR_CHAIN:
      append_operation (self, out, expr);
      break;
    }
  return g_strdup ((bare ? out : bracket (out))->str);
}

static void
append_set (const TsTwee *self, GString *out, const TsAssignment *set)
{
  g_autofree char *name = (set->is_mark ? write_mark : ts_twee_write_variable) (self, set->index);
  g_autofree char *value = write_expr (self, set->value, TRUE);
  g_autofree char *limited = ts_twee_has_script (self) && ts_type_is_pooled (set->value->type)
                                 ? ts_twee_name_variable (self, set->index)
                                 : NULL;

  if (limited)
    g_string_append_printf (out, "<<set %s to setup.fit(\"%s\", %s)>>", name, limited, value);
  else
    g_string_append_printf (out, "<<set %s to %s>>", name, value);
}

void
ts_twee_append_sets (const TsTwee *self, GString *out, const TsAssignment *first)
{
  for (const TsAssignment *set = first; set; set = set->next)
    {
      g_autofree char *condition = set->then ? ts_twee_write_condition (self, set->value) : NULL;

      if (!condition)
        {
          append_set (self, out, set);
          continue;
        }
      g_string_append_printf (out, "<<if %s>>", condition);
      ts_twee_append_sets (self, out, set->then);
      g_string_append (out, "<</if>>");
    }
}
