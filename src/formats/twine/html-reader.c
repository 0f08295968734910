/* Finds the stories and their passages in a page that Twine 2 has published or archived. */
#include <glib/gi18n.h>
#include <libxml/HTMLparser.h>
#include <libxml/SAX2.h>

#include "base/words.h"
#include "formats/twine/book.h"

/* No attribute in a file can have a space in its name. */
#define LINE_ATTRIBUTE "at line"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (xmlDoc, xmlFreeDoc)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (htmlParserCtxt, htmlFreeParserCtxt)

/* Takes text, which may be NULL. */
static const char *
keep (TsBook *book, xmlChar *text)
{
  GString *copy = g_string_new_len (NULL, 0);

  for (const char *p = (const char *) text; p && *p; p++)
    if (*p != '\r' || p[1] != '\n')
      g_string_append_c (copy, *p == '\r' ? '\n' : *p);
  xmlFree (text);
  return ts_book_keep (book,
                       g_utf8_make_valid (ts_book_keep (book, g_string_free (copy, FALSE)), -1));
}

static const char *
attribute (TsBook *book, xmlNode *element, const char *name)
{
  return keep (book, xmlGetProp (element, (const xmlChar *) name));
}

static gboolean
is_element (const xmlNode *node, const char *name)
{
  return node->type == XML_ELEMENT_NODE && g_str_equal (node->name, name);
}

/* The elements of this name under root, but not those inside them. */
static GPtrArray *
find_all (xmlNode *root, const char *name)
{
  GPtrArray *found = g_ptr_array_new ();

  for (xmlNode *node = root->children; node;)
    {
      if (is_element (node, name))
        g_ptr_array_add (found, node);
      else if (node->type == XML_ELEMENT_NODE && node->children)
        {
          node = node->children;
          continue;
        }
      while (node != root && !node->next)
        node = node->parent;
      node = node == root ? NULL : node->next;
    }
  return found;
}

static TsPosition
position_of (TsBook *book, xmlNode *element)
{
  guint line = g_ascii_strtoull (attribute (book, element, LINE_ATTRIBUTE), NULL, 10);

  return (TsPosition){ MAX (line, 1), 1 };
}

static void
read_code (TsBook *book, xmlNode *story, const char *name, const char *tag)
{
  g_autoptr (GPtrArray) elements = find_all (story, name);

  for (TS_EACH_POINTER (xmlNode, element, elements))
    ts_book_add_code (book, tag, keep (book, xmlNodeGetContent (element)),
                      position_of (book, element));
}

static void
read_story (TsBook *book, xmlNode *story)
{
  g_autoptr (GPtrArray) passages = find_all (story, "tw-passagedata");
  const char *start = attribute (book, story, "startnode");

  book->title = attribute (book, story, "name");
  book->format = attribute (book, story, "format");
  book->format_version = attribute (book, story, "format-version");
  ts_conversion_set_id (book->conversion, attribute (book, story, "ifid"));
  for (TS_EACH_POINTER (xmlNode, element, passages))
    {
      const char *name = attribute (book, element, "name");
      TsPassage *passage =
          ts_book_add (book, *name ? name : "?", attribute (book, element, "tags"),
                       keep (book, xmlNodeGetContent (element)), position_of (book, element));

      if (*start && g_str_equal (start, attribute (book, element, "pid")))
        book->start = passage->name;
    }

  read_code (book, story, "script", "script");
  read_code (book, story, "style", "stylesheet");
}

/* A number comes first, because two stories may have one name. */
static guint
pick (GStrv names, const char *part)
{
  guint n = g_strv_length (names);
  guint64 number;

  if (!part)
    return n == 1 ? 0 : n;
  if (n > 0 && g_ascii_string_to_unsigned (part, 10, 1, n, &number, NULL))
    return number - 1;
  for (guint i = 0; i < n; i++)
    if (ts_words_equal_caseless (names[i], part))
      return i;
  return n;
}

/* An element's own line number stops at 65,535, so each is given its line as an attribute. */
static void
start_element (void *parser, const xmlChar *name, const xmlChar **attributes)
{
  g_autofree char *line = g_strdup_printf ("%d", xmlSAX2GetLineNumber (parser));
  g_autoptr (GPtrArray) all = g_ptr_array_new ();

  g_ptr_array_add (all, (gpointer) LINE_ATTRIBUTE);
  g_ptr_array_add (all, line);
  for (guint i = 0; attributes && (i % 2 == 1 || attributes[i]); i++)
    g_ptr_array_add (all, (gpointer) attributes[i]);
  g_ptr_array_add (all, NULL);
  ((const xmlSAXHandler *) ((htmlParserCtxt *) parser)->_private)
      ->startElement (parser, name, (const xmlChar **) all->pdata);
}

static xmlDoc *
parse (TsSource *source)
{
  static gsize is_ready;
  g_autoptr (htmlParserCtxt) parser = NULL;
  xmlSAXHandler usual;
  gsize length;
  const char *text = ts_source_get_text (source, &length);

  if (g_once_init_enter (&is_ready))
    {
      xmlInitParser ();
      g_once_init_leave (&is_ready, TRUE);
    }
  parser = htmlNewParserCtxt ();
  usual = *parser->sax;
  parser->_private = &usual;
  parser->sax->startElement = start_element;
  return htmlCtxtReadMemory (parser, text, (int) length, NULL, "UTF-8",
                             HTML_PARSE_RECOVER | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING |
                                 HTML_PARSE_NONET | HTML_PARSE_IGNORE_ENC | XML_PARSE_HUGE);
}

GStrv
ts_twine_html_read (TsBook *book, const char *part)
{
  g_autoptr (xmlDoc) document = parse (book->conversion->source);
  g_autoptr (GPtrArray) stories =
      document ? find_all ((xmlNode *) document, "tw-storydata") : g_ptr_array_new ();
  GStrv names = g_new0 (char *, stories->len + 1);
  guint picked;

  for (guint i = 0; i < stories->len; i++)
    {
      const char *name = attribute (book, stories->pdata[i], "name");

      names[i] = g_strdup (*name ? name : _ ("Untitled Story"));
    }

  picked = pick (names, part);
  if (picked < stories->len)
    read_story (book, stories->pdata[picked]);
  return names;
}
