#include "app/application.h"

#include <glib/gi18n.h>

#include "app/builder/builder-window.h"
#include "app/compat.h"
#include "app/files/logout.h"
#include "app/help/help-window.h"
#include "app/help/shortcuts-window.h"
#include "app/reader/reader-window.h"
#include "config.h"
#include "document/work.h"
#include "formats/settlement/settlement-file.h"
#include "formats/story/story-file.h"

#define RESOURCE_PATH "/org/talestead/Talestead"

struct _TsApplication
{
  AdwApplication parent_instance;
};

G_DEFINE_FINAL_TYPE (TsApplication, ts_application, ADW_TYPE_APPLICATION)

/* The window of this type that was used last, or a new one. */
static gpointer
get_window (TsApplication *self, GType type)
{
  GtkWindow *window = NULL;

  for (GList *l = gtk_application_get_windows (GTK_APPLICATION (self)); l && !window; l = l->next)
    if (G_OBJECT_TYPE (l->data) == type)
      window = l->data;

  return window ? window : g_object_new (type, "application", self, NULL);
}

static gpointer
present_window (TsApplication *self, GType type)
{
  GtkWindow *window = get_window (self, type);

  gtk_window_present (window);
  return window;
}

static void
on_reader (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  present_window (self, TS_TYPE_READER_WINDOW);
}

static void
on_builder (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  present_window (self, TS_TYPE_BUILDER_WINDOW);
}

/* The text of a story that has no file yet, alone or with its pictures by their paths. */
static void
on_play_text (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (GHashTable) pictures = ts_story_pictures_new ();
  g_autoptr (GVariantIter) iter = NULL;
  g_autoptr (TsStoryFile) story = NULL;
  const char *text, *path;
  GVariant *bytes;

  if (g_variant_is_container (parameter))
    g_variant_get (parameter, "(&sa{say})", &text, &iter);
  else
    text = g_variant_get_string (parameter, NULL);
  while (iter && g_variant_iter_loop (iter, "{&s@ay}", &path, &bytes))
    g_hash_table_insert (pictures, g_strdup (path), g_variant_get_data_as_bytes (bytes));
  story = ts_story_file_new_with_pictures (text, pictures);
  if (story)
    ts_reader_window_play (present_window (self, TS_TYPE_READER_WINDOW), story);
}

/* Takes the draft's address and its file's, which may be empty. */
static void
on_restore_settlement (GSimpleAction *action, GVariant *uris, gpointer self)
{
  g_autoptr (GFile) draft = NULL;
  g_autoptr (GFile) file = NULL;
  const char *draft_uri, *file_uri;

  g_variant_get (uris, "(&s&s)", &draft_uri, &file_uri);
  draft = g_file_new_for_uri (draft_uri);
  file = *file_uri ? g_file_new_for_uri (file_uri) : NULL;
  ts_open_actions_restore (
      ts_builder_window_get_parts (present_window (self, TS_TYPE_BUILDER_WINDOW)), draft, file);
}

static void
on_help (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  GtkWindow *window = gtk_application_get_active_window (self);

  if (!TS_IS_HELP_WINDOW (window))
    ts_help_window_open (present_window (self, TS_TYPE_HELP_WINDOW),
                         TS_IS_BUILDER_WINDOW (window) ? "builder.md" : "writing-stories.md");
}

static void
on_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  GtkWindow *window = gtk_application_get_active_window (self);
  TsKeysPage page = TS_IS_BUILDER_WINDOW (window) ? TS_KEYS_BUILD : TS_KEYS_GENERAL;

  if (TS_IS_READER_WINDOW (window))
    page = ts_reader_pages_get_page (
               ts_reader_window_get_parts (TS_READER_WINDOW (window))->pages) == TS_PAGE_EDIT
               ? TS_KEYS_EDIT
               : TS_KEYS_PLAY;
  ts_shortcuts_window_show (window, page);
}

static void
on_about (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ts_compat_show_about (gtk_application_get_active_window (self), "application-name", "Talestead",
                        "application-icon", TS_APP_ID, "version", TS_VERSION, "comments",
                        _ ("Play choose-your-own-adventure stories and roll fantasy settlements"),
                        "developer-name", _ ("The Talestead authors"), "license-type",
                        GTK_LICENSE_MIT_X11, NULL);
}

/* Closing each window, rather than quitting outright, lets it save what it holds. */
static void
on_quit (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autolist (GtkWindow) windows = g_list_copy_deep (gtk_application_get_windows (self),
                                                     (GCopyFunc) (GCallback) g_object_ref, NULL);

  for (GList *l = windows; l; l = l->next)
    gtk_window_close (l->data);
}

static GtkCssProvider *
load_style (const char *path)
{
  g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();

  gtk_css_provider_load_from_resource (provider, path);
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
  return provider; /* which the display now owns */
}

/* libadwaita would load a "style-hc.css" itself, but its newer versions warn of one. */
static void
follow_contrast (AdwStyleManager *style)
{
  static GtkCssProvider *provider;

  if (provider)
    gtk_style_context_remove_provider_for_display (gdk_display_get_default (),
                                                   GTK_STYLE_PROVIDER (provider));
  provider = adw_style_manager_get_high_contrast (style)
                 ? load_style (RESOURCE_PATH "/contrast.css")
                 : NULL;
}

static void
set_shortcut (GApplication *application, const char *action, const char *keys)
{
  gtk_application_set_accels_for_action (GTK_APPLICATION (application), action,
                                         (const char *[]){ keys, NULL });
}

/* The application's own shortcuts come before any widget's, and in a text this one is bold. */
static void
add_builder_shortcut (GtkApplication *application, GtkWidget *window)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_b, GDK_CONTROL_MASK),
                        gtk_named_action_new ("app.builder")));
  gtk_widget_add_controller (window, keys);
}

static void
ts_application_startup (GApplication *application)
{
  static const GActionEntry actions[] = {
    { "reader", on_reader },
    { "builder", on_builder },
    { "play-text", on_play_text, "s" },
    { "play-text-with-pictures", on_play_text, "(sa{say})" },
    { "about", on_about },
    { "quit", on_quit },
    { "help", on_help },
    { "shortcuts", on_shortcuts },
    { "restore-settlement", on_restore_settlement, "(ss)" },
  };

  g_set_application_name ("Talestead");
  G_APPLICATION_CLASS (ts_application_parent_class)->startup (application);

  load_style (RESOURCE_PATH "/talestead.css");
  ts_compat_init ();
  ts_logout_attach (GTK_APPLICATION (application));
  gtk_window_set_default_icon_name (TS_APP_ID);

  g_signal_connect (adw_style_manager_get_default (), "notify::high-contrast",
                    G_CALLBACK (follow_contrast), NULL);
  follow_contrast (adw_style_manager_get_default ());

  g_action_map_add_action_entries (G_ACTION_MAP (application), actions, G_N_ELEMENTS (actions),
                                   application);
  g_signal_connect (application, "window-added", G_CALLBACK (add_builder_shortcut), NULL);
  set_shortcut (application, "app.reader", "<Control><Shift>b");
  set_shortcut (application, "app.help", "F1");
  set_shortcut (application, "app.shortcuts", "<Control>question");
  set_shortcut (application, "app.quit", "<Control>q");
  set_shortcut (application, "window.close", "<Control>w");
}

static void
ts_application_activate (GApplication *application)
{
  present_window (TS_APPLICATION (application), TS_TYPE_READER_WINDOW);
}

/* In the window that has it already, else in one that holds nothing but a roll, else in a new one.
 * The window shows itself once the file is read. */
static void
open_settlement (GApplication *application, GFile *file, gboolean is_first)
{
  TsBuilderWindow *window = NULL;

  for (GList *l = gtk_application_get_windows (GTK_APPLICATION (application)); l; l = l->next)
    {
      TsWorkspace *workspace =
          TS_IS_BUILDER_WINDOW (l->data) ? ts_builder_window_get_parts (l->data)->workspace : NULL;
      GFile *own = workspace ? ts_document_get_file (ts_workspace_get_document (workspace)) : NULL;

      if (own && g_file_equal (own, file))
        {
          gtk_window_present (l->data);
          return;
        }
      if (!window && is_first && workspace && ts_workspace_is_untouched (workspace) &&
          gtk_widget_get_visible (l->data))
        window = l->data;
    }

  if (window)
    gtk_window_present (GTK_WINDOW (window));
  else
    window = g_object_new (TS_TYPE_BUILDER_WINDOW, "application", application, NULL);
  ts_open_actions_open (ts_builder_window_get_parts (window), file);
}

/* What to open. It takes a look at the disk to know where. */
typedef struct
{
  GPtrArray *files, *settlements;
  gboolean wants_builder;
  GFile *folder; /* to look for a config in, if no file is named */
  gboolean takes_own_config;
} Launch;

static void
launch_free (Launch *launch)
{
  g_ptr_array_unref (launch->files);
  g_ptr_array_unref (launch->settlements);
  g_clear_object (&launch->folder);
  g_free (launch);
}

static void
sort_files (Launch *launch, GError **error)
{
  g_autoptr (GFile) config = launch->files->len == 0 && !launch->wants_builder
                                 ? ts_story_file_find_config (launch->folder)
                                 : NULL;

  if (config && (launch->takes_own_config || g_file_has_parent (config, launch->folder)))
    g_ptr_array_add (launch->files, g_steal_pointer (&config));
  for (guint i = 0; i < launch->files->len; i++)
    if (ts_file_is_for_builder (launch->files->pdata[i]))
      g_ptr_array_add (launch->settlements, launch->files->pdata[i]);
}

static void
open_files (gpointer self, Launch *launch, const GError *error)
{
  GFile *first = launch->files->len > 0 ? launch->files->pdata[0] : NULL;

  if (launch->wants_builder && !g_ptr_array_find (launch->settlements, first, NULL))
    {
      TsBuilderWindow *window = present_window (self, TS_TYPE_BUILDER_WINDOW);

      if (first)
        ts_open_actions_open (ts_builder_window_get_parts (window), first);
      return;
    }

  if (!first)
    g_application_activate (self);
  for (guint i = 0, n_stories = 0; i < launch->files->len; i++)
    {
      TsReaderWindow *window;

      if (g_ptr_array_find (launch->settlements, launch->files->pdata[i], NULL))
        {
          open_settlement (self, launch->files->pdata[i], i == n_stories);
          continue;
        }

      window = n_stories++ == 0 ? get_window (self, TS_TYPE_READER_WINDOW)
                                : g_object_new (TS_TYPE_READER_WINDOW, "application", self, NULL);
      ts_reader_window_open (window, launch->files->pdata[i]);
      gtk_window_present (GTK_WINDOW (window));
    }
}

static const TsWork launching = { TS_WORK_FUNCS (sort_files, open_files, launch_free), TRUE };

/* The user's own config applies only to a first window. */
static Launch *
launch_new (GApplication *application)
{
  return TS_NEW (Launch, g_ptr_array_new_with_free_func (g_object_unref), g_ptr_array_new (),
                 .takes_own_config = !gtk_application_get_windows (GTK_APPLICATION (application)));
}

static void
ts_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  Launch *launch = launch_new (application);

  for (int i = 0; i < n_files; i++)
    g_ptr_array_add (launch->files, g_object_ref (files[i]));
  ts_work_start (&launching, launch, application);
}

static int
ts_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  if (!g_variant_dict_contains (options, "version"))
    return -1;

  g_print ("talestead %s\n", TS_VERSION);
  return 0;
}

/* Runs in the first instance, with the arguments and working folder of whichever was launched. */
static int
ts_application_command_line (GApplication *application, GApplicationCommandLine *command_line)
{
  GVariantDict *options = g_application_command_line_get_options_dict (command_line);
  Launch *launch = launch_new (application);
  g_autofree const char **names = NULL;

  if (g_variant_dict_lookup (options, G_OPTION_REMAINING, "^a&ay", &names))
    for (const char **name = names; *name; name++)
      g_ptr_array_add (launch->files,
                       g_application_command_line_create_file_for_arg (command_line, *name));

  launch->wants_builder = g_variant_dict_contains (options, "builder");
  launch->folder = g_application_command_line_create_file_for_arg (command_line, ".");
  ts_work_start (&launching, launch, application);
  return 0;
}

static void
ts_application_class_init (TsApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->startup = ts_application_startup;
  application_class->activate = ts_application_activate;
  application_class->open = ts_application_open;
  application_class->handle_local_options = ts_application_handle_local_options;
  application_class->command_line = ts_application_command_line;
}

static void
ts_application_init (TsApplication *self)
{
  static const GOptionEntry options[] = {
    { "builder", 'b', 0, G_OPTION_ARG_NONE, NULL,
      N_ ("Open the settlement builder, with the settlement or tables in FILE if one is given") },
    { "version", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Show the version") },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, NULL, NULL, N_ ("[FILE…]") },
    G_OPTION_ENTRY_NULL,
  };

  g_application_add_main_option_entries (G_APPLICATION (self), options);
}

TsApplication *
ts_application_new (GApplicationFlags extra_flags)
{
  return g_object_new (
      TS_TYPE_APPLICATION, "application-id", TS_APP_ID, "resource-base-path", RESOURCE_PATH,
      "register-session", TRUE, "flags",
      G_APPLICATION_HANDLES_OPEN | G_APPLICATION_HANDLES_COMMAND_LINE | extra_flags, NULL);
}
