#include "story/limit-precheck.h"

#include <string.h>

#include "story/parse.h"

/* Sixteen bytes at a time. A comparison gives -1 in each lane where it holds. */
typedef signed char Lanes __attribute__ ((vector_size (16)));

#define WINDOW (sizeof (Lanes) + 4)
#define MAX_BLOCKS 120 /* before a lane could overflow */

typedef struct
{
  Lanes openers; /* counts of what can begin a level of nesting */
  Lanes dice;    /* where 100d or d1000 stands, with any digits */
} Tally;

static Lanes
load (const char *p)
{
  Lanes lanes;

  memcpy (&lanes, p, sizeof lanes);
  return lanes;
}

static Lanes
digits (const char *p)
{
  return (load (p) >= '0') & (load (p) <= '9');
}

static void
tally_block (Tally *tally, const char *p)
{
  Lanes here = load (p);

  tally->openers -= (here == '(') | (here == '[') | (here == '{') | (here == '-') | (here == '!') |
                    ((here == 'n') & (load (p + 1) == 'o') & (load (p + 2) == 't'));
  tally->dice |=
      digits (p + 1) & digits (p + 2) &
      ((digits (p) & (load (p + 3) == 'd')) | ((here == 'd') & digits (p + 3) & digits (p + 4)));
}

gboolean
ts_may_pass_limits (const char *start, const char *end)
{
  int score = 0;

  for (const char *p = start; p < end && score <= TS_MAX_NESTING;)
    {
      Tally tally = { 0 };

      for (int n = 0; n < MAX_BLOCKS && p < end; n++, p += MIN ((gsize) (end - p), sizeof (Lanes)))
        {
          char last[WINDOW] = { 0 };

          tally_block (&tally, (gsize) (end - p) >= WINDOW ? p : memcpy (last, p, end - p));
        }
      for (gsize i = 0; i < sizeof (Lanes); i++)
        score += tally.dice[i] ? TS_MAX_NESTING + 1 : tally.openers[i];
    }
  return score > TS_MAX_NESTING;
}
