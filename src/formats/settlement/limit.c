#include "formats/settlement/limit.h"

#include <glib/gi18n.h>

#include "base/words.h"

char *
ts_limit_describe (const char *member, gint64 max, TsMeasure measure)
{
  g_autofree char *number = ts_words_number (max);

  switch (measure)
    {
    case TS_MEASURE_VALUE:
      return g_strdup_printf (_ ("“%s” may be at most %s."), member, number);
    case TS_MEASURE_ITEMS:
      return g_strdup_printf (_ ("“%s” may list at most %s items."), member, number);
    case TS_MEASURE_PLACES:
      return g_strdup_printf (_ ("A settlement may have at most %s places."), number);
    case TS_MEASURE_EVENTS:
      return g_strdup_printf (_ ("A history may have at most %s events."), number);
    case TS_MEASURE_FACES:
      return g_strdup_printf (_ ("A table may have at most %s faces."), number);
    case TS_MEASURE_CHARACTERS:
      return g_strdup_printf (_ ("“%s” may have at most %s characters."), member, number);
    case TS_MEASURE_BYTES:
      return g_strdup_printf (_ ("“%s” may have at most %s bytes."), member, number);
    case TS_MEASURE_MENTIONS:
      return g_strdup_printf (_ ("“%s” may mention at most %s other names."), member, number);
    case TS_MEASURE_POINTS:
      return g_strdup_printf (_ ("A shape in “%s” may have at most %s points."), member, number);
    case TS_MEASURE_METRES:
      return g_strdup_printf (_ ("A shape in “%s” may be at most %s metres from the centre."),
                              member, number);
    }
  g_return_val_if_reached (NULL);
}
