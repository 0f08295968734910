/* The tags and entities in a passage. They stand among macros and often fail to pair up, so no
 * parser of documents can read them. */
#include <libxml/HTMLparser.h>

#include "formats/twine/syntax/markup.h"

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

/* Past the ">" of the tag that starts at p, or NULL. With is_lax, it may hold a "<". */
static const char *
skip_tag (const char *p, gboolean is_lax)
{
  const char *name = p + 1 + (p[1] == '/');
  char quote = 0;

  if (!g_ascii_isalpha (*name) || !strchr (" \t\n/>", name[strspn (name, NAME_CHARACTERS "-")]))
    return NULL;

  for (p = name; *p && (quote || *p != '<' || is_lax); p++)
    if (quote)
      quote = *p == quote ? '\0' : quote;
    else if (*p == '>')
      return p + 1;
    else if ((*p == '"' || *p == '\'') && p[-1] == '=' && strchr (p + 1, *p))
      quote = *p;
  return NULL;
}

/* Without tags, and with entities as their characters. */
static char *
to_plain (const char *html)
{
  GString *plain = g_string_new (NULL);

  while (*html)
    {
      const char *end = *html == '<' ? skip_tag (html, FALSE) : NULL;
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

/* NULL if the tag lacks it. */
static const char *
find_attribute (TsTwineParser *self, const char *tag, const char *name)
{
  for (const char *p = tag + strcspn (tag, " \t\n>"); *p && *p != '>';)
    {
      const char *key = p + strspn (p, " \t\n/"), *key_end = key + strcspn (key, " \t\n=/>");
      const char *value = key_end + strspn (key_end, " \t\n");
      gboolean has_value = *value == '=';
      char quote;

      value += has_value ? 1 + strspn (value + 1, " \t\n") : 0;
      quote = has_value && (*value == '"' || *value == '\'') ? *value++ : '\0';
      p = value + (has_value ? strcspn (value, quote ? (char[]){ quote, 0 } : " \t\n>") : 0);
      if ((gsize) (key_end - key) == strlen (name) &&
          g_ascii_strncasecmp (key, name, strlen (name)) == 0)
        return ts_book_keep (self->book, to_plain (ts_book_cut (self->book, value, p)));
      p += quote && *p;
    }
  return NULL;
}

gboolean
ts_css_hides (const char *declarations)
{
  return declarations &&
         g_regex_match_simple ("(^|[;{\\s])(display\\s*:\\s*none|visibility\\s*:\\s*hidden)",
                               declarations, G_REGEX_CASELESS, 0);
}

typedef struct
{
  const char *start;
  const char *text; /* the whole of it */
  const char *name;
  const char *closer;
} Tag;

/* What stands before the closing tag, which is passed too. */
static const char *
take_content (TsTwineParser *self, const Tag *tag)
{
  const char *start = self->at;
  const char *end = ts_twine_find (self, start, tag->closer);

  self->at = end && strchr (end, '>') ? strchr (end, '>') + 1 : start;
  return ts_book_cut (self->book, start, end ? end : start);
}

static TsBit *
read_content (TsTwineParser *self, const Tag *tag)
{
  TsBit *body = ts_twine_parse_block (self, tag->closer);

  if (ts_twine_is_at (self, tag->closer))
    self->at = strchr (self->at, '>') + 1;
  return body;
}

static void
read_image (TsTwineParser *self, TsBits *bits, const Tag *tag)
{
  TsBit *image = ts_twine_add (self, bits, TS_BIT_IMAGE, tag->start);
  const char *alt = find_attribute (self, tag->text, "alt");
  TsBits label = { 0 };

  image->text = find_attribute (self, tag->text, "src");
  ts_twine_add_text (self, &label, TS_BIT_LITERAL, alt ? alt : "");
  image->label = label.first;
}

static void
read_passage_link (TsTwineParser *self, TsBits *bits, const Tag *tag, const char *target)
{
  const char *setter = find_attribute (self, tag->text, "data-setter");
  const char *computed = find_attribute (self, tag->text, "@data-passage");
  TsBit *link = ts_twine_add (self, bits, TS_BIT_LINK, tag->start);
  TsBits label = { 0 };

  link->term = computed ? ts_script_parse (self->book, computed)
                        : ts_term_new_leaf (self->book, TS_TERM_STRING, target);
  link->setter = setter ? ts_script_parse (self->book, setter) : NULL;
  if (g_str_equal (tag->name, "img"))
    read_image (self, &label, tag);
  link->label = label.first ? label.first : read_content (self, tag);
}

static void
read_sound (TsTwineParser *self, TsBits *bits, const Tag *tag)
{
  const char *source = strstr (take_content (self, tag), "<source");
  TsBit *sound = ts_twine_add (self, bits, TS_BIT_SOUND, tag->start);

  sound->number = find_attribute (self, tag->text, "loop") != NULL;
  if (find_attribute (self, tag->text, "autoplay"))
    sound->text = find_attribute (self, source ? source : tag->text, "src");
}

/* The elements that our own export writes. */
static gboolean
read_own (TsTwineParser *self, TsBits *bits, const Tag *tag)
{
  const char *content;

  if (g_str_equal (tag->text, TS_TWEE_PROMPT))
    ts_twine_add (self, bits, TS_BIT_PROMPT, tag->start)->body = read_content (self, tag);
  else if (g_str_equal (tag->text, TS_TWEE_LOCKED))
    {
      content = strstr (take_content (self, tag), "<small>");
      ts_twine_add (self, bits, TS_BIT_LOCKED, tag->start)->body =
          ts_twine_parse_text (self, content ? content : "");
    }
  else
    return FALSE;
  return TRUE;
}

/* Those whose content is not markup, or that have none. */
static gboolean
read_special (TsTwineParser *self, TsBits *bits, const Tag *tag)
{
  const char *target = find_attribute (self, tag->text, "data-passage");

  if (self->book->dialect != TS_DIALECT_HARLOWE &&
      (target || find_attribute (self, tag->text, "@data-passage")))
    read_passage_link (self, bits, tag, target);
  else if (g_str_equal (tag->name, "img"))
    read_image (self, bits, tag);
  else if (g_str_equal (tag->name, "audio"))
    read_sound (self, bits, tag);
  else if (g_str_equal (tag->name, "style"))
    g_ptr_array_add (self->book->styles, (gpointer) take_content (self, tag));
  else if (ts_is_among (tag->name, " video svg iframe script select textarea canvas input "))
    {
      take_content (self, tag);
      ts_twine_add_loss (self, bits, tag->start,
                         ts_is_among (tag->name, " video svg iframe ") ? TS_LOSS_MEDIA
                                                                       : TS_LOSS_DROPPED);
    }
  else if (ts_is_among (tag->name, " br hr area col embed link meta param source track wbr "))
    ts_twine_add_text (self, bits, TS_BIT_TEXT, tag->name[1] == 'r' && !tag->name[2] ? "\n" : "");
  else
    return read_own (self, bits, tag);
  return TRUE;
}

static const char *
list_names (TsTwineParser *self, const Tag *tag)
{
  const char *id = find_attribute (self, tag->text, "id"),
             *classes = find_attribute (self, tag->text, "class");
  g_auto (GStrv) each = g_strsplit_set (classes ? classes : "", " \t\n", -1);
  GString *names = g_string_new (NULL);

  g_string_printf (names, " %s %s%s ", tag->name, id ? "#" : "", id ? id : "");
  for (GStrv name = each; *name; name++)
    g_string_append_printf (names, "%s%s ", **name ? "." : "", *name);
  return ts_book_keep (self->book, g_string_free (names, FALSE));
}

static void
add_edge (TsTwineParser *self, TsBits *bits, const char *name, int sign)
{
  gboolean is_heading = ts_is_among (name, " h1 h2 h3 h4 h5 h6 ");

  if (is_heading || ts_is_among (name, " p blockquote ul ol table "))
    ts_twine_add (self, bits, TS_BIT_BREAK, self->at)->number = 2;
  else if (ts_is_among (name, " div li tr center section header footer dt dd "))
    ts_twine_add (self, bits, TS_BIT_BREAK, self->at)->number = 1;
  else if (ts_is_among (name, " td th "))
    ts_twine_add_text (self, bits, TS_BIT_TEXT, " ");
  else
    ts_twine_add_text (self, bits, TS_BIT_LITERAL, "");

  ts_twine_add_style (self, bits,
                      sign * (ts_is_among (name, " i em cite ")                ? TS_STYLE_ITALIC
                              : is_heading || ts_is_among (name, " b strong ") ? TS_STYLE_BOLD
                                                                               : 0));
}

static void
read_element (TsTwineParser *self, TsBits *bits, const Tag *tag)
{
  TsBit *element;

  if (g_regex_match_simple (
          "\\son(click|mouse|key|change|load)\\w*\\s*=|\\s(@|sc-eval:)(style|class|id|hidden)\\s*=",
          tag->text, G_REGEX_CASELESS, 0) ||
      ts_is_among (tag->name, " form details "))
    ts_twine_add_loss (self, bits, tag->start, TS_LOSS_DROPPED);

  add_edge (self, bits, tag->name, 1);
  element = ts_twine_add (self, bits, TS_BIT_ELEMENT, tag->start);
  element->text = list_names (self, tag);
  element->number = find_attribute (self, tag->text, "hidden") ||
                    g_str_equal (tag->name, "title") ||
                    ts_css_hides (find_attribute (self, tag->text, "style"));

  /* An element that is never closed would only make the rest one level deeper. */
  if (element->number || strpbrk (element->text, "#.") ||
      ts_twine_find (self, self->at, tag->closer))
    {
      element->body = read_content (self, tag);
      add_edge (self, bits, tag->name, -1);
    }
}

static void
read_tag (TsTwineParser *self, TsBits *bits, const char *end)
{
  gboolean closes = self->at[1] == '/';
  const char *name = self->at + 1 + closes;
  Tag tag = { self->at, ts_book_cut (self->book, self->at, end),
              ts_book_keep (self->book,
                            g_ascii_strdown (name, (gssize) strspn (name, NAME_CHARACTERS "-"))) };

  self->at = end;
  tag.closer = ts_book_printf (self->book, "</%s", tag.name);

  /* SugarCube shows a closing tag that closes nothing. */
  if (closes && self->book->dialect == TS_DIALECT_SUGARCUBE && self->text == self->passage->text)
    ts_twine_add_text (self, bits, TS_BIT_LITERAL, tag.text);
  else if (closes)
    add_edge (self, bits, tag.name, -1);
  else if (!read_special (self, bits, &tag))
    read_element (self, bits, &tag);
}

gboolean
ts_twine_read_html (TsTwineParser *self, TsBits *bits)
{
  const char *end =
      *self->at == '<' ? skip_tag (self->at, self->book->dialect == TS_DIALECT_HARLOWE) : NULL;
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
