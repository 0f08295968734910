/* Precompiled, because reading GTK's headers is most of the cost of compiling a widget. */
#include <adwaita.h>
