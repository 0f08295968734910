/* What the builder's actions work on: its models, and some of its widgets. */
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
