#include "app/editor/clipboard.h"

typedef char TsClip;

static GType ts_clip_get_type (void);

G_DEFINE_BOXED_TYPE (TsClip, ts_clip, g_strdup, g_free)

void
ts_clipboard_take (gpointer widget, char *clip)
{
  gdk_clipboard_set (gtk_widget_get_clipboard (widget), ts_clip_get_type (), clip);
  g_free (clip);
}

char *
ts_clipboard_dup (gpointer widget)
{
  GdkContentProvider *content = gdk_clipboard_get_content (gtk_widget_get_clipboard (widget));
  g_auto (GValue) value = G_VALUE_INIT;

  g_value_init (&value, ts_clip_get_type ());
  return content && gdk_content_provider_get_value (content, &value, NULL)
             ? g_value_dup_boxed (&value)
             : g_strdup ("");
}
