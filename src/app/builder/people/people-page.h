/* The ruler, the factions and the notables, with a search that finds everybody else too. Choosing
 * one activates "win.select". */
#pragma once

#include <gtk/gtk.h>

#include "document/settlement/settlement-view.h"

#define TS_TYPE_PEOPLE_PAGE (ts_people_page_get_type ())
G_DECLARE_FINAL_TYPE (TsPeoplePage, ts_people_page, TS, PEOPLE_PAGE, GtkBox)

/* It follows the view while it is on show. */
GtkWidget *ts_people_page_new (TsSettlementView *view);
void ts_people_page_start_search (TsPeoplePage *self);
void ts_people_page_clear_search (TsPeoplePage *self);
GtkMenuButton *ts_people_page_get_add_button (TsPeoplePage *self);
