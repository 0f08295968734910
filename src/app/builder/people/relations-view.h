/* The drawing of who loves, owes and hates whom. It selects people and ties through "win.select".
 */
#pragma once

#include <gtk/gtk.h>

#include "document/settlement/settlement-view.h"
#include "render/relations.h"

#define TS_TYPE_RELATIONS_VIEW (ts_relations_view_get_type ())
G_DECLARE_FINAL_TYPE (TsRelationsView, ts_relations_view, TS, RELATIONS_VIEW, GtkWidget)

GtkWidget *ts_relations_view_new (TsSettlementView *view);

/* Valid until the next change. */
const TsRelations *ts_relations_view_get_drawing (TsRelationsView *self);
