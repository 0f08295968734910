/* The numbered list with each entry's chance, and the commands that edit it. */
#pragma once

#include <gtk/gtk.h>

#include "document/settlement/settlement-document.h"

#define TS_TYPE_TABLES_PAGE (ts_tables_page_get_type ())
G_DECLARE_FINAL_TYPE (TsTablesPage, ts_tables_page, TS, TABLES_PAGE, GtkBox)

void ts_tables_page_set_document (TsTablesPage *self, TsSettlementDocument *document);
