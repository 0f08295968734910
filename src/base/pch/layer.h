/* Precompiled for the larger layers below the windows. */
#include <gio/gio.h>
