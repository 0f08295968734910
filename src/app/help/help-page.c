#include "app/help/help-page.h"

#include <libxml/HTMLparser.h>

#include "app/widgets/template.h"
#include "app/widgets/writing-system.h"
#include "base/shorthand.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (xmlDoc, xmlFreeDoc)

#define EACH_ELEMENT(child, parent)                                                                \
  xmlNode *child = xmlFirstElementChild (parent);                                                  \
  child;                                                                                           \
  child = xmlNextElementSibling (child)

static xmlDoc *
read_page (const char *name)
{
  g_autofree char *path = g_strconcat (TS_HELP_PAGES, name, NULL);
  g_autoptr (GBytes) bytes = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  return bytes ? htmlReadDoc (g_bytes_get_data (bytes, NULL), NULL, "UTF-8", HTML_PARSE_NONET)
               : NULL;
}

static xmlNode *
get_body (xmlDoc *document)
{
  return xmlLastElementChild (xmlDocGetRootElement (document));
}

static gboolean
is (const xmlNode *node, const char *name)
{
  return g_str_equal (node->name, name);
}

/* Takes text, which is libxml2's to free. */
static char *
take_text (xmlChar *text)
{
  char *copy = g_strdup ((const char *) text);

  xmlFree (text);
  return copy;
}

char *
ts_help_page_dup_title (const char *name)
{
  g_autoptr (xmlDoc) document = read_page (name);

  return document ? take_text (xmlNodeGetContent (xmlFirstElementChild (get_body (document))))
                  : NULL;
}

static gboolean
can_follow (const char *target)
{
  g_autofree char *path =
      g_strdup_printf (TS_HELP_PAGES "%.*s", (int) strcspn (target, "#"), target);

  return *target == '#' ||
         g_resources_get_info (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL, NULL, NULL);
}

/* What is inside the element, as a GtkLabel's markup. A link out of the help is left as its words.
 */
static char *
to_markup (const xmlNode *element)
{
  GString *out = g_string_new (NULL);

  for (xmlNode *node = element->children; node; node = node->next)
    {
      g_autofree char *target = take_text (xmlGetProp (node, (const xmlChar *) "href"));
      g_autofree char *inner = xmlNodeIsText (node)
                                   ? g_markup_escape_text ((const char *) node->content, -1)
                                   : to_markup (node);

      if (is (node, "strong"))
        g_string_append_printf (out, "<b>%s</b>", inner);
      else if (is (node, "em"))
        g_string_append_printf (out, "<i>%s</i>", inner);
      else if (is (node, "code"))
        g_string_append_printf (
            out, "<span face='monospace' size='90%%' insert_hyphens='false'>%s</span>", inner);
      else if (target && can_follow (target))
        g_string_append_printf (out, "<a href='%s'>%s</a>", target, inner);
      else
        g_string_append (out, inner);
    }
  return g_strstrip (g_string_free (out, FALSE));
}

static gboolean
on_link (GtkWidget *label, const char *target)
{
  return gtk_widget_activate_action (label, "help.open", "s", target);
}

static GtkWidget *
make_label (GtkAccessibleRole role, const char *style)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "accessible-role", role, "wrap", TRUE, "wrap-mode",
                    PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "yalign", 0.0, "hexpand", TRUE, NULL);

  /* With no least width, GTK would measure every text at one letter to a line. */
  gtk_label_set_width_chars (GTK_LABEL (label), 16);
  gtk_widget_add_css_class (label, style);
  return label;
}

static GtkWidget *
make_text (const char *markup, GtkAccessibleRole role, const char *style)
{
  GtkWidget *label = make_label (role, style);

  gtk_label_set_markup (GTK_LABEL (label), markup);
  g_signal_connect (label, "activate-link", G_CALLBACK (on_link), NULL);
  return label;
}

static GtkWidget *
make_prose (const xmlNode *element, const char *style)
{
  g_autofree char *markup = to_markup (element);

  return make_text (markup, GTK_ACCESSIBLE_ROLE_LABEL, style);
}

static GtkWidget *
make_box (GtkOrientation orientation, const char *style)
{
  GtkWidget *box = gtk_box_new (orientation, 0);

  gtk_widget_add_css_class (box, style);
  return box;
}

/* The name by which a link finds this heading. */
static char *
to_anchor (const char *heading)
{
  GString *anchor = g_string_new (NULL);

  for (const char *p = heading; *p; p++)
    if (g_ascii_isalnum (*p) || *p == '_')
      g_string_append_c (anchor, g_ascii_tolower (*p));
    else if (*p == ' ' || *p == '-')
      g_string_append_c (anchor, '-');
  return g_string_free (anchor, FALSE);
}

static GtkWidget *
make_heading (const xmlNode *heading)
{
  const char *style = is (heading, "h1") ? "title-1" : is (heading, "h2") ? "title-2" : "title-4";
  g_autofree char *markup = to_markup (heading);
  GtkWidget *label = make_text (markup, GTK_ACCESSIBLE_ROLE_HEADING, style);
  g_autofree char *anchor = to_anchor (gtk_label_get_text (GTK_LABEL (label)));

  gtk_widget_set_name (label, anchor);
  return label;
}

static void
add_list (GtkBox *page, xmlNode *list)
{
  guint number = 0;

  for (EACH_ELEMENT (item, list))
    {
      GtkWidget *box = make_box (GTK_ORIENTATION_HORIZONTAL, "item");
      g_autofree char *mark = is (list, "ol") ? g_strdup_printf ("%u.", ++number) : g_strdup ("•");

      gtk_box_append (GTK_BOX (box),
                      g_object_new (GTK_TYPE_LABEL, "label", mark, "yalign", 0.0, NULL));
      gtk_box_append (GTK_BOX (box), make_prose (item, "text"));
      gtk_box_append (page, box);
    }
}

static void
on_copy (GtkWidget *label)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (label), gtk_label_get_text (GTK_LABEL (label)));
  gtk_widget_activate_action (label, "help.copied", NULL);
}

static void
add_code (GtkBox *page, const xmlNode *block)
{
  g_autofree char *text = take_text (xmlNodeGetContent (block));
  g_autofree char *markup =
      g_markup_printf_escaped ("<span insert_hyphens='false'>%s</span>", g_strchomp (text));
  g_autoptr (GtkBuilder) ui = ts_ui_load ("help/example.ui");
  GtkWidget *label = make_label (GTK_ACCESSIBLE_ROLE_LABEL, "monospace");

  gtk_label_set_markup (GTK_LABEL (label), markup);
  ts_signal_connect (ts_ui_get (ui, "copy"), "clicked", on_copy, label);
  gtk_overlay_set_child (ts_ui_get (ui, "example"), label);
  gtk_box_append (page, ts_ui_get (ui, "example"));
}

/* A row's cells stand under each other, so that a table reads at any width. */
static GtkWidget *
make_row (xmlNode *row, xmlNode *heads)
{
  GtkWidget *box = make_box (GTK_ORIENTATION_VERTICAL, "entry");
  xmlNode *head = xmlFirstElementChild (heads);

  for (EACH_ELEMENT (cell, row))
    {
      gboolean is_first = !xmlPreviousElementSibling (cell);
      gboolean needs_head = !is_first && xmlChildElementCount (heads) > 2 && head->children;
      g_autofree char *name = to_markup (head);
      g_autofree char *text = to_markup (cell);
      g_autofree char *markup =
          needs_head ? g_strdup_printf ("<i>%s:</i> %s", name, text) : g_strdup (text);

      if (*text)
        gtk_box_append (GTK_BOX (box), make_text (markup, GTK_ACCESSIBLE_ROLE_LABEL,
                                                  is_first ? "heading" : "text"));
      head = xmlNextElementSibling (head);
    }
  return box;
}

static GtkWidget *
make_table (xmlNode *table)
{
  GtkWidget *card = make_box (GTK_ORIENTATION_VERTICAL, "card");
  xmlNode *heads = xmlFirstElementChild (xmlFirstElementChild (table));

  for (EACH_ELEMENT (row, xmlLastElementChild (table)))
    gtk_box_append (GTK_BOX (card), make_row (row, heads));
  return card;
}

/* A paragraph that holds only a picture is left out. */
static void
add_block (GtkBox *page, xmlNode *block, const char *text)
{
  if (is (block, "ul") || is (block, "ol"))
    add_list (page, block);
  else if (is (block, "pre"))
    add_code (page, block);
  else if (is (block, "table"))
    gtk_box_append (page, make_table (block));
  else if (block->name[0] == 'h' && g_ascii_isdigit (block->name[1]))
    gtk_box_append (page, make_heading (block));
  else if (*text)
    gtk_box_append (page, make_prose (block, is (block, "blockquote") ? "quote" : "text"));
}

GtkWidget *
ts_help_page_new (const char *name)
{
  g_autoptr (xmlDoc) document = read_page (name);
  GtkWidget *page;

  if (!document)
    return NULL;

  page = make_box (GTK_ORIENTATION_VERTICAL, "help-page");
  for (EACH_ELEMENT (block, get_body (document)))
    {
      g_autofree char *text = take_text (xmlNodeGetContent (block));

      add_block (GTK_BOX (page), block, text);
    }

  /* The manual is in English, whichever way the windows run. */
  ts_writing_set_direction (page, GTK_TEXT_DIR_LTR);
  return page;
}

GtkWidget *
ts_help_page_find (GtkWidget *page, const char *anchor)
{
  GtkWidget *child = gtk_widget_get_first_child (page);

  while (child && !g_str_equal (gtk_widget_get_name (child), anchor))
    child = gtk_widget_get_next_sibling (child);
  return child;
}
