#include "story/answers.h"

#include <glib/gi18n.h>

#include "base/error.h"

static GString *
tidy (const char *typed)
{
  g_autofree char *valid = g_utf8_make_valid (typed, -1);
  GString *out = g_string_new (NULL);
  gsize end = 0;

  for (const char *p = valid; *p; p = g_utf8_next_char (p))
    {
      gunichar c = g_unichar_iscntrl (g_utf8_get_char (p)) ? ' ' : g_utf8_get_char (p);

      if (out->len > 0 || !g_unichar_isspace (c))
        g_string_append_unichar (out, c);
      if (!g_unichar_isspace (c))
        end = out->len;
    }
  return g_string_truncate (out, end);
}

/* In the digits of any script. */
static gboolean
read_number (const char *text, gint64 *number)
{
  gunichar sign = g_utf8_get_char (text);
  gboolean is_negative = sign == '-' || sign == 0x2212;
  const char *first = is_negative || sign == '+' ? g_utf8_next_char (text) : text;

  *number = 0;
  for (const char *p = first; *p; p = g_utf8_next_char (p))
    {
      if (!g_unichar_isdigit (g_utf8_get_char (p)))
        return FALSE;
      *number =
          MIN (*number * 10 + g_unichar_digit_value (g_utf8_get_char (p)), TS_MAX_INTEGER + 1);
    }
  *number = is_negative ? -*number : *number;
  return *first != '\0';
}

static gboolean
refuse_number (const TsVariable *variable, gboolean is_huge, GError **error)
{
  gboolean has_low = variable->low > -TS_MAX_INTEGER, has_high = variable->high < TS_MAX_INTEGER;

  if (!is_huge && has_low && !has_high)
    return ts_fail (error, TS_ERROR_USAGE, _ ("Type a whole number, %d or more."), variable->low);
  if (!is_huge && has_high && !has_low)
    return ts_fail (error, TS_ERROR_USAGE, _ ("Type a whole number, %d or less."), variable->high);
  if (!is_huge && !has_low)
    return ts_fail (error, TS_ERROR_USAGE, _ ("Type a whole number."));
  return ts_fail (error, TS_ERROR_USAGE, _ ("Type a whole number from %d to %d."), variable->low,
                  variable->high);
}

gboolean
ts_answer_read (const TsVariable *variable, const char *typed, TsValuePool *pool, TsValue *value,
                GError **error)
{
  g_autoptr (GString) text = tidy (typed);
  gint64 number;

  if (g_utf8_strlen (text->str, -1) > TS_MAX_ANSWER)
    return ts_fail (error, TS_ERROR_USAGE, _ ("An answer can have at most 200 characters."));
  if (variable->type == TS_TYPE_TEXT)
    {
      *value = ts_value_from_text (text->str, pool);
      return TRUE;
    }

  if (!read_number (text->str, &number) || number < variable->low || number > variable->high)
    return refuse_number (variable, ABS (number) > TS_MAX_INTEGER, error);
  *value = ts_value_from_number (number);
  return TRUE;
}
