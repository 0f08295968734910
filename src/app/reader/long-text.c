#include "app/reader/long-text.h"

#include "app/widgets/template.h"
#include "app/widgets/writing-system.h"

struct _TsLongText
{
  GtkBox parent_instance;

  GtkLabel *label;
  GtkWidget *scroller;
  GtkTextView *view;
};

TS_DEFINE_TEMPLATE_TYPE (TsLongText, ts_long_text, GTK_TYPE_BOX)

static void
fill_buffer (GtkTextBuffer *buffer, const TsStyled *text)
{
  static const char *const tags[][2] = { { NULL }, { "italic" }, { "bold" }, { "italic", "bold" } };
  g_auto (TsStyled) set = ts_typeset (text, G_MAXUINT);
  GtkTextIter end;
  guint done = 0;

  gtk_text_buffer_set_text (buffer, "", 0);
  gtk_text_buffer_get_end_iter (buffer, &end);
  for (guint i = 0; set.stretches && i < set.stretches->len; i++)
    {
      const TsStretch *stretch = &g_array_index (set.stretches, TsStretch, i);

      gtk_text_buffer_insert (buffer, &end, set.text + done, (int) (stretch->start - done));
      gtk_text_buffer_insert_with_tags_by_name (
          buffer, &end, set.text + stretch->start, (int) (stretch->end - stretch->start),
          tags[stretch->style][0], tags[stretch->style][1], NULL);
      done = stretch->end;
    }
  gtk_text_buffer_insert (buffer, &end, set.text + done, -1);
}

void
ts_long_text_set_text (TsLongText *self, const TsStyled *text)
{
  const TsStyled nothing = { 0 };
  gboolean is_long = text->text && g_utf8_strlen (text->text, -1) > TS_MAX_LABEL_CHARS;

  gtk_widget_set_visible (GTK_WIDGET (self), !ts_styled_is_blank (text));
  gtk_widget_set_visible (self->scroller, is_long);

  ts_label_show_styled (self->label, is_long ? &nothing : text, G_MAXUINT);
  fill_buffer (gtk_text_view_get_buffer (self->view), is_long ? text : &nothing);
  ts_writing_follow_language (GTK_WIDGET (self->view));
  gtk_adjustment_set_value (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->view)), 0);
}

void
ts_long_text_unselect (TsLongText *self)
{
  gtk_label_select_region (self->label, 0, 0);
}

static void
ts_long_text_class_init (TsLongTextClass *klass)
{
  TS_TEMPLATE_SET (klass, "reader/long-text.ui");
  TS_TEMPLATE_CHILDREN (klass, TsLongText, label, scroller, view);
}
