/* Talestead's GSettings, found whether the program is installed or runs from its build folder. */
#pragma once

#include <gio/gio.h>

/* part is "reader" or "builder". */
GSettings *ts_settings_new (const char *part);
