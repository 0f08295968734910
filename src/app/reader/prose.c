#include "app/reader/prose.h"

#include <string.h>

/* Pango's line breaking is quadratic in the length of a word, and lays out whole paragraphs. */
#define MAX_LABEL_BYTES 8000
#define MAX_WORD 200
#define MAX_PARAGRAPH 8000

struct _TsProse
{
  GtkBox parent_instance;

  GtkLabel *label;
  GtkWidget *scroller;
  GtkTextView *view;
};

G_DEFINE_FINAL_TYPE (TsProse, ts_prose, GTK_TYPE_BOX)

/* Adds, for display only, a place to break in each very long word and a line end in each very
 * long paragraph. */
static char *
ease (const char *text)
{
  GString *eased = g_string_sized_new (strlen (text));
  guint word = 0, paragraph = 0;

  for (const char *p = text; *p; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      word = c == ' ' || c == '\n' || g_unichar_iswide (c) ? 0 : word + 1;
      paragraph = c == '\n' ? 0 : paragraph + 1;

      if (paragraph > MAX_PARAGRAPH && (c == ' ' || paragraph > MAX_PARAGRAPH + MAX_WORD))
        {
          g_string_append_c (eased, '\n');
          word = paragraph = 0;
          if (c == ' ')
            continue;
        }
      else if (word > MAX_WORD && !g_unichar_ismark (c))
        {
          g_string_append (eased, "\u200b");
          word = 0;
        }
      g_string_append_unichar (eased, c);
    }
  return g_string_free (eased, FALSE);
}

void
ts_prose_set_text (TsProse *self, const char *text)
{
  g_autofree char *eased = ease (text ? text : "");
  gboolean is_long = strlen (eased) > MAX_LABEL_BYTES;

  gtk_widget_set_visible (GTK_WIDGET (self), *eased != '\0');
  gtk_widget_set_visible (GTK_WIDGET (self->label), !is_long);
  gtk_widget_set_visible (self->scroller, is_long);

  gtk_label_set_text (self->label, is_long ? "" : eased);
  gtk_text_buffer_set_text (gtk_text_view_get_buffer (self->view), is_long ? eased : "", -1);
  gtk_adjustment_set_value (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->view)), 0);
}

static void
ts_prose_class_init (TsProseClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/talestead/Talestead/reader/prose.ui");
  gtk_widget_class_bind_template_child (widget_class, TsProse, label);
  gtk_widget_class_bind_template_child (widget_class, TsProse, scroller);
  gtk_widget_class_bind_template_child (widget_class, TsProse, view);
}

static void
ts_prose_init (TsProse *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_text_buffer_set_enable_undo (gtk_text_view_get_buffer (self->view), FALSE);
}
