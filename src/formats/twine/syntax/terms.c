#include "formats/twine/syntax/terms.h"

#include "story/lexer.h"

#define MAX_DEPTH 40
#define MAX_TREE_DEPTH 300 /* a long sum is a deep tree */

const TsTerm *
ts_term_new (TsBook *book, TsTermKind kind, const char *text, guint n,
             const TsTerm *const *operands)
{
  TsTerm *self = ts_book_make (book, TsTerm);

  *self =
      (TsTerm){ kind, text, 0, n,
                n > 0 ? ts_book_keep (book, g_memdup2 (operands, n * sizeof (gpointer))) : NULL };
  for (guint i = 0; i < n; i++)
    self->depth = MAX (self->depth, operands[i]->depth + 1);
  if (self->depth > MAX_TREE_DEPTH)
    *self = (TsTerm){ TS_TERM_UNKNOWN, ts_book_explain_depth (book, MAX_TREE_DEPTH) };
  return self;
}

const TsTerm *
ts_term_new_number (TsBook *book, double number)
{
  return ts_book_keep (book, TS_NEW (TsTerm, TS_TERM_NUMBER, .number = number));
}

const TsTerm *
ts_term_new_list (TsBook *book, TsTermKind kind, const char *text, GPtrArray *operands)
{
  const TsTerm *self =
      ts_term_new (book, kind, text, operands->len, (const TsTerm *const *) operands->pdata);

  g_ptr_array_unref (operands);
  return self;
}

const TsTerm *
ts_term_parser_fail (TsTermParser *self, TsTermKind kind)
{
  if (!self->failure)
    self->failure = ts_term_new_leaf (self->book, kind, NULL);
  self->at = "";
  return self->failure;
}

gboolean
ts_term_parser_descend (TsTermParser *self)
{
  if (++self->depth <= MAX_DEPTH && ts_book_spend (self->book, 1))
    return TRUE;

  if (!self->failure)
    self->failure = ts_term_new_leaf (self->book, TS_TERM_UNKNOWN,
                                      ts_book_explain_depth (self->book, MAX_DEPTH));
  self->at = "";
  return FALSE;
}

char
ts_term_parser_peek (TsTermParser *self)
{
  while (*self->at && g_unichar_isspace (g_utf8_get_char (self->at)))
    self->at = g_utf8_next_char (self->at);
  return *self->at;
}

gboolean
ts_term_parser_take (TsTermParser *self, const char *spelling)
{
  const char *p;

  ts_term_parser_peek (self);
  for (p = self->at; *spelling; spelling++)
    if (*spelling == ' ' && g_ascii_isspace (*p))
      p += strspn (p, " \t\n");
    else if (*spelling == *p ||
             (self->book->dialect == TS_DIALECT_HARLOWE && *spelling == g_ascii_tolower (*p)))
      p++;
    else
      return FALSE;

  if (g_ascii_isalpha (spelling[-1]) && (ts_skip_name (p) > p || g_ascii_isdigit (*p)))
    return FALSE;
  self->at = p;
  return TRUE;
}

const char *
ts_skip_string (const char *p)
{
  for (char quote = *p++; *p; p++)
    if (*p == quote)
      return p + 1;
    else if (*p == '\\' && p[1])
      p++;
  return NULL;
}

/* p is after the backslash. Returns the last byte of the escape. */
static const char *
append_escape (GString *text, const char *p)
{
  gsize n_digits = *p == 'u' ? 4 : *p == 'x' ? 2 : 0;
  g_autofree char *digits = g_strndup (p + 1, n_digits);
  gunichar c = strspn (digits, G_CSET_DIGITS "abcdefABCDEF") == n_digits
                   ? g_ascii_strtoull (digits, NULL, 16)
                   : 0;

  if (c > 0 && g_unichar_validate (c))
    {
      g_string_append_unichar (text, c);
      return p + n_digits;
    }
  if (*p != '\n')
    g_string_append_c (text, *p == 'n' ? '\n' : *p == 't' ? '\t' : *p);
  return p;
}

const TsTerm *
ts_term_parser_read_string (TsTermParser *self)
{
  const char *end = *self->at == '"' || *self->at == '\'' ? ts_skip_string (self->at) : NULL;
  GString *text;

  if (!end)
    return NULL;

  text = g_string_new (NULL);
  for (const char *p = self->at + 1; p < end - 1; p++)
    if (*p == '\\')
      p = append_escape (text, p + 1);
    else
      g_string_append_c (text, *p);
  self->at = end;
  return ts_term_new_leaf (self->book, TS_TERM_STRING,
                           ts_book_keep (self->book, g_string_free (text, FALSE)));
}

const TsTerm *
ts_term_parser_read_number (TsTermParser *self)
{
  if (!g_ascii_isdigit (self->at[*self->at == '.']))
    return NULL;
  return ts_term_new_number (self->book, g_ascii_strtod (self->at, (char **) &self->at));
}

gboolean
ts_term_mentions (const TsTerm *self, TsTermKind kind, const char *names)
{
  for (guint i = 0; self && i < self->n; i++)
    if (ts_term_mentions (self->operands[i], kind, names))
      return TRUE;
  return self && self->kind == kind && (!names || ts_is_among (self->text, names));
}
