#include "formats/twine/term-parser.h"

#include <glib/gi18n.h>

#include "story/variables.h"

#define MAX_DEPTH 40
#define MAX_TERM_SIZE 1000

typedef enum
{
  LEVEL_OR,
  LEVEL_AND,
  LEVEL_BITS,
  LEVEL_EQUAL,
  LEVEL_ORDER,
  LEVEL_SUM,
  LEVEL_PRODUCT,
  LEVEL_UNARY
} Level;

/* Longer spellings come before their prefixes. */
static const struct
{
  const char *spelling;
  Level level;
  const char *op;
} operators[] = {
  { "or", LEVEL_OR, "or" },       { "||", LEVEL_OR, "or" },
  { "and", LEVEL_AND, "and" },    { "&&", LEVEL_AND, "and" },
  { "|", LEVEL_BITS, "|" },       { "===", LEVEL_EQUAL, "==" },
  { "!==", LEVEL_EQUAL, "!=" },   { "==", LEVEL_EQUAL, "==" },
  { "!=", LEVEL_EQUAL, "!=" },    { "is not", LEVEL_EQUAL, "!=" },
  { "isnot", LEVEL_EQUAL, "!=" }, { "is in", LEVEL_EQUAL, "in" },
  { "is >=", LEVEL_EQUAL, ">=" }, { "is <=", LEVEL_EQUAL, "<=" },
  { "is >", LEVEL_EQUAL, ">" },   { "is <", LEVEL_EQUAL, "<" },
  { "is", LEVEL_EQUAL, "==" },    { "eq", LEVEL_EQUAL, "==" },
  { "neq", LEVEL_EQUAL, "!=" },   { "contains", LEVEL_EQUAL, "has" },
  { "<=", LEVEL_ORDER, "<=" },    { ">=", LEVEL_ORDER, ">=" },
  { "<", LEVEL_ORDER, "<" },      { ">", LEVEL_ORDER, ">" },
  { "lte", LEVEL_ORDER, "<=" },   { "gte", LEVEL_ORDER, ">=" },
  { "lt", LEVEL_ORDER, "<" },     { "gt", LEVEL_ORDER, ">" },
  { "+", LEVEL_SUM, "+" },        { "-", LEVEL_SUM, "-" },
  { "*", LEVEL_PRODUCT, "*" },    { "/", LEVEL_PRODUCT, "/" },
  { "%", LEVEL_PRODUCT, "%" },
};

static const TsTerm unknown = { TS_TERM_UNKNOWN };

static const TsTerm *read_level (TsTermParser *self, Level level);

const TsTerm *
ts_term_give_up (const TsTerm *term)
{
  return term->kind == TS_TERM_UNKNOWN ? term : &unknown;
}

static const TsTerm *
past_limit (TsBook *book, const char *limit)
{
  return ts_term_leaf (book, TS_TERM_UNKNOWN, limit, 0);
}

const TsTerm *
ts_term_new (TsBook *book, TsTermKind kind, const char *text, guint n,
             const TsTerm *const *operands)
{
  TsTerm term = { kind, text, .n = n, .size = 1 };

  for (guint i = 0; i < n; i++)
    {
      term.size += operands[i]->size;
      if (operands[i]->kind == TS_TERM_UNKNOWN)
        return operands[i];
      if (term.size > MAX_TERM_SIZE)
        return past_limit (book, _ ("An expression can have at most 1,000 parts."));
    }
  term.operands = ts_book_keep (book, g_memdup2 (operands, n * sizeof (gpointer)));
  return ts_book_keep (book, g_memdup2 (&term, sizeof term));
}

const TsTerm *
ts_term_leaf (TsBook *book, TsTermKind kind, const char *text, int number)
{
  TsTerm *term = ts_book_make (book, TsTerm);

  *term = (TsTerm){ kind, text, number, .size = 1 };
  return term;
}

const TsTerm *
ts_term_binary (TsBook *book, const TsTerm *left, const char *op, const TsTerm *right)
{
  return ts_term_new (book, TS_TERM_BINARY, op, 2, (const TsTerm *[]){ left, right });
}

static gboolean
is_harlowe (const TsTermParser *self)
{
  return self->book->dialect == TS_DIALECT_HARLOWE;
}

gboolean
ts_term_parser_is_done (TsTermParser *self)
{
  while (g_unichar_isspace (g_utf8_get_char (self->at)))
    self->at = g_utf8_next_char (self->at);
  return !*self->at;
}

gboolean
ts_term_parser_take (TsTermParser *self, const char *spelling)
{
  gsize length = strlen (spelling);

  if (ts_term_parser_is_done (self) || strncmp (self->at, spelling, length) != 0 ||
      (g_ascii_isalpha (spelling[length - 1]) &&
       ts_skip_name (self->at + length) != self->at + length))
    return FALSE;

  self->at += length;
  return TRUE;
}

const char *
ts_term_parser_skip_string (const char *p)
{
  for (char quote = *p++; *p != quote; p++)
    if (!*p || (*p == '\\' && !*++p))
      return NULL;
  return p + 1;
}

static const char *
skip_name (const char *p)
{
  return g_ascii_isdigit (*p) ? p : ts_skip_name (p);
}

const char *
ts_term_parser_skip_variable (TsDialect dialect, const char *p)
{
  const char *joint = dialect == TS_DIALECT_HARLOWE ? "'s " : ".";
  const char *end = *p == '$' || *p == '_' ? skip_name (p + 1) : p + 1;

  if (end == p + 1)
    return p;
  while (g_str_has_prefix (end, joint) && g_ascii_isalpha (end[strlen (joint)]))
    end = ts_skip_name (end + strlen (joint));
  return end;
}

static const TsTerm *
read_string (TsTermParser *self)
{
  const char *end = ts_term_parser_skip_string (self->at);
  GString *text;

  if (!end)
    return &unknown;

  text = g_string_new (NULL);
  for (const char *p = self->at + 1; p < end - 1; p++)
    if (*p != '\\')
      g_string_append_c (text, *p);
    else if (*++p == 'u' && strspn (p + 1, "0123456789abcdefABCDEF") >= 4)
      {
        gunichar c = g_ascii_strtoull ((char[]){ p[1], p[2], p[3], p[4], 0 }, NULL, 16);

        g_string_append_unichar (text, c && g_unichar_validate (c) ? c : 0xfffd);
        p += 4;
      }
    else
      g_string_append_c (text, *p == 'n' ? '\n' : *p == 't' ? '\t' : *p);

  self->at = end;
  return ts_term_leaf (self->book, TS_TERM_STRING,
                       ts_book_keep (self->book, g_string_free (text, FALSE)), 0);
}

static const TsTerm *
read_variable (TsTermParser *self, const char *end)
{
  g_autoptr (GString) name = g_string_new_len (self->at, end - self->at);
  const char *last;

  g_string_replace (name, "'s ", ".", 0);
  last = strrchr (name->str, '.');
  self->at = end;
  if (*end == '(' || *end == '[' || (last && ts_is_among (last + 1, " length last random ")) ||
      ts_is_among (name->str, " _args $args _contents "))
    return &unknown;
  return ts_term_leaf (self->book, TS_TERM_VARIABLE, ts_book_printf (self->book, "%s", name->str),
                       0);
}

const TsTerm *
ts_term_parser_read_list (TsTermParser *self, const char *close)
{
  g_autoptr (GPtrArray) items = g_ptr_array_new ();

  while (*close ? !ts_term_parser_take (self, close) : !ts_term_parser_is_done (self))
    {
      const char *word;
      const TsTerm *item;

      ts_term_parser_is_done (self);
      word = self->at;
      if (*close == '}' && items->len % 2 == 0 && skip_name (word) != word)
        {
          self->at = skip_name (word);
          item = ts_term_leaf (self->book, TS_TERM_STRING, ts_book_cut (self->book, word, self->at),
                               0);
        }
      else
        item = ts_term_parser_read (self);
      if (item->kind == TS_TERM_UNKNOWN)
        return item;

      g_ptr_array_add (items, (gpointer) item);
      if (!ts_term_parser_take (self, *close == '}' && items->len % 2 ? ":" : ",") &&
          !ts_term_parser_is_done (self) && *self->at != *close)
        return &unknown;
    }
  return ts_term_new (self->book, TS_TERM_RECORD, NULL, items->len, (const TsTerm **) items->pdata);
}

/* After the opening bracket. */
static const TsTerm *
read_bracket (TsTermParser *self)
{
  const char *colon = self->at + strspn (self->at, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-_");
  const TsTerm *inner;

  if (is_harlowe (self) && *colon == ':' && colon > self->at)
    {
      g_autofree char *name = ts_harlowe_fold (self->at, colon);

      self->at = colon + 1;
      if (!ts_harlowe_is_style (name))
        return ts_term_parser_call (self, name, ts_term_parser_read_list (self, ")"));

      for (guint depth = 1; depth > 0 && *self->at; self->at++)
        depth += (*self->at == '(') - (*self->at == ')');
      return ts_term_leaf (self->book, TS_TERM_NOTHING, NULL, 0);
    }

  inner = ts_term_parser_read (self);
  return ts_term_parser_take (self, ")") ? inner : ts_term_give_up (inner);
}

static const TsTerm *
read_state_variable (TsTermParser *self)
{
  const TsTerm *name = ts_term_parser_take (self, "[") ? ts_term_parser_read (self) : &unknown;

  if (name->kind != TS_TERM_STRING || !ts_term_parser_take (self, "]"))
    return &unknown;
  return ts_term_leaf (self->book, TS_TERM_VARIABLE, ts_book_printf (self->book, "$%s", name->text),
                       0);
}

static const TsTerm *
read_word (TsTermParser *self)
{
  const char *start = self->at;
  g_autofree char *word = NULL;

  while (self->at = ts_skip_name (self->at), *self->at == '.' && self->at > start)
    self->at++;
  word = g_ascii_strdown (start, self->at - start);

  if (ts_is_among (word, " true false "))
    return ts_term_leaf (self->book, TS_TERM_FLAG, NULL, *word == 't');
  if (ts_is_among (word, " null undefined "))
    return ts_term_leaf (self->book, TS_TERM_NOTHING, NULL, 0);
  if (*word && !word[strspn (word, G_CSET_DIGITS)])
    return g_ascii_strtoll (word, NULL, 10) > TS_MAX_INTEGER
               ? past_limit (self->book, ts_value_explain_range ())
               : ts_term_leaf (self->book, TS_TERM_NUMBER, NULL,
                               (int) g_ascii_strtoll (word, NULL, 10));
  if (is_harlowe (self) && ts_is_among (word, " visits visit "))
    return ts_term_leaf (self->book, TS_TERM_VISITS, NULL, 0);
  if (is_harlowe (self))
    return g_str_equal (word, "it") && self->it ? self->it : &unknown;
  if (g_str_equal (word, "state.variables"))
    return read_state_variable (self);
  return ts_term_parser_take (self, "(")
             ? ts_term_parser_call (self, word, ts_term_parser_read_list (self, ")"))
             : &unknown;
}

static const TsTerm *
read_operand (TsTermParser *self)
{
  const char *end;
  const TsTerm *inner;

  if (ts_term_parser_take (self, "not") || ts_term_parser_take (self, "!"))
    {
      inner = read_level (self, is_harlowe (self) ? LEVEL_EQUAL : LEVEL_UNARY);
      return ts_term_new (self->book, TS_TERM_NOT, NULL, 1, &inner);
    }
  if (ts_term_parser_take (self, "-"))
    {
      inner = read_level (self, LEVEL_UNARY);
      return inner->kind == TS_TERM_NUMBER
                 ? ts_term_leaf (self->book, TS_TERM_NUMBER, NULL, -inner->number)
                 : ts_term_binary (self->book, ts_term_leaf (self->book, TS_TERM_NUMBER, NULL, 0),
                                   "-", inner);
    }
  if (ts_term_parser_take (self, "("))
    return read_bracket (self);
  if (ts_term_parser_take (self, "{"))
    return ts_term_parser_read_list (self, "}");
  if (*self->at == '"' || *self->at == '\'')
    return read_string (self);

  /* Harlowe lets "$a > 1 and < 5" stand for "$a > 1 and it < 5". */
  if (is_harlowe (self) && self->it &&
      (*self->at == '<' || *self->at == '>' || g_str_has_prefix (self->at, "is ")))
    return self->it;

  end = ts_term_parser_skip_variable (self->book->dialect, self->at);
  return end > self->at ? read_variable (self, end) : read_word (self);
}

static gboolean
compares (const TsTerm *term)
{
  return term->kind == TS_TERM_BINARY && strchr ("=!<>", *term->text);
}

static const TsTerm *
join (TsTermParser *self, const TsTerm *left, const char *op, const TsTerm *right)
{
  const TsTerm *last = left;

  if (g_str_equal (op, "in"))
    return join (self, right, "has", left);
  if (g_str_equal (op, "has"))
    return left->kind == TS_TERM_HISTORY && !left->text && right->kind == TS_TERM_STRING
               ? ts_term_leaf (self->book, TS_TERM_HISTORY, right->text, 0)
               : &unknown;
  if (*op == '|')
    return right->kind == TS_TERM_NUMBER && right->number == 0
               ? ts_term_new (self->book, TS_TERM_WHOLE, "trunc", 1, &left)
               : &unknown;
  if (*op == '+' && left->kind == TS_TERM_NOTHING && right->kind == TS_TERM_NOTHING)
    return left;

  /* And "$a is 1 or 2" for "$a is 1 or it is 2". */
  if (last->kind == TS_TERM_BINARY && g_str_equal (last->text, op))
    last = last->operands[1];
  if (is_harlowe (self) && ts_is_among (op, " and or ") && compares (last) &&
      (right->kind == TS_TERM_NUMBER || right->kind == TS_TERM_STRING))
    right = ts_term_binary (self->book, last->operands[0], last->text, right);
  return ts_term_binary (self->book, left, op, right);
}

static const char *
take_operator (TsTermParser *self, Level level)
{
  if (ts_term_parser_is_done (self) || (level == LEVEL_BITS && g_str_has_prefix (self->at, "||")))
    return NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (operators); i++)
    if (operators[i].level == level && ts_term_parser_take (self, operators[i].spelling))
      return operators[i].op;
  return NULL;
}

static const TsTerm *
read_level (TsTermParser *self, Level level)
{
  const TsTerm *term;
  const char *op;

  if (level == LEVEL_UNARY)
    {
      term = ++self->depth > MAX_DEPTH
                 ? past_limit (self->book, ts_book_explain_depth (self->book, MAX_DEPTH))
                 : read_operand (self);
      self->depth--;
      return term;
    }

  term = read_level (self, level + 1);
  while (term->kind != TS_TERM_UNKNOWN && (op = take_operator (self, level)))
    {
      if (level == LEVEL_EQUAL || level == LEVEL_ORDER)
        self->it = term;
      term = join (self, term, op, read_level (self, level + 1));
    }
  return term;
}

const TsTerm *
ts_term_parser_read (TsTermParser *self)
{
  const TsTerm *parts[3] = { read_level (self, LEVEL_OR), &unknown, &unknown };

  if (!ts_term_parser_take (self, "?"))
    return parts[0];

  if (++self->depth <= MAX_DEPTH)
    {
      parts[1] = ts_term_parser_read (self);
      if (ts_term_parser_take (self, ":"))
        parts[2] = ts_term_parser_read (self);
    }
  self->depth--;
  return ts_term_new (self->book, TS_TERM_WHEN, NULL, 3, parts);
}

const TsTerm *
ts_term_parser_read_all (TsBook *book, const char *text)
{
  TsTermParser self = { book, text };
  const TsTerm *term = ts_term_parser_read (&self);

  return ts_term_parser_is_done (&self) && !self.asks ? term : ts_term_give_up (term);
}

static const char *
take_step (TsTermParser *self)
{
  return ts_term_parser_take (self, "++") ? "+" : ts_term_parser_take (self, "--") ? "-" : NULL;
}

const TsTerm *
ts_term_parser_read_assignment (TsTermParser *self, const char **variable)
{
  static const char *const changes[][2] = {
    { "+=", "+" }, { "-=", "-" }, { "*=", "*" }, { "/=", "/" }, { "%=", "%" }
  };
  const char *step = take_step (self);
  const TsTerm *target = read_level (self, LEVEL_UNARY);

  if (target->kind != TS_TERM_VARIABLE)
    return &unknown;

  *variable = target->text;
  self->it = target;
  if (step || (step = take_step (self)))
    return ts_term_binary (self->book, target, step,
                           ts_term_leaf (self->book, TS_TERM_NUMBER, NULL, 1));
  if (ts_term_parser_take (self, "to") || ts_term_parser_take (self, "="))
    return ts_term_parser_read (self);
  for (gsize i = 0; i < G_N_ELEMENTS (changes); i++)
    if (ts_term_parser_take (self, changes[i][0]))
      return ts_term_binary (self->book, target, changes[i][1], ts_term_parser_read (self));
  return &unknown;
}
