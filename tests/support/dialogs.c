/* The linker sends ts_compat_choose() here, so that a test can answer for the file chooser. */
#include "app/compat.h"
#include "support/windows.h"

void __wrap_ts_compat_choose (GtkWindow *window, const TsChooser *chooser, TsChosenFunc chosen,
                              gpointer data);

static GFile *answer;

void
ts_test_choose_next (GFile *file)
{
  g_set_object (&answer, file);
}

void
__wrap_ts_compat_choose (GtkWindow *window, const TsChooser *chooser, TsChosenFunc chosen,
                         gpointer data)
{
  g_autoptr (GFile) file = g_steal_pointer (&answer);

  if (file)
    chosen (data, file);
}

gpointer
ts_test_find_dialog (void)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *l = windows; l; l = l->next)
    if (gtk_window_get_modal (l->data) && gtk_widget_get_mapped (l->data))
      return l->data;
  return NULL;
}
