#include "app/builder/tables/import-dialog.h"

#include <glib/gi18n.h>

#include "app/builder/tables/table-view.h"
#include "app/compat.h"
#include "app/widgets/access.h"
#include "app/widgets/actions.h"
#include "app/widgets/template.h"
#include "formats/settlement/tables/table-reader.h"

#define MAX_PROBLEMS_SHOWN 100

/* One reading, done in a thread. */
typedef struct
{
  GFile *file; /* or else pasted text, for a size */
  GBytes *pasted;
  TsSize size;
  TsTableOptions options;
  TsProblems *problems;
  TsTableSet *set;
} Reading;

struct _TsImportDialog
{
  AdwWindow parent_instance;

  TsWorkspace *workspace;
  GFile *file;
  GBytes *pasted;
  TsSize size;
  GCancellable *cancellable;
  TsTableSet *set; /* what is on show */

  GtkButton *use;
  GtkWidget *add;
  GtkLabel *summary;
  GtkLabel *note;
  GtkWidget *numbers_row;
  GtkDropDown *numbers;
  GtkCheckButton *balance;
  GtkWidget *problems_scroller;
  GtkLabel *problems;
  GtkListView *list;
};

G_DEFINE_FINAL_TYPE (TsImportDialog, ts_import_dialog, ADW_TYPE_WINDOW)

static void
reading_free (Reading *reading)
{
  g_clear_object (&reading->file);
  g_clear_pointer (&reading->pasted, g_bytes_unref);
  g_clear_pointer (&reading->set, ts_table_set_unref);
  ts_problems_unref (reading->problems);
  g_free (reading);
}

static void
read_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Reading *reading = data;

  reading->set =
      reading->file
          ? ts_tables_read (reading->file, &reading->options, reading->problems, cancellable)
          : ts_tables_read_bytes (ts_size_get_name (reading->size), reading->pasted,
                                  &reading->options, reading->problems);
  g_task_return_boolean (task, TRUE);
}

static void
append_problem (GString *text, const TsProblem *problem)
{
  g_autofree char *name = g_path_get_basename (problem->file ? problem->file : "");

  if (text->len > 0)
    g_string_append (text, "\n\n");
  if (problem->position.line > 0)
    g_string_append_printf (text, _ ("%s, line %u: %s"), name, problem->position.line,
                            problem->message);
  else
    g_string_append_printf (text, _ ("%s: %s"), name, problem->message);
}

/* Warnings wait until the errors are mended. */
static void
show_problems (TsImportDialog *self, const TsProblems *problems)
{
  g_autoptr (GString) text = g_string_new (NULL);
  guint count = 0;

  for (guint i = 0; i < ts_problems_get_length (problems); i++)
    if (ts_problem_is_error (ts_problems_get (problems, i)) == !self->set &&
        count++ < MAX_PROBLEMS_SHOWN)
      append_problem (text, ts_problems_get (problems, i));
  if (count > MAX_PROBLEMS_SHOWN)
    g_string_append_printf (
        text,
        ngettext ("\n\nThere is %u more.", "\n\nThere are %u more.", count - MAX_PROBLEMS_SHOWN),
        count - MAX_PROBLEMS_SHOWN);
  if (count > 1)
    {
      g_autofree char *total = g_strdup_printf (
          ngettext ("%u problem was found.\n\n", "%u problems were found.\n\n", count), count);

      g_string_prepend (text, total);
    }
  gtk_scrolled_window_set_min_content_height (GTK_SCROLLED_WINDOW (self->problems_scroller),
                                              count > 1 ? 190 : 120);
  gtk_label_set_text (self->problems, text->str);
  gtk_widget_set_visible (self->problems_scroller, count > 0);
  gtk_widget_set_css_classes (
      self->problems_scroller,
      (const char *[]){ "table-problems", self->set ? NULL : "refused", NULL });
}

static const TsTableSet *
get_current (TsImportDialog *self)
{
  return ts_workspace_get (self->workspace)->tables;
}

static gboolean
has_room (TsImportDialog *self)
{
  for (TsSize size = 0; size < TS_N_SIZES; size++)
    if (!self->set->built_in[size] &&
        ts_table_count_faces (self->set->tables[size]) +
                ts_table_count_faces (get_current (self)->tables[size]) >
            TS_MAX_TABLE_ENTRIES)
      return FALSE;
  return TRUE;
}

static char *
describe_effect (TsImportDialog *self)
{
  if (!self->set)
    return g_strdup (_ ("Nothing has been changed."));
  if (self->file)
    return ts_table_set_describe_gaps (self->set);
  return g_strdup (
      has_room (self)
          ? _ ("Add them to the end of the table, or replace what it has.")
          : _ ("They can only replace the table, which may have at most 10,000 entries."));
}

static void
show_set (TsImportDialog *self)
{
  g_autofree char *note = describe_effect (self);
  g_autofree char *summary = NULL;
  guint count = 0;

  for (TsSize size = 0; self->set && size < TS_N_SIZES; size++)
    count += self->set->built_in[size] ? 0 : ts_table_get_length (self->set->tables[size]);
  summary =
      self->set
          ? g_strdup_printf (ngettext ("%u entry was read", "%u entries were read", count), count)
          : g_strdup (_ ("The tables could not be read"));

  gtk_label_set_text (self->summary, summary);
  gtk_label_set_text (self->note, note ? note : "");
  gtk_widget_set_visible (GTK_WIDGET (self->note), note != NULL);
  ts_table_view_preview (self->list, self->set);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "import.use", self->set != NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "import.add", self->set && has_room (self));
  ts_compat_announce (GTK_WIDGET (self), summary);
}

/* The dialog may be gone if the work was cancelled. */
static void
on_read (GObject *source, GAsyncResult *result, gpointer data)
{
  Reading *reading = g_task_get_task_data (G_TASK (result));
  TsImportDialog *self = data;
  gboolean is_first;

  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return;

  is_first = !self->set && reading->options.numbers == TS_NUMBERS_GUESS;
  g_clear_pointer (&self->set, ts_table_set_unref);
  self->set = g_steal_pointer (&reading->set);
  show_set (self);
  show_problems (self, reading->problems);
  if (reading->options.found_bare_numbers)
    gtk_widget_show (self->numbers_row);
  if (ts_problems_find (reading->problems, TS_PROBLEM_TABLE_SWAMPS))
    gtk_widget_show (GTK_WIDGET (self->balance));
  if (self->set && is_first)
    gtk_widget_grab_focus (self->file ? GTK_WIDGET (self->use) : self->add);
}

static void
start_reading (TsImportDialog *self)
{
  g_autoptr (GTask) task = NULL;
  Reading *reading;

  if (!self->workspace)
    return;

  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  self->cancellable = g_cancellable_new ();
  gtk_label_set_text (self->summary, _ ("Reading the tables…"));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "import.use", FALSE);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "import.add", FALSE);

  reading = TS_NEW (Reading, self->file ? g_object_ref (self->file) : NULL,
                    self->pasted ? g_bytes_ref (self->pasted) : NULL, self->size,
                    { gtk_drop_down_get_selected (self->numbers),
                      .dice = { gtk_check_button_get_active (self->balance),
                                get_current (self)->dice.no_repeats } },
                    ts_problems_new ());
  task = g_task_new (NULL, self->cancellable, on_read, self);
  g_task_set_task_data (task, reading, (GDestroyNotify) reading_free);
  g_task_run_in_thread (task, read_in_thread);
}

/* A paste changes only the tables that it holds. */
static TsTableSet *
merge (TsImportDialog *self, gboolean append)
{
  TsTableSet *merged = ts_table_set_with_dice (get_current (self), self->set->dice);

  for (TsSize size = 0; size < TS_N_SIZES; size++)
    if (!self->set->built_in[size])
      {
        g_autoptr (TsTableSet) before = merged;
        const TsTable *pasted = self->set->tables[size];
        guint length = ts_table_get_length (before->tables[size]);
        g_autoptr (TsTable) table =
            ts_table_splice (before->tables[size], append ? length : 0, append ? 0 : length,
                             ts_table_get (pasted, 0), ts_table_get_length (pasted));

        merged = ts_table_set_replace (before, size, table);
      }
  return merged;
}

static void
on_accept (TsImportDialog *self, const char *action, GVariant *parameter)
{
  g_autoptr (TsTableSet) set =
      self->file ? ts_table_set_ref (self->set) : merge (self, g_str_equal (action, "import.add"));

  ts_workspace_set_tables (self->workspace, set);
  gtk_window_close (GTK_WINDOW (self));
}

static void
present (TsImportDialog *self, GtkWindow *parent, TsWorkspace *workspace)
{
  gboolean is_balanced = ts_workspace_get (workspace)->tables->dice.balance;

  gtk_check_button_set_active (self->balance, is_balanced);
  gtk_widget_set_visible (GTK_WIDGET (self->balance), is_balanced);
  self->workspace = g_object_ref (workspace);
  gtk_window_set_transient_for (GTK_WINDOW (self), parent);
  if (gtk_widget_get_width (GTK_WIDGET (parent)) > 0 &&
      gtk_widget_get_width (GTK_WIDGET (parent)) < 520)
    gtk_window_set_default_size (GTK_WINDOW (self), gtk_widget_get_width (GTK_WIDGET (parent)),
                                 gtk_widget_get_height (GTK_WIDGET (parent)));
  start_reading (self);
  gtk_window_present (GTK_WINDOW (self));
}

void
ts_import_dialog_open (GtkWindow *parent, TsWorkspace *workspace, GFile *file)
{
  TsImportDialog *self = g_object_new (TS_TYPE_IMPORT_DIALOG, NULL);

  self->file = g_object_ref (file);
  present (self, parent, workspace);
}

void
ts_import_dialog_paste (GtkWindow *parent, TsWorkspace *workspace, TsSize size, const char *text)
{
  TsImportDialog *self = g_object_new (TS_TYPE_IMPORT_DIALOG, NULL);

  self->pasted = g_bytes_new (text, strlen (text));
  self->size = size;
  gtk_button_set_label (self->use, _ ("_Replace"));
  gtk_widget_remove_css_class (GTK_WIDGET (self->use), "suggested-action");
  gtk_widget_show (self->add);
  present (self, parent, workspace);
}

static void
ts_import_dialog_dispose (GObject *object)
{
  TsImportDialog *self = TS_IMPORT_DIALOG (object);

  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_object (&self->workspace);
  g_clear_object (&self->file);
  g_clear_pointer (&self->pasted, g_bytes_unref);
  g_clear_pointer (&self->set, ts_table_set_unref);
  G_OBJECT_CLASS (ts_import_dialog_parent_class)->dispose (object);
}

static void
ts_import_dialog_class_init (TsImportDialogClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ts_import_dialog_dispose;
  ts_action_install (klass, "import.use", NULL, on_accept);
  ts_action_install (klass, "import.add", NULL, on_accept);
  TS_TEMPLATE_SET (klass, "builder/tables/import-dialog.ui");
  TS_TEMPLATE_CHILDREN (klass, TsImportDialog, use, add, summary, note, numbers_row, numbers,
                        balance, problems_scroller, problems, list);
  TS_TEMPLATE_CALLBACKS (klass, start_reading);
}

static void
ts_import_dialog_init (TsImportDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ts_access_name_drop_down (self->numbers);
  ts_table_view_attach (self->list);
}
