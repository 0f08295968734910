/* Tells, without building it, whether a node could hold too many dice or too deep an expression.
 * Hardly any can, so the limits cost a story little when it opens. It counts bytes of the JSON
 * and reads no tokens, so it must know every sign that can begin a level of nesting. */
#pragma once

#include <glib.h>

gboolean ts_may_pass_limits (const char *start, const char *end);
