#include "formats/settlement/tables/foundry-text.h"

#include <libxml/HTMLparser.h>

#include "settlement/table.h"

static void
append_words (GString *text, const xmlNode *node)
{
  static const char *const blocks[] = { "blockquote", "br", "dd", "div", "dt",  "h1",
                                        "h2",         "h3", "h4", "h5",  "h6",  "hr",
                                        "img",        "li", "ol", "p",   "pre", "section",
                                        "table",      "td", "th", "ul",  NULL };

  for (; node; node = node->next)
    {
      gboolean parts =
          node->type == XML_ELEMENT_NODE && g_strv_contains (blocks, (const char *) node->name);

      if (node->type == XML_TEXT_NODE && node->content)
        g_string_append (text, (const char *) node->content);
      g_string_append (text, parts ? "\n" : "");
      if (node->type == XML_ELEMENT_NODE)
        append_words (text, node->children);
      g_string_append (text, parts ? "\n" : "");
    }
}

char *
ts_foundry_text_to_plain (const char *html)
{
  static GRegex *markup;
  g_autofree char *page = g_strconcat ("<body>", html, NULL);
  htmlDocPtr document = htmlReadDoc ((const xmlChar *) page, NULL, "UTF-8",
                                     HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING | HTML_PARSE_NONET);
  g_autoptr (GString) words = g_string_new (NULL);
  g_autofree char *valid = NULL;
  g_autofree char *plain = NULL;

  append_words (words, xmlDocGetRootElement (document));
  xmlFreeDoc (document);
  valid = g_utf8_make_valid (words->str, -1);
  if (g_once_init_enter (&markup))
    g_once_init_leave (
        &markup, g_regex_new ("(?|(?:[@&]\\w++\\[[^][]*+\\]|\\[\\[[^][]*+\\]\\])\\{([^{}]*+)\\}"
                              "|\\[\\[(?:/\\w++ )?([^][]*+)\\]\\]| ?(\\n)[ \\n]*+)",
                              0, 0, NULL));
  plain = g_regex_replace (markup, valid, -1, 0, "\\1", 0, NULL);
  return ts_entry_clean (plain ? plain : valid);
}
