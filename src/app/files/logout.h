/* Holds up logging out while work is unsaved, and gets that work into its draft however the
 * application is told to end. */
#pragma once

#include <gtk/gtk.h>

void ts_logout_attach (GtkApplication *application);
