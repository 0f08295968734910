/* This file alone may use whatever the installed libraries offer. */
#undef GLIB_VERSION_MIN_REQUIRED
#undef GLIB_VERSION_MAX_ALLOWED
#undef GDK_VERSION_MIN_REQUIRED
#undef GDK_VERSION_MAX_ALLOWED
#undef ADW_VERSION_MIN_REQUIRED
#undef ADW_VERSION_MAX_ALLOWED

#include "app/compat.h"

#include <glib/gi18n.h>

#include "base/file.h"

typedef struct
{
  GtkWindow *window;
  TsChoose what;
  TsChosenFunc chosen;
  gpointer data;
} Request;

static void
finish_request (Request *request, GFile *file)
{
  if (file && gtk_widget_get_visible (GTK_WIDGET (request->window)))
    request->chosen (request->data, file);
  g_object_unref (request->window);
  g_free (request);
}

static GtkFileFilter *
new_all_files_filter (void)
{
  GtkFileFilter *filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, _ ("All Files"));
  gtk_file_filter_add_pattern (filter, "*");
  return filter;
}

#if GTK_CHECK_VERSION(4, 10, 0)

static void
on_chosen (GObject *source, GAsyncResult *result, gpointer data)
{
  GtkFileDialog *dialog = GTK_FILE_DIALOG (source);
  Request *request = data;
  g_autoptr (GFile) file = NULL;

  if (request->what == TS_CHOOSE_FILE)
    file = gtk_file_dialog_open_finish (dialog, result, NULL);
  else if (request->what == TS_CHOOSE_FOLDER)
    file = gtk_file_dialog_select_folder_finish (dialog, result, NULL);
  else
    file = gtk_file_dialog_save_finish (dialog, result, NULL);
  finish_request (request, file);
}

static void
show_chooser (const TsChooser *chooser, Request *request)
{
  g_autoptr (GtkFileDialog) dialog = gtk_file_dialog_new ();

  gtk_file_dialog_set_title (dialog, chooser->title);
  if (chooser->name)
    gtk_file_dialog_set_initial_name (dialog, chooser->name);
  if (chooser->folder)
    gtk_file_dialog_set_initial_folder (dialog, chooser->folder);
  if (chooser->filter)
    {
      g_autoptr (GListStore) filters = g_list_store_new (GTK_TYPE_FILE_FILTER);
      g_autoptr (GtkFileFilter) all = new_all_files_filter ();

      g_list_store_append (filters, chooser->filter);
      g_list_store_append (filters, all);
      gtk_file_dialog_set_filters (dialog, G_LIST_MODEL (filters));
    }

  if (chooser->what == TS_CHOOSE_FILE)
    gtk_file_dialog_open (dialog, request->window, NULL, on_chosen, request);
  else if (chooser->what == TS_CHOOSE_FOLDER)
    gtk_file_dialog_select_folder (dialog, request->window, NULL, on_chosen, request);
  else
    gtk_file_dialog_save (dialog, request->window, NULL, on_chosen, request);
}

#else

static void
on_response (GtkFileChooser *dialog, int response, Request *request)
{
  g_autoptr (GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (dialog) : NULL;

  finish_request (request, file);
  g_object_unref (dialog);
}

static void
show_chooser (const TsChooser *chooser, Request *request)
{
  static const GtkFileChooserAction actions[] = {
    [TS_CHOOSE_FILE] = GTK_FILE_CHOOSER_ACTION_OPEN,
    [TS_CHOOSE_FOLDER] = GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
    [TS_CHOOSE_SAVE] = GTK_FILE_CHOOSER_ACTION_SAVE,
  };
  GtkFileChooserNative *dialog = gtk_file_chooser_native_new (chooser->title, request->window,
                                                              actions[chooser->what], NULL, NULL);

  if (chooser->name)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (dialog), chooser->name);
  if (chooser->folder)
    gtk_file_chooser_set_current_folder (GTK_FILE_CHOOSER (dialog), chooser->folder, NULL);
  if (chooser->filter)
    {
      g_autoptr (GtkFileFilter) all = new_all_files_filter ();

      gtk_file_chooser_add_filter (GTK_FILE_CHOOSER (dialog), chooser->filter);
      gtk_file_chooser_add_filter (GTK_FILE_CHOOSER (dialog), all);
    }

  g_signal_connect (dialog, "response", G_CALLBACK (on_response), request);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (dialog), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (dialog));
}

#endif

void
ts_compat_choose (GtkWindow *window, const TsChooser *chooser, TsChosenFunc chosen, gpointer data)
{
  Request *request = g_new (Request, 1);
  TsChooser shown = *chooser;

  /* It holds nothing else to open, and what is saved there is lost. */
  if (shown.folder && ts_file_is_portal_folder (shown.folder))
    shown.folder = NULL;

  *request = (Request){ g_object_ref (window), chooser->what, chosen, data };
  show_chooser (&shown, request);
}

void
ts_compat_show_about (GtkWindow *parent, const char *first_property, ...)
{
  GObject *about;
  va_list args;

  va_start (args, first_property);
#if ADW_CHECK_VERSION(1, 5, 0)
  about = g_object_new_valist (ADW_TYPE_ABOUT_DIALOG, first_property, args);
  adw_dialog_present (ADW_DIALOG (about), GTK_WIDGET (parent));
#else
  about = g_object_new_valist (ADW_TYPE_ABOUT_WINDOW, first_property, args);
  gtk_window_set_transient_for (GTK_WINDOW (about), parent);
  gtk_window_present (GTK_WINDOW (about));
#endif
  va_end (args);
}

void
ts_compat_announce (GtkWidget *widget, const char *text)
{
#if GTK_CHECK_VERSION(4, 14, 0)
  gtk_accessible_announce (GTK_ACCESSIBLE (widget), text,
                           GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
#endif
}

#if !GTK_CHECK_VERSION(4, 12, 0)

/* These versions join a widget's own name to its label's: "_Cancel Cancel". */
static gboolean
mend_name (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkAccessible *widget = g_value_get_object (values);

  /* An icon button is labelled by its icon, which has no name. */
  if (GTK_IS_BUTTON (widget) && gtk_button_get_icon_name (GTK_BUTTON (widget)))
    return TRUE;

  if (gtk_test_accessible_has_relation (widget, GTK_ACCESSIBLE_RELATION_LABELLED_BY))
    gtk_accessible_reset_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL);
  return TRUE;
}

#else

/* GTK 4.22 labels a menu item by a widget that it hides from screen readers, leaving it nameless.
 */
static gboolean
mend_name (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkAccessible *widget = g_value_get_object (values);
  g_autofree char *text = NULL;
  g_autofree char *markup = NULL;
  g_autofree char *name = NULL;

  if (!g_str_equal (G_OBJECT_TYPE_NAME (widget), "GtkModelButton"))
    return TRUE;

  g_object_get (widget, "text", &text, NULL);
  markup = g_markup_escape_text (text ? text : "", -1);
  if (*markup && pango_parse_markup (markup, -1, '_', NULL, &name, NULL, NULL))
    {
      gtk_accessible_reset_relation (widget, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
      gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    }
  return TRUE;
}

#endif

/* GTK tries to move the focus into what a closed expander holds, unless that is hidden. */
static gboolean
hide_while_closed (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  gpointer widget = g_value_get_object (values);
  GtkWidget *child = GTK_IS_EXPANDER (widget) ? gtk_expander_get_child (widget) : NULL;

  if (child && !g_object_get_data (G_OBJECT (child), "ts-hiding"))
    g_object_set_data (
        G_OBJECT (child), "ts-hiding",
        g_object_bind_property (widget, "expanded", child, "visible", G_BINDING_SYNC_CREATE));
  return TRUE;
}

void
ts_compat_init (void)
{
  g_autoptr (GTypeClass) widget_class = g_type_class_ref (GTK_TYPE_WIDGET);

  g_signal_add_emission_hook (g_signal_lookup ("map", GTK_TYPE_WIDGET), 0, mend_name, NULL, NULL);
  g_signal_add_emission_hook (g_signal_lookup ("map", GTK_TYPE_WIDGET), 0, hide_while_closed, NULL,
                              NULL);
}
