/* SugarCube's macros. */
#include <glib/gi18n.h>

#include "formats/twine/markup.h"

#define CLAUSES " else elseif case default next option optionsfrom "

static gboolean
peek_macro (TsTwineParser *self, TsMacro *macro)
{
  const char *name = self->at + 2;
  const char *after, *p;

  if (!g_str_has_prefix (self->at, "<<"))
    return FALSE;

  after = *name == '=' || *name == '-'
              ? name + 1
              : name + strspn (name, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "/_-");
  for (p = after; *p && !g_str_has_prefix (p, ">>") && ts_book_spend (self->book, 1); p++)
    {
      const char *end = strchr ("\"'`", *p)          ? ts_term_parser_skip_string (p)
                        : g_str_has_prefix (p, "[[") ? ts_twine_find (self, p, "]]")
                                                     : NULL;

      ts_book_spend (self->book, end ? end - p : 0);
      if (end && !memchr (p, '\n', end - p))
        p = end - 1;
    }
  if (after == name || *p != '>')
    return FALSE;

  *macro = (TsMacro){ self->at, p + 2, ts_book_cut (self->book, name, after),
                      ts_book_cut (self->book, after, p) };
  if (ts_is_among (macro->name, " endif endnobr endsilently endlink endclick endbutton endfor "))
    macro->name = ts_book_printf (self->book, "/%s", macro->name + strlen ("end"));
  return TRUE;
}

/* Reads up to the next clause, which it gives, or to the macro's own end. */
static TsBit *
read_clause (TsTwineParser *self, const TsMacro *macro, TsMacro *next)
{
  TsBit *body;

  self->in_hooks++;
  body = ts_twine_parse_block (self);
  self->in_hooks--;

  if (!peek_macro (self, next))
    *next = (TsMacro){ 0 };
  else if (*next->name != '/' || g_str_equal (next->name + 1, macro->name))
    self->at = next->end;
  if (next->name && *next->name == '/')
    next->name = NULL;
  return body;
}

static TsBit *
read_body (TsTwineParser *self, const TsMacro *macro)
{
  TsBits bits = { 0 };
  TsMacro next;

  do
    ts_twine_add_all (&bits, read_clause (self, macro, &next));
  while (next.name);
  return bits.first;
}

/* Arguments have spaces between them. A bare word is a text, and backquotes hold an expression. */
static const TsTerm *
next_argument (TsTwineParser *self, const char **at)
{
  const char *start = *at + strspn (*at, " \t\n,");
  const char *end = *start && strchr ("\"'`", *start) ? ts_term_parser_skip_string (start) : NULL;
  const TsTerm *term;

  if (!*start)
    return NULL;

  *at = end ? end : start + strcspn (start, " \t\n");
  if (end && *start == '`')
    return ts_term_parser_read_all (self->book, ts_book_cut (self->book, start + 1, end - 1));

  term = ts_term_parser_read_all (self->book, ts_book_cut (self->book, start, *at));
  return term->kind == TS_TERM_UNKNOWN && g_unichar_isalpha (g_utf8_get_char (start))
             ? ts_term_leaf (self->book, TS_TERM_STRING, ts_book_cut (self->book, start, *at), 0)
             : term;
}

static const TsTerm *
read_cases (TsTwineParser *self, const TsTerm *subject, const char *arguments)
{
  const TsTerm *any = ts_term_leaf (self->book, TS_TERM_FLAG, NULL, FALSE);

  for (const TsTerm *value; (value = next_argument (self, &arguments));)
    {
      value = ts_term_binary (self->book, subject, "==", value);
      any = any->kind == TS_TERM_FLAG ? value : ts_term_binary (self->book, any, "or", value);
    }
  return any;
}

static const TsTerm *
read_condition (TsTwineParser *self, const TsMacro *clause, const TsTerm *subject)
{
  TsTermParser parser = { self->book, clause->arguments };

  if (subject)
    return g_str_equal (clause->name, "case") ? read_cases (self, subject, clause->arguments)
                                              : NULL;
  if (g_str_equal (clause->name, "else") && !ts_term_parser_take (&parser, "if"))
    return NULL;
  return ts_term_parser_read_all (self->book, parser.at);
}

static void
read_branches (TsTwineParser *self, TsBits *bits, const TsMacro *macro)
{
  const TsTerm *subject = NULL;
  TsMacro clause = *macro;
  TsBit *last = NULL;

  if (g_str_equal (macro->name, "switch"))
    {
      subject = ts_term_parser_read_all (self->book, macro->arguments);
      if (subject->kind != TS_TERM_VARIABLE)
        {
          const char *name = ts_book_printf (self->book, "_switch%u", self->book->sets->len);

          ts_twine_add_set (self, bits, name, subject, macro->start);
          if (subject->kind != TS_TERM_UNKNOWN)
            subject = ts_term_leaf (self->book, TS_TERM_VARIABLE, name, 0);
        }
      read_clause (self, macro, &clause);
    }

  while (clause.name)
    {
      TsBit *branch = ts_twine_add_at (self, bits, TS_BIT_IF, &clause);

      branch->term = read_condition (self, &clause, subject);
      branch->follows = last;
      branch->body = read_clause (self, macro, &clause);
      last = branch;
    }
}

/* A link, with a label and a target as far as the arguments give them. */
static TsBit *
read_link_arguments (TsTwineParser *self, const TsMacro *macro)
{
  const char *at = macro->arguments + strspn (macro->arguments, " \t\n");
  TsTwineParser inner = { self->book, self->passage, at, at, self->depth };
  TsBits bits = { 0 };
  const TsTerm *label;

  if (!ts_twine_read_link (&inner, &bits) || bits.first->kind != TS_BIT_LINK)
    {
      bits = (TsBits){ 0 };
      ts_twine_add (self, &bits, TS_BIT_LINK, macro->start);
      label = next_argument (self, &at);
      bits.first->label = label ? ts_twine_make_label (self, label, macro->start) : NULL;
      bits.first->term = next_argument (self, &at);
    }
  bits.first->start = macro->start;
  bits.first->end = macro->end;
  return bits.first;
}

static const TsTerm *
read_passage_name (TsTwineParser *self, const TsMacro *macro)
{
  const char *at = macro->arguments;
  const TsTerm *term =
      strstr (at, "[[") ? read_link_arguments (self, macro)->term : next_argument (self, &at);

  return term ? term : ts_term_leaf (self->book, TS_TERM_UNKNOWN, NULL, 0);
}

static void
read_link (TsTwineParser *self, TsBits *bits, const TsMacro *macro)
{
  TsBit *link = read_link_arguments (self, macro);
  TsBits body = { 0 };

  ts_twine_add_all (bits, link);
  ts_twine_add_all (&body, link->body);
  if (ts_is_among (macro->name, " back return "))
    {
      link->number = *macro->name == 'b';
      if (!link->term)
        link->term = ts_term_leaf (self->book, TS_TERM_PREVIOUS, NULL, 0);
      if (!link->label)
        link->label = ts_twine_parse_text (self, link->number ? _ ("Back") : _ ("Return"));
      return;
    }

  if (g_str_has_prefix (macro->name, "link") && !g_str_equal (macro->name, "link"))
    link->term = NULL;
  ts_twine_add_all (&body, read_body (self, macro));
  link->body = body.first;
}

static void
read_widget (TsTwineParser *self, const TsMacro *macro)
{
  const TsTerm *name = read_passage_name (self, macro);
  TsPassage *widget = ts_book_make (self->book, TsPassage);

  widget->bits = read_body (self, macro);
  if (name->kind == TS_TERM_STRING)
    g_hash_table_insert (self->book->widgets, (gpointer) name->text, widget);
}

static void
read_input (TsTwineParser *self, TsBits *bits, const TsMacro *macro)
{
  const char *at = macro->arguments;
  const TsTerm *name = next_argument (self, &at);
  const TsTerm *value = next_argument (self, &at);
  const TsTerm *target = next_argument (self, &at);
  gboolean is_sound = value && name->kind == TS_TERM_STRING && *name->text == '$';

  ts_twine_lose (self, macro->start, is_sound ? TS_LOSS_INPUT : TS_LOSS_DROPPED);
  if (is_sound)
    ts_twine_add_set (self, bits, name->text, value, macro->start);
  if (target && target->kind == TS_TERM_STRING &&
      g_hash_table_contains (self->book->named, target->text))
    {
      TsBits later = { 0 };

      ts_twine_add_at (self, &later, TS_BIT_GOTO, macro)->term = target;
      ts_twine_add_at (self, bits, TS_BIT_LOOSE, macro)->body = later.first;
    }
}

static void
read_other (TsTwineParser *self, TsBits *bits, const TsMacro *macro)
{
  g_autofree char *close = g_strdup_printf ("<</%s>>", macro->name);
  const char *end = ts_twine_find (self, self->at, close);

  if (end && g_str_equal (macro->name, "script"))
    {
      ts_twine_lose (self, macro->start, TS_LOSS_DROPPED);
      self->at = end + strlen (close);
    }
  else if (end)
    {
      ts_twine_lose (self, macro->start, TS_LOSS_TIMING);
      ts_twine_add_at (self, bits, TS_BIT_LOOSE, macro)->body = read_body (self, macro);
    }
  else if (strstr (macro->name, "audio") || g_str_equal (macro->name, "playlist"))
    ts_twine_lose (self, macro->start, TS_LOSS_MEDIA);
  else if (!ts_is_among (macro->name, " addclass removeclass toggleclass "))
    ts_twine_add_at (self, bits, TS_BIT_WIDGET, macro)->text = macro->name;
}

static gboolean
read_container (TsTwineParser *self, TsBits *bits, const TsMacro *macro)
{
  const char *name = macro->name;

  if (ts_is_among (name, " if switch "))
    read_branches (self, bits, macro);
  else if (ts_is_among (name, " link button click linkreplace linkappend linkprepend back return "))
    read_link (self, bits, macro);
  else if (ts_is_among (name, " silently silent "))
    ts_twine_add_at (self, bits, TS_BIT_SILENT, macro)->body = read_body (self, macro);
  else if (ts_is_among (name, " nobr capture type done "))
    {
      self->collapsing += *name == 'n';
      ts_twine_add_all (bits, read_body (self, macro));
      self->collapsing -= *name == 'n';
    }
  else if (g_str_equal (name, "widget"))
    read_widget (self, macro);
  else
    return FALSE;
  return TRUE;
}

static void
read_macro (TsTwineParser *self, TsBits *bits, const TsMacro *macro)
{
  const char *name = macro->name;
  const char *at = macro->arguments;
  const TsTerm *term;

  self->at = macro->end;
  if (ts_is_among (name, " set run "))
    ts_twine_add_sets (self, bits, at, macro->start);
  else if (g_str_equal (name, "unset"))
    while ((term = next_argument (self, &at)) && term->kind == TS_TERM_VARIABLE)
      ts_twine_add_set (self, bits, term->text, ts_term_leaf (self->book, TS_TERM_NOTHING, NULL, 0),
                        macro->start);
  else if (ts_is_among (name, " print = - "))
    ts_twine_add_print (self, bits, ts_term_parser_read_all (self->book, at), macro->start);
  else if (g_str_equal (name, "goto"))
    ts_twine_add_at (self, bits, TS_BIT_GOTO, macro)->term = read_passage_name (self, macro);
  else if (ts_is_among (name, " include display "))
    {
      term = read_passage_name (self, macro);
      ts_twine_add_at (self, bits, TS_BIT_INCLUDE, macro)->text =
          term->kind == TS_TERM_STRING ? term->text : "";
    }
  else if (ts_is_among (name, " textbox numberbox textarea "))
    read_input (self, bits, macro);
  else if (!read_container (self, bits, macro))
    read_other (self, bits, macro);
}

/* "@@color:red;Text@@" and "@@.loud;Text@@" leave their text. */
static void
skip_style (TsTwineParser *self)
{
  self->at += strlen ("@@");
  for (;;)
    {
      const char *p = self->at + strspn (self->at, " ");
      const char *name_end = p + strspn (p, G_CSET_a_2_z "-");
      const char *end = p + strcspn (p, ";@\n");

      if (*end != ';' || !(*p == '.' || *p == '#' || (name_end > p && *name_end == ':')))
        return;
      self->at = end + 1;
    }
}

/* [img[path]] or [img[title|path][link]] */
static gboolean
read_image (TsTwineParser *self, TsBits *bits)
{
  const char *start = self->at;
  const char *end = g_str_has_prefix (start, "[img[") ? ts_twine_find (self, start, "]]") : NULL;
  char *path, *link, *bar;
  TsBit *bit;

  if (!end)
    return FALSE;

  self->at = end + 2;
  path = (char *) ts_book_cut (self->book, start + strlen ("[img["), end);
  link = strstr (path, "][");
  if (link)
    *link = '\0';
  bar = strrchr (path, '|');
  ts_twine_add (self, bits, TS_BIT_IMAGE, start)->text = bar ? bar + 1 : path;
  if (link)
    {
      TsTwineParser inner = *self;

      inner.at = inner.text = ts_book_printf (self->book, "[[%s]]", link + 2);
      bit = bits->last;
      if (!ts_twine_read_link (&inner, bits))
        ts_book_lose (self->book, bit, TS_LOSS_DROPPED);
    }
  return TRUE;
}

gboolean
ts_sugarcube_read (TsTwineParser *self, TsBits *bits)
{
  TsMacro macro;

  if (g_str_has_prefix (self->at, "@@"))
    skip_style (self);
  else if (g_str_has_prefix (self->at, "$$"))
    {
      self->at += 2;
      ts_twine_add_text (self, bits, TS_BIT_TEXT, "$");
    }
  else if (!peek_macro (self, &macro))
    return read_image (self, bits);
  else if (*macro.name != '/' && !ts_is_among (macro.name, CLAUSES))
    read_macro (self, bits, &macro);
  else if (self->in_hooks > 0)
    self->is_stopping = TRUE;
  else
    {
      self->at = macro.end;
      ts_twine_lose (self, macro.start, TS_LOSS_DROPPED);
    }
  return TRUE;
}
