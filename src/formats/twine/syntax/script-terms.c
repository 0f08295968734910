/* The expressions of SugarCube: JavaScript's, with words for some operators. What falls outside
 * this grammar is a fault only if it cannot be JavaScript that we do not know. */
#include "formats/twine/syntax/terms.h"

#define NAME_CHARACTERS G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "$_"
#define STATEMENTS                                                                                 \
  " function new var let const if else for while do switch return try class this in instanceof void "
#define OPERATOR_WORDS " to is isnot eq neq gt gte lt lte and or "

/* Longer spellings come before their prefixes. */
static const struct
{
  const char *spelling, *name;
  guint level;
} operators[] = {
  { "??", "??", 1 },  { "||", "||", 1 }, { "or", "||", 1 },      { "&&", "&&", 2 },
  { "and", "&&", 2 }, { "|", "|", 3 },   { "===", "===", 4 },    { "!==", "!==", 4 },
  { "==", "==", 4 },  { "!=", "!=", 4 }, { "is not", "!==", 4 }, { "isnot", "!==", 4 },
  { "is", "===", 4 }, { "eq", "==", 4 }, { "neq", "!=", 4 },     { "<=", "<=", 5 },
  { ">=", ">=", 5 },  { "<", "<", 5 },   { ">", ">", 5 },        { "lte", "<=", 5 },
  { "gte", ">=", 5 }, { "lt", "<", 5 },  { "gt", ">", 5 },       { "+", "+", 6 },
  { "-", "-", 6 },    { "**", "**", 8 }, { "*", "*", 7 },        { "/", "/", 7 },
  { "%", "%", 7 },
};

static const TsTerm *read_expression (TsTermParser *self);
static const TsTerm *read_unary (TsTermParser *self);

static const char *
skip_name (const char *p)
{
  while (*p && (strchr (NAME_CHARACTERS, *p) || g_unichar_isalpha (g_utf8_get_char (p))))
    p = g_utf8_next_char (p);
  return p;
}

static gboolean
starts_variable (const char *p)
{
  return (*p == '$' || *p == '_') && (g_ascii_isalpha (p[1]) || p[1] == '_' || p[1] == '$');
}

const char *
ts_script_skip_variable (const char *p)
{
  if (!starts_variable (p))
    return p;

  for (p += strspn (p, NAME_CHARACTERS);;)
    {
      const char *key = *p != '['                     ? NULL
                        : p[1] == '"' || p[1] == '\'' ? ts_skip_string (p + 1)
                        : starts_variable (p + 1)     ? p + 1 + strspn (p + 1, NAME_CHARACTERS)
                                                      : p + 1 + strspn (p + 1, G_CSET_DIGITS);

      if (*p == '.' && !g_ascii_isdigit (p[1]) && strspn (p + 1, NAME_CHARACTERS) > 0)
        p += 1 + strspn (p + 1, NAME_CHARACTERS);
      else if (key && key > p + 1 && *key == ']')
        p = key + 1;
      else
        return p;
    }
}

static const TsTerm *
fail (TsTermParser *self)
{
  const char *word = ts_book_cut (self->book, self->at, skip_name (self->at));
  gboolean may_be_sound = (*self->at && strchr ("/`&^~{", *self->at)) ||
                          ts_is_among (word, STATEMENTS) || strstr (self->at, "=>") ||
                          g_str_has_prefix (self->at, "?.");

  return ts_term_parser_fail (self, may_be_sound ? TS_TERM_UNKNOWN : TS_TERM_FAULT);
}

static void
expect (TsTermParser *self, const char *spelling)
{
  if (!ts_term_parser_take (self, spelling))
    fail (self);
}

static const char *
take_name (TsTermParser *self)
{
  const char *start;

  ts_term_parser_peek (self);
  start = self->at;
  self->at = skip_name (start);
  if (self->at == start)
    fail (self);
  return ts_book_cut (self->book, start, skip_name (start));
}

static const TsTerm *
string_new (TsTermParser *self, const char *text)
{
  return ts_term_new_leaf (self->book, TS_TERM_STRING, text);
}

/* Adds to items. */
static GPtrArray *
read_items (TsTermParser *self, GPtrArray *items, const char *close)
{
  while (!ts_term_parser_take (self, close) && !self->failure)
    {
      gboolean spreads = ts_term_parser_take (self, "...");
      const TsTerm *item = read_expression (self);

      g_ptr_array_add (
          items,
          (gpointer) (spreads ? ts_term_make (self->book, TS_TERM_UNARY, "...", item) : item));
      if (ts_term_parser_peek (self) != *close)
        expect (self, ",");
    }
  return items;
}

static const TsTerm *
read_object (TsTermParser *self)
{
  GPtrArray *items = g_ptr_array_new ();

  while (!ts_term_parser_take (self, "}") && !self->failure)
    {
      const TsTerm *key = ts_term_parser_read_string (self);

      if (!key && skip_name (self->at) == self->at)
        ts_term_parser_fail (self, TS_TERM_UNKNOWN);
      g_ptr_array_add (items, (gpointer) (key ? key : string_new (self, take_name (self))));
      if (!ts_term_parser_take (self, ":"))
        ts_term_parser_fail (self, TS_TERM_UNKNOWN);
      g_ptr_array_add (items, (gpointer) read_expression (self));
      if (ts_term_parser_peek (self) != '}')
        expect (self, ",");
    }
  return ts_term_new_list (self->book, TS_TERM_OBJECT, NULL, items);
}

static const TsTerm *
read_template (TsTermParser *self)
{
  const TsTerm *sum = string_new (self, "");

  while (!self->failure)
    {
      const char *start = self->at;

      while (*self->at && !strchr ("`\\", *self->at) && !g_str_has_prefix (self->at, "${"))
        self->at++;
      sum = ts_term_make (self->book, TS_TERM_BINARY, "+", sum,
                          string_new (self, ts_book_cut (self->book, start, self->at)));
      if (ts_term_parser_take (self, "`"))
        break;
      if (!ts_term_parser_take (self, "${"))
        return ts_term_parser_fail (self, TS_TERM_UNKNOWN);
      sum = ts_term_make (self->book, TS_TERM_BINARY, "+", sum, read_expression (self));
      expect (self, "}");
    }
  return sum;
}

static const TsTerm *
read_sequence (TsTermParser *self)
{
  GPtrArray *items = g_ptr_array_new ();
  const TsTerm *first = read_expression (self);

  for (g_ptr_array_add (items, (gpointer) first); ts_term_parser_take (self, ",");)
    g_ptr_array_add (items, (gpointer) read_expression (self));
  if (items->len > 1)
    return ts_term_new_list (self->book, TS_TERM_SEQUENCE, NULL, items);

  g_ptr_array_unref (items);
  return first;
}

static const TsTerm *
read_word (TsTermParser *self)
{
  const char *start = self->at;
  const char *name = take_name (self);

  if (ts_is_among (name, STATEMENTS) || ts_is_among (name, OPERATOR_WORDS))
    {
      self->at = start;
      return fail (self);
    }
  return ts_term_new_leaf (self->book,
                           starts_variable (name) || g_str_equal (name, "setup") ? TS_TERM_VARIABLE
                                                                                 : TS_TERM_NAME,
                           name);
}

static const TsTerm *
read_primary (TsTermParser *self)
{
  const TsTerm *term;

  ts_term_parser_peek (self);
  if ((term = ts_term_parser_read_number (self)) || (term = ts_term_parser_read_string (self)))
    return term;
  if (ts_term_parser_take (self, "["))
    return ts_term_new_list (self->book, TS_TERM_ARRAY, NULL,
                             read_items (self, g_ptr_array_new (), "]"));
  if (ts_term_parser_take (self, "{"))
    return read_object (self);
  if (ts_term_parser_take (self, "`"))
    return read_template (self);
  if (ts_term_parser_take (self, "new Array"))
    return ts_term_new_leaf (self->book, TS_TERM_NAME, "Array");
  if (!ts_term_parser_take (self, "("))
    return read_word (self);

  term = read_sequence (self);
  expect (self, ")");
  return term;
}

static const TsTerm *
make_member (TsTermParser *self, const TsTerm *object, const TsTerm *key)
{
  if (object->kind != TS_TERM_NAME || key->kind != TS_TERM_STRING)
    return ts_term_make (self->book, TS_TERM_MEMBER, NULL, object, key);
  if (ts_is_among (
          object->text,
          " State.variables State.active.variables state.active.variables State.temporary "))
    return ts_term_new_leaf (self->book, TS_TERM_VARIABLE,
                             ts_book_printf (self->book, "%c%s",
                                             g_str_has_suffix (object->text, "y") ? '_' : '$',
                                             key->text));
  return ts_term_new_leaf (self->book, TS_TERM_NAME,
                           ts_book_printf (self->book, "%s.%s", object->text, key->text));
}

static const TsTerm *
read_call (TsTermParser *self, const TsTerm *callee)
{
  gboolean is_method =
      callee->kind == TS_TERM_MEMBER && callee->operands[1]->kind == TS_TERM_STRING;
  GPtrArray *arguments = g_ptr_array_new ();

  if (is_method)
    g_ptr_array_add (arguments, (gpointer) callee->operands[0]);
  else if (callee->kind != TS_TERM_NAME)
    ts_term_parser_fail (self, TS_TERM_UNKNOWN);
  return ts_term_new_list (self->book, TS_TERM_CALL,
                           is_method ? ts_book_printf (self->book, ".%s", callee->operands[1]->text)
                                     : callee->text,
                           read_items (self, arguments, ")"));
}

static const TsTerm *
make_step (TsTermParser *self, const TsTerm *place, char sign, gboolean gives_old)
{
  TsTerm *step = (TsTerm *) ts_term_make (self->book, TS_TERM_ASSIGNMENT, sign == '+' ? "++" : "--",
                                          place, ts_term_new_number (self->book, 1));

  step->number = gives_old;
  return step;
}

static const TsTerm *
read_postfix (TsTermParser *self)
{
  const TsTerm *term = read_primary (self);

  while (ts_book_spend (self->book, 1))
    if (ts_term_parser_peek (self) == '.' && self->at[1] != '.' && ts_term_parser_take (self, "."))
      term = make_member (self, term, string_new (self, take_name (self)));
    else if (ts_term_parser_take (self, "["))
      {
        term = make_member (self, term, read_sequence (self));
        expect (self, "]");
      }
    else if (ts_term_parser_take (self, "("))
      term = read_call (self, term);
    else if (ts_term_parser_take (self, "++") || ts_term_parser_take (self, "--"))
      return make_step (self, term, self->at[-1], TRUE);
    else
      break;
  return term;
}

static const TsTerm *
read_prefixed (TsTermParser *self)
{
  static const char *const prefixes[][2] = { { "!", "!" },           { "not", "!" },
                                             { "-", "-" },           { "+", "+" },
                                             { "def", "def" },       { "ndef", "ndef" },
                                             { "typeof", "typeof" }, { "delete", "delete" } };

  if (ts_term_parser_take (self, "++") || ts_term_parser_take (self, "--"))
    {
      char sign = self->at[-1];

      return make_step (self, read_unary (self), sign, FALSE);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (prefixes); i++)
    if (ts_term_parser_take (self, prefixes[i][0]))
      return ts_term_make (self->book, TS_TERM_UNARY, prefixes[i][1], read_unary (self));
  return read_postfix (self);
}

static const TsTerm *
read_unary (TsTermParser *self)
{
  const TsTerm *term = ts_term_parser_descend (self) ? read_prefixed (self) : self->failure;

  self->depth--;
  return term;
}

/* The place in the table of the operator that comes next, if it has at least this level; or -1. */
static int
take_operator (TsTermParser *self, guint level)
{
  for (gsize i = 0; i < G_N_ELEMENTS (operators); i++)
    {
      TsTermParser after = *self;

      if (!ts_term_parser_take (&after, operators[i].spelling))
        continue;
      if (operators[i].level < level || *after.at == '=')
        return -1;

      *self = after;
      return (int) i;
    }
  return -1;
}

static const TsTerm *
read_binary (TsTermParser *self, guint level)
{
  const TsTerm *term = read_unary (self);

  for (int i; (i = take_operator (self, level)) >= 0;)
    term = ts_term_make (self->book, TS_TERM_BINARY, operators[i].name, term,
                         read_binary (self, operators[i].level + 1));
  return term;
}

static const TsTerm *
read_rest (TsTermParser *self, const TsTerm *term)
{
  static const char *const assignments[] = { "+=",  "-=",   "*=",  "/=", "%=",
                                             "||=", "?\?=", "&&=", "=",  "to" };
  const TsTerm *then;

  for (gsize i = 0; i < G_N_ELEMENTS (assignments); i++)
    if (!g_str_has_prefix (self->at, "=>") && ts_term_parser_take (self, assignments[i]))
      return term->kind == TS_TERM_VARIABLE || term->kind == TS_TERM_MEMBER ||
                     term->kind == TS_TERM_NAME
                 ? ts_term_make (self->book, TS_TERM_ASSIGNMENT,
                                 *assignments[i] == 't' ? "=" : assignments[i], term,
                                 read_expression (self))
                 : ts_term_parser_fail (self, term->kind == TS_TERM_ARRAY ? TS_TERM_UNKNOWN
                                                                          : TS_TERM_FAULT);
  if (g_str_has_prefix (self->at, "?.") || !ts_term_parser_take (self, "?"))
    return term;

  then = read_expression (self);
  expect (self, ":");
  return ts_term_make (self->book, TS_TERM_WHEN, NULL, term, then, read_expression (self));
}

static const TsTerm *
read_expression (TsTermParser *self)
{
  const TsTerm *term = ts_term_parser_descend (self) ? read_binary (self, 1) : self->failure;

  ts_term_parser_peek (self);
  term = read_rest (self, term);
  self->depth--;
  return term;
}

/* Comments become spaces. */
static char *
without_comments (TsBook *book, const char *text)
{
  char *copy = (char *) ts_book_printf (book, "%s", text);

  for (char *p = copy; *p;)
    {
      const char *end = strchr ("\"'`", *p) ? ts_skip_string (p) : NULL;
      const char *close = g_str_has_prefix (p, "/*") ? strstr (p, "*/") : NULL;
      gsize length = close                        ? (gsize) (close + 2 - p)
                     : g_str_has_prefix (p, "//") ? strcspn (p, "\n")
                                                  : 0;

      memset (p, ' ', length);
      p += end ? (gsize) (end - p) : MAX (length, 1);
      if (!ts_book_spend (book, !end && strchr ("\"'`/", p[-1]) ? strlen (p) / 64 : 0))
        break;
    }
  return copy;
}

/* A line end can stand for a semicolon. */
static gboolean
starts_line (const TsTermParser *self, const char *text)
{
  const char *p = self->at;

  while (p > text && (p[-1] == ' ' || p[-1] == '\t'))
    p--;
  return p > text && p[-1] == '\n';
}

const TsTerm *
ts_script_parse (TsBook *book, const char *text)
{
  const char *code = without_comments (book, text);
  TsTermParser self = { book, code };
  g_autoptr (GPtrArray) statements = g_ptr_array_new ();

  while (ts_term_parser_peek (&self))
    if (!ts_term_parser_take (&self, ";"))
      {
        g_ptr_array_add (statements, (gpointer) read_sequence (&self));
        if (ts_term_parser_peek (&self) && *self.at != ';' && !starts_line (&self, code))
          fail (&self);
      }

  if (statements->len == 0)
    fail (&self);
  if (self.failure || statements->len == 1)
    return self.failure ? self.failure : statements->pdata[0];
  return ts_term_new_list (book, TS_TERM_SEQUENCE, NULL, g_steal_pointer (&statements));
}
