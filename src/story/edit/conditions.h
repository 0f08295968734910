/* Joins and reverses conditions as an author would write them. */
#pragma once

#include <glib.h>

/* first may be "". */
char *ts_condition_join (const char *first, const char *second);

/* The opposite of a sound condition. */
char *ts_condition_negate (const char *condition);
