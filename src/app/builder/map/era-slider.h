/* Looks back at a settlement's earlier sizes. Moving it activates "win.era". */
#pragma once

#include <gtk/gtk.h>

#include "document/settlement/settlement-view.h"

#define TS_TYPE_ERA_SLIDER (ts_era_slider_get_type ())
G_DECLARE_FINAL_TYPE (TsEraSlider, ts_era_slider, TS, ERA_SLIDER, GtkBox)

void ts_era_slider_show (TsEraSlider *self, TsSettlementView *view);
