#include "formats/gamebook/pictures.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

#define MAX_PIXELS 1500 /* along a side */

/* A drawing in SVG is made as large as it may be, since it loses nothing by that. */
static GdkPixbuf *
decode (GBytes *bytes, gboolean is_drawing)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);
  g_autoptr (GdkPixbuf) read =
      is_drawing
          ? gdk_pixbuf_new_from_stream_at_scale (stream, MAX_PIXELS, MAX_PIXELS, TRUE, NULL, NULL)
          : gdk_pixbuf_new_from_stream (stream, NULL, NULL);
  g_autoptr (GdkPixbuf) upright = read ? gdk_pixbuf_apply_embedded_orientation (read) : NULL;
  int width = upright ? gdk_pixbuf_get_width (upright) : 0,
      height = upright ? gdk_pixbuf_get_height (upright) : 0;
  int longer = MAX (width, height);

  if (longer <= MAX_PIXELS)
    return g_steal_pointer (&upright);
  return gdk_pixbuf_scale_simple (upright, MAX (1, (int) ((gint64) width * MAX_PIXELS / longer)),
                                  MAX (1, (int) ((gint64) height * MAX_PIXELS / longer)),
                                  GDK_INTERP_BILINEAR);
}

/* On white, as the paper is. */
static cairo_surface_t *
surface_new (GdkPixbuf *pixbuf)
{
  int width = gdk_pixbuf_get_width (pixbuf), height = gdk_pixbuf_get_height (pixbuf);
  g_autoptr (GdkPixbuf) flat = gdk_pixbuf_composite_color_simple (
      pixbuf, width, height, GDK_INTERP_NEAREST, 255, 1, 0xffffff, 0xffffff);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height);

  for (gsize y = 0; y < (gsize) height; y++)
    {
      const guint8 *from = gdk_pixbuf_read_pixels (flat) + y * gdk_pixbuf_get_rowstride (flat);
      guint32 *to = (guint32 *) cairo_image_surface_get_data (surface) +
                    y * cairo_image_surface_get_stride (surface) / sizeof *to;

      for (int x = 0; x < width; x++, from += gdk_pixbuf_get_n_channels (flat))
        to[x] = from[0] << 16 | from[1] << 8 | from[2];
    }
  cairo_surface_mark_dirty (surface);
  return surface;
}

cairo_surface_t *
ts_picture_load_for_print (const TsStoryFile *story, const char *path)
{
  g_autoptr (GBytes) bytes = ts_story_file_read_asset (story, TS_ASSET_PICTURE, path, NULL, NULL);
  const char *type = bytes ? ts_asset_get_media_type (TS_ASSET_PICTURE, bytes) : NULL;
  g_autoptr (GdkPixbuf) pixbuf = type ? decode (bytes, g_str_equal (type, "image/svg+xml")) : NULL;
  cairo_surface_t *surface = pixbuf ? surface_new (pixbuf) : NULL;
  char *jpeg;
  gsize length;

  /* A photograph would be ten times the size without. */
  if (surface && g_str_equal (type, CAIRO_MIME_TYPE_JPEG) &&
      gdk_pixbuf_save_to_buffer (pixbuf, &jpeg, &length, "jpeg", NULL, "quality", "90", NULL))
    cairo_surface_set_mime_data (surface, CAIRO_MIME_TYPE_JPEG, (guchar *) jpeg, length, g_free,
                                 jpeg);
  return surface;
}
