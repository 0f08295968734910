#include "app/widgets/writing-system.h"

#include <fribidi.h>

#define LANGUAGE_KEY "ts-language"
#define FOLLOWS_KEY "ts-follows-language"
#define TAG_NAME "language"

GtkTextDirection
ts_writing_get_direction (const char *text)
{
  for (const char *p = text; p && *p; p = g_utf8_next_char (p))
    {
      FriBidiCharType type = fribidi_get_bidi_type (g_utf8_get_char (p));

      if (FRIBIDI_IS_LETTER (type))
        return FRIBIDI_IS_RTL (type) ? GTK_TEXT_DIR_RTL : GTK_TEXT_DIR_LTR;
    }
  return GTK_TEXT_DIR_NONE;
}

void
ts_writing_set_direction (GtkWidget *widget, GtkTextDirection direction)
{
  gtk_widget_set_direction (widget, direction);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    ts_writing_set_direction (child, direction);
}

static gboolean
is_language (PangoAttribute *attribute, gpointer data)
{
  return attribute->klass->type == PANGO_ATTR_LANGUAGE;
}

static void
set_label_language (GtkLabel *label, PangoLanguage *given)
{
  PangoLanguage *language = given ? given : ts_writing_guess_language (gtk_label_get_text (label));
  PangoAttrList *old = gtk_label_get_attributes (label);
  g_autoptr (PangoAttrList) attributes = NULL;

  if (!old && !language)
    return;

  attributes = old ? pango_attr_list_copy (old) : pango_attr_list_new ();
  pango_attr_list_unref (pango_attr_list_filter (attributes, is_language, NULL));
  if (language)
    pango_attr_list_insert (attributes, pango_attr_language_new (language));
  if (!old || !pango_attr_list_equal (old, attributes))
    gtk_label_set_attributes (label, attributes);
}

static void
set_buffer_language (GtkTextBuffer *buffer, PangoLanguage *language)
{
  GtkTextTag *tag = gtk_text_tag_table_lookup (gtk_text_buffer_get_tag_table (buffer), TAG_NAME);
  GtkTextIter start, end;

  gtk_text_buffer_get_bounds (buffer, &start, &end);
  if (language)
    {
      tag = tag ? tag : gtk_text_buffer_create_tag (buffer, TAG_NAME, NULL);
      g_object_set (tag, "language", pango_language_to_string (language), NULL);
      gtk_text_buffer_apply_tag (buffer, tag, &start, &end);
    }
  else if (tag)
    gtk_text_buffer_remove_tag (buffer, tag, &start, &end);
}

static void
take_language (GtkWidget *widget)
{
  GtkRoot *window = gtk_widget_get_root (widget);
  PangoLanguage *language;

  if (!window)
    return;

  language = g_object_get_data (G_OBJECT (window), LANGUAGE_KEY);
  if (GTK_IS_LABEL (widget))
    set_label_language (GTK_LABEL (widget), language);
  else
    set_buffer_language (gtk_text_view_get_buffer (GTK_TEXT_VIEW (widget)), language);
}

static void
hand_language_down (GtkWidget *widget)
{
  if (g_object_get_data (G_OBJECT (widget), FOLLOWS_KEY))
    take_language (widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    hand_language_down (child);
}

void
ts_writing_set_language (GtkWidget *window, const char *tag)
{
  PangoLanguage *language = pango_language_from_string (tag);

  if (language == g_object_get_data (G_OBJECT (window), LANGUAGE_KEY))
    return;

  g_object_set_data (G_OBJECT (window), LANGUAGE_KEY, language);
  hand_language_down (window);
}

void
ts_writing_follow_language (GtkWidget *widget)
{
  if (!GTK_IS_LABEL (widget) && !GTK_IS_TEXT_VIEW (widget))
    {
      for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
           child = gtk_widget_get_next_sibling (child))
        ts_writing_follow_language (child);
      return;
    }

  /* Many are filled before they are put in a window. */
  if (!g_object_get_data (G_OBJECT (widget), FOLLOWS_KEY))
    g_signal_connect (widget, "notify::root", G_CALLBACK (take_language), NULL);
  g_object_set_data (G_OBJECT (widget), FOLLOWS_KEY, widget);
  take_language (widget);
}

PangoLanguage *
ts_writing_guess_language (const char *text)
{
  const char *language = NULL;

  if (pango_language_matches (pango_language_get_default (), "zh;ja;ko"))
    return NULL;

  for (const char *p = text; *p; p = g_utf8_next_char (p))
    {
      GUnicodeScript script = g_unichar_get_script (g_utf8_get_char (p));

      if (script == G_UNICODE_SCRIPT_HIRAGANA || script == G_UNICODE_SCRIPT_KATAKANA)
        return pango_language_from_string ("ja");
      if (script == G_UNICODE_SCRIPT_HAN)
        language = "zh-cn";
    }
  return pango_language_from_string (language);
}
