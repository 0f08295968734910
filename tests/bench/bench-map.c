/* For each number of nodes given, prints the median milliseconds of a first layout, of the layout
 * after an edit, of a panned frame, of one zoomed out, and of one that shows the whole map. */
#include "render/cairo-painter.h"
#include "render/story-picture.h"
#include "support/graphs.h"

#define WIDTH 900
#define HEIGHT 700
#define N_LAYOUTS 3
#define N_FRAMES 150

static int
compare_times (const void *a, const void *b)
{
  return (int) (*(const gint64 *) a - *(const gint64 *) b);
}

static void
print_median (gint64 *times, gsize count)
{
  qsort (times, count, sizeof *times, compare_times);
  g_print ("%" G_GINT64_FORMAT "e-3 ", times[count / 2]);
}

static TsLayout *
time_layout (const char *graph, const TsLayout *previous)
{
  g_autoptr (TsStory) story = ts_test_graph (graph);
  TsLayout *layout = NULL;
  gint64 times[N_LAYOUTS];

  for (int i = 0; i < N_LAYOUTS; i++)
    {
      gint64 start = g_get_monotonic_time ();
      g_autoptr (TsOutline) outline = ts_outline_new (story, NULL);
      g_autoptr (TsLayout) last = layout;

      layout = ts_layout_new (outline, previous);
      times[i] = g_get_monotonic_time () - start;
    }
  print_median (times, N_LAYOUTS);
  return layout;
}

/* Pans down from ten nodes spread through the story, each selected in turn. */
static void
time_frames (const TsLayout *layout, double scale)
{
  g_autoptr (TsCairoPainter) painter = ts_cairo_painter_new ("Sans");
  g_autofree guint8 *flags = ts_flags_new (layout->outline, NULL, NULL);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
  TsMapPalette palette = ts_map_palette_get (FALSE, FALSE);
  gint64 times[N_FRAMES];

  for (guint i = 0; i < N_FRAMES; i++)
    {
      guint node = layout->outline->n_nodes / 11 * (1 + i / (N_FRAMES / 10));
      double left = layout->places[node].x - WIDTH / 2.0 / scale;
      double top = CLAMP (ts_layout_get_y (layout, node) - HEIGHT / 2.0 / scale, 0,
                          MAX (0, layout->bounds.bottom - HEIGHT / scale)) +
                   i % (N_FRAMES / 10) * 8 / scale;
      gint64 start = g_get_monotonic_time ();
      cairo_t *cr = cairo_create (surface);

      cairo_paint (cr);
      cairo_scale (cr, scale, scale);
      cairo_translate (cr, -left, -top);
      ts_story_picture_draw (
          ts_cairo_painter_begin (painter, cr), &(TsMarkedMap){ layout, flags, node, 0 }, &palette,
          &(TsArea){ left, top, left + WIDTH / scale, top + HEIGHT / scale }, scale);
      cairo_destroy (cr);
      times[i] = g_get_monotonic_time () - start;
    }
  print_median (times, N_FRAMES);
  cairo_surface_destroy (surface);
}

int
main (int argc, char **argv)
{
  for (int i = 1; i < argc; i++)
    {
      g_autofree char *graph = ts_test_random_graph (g_ascii_strtoull (argv[i], NULL, 10), 1);
      g_autofree char *edited = g_strconcat ("0:7,", graph + strlen ("0:"), NULL);
      g_autoptr (TsLayout) layout = time_layout (graph, NULL);
      g_autoptr (TsLayout) after = time_layout (edited, layout);

      time_frames (layout, 1);
      time_frames (layout, 0.4);
      time_frames (layout, HEIGHT / (layout->bounds.bottom - layout->bounds.top));
      g_print ("\n");
    }
  return 0;
}
