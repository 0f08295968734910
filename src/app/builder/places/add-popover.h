/* The three ways to add a place that no die gave: one's own, the essentials, and "Also include". */
#pragma once

#include <gtk/gtk.h>

#include "settlement/settlement.h"

#define TS_TYPE_ADD_POPOVER (ts_add_popover_get_type ())
G_DECLARE_FINAL_TYPE (TsAddPopover, ts_add_popover, TS, ADD_POPOVER, GtkPopover)

void ts_add_popover_show (TsAddPopover *self, TsSettlement *settlement);

/* "Missing: Tavern, Smithy", or NULL if nothing is. */
char *ts_describe_missing_essentials (const TsSettlement *settlement);
