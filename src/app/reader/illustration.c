#include "app/reader/illustration.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "app/reader/typeset.h"
#include "app/widgets/drawing-task.h"
#include "app/widgets/template.h"
#include "base/error.h"
#include "base/file.h"
#include "story/fields.h"

/* Twice the largest size that it is shown at, for dense screens. */
#define MAX_DECODED_SIDE 1400
#define MAX_SHOWN_HEIGHT 340
#define MAX_SMALL_HEIGHT 200
#define FEED_BYTES 4096

struct _TsIllustration
{
  GtkBox parent_instance;

  AdwClamp *frame;
  GtkPicture *picture;
  GtkWidget *stand_in;
  GtkLabel *description;
  GtkLabel *reason;
  GtkWidget *folder_button;

  GCancellable *loading;
  gboolean is_for_author;
  gboolean is_small;
  char *shown; /* all that it was last asked for, so that the same is not loaded again */
};

TS_DEFINE_TEMPLATE_TYPE (TsIllustration, ts_illustration, GTK_TYPE_BOX)

typedef struct
{
  TsStoryFile *story;
  char *path;
  GError *too_large;
  gboolean is_readable;
} Load;

static void
load_free (Load *load)
{
  ts_story_file_unref (load->story);
  g_free (load->path);
  g_clear_error (&load->too_large);
  g_free (load);
}

static void
on_size_known (GdkPixbufLoader *loader, int width, int height, Load *load)
{
  double scale = (double) MAX_DECODED_SIDE / MAX (MAX (width, height), 1);

  if (!ts_picture_check_size (load->path, width, height, &load->too_large))
    gdk_pixbuf_loader_set_size (loader, 0, 0);
  else if (scale < 1)
    gdk_pixbuf_loader_set_size (loader, MAX ((int) (width * scale), 1),
                                MAX ((int) (height * scale), 1));
}

static GdkPixbuf *
decode (Load *load, GBytes *bytes, GCancellable *cancellable, GError **error)
{
  g_autoptr (GdkPixbufLoader) loader = gdk_pixbuf_loader_new ();
  g_autofree char *shown = ts_quote (load->path);
  gsize size;
  const guchar *data = g_bytes_get_data (bytes, &size);
  gboolean sound = TRUE;

  g_signal_connect (loader, "size-prepared", G_CALLBACK (on_size_known), load);
  for (gsize at = 0; at < size && sound; at += FEED_BYTES)
    sound = gdk_pixbuf_loader_write (loader, data + at, MIN (size - at, FEED_BYTES), NULL) &&
            !load->too_large && !g_cancellable_is_cancelled (cancellable);
  sound = gdk_pixbuf_loader_close (loader, NULL) && sound;

  if (load->too_large)
    g_propagate_error (error, g_steal_pointer (&load->too_large));
  else if (!sound || !gdk_pixbuf_loader_get_pixbuf (loader))
    ts_fail (
        error, TS_ERROR_FILE,
        _ ("“%s” is damaged, or not a kind of picture that can be shown. Save it as PNG or JPEG."),
        shown);
  else
    return gdk_pixbuf_apply_embedded_orientation (gdk_pixbuf_loader_get_pixbuf (loader));
  return NULL;
}

static void
load_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Load *load = data;
  GError *error = NULL;
  g_autoptr (GBytes) bytes =
      ts_story_file_read_asset (load->story, TS_ASSET_PICTURE, load->path, cancellable, &error);
  GdkPixbuf *pixbuf = bytes ? decode (load, bytes, cancellable, &error) : NULL;

  load->is_readable = bytes != NULL;
  if (pixbuf)
    g_task_return_pointer (task, pixbuf, g_object_unref);
  else
    g_task_return_error (task, error);
}

static void
fit_frame (TsIllustration *self)
{
  GdkPaintable *picture = gtk_picture_get_paintable (self->picture);
  int most = self->is_small ? MAX_SMALL_HEIGHT : MAX_SHOWN_HEIGHT;
  int height, width;

  if (!picture)
    return;

  height = gdk_paintable_get_intrinsic_height (picture);
  width = MAX (gdk_paintable_get_intrinsic_width (picture) * MIN (height, most) / height, 1);
  adw_clamp_set_maximum_size (self->frame, width);
  adw_clamp_set_tightening_threshold (self->frame, width);
}

void
ts_illustration_set_small (TsIllustration *self, gboolean is_small)
{
  self->is_small = is_small;
  fit_frame (self);
}

static void
show_pixbuf (TsIllustration *self, GdkPixbuf *pixbuf)
{
  g_autoptr (GdkTexture) texture = gdk_texture_new_for_pixbuf (pixbuf);

  gtk_picture_set_paintable (self->picture, GDK_PAINTABLE (texture));
  (gdk_pixbuf_get_has_alpha (pixbuf) ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (
      GTK_WIDGET (self->picture), "transparent");
  fit_frame (self);
}

/* The task holds no reference to the widget, which cancels it on closing. */
static void
on_loaded (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GdkPixbuf) pixbuf = g_task_propagate_pointer (G_TASK (result), &error);
  const Load *load = g_task_get_task_data (G_TASK (result));
  TsIllustration *self = data;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  if (pixbuf)
    show_pixbuf (self, pixbuf);
  else
    ts_label_show_line (self->reason,
                        self->is_for_author ? error->message : _ ("This picture cannot be shown."));

  /* In a sandbox, a story that was picked alone cannot see the files beside it. */
  gtk_widget_set_visible (self->folder_button,
                          !load->is_readable && ts_file_came_alone (load->story->file));
  gtk_widget_set_visible (GTK_WIDGET (self->frame), pixbuf != NULL);
  gtk_widget_set_visible (self->stand_in, pixbuf == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
}

void
ts_illustration_show (TsIllustration *self, TsStoryFile *story, const char *path,
                      const char *description, gboolean is_for_author)
{
  g_autofree char *uri = g_file_get_uri (story->file);
  g_autofree char *wanted =
      g_strjoin ("\n", is_for_author ? "author" : "", uri, path, description, NULL);
  g_autoptr (GTask) task = NULL;
  Load *load;

  self->is_for_author = is_for_author;
  if (g_strcmp0 (self->shown, wanted) == 0)
    return;

  g_free (self->shown);
  self->shown = g_steal_pointer (&wanted);
  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  gtk_picture_set_paintable (self->picture, NULL);
  if (!path)
    return;

  ts_label_show_line (self->description, description);
  gtk_picture_set_alternative_text (self->picture, description ? description : _ ("Picture"));

  load = TS_NEW (Load, ts_story_file_ref (story), g_strdup (path));
  self->loading = g_cancellable_new ();
  task = g_task_new (NULL, self->loading, on_loaded, self);
  g_task_set_task_data (task, load, (GDestroyNotify) load_free);
  ts_drawing_task_run (task, load_in_thread);
}

static void
ts_illustration_dispose (GObject *object)
{
  TsIllustration *self = TS_ILLUSTRATION (object);

  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
  g_clear_pointer (&self->shown, g_free);
  G_OBJECT_CLASS (ts_illustration_parent_class)->dispose (object);
}

static void
ts_illustration_class_init (TsIllustrationClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ts_illustration_dispose;
  TS_TEMPLATE_SET (klass, "reader/illustration.ui");
  TS_TEMPLATE_CHILDREN (klass, TsIllustration, picture, frame, stand_in, description, reason,
                        folder_button);
}
