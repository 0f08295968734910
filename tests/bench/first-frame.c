/* Preloaded into a GTK program, prints its processor seconds and the time of its first frame. */
#include <dlfcn.h>
#include <gtk/gtk.h>
#include <stdio.h>
#include <time.h>

static double
read_clock (clockid_t clock)
{
  struct timespec now;

  clock_gettime (clock, &now);
  return (double) now.tv_sec + (double) now.tv_nsec / 1e9;
}

static void
on_painted (GdkFrameClock *clock)
{
  printf ("%f %f\n", read_clock (CLOCK_THREAD_CPUTIME_ID), read_clock (CLOCK_MONOTONIC));
  fflush (stdout);
  g_signal_handlers_disconnect_by_func (clock, on_painted, NULL);
}

__attribute__ ((visibility ("default"))) void
gtk_window_present (GtkWindow *window)
{
  void (*present) (GtkWindow *);

  *(void **) &present = dlsym (RTLD_NEXT, "gtk_window_present");
  present (window);
  g_signal_connect (gtk_widget_get_frame_clock (GTK_WIDGET (window)), "after-paint",
                    G_CALLBACK (on_painted), NULL);
}
