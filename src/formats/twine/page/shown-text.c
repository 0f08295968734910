#include "formats/twine/page/shown-text.h"

#include <string.h>

#include "base/shorthand.h"
#include "story/styled.h"

typedef struct
{
  TsShownKind kind;
  const char *text;
  int number; /* of a word, its length */
  gboolean is_exact;
  gboolean is_label;
  guint branch;
} Token;

/* The stretch of text under one {if} or {else}. Lines are counted from 1. */
typedef struct
{
  guint parent;
  guint prose_line; /* the last on which it has prose of its own */
  guint inner_line; /* the last on which it, or a branch inside it, has */
} Branch;

TsShownText *
ts_shown_text_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (Token));
}

void
ts_shown_text_add (TsShownText *self, TsShownKind kind, const char *text, int number)
{
  if (self)
    TS_APPEND (self, Token, kind, text, number);
}

void
ts_shown_text_add_text (TsShownText *self, const char *text, gboolean exact)
{
  if (self && exact)
    TS_APPEND (self, Token, *text ? TS_SHOWN_WORD : TS_SHOWN_MACRO, text, (int) strlen (text),
               TRUE);

  while (self && !exact && *text)
    {
      int length = (int) strcspn (text, " \t\n");

      ts_shown_text_add (self,
                         length > 0      ? TS_SHOWN_WORD
                         : *text == '\n' ? TS_SHOWN_LINE_END
                                         : TS_SHOWN_SPACE,
                         text, length);
      text += MAX (length, 1);
    }
}

void
ts_shown_text_add_label (TsShownText *self, const TsShownText *label)
{
  for (guint i = 0; self && i < label->len; i++)
    {
      Token token = g_array_index (label, Token, i);

      token.is_label = TRUE;
      g_array_append_val (self, token);
    }
}

static gboolean
is_content (const Token *token)
{
  return token->kind == TS_SHOWN_WORD || token->kind == TS_SHOWN_VALUE;
}

static gboolean
is_layout (const Token *token)
{
  return token->kind >= TS_SHOWN_SPACE && token->kind <= TS_SHOWN_BREAK;
}

/* A bullet, a number or a bar that sets links apart. */
static gboolean
is_ornament (const Token *token)
{
  int n_digits = token->kind == TS_SHOWN_WORD ? (int) strspn (token->text, G_CSET_DIGITS) : 0;

  if (token->kind != TS_SHOWN_WORD || token->is_exact)
    return FALSE;
  if (n_digits > 0 && n_digits <= 2 && token->number == n_digits + 1)
    return token->text[n_digits] == '.' || token->text[n_digits] == ')';

  for (const char *p = token->text; p < token->text + token->number; p = g_utf8_next_char (p))
    if (g_unichar_isalnum (g_utf8_get_char (p)))
      return FALSE;
  return token->number <= 4;
}

static GArray *
number_branches (Token *tokens, guint n)
{
  GArray *branches = g_array_new (FALSE, TRUE, sizeof (Branch));
  guint here = 0;

  g_array_set_size (branches, 1);
  for (guint i = 0; i < n; i++)
    {
      if (tokens[i].kind == TS_SHOWN_ELSE || tokens[i].kind == TS_SHOWN_END)
        here = g_array_index (branches, Branch, here).parent;
      if (tokens[i].kind == TS_SHOWN_IF || tokens[i].kind == TS_SHOWN_ELSE)
        {
          TS_APPEND (branches, Branch, here);
          here = branches->len - 1;
        }
      tokens[i].branch = here;
    }
  return branches;
}

static gboolean
is_beside_prose (const Branch *branches, guint branch, guint line)
{
  gboolean found = branches[branch].inner_line == line;

  for (; branch > 0 && !found; branch = branches[branch].parent)
    found = branches[branches[branch].parent].prose_line == line;
  return found;
}

/* The line is the tokens before end, which may be its line end. */
static void
tidy_line (Token *first, Token *end, Branch *branches, guint line)
{
  gboolean has_label = FALSE, has_any = FALSE, has_prose;

  for (const Token *token = first; token < end; token++)
    {
      has_label |= token->is_label;
      has_any |= token->kind != TS_SHOWN_SPACE;
    }
  for (const Token *token = first; token < end; token++)
    if (is_content (token) && !token->is_label && !(has_label && is_ornament (token)))
      {
        branches[token->branch].prose_line = branches[0].inner_line = line;
        for (guint b = token->branch; b > 0; b = branches[b].parent)
          branches[b].inner_line = line;
      }

  has_prose = branches[0].inner_line == line;
  for (Token *token = first; token < end; token++)
    if (is_content (token) || token->kind == TS_SHOWN_SPACE)
      if (!has_prose || (token->is_label && !is_beside_prose (branches, token->branch, line)))
        token->kind = TS_SHOWN_MACRO;
  if (has_any && !has_prose && end->kind == TS_SHOWN_LINE_END)
    end->kind = TS_SHOWN_MACRO;
}

/* Backwards, so that the end of the text is found in each branch that may be the last. */
static void
trim_end (Token *tokens, guint n)
{
  g_autoptr (GByteArray) after = g_byte_array_new (); /* for each open {end} */
  guint8 at_end = TRUE;

  for (Token *token = tokens + n; token-- > tokens;)
    if (is_content (token))
      at_end = FALSE;
    else if (is_layout (token) && at_end)
      token->kind = TS_SHOWN_MACRO;
    else if (token->kind == TS_SHOWN_END)
      g_byte_array_append (after, &at_end, 1);
    else if (token->kind == TS_SHOWN_ELSE)
      {
        guint8 other = at_end;

        at_end = after->data[after->len - 1];
        after->data[after->len - 1] = other;
      }
    else if (token->kind == TS_SHOWN_IF)
      {
        at_end &= after->data[after->len - 1];
        g_byte_array_set_size (after, after->len - 1);
      }
}

/* What is sure of the text so far, whichever branches were taken. */
typedef struct
{
  int line_ends;
  gboolean after_space;
  gboolean may_end_in_star;
} Tail;

typedef struct
{
  Tail other; /* before the {if}, or after its first branch */
  gsize start, body;
  gsize else_start;
} Open;

typedef struct
{
  GString *out;
  GString *gap; /* white space that waits to see whether emphasis ends before it */
  GArray *open;
  Tail tail;
  int depths[3]; /* by style */
  guint style;   /* that of the stars written so far */
  guint ended;   /* the styles that have been turned off since */
} Writer;

static void
put_stars (Writer *self, guint style)
{
  g_string_append_len (self->out, "***", (gssize) style);
}

static void
settle (Writer *self, guint wanted)
{
  guint kept = strstr (self->gap->str, "\n\n")
                   ? 0
                   : self->style & wanted & ~(self->gap->len > 0 ? self->ended : 0);
  gboolean was_blocked = self->tail.may_end_in_star;

  put_stars (self, self->style ^ kept);
  self->tail.may_end_in_star = self->gap->len == 0 && (was_blocked || self->style != kept);
  g_string_append (self->out, self->gap->str);
  self->style = was_blocked && self->gap->len == 0 ? kept : wanted;
  put_stars (self, self->style ^ kept);
  g_string_truncate (self->gap, 0);
  self->ended = 0;
}

static void
begin_content (Writer *self)
{
  settle (self, (self->depths[TS_STYLE_ITALIC] > 0 ? TS_STYLE_ITALIC : 0) |
                    (self->depths[TS_STYLE_BOLD] > 0 ? TS_STYLE_BOLD : 0));
  self->tail = (Tail){ 0 };
}

static void
put_word (Writer *self, const Token *token)
{
  for (const char *p = token->text; p < token->text + token->number; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      if (g_unichar_isspace (c))
        {
          g_string_append_unichar (self->gap, c);
          self->tail.line_ends = self->tail.after_space = 0;
          continue;
        }

      begin_content (self);
      if (c == '{' || c == '}' || c == '*' || c == '\\')
        g_string_append_c (self->out, c == '*' ? '\\' : *p);
      g_string_append_unichar (self->out, c);
    }
}

static void
put_layout (Writer *self, const Token *token)
{
  Tail *tail = &self->tail;
  int wanted = token->kind == TS_SHOWN_BREAK ? token->number : MIN (tail->line_ends + 1, 2);

  if (token->kind == TS_SHOWN_SPACE)
    {
      if (tail->line_ends == 0 && !tail->after_space)
        g_string_append_c (self->gap, ' ');
      tail->after_space = TRUE;
      return;
    }

  if (tail->after_space && g_str_has_suffix (self->gap->str, " "))
    g_string_truncate (self->gap, self->gap->len - 1);
  tail->after_space = FALSE;
  for (; tail->line_ends < wanted; tail->line_ends++)
    g_string_append_c (self->gap, '\n');
}

static void
put_end (Writer *self)
{
  const Open *open = &g_array_index (self->open, Open, self->open->len - 1);

  if (open->else_start && self->out->len == open->else_start + strlen ("{else}"))
    g_string_truncate (self->out, open->else_start);
  if (self->out->len == open->body)
    g_string_truncate (self->out, open->start);
  else
    g_string_append (self->out, "{end}");

  self->tail = (Tail){ MIN (self->tail.line_ends, open->other.line_ends),
                       self->tail.after_space && open->other.after_space,
                       self->tail.may_end_in_star || open->other.may_end_in_star };
  g_array_set_size (self->open, self->open->len - 1);
}

static void
put_tag (Writer *self, const Token *token)
{
  Open open;

  settle (self, 0);
  open = (Open){ self->tail, self->out->len };
  if (token->kind == TS_SHOWN_IF)
    {
      g_string_append_printf (self->out, "{if %s}", token->text);
      open.body = self->out->len;
      g_array_append_val (self->open, open);
    }
  else if (token->kind == TS_SHOWN_ELSE)
    {
      Open *top = &g_array_index (self->open, Open, self->open->len - 1);

      self->tail = top->other;
      top->other = open.other;
      top->else_start = self->out->len;
      g_string_append (self->out, "{else}");
    }
  else
    put_end (self);
}

static void
put (Writer *self, const Token *token)
{
  if (token->kind == TS_SHOWN_WORD)
    put_word (self, token);
  else if (is_layout (token))
    put_layout (self, token);
  else if (token->kind == TS_SHOWN_VALUE)
    {
      begin_content (self);
      g_string_append_printf (self->out, "{%s}", token->text);
    }
  else if (token->kind == TS_SHOWN_STYLE)
    {
      guint style = ABS (token->number);

      self->depths[style] = MAX (self->depths[style] + (token->number > 0 ? 1 : -1), 0);
      self->ended |= self->depths[style] == 0 ? style : 0;
    }
  else if (token->kind != TS_SHOWN_MACRO)
    put_tag (self, token);
}

char *
ts_shown_text_write (const TsShownText *self)
{
  guint n = self->len;
  g_autofree Token *tokens = g_new0 (Token, n + 1);
  g_autoptr (GArray) branches = NULL;
  g_autoptr (GString) gap = g_string_new (NULL);
  g_autoptr (GArray) open = g_array_new (FALSE, FALSE, sizeof (Open));
  Writer writer = { g_string_new (NULL), gap, open, { 2 } };

  if (n > 0)
    memcpy (tokens, self->data, n * sizeof (Token));
  tokens[n].kind = TS_SHOWN_BREAK;
  branches = number_branches (tokens, n);

  for (guint i = 0, first = 0, line = 1; i <= n; i++)
    if (tokens[i].kind == TS_SHOWN_LINE_END || tokens[i].kind == TS_SHOWN_BREAK)
      {
        tidy_line (tokens + first, tokens + i, &g_array_index (branches, Branch, 0), line++);
        first = i + 1;
      }
  trim_end (tokens, n);

  for (guint i = 0; i < n; i++)
    put (&writer, &tokens[i]);
  settle (&writer, 0);
  return g_string_free (writer.out, FALSE);
}
