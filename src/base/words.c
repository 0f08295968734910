#include "base/words.h"

#include <glib/gi18n.h>

#define MAX_WORD 48
#define MAX_LOOKED_AT 2000
#define MAX_COMPARED 300

char *
ts_words_fold (const char *text)
{
  GString *folded = g_string_new (NULL);

  for (const char *p = text; *p; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      if (c != '_' && c != '-' && !g_unichar_isspace (c))
        g_string_append_unichar (folded, g_unichar_tolower (c));
    }
  return g_string_free (folded, FALSE);
}

static char *
caseless (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *folded = g_utf8_casefold (valid, -1);

  return g_utf8_normalize (folded, -1, G_NORMALIZE_ALL);
}

char *
ts_words_unaccent (const char *text)
{
  g_autofree char *apart = caseless (text);
  GString *bare = g_string_new (NULL);

  for (const char *p = apart; *p; p = g_utf8_next_char (p))
    if (!g_unichar_ismark (g_utf8_get_char (p)))
      g_string_append_unichar (bare, g_utf8_get_char (p));
  return g_string_free (bare, FALSE);
}

gboolean
ts_words_equal_caseless (const char *a, const char *b)
{
  g_autofree char *plain_a = caseless (a);
  g_autofree char *plain_b = caseless (b);

  return g_str_equal (plain_a, plain_b);
}

char *
ts_words_shorten (const char *text, guint max_chars)
{
  GString *line = g_string_new (NULL);
  gsize cut = 0;

  for (guint n = 0; *text; text = g_utf8_next_char (text), n++)
    {
      gunichar c = g_utf8_get_char (text);

      if (n == max_chars)
        {
          g_string_append (g_string_truncate (line, cut), "…");
          break;
        }
      cut = line->len;
      g_string_append_unichar (line, g_unichar_iscntrl (c) ? ' ' : c);
    }
  return g_string_free (line, FALSE);
}

typedef struct
{
  gunichar letters[MAX_WORD];
  int length;
} Word;

static gboolean
spell (const char *text, Word *word)
{
  for (word->length = 0; *text; text = g_utf8_next_char (text))
    {
      if (word->length == MAX_WORD)
        return FALSE;
      word->letters[word->length++] = g_unichar_tolower (g_utf8_get_char (text));
    }
  return TRUE;
}

/* Letters to add, drop, change or swap to turn one word into the other. */
static int
count_slips (const Word *a, const Word *b)
{
  int cost[MAX_WORD + 1][MAX_WORD + 1];

  for (int i = 0; i <= a->length; i++)
    for (int j = 0; j <= b->length; j++)
      {
        int best = i + j;

        if (i > 0 && j > 0)
          {
            best = MIN (cost[i - 1][j], cost[i][j - 1]) + 1;
            best = MIN (best, cost[i - 1][j - 1] + (a->letters[i - 1] != b->letters[j - 1]));
          }
        if (i > 1 && j > 1 && a->letters[i - 1] == b->letters[j - 2] &&
            a->letters[i - 2] == b->letters[j - 1])
          best = MIN (best, cost[i - 2][j - 2] + 1);
        cost[i][j] = best;
      }
  return cost[a->length][b->length];
}

const char *
ts_words_suggest (const char *word, const char *const *candidates, gsize n_candidates)
{
  const char *best = NULL;
  guint n_compared = 0;
  Word typed, candidate;
  int allowed;

  if (!spell (word, &typed))
    return NULL;

  allowed = typed.length < 3 ? 0 : typed.length < 6 ? 1 : 2;
  for (gsize i = 0; i < MIN (n_candidates, MAX_LOOKED_AT) && n_compared < MAX_COMPARED; i++)
    {
      int slips;

      if (!spell (candidates[i], &candidate) || ABS (candidate.length - typed.length) > allowed)
        continue;

      n_compared++;
      slips = count_slips (&typed, &candidate);
      if (slips <= allowed)
        {
          best = candidates[i];
          allowed = slips - 1;
        }
    }
  return best;
}

static char *
group_digits (guint64 number, const char *separator)
{
  GString *digits = g_string_new (NULL);

  g_string_printf (digits, "%" G_GUINT64_FORMAT, number);
  for (gssize at = (gssize) digits->len - 3; at > 0; at -= 3)
    g_string_insert (digits, at, separator);
  return g_string_free (digits, FALSE);
}

char *
ts_words_number (guint64 number)
{
  /* Translators: what stands between the 1 and the 450 of 1,450. */
  return group_digits (number, C_ ("thousands separator", ","));
}

char *
ts_words_english_number (guint64 number)
{
  return group_digits (number, ",");
}
