#include "app/editor/colouring.h"

#include <adwaita.h>
#include <gtksourceview/gtksource.h>

#include "story/edit/highlight.h"

/* A later one is drawn over an earlier. Colours are for the light style and then the dark, and each
 * ink has a contrast of at least 4.5 with a field's background. */
typedef struct
{
  TsHighlight highlight;
  const char *name; /* of its tag */
  const char *ink[2], *underline[2], *paper[2];
} Look;

static const Look looks[] = {
  { TS_HIGHLIGHT_ITALIC, "italic" },
  { TS_HIGHLIGHT_BOLD, "bold" },
  { TS_HIGHLIGHT_STARS, "stars", { "#5e5c64", "#c0bfbc" } },
  { TS_HIGHLIGHT_ESCAPE, "escape", { "#5e5c64", "#c0bfbc" } },
  { TS_HIGHLIGHT_KEYWORD, "keyword", { "#7a2e9e", "#e4b0f0" } },
  { TS_HIGHLIGHT_VARIABLE, "variable", { "#1551a0", "#a3c8f5" } },
  { TS_HIGHLIGHT_LITERAL, "literal", { "#0f6b3c", "#8ff0a4" } },
  { TS_HIGHLIGHT_FOUND, "found", { "#241f31", "#241f31" }, .paper = { "#f9f06b", "#f6d32d" } },
  { TS_HIGHLIGHT_MISSPELT, "misspelt", .underline = { "#e01b24", "#ff7b63" } },
  { TS_HIGHLIGHT_SLIP,
    "slip",
    { "#b01622", "#ffa296" },
    { "#b01622", "#ffa296" },
    { "#fbdcdc", "#5c2624" } },
};

static gboolean
is_dark (void)
{
  return adw_style_manager_get_dark (adw_style_manager_get_default ());
}

/* It serves for the cursor, the selection and matching brackets. */
static GtkSourceStyleScheme *
get_scheme (void)
{
  return gtk_source_style_scheme_manager_get_scheme (gtk_source_style_scheme_manager_get_default (),
                                                     is_dark () ? "Adwaita-dark" : "Adwaita");
}

static void
style_tag (GtkTextTag *tag, const Look *look)
{
  GdkRGBA colour;

  g_object_set (tag, "foreground", look->ink[is_dark ()], "background", look->paper[is_dark ()],
                NULL);
  if (look->underline[0] && gdk_rgba_parse (&colour, look->underline[is_dark ()]))
    g_object_set (tag, "underline", PANGO_UNDERLINE_ERROR, "underline-rgba", &colour, NULL);
  if (look->highlight == TS_HIGHLIGHT_BOLD)
    g_object_set (tag, "weight", PANGO_WEIGHT_BOLD, NULL);
  if (look->highlight == TS_HIGHLIGHT_ITALIC)
    g_object_set (tag, "style", PANGO_STYLE_ITALIC, NULL);
}

static void
style_buffer (GtkTextBuffer *buffer)
{
  GtkTextTagTable *tags = gtk_text_buffer_get_tag_table (buffer);

  gtk_source_buffer_set_style_scheme (GTK_SOURCE_BUFFER (buffer), get_scheme ());
  for (gsize i = 0; i < G_N_ELEMENTS (looks); i++)
    style_tag (gtk_text_tag_table_lookup (tags, looks[i].name), &looks[i]);
}

/* GtkSourceView's keys for code, such as Alt+Left to swap two words, would hide the editor's. */
static void
release_keys (GListModel *shortcuts)
{
  for (guint i = 0; i < g_list_model_get_n_items (shortcuts); i++)
    {
      g_autoptr (GtkShortcut) shortcut = g_list_model_get_item (shortcuts, i);
      GtkShortcutAction *action = gtk_shortcut_get_action (shortcut);

      if (GTK_IS_SIGNAL_ACTION (action) &&
          !g_signal_lookup (gtk_signal_action_get_signal_name (GTK_SIGNAL_ACTION (action)),
                            GTK_TYPE_TEXT_VIEW))
        gtk_shortcut_set_trigger (shortcut, g_object_ref (gtk_never_trigger_get ()));
    }
}

GtkWidget *
ts_colouring_new_view (void)
{
  g_autoptr (GListModel) controllers = NULL;
  GtkWidget *view;
  GtkTextBuffer *buffer;

  gtk_source_init ();
  view = gtk_source_view_new ();
  controllers = gtk_widget_observe_controllers (view);
  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_SHORTCUT_CONTROLLER (controller))
        release_keys (G_LIST_MODEL (controller));
    }

  buffer = gtk_text_view_get_buffer (GTK_TEXT_VIEW (view));
  for (gsize i = 0; i < G_N_ELEMENTS (looks); i++)
    gtk_text_buffer_create_tag (buffer, looks[i].name, NULL);
  style_buffer (buffer);
  ts_signal_connect (adw_style_manager_get_default (), "notify::dark", style_buffer, buffer);
  return view;
}

/* The end of the bytes from start on that all have the highlight, or all lack it. */
static gsize
skip_alike (const char *text, const guint16 *highlights, gsize start, TsHighlight highlight)
{
  gsize end = start;

  while (text[end] && !((highlights[end] ^ highlights[start]) & highlight))
    end++;
  return end;
}

/* What is already right is left alone, since tagging lays its lines out again. */
static void
retag (GtkTextBuffer *buffer, const char *text, const guint16 *highlights, gsize look)
{
  GtkTextTag *tag =
      gtk_text_tag_table_lookup (gtk_text_buffer_get_tag_table (buffer), looks[look].name);
  int offset = 0;

  for (gsize start = 0, end; text[start]; start = end)
    {
      gboolean is_wanted = (highlights[start] & looks[look].highlight) != 0;
      GtkTextIter from, to, toggle;

      end = skip_alike (text, highlights, start, looks[look].highlight);
      gtk_text_buffer_get_iter_at_offset (buffer, &from, offset);
      offset += (int) g_utf8_strlen (text + start, (gssize) (end - start));
      gtk_text_buffer_get_iter_at_offset (buffer, &to, offset);
      toggle = from;
      gtk_text_iter_forward_to_tag_toggle (&toggle, tag);
      if (gtk_text_iter_has_tag (&from, tag) != is_wanted ||
          gtk_text_iter_compare (&toggle, &to) < 0)
        (is_wanted ? gtk_text_buffer_apply_tag : gtk_text_buffer_remove_tag) (buffer, tag, &from,
                                                                              &to);
    }
}

static void
add_attribute (PangoAttrList *list, PangoAttribute *attribute, gsize start, gsize end)
{
  attribute->start_index = start;
  attribute->end_index = end;
  pango_attr_list_insert (list, attribute);
}

static void
add_look (PangoAttrList *list, const Look *look, gsize start, gsize end)
{
  PangoColor c;

  if (look->ink[0] && pango_color_parse (&c, look->ink[is_dark ()]))
    add_attribute (list, pango_attr_foreground_new (c.red, c.green, c.blue), start, end);
  if (look->paper[0] && pango_color_parse (&c, look->paper[is_dark ()]))
    add_attribute (list, pango_attr_background_new (c.red, c.green, c.blue), start, end);
  if (look->underline[0] && pango_color_parse (&c, look->underline[is_dark ()]))
    {
      add_attribute (list, pango_attr_underline_new (PANGO_UNDERLINE_ERROR), start, end);
      add_attribute (list, pango_attr_underline_color_new (c.red, c.green, c.blue), start, end);
    }
  if (look->highlight == TS_HIGHLIGHT_BOLD)
    add_attribute (list, pango_attr_weight_new (PANGO_WEIGHT_BOLD), start, end);
  if (look->highlight == TS_HIGHLIGHT_ITALIC)
    add_attribute (list, pango_attr_style_new (PANGO_STYLE_ITALIC), start, end);
}

static void
colour_entry (GtkEntry *entry, const char *text, const guint16 *highlights)
{
  g_autoptr (PangoAttrList) list = pango_attr_list_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (looks); i++)
    for (gsize start = 0, end; text[start]; start = end)
      {
        end = skip_alike (text, highlights, start, looks[i].highlight);
        if (highlights[start] & looks[i].highlight)
          add_look (list, &looks[i], start, end);
      }
  if (!pango_attr_list_equal (list, gtk_entry_get_attributes (entry)))
    gtk_entry_set_attributes (entry, list);
}

void
ts_colouring_apply (GtkWidget *input, const char *text, const guint16 *highlights)
{
  if (GTK_IS_ENTRY (input))
    colour_entry (GTK_ENTRY (input), text, highlights);
  else
    for (gsize i = 0; i < G_N_ELEMENTS (looks); i++)
      retag (gtk_text_view_get_buffer (GTK_TEXT_VIEW (input)), text, highlights, i);
}
