#include "app/reader/reply.h"

#include <glib/gi18n.h>

#include "app/reader/chips.h"
#include "app/reader/long-text.h"
#include "app/widgets/template.h"
#include "story/notices.h"
#include "story/scene.h"

struct _TsReply
{
  GtkBox parent_instance;

  GtkWidget *taken_row;
  GtkLabel *taken;
  GtkLabel *text;
  TsChips *notices;
};

TS_DEFINE_TEMPLATE_TYPE (TsReply, ts_reply, GTK_TYPE_BOX)

static void
show_taken (TsReply *self, const TsPlay *play)
{
  g_autofree char *label = ts_scene_dup_taken_label (play);

  ts_label_show_line (self->taken, label ? label : _ ("The way from here has been rewritten"));
  gtk_widget_set_visible (self->taken_row, TRUE);
}

/* Few replies are too long for a label, so the widget for those is made only then. */
static void
show_text (TsReply *self, const TsStyled *text, gboolean is_past)
{
  TsLongText *whole;

  if (is_past || g_utf8_strlen (text->text, -1) <= TS_MAX_LABEL_CHARS)
    {
      ts_label_show_styled (self->text, text, is_past ? TS_MAX_PAST_CHARS : G_MAXUINT);
      return;
    }
  whole = g_object_new (TS_TYPE_LONG_TEXT, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (whole), "prose");
  ts_long_text_set_text (whole, text);
  gtk_box_insert_child_after (GTK_BOX (self), GTK_WIDGET (whole), GTK_WIDGET (self->text));
}

GtkWidget *
ts_reply_new (const TsPlay *play, TsReplyPlace place, gboolean is_past)
{
  gboolean has_text = !ts_styled_is_blank (ts_play_get_reply (play));
  gboolean has_label = place == TS_REPLY_LEAVING || place == TS_REPLY_STAYING;
  gboolean has_outcome = place == TS_REPLY_STAYING ||
                         place == (has_text ? TS_REPLY_ABOVE_PASSAGE : TS_REPLY_BELOW_PASSAGE);
  g_autoptr (GArray) notices = has_outcome ? ts_notices_list (play) : NULL;
  TsReply *self;

  if (!has_label && !(has_outcome && (has_text || notices->len > 0)))
    return NULL;

  self = g_object_new (TS_TYPE_REPLY, NULL);
  if (is_past)
    gtk_widget_add_css_class (GTK_WIDGET (self), "past-reply");
  if (has_label)
    show_taken (self, play);
  if (!has_outcome)
    return GTK_WIDGET (self);

  if (has_text)
    show_text (self, ts_play_get_reply (play), is_past);
  for (TS_EACH (const TsNotice, notice, notices))
    ts_chips_add (self->notices, notice->text, notice->is_loss ? "loss" : "gain");
  return GTK_WIDGET (self);
}

static void
ts_reply_class_init (TsReplyClass *klass)
{
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
  TS_TEMPLATE_USES (TS_TYPE_CHIPS);
  TS_TEMPLATE_SET (klass, "reader/reply.ui");
  TS_TEMPLATE_CHILDREN (klass, TsReply, taken_row, taken, text, notices);
}
