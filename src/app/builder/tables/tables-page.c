#include "app/builder/tables/tables-page.h"

#include <glib/gi18n.h>

#include "app/builder/places/rows.h"
#include "app/builder/tables/entry-dialog.h"
#include "app/builder/tables/import-dialog.h"
#include "app/builder/tables/table-view.h"
#include "app/widgets/actions.h"
#include "app/widgets/lazy-menu.h"
#include "app/widgets/template.h"
#include "settlement/odds.h"

struct _TsTablesPage
{
  GtkBox parent_instance;

  TsWorkspace *workspace;
  GCancellable *pasting;

  GtkLabel *name, *note, *summary;
  GtkWidget *built_in_button;
  GtkMenuButton *menu_button;
  GtkListView *list;
};

G_DEFINE_FINAL_TYPE (TsTablesPage, ts_tables_page, GTK_TYPE_BOX)

/* The selected row, and the table that it belongs to. */
static const TsTable *
get_selected (TsTablesPage *self, TsTableSpot *spot)
{
  *spot = ts_table_view_get_selected (self->list);
  return ts_workspace_get (self->workspace)->tables->tables[spot->size];
}

static GtkWindow *
get_window (TsTablesPage *self)
{
  return GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
}

static void
update_actions (TsTablesPage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  TsTableSpot spot;
  const TsTable *table = get_selected (self, &spot);
  int length = (int) ts_table_get_length (table);

  gtk_widget_action_set_enabled (widget, "tables.add",
                                 ts_table_count_faces (table) < TS_MAX_TABLE_ENTRIES);
  gtk_widget_action_set_enabled (widget, "tables.edit", spot.index >= 0);
  gtk_widget_action_set_enabled (widget, "tables.remove", spot.index >= 0 && length > 1);
  gtk_widget_action_set_enabled (widget, "tables.up", spot.index > 0);
  gtk_widget_action_set_enabled (widget, "tables.down", spot.index >= 0 && spot.index + 1 < length);
}

static char *
describe_set (const TsTableSet *tables)
{
  g_autofree char *gaps = ts_table_set_describe_gaps (tables);
  g_autofree char *swamping = ts_odds_describe_swamping (tables);
  const char *sentences[] = {
    gaps, swamping, swamping ? _ ("To change that, choose Balance the Tables in the menu.") : NULL,
    tables->dice.balance ? _ ("The tables are balanced.") : NULL,
    tables->dice.no_repeats ? _ ("Repeats are rolled again.") : NULL
  };
  GString *text = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (sentences); i++)
    if (sentences[i])
      g_string_append_printf (text, "%s%s", text->len > 0 ? " " : "", sentences[i]);
  return g_string_free (text, text->len == 0);
}

static void
on_changed (TsTablesPage *self)
{
  const TsSettlement *settlement = ts_workspace_get (self->workspace);
  const TsTableSet *tables = settlement->tables;
  g_autofree char *note = describe_set (tables);
  TsDie die = ts_table_set_get_die (tables, settlement->size);
  g_autofree char *dice = ts_die_to_string (die);
  g_autofree char *summary = g_strdup_printf (
      _ ("A %s rolls %s, which reaches %u–%u. Beside each entry is its chance of appearing at least once."),
      ts_size_get_label (settlement->size), dice, die.bonus + 1, die.bonus + die.faces);

  ts_rows_set_text (self->name, tables->name ? tables->name : _ ("Built-in Tables"));
  ts_rows_set_text (self->note, note);
  gtk_widget_set_visible (self->built_in_button, tables->name != NULL);
  gtk_label_set_text (self->summary, summary);
  ts_table_view_show (self->list, settlement);
  update_actions (self);
}

/* Takes the table. */
static void
commit (TsTablesPage *self, TsTable *table, TsSize size, int selected)
{
  ts_workspace_edit_table (self->workspace, size, table);
  ts_table_view_select (
      self->list, (TsTableSpot){ size, MIN (selected, (int) ts_table_get_length (table) - 1) });
  ts_table_unref (table);
}

/* The dialog is modal, but a file from the command line can still change the tables under it. */
static void
put_entry (TsTablesPage *self, TsEntry entry, gboolean replace)
{
  TsTableSpot spot;
  const TsTable *table = get_selected (self, &spot);
  const TsEntry *old = replace && spot.index >= 0 ? ts_table_get (table, spot.index) : NULL;
  int index = old ? spot.index : spot.index + 1;

  /* The dialog does not show these. */
  if (old)
    {
      entry.is_secret = old->is_secret;
      memcpy (entry.details, old->details, sizeof entry.details);
    }
  if (old && ts_entry_equal (old, &entry))
    return;
  if (ts_table_count_faces (table) - (old ? old->faces : 0) + entry.faces <= TS_MAX_TABLE_ENTRIES)
    commit (self, ts_table_splice (table, index, old != NULL, &entry, 1), spot.size, index);
}

static void
on_added (TsTablesPage *self, const TsEntry *entry)
{
  put_entry (self, *entry, FALSE);
}

static void
on_edited (TsTablesPage *self, const TsEntry *entry)
{
  put_entry (self, *entry, TRUE);
}

static void
on_ask (TsTablesPage *self, const char *action, GVariant *parameter)
{
  TsTableSpot spot;
  const TsTable *table = get_selected (self, &spot);
  const TsEntry *entry =
      g_str_equal (action, "tables.edit") ? ts_table_get (table, spot.index) : NULL;
  guint room = TS_MAX_TABLE_ENTRIES - ts_table_count_faces (table) + (entry ? entry->faces : 0);

  g_signal_connect_object (ts_entry_dialog_present (get_window (self), entry, room,
                                                    ts_workspace_get (self->workspace)->lexicon),
                           "done", entry ? G_CALLBACK (on_edited) : G_CALLBACK (on_added), self,
                           G_CONNECT_SWAPPED);
}

static void
on_activate (TsTablesPage *self, guint position)
{
  gtk_selection_model_select_item (gtk_list_view_get_model (self->list), position, TRUE);
  gtk_widget_activate_action (
      GTK_WIDGET (self),
      ts_table_view_get_selected (self->list).index < 0 ? "tables.add" : "tables.edit", NULL);
}

static void
on_remove (TsTablesPage *self, const char *action, GVariant *parameter)
{
  TsTableSpot spot;
  const TsTable *table = get_selected (self, &spot);

  commit (self, ts_table_splice (table, spot.index, 1, NULL, 0), spot.size, spot.index);
}

static void
on_move (TsTablesPage *self, const char *action, GVariant *parameter)
{
  TsTableSpot spot;
  const TsTable *table = get_selected (self, &spot);
  int target = spot.index + (g_str_equal (action, "tables.up") ? -1 : 1);
  int upper = MIN (spot.index, target);
  TsEntry swapped[] = { *ts_table_get (table, upper + 1), *ts_table_get (table, upper) };

  commit (self, ts_table_splice (table, upper, 2, swapped, 2), spot.size, target);
}

/* The page may be gone if the paste was cancelled. */
static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text =
      gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, &error);
  TsTablesPage *self = data;

  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    ts_import_dialog_paste (get_window (self), self->workspace,
                            ts_table_view_get_selected (self->list).size, text ? text : "");
}

static void
on_paste (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (widget),
                                 TS_TABLES_PAGE (widget)->pasting, on_pasted, widget);
}

GtkWidget *
ts_tables_page_new (TsWorkspace *workspace)
{
  TsTablesPage *self = g_object_new (TS_TYPE_TABLES_PAGE, NULL);

  self->workspace = g_object_ref (workspace);
  ts_signal_connect (workspace, "changed", on_changed, self);
  on_changed (self);
  ts_signal_connect (gtk_list_view_get_model (self->list), "notify::selected", update_actions,
                     self);
  return GTK_WIDGET (self);
}

static gboolean
ts_tables_page_grab_focus (GtkWidget *widget)
{
  GtkListView *list = TS_TABLES_PAGE (widget)->list;

  if (!gtk_widget_get_mapped (widget))
    return FALSE;

  ts_table_view_select (list, ts_table_view_get_selected (list));
  return TRUE;
}

static void
ts_tables_page_dispose (GObject *object)
{
  TsTablesPage *self = TS_TABLES_PAGE (object);

  g_cancellable_cancel (self->pasting);
  g_clear_object (&self->pasting);
  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (ts_tables_page_parent_class)->dispose (object);
}

static void
ts_tables_page_class_init (TsTablesPageClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ts_tables_page_dispose;
  GTK_WIDGET_CLASS (klass)->grab_focus = ts_tables_page_grab_focus;
  ts_action_install (klass, "tables.add", NULL, on_ask);
  ts_action_install (klass, "tables.edit", NULL, on_ask);
  ts_action_install (klass, "tables.remove", NULL, on_remove);
  ts_action_install (klass, "tables.up", NULL, on_move);
  ts_action_install (klass, "tables.down", NULL, on_move);
  ts_action_install (klass, "tables.paste", NULL, on_paste);
  TS_TEMPLATE_SET (klass, "builder/tables/tables-page.ui");
  TS_TEMPLATE_CHILDREN (klass, TsTablesPage, name, note, built_in_button, menu_button, summary,
                        list);
  TS_TEMPLATE_CALLBACKS (klass, on_activate);
}

static void
ts_tables_page_init (TsTablesPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ts_lazy_menu_attach (self->menu_button, "tables", NULL);
  self->pasting = g_cancellable_new ();
  ts_table_view_attach (self->list);
}
