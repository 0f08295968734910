#include "story/collections.h"

static gboolean
is_endless (TsValue value)
{
  return ts_value_equal (value, TS_ENDLESS_TEXT) || ts_value_equal (value, TS_ENDLESS_LIST);
}

TsValue
ts_text_join (TsValue left, TsValue right, TsValuePool *pool)
{
  g_autofree char *first = ts_value_format (left, pool);
  g_autofree char *second = ts_value_format (right, pool);

  return is_endless (left) || is_endless (right)
             ? TS_ENDLESS_TEXT
             : ts_value_make_text (g_string_append (g_string_new (first), second), pool);
}

/* Quotation marks may come first, but "3 apples" has no letter to raise. */
TsValue
ts_text_capital (TsValue text, TsValue unused, TsValuePool *pool)
{
  const char *start = ts_value_get_text (text, pool), *p = start;
  GString *out;

  while (*p && !g_unichar_isalnum (g_utf8_get_char (p)))
    p = g_utf8_next_char (p);
  if (!*p)
    return text;

  out = g_string_append_unichar (g_string_new_len (start, p - start),
                                 g_unichar_toupper (g_utf8_get_char (p)));
  return ts_value_make_text (g_string_append (out, g_utf8_next_char (p)), pool);
}

/* Not the marks of Hindi or Japanese, which make other words. */
static gboolean
is_accent (gunichar c)
{
  return g_unichar_ismark (c) &&
         ((c >= 0x300 && c <= 0x36f) || (c >= 0x591 && c <= 0x5c7) || (c >= 0x64b && c <= 0x65f));
}

static gboolean
is_punctuation (gunichar c)
{
  return g_unichar_type (c) >= G_UNICODE_CONNECT_PUNCTUATION &&
         g_unichar_type (c) <= G_UNICODE_OPEN_PUNCTUATION;
}

static void
append_plain_letter (GString *out, gunichar c)
{
  /* Unicode does not take these apart. */
  static const char *const letters[][2] = { { "ø", "o" }, { "ł", "l" },  { "đ", "d" }, { "ħ", "h" },
                                            { "ı", "i" }, { "æ", "ae" }, { "œ", "oe" } };

  for (gsize i = 0; i < G_N_ELEMENTS (letters); i++)
    if (c == g_utf8_get_char (letters[i][0]))
      {
        g_string_append (out, letters[i][1]);
        return;
      }
  g_string_append_unichar (out, c);
}

static char *
fold (const char *text, gboolean punctuation_parts)
{
  g_autofree char *apart = g_utf8_normalize (text, -1, G_NORMALIZE_NFKD);
  g_autofree char *lower = g_utf8_casefold (apart, -1);
  GString *out = g_string_new (NULL);
  gboolean has_gap = FALSE;

  for (const char *p = lower; *p; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      if (g_unichar_isspace (c) || is_punctuation (c))
        has_gap |= punctuation_parts || g_unichar_isspace (c);
      else if (!is_accent (c))
        {
          append_plain_letter (g_string_append (out, has_gap && out->len > 0 ? " " : ""), c);
          has_gap = FALSE;
        }
    }
  return g_string_free (out, FALSE);
}

/* Spares folding the whole of a long text, which a search would do a great many times. */
static gboolean
is_longer (const char *text, const char *folded)
{
  g_autofree char *start = strlen (text) > 400 ? g_utf8_substring (text, 0, 100) : NULL;
  g_autofree char *folded_start = start ? fold (start, FALSE) : NULL;

  return start && strlen (folded_start) > strlen (folded);
}

/* "ice-cream" is both "icecream" and "ice cream". */
static TsValue
compare_folded (TsValue text, TsValue list, TsValuePool *pool)
{
  const char *typed = ts_value_get_text (text, pool);
  guint n_items;
  const TsValue *items = ts_value_get_items (list, pool, &n_items);

  for (gboolean parts = FALSE; parts <= TRUE; parts++)
    {
      g_autofree char *given = NULL;

      for (guint i = 0; i < n_items; i++)
        {
          g_autofree char *wanted = fold (ts_value_get_text (items[i], pool), parts);

          if (!given && !is_longer (typed, wanted))
            given = fold (typed, parts);
          if (g_strcmp0 (given, wanted) == 0)
            return ts_value_from_flag (TRUE);
        }
    }
  return ts_value_from_flag (FALSE);
}

/* Folding costs as much as a hundred other operations, and a search asks the same again and again.
 */
TsValue
ts_text_matches (TsValue text, TsValue list, TsValuePool *pool)
{
  return ts_value_pool_memoise (pool, compare_folded, text, list);
}

/* A text stands for the list of itself alone. */
static const TsValue *
get_items (const TsValue *value, TsValuePool *pool, guint *n_items)
{
  *n_items = 1;
  return ts_value_get_type (*value) == TS_TYPE_LIST ? ts_value_get_items (*value, pool, n_items)
                                                    : value;
}

static gboolean
contains (const TsValue *items, guint n_items, TsValue item)
{
  for (guint i = 0; i < n_items; i++)
    if (ts_value_equal (items[i], item))
      return TRUE;
  return FALSE;
}

static TsValue
change (TsValue list, TsValue other, gboolean adds, TsValuePool *pool)
{
  guint n_old, n_others, n = 0;
  const TsValue *old = get_items (&list, pool, &n_old);
  const TsValue *others = get_items (&other, pool, &n_others);
  g_autofree TsValue *items = g_new (TsValue, n_old + n_others + 1);

  for (guint i = 0; i < n_old; i++)
    if (adds || !contains (others, n_others, old[i]))
      items[n++] = old[i];
  for (guint i = 0; adds && i < n_others; i++)
    if (!contains (old, n_old, others[i]))
      items[n++] = others[i];
  return is_endless (list) || is_endless (other) || n > 2 * TS_MAX_ITEMS
             ? TS_ENDLESS_LIST
             : ts_value_make_list (items, n, pool);
}

TsValue
ts_list_add (TsValue list, TsValue more, TsValuePool *pool)
{
  return change (list, more, TRUE, pool);
}

TsValue
ts_list_remove (TsValue list, TsValue less, TsValuePool *pool)
{
  return change (list, less, FALSE, pool);
}

TsValue
ts_list_has (TsValue text, TsValue list, TsValuePool *pool)
{
  guint n_items;
  const TsValue *items = ts_value_get_items (list, pool, &n_items);

  return ts_value_from_flag (contains (items, n_items, text));
}

TsValue
ts_list_lacks (TsValue text, TsValue list, TsValuePool *pool)
{
  return ts_value_from_flag (!ts_value_is_true (ts_list_has (text, list, pool)));
}

TsValue
ts_list_count (TsValue list, TsValue unused, TsValuePool *pool)
{
  guint n_items;

  ts_value_get_items (list, pool, &n_items);
  return ts_value_from_number (n_items);
}

TsValue
ts_list_join (TsValue list, TsValue last, TsValuePool *pool)
{
  return ts_value_make_text (
      ts_value_append_items (g_string_new (NULL), list, ts_value_get_text (last, pool), pool),
      pool);
}

TsValue
ts_list_item (TsValue list, TsValue place, TsValuePool *pool)
{
  int number = ts_value_get_number (place);
  guint n_items;
  const TsValue *items = ts_value_get_items (list, pool, &n_items);

  return number >= 1 && (guint) number <= n_items ? items[number - 1]
                                                  : ts_value_from_text ("", pool);
}

TsValue
ts_list_pick (TsValue list, TsValue place, TsValuePool *pool)
{
  guint n_items;

  return ts_value_get_items (list, pool, &n_items)[ts_value_get_number (place) - 1];
}
