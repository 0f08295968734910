/* One page of docs, as widgets. A link activates "help.open" with its target. */
#pragma once

#include <gtk/gtk.h>

#define TS_HELP_PAGES "/org/talestead/Talestead/help/pages/"

/* name is a file's, such as "builder.md". Both are NULL if no such page is compiled in. */
char *ts_help_page_dup_title (const char *name);
GtkWidget *ts_help_page_new (const char *name);

/* The heading with this anchor, or NULL. */
GtkWidget *ts_help_page_find (GtkWidget *page, const char *anchor);
