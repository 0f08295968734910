/* Harlowe's macros and hooks. */
#include <glib/gi18n.h>

#include "formats/twine/markup.h"
#include "story/variables.h"

#define MAX_CHANGERS 8

/* Past the bracket that closes the one at p, or NULL. */
static const char *
skip_brackets (TsTwineParser *self, const char *p)
{
  for (guint depth = 0; *p && ts_book_spend (self->book, 1); p++)
    {
      gboolean is_possessive =
          *p == '\'' && p[1] == 's' && (g_ascii_isalnum (p[-1]) || p[-1] == ')');
      const char *end =
          (*p == '"' || *p == '\'') && !is_possessive ? ts_term_parser_skip_string (p) : NULL;

      if (end)
        {
          ts_book_spend (self->book, end - p);
          p = end - 1;
        }
      else if (*p == '(')
        depth++;
      else if (*p == ')' && --depth == 0)
        return p + 1;
    }
  return NULL;
}

static gboolean
read_macro (TsTwineParser *self, const char *start, TsMacro *macro)
{
  const char *colon;

  if (*start != '(' || !(g_ascii_isalpha (start[1]) || start[1] == '$'))
    return FALSE;

  colon = start + 2 + strspn (start + 2, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-_");
  macro->end = *colon == ':' && colon[1] != '/' ? skip_brackets (self, start) : NULL;
  if (!macro->end)
    return FALSE;

  macro->start = start;
  macro->name = ts_book_keep (self->book, ts_harlowe_fold (start + 1, colon));
  macro->arguments = ts_book_cut (self->book, colon + 1, macro->end - 1);
  self->at = macro->end;
  return TRUE;
}

/* Past "|name>" or "<name|", or their hidden forms "|name)" and "(name|". */
static const char *
skip_name_tag (const char *p, const char *opens, const char *closes)
{
  const char *end = *p && strchr (opens, *p) ? ts_skip_name (p + 1) : p;

  return end > p + 1 && *end && strchr (closes, *end) ? end + 1 : p;
}

static gboolean
read_hook (TsTwineParser *self, TsBits *bits)
{
  const char *start = self->at;
  const char *open = skip_name_tag (start, "|", ">)");
  gboolean is_hidden = open > start && open[-1] == ')';
  gboolean is_endless = g_str_has_prefix (open, "[=");
  const char *close;
  TsBit *body;

  if (*open != '[')
    return FALSE;

  self->at = open + 1 + strspn (open + 1, "=");
  self->in_hooks += !is_endless;
  body = ts_twine_parse_block (self);
  self->in_hooks -= !is_endless;

  if (!is_endless && *self->at == ']')
    {
      close = ++self->at;
      self->at = skip_name_tag (close, "<(", "|");
      is_hidden |= self->at > close && *close == '(';
    }
  else if (!is_endless)
    ts_twine_add_text (self, bits, TS_BIT_TEXT, "[");

  if (is_hidden)
    {
      ts_twine_add (self, bits, TS_BIT_LOOSE, start)->body = body;
      ts_twine_lose (self, start, TS_LOSS_TIMING);
    }
  else
    ts_twine_add_all (bits, body);
  return TRUE;
}

static gboolean
read_attached (TsTwineParser *self, TsBits *body)
{
  const char *start = self->at;
  TsMacro macro;

  self->at += strspn (start, " \t\n");
  if (ts_twine_read_link (self, body) || read_hook (self, body))
    return TRUE;

  /* A changer may also be put on a command. */
  self->at = start;
  if (self->depth < 40 && read_macro (self, start, &macro))
    {
      self->at = start;
      if (ts_is_among (macro.name, " linkgoto goto print display "))
        return ts_harlowe_read (self, body);
    }
  return FALSE;
}

static const TsTerm *
arguments_of (TsTwineParser *self, const TsMacro *macro)
{
  return ts_term_parser_read_list (&(TsTermParser){ self->book, macro->arguments }, "");
}

static void
lose (TsTwineParser *self, const TsMacro *macro, TsLoss loss)
{
  ts_book_lose (self->book,
                &(TsBit){ .passage = self->passage, .start = macro->start, .end = macro->end },
                loss);
}

/* The layout between an "if" and its "else" is the author's indenting. */
static void
drop_space_after (TsBits *bits, TsBit *bit)
{
  for (const TsBit *later = bit->next; later; later = later->next)
    if (later->kind != TS_BIT_TEXT || later->text[strspn (later->text, " \t\n")])
      return;
  bit->next = NULL;
  bits->last = bit;
}

static void
add_if (TsTwineParser *self, TsBits *bits, const TsMacro *macro, TsBit *body)
{
  TsBit *follows = g_str_has_prefix (macro->name, "else") ? bits->last_if : NULL;
  const TsTerm *term = g_str_equal (macro->name, "else") && follows
                           ? NULL
                           : ts_term_parser_read_all (self->book, macro->arguments);

  if (follows)
    drop_space_after (bits, follows);
  bits->last_if = ts_twine_add_at (self, bits, TS_BIT_IF, macro);
  bits->last_if->term = g_str_equal (macro->name, "unless")
                            ? ts_term_new (self->book, TS_TERM_NOT, NULL, 1, &term)
                            : term;
  bits->last_if->follows = follows;
  bits->last_if->body = body;
}

static void
add_link (TsTwineParser *self, TsBits *bits, const TsMacro *macro, TsBit *body)
{
  const TsTerm *arguments = arguments_of (self, macro);
  TsBit *link;

  if (arguments->n == 0)
    {
      ts_twine_add_at (self, bits, TS_BIT_LOOSE, macro)->body = body;
      lose (self, macro, body ? TS_LOSS_TIMING : TS_LOSS_DROPPED);
      return;
    }

  link = ts_twine_add_at (self, bits, TS_BIT_LINK, macro);
  link->label = ts_twine_make_label (self, arguments->operands[0], macro->start);
  link->body = body;
  if (g_str_has_suffix (macro->name, "goto"))
    link->term = arguments->operands[arguments->n > 1];
  else if (g_str_equal (macro->name, "linkundo"))
    {
      link->term = ts_term_leaf (self->book, TS_TERM_PREVIOUS, NULL, 0);
      link->number = TRUE;
    }
}

static void
apply_changer (TsTwineParser *self, TsBits *bits, const TsMacro *macro, TsBit *body)
{
  int style = !g_str_equal (macro->name, "textstyle") ? 0
              : strstr (macro->arguments, "bold")     ? TS_STYLE_BOLD
              : strstr (macro->arguments, "italic")   ? TS_STYLE_ITALIC
                                                      : 0;

  if (ts_is_among (macro->name, " if unless elseif else "))
    add_if (self, bits, macro, body);
  else if (ts_is_among (macro->name,
                        " link linkreplace linkreveal linkrepeat linkrerun linkrevealgoto ") ||
           (g_str_equal (macro->name, "click") && strchr (macro->arguments, '"')))
    add_link (self, bits, macro, body);
  else if (ts_harlowe_is_style (macro->name))
    {
      ts_twine_add_style (self, bits, style);
      ts_twine_add_all (bits, body);
      ts_twine_add_style (self, bits, -style);
    }
  else
    {
      ts_twine_add_at (self, bits, TS_BIT_LOOSE, macro)->body = body;
      lose (self, macro, body ? TS_LOSS_TIMING : TS_LOSS_DROPPED);
    }
}

/* Changers may be added together. The first is the outermost. */
static void
read_changers (TsTwineParser *self, TsBits *bits, const TsMacro *first)
{
  TsMacro macros[MAX_CHANGERS] = { *first };
  TsBits body = { 0 };
  guint n = 1;

  for (; n < MAX_CHANGERS; n++)
    {
      const char *plus = self->at + strspn (self->at, " ");

      if (*plus != '+' || !read_macro (self, plus + 1 + strspn (plus + 1, " "), &macros[n]))
        break;
    }

  if (n == MAX_CHANGERS && self->at[strspn (self->at, " ")] == '+')
    {
      self->book->limit = _ ("At most 8 changers can be added together.");
      lose (self, first, TS_LOSS_DROPPED);
    }
  read_attached (self, &body);
  while (--n > 0)
    {
      TsBits outer = { 0 };

      apply_changer (self, &outer, &macros[n], body.first);
      body = outer;
    }
  apply_changer (self, bits, first, body.first);
}

static void
add_put (TsTwineParser *self, TsBits *bits, const TsMacro *macro)
{
  TsTermParser parser = { self->book, macro->arguments };
  const TsTerm *value = ts_term_parser_read (&parser);
  const TsTerm *target =
      ts_term_parser_take (&parser, "into") ? ts_term_parser_read (&parser) : NULL;

  if (target && target->kind == TS_TERM_VARIABLE && ts_term_parser_is_done (&parser) &&
      !parser.asks)
    ts_twine_add_set (self, bits, target->text, value, macro->start);
  else
    lose (self, macro, TS_LOSS_DROPPED);
}

static gboolean
read_command (TsTwineParser *self, TsBits *bits, const TsMacro *macro)
{
  const char *name = macro->name;

  if (g_str_equal (name, "set"))
    ts_twine_add_sets (self, bits, macro->arguments, macro->start);
  else if (g_str_equal (name, "put"))
    add_put (self, bits, macro);
  else if (g_str_equal (name, "print"))
    ts_twine_add_print (self, bits, ts_term_parser_read_all (self->book, macro->arguments),
                        macro->start);
  else if (ts_is_among (name, " either random cond min max floor ceil round str string text "))
    ts_twine_add_print (
        self, bits,
        ts_term_parser_read_all (self->book, ts_book_cut (self->book, macro->start, macro->end)),
        macro->start);
  else if (ts_is_among (name, " goto redirect "))
    ts_twine_add_at (self, bits, TS_BIT_GOTO, macro)->term =
        ts_term_parser_read_all (self->book, macro->arguments);
  else if (g_str_equal (name, "display"))
    {
      const TsTerm *term = ts_term_parser_read_all (self->book, macro->arguments);

      ts_twine_add_at (self, bits, TS_BIT_INCLUDE, macro)->text =
          term->kind == TS_TERM_STRING ? term->text : "";
    }
  else if (ts_is_among (name, " linkgoto linkundo clickgoto "))
    add_link (self, bits, macro, NULL);
  else
    return FALSE;
  return TRUE;
}

gboolean
ts_harlowe_read (TsTwineParser *self, TsBits *bits)
{
  TsMacro macro;

  if (*self->at == ']' && self->in_hooks > 0)
    self->is_stopping = TRUE;
  else if (*self->at == '{' || (*self->at == '}' && self->collapsing > 0))
    {
      self->collapsing += *self->at++ == '{' ? 1 : -1;
      ts_twine_add_text (self, bits, TS_BIT_LITERAL, "");
    }
  else if (!read_macro (self, self->at, &macro))
    return read_hook (self, bits);
  else if (!read_command (self, bits, &macro))
    read_changers (self, bits, &macro);
  return TRUE;
}
