#include "app/reader/speaker.h"

#include <glib/gi18n.h>

#include "document/work.h"
#include "story/fields.h"

struct _TsSpeaker
{
  GObject parent_instance;

  gboolean loops;
  char *path;
  guint n_requests; /* a file that is found for an earlier one is no longer wanted */
  GtkMediaStream *stream;
};

TS_DEFINE_PLAIN_TYPE (TsSpeaker, ts_speaker, G_TYPE_OBJECT)

typedef struct
{
  TsStoryFile *story;
  char *path;
  guint request;
  GFile *found;
} Search;

static void
search_free (Search *search)
{
  ts_story_file_unref (search->story);
  g_free (search->path);
  g_clear_object (&search->found);
  g_free (search);
}

static void
find (Search *search, GError **error)
{
  search->found = ts_story_file_find_asset (search->story, TS_ASSET_SOUND, search->path, error);
}

static void
drop_stream (TsSpeaker *self)
{
  if (!self->stream)
    return;

  g_signal_handlers_disconnect_by_data (self->stream, self);
  gtk_media_stream_pause (self->stream);

  /* This may be one of its own signals. */
  g_idle_add_once (g_object_unref, g_steal_pointer (&self->stream));
}

void
ts_speaker_stop (TsSpeaker *self)
{
  self->n_requests++;
  drop_stream (self);
  if (!self->path)
    return;

  g_clear_pointer (&self->path, g_free);
  g_object_notify (G_OBJECT (self), "path");
}

static void
fail (TsSpeaker *self, const char *advice)
{
  ts_speaker_stop (self);
  g_signal_emit_by_name (self, "failed", advice);
}

static void
on_stream_changed (TsSpeaker *self)
{
  const GError *error = gtk_media_stream_get_error (self->stream);
  g_autofree char *shown = ts_quote (self->path);
  g_autofree char *advice =
      error ? g_strdup_printf (_ ("“%s” cannot be played on this computer"), shown) : NULL;

  if (error)
    {
      g_debug ("%s", error->message);
      fail (self, advice);
    }
  else if (gtk_media_stream_get_ended (self->stream) && !self->loops)
    ts_speaker_stop (self);
}

/* GTK 4.8 plays only files, and not streams of bytes. */
static void
on_found (TsSpeaker *self, Search *search, const GError *error)
{
  if (search->request != self->n_requests)
    return;
  if (error)
    {
      fail (self, error->message);
      return;
    }

  self->stream = gtk_media_file_new_for_file (search->found);
  gtk_media_stream_set_loop (self->stream, self->loops);
  gtk_media_stream_play (self->stream);
  ts_signal_connect (self->stream, "notify::error", on_stream_changed, self);
  ts_signal_connect (self->stream, "notify::ended", on_stream_changed, self);
  on_stream_changed (self);
}

void
ts_speaker_play (TsSpeaker *self, TsStoryFile *story, const char *path)
{
  static const TsWork finding = { TS_WORK_FUNCS (find, on_found, search_free) };

  ts_speaker_stop (self);
  if (!path)
    return;

  self->path = g_strdup (path);
  ts_work_start (&finding,
                 TS_NEW (Search, ts_story_file_ref (story), g_strdup (path), self->n_requests),
                 self);
  g_object_notify (G_OBJECT (self), "path");
}

const char *
ts_speaker_get_path (TsSpeaker *self)
{
  return self->path;
}

TsSpeaker *
ts_speaker_new (gboolean loops)
{
  TsSpeaker *self = g_object_new (TS_TYPE_SPEAKER, NULL);

  self->loops = loops;
  return self;
}

static void
ts_speaker_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_string (value, TS_SPEAKER (object)->path);
}

static void
ts_speaker_finalize (GObject *object)
{
  drop_stream (TS_SPEAKER (object));
  g_free (TS_SPEAKER (object)->path);
  G_OBJECT_CLASS (ts_speaker_parent_class)->finalize (object);
}

static void
ts_speaker_class_init (TsSpeakerClass *klass)
{
  G_OBJECT_CLASS (klass)->get_property = ts_speaker_get_property;
  G_OBJECT_CLASS (klass)->finalize = ts_speaker_finalize;
  ts_property_install (klass, 1, string, "path", NULL, G_PARAM_READABLE);
  ts_signal_new (klass, "failed", 1, G_TYPE_STRING);
}
