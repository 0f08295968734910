/* The tables' name, their numbered list with each entry's chance, and its commands. */
#pragma once

#include <gtk/gtk.h>

#include "document/settlement/workspace.h"

#define TS_TYPE_TABLES_PAGE (ts_tables_page_get_type ())
G_DECLARE_FINAL_TYPE (TsTablesPage, ts_tables_page, TS, TABLES_PAGE, GtkBox)

GtkWidget *ts_tables_page_new (TsWorkspace *workspace);
