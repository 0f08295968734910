#include "app/files/logout.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

#include "document/document.h"
#include "document/draft-list.h"

static void
follow_unsaved_work (GtkApplication *application, GParamSpec *pspec, TsDraftList *drafts)
{
  static guint cookie;
  gboolean has_work;

  g_object_get (drafts, "has-unsaved-work", &has_work, NULL);
  if (has_work && !cookie)
    cookie = gtk_application_inhibit (application, NULL, GTK_APPLICATION_INHIBIT_LOGOUT,
                                      _ ("There is unsaved work"));
  else if (!has_work && cookie)
    {
      gtk_application_uninhibit (application, cookie);
      cookie = 0;
    }
}

static void
on_shutdown (GtkApplication *application)
{
  g_signal_handlers_disconnect_by_data (ts_draft_list_get_default (), application);
  ts_documents_write_drafts ();
}

/* Nobody is asked. The application ends once any save or export has finished, or at a second
 * signal. */
static gboolean
on_signal (gpointer application)
{
  ts_documents_write_drafts ();
  while (gtk_application_get_windows (application))
    gtk_window_destroy (gtk_application_get_windows (application)->data);
  return G_SOURCE_REMOVE;
}

void
ts_logout_attach (GtkApplication *application)
{
  g_signal_connect_swapped (ts_draft_list_get_default (), "notify::has-unsaved-work",
                            G_CALLBACK (follow_unsaved_work), application);
  g_signal_connect (application, "query-end", G_CALLBACK (ts_documents_write_drafts), NULL);
  g_signal_connect (application, "shutdown", G_CALLBACK (on_shutdown), NULL);
  g_unix_signal_add (SIGTERM, on_signal, application);
  g_unix_signal_add (SIGHUP, on_signal, application);
  g_unix_signal_add (SIGINT, on_signal, application);
}
