#include "app/files/chooser.h"

#include <glib/gi18n.h>

#include "base/file.h"
#include "base/words.h"
#include "document/work.h"

#define MAX_NAME_CHARS 60

typedef struct
{
  GtkWindow *window;
  const TsFormat *format;
  TsChosenFunc chosen;
  gpointer data;
  GFile *file;
} Request;

GtkFileFilter *
ts_file_filter_new (const TsFormat *format)
{
  GtkFileFilter *filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, _ (format->name));
  for (const char *const *suffix = format->suffixes; *suffix; suffix++)
    gtk_file_filter_add_suffix (filter, *suffix);
  return filter;
}

char *
ts_chooser_suggest_name (TsDocument *document, const char *ending)
{
  const char *title = ts_document_get_version (document)->title;
  g_autofree char *own =
      ts_document_get_file (document) ? ts_file_get_name (ts_document_get_file (document)) : NULL;
  g_autofree char *name = ts_words_shorten (title, MAX_NAME_CHARS);

  /* A story with no title goes by its file's name. */
  if (g_strcmp0 (title, own) == 0 && strrchr (name, '.'))
    *strrchr (name, '.') = '\0';
  return g_strconcat (g_strdelimit (name, "/", '-'), ending, NULL);
}

static void
request_free (gpointer request)
{
  g_object_unref (((Request *) request)->file);
  g_free (request);
}

/* The chooser has asked about replacing, and a sandbox has granted, only the name as typed. */
static void
add_suffix (gpointer data, GError **error)
{
  Request *request = data;
  g_autofree char *name = ts_file_get_name (request->file);
  g_autofree char *uri = g_file_get_uri (request->file);
  g_autofree char *longer = g_strconcat (uri, ".", request->format->suffixes[0], NULL);
  g_autoptr (GFile) suffixed = g_file_new_for_uri (longer);

  if (!ts_format_find (request->format->kind, name) && !g_file_query_exists (request->file, NULL) &&
      !g_file_query_exists (suffixed, NULL) && !ts_file_came_alone (request->file))
    g_set_object (&request->file, suffixed);
}

static void
on_named (gpointer window, gpointer data, const GError *error)
{
  Request *request = data;

  if (gtk_widget_get_visible (window))
    request->chosen (request->data, request->file);
}

static void
on_chosen (gpointer asked, GFile *file)
{
  static const TsWork naming = { add_suffix, on_named, request_free };
  Request *request = g_memdup2 (asked, sizeof (Request));

  request->file = g_object_ref (file);
  ts_work_start (&naming, request, request->window);
}

void
ts_chooser_save (GtkWindow *window, const char *title, const TsFormat *format, TsDocument *document,
                 const char *name, TsChosenFunc chosen, gpointer data)
{
  GFile *file = ts_document_get_file (document);
  gboolean has_folder = file && (g_file_is_native (file) || !ts_document_needs_file (document));
  g_autoptr (GFile) folder = has_folder ? g_file_get_parent (file) : NULL;
  g_autoptr (GtkFileFilter) filter = ts_file_filter_new (format);
  Request *request = g_object_get_data (G_OBJECT (window), "ts-request");

  /* The chooser is modal, so a window needs only one. */
  if (!request)
    g_object_set_data_full (G_OBJECT (window), "ts-request", request = g_new (Request, 1), g_free);
  *request = (Request){ window, format, chosen, data };
  ts_compat_choose (window, &(TsChooser){ TS_CHOOSE_SAVE, title, filter, name, folder }, on_chosen,
                    request);
}
