/* The list of shortcuts. GTK's own window for this does not fit a narrow screen. */
#pragma once

#include <adwaita.h>

#include "app/help/shortcut-list.h"

void ts_shortcuts_window_show (GtkWindow *parent, TsKeysPage first);
