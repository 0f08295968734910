/* The tags and entities in a passage. They stand among macros and seldom pair up, so each is read
 * by itself and not as part of a document. */
#include <libxml/HTMLparser.h>

#include "formats/twine/markup.h"

#define NAME_CHARACTERS G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS

/* libxml2 2.15 deprecates this, and has no other way to look up one name. */
static const htmlEntityDesc *
find_entity (const char *name)
{
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  return htmlEntityLookup ((const xmlChar *) name);
  G_GNUC_END_IGNORE_DEPRECATIONS
}

/* 0 if there is none at *at. */
static gunichar
read_entity (const char **at)
{
  const char *name = *at + 1;
  gsize length = **at == '&' ? strspn (name, NAME_CHARACTERS "#") : 0;
  g_autofree char *word =
      length > 0 && length < 12 && name[length] == ';' ? g_strndup (name, length) : NULL;
  const htmlEntityDesc *known = word ? find_entity (word) : NULL;
  guint64 c = known ? known->value : 0;

  if (word && *word == '#')
    c = g_ascii_tolower (word[1]) == 'x' ? g_ascii_strtoull (word + 2, NULL, 16)
                                         : g_ascii_strtoull (word + 1, NULL, 10);
  if (c == 0 || c > 0x10ffff || !g_unichar_validate (c))
    return 0;

  *at = name + length + 1;
  return c;
}

/* Past the ">" of the tag that starts at p, or NULL. */
static const char *
skip_tag (const char *p)
{
  const char *name = p + 1 + (p[1] == '/');
  char quote = 0;

  if (!g_ascii_isalpha (*name) || !strchr (" \t\n/>", name[strspn (name, NAME_CHARACTERS "-")]))
    return NULL;

  for (p = name; *p && (quote || *p != '<'); p++)
    if (quote)
      quote = *p == quote ? '\0' : quote;
    else if (*p == '>')
      return p + 1;
    else if ((*p == '"' || *p == '\'') && p[-1] == '=' && strchr (p + 1, *p))
      quote = *p;
  return NULL;
}

char *
ts_html_to_plain (const char *html)
{
  GString *plain = g_string_new (NULL);

  while (*html)
    {
      const char *end = *html == '<' ? skip_tag (html) : NULL;
      gunichar c = read_entity (&html);

      if (c)
        g_string_append_unichar (plain, c);
      else if (end)
        html = end;
      else
        g_string_append_c (plain, *html++);
    }
  return g_string_free (plain, FALSE);
}

static const char *
find_attribute (TsTwineParser *self, const char *tag, const char *name)
{
  g_autofree char *wanted = g_strdup_printf (" %s=", name);
  const char *value = strstr (tag, wanted);
  const char *stops = " >";

  if (!value)
    return NULL;

  value += strlen (wanted);
  if (*value == '"' || *value == '\'')
    stops = *value++ == '"' ? "\"" : "'";
  return ts_book_keep (self->book, ts_html_to_plain (ts_book_cut (self->book, value,
                                                                  value + strcspn (value, stops))));
}

/* What stands before the closing tag, which is passed too. */
static const char *
take_content (TsTwineParser *self, const char *name)
{
  g_autofree char *close = g_strdup_printf ("</%s>", name);
  const char *start = self->at;
  const char *end = ts_twine_find (self, start, close);

  self->at = end ? end + strlen (close) : start;
  return ts_book_cut (self->book, start, end ? end : start);
}

static void
read_passage_link (TsTwineParser *self, TsBits *bits, const char *tag, const char *name,
                   const char *start)
{
  const char *setter = find_attribute (self, tag, "data-setter");
  TsBit *link = ts_twine_add (self, bits, TS_BIT_LINK, start);
  TsBits body = { 0 };

  link->term =
      ts_term_leaf (self->book, TS_TERM_STRING, find_attribute (self, tag, "data-passage"), 0);
  link->label = ts_twine_parse_text (self, take_content (self, name));
  if (setter)
    ts_twine_add_sets (self, &body, setter, start);
  link->body = body.first;
}

/* The elements that our own export writes. */
static gboolean
read_own (TsTwineParser *self, TsBits *bits, const char *tag, const char *start)
{
  const char *content;

  if (g_str_equal (tag, TS_TWEE_PROMPT))
    ts_twine_add (self, bits, TS_BIT_PROMPT, start)->body =
        ts_twine_parse_text (self, take_content (self, "div"));
  else if (g_str_equal (tag, TS_TWEE_LOCKED))
    {
      content = strstr (take_content (self, "span"), "<small>");
      ts_twine_add (self, bits, TS_BIT_LOCKED, start)->body =
          ts_twine_parse_text (self, content ? content : "");
    }
  else
    return FALSE;
  return TRUE;
}

static void
read_element (TsTwineParser *self, TsBits *bits, const char *tag, const char *name,
              const char *start)
{
  if (strstr (tag, " data-passage=") && !g_str_equal (name, "img"))
    read_passage_link (self, bits, tag, name, start);
  else if (g_str_equal (name, "img"))
    {
      TsBit *image = ts_twine_add (self, bits, TS_BIT_IMAGE, start);
      const char *alt = find_attribute (self, tag, "alt");
      TsBits label = { 0 };

      image->text = find_attribute (self, tag, "src");
      ts_twine_add_text (self, &label, TS_BIT_LITERAL, alt ? alt : "");
      image->label = label.first;
    }
  else if (ts_is_among (name, " style script audio video svg iframe select textarea "))
    {
      take_content (self, name);
      if (!g_str_equal (name, "style"))
        ts_twine_lose (self, start,
                       ts_is_among (name, " audio video svg ") ? TS_LOSS_MEDIA : TS_LOSS_DROPPED);
    }
  else if (ts_is_among (name, " input form canvas ") || strstr (tag, " onclick="))
    ts_twine_lose (self, start, TS_LOSS_DROPPED);
}

static void
read_tag (TsTwineParser *self, TsBits *bits, const char *end)
{
  const char *start = self->at;
  gboolean closes = start[1] == '/';
  const char *tag = ts_book_cut (self->book, start, end);
  g_autofree char *name =
      g_ascii_strdown (tag + 1 + closes, (gssize) strspn (tag + 1 + closes, NAME_CHARACTERS "-"));
  gboolean is_heading = ts_is_among (name, " h1 h2 h3 h4 h5 h6 ");
  int style = ts_is_among (name, " i em cite ")                ? TS_STYLE_ITALIC
              : is_heading || ts_is_among (name, " b strong ") ? TS_STYLE_BOLD
                                                               : 0;

  self->at = end;
  if (read_own (self, bits, tag, start))
    return;

  if (is_heading || ts_is_among (name, " p blockquote hr ul ol table "))
    ts_twine_add (self, bits, TS_BIT_BREAK, start)->number = 2;
  else if (ts_is_among (name, " div li tr center section header footer dt dd "))
    ts_twine_add (self, bits, TS_BIT_BREAK, start)->number = 1;
  else
    ts_twine_add_text (self, bits,
                       g_str_equal (name, "br") || ts_is_among (name, " td th ") ? TS_BIT_TEXT
                                                                                 : TS_BIT_LITERAL,
                       g_str_equal (name, "br")        ? "\n"
                       : ts_is_among (name, " td th ") ? " "
                                                       : "");

  ts_twine_add_style (self, bits, closes ? -style : style);
  if (!closes)
    read_element (self, bits, tag, name, start);
}

gboolean
ts_twine_read_html (TsTwineParser *self, TsBits *bits)
{
  const char *end = *self->at == '<' ? skip_tag (self->at) : NULL;
  gunichar c = read_entity (&self->at);
  char bytes[8] = { 0 };

  if (end)
    read_tag (self, bits, end);
  else if (c)
    {
      if (c == '\n' && g_str_has_prefix (self->at, "<br>"))
        self->at += strlen ("<br>");
      ts_twine_add_text (self, bits, TS_BIT_LITERAL,
                         ts_book_cut (self->book, bytes, bytes + g_unichar_to_utf8 (c, bytes)));
    }
  return end || c;
}
