/* A file chooser's filter for a format. */
#pragma once

#include <gtk/gtk.h>

#include "formats/formats.h"

GtkFileFilter *ts_file_filter_new (const TsFormat *format);
