/* The expressions of Harlowe. */
#include "formats/twine/syntax/terms.h"

#define NAME_CHARACTERS G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_"
#define OPERATOR_WORDS " to into and or is contains of in where via making matches "

enum
{
  ASSIGNING = 1,
  CHOOSING,
  JOINING,
  EQUATING,
  CONTAINING,
  ORDERING,
  ADDING,
  MULTIPLYING,
};

/* Longer spellings come before their prefixes. */
static const struct
{
  const char *spelling, *name;
  guint level;
} operators[] = {
  { "to", "=", ASSIGNING },
  { "into", "into", ASSIGNING },
  { "+=", "+=", ASSIGNING },
  { "-=", "-=", ASSIGNING },
  { "*=", "*=", ASSIGNING },
  { "/=", "/=", ASSIGNING },
  { "=", "=", ASSIGNING },
  { "where", "where", CHOOSING },
  { "and", "&&", JOINING },
  { "or", "||", JOINING },
  { "is not in", "is not in", CONTAINING },
  { "is not an", "is not a", CONTAINING },
  { "is not a", "is not a", CONTAINING },
  { "is not", "!==", EQUATING },
  { "is in", "is in", CONTAINING },
  { "is an", "is a", CONTAINING },
  { "is a", "is a", CONTAINING },
  { "is <=", "<=", ORDERING },
  { "is >=", ">=", ORDERING },
  { "is <", "<", ORDERING },
  { "is >", ">", ORDERING },
  { "is", "===", EQUATING },
  { "contains", "contains", CONTAINING },
  { "does not contain", "does not contain", CONTAINING },
  { "<=", "<=", ORDERING },
  { ">=", ">=", ORDERING },
  { "<", "<", ORDERING },
  { ">", ">", ORDERING },
  { "+", "+", ADDING },
  { "-", "-", ADDING },
  { "*", "*", MULTIPLYING },
  { "/", "/", MULTIPLYING },
  { "%", "%", MULTIPLYING },
};

static const TsTerm *read_binary (TsTermParser *self, guint level);
static const TsTerm *read_unary (TsTermParser *self);

/* Harlowe's letters are those of Western Europe and Hungary, and emoji. */
const char *
ts_harlowe_skip_name (const char *p)
{
  for (gunichar c; (c = g_utf8_get_char (p)); p = g_utf8_next_char (p))
    if (!(c < 0x80 ? g_ascii_isalnum (c) || c == '_'
                   : (c >= 0xC0 && c <= 0xFF) || c == 0x150 || c == 0x151 || c == 0x170 ||
                         c == 0x171 || c > 0xFFFF))
      break;
  return p;
}

const char *
ts_harlowe_skip_variable (const char *p)
{
  const char *end = *p == '$' || *p == '_' ? ts_harlowe_skip_name (p + 1) : p;

  /* $5 is money. */
  return end > p && end > p + 1 + strspn (p + 1, G_CSET_DIGITS "_") ? end : p;
}

const char *
ts_harlowe_fold (TsBook *book, const char *start, const char *end)
{
  GString *name = g_string_new (NULL);

  for (const char *p = start; p < end; p++)
    if (*p != '-' && *p != '_')
      g_string_append_c (name, g_ascii_tolower (*p));
  return ts_book_keep (book, g_string_free (name, FALSE));
}

/* The colon after the name of the macro that starts at p, or NULL. */
static const char *
find_colon (const char *p)
{
  const char *name = p + 1 + (*p == '(' && p[1] == '$');
  const char *colon = *p == '(' ? name + strspn (name, NAME_CHARACTERS "-") : NULL;

  return colon && colon > name && *colon == ':' && colon[1] != '/' ? colon : NULL;
}

/* Harlowe 3.3 refuses what is not its own. Before that, it was run as JavaScript. */
static const TsTerm *
fail (TsTermParser *self)
{
  gboolean may_be_sound =
      (*self->at && strchr ("[|{", *self->at) && self->at[1] != '|') ||
      ts_term_parser_take (self, "via") || ts_term_parser_take (self, "making") ||
      ts_term_parser_take (self, "matches") ||
      (!ts_book_is_at_least (self->book, 3, 3) && *self->at && strchr ("&|!.?;^", *self->at));

  return ts_term_parser_fail (self, may_be_sound ? TS_TERM_UNKNOWN : TS_TERM_FAULT);
}

static const TsTerm *
read_call (TsTermParser *self, const char *colon)
{
  const char *name = ts_harlowe_fold (self->book, self->at + 1, colon);
  GPtrArray *arguments = g_ptr_array_new ();

  self->at = colon + 1;
  while (!ts_term_parser_take (self, ")") && !self->failure)
    {
      gboolean spreads = ts_term_parser_take (self, "...");
      const TsTerm *item = read_binary (self, ASSIGNING);

      g_ptr_array_add (
          arguments,
          (gpointer) (spreads ? ts_term_make (self->book, TS_TERM_UNARY, "...", item) : item));
      if (ts_term_parser_peek (self) != ')' && !ts_term_parser_take (self, ","))
        fail (self);
    }
  return ts_term_new_list (self->book, TS_TERM_CALL, name, arguments);
}

static const TsTerm *
read_leaf (TsTermParser *self, TsTermKind kind, const char *start, const char *end)
{
  self->at = end;
  return ts_term_new_leaf (self->book, kind,
                           kind == TS_TERM_VARIABLE || kind == TS_TERM_STRING
                               ? ts_book_cut (self->book, start, end)
                               : ts_harlowe_fold (self->book, start, end));
}

/* A time is a number of milliseconds. */
static const TsTerm *
read_number (TsTermParser *self)
{
  const TsTerm *number = ts_term_parser_read_number (self);

  if (!number || !g_ascii_isalpha (*self->at) || ts_term_parser_take (self, "ms"))
    return number;
  return ts_term_parser_take (self, "s") ? ts_term_new_number (self->book, 1000 * number->number)
                                         : number;
}

/* A hook that is given as a value is shown as its text would be. */
static const TsTerm *
read_hook (TsTermParser *self)
{
  const char *start = self->at, *end = start + 1;
  const TsTerm *text;

  for (guint depth = 1; *end && (depth += (*end == '[') - (*end == ']')) > 0;)
    end++;
  if (!*end || !ts_book_spend (self->book, (end - start) / 16))
    return fail (self);

  text = read_leaf (self, TS_TERM_STRING, start + 1, end);
  self->at++;
  return text;
}

static const TsTerm *
read_primary (TsTermParser *self)
{
  const char *start = self->at,
             *end = ts_harlowe_skip_name (start + (*start == '?' || *start == '#'));
  const TsTerm *term;

  if ((term = read_number (self)) || (term = ts_term_parser_read_string (self)))
    return term;
  if (*start == '[' && ts_book_is_at_least (self->book, 3, 2) && strchr (start, ']'))
    return read_hook (self);
  if (find_colon (start))
    return read_call (self, find_colon (start));
  if (ts_harlowe_skip_variable (start) > start)
    return read_leaf (self, TS_TERM_VARIABLE, start, ts_harlowe_skip_variable (start));
  if (*start == '?' && end > start + 1)
    return read_leaf (self, TS_TERM_HOOK, start + 1, end);
  if (end > start && !ts_is_among (ts_harlowe_fold (self->book, start, end), OPERATOR_WORDS))
    return read_leaf (self, TS_TERM_NAME, start, end);
  if (!ts_term_parser_take (self, "("))
    return fail (self);

  term = read_binary (self, ASSIGNING);
  return ts_term_parser_take (self, ")") ? term : fail (self);
}

static const TsTerm *
read_key (TsTermParser *self)
{
  char first = ts_term_parser_peek (self);

  return first != '_' && ts_harlowe_skip_name (self->at) > self->at
             ? read_leaf (self, TS_TERM_STRING, self->at, ts_harlowe_skip_name (self->at))
             : read_primary (self);
}

static gboolean
is_before_of (const TsTermParser *self)
{
  TsTermParser after = { self->book, ts_harlowe_skip_name (self->at) };

  return *self->at != '_' && after.at > self->at && ts_term_parser_take (&after, "of");
}

static const TsTerm *
read_member (TsTermParser *self)
{
  const TsTerm *term;

  if (ts_term_parser_take (self, "its"))
    term = ts_term_make (self->book, TS_TERM_MEMBER, NULL,
                         ts_term_new_leaf (self->book, TS_TERM_NAME, "it"), read_key (self));
  else
    term = is_before_of (self) ? read_key (self) : read_primary (self);

  while (g_str_has_prefix (self->at, "'s") && g_ascii_isspace (self->at[2]))
    {
      self->at += 2;
      term = ts_term_make (self->book, TS_TERM_MEMBER, NULL, term, read_key (self));
    }
  return ts_term_parser_take (self, "of")
             ? ts_term_make (self->book, TS_TERM_MEMBER, NULL, read_unary (self), term)
             : term;
}

static const TsTerm *
read_prefixed (TsTermParser *self)
{
  static const char *const prefixes[][2] = { { "not", "!" },       { "-", "-" },
                                             { "+", "+" },         { "bind", "bind" },
                                             { "2bind", "2bind" }, { "each", "each" } };
  const char *after;

  for (gsize i = 0; i < G_N_ELEMENTS (prefixes); i++)
    if (ts_term_parser_take (self, prefixes[i][0]))
      return ts_term_make (self->book, TS_TERM_UNARY, prefixes[i][1], read_unary (self));
  if (ts_term_parser_take (self, "when"))
    return ts_term_make (self->book, TS_TERM_UNARY, "when", read_binary (self, JOINING));

  /* "num-type $a" only forbids other values. */
  after = ts_harlowe_skip_name (self->at);
  if (after > self->at && g_str_has_prefix (after, "-type "))
    {
      self->at = after + strlen ("-type ");
      ts_term_parser_peek (self);
    }
  return read_member (self);
}

static const TsTerm *
read_unary (TsTermParser *self)
{
  const TsTerm *term = ts_term_parser_descend (self) ? read_prefixed (self) : self->failure;

  self->depth--;
  return term;
}

/* The place in the table of the operator that comes next, if its level is among these; or -1. */
static int
take_operator (TsTermParser *self, guint lowest, guint highest)
{
  for (gsize i = 0; i < G_N_ELEMENTS (operators); i++)
    {
      TsTermParser after = *self;

      if (!ts_term_parser_take (&after, operators[i].spelling))
        continue;
      if (operators[i].level < lowest || operators[i].level > highest)
        return -1;

      *self = after;
      return (int) i;
    }
  return -1;
}

static const TsTerm *
make_binary (TsTermParser *self, int index, const TsTerm *left)
{
  const char *name = operators[index].name;
  const TsTerm *right = read_binary (self, operators[index].level + 1);

  if (g_str_equal (name, "into"))
    return ts_term_make (self->book, TS_TERM_ASSIGNMENT, "=", right, left);
  return ts_term_make (self->book,
                       operators[index].level == ASSIGNING ? TS_TERM_ASSIGNMENT : TS_TERM_BINARY,
                       name, left, right);
}

/* A comparison with nothing before it is of "it". */
static const TsTerm *
read_binary (TsTermParser *self, guint level)
{
  int index = level <= ORDERING ? take_operator (self, MAX (level, EQUATING), ORDERING) : -1;
  const TsTerm *term =
      index >= 0 ? make_binary (self, index, ts_term_new_leaf (self->book, TS_TERM_NAME, "it"))
                 : read_unary (self);

  while ((index = take_operator (self, level, MULTIPLYING)) >= 0)
    term = make_binary (self, index, term);
  return term;
}

/* Past the bracket that closes the one at p, or NULL. */
static const char *
skip_brackets (TsBook *book, const char *p)
{
  for (guint depth = 0; *p && ts_book_spend (book, 1); p++)
    {
      gboolean is_possessive =
          *p == '\'' && p[1] == 's' && g_ascii_isspace (p[2]) && !strchr (" :,(", p[-1]);
      const char *end = (*p == '"' || *p == '\'') && !is_possessive ? ts_skip_string (p) : NULL;

      if (end)
        {
          ts_book_spend (book, end - p);
          p = end - 1;
        }
      else if (*p == '(')
        depth++;
      else if (*p == ')' && --depth == 0)
        return p + 1;
    }
  return NULL;
}

const TsTerm *
ts_harlowe_parse_macro (TsBook *book, const char **at)
{
  const char *end = find_colon (*at) ? skip_brackets (book, *at) : NULL;
  TsTermParser self = { book, end ? ts_book_cut (book, *at, end) : NULL };
  const TsTerm *call = end ? read_call (&self, find_colon (self.at)) : NULL;

  if (!end)
    return NULL;

  *at = end;
  return self.failure && call->kind == TS_TERM_CALL
             ? ts_term_make (book, TS_TERM_CALL, call->text, self.failure)
             : call;
}
