/* Says which limit a member of a .settlement file is over. */
#pragma once

#include <glib.h>

typedef enum
{
  TS_MEASURE_VALUE,
  TS_MEASURE_ITEMS,
  TS_MEASURE_PLACES,
  TS_MEASURE_EVENTS,
  TS_MEASURE_FACES,
  TS_MEASURE_CHARACTERS,
  TS_MEASURE_BYTES,
  TS_MEASURE_MENTIONS,
  TS_MEASURE_POINTS,
  TS_MEASURE_METRES,
} TsMeasure;

/* One sentence. */
char *ts_limit_describe (const char *member, gint64 max, TsMeasure measure);
