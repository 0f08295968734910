/* The builder's actions, and what they work on: its models, and some of its widgets. */
#pragma once

#include "app/builder/map/town-page.h"
#include "app/builder/people/stranger-bar.h"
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
  AdwBin *people, *history; /* each empty until it is first shown */
  TsDetailsPane *details;
  TsTownPage *town_page;
  AdwBin *stranger; /* empty until a TsStrangerBar is first shown */
} TsBuilderParts;

/* The whole town, to change or to save. What is shown comes from the view. */
static inline TsSettlement *
ts_builder_get_town (const TsBuilderParts *parts)
{
  return ts_workspace_get (parts->workspace);
}

/* Takes a changed version of the town, or without one says why. If the change moved words that the
 * user wrote to the settlement's notes, it says that too. error may be NULL. */
gboolean ts_builder_commit (TsBuilderParts *self, TsSettlement *changed, GError *const *error);

/* A toast with Undo, for the change that was just made to old. news may be NULL. */
void ts_builder_tell (TsBuilderParts *self, const TsSettlement *old, const char *news);

/* Shows the thing's form, and its row in a list that no search hides. */
void ts_builder_open (TsBuilderParts *self, TsThing thing);
void ts_builder_clear_searches (TsBuilderParts *self);

void ts_builder_announce (TsBuilderParts *self, TsPart part, guint id);
char *ts_builder_dup_short_name (TsBuilderParts *self, TsThing thing);
void ts_builder_set_toggle (TsBuilderParts *self, const char *action, gboolean enabled,
                            gboolean state);

/* Each of these is in the file that it is named after. */
void ts_town_actions_add (TsBuilderParts *self);
void ts_selection_actions_add (TsBuilderParts *self);
void ts_people_actions_add (TsBuilderParts *self);
void ts_map_actions_add (TsBuilderParts *self);
void ts_shape_actions_add (TsBuilderParts *self);
void ts_table_actions_add (TsBuilderParts *self);
void ts_open_actions_add (TsBuilderParts *self);
void ts_export_actions_add (TsBuilderParts *self);
void ts_word_actions_add (TsBuilderParts *self);

/* Last of all: while the players look on, it disables each action that was added before it, unless
 * it knows that the action only shows the town. */
void ts_players_actions_add (TsBuilderParts *self);

/* A settlement, or else a file or folder of tables, which is previewed first. */
void ts_open_actions_open (TsBuilderParts *self, GFile *file);

/* file is the one that the draft is of, or NULL. */
void ts_open_actions_restore (TsBuilderParts *self, GFile *draft, GFile *file);

/* The map as it is shown. FALSE if the file's suffix is not that of an export. */
gboolean ts_export_actions_export_by_suffix (TsBuilderParts *self, GFile *file);

/* For the first roll, so it blocks. NULL if the user has no words. */
TsLexicon *ts_word_actions_read_first (TsBuilderParts *self);
