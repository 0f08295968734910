/* The user's own words in the builder: their folder, reading them as they change, and their faults.
 */
#include "app/builder/builder-parts.h"

#include <glib/gi18n.h>

#include "app/builder/places/rows.h"
#include "base/words.h"
#include "document/settlement/word-store.h"
#include "document/work.h"
#include "formats/settlement/words/word-files.h"

#define MAX_SHOWN_PROBLEMS 3
#define STAMP_KEY "ts-words-stamp"
#define FAULTS_KEY "ts-words-faults"

typedef struct
{
  TsBuilderParts *parts;
  char *stamp;
  TsProblems *problems;
  TsLexicon *lexicon; /* NULL if they are as they were */
} Reading;

static void
show_word_problems (TsBuilderParts *self, const TsProblems *problems)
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
    ts_banner_show_notice (self->banner, title, text->str);
  else if (g_strcmp0 (ts_banner_get_text (self->banner),
                      g_object_get_data (self->window, FAULTS_KEY)) == 0)
    ts_banner_hide (self->banner);
  g_object_set_data_full (self->window, FAULTS_KEY,
                          g_strdup (count > 0 ? ts_banner_get_text (self->banner) : NULL), g_free);
}

static Reading *
reading_new (TsBuilderParts *self)
{
  return TS_NEW (Reading, self, g_strdup (g_object_get_data (self->window, STAMP_KEY)),
                 ts_problems_new ());
}

static void
reading_free (Reading *reading)
{
  g_free (reading->stamp);
  ts_problems_unref (reading->problems);
  g_clear_pointer (&reading->lexicon, ts_lexicon_unref);
  g_free (reading);
}

static void
read_words (Reading *reading, GError **error)
{
  reading->lexicon = ts_word_store_reload (&reading->stamp, reading->problems);
}

static void
on_read (gpointer window, Reading *reading, const GError *error)
{
  if (!reading->lexicon)
    return;

  g_object_set_data_full (window, STAMP_KEY, g_steal_pointer (&reading->stamp), g_free);
  show_word_problems (reading->parts, reading->problems);
  if (reading->parts->workspace)
    ts_workspace_set_lexicon (reading->parts->workspace, reading->lexicon);
}

TsLexicon *
ts_word_actions_read_first (TsBuilderParts *self)
{
  Reading *reading = reading_new (self);
  TsLexicon *lexicon;

  read_words (reading, NULL);
  on_read (self->window, reading, NULL);
  lexicon = g_steal_pointer (&reading->lexicon);
  reading_free (reading);
  return lexicon;
}

static void
read_again (TsBuilderParts *self)
{
  static const TsWork work = { TS_WORK_FUNCS (read_words, on_read, reading_free) };

  ts_work_queue (&work, reading_new (self), self->window, NULL);
}

static void
on_read_words (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  read_again (self);
}

static void
prepare_folder (gpointer folder, GError **error)
{
  ts_lexicon_prepare_folder (folder, error);
}

/* The notice is all it takes on a desktop with no file manager. */
static void
on_prepared (gpointer banner, gpointer folder, const GError *error)
{
  g_autofree char *uri = g_file_get_uri (folder);
  g_autofree char *path = g_file_get_parse_name (folder);

  if (error)
    {
      ts_banner_show_notice (banner, _ ("The folder for your words could not be made"),
                             error->message);
      return;
    }
  ts_banner_show_notice (
      banner, _ ("Rolls use the text files in this folder as soon as you save them"), path);
  gtk_show_uri_full (GTK_WINDOW (gtk_widget_get_root (banner)), uri, GDK_CURRENT_TIME, NULL, NULL,
                     NULL);
}

static void
on_edit_words (GSimpleAction *action, GVariant *parameter, gpointer banner)
{
  static const TsWork work = { prepare_folder, on_prepared, g_object_unref };

  ts_work_queue (&work, ts_word_store_get_folder (), banner, NULL);
}

/* Coming back from a text editor is when the words are likely to have changed. */
void
ts_word_actions_add (TsBuilderParts *self)
{
  g_action_map_add_action_entries (self->window, &(GActionEntry){ "edit-words", on_edit_words }, 1,
                                   self->banner);
  g_action_map_add_action_entries (self->window, &(GActionEntry){ "read-words", on_read_words }, 1,
                                   self);
  g_signal_connect_swapped (self->window, "notify::is-active", G_CALLBACK (read_again), self);
  g_signal_connect_swapped (self->workspace, "notify::document", G_CALLBACK (read_again), self);
}
