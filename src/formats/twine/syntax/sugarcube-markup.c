/* SugarCube's macros, variables, styles and pictures. */
#include "formats/twine/syntax/markup.h"

/* Their arguments are one expression. */
#define SCRIPTED " set run if elseif print = - switch optionsfrom "
#define CONTAINERS                                                                                 \
  " append button capture click createaudiogroup createplaylist cycle do done for if link "        \
  "linkappend linkprepend linkreplace listbox nobr prepend repeat replace script silent silently " \
  "switch timed type widget "

static const char *const clauses[][2] = { { " if ", " else elseif " },
                                          { " switch ", " case default " },
                                          { " timed ", " next " },
                                          { " cycle listbox ", " option optionsfrom " } };

typedef struct
{
  const char *start, *end;
  const char *name; /* "/if" for both <</if>> and <<endif>> */
  const char *arguments;
} Tag;

static gboolean
read_tag (const TsTwineParser *self, const char *start, Tag *tag)
{
  const char *name = start + 2, *after, *p;

  if (!g_str_has_prefix (start, "<<") ||
      !(g_ascii_isalpha (name[*name == '/']) || *name == '=' || *name == '-'))
    return FALSE;

  after = name + 1 +
          (*name == '=' || *name == '-'
               ? 0
               : strspn (name + 1, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_-"));
  for (p = after; *p && !g_str_has_prefix (p, ">>") && ts_book_spend (self->book, 1); p++)
    {
      const char *end = strchr ("\"'`", *p)          ? ts_skip_string (p)
                        : g_str_has_prefix (p, "[[") ? ts_twine_find (self, p, "]]")
                                                     : NULL;

      ts_book_spend (self->book, end ? end - p : 0);
      if (end && (*p == '`' || !memchr (p, '\n', end - p)))
        p = end - 1;
    }
  if (*p != '>')
    return FALSE;

  *tag = (Tag){ start, p + 2, ts_book_cut (self->book, name, after),
                ts_book_cut (self->book, after, p) };
  if (g_str_has_prefix (tag->name, "end") && ts_is_among (tag->name + strlen ("end"), CONTAINERS))
    tag->name = ts_book_printf (self->book, "/%s", tag->name + strlen ("end"));
  return TRUE;
}

static gboolean
is_clause (const char *name, const char *container)
{
  for (gsize i = 0; i < G_N_ELEMENTS (clauses); i++)
    if (ts_is_among (container, clauses[i][0]) && ts_is_among (name, clauses[i][1]))
      return TRUE;
  return FALSE;
}

/* The tags that divide a macro's body, and last the one that ends it. NULL if none does. */
static GArray *
find_dividers (const TsTwineParser *self, const Tag *opening)
{
  g_autoptr (GArray) dividers = g_array_new (FALSE, FALSE, sizeof (Tag));
  const char *p = opening->end;
  Tag tag;

  if (!ts_is_among (opening->name, CONTAINERS) &&
      !ts_twine_find (self, p, ts_book_printf (self->book, "<</%s", opening->name)))
    return NULL;

  for (guint depth = 0; (p = ts_twine_find (self, p, "<<")) && self->book->fuel > 0;)
    {
      gboolean closes;

      if (!read_tag (self, p++, &tag))
        continue;

      p = tag.end;
      closes = *tag.name == '/' && g_str_equal (tag.name + 1, opening->name);
      if (depth == 0 && (closes || is_clause (tag.name, opening->name)))
        g_array_append_val (dividers, tag);
      if (closes && depth-- == 0)
        return g_steal_pointer (&dividers);
      depth += g_str_equal (tag.name, opening->name);
    }
  return NULL;
}

/* [img[path]] or [img[title|path][link][setter]] */
static gboolean
read_image (TsTwineParser *self, TsBits *bits)
{
  const char *start = self->at;
  const char *open = *start == '[' ? start + 1 + (start[1] == '<' || start[1] == '>') : "";
  const char *end =
      g_ascii_strncasecmp (open, "img[", 4) == 0 ? ts_twine_find (self, start, "]]") : NULL;
  g_auto (GStrv) parts = end ? g_strsplit (ts_book_cut (self->book, open + 4, end), "][", 3) : NULL;
  TsBits picture = { 0 };
  const char *path;
  TsBit *link;

  if (!parts || !parts[0])
    return FALSE;

  self->at = end + 2;
  path = strrchr (parts[0], '|') ? strrchr (parts[0], '|') + 1 : parts[0];
  ts_twine_add (self, parts[1] ? &picture : bits, TS_BIT_IMAGE, start)->text =
      ts_book_keep (self->book, g_strstrip (g_strdelimit (g_strdup (path), "\"", ' ')));
  if (!parts[1])
    return TRUE;

  link = ts_twine_add (self, bits, TS_BIT_LINK, start);
  link->label = picture.first;
  link->term = ts_twine_read_target (self, ts_book_printf (self->book, "%s", parts[1]));
  link->setter = parts[2] ? ts_script_parse (self->book, parts[2]) : NULL;
  return TRUE;
}

/* Arguments have spaces between them. A bare word is a text, and backquotes hold an expression. */
static const TsTerm *
read_argument (const TsTwineParser *self, const char **at)
{
  const char *start = *at;
  const char *end = strchr ("\"'`", *start) ? ts_skip_string (start) : NULL;
  const char *word;
  char *number_end;

  *at = end ? end : start + strcspn (start, " \t\n");
  if (end && *start == '`')
    return ts_script_parse (self->book, ts_book_cut (self->book, start + 1, end - 1));

  word = ts_book_cut (self->book, start, *at);
  g_ascii_strtod (word, &number_end);
  if (end || ts_script_skip_variable (word) > word || g_str_has_prefix (word, "setup.") ||
      (!*number_end && !g_ascii_isalpha (*word)) ||
      ts_is_among (word, " true false null undefined "))
    return ts_script_parse (self->book, word);
  return ts_term_new_leaf (self->book, TS_TERM_STRING, word);
}

static void
read_arguments (const TsTwineParser *self, TsBit *macro, const char *at, const char *separators)
{
  GPtrArray *terms = g_ptr_array_new ();

  while (*(at += strspn (at, separators)))
    {
      TsTwineParser inner = { self->book, self->passage, at, at, self->depth };
      TsBits link = { 0 };

      if (!ts_twine_read_link (&inner, &link) && !read_image (&inner, &link))
        {
          g_ptr_array_add (terms, (gpointer) read_argument (self, &at));
          continue;
        }
      at = inner.at;
      macro->label = terms->len == 0 ? link.first : macro->label;
      g_ptr_array_add (terms, (gpointer) (link.first->term
                                              ? link.first->term
                                              : ts_term_new_leaf (self->book, TS_TERM_STRING, "")));
    }
  macro->term = ts_term_new_list (self->book, TS_TERM_ARRAY, NULL, terms);
}

static const TsTerm *
read_part (const TsTwineParser *self, char *text)
{
  return *g_strstrip (text) ? ts_script_parse (self->book, text)
                            : ts_term_new_leaf (self->book, TS_TERM_NAME, "true");
}

/* A call of "range" with the key, the value and the collection; or of "for" with its three parts.
 */
static const TsTerm *
read_loop (const TsTwineParser *self, const char *arguments)
{
  g_autoptr (GRegex) range = g_regex_new (
      "^\\s*(?:(?:(\\S+?)\\s*,\\s*)?([^\\s;]+)\\s+)?range\\s+(.*)$", G_REGEX_DOTALL, 0, NULL);
  g_auto (GStrv) found = g_regex_split (range, arguments, 0);
  g_auto (GStrv) parts = g_strsplit (arguments, ";", -1);
  g_autofree char *whole = g_strdup (arguments);
  const TsTerm *nothing = ts_term_new_leaf (self->book, TS_TERM_NAME, "true");

  if (g_strv_length (found) > 3)
    return ts_term_make (self->book, TS_TERM_CALL, "range", read_part (self, found[1]),
                         read_part (self, found[2]), read_part (self, found[3]));
  if (g_strv_length (parts) == 3)
    return ts_term_make (self->book, TS_TERM_CALL, "for", read_part (self, parts[0]),
                         read_part (self, parts[1]), read_part (self, parts[2]));
  return ts_term_make (self->book, TS_TERM_CALL, "for", nothing, read_part (self, whole), nothing);
}

static TsBit *
add_macro (TsTwineParser *self, TsBits *bits, const Tag *tag)
{
  TsBit *macro = ts_twine_add (self, bits, TS_BIT_MACRO, tag->start);

  macro->end = tag->end;
  macro->text = tag->name;
  if (ts_is_among (tag->name, SCRIPTED))
    macro->term = ts_script_parse (self->book, tag->arguments);
  else if (g_str_equal (tag->name, "for"))
    macro->term = read_loop (self, tag->arguments);
  else if (ts_is_among (tag->name, " unset capture "))
    read_arguments (self, macro, g_strdelimit ((char *) tag->arguments, ",", ' '), " \t\n");
  else
    read_arguments (self, macro, tag->arguments, " \t\n");
  return macro;
}

static void
read_macro (TsTwineParser *self, TsBits *bits, const Tag *tag)
{
  g_autoptr (GArray) dividers = *tag->name == '/' ? NULL : find_dividers (self, tag);
  TsBit *clause;

  self->at = tag->end;
  if (!dividers && (*tag->name == '/' || ts_is_among (tag->name, CONTAINERS)))
    {
      ts_twine_add_loss (self, bits, tag->start, TS_LOSS_FAULT);
      return;
    }

  clause = add_macro (self, bits, tag);
  self->collapsing += g_str_equal (tag->name, "nobr");
  for (guint i = 0; dividers && i < dividers->len; i++)
    {
      const Tag *divider = &g_array_index (dividers, Tag, i);

      if (!g_str_equal (tag->name, "script"))
        clause->body = ts_twine_parse_stretch (self, self->at, divider->start);
      clause->number = (int) (divider->start - self->at);
      self->at = divider->end;
      if (i + 1 < dividers->len)
        clause = clause->clause = add_macro (self, &(TsBits){ 0 }, divider);
    }
  self->collapsing -= g_str_equal (tag->name, "nobr");
}

/* "@@color:red;Text@@" and "@@#id;.loud;Text@@" */
static void
read_style (TsTwineParser *self, TsBits *bits)
{
  TsBit *element = ts_twine_add (self, bits, TS_BIT_ELEMENT, self->at);
  GString *names = g_string_new (" span ");

  for (self->at += strlen ("@@");;)
    {
      const char *p = self->at + strspn (self->at, " ");
      const char *name_end = p + strspn (p, G_CSET_a_2_z G_CSET_A_2_Z "- ");
      const char *end = p + strcspn (p, ";|\n");

      if (*end != ';' || !(*p == '.' || *p == '#' || (name_end > p && *name_end == ':')))
        break;
      for (const char *c = p; c < end && name_end == p; c++)
        g_string_append_printf (names, "%s%c", *c == '.' || *c == '#' ? " " : "", *c);
      element->number |= ts_css_hides (ts_book_cut (self->book, p, end));
      self->at = end + 1;
    }

  element->end = self->at;
  element->text = ts_book_keep (self->book, g_string_free (g_string_append_c (names, ' '), FALSE));
  element->body = ts_twine_parse_block (self, "@@");
  self->at += ts_twine_is_at (self, "@@") ? 2 : 0;
}

gboolean
ts_sugarcube_read (TsTwineParser *self, TsBits *bits)
{
  const char *start = self->at;
  Tag tag;

  if (g_str_has_prefix (start, "@@"))
    read_style (self, bits);
  else if (g_str_has_prefix (start, "$$"))
    {
      self->at += 2;
      ts_twine_add_text (self, bits, TS_BIT_TEXT, "$");
    }
  else if (read_tag (self, start, &tag))
    read_macro (self, bits, &tag);
  else if (!g_str_has_prefix (start, "__") && ts_script_skip_variable (start) > start)
    {
      TsBit *variable;

      self->at = ts_script_skip_variable (start);
      variable = ts_twine_add (self, bits, TS_BIT_TERM, start);
      variable->text = ts_book_cut (self->book, start, self->at);
      variable->term = ts_script_parse (self->book, variable->text);
    }
  else
    return read_image (self, bits);
  return TRUE;
}
