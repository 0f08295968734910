#include "app/builder/builder-window.h"

#include <glib/gi18n.h>

#include "app/builder/import-dialog.h"
#include "app/builder/offer-list.h"
#include "app/builder/settlement-sheet.h"
#include "app/builder/size-picker.h"
#include "app/builder/tables-page.h"
#include "app/widgets/banner.h"
#include "app/widgets/file-drop.h"
#include "app/widgets/file-filter.h"
#include "app/widgets/side-pane.h"
#include "app/widgets/window-state.h"
#include "base/file.h"
#include "document/settings.h"
#include "document/settlement/table-store.h"
#include "formats/formats.h"
#include "formats/settlement/settlement-text.h"
#include "formats/settlement/table-reader.h"

#define REMEMBER_DELAY_MS 700

struct _TsBuilderWindow
{
  AdwApplicationWindow parent_instance;

  TsSettlementDocument *document;
  GSettings *settings;
  TsTableSet *remembered;
  guint remember_source;

  AdwToastOverlay *toasts;
  TsBanner *banner;
  TsSidePane *pane;
  TsSizePicker *size_picker;
  TsOfferList *offers;
  GtkLabel *tables_name;
  GtkLabel *tables_note;
  GtkWidget *built_in_button;
  GtkStack *pages;
  TsSettlementSheet *sheet;
  TsTablesPage *tables_page;
};

G_DEFINE_FINAL_TYPE (TsBuilderWindow, ts_builder_window, ADW_TYPE_APPLICATION_WINDOW)

TsSettlementDocument *
ts_builder_window_get_document (TsBuilderWindow *self)
{
  return self->document;
}

static TsSettlement *
get_settlement (TsBuilderWindow *self)
{
  return ts_settlement_document_get (self->document);
}

static void
enable (TsBuilderWindow *self, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), name)), enabled);
}

static void
show_toast (TsBuilderWindow *self, const char *text)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);

  adw_toast_overlay_add_toast (self->toasts, adw_toast_new (markup));
}

static void
show_notice (TsBuilderWindow *self, const char *title, const char *text)
{
  g_autofree char *both = g_strjoin ("\n", title, text, NULL);

  ts_banner_show (self->banner, both, _ ("Dismiss"), "win.dismiss");
}

static void
show_tables (TsBuilderWindow *self, const TsTableSet *tables)
{
  g_autofree char *gaps = ts_table_set_describe_gaps (tables);

  gtk_label_set_text (self->tables_name, tables->name ? tables->name : _ ("Built-in"));
  gtk_label_set_text (self->tables_note, gaps ? gaps : "");
  gtk_widget_set_visible (GTK_WIDGET (self->tables_note), gaps != NULL);
  gtk_widget_set_visible (self->built_in_button, tables->name != NULL);
  enable (self, "built-in-tables", tables->name != NULL);
}

static gboolean
remember_tables (TsBuilderWindow *self)
{
  TsTableSet *tables = get_settlement (self)->tables;
  g_autoptr (GError) error = NULL;

  g_clear_handle_id (&self->remember_source, g_source_remove);
  if (tables == self->remembered)
    return TRUE;

  if (!ts_table_store_save (tables, self->remembered, &error))
    show_notice (self, _ ("The tables will not be remembered"), error->message);
  ts_table_set_unref (self->remembered);
  self->remembered = ts_table_set_ref (tables);
  return error == NULL;
}

static void
on_remember_due (gpointer data)
{
  TsBuilderWindow *self = data;

  self->remember_source = 0;
  remember_tables (self);
}

static void
on_changed (TsBuilderWindow *self)
{
  TsSettlement *settlement = get_settlement (self);

  g_clear_handle_id (&self->remember_source, g_source_remove);
  if (settlement->tables != self->remembered)
    self->remember_source = g_timeout_add_once (REMEMBER_DELAY_MS, on_remember_due, self);

  ts_size_picker_show (self->size_picker, settlement);
  ts_offer_list_show (self->offers, settlement);
  ts_settlement_sheet_show (self->sheet, settlement);
  show_tables (self, settlement->tables);
  enable (self, "undo", ts_settlement_document_can_undo (self->document));
  enable (self, "redo", ts_settlement_document_can_redo (self->document));
}

/* Opening and saving */

void
ts_builder_window_open (TsBuilderWindow *self, GFile *file)
{
  ts_import_dialog_open (GTK_WINDOW (self), self->document, file);
}

static void
report_saving (TsBuilderWindow *self, GFile *file, const char *failure, const GError *error)
{
  g_autofree char *name = ts_file_get_name (file);
  g_autofree char *saved = g_strdup_printf (_ ("Saved “%s”"), name);

  if (error)
    show_notice (self, failure, error->message);
  else
    show_toast (self, saved);
}

void
ts_builder_window_save_tables (TsBuilderWindow *self, GFile *file)
{
  g_autoptr (GError) error = NULL;

  ts_tables_save (get_settlement (self)->tables, file, &error);
  report_saving (self, file, _ ("The tables could not be saved"), error);
}

void
ts_builder_window_save (TsBuilderWindow *self, GFile *file)
{
  g_autofree char *name = ts_file_get_name (file);
  const TsFormat *format = ts_format_find (TS_FORMAT_SETTLEMENT, name);
  g_autoptr (GError) error = NULL;

  if (!format)
    format = ts_format_get_default (TS_FORMAT_SETTLEMENT);
  ts_format_save (format, get_settlement (self), file, &error);
  report_saving (self, file, _ ("The settlement could not be saved"), error);
}

static void
on_tables_chosen (GtkWindow *window, GFile *file)
{
  ts_builder_window_open (TS_BUILDER_WINDOW (window), file);
}

static void
on_save_chosen (GtkWindow *window, GFile *file)
{
  ts_builder_window_save (TS_BUILDER_WINDOW (window), file);
}

static void
on_save_tables_chosen (GtkWindow *window, GFile *file)
{
  ts_builder_window_save_tables (TS_BUILDER_WINDOW (window), file);
}

/* Actions */

static void
roll (TsBuilderWindow *self, TsSize size)
{
  g_autofree char *text = NULL;

  ts_settlement_document_roll (self->document, size);
  text = ts_settlement_to_text (get_settlement (self));
  ts_compat_announce (GTK_WIDGET (self), text);
}

static void
on_roll (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  roll (self, get_settlement (self)->size);
}

static void
on_size (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  TsBuilderWindow *self = data;
  TsSize size = MIN (g_variant_get_uint32 (parameter), TS_SIZE_METROPOLIS);

  g_settings_set_uint (self->settings, "size", size);
  roll (self, size);
}

static void
on_include (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const char *entry;
  gboolean included;

  g_variant_get (parameter, "(&sb)", &entry, &included);
  ts_settlement_document_set_included (TS_BUILDER_WINDOW (self)->document, entry, included);
}

static void
on_undo (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ts_settlement_document_undo (TS_BUILDER_WINDOW (self)->document);
}

static void
on_redo (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ts_settlement_document_redo (TS_BUILDER_WINDOW (self)->document);
}

static void
on_open_folder (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ts_compat_choose (self, &(TsChooser){ TS_CHOOSE_FOLDER, _ ("Open Tables") }, on_tables_chosen);
}

static void
on_open_file (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (GtkFileFilter) filter = ts_file_filter_new (ts_format_get_default (TS_FORMAT_TABLES));
  ts_compat_choose (self, &(TsChooser){ TS_CHOOSE_FILE, _ ("Open Tables"), filter },
                    on_tables_chosen);
}

static void
on_built_in_tables (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  TsBuilderWindow *self = data;
  g_autoptr (TsTableSet) tables = ts_tables_load_built_in ();

  ts_settlement_document_set_tables (self->document, tables);
}

static void
on_save_tables (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ts_compat_choose (
      self, &(TsChooser){ TS_CHOOSE_SAVE, _ ("Save the Tables"), .name = _ ("My Tables.json") },
      on_save_tables_chosen);
}

static void
on_switch_page (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  TsBuilderWindow *self = data;
  gboolean to_tables = gtk_stack_get_visible_child (self->pages) != GTK_WIDGET (self->tables_page);

  gtk_stack_set_visible_child_name (self->pages, to_tables ? "tables" : "settlement");
  if (to_tables)
    gtk_widget_grab_focus (GTK_WIDGET (self->tables_page));
}

static void
on_copy (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autofree char *text = ts_settlement_to_text (get_settlement (self));

  gdk_clipboard_set_text (gtk_widget_get_clipboard (self), text);
  show_toast (self, _ ("Copied as text"));
}

/* The seed in the name keeps it from being that of a table, or of the last settlement saved. */
static void
on_save (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const TsSettlement *settlement = get_settlement (self);
  g_autofree char *name = g_strdup_printf (
      "%s %llu.%s", ts_size_get_label (settlement->size), (unsigned long long) settlement->seed,
      ts_format_get_default (TS_FORMAT_SETTLEMENT)->suffixes[0]);

  ts_compat_choose (self, &(TsChooser){ TS_CHOOSE_SAVE, _ ("Save as Text"), .name = name },
                    on_save_chosen);
}

static void
on_dismiss (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ts_banner_hide (TS_BUILDER_WINDOW (self)->banner);
}

static void
add_actions (TsBuilderWindow *self)
{
  static const GActionEntry actions[] = {
    { "roll", on_roll },
    { "size", on_size, "u" },
    { "include", on_include, "(sb)" },
    { "undo", on_undo },
    { "redo", on_redo },
    { "open-folder", on_open_folder },
    { "open-file", on_open_file },
    { "save-tables", on_save_tables },
    { "switch-page", on_switch_page },
    { "built-in-tables", on_built_in_tables },
    { "copy", on_copy },
    { "save", on_save },
    { "dismiss", on_dismiss },
  };
  g_autoptr (GPropertyAction) show_side =
      g_property_action_new ("show-side", self->pane, "show-side");

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (show_side));
}

static void
add_shortcuts (GtkWidgetClass *widget_class)
{
  static const struct
  {
    guint key;
    GdkModifierType modifiers;
    const char *action;
  } shortcuts[] = {
    { GDK_KEY_r, GDK_CONTROL_MASK, "win.roll" },
    { GDK_KEY_z, GDK_CONTROL_MASK, "win.undo" },
    { GDK_KEY_z, GDK_CONTROL_MASK | GDK_SHIFT_MASK, "win.redo" },
    { GDK_KEY_o, GDK_CONTROL_MASK, "win.open-file" },
    { GDK_KEY_o, GDK_CONTROL_MASK | GDK_SHIFT_MASK, "win.open-folder" },
    { GDK_KEY_t, GDK_CONTROL_MASK, "win.switch-page" },
    { GDK_KEY_c, GDK_CONTROL_MASK, "win.copy" },
    { GDK_KEY_s, GDK_CONTROL_MASK, "win.save" },
    { GDK_KEY_F9, 0, "win.show-side" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    gtk_widget_class_add_binding_action (widget_class, shortcuts[i].key, shortcuts[i].modifiers,
                                         shortcuts[i].action, NULL);
}

/* The window */

/* If the last edits cannot be kept, the window stays open once to say so. */
static gboolean
ts_builder_window_close_request (GtkWindow *window)
{
  return !remember_tables (TS_BUILDER_WINDOW (window)) ||
         GTK_WINDOW_CLASS (ts_builder_window_parent_class)->close_request (window);
}

static void
ts_builder_window_dispose (GObject *object)
{
  TsBuilderWindow *self = TS_BUILDER_WINDOW (object);

  g_clear_handle_id (&self->remember_source, g_source_remove);
  g_clear_pointer (&self->remembered, ts_table_set_unref);
  g_clear_object (&self->document);
  g_clear_object (&self->settings);
  G_OBJECT_CLASS (ts_builder_window_parent_class)->dispose (object);
}

static void
ts_builder_window_class_init (TsBuilderWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ts_builder_window_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = ts_builder_window_close_request;
  add_shortcuts (widget_class);

  g_type_ensure (TS_TYPE_BANNER);
  g_type_ensure (TS_TYPE_OFFER_LIST);
  g_type_ensure (TS_TYPE_SETTLEMENT_SHEET);
  g_type_ensure (TS_TYPE_SIDE_PANE);
  g_type_ensure (TS_TYPE_SIZE_PICKER);
  g_type_ensure (TS_TYPE_TABLES_PAGE);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/talestead/Talestead/builder/builder-window.ui");
  gtk_widget_class_bind_template_child (widget_class, TsBuilderWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, TsBuilderWindow, banner);
  gtk_widget_class_bind_template_child (widget_class, TsBuilderWindow, pane);
  gtk_widget_class_bind_template_child (widget_class, TsBuilderWindow, size_picker);
  gtk_widget_class_bind_template_child (widget_class, TsBuilderWindow, offers);
  gtk_widget_class_bind_template_child (widget_class, TsBuilderWindow, tables_name);
  gtk_widget_class_bind_template_child (widget_class, TsBuilderWindow, tables_note);
  gtk_widget_class_bind_template_child (widget_class, TsBuilderWindow, built_in_button);
  gtk_widget_class_bind_template_child (widget_class, TsBuilderWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, TsBuilderWindow, tables_page);
  gtk_widget_class_bind_template_child (widget_class, TsBuilderWindow, sheet);
}

static void
ts_builder_window_init (TsBuilderWindow *self)
{
  g_autoptr (GError) error = NULL;

  gtk_widget_init_template (GTK_WIDGET (self));
  add_actions (self);

  self->settings = ts_settings_new ("builder");
  ts_window_state_attach (GTK_WINDOW (self), self->settings);
  ts_file_drop_attach (GTK_WINDOW (self), on_tables_chosen);

  self->remembered = ts_table_store_load (&error);
  if (error)
    show_notice (self, _ ("Your tables could not be read"), error->message);

  self->document =
      ts_settlement_document_new (self->remembered, g_settings_get_uint (self->settings, "size"));
  ts_tables_page_set_document (self->tables_page, self->document);
  g_signal_connect_object (self->document, "changed", G_CALLBACK (on_changed), self,
                           G_CONNECT_SWAPPED);
  on_changed (self);
}
