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
