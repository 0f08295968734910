#include "document/file-watch.h"

#include "base/file.h"

#define SETTLE_MS 150
#define POLL_SECONDS 1

struct _TsFileWatch
{
  GFile *file;
  char *stamp;
  TsFileChangedFunc changed;
  gpointer user_data;

  GFileMonitor *monitor;
  guint settle;
  guint poll;
};

static gboolean
look (gpointer data)
{
  TsFileWatch *self = data;
  g_autofree char *stamp = ts_file_get_stamp (self->file);

  if (!g_str_equal (stamp, self->stamp))
    {
      g_free (self->stamp);
      self->stamp = g_steal_pointer (&stamp);
      self->changed (self->user_data);
    }
  return G_SOURCE_CONTINUE;
}

static gboolean
on_settled (gpointer data)
{
  ((TsFileWatch *) data)->settle = 0;
  look (data);
  return G_SOURCE_REMOVE;
}

/* An editor saves in several steps, such as emptying the file and then filling it. */
static void
look_soon (TsFileWatch *self)
{
  g_clear_handle_id (&self->settle, g_source_remove);
  self->settle = g_timeout_add (SETTLE_MS, on_settled, self);
}

/* No events come through the document portal, which is a FUSE mount, or from another machine. */
static gboolean
needs_polling (GFile *file)
{
  g_autoptr (GFileInfo) info =
      g_file_query_filesystem_info (file, "filesystem::type,filesystem::remote", NULL, NULL);
  const char *type =
      info ? g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_FILESYSTEM_TYPE) : NULL;

  return !type || g_str_has_prefix (type, "fuse") ||
         g_file_info_get_attribute_boolean (info, G_FILE_ATTRIBUTE_FILESYSTEM_REMOTE);
}

TsFileWatch *
ts_file_watch_new (GFile *file, const char *stamp, TsFileChangedFunc changed, gpointer user_data)
{
  TsFileWatch *self = g_new (TsFileWatch, 1);

  *self = (TsFileWatch){ ts_file_follow_links (file), g_strdup (stamp), changed, user_data };
  if (g_file_has_uri_scheme (file, "resource"))
    return self;

  if (!needs_polling (self->file))
    self->monitor = g_file_monitor_file (self->file, G_FILE_MONITOR_NONE, NULL, NULL);

  if (self->monitor)
    {
      g_file_monitor_set_rate_limit (self->monitor, SETTLE_MS / 2);
      g_signal_connect_swapped (self->monitor, "changed", G_CALLBACK (look_soon), self);
    }
  else
    self->poll = g_timeout_add_seconds (POLL_SECONDS, look, self);

  look_soon (self);
  return self;
}

void
ts_file_watch_free (TsFileWatch *self)
{
  if (self->monitor)
    {
      g_signal_handlers_disconnect_by_data (self->monitor, self);
      g_file_monitor_cancel (self->monitor);
      g_object_unref (self->monitor);
    }
  g_clear_handle_id (&self->settle, g_source_remove);
  g_clear_handle_id (&self->poll, g_source_remove);
  g_object_unref (self->file);
  g_free (self->stamp);
  g_free (self);
}
