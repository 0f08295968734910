#include "app/widgets/file-filter.h"

#include <glib/gi18n.h>

GtkFileFilter *
ts_file_filter_new (const TsFormat *format)
{
  GtkFileFilter *filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, _ (format->name));
  for (const char *const *suffix = format->suffixes; *suffix; suffix++)
    gtk_file_filter_add_suffix (filter, *suffix);
  return filter;
}
