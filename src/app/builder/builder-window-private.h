/* What builder-window.c shares with the files that hold its commands. */
#pragma once

#include "app/builder/add-popover.h"
#include "app/builder/builder-window.h"
#include "app/builder/details-pane.h"
#include "app/builder/era-slider.h"
#include "app/builder/history-list.h"
#include "app/builder/place-list.h"
#include "app/builder/settlement-sheet.h"
#include "app/builder/size-picker.h"
#include "app/builder/tables-page.h"
#include "app/widgets/banner.h"
#include "app/widgets/side-pane.h"

struct _TsBuilderWindow
{
  AdwApplicationWindow parent_instance;

  TsSettlementDocument *document;
  TsSettlementView *view;
  GSettings *settings;
  AdwToast *toast; /* weak: the one on show */
  guint fold_source;

  GPtrArray *drafts; /* TsDraft, left by earlier runs; the first is on offer */
  GFile *discarded_draft;
  gboolean closes_after_saving;

  TsTableSet *remembered;
  guint remember_source;
  char *words_stamp;
  gboolean shows_word_problems;

  AdwWindowTitle *heading;
  GtkWidget *open_button;
  GtkWidget *save_button;
  GtkWidget *narrow_bar;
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
  TsAddPopover *add_popover;
  TsHistoryList *history;
  GtkLabel *tables_name;
  GtkLabel *tables_note;
  GtkWidget *built_in_button;
  TsTablesPage *tables_page;
  TsSidePane *details_pane;
  TsDetailsPane *details;
  TsSettlementSheet *sheet;
  TsEraSlider *era_slider;
};

static inline TsSettlement *
ts_builder_window_get_settlement (TsBuilderWindow *self)
{
  return ts_settlement_document_get (self->document);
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

/* file-actions.c */
void ts_file_actions_add (TsBuilderWindow *self);
void ts_file_actions_update (TsBuilderWindow *self);
void ts_builder_window_ask_to_close (TsBuilderWindow *self);

/* table-actions.c */
void ts_table_actions_add (TsBuilderWindow *self);
void ts_table_actions_update (TsBuilderWindow *self);
gboolean ts_builder_window_remember_tables (TsBuilderWindow *self);

/* The user's words if they have changed since the last call, or else NULL. Shows their faults. */
TsLexicon *ts_builder_window_read_words (TsBuilderWindow *self);
void ts_builder_window_update_words (TsBuilderWindow *self);
