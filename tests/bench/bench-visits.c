/* Prints the bytes left by each of 200 windows: with a story, with a town, and of plain widgets. */
#include <stdio.h>

#include "ui/app/visits.h"

static void
visit_plain (guint n)
{
  gpointer window = ts_test_show_window (ADW_TYPE_APPLICATION_WINDOW);

  ts_test_close_window (window);
}

/* The bytes that each visit leaves, after some that fill the caches. */
static double
measure_growth (void (*visit) (guint n), guint n_first, guint n_visits)
{
  double before;

  for (guint n = 0; n < n_first; n++)
    visit (n);
  before = weigh_heap ();
  for (guint n = 0; n < n_visits; n++)
    visit (n_first + n);
  return (weigh_heap () - before) / n_visits;
}

int
main (int argc, char **argv)
{
  guint n = argc > 1 ? (guint) g_ascii_strtoull (argv[1], NULL, 10) : 200;

  ts_test_start_application ();
  printf ("%f\n", measure_growth (visit_plain, 20, n));
  printf ("%f\n", measure_growth (visit_story, 20, n));
  printf ("%f\n", measure_growth (visit_town, 20, n));
  return 0;
}
