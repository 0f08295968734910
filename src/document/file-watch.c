#include "document/file-watch.h"

#include "base/file.h"
#include "base/shorthand.h"
#include "document/work.h"

#define SETTLE_MS 150
#define POLL_SECONDS 1

struct _TsFileWatch
{
  GObject parent_instance;

  GFileMonitor *monitor;
  guint timer;
};

TS_DEFINE_PLAIN_TYPE (TsFileWatch, ts_file_watch, G_TYPE_OBJECT)

static gboolean
on_timer (TsFileWatch *self)
{
  gboolean is_polling = !self->monitor;

  if (!is_polling)
    self->timer = 0;
  g_signal_emit_by_name (self, "changed");
  return is_polling;
}

/* An editor saves in several steps, such as emptying the file and then filling it. */
static void
tell_soon (TsFileWatch *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  self->timer = g_timeout_add (SETTLE_MS, G_SOURCE_FUNC (on_timer), self);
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

/* Leaves in *data the file to monitor, or NULL. */
static void
find_target (gpointer data, GError **error)
{
  g_autoptr (GFile) file = *(GFile **) data;
  g_autoptr (GFile) target = ts_file_follow_links (file);

  *(GFile **) data = needs_polling (target) ? NULL : g_steal_pointer (&target);
}

static void
on_target_found (TsFileWatch *self, gpointer data, const GError *error)
{
  GFile *target = *(GFile **) data;

  self->monitor = target ? g_file_monitor_file (target, G_FILE_MONITOR_NONE, NULL, NULL) : NULL;
  if (!self->monitor)
    {
      self->timer = g_timeout_add_seconds (POLL_SECONDS, G_SOURCE_FUNC (on_timer), self);
      return;
    }
  g_file_monitor_set_rate_limit (self->monitor, SETTLE_MS / 2);
  ts_signal_connect (self->monitor, "changed", tell_soon, self);
  tell_soon (self); /* of a change since the file was read */
}

static void
free_target (gpointer data)
{
  g_clear_object ((GFile **) data);
  g_free (data);
}

TsFileWatch *
ts_file_watch_new (GFile *file)
{
  static const TsWork finding = { TS_WORK_FUNCS (find_target, on_target_found, free_target) };
  TsFileWatch *self = g_object_new (TS_TYPE_FILE_WATCH, NULL);
  GFile **target = g_new (GFile *, 1);

  *target = g_object_ref (file);
  ts_work_start (&finding, target, self);
  return self;
}

static void
ts_file_watch_finalize (GObject *object)
{
  TsFileWatch *self = TS_FILE_WATCH (object);

  g_clear_object (&self->monitor);
  g_clear_handle_id (&self->timer, g_source_remove);
  G_OBJECT_CLASS (ts_file_watch_parent_class)->finalize (object);
}

static void
ts_file_watch_class_init (TsFileWatchClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ts_file_watch_finalize;
  ts_signal_new (klass, "changed", 0);
}
