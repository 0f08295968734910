#include "settlement/size.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/words.h"

static const TsRule rules[TS_N_SIZES] = {
  { N_ ("Thorp"), { 20, 80 }, 5, TS_SIZE_THORP, TS_SIZE_THORP },
  { N_ ("Hamlet"), { 81, 400 }, 8, TS_SIZE_THORP, TS_SIZE_HAMLET },
  { N_ ("Village"), { 401, 900 }, 12, TS_SIZE_THORP, TS_SIZE_VILLAGE },
  { N_ ("Small Town"), { 901, 2000 }, 12, TS_SIZE_HAMLET, TS_SIZE_SMALL_TOWN },
  { N_ ("Large Town"), { 2001, 5000 }, 12, TS_SIZE_VILLAGE, TS_SIZE_LARGE_TOWN },
  { N_ ("Small City"), { 5001, 12000 }, 12, TS_SIZE_SMALL_TOWN, TS_SIZE_SMALL_CITY },
  { N_ ("Large City"), { 12001, 25000 }, 12, TS_SIZE_LARGE_TOWN, TS_SIZE_LARGE_CITY },
  { N_ ("Metropolis"), { 25001, 0 }, 16, TS_SIZE_LARGE_TOWN, TS_SIZE_LARGE_CITY },
};

const TsRule *
ts_size_get_rule (TsSize size)
{
  g_assert (size < TS_N_SIZES);
  return &rules[size];
}

const char *
ts_size_get_name (TsSize size)
{
  return ts_size_get_rule (size)->name;
}

const char *
ts_size_get_label (TsSize size)
{
  return _ (ts_size_get_name (size));
}

/* Each size's name, then each one's label. */
static const char *const *
get_folded_names (void)
{
  static const char *names[2 * TS_N_SIZES];
  static gsize ready;

  if (g_once_init_enter (&ready))
    {
      for (TsSize size = 0; size < TS_N_SIZES; size++)
        {
          names[size] = ts_words_fold (ts_size_get_name (size));
          names[TS_N_SIZES + size] = ts_words_fold (ts_size_get_label (size));
        }
      g_once_init_leave (&ready, 1);
    }
  return names;
}

static gboolean
find_folded (const char *folded, TsSize *size)
{
  for (guint i = 0; i < 2 * TS_N_SIZES; i++)
    if (g_str_equal (folded, get_folded_names ()[i]))
      {
        *size = i % TS_N_SIZES;
        return TRUE;
      }
  return FALSE;
}

/* The names that hold part, or NULL if there are none. */
static char *
list_names (const char *part)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) names = NULL;

  for (TsSize size = 0; size < TS_N_SIZES; size++)
    {
      g_autofree char *name = ts_words_fold (ts_size_get_name (size));

      if (strstr (name, part))
        g_strv_builder_add (builder, ts_size_get_name (size));
    }
  names = g_strv_builder_end (builder);
  return names[0] ? g_strjoinv (", ", names) : NULL;
}

gboolean
ts_size_parse (const char *text, TsSize *size, GError **error)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *folded = ts_words_fold (valid);
  g_autofree char *names = NULL;

  if (find_folded (folded, size))
    return TRUE;

  names = list_names (folded);
  if (!names)
    names = list_names ("");
  return ts_fail (error, TS_ERROR_USAGE,
                  _ ("“%s” is not a size. Give a population, or one of these: %s."), valid, names);
}

/* Past one thing that may follow a size in a title, or NULL. */
static const char *
skip_title_word (const char *p)
{
  static const char *const words[] = { "businesses", "business", "features", "feature", "tables",
                                       "table",      "lists",    "list",     "(",       ")",
                                       ":",          ",",        "–",        "—" };
  const char *die = p + strspn (p, G_CSET_DIGITS);

  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    if (g_str_has_prefix (p, words[i]))
      return p + strlen (words[i]);
  if (die[0] == 'd' && (g_ascii_isdigit (die[1]) || die[1] == '%'))
    return die + 1 + strspn (die + 1, G_CSET_DIGITS "+%");
  return NULL;
}

/* Every line of a file is tried as a title, and this spares folding most of them. */
static gboolean
may_start_with_size (const char *title)
{
  const char *const *names = get_folded_names ();

  for (guint i = 0; i < 2 * TS_N_SIZES; i++)
    if (names[i][0] == g_ascii_tolower (*title))
      return TRUE;
  return !g_ascii_isalnum (*title);
}

gboolean
ts_size_from_title (const char *title, TsSize *size)
{
  const char *const *names = get_folded_names ();
  g_autofree char *folded =
      may_start_with_size (title) && strlen (title) <= 100 ? ts_words_fold (title) : NULL;

  for (guint i = 0; folded && i < 2 * TS_N_SIZES; i++)
    {
      const char *p = *folded == *names[i] && g_str_has_prefix (folded, names[i])
                          ? folded + strlen (names[i])
                          : NULL;

      while (p && *p)
        p = skip_title_word (p);
      if (p)
        {
          *size = i % TS_N_SIZES;
          return TRUE;
        }
    }
  return FALSE;
}

gboolean
ts_size_from_misspelling (const char *text, TsSize *size)
{
  g_autofree char *folded = strlen (text) <= 20 ? ts_words_fold (text) : NULL;
  const char *name = folded ? ts_words_suggest (folded, get_folded_names (), TS_N_SIZES) : NULL;

  return name && name[0] == folded[0] && find_folded (name, size);
}

char *
ts_band_to_string (TsBand band)
{
  g_autofree char *min = ts_words_number (band.min);
  g_autofree char *max = ts_words_number (band.max);

  return band.max ? g_strdup_printf ("%s–%s", min, max) : g_strdup_printf ("%s+", min);
}

gboolean
ts_band_contains (TsBand band, guint population)
{
  return population >= band.min && population <= (band.max ? band.max : TS_MAX_POPULATION);
}
