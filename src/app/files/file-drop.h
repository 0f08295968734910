/* Lets a file or folder be dropped anywhere on a window. */
#pragma once

#include "app/compat.h"

void ts_file_drop_attach (GtkWindow *window, TsChosenFunc dropped);
