#include "settlement/english.h"

#include <string.h>

#define MAX_HEADWORDS 4

static gboolean
starts_with_any (const char *text, const char *const *starts)
{
  for (; *starts; starts++)
    if (g_ascii_strncasecmp (text, *starts, strlen (*starts)) == 0)
      return TRUE;
  return FALSE;
}

const char *
ts_english_get_article (const char *noun)
{
  static const char *const consonants[] = { "univ", "unic", "unio", "unif", "uniq", "use",
                                            "usu",  "eu",   "ewe",  "one",  "once", NULL };
  static const char *const vowels[] = { "a",    "e",    "i",     "o",    "u",
                                        "hour", "hono", "hones", "heir", NULL };

  return starts_with_any (noun, vowels) && !starts_with_any (noun, consonants) ? "an " : "a ";
}

const char *
ts_english_get_possessive (const char *name)
{
  if (g_str_has_suffix (name, "’s") || g_str_has_suffix (name, "'s") ||
      g_str_has_suffix (name, "’"))
    return "";
  return g_str_has_suffix (name, "s") && !g_str_has_suffix (name, "ss") ? "’" : "’s";
}

gboolean
ts_english_has_title (const char *name)
{
  static const char *const titles[] = {
    "the ",    "a ",      "old ",    "young ",    "big ",     "little ", "mad ",
    "black ",  "red ",    "sir ",    "dame ",     "lord ",    "lady ",   "king ",
    "queen ",  "mother ", "father ", "brother ",  "sister ",  "aunt ",   "uncle ",
    "granny ", "widow ",  "master ", "mistress ", "captain ", "doctor ", "dr ",
    "dr. ",    "mr ",     "mr. ",    "mrs ",      "mrs. ",    "miss ",   NULL,
  };

  return starts_with_any (name, titles);
}

void
ts_english_capitalise (GString *text, gsize offset)
{
  const char *at = text->str + offset;
  gunichar c = g_utf8_get_char (at);

  if (g_unichar_islower (c))
    {
      g_string_erase (text, (gssize) offset, g_utf8_next_char (at) - at);
      g_string_insert_unichar (text, (gssize) offset, g_unichar_totitle (c));
    }
}

gboolean
ts_english_ends_sentence (const char *text, gsize length)
{
  gsize end = length;

  while (end > 0 && text[end - 1] == ' ')
    end--;
  return end == 0 || text[end - 1] == '\n' || (end < length && strchr (".!?", text[end - 1]));
}

char *
ts_english_get_headword (const char *entry)
{
  static const char *const articles[] = { "a ", "an ", "the ", NULL };
  static const char *const breaks[] = { ",",      ";",      ":",       "(",    "[",
                                        "/",      ". ",     " - ",     " – ",  "—",
                                        " with ", " that ", " where ", " or ", NULL };
  const char *start = starts_with_any (entry, articles) ? strchr (entry, ' ') + 1 : entry;
  const char *end = start;
  guint n_words = 1;

  while (*end && (end == start || !starts_with_any (end, breaks)) && end - start < 60 &&
         (*end != ' ' || ++n_words <= MAX_HEADWORDS))
    end = g_utf8_next_char (end);
  return g_strchomp (g_strndup (start, end - start));
}

char *
ts_english_get_noun (const char *entry)
{
  g_autofree char *headword = ts_english_get_headword (entry);

  return g_utf8_strdown (headword, -1);
}
