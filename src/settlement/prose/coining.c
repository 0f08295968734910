/* The beginning of one sample, perhaps a syllable of another, and the end of a third. Each is cut
 * between a vowel and a consonant, so the result has no run of letters that they lack. */
#include "settlement/prose/coining.h"

#include <string.h>

#include "settlement/lexicon.h"

#define N_TRIES 20
#define MAX_CUTS 16

typedef struct
{
  const char *text;
  gsize cuts[MAX_CUTS];
  guint n_cuts;
} Sample;

static gboolean
is_vowel (const char *p)
{
  gunichar parts[G_UNICHAR_MAX_DECOMPOSITION_LENGTH];
  char letter[8] = { 0 };

  g_unichar_fully_decompose (g_unichar_tolower (g_utf8_get_char (p)), FALSE, parts,
                             G_N_ELEMENTS (parts));
  g_unichar_to_utf8 (parts[0], letter);
  return *p && strstr ("aeiouyæøаеиоуыэюяαεηιουω", letter);
}

/* In a script whose vowels we do not know, a name may be cut anywhere. */
static Sample
pick_sample (const GArray *samples, TsRandom *random)
{
  Sample self = {
    g_array_index (samples, TsWordLine, ts_random_below (random, samples->len)).text
  };
  gboolean has_vowel = FALSE;

  for (const char *p = self.text; *p; p = g_utf8_next_char (p))
    has_vowel |= is_vowel (p);
  for (const char *p = self.text; *p && self.n_cuts < MAX_CUTS; p = g_utf8_next_char (p))
    {
      const char *next = g_utf8_next_char (p);

      if (*next && !g_unichar_ismark (g_utf8_get_char (next)) &&
          (!has_vowel || (is_vowel (p) && !is_vowel (next))))
        self.cuts[self.n_cuts++] = next - self.text;
    }
  if (self.n_cuts == 0)
    self.cuts[self.n_cuts++] = strlen (self.text);
  return self;
}

static char *
splice (const GArray *samples, TsRandom *random)
{
  Sample head = pick_sample (samples, random), middle = pick_sample (samples, random);
  Sample tail = pick_sample (samples, random);
  guint cut = ts_random_below (random, MIN (head.n_cuts, 2));
  GString *name = g_string_new_len (head.text, (gssize) head.cuts[cut]);

  if (cut == 0 && middle.n_cuts > 1 && ts_random_below (random, 2))
    g_string_append_len (name, middle.text + middle.cuts[0],
                         (gssize) (middle.cuts[1] - middle.cuts[0]));
  g_string_append (name,
                   tail.text +
                       tail.cuts[tail.n_cuts - 1 - ts_random_below (random, MIN (tail.n_cuts, 2))]);
  return g_string_free (name, FALSE);
}

static gboolean
is_new_and_fitting (const GArray *samples, const char *name)
{
  glong length = g_utf8_strlen (name, -1), shortest = G_MAXLONG, longest = 0;

  for (TS_EACH (const TsWordLine, sample, samples))
    {
      if (g_str_equal (sample->text, name))
        return FALSE;
      shortest = MIN (shortest, g_utf8_strlen (sample->text, -1));
      longest = MAX (longest, g_utf8_strlen (sample->text, -1));
    }
  return length >= shortest && length <= longest + 1;
}

char *
ts_name_coin (const GArray *samples, TsRandom *random)
{
  char *name = NULL;

  for (guint i = 0;
       i < N_TRIES && samples->len > 0 && !(name && is_new_and_fitting (samples, name)); i++)
    {
      g_free (name);
      name = splice (samples, random);
    }
  return name;
}
