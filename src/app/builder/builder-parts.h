/* The builder's actions, and what they work on: its models, and some of its widgets. */
#pragma once

#include "app/builder/map/town-page.h"
#include "app/builder/places/details-pane.h"
#include "app/builder/places/place-list.h"
#include "app/widgets/actions.h"
#include "app/widgets/banner.h"
#include "app/widgets/toasts.h"

typedef struct
{
  gpointer window; /* only to hold the actions, and to be the parent of dialogs */
  TsWorkspace *workspace;
  TsSettlementView *view;
  GSettings *settings;

  AdwToastOverlay *toasts;
  TsBanner *banner;
  TsPlaceList *places;
  TsDetailsPane *details;
  TsTownPage *town_page;
} TsBuilderParts;

static inline TsSettlement *
ts_builder_get_town (const TsBuilderParts *parts)
{
  return ts_workspace_get (parts->workspace);
}

/* Each of these is in the file that it is named after. */
void ts_town_actions_add (TsBuilderParts *self);
void ts_map_actions_add (TsBuilderParts *self);
void ts_table_actions_add (TsBuilderParts *self);
void ts_open_actions_add (TsBuilderParts *self);
void ts_export_actions_add (TsBuilderParts *self);
void ts_word_actions_add (TsBuilderParts *self);

/* A settlement, or else a file or folder of tables, which is previewed first. */
void ts_open_actions_open (TsBuilderParts *self, GFile *file);

/* file is the one that the draft is of, or NULL. */
void ts_open_actions_restore (TsBuilderParts *self, GFile *draft, GFile *file);

/* The map as it is shown. FALSE if the file's suffix is not that of an export. */
gboolean ts_export_actions_export_by_suffix (TsBuilderParts *self, GFile *file);

/* For the first roll, so it blocks. NULL if the user has no words. */
TsLexicon *ts_word_actions_read_first (TsBuilderParts *self);
