#include "app/reader/conversation.h"

#include "app/reader/reply.h"
#include "app/widgets/template.h"
#include "app/widgets/writing-system.h"

#define SHOWN_AT_FIRST 12
#define SHOWN_WHEN_PAST 4
#define SHOWN_ON_REQUEST 25

struct _TsConversation
{
  GtkBox parent_instance;

  GtkWidget *more;

  TsPlay *unshown; /* the latest moment that has no reply on show */
};

TS_DEFINE_TEMPLATE_TYPE (TsConversation, ts_conversation, GTK_TYPE_BOX)

static void
show_earlier (TsConversation *self, guint how_many, gboolean is_past)
{
  for (guint i = 0; i < how_many && ts_play_has_stayed (self->unshown); i++)
    {
      g_autoptr (TsPlay) play = self->unshown;
      GtkWidget *reply = ts_reply_new (play, TS_REPLY_STAYING, is_past || i > 0);

      gtk_box_insert_child_after (GTK_BOX (self), reply, self->more);
      self->unshown = ts_play_ref (ts_play_get_previous (play));
    }
  gtk_widget_set_visible (self->more, ts_play_has_stayed (self->unshown));
}

static void
on_more (TsConversation *self)
{
  show_earlier (self, SHOWN_ON_REQUEST, TRUE);
  ts_writing_set_direction (GTK_WIDGET (self), gtk_widget_get_direction (GTK_WIDGET (self)));
}

GtkWidget *
ts_conversation_new (TsPlay *play, gboolean is_past)
{
  TsConversation *self;

  if (!ts_play_has_stayed (play))
    return NULL;

  self = g_object_new (TS_TYPE_CONVERSATION, NULL);
  self->unshown = ts_play_ref (play);
  show_earlier (self, is_past ? SHOWN_WHEN_PAST : SHOWN_AT_FIRST, is_past);
  return GTK_WIDGET (self);
}

GtkWidget *
ts_conversation_get_latest (TsConversation *self)
{
  return gtk_widget_get_last_child (GTK_WIDGET (self));
}

TS_DEFINE_FINALIZE (TsConversation, ts_conversation, unshown, ts_play_unref)

static void
ts_conversation_class_init (TsConversationClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ts_conversation_finalize;
  TS_TEMPLATE_SET (klass, "reader/conversation.ui");
  TS_TEMPLATE_CHILDREN (klass, TsConversation, more);
  TS_TEMPLATE_CALLBACKS (klass, on_more);
}
