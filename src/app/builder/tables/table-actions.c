/* The builder window's commands for the user's own tables and words. */
#include <glib/gi18n.h>

#include "app/builder/builder-window-private.h"
#include "app/builder/places/rows.h"
#include "app/compat.h"
#include "app/widgets/file-filter.h"
#include "base/words.h"
#include "document/settlement/table-store.h"
#include "document/settlement/word-store.h"
#include "formats/settlement/tables/table-reader.h"
#include "formats/settlement/words/word-files.h"

#define REMEMBER_DELAY_MS 700
#define MAX_SHOWN_PROBLEMS 3

/* Tables */

gboolean
ts_builder_window_remember_tables (TsBuilderWindow *self)
{
  TsTableSet *tables = ts_workspace_get_own_tables (self->workspace);
  g_autoptr (GError) error = NULL;

  g_clear_handle_id (&self->remember_source, g_source_remove);
  if (tables == self->remembered)
    return TRUE;

  if (!ts_table_store_save (tables, self->remembered, &error))
    ts_builder_window_notice (self, _ ("The tables will not be remembered"), error->message);
  ts_table_set_unref (self->remembered);
  self->remembered = ts_table_set_ref (tables);
  return error == NULL;
}

static void
on_remember_due (gpointer data)
{
  TsBuilderWindow *self = data;

  self->remember_source = 0;
  ts_builder_window_remember_tables (self);
}

void
ts_builder_window_save_tables (TsBuilderWindow *self, GFile *file)
{
  g_autoptr (GError) error = NULL;

  ts_tables_save (ts_builder_window_get_settlement (self)->tables, file, &error);
  ts_builder_window_report_saving (self, file, _ ("The tables could not be saved"), error);
}

static void
on_open_chosen (GtkWindow *window, GFile *file)
{
  ts_builder_window_open (TS_BUILDER_WINDOW (window), file);
}

static void
on_save_chosen (GtkWindow *window, GFile *file)
{
  ts_builder_window_save_tables (TS_BUILDER_WINDOW (window), file);
}

static void
on_open_folder (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ts_compat_choose (self, &(TsChooser){ TS_CHOOSE_FOLDER, _ ("Open Tables") }, on_open_chosen);
}

static void
on_open_file (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (GtkFileFilter) filter = ts_file_filter_new (ts_format_get_default (TS_FORMAT_TABLES));

  ts_compat_choose (self, &(TsChooser){ TS_CHOOSE_FILE, _ ("Open Tables"), filter },
                    on_open_chosen);
}

static void
on_built_in_tables (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (TsTableSet) tables = ts_tables_load_built_in ();

  ts_workspace_set_tables (TS_BUILDER_WINDOW (self)->workspace, tables);
}

static void
on_save_tables (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ts_compat_choose (
      self, &(TsChooser){ TS_CHOOSE_SAVE, _ ("Save the Tables"), .name = _ ("My Tables.json") },
      on_save_chosen);
}

/* Words */

static void
show_word_problems (TsBuilderWindow *self, const TsProblems *problems)
{
  guint count = ts_problems_get_length (problems);
  g_autofree char *title = g_strdup_printf (
      ngettext ("Your words have %u problem", "Your words have %u problems", count), count);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < MIN (count, MAX_SHOWN_PROBLEMS); i++)
    {
      const TsProblem *problem = ts_problems_get (problems, i);
      g_autofree char *name = g_path_get_basename (problem->file ? problem->file : "words");
      g_autofree char *message = ts_words_shorten (problem->message, TS_MAX_SHOWN_ENTRY);

      g_string_append (text, i > 0 ? "\n" : "");
      if (problem->position.line > 0)
        g_string_append_printf (text, _ ("%s, line %u: %s"), name, problem->position.line, message);
      else
        g_string_append_printf (text, "%s: %s", name, message);
    }

  if (count > 0)
    ts_builder_window_notice (self, title, text->str);
  else if (self->shows_word_problems)
    ts_banner_hide (self->banner);
  self->shows_word_problems = count > 0;
}

TsLexicon *
ts_builder_window_read_words (TsBuilderWindow *self)
{
  g_autoptr (TsProblems) problems = ts_problems_new ();
  TsLexicon *lexicon = ts_word_store_reload (&self->words_stamp, problems);

  if (lexicon)
    show_word_problems (self, problems);
  return lexicon;
}

void
ts_builder_window_update_words (TsBuilderWindow *self)
{
  g_autoptr (TsLexicon) lexicon = ts_builder_window_read_words (self);

  if (lexicon)
    ts_workspace_set_lexicon (self->workspace, lexicon);
}

static void
on_edit_words (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (GFile) folder = ts_word_store_get_folder ();
  g_autofree char *uri = g_file_get_uri (folder);
  g_autofree char *path = g_file_get_parse_name (folder);
  g_autoptr (GError) error = NULL;

  if (!ts_lexicon_prepare_folder (folder, &error))
    {
      ts_builder_window_notice (self, _ ("The folder for your words could not be made"),
                                error->message);
      return;
    }

  /* The notice is all it takes on a desktop with no file manager. */
  ts_builder_window_notice (
      self, _ ("Rolls use the text files in this folder as soon as you save them"), path);
  gtk_show_uri_full (self, uri, GDK_CURRENT_TIME, NULL, NULL, NULL);
}

void
ts_table_actions_update (TsBuilderWindow *self)
{
  const TsTableSet *tables = ts_builder_window_get_settlement (self)->tables;

  g_clear_handle_id (&self->remember_source, g_source_remove);
  if (ts_workspace_get_own_tables (self->workspace) != self->remembered)
    self->remember_source = g_timeout_add_once (REMEMBER_DELAY_MS, on_remember_due, self);

  ts_builder_window_enable (self, "built-in-tables", tables->name != NULL);
}

void
ts_table_actions_add (TsBuilderWindow *self)
{
  static const GActionEntry actions[] = {
    { "open-file", on_open_file },     { "open-folder", on_open_folder },
    { "save-tables", on_save_tables }, { "built-in-tables", on_built_in_tables },
    { "edit-words", on_edit_words },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}
