#include "app/widgets/writing-system.h"

#include <fribidi.h>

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

static void
set_label_language (GtkLabel *label, PangoLanguage *language)
{
  PangoAttrList *old = gtk_label_get_attributes (label);
  g_autoptr (PangoAttrList) attributes = old ? pango_attr_list_copy (old) : pango_attr_list_new ();

  pango_attr_list_change (attributes, pango_attr_language_new (language));
  if (!old || !pango_attr_list_equal (old, attributes))
    gtk_label_set_attributes (label, attributes);
}

void
ts_writing_set_language (GtkWidget *widget, const char *tag)
{
  if (!tag)
    return;

  if (GTK_IS_LABEL (widget))
    set_label_language (GTK_LABEL (widget), pango_language_from_string (tag));
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    ts_writing_set_language (child, tag);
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
