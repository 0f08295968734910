#include "app/builder/builder-window.h"

#include <glib/gi18n.h>

#include "app/builder/map/era-slider.h"
#include "app/builder/people/people-page.h"
#include "app/builder/places/add-popover.h"
#include "app/builder/places/history-list.h"
#include "app/builder/places/rows.h"
#include "app/builder/size-picker.h"
#include "app/builder/tables/tables-page.h"
#include "app/builder/time/time-actions.h"
#include "app/files/file-banner.h"
#include "app/files/file-drop.h"
#include "app/files/save-actions.h"
#include "app/widgets/lazy-menu.h"
#include "app/widgets/side-pane.h"
#include "app/widgets/template.h"
#include "app/widgets/title-bin.h"
#include "app/widgets/window-state.h"
#include "base/file.h"
#include "config.h"
#include "document/settlement/table-store.h"
#include "document/work.h"
#include "formats/settlement/words/word-files.h"

struct _TsBuilderWindow
{
  AdwApplicationWindow parent_instance;

  TsBuilderParts parts;
  TsSaveActions *saving;
  GBindingGroup *titles;
  guint shown_version;
  guint fold_source;

  AdwWindowTitle *heading;
  GtkMenuButton *menu_button;
  GtkWidget *open_button;
  GtkWidget *save_button;
  AdwBin *narrow_bar; /* empty until the window is first narrow */
  TsFileBanner *file_banner;
  TsSidePane *pane;
  TsSizePicker *size_picker;
  GtkWidget *roll_button;
  GtkWidget *grow_button;
  GtkStack *pages;
  GtkMenuButton *add_button;
  TsAddPopover *add_popover;                      /* NULL until it is first shown */
  AdwBin *tables_page, *players_bar, *wishes_bar; /* each empty until it is first shown */
  GtkLabel *wishes;
  GtkWidget *switcher;
  TsSidePane *details_pane;
  TsEraSlider *era_slider;
};

G_DEFINE_FINAL_TYPE (TsBuilderWindow, ts_builder_window, ADW_TYPE_APPLICATION_WINDOW)

TsBuilderParts *
ts_builder_window_get_parts (TsBuilderWindow *self)
{
  return &self->parts;
}

static void
on_dismiss (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ts_banner_hide (TS_BUILDER_WINDOW (self)->parts.banner);
}

/* The panes */

static TsPeoplePage *
get_people_page (TsBuilderWindow *self)
{
  if (!adw_bin_get_child (self->parts.people))
    adw_bin_set_child (self->parts.people, ts_people_page_new (self->parts.view));
  return TS_PEOPLE_PAGE (adw_bin_get_child (self->parts.people));
}

static TsHistoryList *
get_history_list (TsBuilderWindow *self)
{
  if (!adw_bin_get_child (self->parts.history))
    adw_bin_set_child (self->parts.history, ts_history_list_new (self->parts.view));
  return TS_HISTORY_LIST (adw_bin_get_child (self->parts.history));
}

static gboolean
is_folded (TsSidePane *pane)
{
  gboolean folded;

  g_object_get (pane, "folded", &folded, NULL);
  return folded;
}

static void
fold_away (TsSidePane *pane)
{
  if (is_folded (pane))
    g_object_set (pane, "show-side", FALSE, NULL);
}

static void
show_details (TsBuilderWindow *self)
{
  fold_away (self->pane);
  g_object_set (self->details_pane, "show-side", TRUE, NULL);
  if (is_folded (self->details_pane))
    ts_details_pane_enter (self->parts.details);
}

static void
show_page (TsBuilderWindow *self, const char *name)
{
  if (is_folded (self->pane))
    fold_away (self->details_pane);
  g_object_set (self->pane, "show-side", TRUE, NULL);
  gtk_stack_set_visible_child_name (self->pages, name);
}

static gboolean
shows_page (TsBuilderWindow *self, const char *name)
{
  return g_str_equal (gtk_stack_get_visible_child_name (self->pages), name);
}

static void
on_page (GSimpleAction *action, GVariant *name, TsBuilderWindow *self)
{
  GtkWidget *page = gtk_stack_get_child_by_name (self->pages, g_variant_get_string (name, NULL));

  if (!page || !gtk_stack_page_get_visible (gtk_stack_get_page (self->pages, page)))
    return;

  show_page (self, g_variant_get_string (name, NULL));
  if (gtk_widget_get_mapped (GTK_WIDGET (self->tables_page)))
    gtk_widget_grab_focus (adw_bin_get_child (self->tables_page));
  else if (!gtk_widget_get_focus_child (page))
    gtk_widget_child_focus (page, GTK_DIR_TAB_FORWARD);
}

static void
on_switch_page (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  TsBuilderWindow *self = data;

  gtk_widget_activate_action (data, "win.page", "s",
                              gtk_widget_get_mapped (GTK_WIDGET (self->tables_page)) ? "places"
                                                                                     : "tables");
}

/* The tables have no search of their own. */
static void
on_find (GSimpleAction *action, GVariant *parameter, TsBuilderWindow *self)
{
  show_page (self, shows_page (self, "tables") ? "places"
                                               : gtk_stack_get_visible_child_name (self->pages));
  if (shows_page (self, "people"))
    ts_people_page_start_search (get_people_page (self));
  else if (shows_page (self, "history"))
    ts_history_list_start_search (get_history_list (self));
  else
    ts_place_list_start_search (self->parts.places);
}

/* A popover needs its button on screen, and the pane may still be sliding in. */
static gboolean
pop_up_when_in_view (GtkWidget *button, GdkFrameClock *clock, gpointer self)
{
  graphene_rect_t bounds;

  if (!gtk_widget_get_mapped (button) || gtk_widget_get_width (button) == 0 ||
      !gtk_widget_compute_bounds (button, self, &bounds) || bounds.origin.x < 0 ||
      bounds.origin.x + bounds.size.width > (float) gtk_widget_get_width (self))
    return G_SOURCE_CONTINUE;

  gtk_menu_button_popup (GTK_MENU_BUTTON (button));
  return G_SOURCE_REMOVE;
}

static void
on_add (GSimpleAction *action, GVariant *parameter, TsBuilderWindow *self)
{
  gboolean adds_people = shows_page (self, "people");

  show_page (self, adds_people ? "people" : "places");
  gtk_widget_add_tick_callback (
      GTK_WIDGET (adds_people ? ts_people_page_get_add_button (get_people_page (self))
                              : self->add_button),
      pop_up_when_in_view, self, NULL);
}

static void
on_select_thing (GSimpleAction *action, GVariant *parameter, TsBuilderWindow *self)
{
  gboolean opens;
  guint kind, id;

  g_variant_get (parameter, "(uub)", &kind, &id, &opens);
  ts_settlement_view_select (self->parts.view,
                             (TsThing){ kind < TS_N_KINDS ? kind : TS_KIND_TOWN, id });
  if (opens)
    show_details (self);
}

static void
on_select (GSimpleAction *action, GVariant *parameter, TsBuilderWindow *self)
{
  gboolean opens;
  guint id;

  g_variant_get (parameter, "(ub)", &id, &opens);
  if (ts_action_is (action, "select-place"))
    ts_settlement_view_select_place (self->parts.view, id);
  else if (ts_action_is (action, "select-house"))
    ts_settlement_view_select_house (self->parts.view, id);
  else
    ts_settlement_view_select (self->parts.view, (TsThing){ TS_KIND_EVENT, id });
  if (opens)
    show_details (self);
}

static void
on_edit (GSimpleAction *action, GVariant *parameter, TsBuilderWindow *self)
{
  if (ts_action_is (action, "edit-town"))
    ts_settlement_view_select_place (self->parts.view, 0);
  show_details (self);
  ts_details_pane_focus (self->parts.details);
}

static void
on_close_details (GSimpleAction *action, GVariant *parameter, TsBuilderWindow *self)
{
  ts_town_page_focus (self->parts.town_page);
  if (is_folded (self->details_pane))
    fold_away (self->details_pane);
  else
    ts_settlement_view_select_place (self->parts.view, 0);
}

static void
on_focus_town (GSimpleAction *action, GVariant *parameter, TsBuilderWindow *self)
{
  fold_away (self->pane);
  fold_away (self->details_pane);
  ts_town_page_focus (self->parts.town_page);
}

static void
on_era (GSimpleAction *action, GVariant *era, gpointer self)
{
  ts_settlement_view_set_era (TS_BUILDER_WINDOW (self)->parts.view, g_variant_get_uint32 (era));
}

static void
follow_folding (TsBuilderWindow *self)
{
  self->fold_source = 0;
  gtk_widget_set_visible (self->open_button, !is_folded (self->pane));
  gtk_widget_set_visible (self->save_button, !is_folded (self->pane));
  if (is_folded (self->pane) && !adw_bin_get_child (self->narrow_bar))
    {
      g_autoptr (GtkBuilder) ui = ts_ui_load ("builder/narrow-bar.ui");

      adw_bin_set_child (self->narrow_bar, ts_ui_get (ui, "bar"));
    }
  gtk_widget_set_visible (GTK_WIDGET (self->narrow_bar), is_folded (self->pane));
  ts_details_pane_show (self->parts.details, self->parts.view, is_folded (self->details_pane));
}

/* A pane folds in the middle of a layout, when nothing else may change its size. */
static void
on_folded (TsBuilderWindow *self)
{
  if (self->parts.view && !self->fold_source)
    self->fold_source = g_idle_add_once ((GSourceOnceFunc) follow_folding, self);
}

/* It is out of sight most of the time, and catches up when it comes into it. */
static void
update_add_popover (TsBuilderWindow *self)
{
  if (self->add_popover && gtk_widget_get_visible (GTK_WIDGET (self->add_popover)))
    ts_add_popover_show (self->add_popover, ts_builder_get_town (&self->parts));
}

static void
on_adding (GtkMenuButton *button, gpointer data)
{
  TsBuilderWindow *self = data;

  if (!self->add_popover)
    {
      self->add_popover = g_object_new (TS_TYPE_ADD_POPOVER, NULL);
      gtk_menu_button_set_popover (button, GTK_WIDGET (self->add_popover));
    }
  ts_add_popover_show (self->add_popover, ts_builder_get_town (&self->parts));
}

static void
on_history_shown (TsBuilderWindow *self)
{
  get_history_list (self);
}

static void
on_people_shown (TsBuilderWindow *self)
{
  get_people_page (self);
}

static void
on_tables_shown (TsBuilderWindow *self)
{
  if (!adw_bin_get_child (self->tables_page))
    adw_bin_set_child (self->tables_page, ts_tables_page_new (self->parts.workspace));
}

static void
show_wishes (TsBuilderWindow *self)
{
  const TsWishes *wishes = ts_workspace_get_wishes (self->parts.workspace);
  g_autofree char *list = wishes ? ts_wishes_describe (wishes) : NULL;
  g_autofree char *text = list ? g_strdup_printf (_ ("Every roll has: %s"), list) : NULL;

  if (wishes && !self->wishes)
    {
      g_autoptr (GtkBuilder) ui = ts_ui_load ("builder/wishes-bar.ui");

      self->wishes = ts_ui_get (ui, "wishes");
      adw_bin_set_child (self->wishes_bar, ts_ui_get (ui, "bar"));
    }
  if (wishes)
    ts_rows_set_text (self->wishes, text);
  gtk_widget_set_visible (GTK_WIDGET (self->wishes_bar), wishes != NULL);
}

/* The tools that change the town go by themselves, with their actions. */
static void
show_whose_view (TsBuilderWindow *self)
{
  gboolean is_for_players = ts_settlement_view_is_for_players (self->parts.view);

  if (is_for_players && !adw_bin_get_child (self->players_bar))
    {
      g_autoptr (GtkBuilder) ui = ts_ui_load ("builder/players-bar.ui");

      adw_bin_set_child (self->players_bar, ts_ui_get (ui, "bar"));
    }
  if (is_for_players && shows_page (self, "tables"))
    gtk_stack_set_visible_child_name (self->pages, "places");
  gtk_stack_page_set_visible (gtk_stack_get_page (self->pages, GTK_WIDGET (self->tables_page)),
                              !is_for_players);
  gtk_widget_set_visible (GTK_WIDGET (self->players_bar), is_for_players);
  gtk_widget_set_margin_top (self->switcher, is_for_players ? 12 : 0);
}

static void
on_view_changed (TsBuilderWindow *self)
{
  TsSize size = ts_builder_get_town (&self->parts)->size;
  g_autofree char *growth = size < TS_SIZE_METROPOLIS
                                ? g_strdup_printf (_ ("Keep Every Place and Grow Into a %s"),
                                                   ts_size_get_label (size + 1))
                                : NULL;
  guint version = ts_document_get_version (ts_workspace_get_document (self->parts.workspace))->id;
  AdwToast *toast = ts_toasts_get (self->parts.toasts);

  /* Its Undo would now undo something else. */
  if (toast && g_strcmp0 (adw_toast_get_action_name (toast), "win.undo") == 0 &&
      self->shown_version != version)
    ts_toasts_dismiss (self->parts.toasts);
  self->shown_version = version;

  gtk_widget_set_tooltip_text (self->grow_button, growth);
  ts_size_picker_show (self->size_picker, ts_builder_get_town (&self->parts));
  update_add_popover (self);
  show_wishes (self);
  show_whose_view (self);
  ts_era_slider_show (self->era_slider, self->parts.view);
  ts_details_pane_show (self->parts.details, self->parts.view, is_folded (self->details_pane));
}

static void
add_actions (TsBuilderWindow *self)
{
  static const GActionEntry actions[] = {
    { "page", TS_ACTION (on_page), "s" },
    { "switch-page", on_switch_page },
    { "find", TS_ACTION (on_find) },
    { "add", TS_ACTION (on_add) },
    { "select", TS_ACTION (on_select_thing), "(uub)" },
    { "select-house", TS_ACTION (on_select), "(ub)" },
    { "select-place", TS_ACTION (on_select), "(ub)" },
    { "select-event", TS_ACTION (on_select), "(ub)" },
    { "edit", TS_ACTION (on_edit) },
    { "edit-town", TS_ACTION (on_edit) },
    { "close-details", TS_ACTION (on_close_details) },
    { "focus-town", TS_ACTION (on_focus_town) },
    { "era", on_era, "u" },
    { "dismiss", on_dismiss },
  };
  g_autoptr (GPropertyAction) show_side =
      g_property_action_new ("show-side", self->pane, "show-side");

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (show_side));
  ts_town_actions_add (&self->parts);
  ts_selection_actions_add (&self->parts);
  ts_people_actions_add (&self->parts);
  ts_map_actions_add (&self->parts);
  ts_shape_actions_add (&self->parts);
  ts_export_actions_add (&self->parts);
  ts_open_actions_add (&self->parts);
  ts_table_actions_add (&self->parts);
  ts_word_actions_add (&self->parts);
  ts_time_actions_add (&self->parts);
  ts_players_actions_add (&self->parts);

  /* An entry that could not be included must lose its tick again. */
  g_signal_connect_data (g_action_map_lookup_action (G_ACTION_MAP (self), "include"), "activate",
                         G_CALLBACK (update_add_popover), self, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

/* The window */

static void
on_dropped (gpointer self, GFile *file)
{
  if (g_action_group_get_action_enabled (self, "open"))
    ts_open_actions_open (&TS_BUILDER_WINDOW (self)->parts, file);
}

/* fallback is for a town that has no file. */
static gboolean
name_file (GBinding *binding, const GValue *file, GValue *name, gpointer fallback)
{
  g_value_take_string (name, g_value_get_object (file)
                                 ? ts_file_get_name (g_value_get_object (file))
                                 : g_strdup (fallback));
  return TRUE;
}

static void
on_saved (TsBuilderWindow *self)
{
  g_autofree char *saved =
      g_strdup_printf (_ ("Saved “%s”"), adw_window_title_get_subtitle (self->heading));

  ts_toasts_show (self->parts.toasts, saved, NULL);
}

static void
follow_document (TsBuilderWindow *self)
{
  TsWorkspace *workspace = self->parts.workspace;

  self->titles = g_binding_group_new ();
  g_binding_group_bind (self->titles, "heading", self->heading, "title", G_BINDING_SYNC_CREATE);
  g_binding_group_bind_full (self->titles, "file", self->heading, "subtitle", G_BINDING_SYNC_CREATE,
                             name_file, NULL, _ ("Not saved"), NULL);
  g_binding_group_bind_full (self->titles, "file", self, "title", G_BINDING_SYNC_CREATE, name_file,
                             NULL, _ ("Settlement Builder"), NULL);
  g_object_bind_property (workspace, "document", self->titles, "source", G_BINDING_SYNC_CREATE);

  self->saving = ts_save_actions_new (GTK_WINDOW (self));
  g_object_bind_property (workspace, "document", self->saving, "document", G_BINDING_SYNC_CREATE);
  g_signal_connect_swapped (self->saving, "chosen", G_CALLBACK (ts_export_actions_export_by_suffix),
                            &self->parts);
  g_signal_connect_swapped (self->saving, "saved", G_CALLBACK (on_saved), self);
  ts_signal_connect (self->saving, "asking", ts_workspace_return_to, workspace);

  ts_file_banner_add_actions (self->file_banner, G_ACTION_MAP (self), self->parts.toasts);
  g_object_bind_property (workspace, "document", self->file_banner, "document",
                          G_BINDING_SYNC_CREATE);
  g_signal_connect_swapped (self->file_banner, "restore", G_CALLBACK (ts_open_actions_restore),
                            &self->parts);
}

static gboolean
ts_builder_window_close_request (GtkWindow *window)
{
  TsBuilderWindow *self = TS_BUILDER_WINDOW (window);
  GPtrArray *documents = ts_workspace_get_documents (self->parts.workspace);

  return !ts_save_actions_may_close (self->saving, (TsDocument **) documents->pdata,
                                     documents->len) ||
         GTK_WINDOW_CLASS (ts_builder_window_parent_class)->close_request (window);
}

static void
ts_builder_window_dispose (GObject *object)
{
  TsBuilderWindow *self = TS_BUILDER_WINDOW (object);

  /* This action holds the pane, whose widgets hold the actions. */
  g_action_map_remove_action (G_ACTION_MAP (self), "show-side");
  if (self->parts.view)
    {
      g_signal_handlers_disconnect_by_data (self->parts.view, self);
      g_signal_handlers_disconnect_by_data (self->parts.view, &self->parts);
      g_signal_handlers_disconnect_by_data (self->parts.workspace, &self->parts);
    }
  g_clear_handle_id (&self->fold_source, g_source_remove);
  g_clear_object (&self->titles);
  g_clear_object (&self->parts.view);
  g_clear_object (&self->parts.workspace);
  g_clear_object (&self->parts.settings);
  G_OBJECT_CLASS (ts_builder_window_parent_class)->dispose (object);
}

static void
ts_builder_window_class_init (TsBuilderWindowClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ts_builder_window_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = ts_builder_window_close_request;

  TS_TEMPLATE_USES (TS_TYPE_BANNER, TS_TYPE_DETAILS_PANE, TS_TYPE_ERA_SLIDER, TS_TYPE_FILE_BANNER,
                    TS_TYPE_PLACE_LIST, TS_TYPE_SIDE_PANE, TS_TYPE_SIZE_PICKER, TS_TYPE_TOWN_PAGE,
                    TS_TYPE_TITLE_BIN);
  TS_TEMPLATE_SET (klass, "builder/builder-window.ui");
  TS_TEMPLATE_CHILDREN (klass, TsBuilderWindow, heading, menu_button, open_button, save_button,
                        narrow_bar, file_banner, pane, size_picker);
  TS_TEMPLATE_CHILDREN (klass, TsBuilderWindow, roll_button, grow_button, pages, add_button,
                        tables_page, players_bar, wishes_bar, switcher, details_pane, era_slider);
  TS_TEMPLATE_CHILDREN (klass, TsBuilderWindow, parts.banner, parts.toasts, parts.places,
                        parts.people, parts.history, parts.details, parts.town_page,
                        parts.stranger);
  TS_TEMPLATE_CALLBACKS (klass, on_folded, on_people_shown, on_history_shown, on_tables_shown);
}

static gpointer
read_built_in_words (gpointer data)
{
  return ts_lexicon_load_built_in ();
}

static void
ts_builder_window_init (TsBuilderWindow *self)
{
  g_autoptr (TsLexicon) lexicon = NULL;
  g_autoptr (TsTableSet) tables = NULL;
  g_autoptr (GError) error = NULL;

  /* The first roll needs them, and they take about as long to read as the widgets to build. */
  GThread *reader = g_thread_new ("words", read_built_in_words, NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  ts_lexicon_unref (g_thread_join (reader));
  ts_lazy_menu_attach (self->menu_button, "builder", NULL);
  gtk_menu_button_set_create_popup_func (self->add_button, on_adding, self, NULL);
  self->parts.settings = g_settings_new (TS_APP_ID ".builder");
  self->parts.window = self;
  ts_window_state_attach (GTK_WINDOW (self), self->parts.settings);
  ts_file_drop_attach (GTK_WINDOW (self), on_dropped);

  ts_work_wait (); /* another window may just have changed the tables */
  lexicon = ts_word_actions_read_first (&self->parts);
  tables = ts_table_store_load (&error);
  if (error)
    ts_banner_show_notice (self->parts.banner, _ ("Your tables could not be read"), error->message);

  self->parts.workspace =
      ts_workspace_new (tables, lexicon, g_settings_get_uint (self->parts.settings, "size"));
  self->parts.view = ts_settlement_view_new (self->parts.workspace);
  ts_place_list_set_view (self->parts.places, self->parts.view);
  ts_town_page_attach (self->parts.town_page, self->parts.view, self->parts.settings);
  g_signal_connect_swapped (self->parts.view, "changed", G_CALLBACK (on_view_changed), self);
  add_actions (self);
  follow_document (self);
  on_view_changed (self);
  gtk_window_set_focus (GTK_WINDOW (self), self->roll_button);
}
