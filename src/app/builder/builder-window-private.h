/* What builder-window.c shares with the files that hold its commands. */
#pragma once

#include "app/builder/builder-window.h"
#include "app/builder/map/era-slider.h"
#include "app/builder/map/town-page.h"
#include "app/builder/places/add-popover.h"
#include "app/builder/places/details-pane.h"
#include "app/builder/places/history-list.h"
#include "app/builder/places/place-list.h"
#include "app/builder/size-picker.h"
#include "app/builder/tables/tables-page.h"
#include "app/widgets/banner.h"
#include "app/widgets/side-pane.h"
#include "document/settlement/export.h"

struct _TsBuilderWindow
{
  AdwApplicationWindow parent_instance;

  TsWorkspace *workspace;
  TsSettlementView *view;
  GSettings *settings;
  AdwToast *toast; /* weak: the one on show */
  guint shown_version;
  guint fold_source;

  GPtrArray *drafts; /* TsDraft, left by earlier runs; the first is on offer */
  GFile *discarded_draft;
  gboolean closes_after_saving;

  TsExport export;         /* as last chosen in the dialog */
  GCancellable *exporting; /* the last export */

  TsTableSet *remembered;
  guint remember_source;
  char *words_stamp;
  gboolean shows_word_problems;

  AdwWindowTitle *heading;
  GtkMenuButton *menu_button;
  GtkWidget *open_button;
  GtkWidget *save_button;
  AdwBin *narrow_bar; /* empty until the window is first narrow */
  TsBanner *draft_banner;
  TsBanner *banner;
  AdwToastOverlay *toasts;
  TsSidePane *pane;
  TsSizePicker *size_picker;
  GtkWidget *roll_button;
  GtkWidget *grow_button;
  GtkStack *pages;
  TsPlaceList *places;
  GtkMenuButton *add_button;
  TsAddPopover *add_popover;     /* NULL until it is first shown */
  AdwBin *history, *tables_page; /* each empty until it is first shown */
  TsSidePane *details_pane;
  TsDetailsPane *details;
  TsTownPage *town_page;
  TsEraSlider *era_slider;
};

static inline TsSettlement *
ts_builder_window_get_settlement (TsBuilderWindow *self)
{
  return ts_workspace_get (self->workspace);
}

void ts_builder_window_enable (TsBuilderWindow *self, const char *action, gboolean enabled);

/* It takes the place of the last one. With an action, it has an Undo button. */
void ts_builder_window_toast (TsBuilderWindow *self, const char *text, const char *undo_action);
void ts_builder_window_drop_toast (TsBuilderWindow *self);

/* Stays until it is dismissed. */
void ts_builder_window_notice (TsBuilderWindow *self, const char *title, const char *text);
void ts_builder_window_report_saving (TsBuilderWindow *self, GFile *file, const char *failure,
                                      const GError *error);

/* Brings the details out if they are folded away. */
void ts_builder_window_show_details (TsBuilderWindow *self);

/* town-actions.c */
void ts_town_actions_add (TsBuilderWindow *self);
void ts_town_actions_update (TsBuilderWindow *self);

/* map-actions.c */
void ts_map_actions_add (TsBuilderWindow *self);
void ts_map_actions_update (TsBuilderWindow *self);

/* export-actions.c */
void ts_export_actions_add (TsBuilderWindow *self);
void ts_builder_window_export (TsBuilderWindow *self, const TsExport *how, GFile *file);

/* For the map as it is shown. */
TsExportOptions ts_builder_window_get_export_options (TsBuilderWindow *self);

/* file-actions.c */
void ts_file_actions_add (TsBuilderWindow *self);
void ts_file_actions_update (TsBuilderWindow *self);
void ts_builder_window_ask_to_close (TsBuilderWindow *self);

/* For file choosers. The folder is NULL until the settlement has a file. */
GFile *ts_builder_window_dup_folder (TsBuilderWindow *self);
char *ts_builder_window_suggest_name (TsBuilderWindow *self, const char *ending);

/* The file itself, if it has a suffix or may not be given one. */
GFile *ts_chosen_file_add_suffix (GFile *file, const TsFormat *format);

/* table-actions.c */
void ts_table_actions_add (TsBuilderWindow *self);
void ts_table_actions_update (TsBuilderWindow *self);
gboolean ts_builder_window_remember_tables (TsBuilderWindow *self);

/* The user's words if they have changed since the last call, or else NULL. Shows their faults. */
TsLexicon *ts_builder_window_read_words (TsBuilderWindow *self);
void ts_builder_window_update_words (TsBuilderWindow *self);
