#include "formats/settlement/tables/dice-formula.h"

#define MAX_TOTAL 100000
#define MAX_WAYS 1e14

static const char *
skip_spaces (const char *p)
{
  return p + strspn (p, " ");
}

static guint
take_count (const char **p)
{
  guint count = 0;

  for (; g_ascii_isdigit (**p); ++*p)
    count = MIN (count * 10 + g_ascii_digit_value (**p), MAX_TOTAL + 1);
  return count;
}

/* "2d6" or "d6*10". NULL if there is none. */
static const char *
take_dice (const char *p, TsFormula *self)
{
  guint count = g_ascii_isdigit (*p) ? take_count (&p) : 1;
  guint worth = 1;
  guint sides;

  if (g_ascii_tolower (*p++) != 'd')
    return NULL;
  sides = *p == '%' ? 100 : take_count (&p);
  p += *p == '%';
  if (*skip_spaces (p) == '*' && g_ascii_isdigit (*skip_spaces (skip_spaces (p) + 1)))
    {
      p = skip_spaces (skip_spaces (p) + 1);
      worth = take_count (&p);
    }
  if (count == 0 || sides == 0 || worth == 0 || count > TS_MAX_FORMULA_DICE - self->n_dice)
    return NULL;

  for (; count > 0; count--)
    {
      self->sides[self->n_dice] = sides;
      self->worth[self->n_dice++] = worth;
    }
  return p;
}

static gboolean
is_countable (const TsFormula *self)
{
  double ways = 1;
  double total = ABS (self->bonus);

  for (guint i = 0; i < self->n_dice; i++)
    {
      ways *= self->sides[i];
      total += (double) self->sides[i] * self->worth[i];
    }
  return ways <= MAX_WAYS && total <= MAX_TOTAL;
}

const char *
ts_formula_parse (const char *text, TsFormulaOrigin origin, TsFormula *formula)
{
  TsFormula found = { origin };
  const char *p = take_dice (text, &found);

  while (p && (*skip_spaces (p) == '+' || *p == '-') && ABS (found.bonus) <= MAX_TOTAL)
    {
      int sign = *p == '-' ? -1 : 1;
      const char *term = skip_spaces (skip_spaces (p) + 1);
      const char *end = sign > 0 ? take_dice (term, &found) : NULL;

      if (!end && !g_ascii_isdigit (*term))
        break;
      if (!end)
        found.bonus += sign * (int) take_count (&term);
      p = end ? end : term;
    }
  if (!p || g_ascii_isalnum (*p) || !is_countable (&found))
    return NULL;

  *formula = found;
  return p;
}

gboolean
ts_formula_find (const char *text, TsFormulaOrigin origin, TsFormula *formula)
{
  for (const char *p = text; *p; p++)
    if ((p == text || !g_ascii_isalnum (p[-1])) && ts_formula_parse (p, origin, formula))
      return TRUE;
  return FALSE;
}

static gboolean
from_digits (guint low, guint high, TsFormula *self)
{
  if (low != 11 && low != 111 && low != 1111)
    return FALSE;

  for (guint worth = 1; worth < low; worth *= 10, high /= 10)
    {
      if (high % 10 < 2)
        return FALSE;
      self->sides[self->n_dice] = high % 10;
      self->worth[self->n_dice++] = worth;
    }
  return high == 0;
}

gboolean
ts_formula_from_span (guint low, guint high, TsFormula *formula)
{
  static const guint usual[] = { 4, 6, 8, 10, 12, 20 };

  *formula = (TsFormula){ TS_FORMULA_MENTIONED };
  for (gsize i = 0; low >= 2 && low <= 4 && i < G_N_ELEMENTS (usual); i++)
    if (high == low * usual[i])
      {
        for (; formula->n_dice < low; formula->n_dice++)
          {
            formula->sides[formula->n_dice] = usual[i];
            formula->worth[formula->n_dice] = 1;
          }
        return TRUE;
      }
  return from_digits (low, high, formula);
}

int
ts_formula_get_min (const TsFormula *self)
{
  int total = self->bonus;

  for (guint i = 0; i < self->n_dice; i++)
    total += (int) self->worth[i];
  return total;
}

int
ts_formula_get_max (const TsFormula *self)
{
  int total = self->bonus;

  for (guint i = 0; i < self->n_dice; i++)
    total += (int) (self->worth[i] * self->sides[i]);
  return total;
}

guint64 *
ts_formula_count_ways (const TsFormula *self)
{
  guint length = ts_formula_get_max (self) - ts_formula_get_min (self) + 1;
  guint64 *ways = g_new0 (guint64, length);

  /* With one more die, a total has the ways of a window of earlier totals: a running sum, less the
   * same sum one die's width before. */
  ways[0] = 1;
  for (guint i = 0; i < self->n_dice; i++)
    {
      guint width = self->sides[i] * self->worth[i];

      for (guint total = self->worth[i]; total < length; total++)
        ways[total] += ways[total - self->worth[i]];
      for (guint total = length; total-- > width;)
        ways[total] -= ways[total - width];
    }
  return ways;
}

char *
ts_formula_to_string (const TsFormula *self)
{
  return self->worth[self->n_dice - 1] > 1
             ? g_strdup_printf ("d%d", ts_formula_get_max (self))
             : g_strdup_printf ("%ud%u", self->n_dice, self->sides[0]);
}
