/* Tells, without building it, whether a node could hold too many dice or too deep an expression.
 * Hardly any can, so the limits cost a story little when it opens. */
#pragma once

#include <glib.h>

gboolean ts_may_pass_limits (const char *start, const char *end);
