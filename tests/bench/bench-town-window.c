/* Times the real builder window. For a thorp, and then for one grown to a metropolis, prints the
 * main thread's milliseconds for a panned frame, a zoomed frame, a key typed in a name and a click
 * on a house. */
#include <stdio.h>
#include <time.h>

#include "ui/builder/canvas.h"

#define N_ROUNDS 5
#define N_FRAMES 30
#define N_HOUSES 4

typedef enum
{
  PAN,
  ZOOM,
  TYPE,
  CLICK,
  N_MEASURES
} Measure;

static double
busy_ms (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return (double) now.tv_sec * 1e3 + (double) now.tv_nsec / 1e6;
}

/* Out and back. The pan leaves the cached picture, so that new ones are drawn meanwhile. */
static void
step (TsBuilderWindow *window, TsTownCanvas *canvas, const TsVec *houses, Measure measure,
      int frame)
{
  double way = frame < N_FRAMES / 2 ? 1 : -1;

  if (measure == PAN)
    ts_town_canvas_look (
        canvas, ts_camera_pan (canvas->goal, canvas->image->map, (TsVec){ 12 * way, 5 * way }),
        FALSE);
  else if (measure == ZOOM)
    ts_town_canvas_look (
        canvas,
        ts_camera_zoom (canvas->goal, canvas->image->map, pow (1.06, way), (TsVec){ 200, 200 }),
        FALSE);
  else if (measure == CLICK)
    click_map (canvas, houses[frame % N_HOUSES]);
  else
    g_signal_emit_by_name (gtk_window_get_focus (GTK_WINDOW (window)), "insert-at-cursor", "a");
  ts_test_wait_for_frame (window);
}

static double
time_round (TsBuilderWindow *window, Measure measure)
{
  TsTownCanvas *canvas = ts_test_find_id (window, "canvas");
  TsVec houses[N_HOUSES];
  double start;

  gtk_window_present (GTK_WINDOW (window));
  ts_town_canvas_fit (canvas);
  if (measure == TYPE)
    type_into (window, "Name", "Mud");
  ts_wait_until (ts_town_canvas_is_settled (canvas));
  ts_test_wait_for_frame (window);

  for (guint i = 0; i < N_HOUSES; i++)
    find_house (canvas,
                i * canvas->image->map->features[TS_FEATURE_BUILDING]->len / (4 * N_HOUSES) + i,
                &houses[i]);

  start = busy_ms ();
  for (int frame = 0; frame < N_FRAMES; frame++)
    step (window, canvas, houses, measure, frame);
  return (busy_ms () - start) / N_FRAMES;
}

int
main (void)
{
  TsBuilderWindow *windows[2];
  double totals[2][N_MEASURES] = { { 0 } };

  ts_test_start_application ();
  for (int i = 0; i < 2; i++)
    windows[i] = show_town (TS_SIZE_THORP);
  while (current (windows[1])->size < TS_SIZE_METROPOLIS)
    gtk_widget_activate_action (GTK_WIDGET (windows[1]), "win.grow", NULL);
  gtk_widget_activate_action (GTK_WIDGET (windows[1]), "win.undo", NULL);
  gtk_widget_activate_action (GTK_WIDGET (windows[1]), "win.redo",
                              NULL); /* to be rid of the toast */

  for (Measure measure = 0; measure < N_MEASURES; measure++)
    for (int round = 0; round < 2 * N_ROUNDS; round++)
      totals[round % 2][measure] += time_round (windows[round % 2], measure) / N_ROUNDS;
  for (int i = 0; i < 2; i++)
    {
      printf ("%f %f %f %f\n", totals[i][PAN], totals[i][ZOOM], totals[i][TYPE], totals[i][CLICK]);
      close_unsaved (windows[i]);
    }
  return 0;
}
