/* The builder's commands for the user's own tables, which it also remembers for the next run. */
#include "app/builder/builder-parts.h"

#include <glib/gi18n.h>

#include "app/files/chooser.h"
#include "app/files/export.h"
#include "document/settlement/table-store.h"
#include "document/work.h"
#include "formats/settlement/tables/table-reader.h"

#define REMEMBERED_KEY "ts-remembered-tables"

typedef struct
{
  TsTableSet *tables, *old;
} Change;

static void
change_free (Change *change)
{
  ts_table_set_unref (change->tables);
  ts_table_set_unref (change->old);
  g_free (change);
}

static void
remember (Change *change, GError **error)
{
  ts_table_store_save (change->tables, change->old, error);
}

static void
on_remembered (gpointer banner, gpointer change, const GError *error)
{
  if (error)
    ts_banner_show_notice (banner, _ ("The tables will not be remembered"), error->message);
}

static void
set_state (TsBuilderParts *self, const char *action, gboolean state)
{
  g_simple_action_set_state (G_SIMPLE_ACTION (g_action_map_lookup_action (self->window, action)),
                             g_variant_new_boolean (state));
}

static void
update (TsBuilderParts *self)
{
  static const TsWork remembering = { TS_WORK_FUNCS (remember, on_remembered, change_free), TRUE };
  TsTableSet *tables = ts_workspace_get_own_tables (self->workspace);
  TsTableSet *old = g_object_get_data (self->window, REMEMBERED_KEY);

  if (old && old != tables)
    ts_work_queue (&remembering, TS_NEW (Change, ts_table_set_ref (tables), ts_table_set_ref (old)),
                   self->banner, NULL);
  g_object_set_data_full (self->window, REMEMBERED_KEY, ts_table_set_ref (tables),
                          (GDestroyNotify) ts_table_set_unref);
  set_state (self, "balance", ts_builder_get_town (self)->tables->dice.balance);
  set_state (self, "no-repeats", ts_builder_get_town (self)->tables->dice.no_repeats);
  ts_action_enable (self->window, "built-in-tables",
                    ts_builder_get_town (self)->tables->name != NULL);
}

static void
on_open (GSimpleAction *action, GVariant *parameter, TsBuilderParts *self)
{
  gboolean is_file = ts_action_is (action, "open-file");
  g_autoptr (GtkFileFilter) filter =
      is_file ? ts_file_filter_new (ts_format_get_default (TS_FORMAT_TABLES)) : NULL;

  ts_compat_choose (
      self->window,
      &(TsChooser){ is_file ? TS_CHOOSE_FILE : TS_CHOOSE_FOLDER, _ ("Open Tables"), filter },
      (TsChosenFunc) ts_open_actions_open, self);
}

static void
on_built_in_tables (GSimpleAction *action, GVariant *parameter, TsBuilderParts *self)
{
  g_autoptr (TsTableSet) tables = ts_tables_load_built_in ();

  ts_workspace_set_tables (self->workspace, tables);
}

static void
on_dice_option (GSimpleAction *action, GVariant *parameter, TsBuilderParts *self)
{
  TsDiceOptions dice = ts_builder_get_town (self)->tables->dice;

  dice.balance ^= ts_action_is (action, "balance");
  dice.no_repeats ^= ts_action_is (action, "no-repeats");
  ts_workspace_set_dice (self->workspace, dice);
}

static gboolean
write_tables (gpointer tables, GFile *file, GCancellable *cancellable, GError **error)
{
  return ts_tables_save (tables, file, error);
}

static void
on_saved (gpointer data, gpointer tables, const char *name, const GError *error)
{
  TsBuilderParts *self = data;
  g_autofree char *saved = g_strdup_printf (_ ("Saved “%s”"), name);

  if (error)
    ts_banner_show_notice (self->banner, _ ("The tables could not be saved"), error->message);
  else
    ts_toasts_show (self->toasts, saved, NULL);
}

static void
on_save_chosen (TsBuilderParts *self, GFile *file)
{
  static const TsExporter exporter = { write_tables, on_saved,
                                       (GDestroyNotify) ts_table_set_unref };

  ts_export_start (self->toasts, &exporter, ts_table_set_ref (ts_builder_get_town (self)->tables),
                   file, self);
}

static void
on_save_tables (GSimpleAction *action, GVariant *parameter, TsBuilderParts *self)
{
  ts_compat_choose (
      self->window,
      &(TsChooser){ TS_CHOOSE_SAVE, _ ("Save the Tables"), .name = _ ("My Tables.json") },
      (TsChosenFunc) on_save_chosen, self);
}

void
ts_table_actions_add (TsBuilderParts *self)
{
  static const GActionEntry actions[] = {
    { "open-file", TS_ACTION (on_open) },
    { "open-folder", TS_ACTION (on_open) },
    { "save-tables", TS_ACTION (on_save_tables) },
    { "built-in-tables", TS_ACTION (on_built_in_tables) },
    { "balance", TS_ACTION (on_dice_option), NULL, "false" },
    { "no-repeats", TS_ACTION (on_dice_option), NULL, "false" },
  };

  g_action_map_add_action_entries (self->window, actions, G_N_ELEMENTS (actions), self);
  g_signal_connect_swapped (self->view, "changed", G_CALLBACK (update), self);
  update (self);
}
