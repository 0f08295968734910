#include "story/parse.h"

#include <glib/gi18n.h>

#include "base/words.h"
#include "story/lowering.h"
#include "story/operators.h"

typedef struct
{
  const TsStory *story;
  const char *text;
  TsToken next;
  TsSlip *slip;
  guint depth;
  gboolean in_condition; /* "=" compares */
  gboolean may_roll;
} Parser;

/* What people write from habit, and what it is called here. */
static const char *const habits[][2] = {
  { "=>", ">=" }, { "=<", "<=" },   { "<>", "!=" }, { "≥", ">=" },  { "≤", "<=" },
  { "≠", "!=" },  { "−", "-" },     { "–", "-" },   { "×", "*" },   { "&", "and" },
  { "|", "or" },  { "AND", "and" }, { "OR", "or" }, { "is", "==" }, { "=", "==" },
  { "‘", "'" },   { "’", "'" },     { "“", "'" },   { "”", "'" },
};

static TsExpr *parse_level (Parser *self, TsLevel level);

void
ts_slip_set (TsSlip *self, TsProblemCode code, gsize offset, const char *format, ...)
{
  va_list args;

  if (self->message)
    return;

  va_start (args, format);
  *self = (TsSlip){ code, offset, g_strdup_vprintf (format, args), self->excess };
  va_end (args);
}

void
ts_slip_clear (TsSlip *self)
{
  g_clear_pointer (&self->message, g_free);
}

/* Evaluates to NULL. */
#define FAIL(self, where, ...)                                                                     \
  (ts_slip_set ((self)->slip, TS_PROBLEM_BAD_EXPRESSION, (where) - (self)->text, __VA_ARGS__), NULL)

/* Whether the story's format is one that has what stands at where. */
static gboolean
check_format (Parser *self, const char *where, guint format)
{
  gboolean is_first = !self->slip->message;

  if (format <= ts_story_get_format (self->story))
    return TRUE;

  (void) FAIL (self, where, _ ("This needs a newer format. Set “talestead” to %u."), format);
  self->slip->needs_format |= is_first;
  return FALSE;
}

/* expected is a whole sentence. */
static gpointer
fail_unexpected (Parser *self, const char *expected)
{
  g_autofree char *rest = NULL;

  if (ts_token_is (&self->next, "$"))
    return FAIL (self, self->next.start, _ ("Write a variable’s name without the $."));

  for (gsize i = 0; i < G_N_ELEMENTS (habits) && !ts_token_is (&self->next, "=="); i++)
    if (ts_token_is (&self->next, habits[i][0]))
      return FAIL (self, self->next.start, _ ("Write %s here, in place of %s."), habits[i][1],
                   habits[i][0]);

  if (self->next.kind == TS_TOKEN_END)
    return FAIL (self, self->next.start, _ ("This stops too early. %s"), expected);

  rest = ts_words_shorten (self->next.start, 20);
  return FAIL (self, self->next.start, _ ("“%s” cannot stand here. %s"), rest, expected);
}

static const char *
describe (TsValueType type)
{
  switch (type)
    {
    case TS_TYPE_INTEGER:
      return _ ("a number");
    case TS_TYPE_BOOLEAN:
      return _ ("a true-or-false value");
    case TS_TYPE_TEXT:
      return _ ("a text");
    case TS_TYPE_LIST:
      return _ ("a list");
    }
  g_assert_not_reached ();
}

static gboolean
check_condition (Parser *self, const char *where, TsValueType type)
{
  if (type == TS_TYPE_LIST)
    (void) FAIL (
        self, where,
        _ ("A list is neither true nor false. Ask about an item, like this: 'key' in bag"));
  return type == TS_TYPE_BOOLEAN || type == TS_TYPE_INTEGER ||
         FAIL (
             self, where,
             _ ("A text is neither true nor false. Compare it with another, like this: name == 'Ann'"));
}

static gboolean
check_number (Parser *self, const char *where, TsValueType type)
{
  if (type == TS_TYPE_TEXT)
    (void) FAIL (
        self, where,
        _ ("This works only with numbers, but is given a text. A variable that starts as a text stays one, even if that text is all digits."));
  return type == TS_TYPE_INTEGER ||
         FAIL (self, where, _ ("This works only with numbers, but is given %s."), describe (type));
}

static gboolean
fits (TsTakes takes, TsValueType type)
{
  switch (takes)
    {
    case TS_TAKES_NUMBER:
      return type == TS_TYPE_INTEGER;
    case TS_TAKES_TEXT:
      return type == TS_TYPE_TEXT;
    case TS_TAKES_WORDS:
      return type == TS_TYPE_TEXT || type == TS_TYPE_INTEGER;
    case TS_TAKES_LIST:
    case TS_TAKES_TEXTS:
      return type == TS_TYPE_LIST;
    case TS_TAKES_ITEMS:
      return ts_type_is_pooled (type);
    case TS_TAKES_CONDITION:
      return !ts_type_is_pooled (type);
    case TS_TAKES_ANY:
    case TS_TAKES_SAME:
    case TS_TAKES_PASSAGE:
      break;
    }
  return TRUE;
}

static gboolean
check_operand (Parser *self, const char *where, const TsOperator *op, guint index,
               TsValueType before, TsValueType type)
{
  TsTakes takes = op->takes[index];

  if (takes == TS_TAKES_CONDITION)
    return check_condition (self, where, type);
  if (takes == TS_TAKES_NUMBER)
    return check_number (self, where, type);
  if (takes == TS_TAKES_SAME && type != before)
    (void) FAIL (self, where,
                 op->kind == TS_EXPR_WHEN
                     ? _ ("This gives either %s or %s. Both must be of one kind.")
                     : _ ("This compares %s with %s. Both sides must be of one kind."),
                 describe (before), describe (type));
  else if (takes == TS_TAKES_SAME && type == TS_TYPE_LIST && op->kind != TS_EXPR_WHEN)
    (void) FAIL (
        self, where,
        _ ("Lists cannot be compared. Ask about an item, or count them, like this: 'key' in bag, or count(bag) == 0"));
  else if (!fits (takes, type))
    (void) FAIL (self, where, _ ("This needs %s, but is given %s. %s"),
                 describe (takes == TS_TAKES_LIST ? TS_TYPE_LIST : TS_TYPE_TEXT), describe (type),
                 op->usage                   ? _ (op->usage)
                 : op->gives == TS_TYPE_TEXT ? _ ("Only texts and numbers can be joined.")
                 : op->gives == TS_TYPE_BOOLEAN
                     ? _ ("The item comes first, like this: 'key' in bag")
                     : _ ("An item is a text, like this: bag += 'key'"));
  else
    return TRUE;
  return FALSE;
}

/* Of those that are spelt as op is, the one for these operands, or else the likeliest. */
static const TsOperator *
find_overload (const TsOperator *op, TsValueType left, TsValueType right)
{
  const TsOperator *likeliest = NULL;

  for (const TsOperator *each = op; each; each = ts_operator_get_overload (each))
    if (fits (each->takes[0], left) && fits (each->takes[1], right))
      return each;
    else if (!likeliest && fits (each->takes[0], left))
      likeliest = each;
  return likeliest ? likeliest : op;
}

/* The operator to use, or NULL after a slip. In an older format, a text where a number belongs is
 * more often a mistake than a wish to join them. */
static const TsOperator *
check_infix (Parser *self, const char *where, const TsOperator *spelt, TsValueType left,
             TsValueType right)
{
  const TsOperator *op = find_overload (spelt, left, right);

  if (op != spelt && op->format > ts_story_get_format (self->story))
    op = spelt;
  if (!check_format (self, where, op->format))
    return NULL;
  if (check_operand (self, where, op, 0, left, left) &&
      check_operand (self, where, op, 1, left, right))
    return op;

  op = find_overload (spelt, left, right);
  self->slip->needs_format =
      op->format > ts_story_get_format (self->story) && fits (op->takes[1], right);
  return NULL;
}

/* Takes the operands, which are NULL after a slip. */
static TsExpr *
new_operation (Parser *self, const char *where, const TsOperator *op, TsExpr *operands)
{
  g_autoptr (TsExpr) first = operands;
  guint index = 0;

  for (const TsExpr *operand = first, *before = first; operand;
       before = operand, operand = operand->next)
    if (!check_operand (self, where, op, index++, before->type, operand->type))
      return NULL;
  return first ? ts_expr_new_operation (op, g_steal_pointer (&first)) : NULL;
}

static TsExpr *
parse_nested (Parser *self, TsLevel level)
{
  TsExpr *expr = NULL;

  if (++self->depth > TS_MAX_NESTING)
    ts_slip_set (self->slip, TS_PROBLEM_LIMIT, self->next.start - self->text,
                 _ ("This is nested more than 64 deep, the most that Talestead reads."));
  else
    expr = parse_level (self, level);
  self->depth--;
  return expr;
}

/* Whether the word at p is one that may follow a text with no space between. */
static gboolean
follows_text (const char *p)
{
  TsToken token = ts_token_read (p);

  return ts_operator_take (&token, TS_NOTATION_INFIX) != NULL;
}

static char *
take_token (Parser *self)
{
  TsToken token = self->next;

  if (token.kind == TS_TOKEN_UNCLOSED_TEXT)
    return FAIL (self, token.start,
                 _ ("This text has no closing %c. To have one inside the text, write it twice."),
                 *token.start);

  if (token.kind == TS_TOKEN_TEXT && *token.start == '\'' && ts_skip_name (token.end) > token.end &&
      g_unichar_isalpha (g_utf8_get_char (g_utf8_prev_char (token.end - 1))) &&
      !follows_text (token.end))
    return FAIL (self, token.end - 1,
                 _ ("This apostrophe ends the text. Write it twice, like this: 'O''Hara'"));

  self->next = ts_token_read (token.end);
  return ts_token_dup (&token);
}

static gboolean
at_text (Parser *self)
{
  return self->next.kind == TS_TOKEN_TEXT || self->next.kind == TS_TOKEN_UNCLOSED_TEXT;
}

static gboolean
expect_close (Parser *self)
{
  return ts_token_take (&self->next, ")") ||
         fail_unexpected (self, _ ("A closing bracket is missing: )"));
}

/* TS_NO_NODE after a slip. */
static guint
take_passage (Parser *self, const char *usage)
{
  const char *where = self->next.start;
  g_autofree char *id = at_text (self) ? take_token (self) : fail_unexpected (self, usage);
  guint node = id ? ts_story_find (self->story, id) : TS_NO_NODE;
  g_autofree char *message =
      id && node == TS_NO_NODE ? ts_node_explain_missing (self->story, id) : NULL;

  if (message)
    ts_slip_set (self->slip, TS_PROBLEM_MISSING_NODE, where - self->text, "%s", message);
  return node;
}

static TsExpr *
parse_passage (Parser *self, const TsOperator *op)
{
  guint node;

  if (op->kind == TS_EXPR_VISITS && ts_token_take (&self->next, ")"))
    return ts_expr_new (op->kind, op->gives, .index = TS_HERE);

  node = take_passage (self, _ (op->usage));
  return node != TS_NO_NODE && expect_close (self)
             ? ts_expr_new (op->kind, op->gives, .index = node)
             : NULL;
}

/* Texts with commas between them, as one list. Those that are constant make a constant. */
static TsExpr *
parse_texts (Parser *self, const char *usage)
{
  g_autoptr (GArray) constants = g_array_new (FALSE, FALSE, sizeof (TsValue));
  g_autoptr (TsExpr) others = NULL;
  TsExpr **tail = &others;
  TsExpr *list;

  for (gboolean more = !ts_token_is (&self->next, "]"); more;
       more = ts_token_take (&self->next, ","))
    {
      const char *where = self->next.start;
      g_autoptr (TsExpr) item = parse_nested (self, TS_LEVEL_OR);

      if (!item || !ts_type_is_pooled (item->type))
        return item ? FAIL (self, where, _ ("This needs %s, but is given %s. %s"),
                            describe (TS_TYPE_TEXT), describe (item->type), usage)
                    : NULL;
      if (!others && item->kind == TS_EXPR_CONSTANT && item->type == TS_TYPE_TEXT)
        {
          g_array_append_val (constants, item->value);
          continue;
        }
      item->join = ts_operator_get ("gain");
      *tail = g_steal_pointer (&item);
      tail = &(*tail)->next;
    }
  if (constants->len > TS_MAX_ITEMS)
    return FAIL (self, self->next.start, _ ("A list holds at most 1,000 items."));

  list = ts_expr_new_constant (ts_value_from_items (
      (const TsValue *) constants->data, constants->len, ts_story_get_pool (self->story)));
  return others ? ts_expr_apply ("gain", list, g_steal_pointer (&others)) : list;
}

static TsExpr *
parse_list (Parser *self, const char *where)
{
  const char *usage = _ ("Write a list like this: ['rope', 'lamp']");
  g_autoptr (TsExpr) list = check_format (self, where, 2) ? parse_texts (self, usage) : NULL;

  if (list && !ts_token_take (&self->next, "]"))
    return fail_unexpected (self, usage);
  return g_steal_pointer (&list);
}

/* Returns the first, with the others after it. */
static TsExpr *
parse_arguments (Parser *self, const TsOperator *op)
{
  g_autoptr (TsExpr) first = NULL;
  TsExpr **tail = &first;
  gboolean in_condition = self->in_condition;

  for (const TsTakes *takes = op->takes; *takes; takes++, tail = &(*tail)->next)
    {
      self->in_condition = in_condition || *takes == TS_TAKES_CONDITION;
      *tail = *takes == TS_TAKES_TEXTS ? parse_texts (self, _ (op->usage))
                                       : parse_nested (self, TS_LEVEL_OR);
      self->in_condition = in_condition;
      if (!*tail)
        return NULL;
      if (!ts_token_take (&self->next, takes[1] ? "," : ")"))
        return fail_unexpected (self, _ (op->usage));
    }
  return g_steal_pointer (&first);
}

static TsExpr *
parse_call (Parser *self, const char *where, const char *name)
{
  const TsOperator *op = ts_operator_find (name, TS_NOTATION_CALL);
  g_autofree char *shown = op ? NULL : ts_quote (name);

  if (!op)
    return FAIL (
        self, where,
        _ ("There is no “%s( )”. You can use visited, visits, min, max, when, count, item, join, capital and matches, or dice such as d6."),
        shown);
  if (!check_format (self, where, op->format))
    return NULL;
  if (op == ts_operator_get ("join") && self->in_condition)
    return FAIL (
        self, where,
        _ ("A condition cannot see the order of a list. Ask about an item, like this: 'key' in bag"));
  return op->takes[0] == TS_TAKES_PASSAGE
             ? parse_passage (self, op)
             : new_operation (self, where, op, parse_arguments (self, op));
}

static TsExpr *
parse_dice (Parser *self, const char *where, const char *word)
{
  guint64 count = *word == 'd' ? 1 : g_ascii_strtoull (word, NULL, 10);
  guint64 faces = g_ascii_strtoull (strchr (word, 'd') + 1, NULL, 10);

  if (!self->may_roll)
    return FAIL (
        self, where,
        _ ("Dice can be rolled only in an effect. Roll into a variable there, like this: roll = d6. Then use that variable here."));
  if (count == 0 || faces == 0)
    return FAIL (self, where, _ ("Roll at least one die, with at least one face, like this: 2d6"));
  if (count > TS_MAX_DICE || faces > TS_MAX_FACES)
    {
      ts_slip_set (self->slip, TS_PROBLEM_LIMIT, where - self->text,
                   _ ("At most 100 dice can be rolled at once, each with at most 1,000 faces."));
      return NULL;
    }

  return ts_expr_new (TS_EXPR_DICE, TS_TYPE_INTEGER, .dice = (int) count, .faces = (int) faces,
                      .has_dice = TRUE);
}

static TsExpr *
parse_variable (Parser *self, const char *where, const char *name)
{
  const TsVariables *variables = ts_story_get_variables (self->story);
  guint index = ts_variables_find (variables, name);
  g_autofree char *lower = NULL;
  g_autofree char *shown = NULL;
  const char *meant;

  if (index != TS_NO_VARIABLE)
    return ts_expr_new (TS_EXPR_VARIABLE, ts_variables_get (variables, index)->type,
                        .index = index);

  lower = g_ascii_strdown (name, -1);
  shown = ts_quote (name);
  meant =
      ts_is_keyword (lower) || ts_is_dice (lower) ? lower : ts_variables_suggest (variables, name);
  if (meant && !g_str_equal (meant, name))
    (void) FAIL (self, where, _ ("There is no variable called “%s”. Did you mean “%s”?"), shown,
                 meant);
  (void) FAIL (
      self, where,
      _ ("There is no variable called “%s”. Add it to the story’s variables or, if it is a text, put it between 'quotes'."),
      shown);
  self->slip->unknown_variable = TRUE;
  return NULL;
}

static TsExpr *
parse_word (Parser *self)
{
  const char *where = self->next.start, *end = self->next.end;
  g_autofree char *word = ts_token_dup (&self->next);
  gint64 number;

  if (ts_token_take (&self->next, "true") || ts_token_take (&self->next, "false"))
    return ts_expr_new_constant (ts_value_from_flag (*word == 't'));
  if (self->next.kind != TS_TOKEN_WORD || ts_is_keyword (word))
    return fail_unexpected (self, _ ("A number, a text or a variable is needed."));

  self->next = ts_token_read (end);
  if (ts_is_dice (word))
    return parse_dice (self, where, word);
  if (word[strspn (word, G_CSET_DIGITS)])
    return ts_token_take (&self->next, "(") ? parse_call (self, where, word)
                                            : parse_variable (self, where, word);

  if (*end == '.' && g_ascii_isdigit (end[1]))
    return FAIL (self, where,
                 _ ("Only whole numbers can be used. Count in smaller units, such as pennies."));

  number = g_ascii_strtoll (word, NULL, 10);
  if (number > TS_MAX_INTEGER && !self->slip->excess)
    self->slip->excess = 1 + (where - self->text);
  return ts_expr_new_constant (ts_value_from_number (number));
}

static TsExpr *
parse_operand (Parser *self, TsLevel level)
{
  g_autoptr (TsExpr) inner = NULL;
  g_autofree char *text = NULL;
  const char *where = self->next.start;
  TsToken after = self->next;
  const TsOperator *op = ts_operator_take (&after, TS_NOTATION_PREFIX);

  if (op && op->level >= level)
    {
      self->next = after;
      return new_operation (self, where, op, parse_nested (self, op->level));
    }
  if (ts_token_take (&self->next, "("))
    {
      inner = parse_nested (self, TS_LEVEL_OR);
      return inner && expect_close (self) ? g_steal_pointer (&inner) : NULL;
    }
  if (ts_token_take (&self->next, "["))
    return parse_list (self, where);
  if (!at_text (self))
    return parse_word (self);

  text = take_token (self);
  return text ? ts_expr_new_constant (ts_value_from_text (text, ts_story_get_pool (self->story)))
              : NULL;
}

/* The one that comes next, if any, and the token after it. */
static const TsOperator *
peek_infix (const Parser *self, TsToken *after)
{
  *after = self->next;
  if (ts_token_is (after, "=>") || ts_token_is (after, "=<") || ts_token_is (after, "<>") ||
      (!self->in_condition && ts_token_is (after, "=") && !ts_token_is (after, "==")))
    return NULL;
  return ts_operator_take (after, TS_NOTATION_INFIX);
}

/* Operators of one level that follow one another make one chain. */
static TsExpr *
parse_level (Parser *self, TsLevel level)
{
  g_autoptr (TsExpr) expr = parse_operand (self, level);
  TsExpr *last = NULL;
  TsToken after;

  for (const TsOperator *op; expr && (op = peek_infix (self, &after)) && op->level >= level;)
    {
      const char *where = self->next.start;
      gboolean goes_on = last && last->join->level == op->level;
      g_autoptr (TsExpr) right = NULL;

      self->next = after;
      right = parse_level (self, op->level + 1);
      if (right && goes_on && op->level == TS_LEVEL_COMPARE && right->type == TS_TYPE_INTEGER)
        return FAIL (self, where,
                     _ ("Compare two things at a time, like this: gold > 1 and gold < 5"));
      op = right ? check_infix (self, where, op, expr->type, right->type) : NULL;
      if (!op)
        return NULL;

      goes_on = goes_on && op->gives == expr->type;
      right->join = op;
      (goes_on ? last : expr)->next = right;
      last = g_steal_pointer (&right);
      if (!goes_on)
        expr = ts_expr_new_operation (op, expr);
      expr->type = op->gives;
      expr->has_dice |= last->has_dice;
    }
  return g_steal_pointer (&expr);
}

static TsExpr *
parse_whole (Parser *self)
{
  g_autoptr (TsExpr) expr = parse_level (self, TS_LEVEL_OR);

  if (expr && self->next.kind != TS_TOKEN_END)
    return fail_unexpected (
        self, self->in_condition
                  ? _ ("Join conditions with “and” or “or”.")
                  : _ ("One value goes between { and }. Write {{ for the sign itself."));
  return g_steal_pointer (&expr);
}

TsExpr *
ts_parse_condition (const TsStory *story, const char *text, TsSlip *slip)
{
  Parser self = { story, text, ts_token_read (text), slip, .in_condition = TRUE };
  g_autoptr (TsExpr) expr = parse_whole (&self);

  return expr && check_condition (&self, text, expr->type) ? g_steal_pointer (&expr) : NULL;
}

TsExpr *
ts_parse_value (const TsStory *story, const char *text, TsSlip *slip)
{
  return parse_whole (&(Parser){ story, text, ts_token_read (text), slip });
}

guint
ts_parse_passage (const TsStory *story, const char *text, TsSlip *slip)
{
  const char *usage = _ ("Give the passage’s name between quotes, like this: {include 'header'}");
  Parser self = { story, text, ts_token_read (text), slip };
  guint node = check_format (&self, text, 2) ? take_passage (&self, usage) : TS_NO_NODE;

  if (node == TS_NO_NODE || self.next.kind == TS_TOKEN_END)
    return node;

  fail_unexpected (&self, usage);
  return TS_NO_NODE;
}

static TsAssignment *
parse_assignment (Parser *self)
{
  const char *usage = N_ ("Write a change like this: gold += 2; key = true");
  const char *where = self->next.start;
  g_autofree char *name = self->next.kind == TS_TOKEN_WORD ? take_token (self) : NULL;
  g_autoptr (TsExpr) variable = !name                     ? fail_unexpected (self, _ (usage))
                                : g_ascii_isdigit (*name) ? FAIL (self, where, "%s", _ (usage))
                                                          : parse_variable (self, where, name);
  g_autoptr (TsExpr) value = NULL;
  const TsOperator *op = NULL;

  if (!variable)
    return NULL;

  if (ts_token_is (&self->next, "+=") || ts_token_is (&self->next, "-="))
    op = ts_operator_take (&self->next, TS_NOTATION_INFIX);
  if ((!op && ts_token_is (&self->next, "==")) || !ts_token_take (&self->next, "="))
    return fail_unexpected (self, _ (usage));

  value = parse_level (self, TS_LEVEL_OR);
  if (!value || (op && !(op = check_infix (self, where, op, variable->type, value->type))))
    return NULL;
  if (op)
    value = ts_expr_apply (op->name, ts_expr_copy (variable), value);
  if (self->next.kind != TS_TOKEN_END && !ts_token_is (&self->next, ";"))
    return fail_unexpected (self, _ ("Put a semicolon (;) between one change and the next."));
  if (value->type != variable->type)
    return FAIL (
        self, where,
        _ ("This variable holds %s, so it cannot be given %s. Its kind is that of its starting value."),
        describe (variable->type), describe (value->type));

  return ts_lower_assignment (self->story, variable->index, g_steal_pointer (&value));
}

TsAssignment *
ts_parse_assignments (const TsStory *story, const char *text, TsSlip *slip)
{
  Parser self = { story, text, ts_token_read (text), slip, .may_roll = TRUE };
  TsAssignment *first = NULL;
  TsAssignment **tail = &first;

  while (self.next.kind != TS_TOKEN_END)
    {
      if (ts_token_take (&self.next, ";"))
        continue;

      *tail = parse_assignment (&self);
      if (!*tail)
        {
          ts_assignments_free (first);
          return NULL;
        }
      tail = &(*tail)->next;
    }
  return first;
}
