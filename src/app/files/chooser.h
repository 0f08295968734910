/* Asks for a file in one of Talestead's formats. */
#pragma once

#include "app/compat.h"
#include "document/document.h"

GtkFileFilter *ts_file_filter_new (const TsFormat *format);

/* The document's title as the start of a file's name, and then ending. */
char *ts_chooser_suggest_name (TsDocument *document, const char *ending);

/* Starts in the document's folder. A name that is typed without a suffix gets the format's. */
void ts_chooser_save (GtkWindow *window, const char *title, const TsFormat *format,
                      TsDocument *document, const char *name, TsChosenFunc chosen, gpointer data);
