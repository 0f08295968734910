#include "render/painter.h"

#include <string.h>

double
ts_guess_char_width (gunichar c)
{
  if (g_unichar_iszerowidth (c))
    return 0;
  if (g_unichar_iswide (c) || (c < 128 && strchr ("mwMW@%", (int) c)))
    return 1;
  if (c < 128 && strchr (" fijlrtI.,:;'!", (int) c))
    return 0.35;
  return g_unichar_isupper (c) ? 0.72 : 0.62;
}

double
ts_guess_text_width (const char *text)
{
  double ems = 0;

  for (; *text; text = g_utf8_next_char (text))
    ems += ts_guess_char_width (g_utf8_get_char (text));
  return ems;
}
