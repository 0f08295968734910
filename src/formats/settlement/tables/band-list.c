#include "formats/settlement/tables/band-list.h"

#include <glib/gi18n.h>

#include "formats/settlement/lines.h"

#define NUMBER "([0-9]{1,3}(?:[,.'\\s][0-9]{3})+|[0-9]+)"
#define BETWEEN "[\\s|:;,=*\"]*"
#define BAND_LINE                                                                                  \
  "^" BETWEEN "(\\pL[\\pL\\s_-]*)" BETWEEN NUMBER "\\s*(?:(?:[-–—−]|to)\\s*" NUMBER                \
  "|\\+)" BETWEEN "$"
#define MAX_LINE_CHARS 200

/* Past the largest population it stops counting, so it cannot overflow. */
static guint
fetch_number (GMatchInfo *match, int group)
{
  g_autofree char *text = g_match_info_fetch (match, group);
  guint number = 0;

  for (const char *p = text; p && *p && number <= TS_MAX_POPULATION; p++)
    if (g_ascii_isdigit (*p))
      number = number * 10 + g_ascii_digit_value (*p);
  return number;
}

static gboolean
parse_line (GRegex *pattern, const char *line, TsSize *size, TsBand *band)
{
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *name = NULL;

  if (!g_regex_match (pattern, line, 0, &match))
    return FALSE;

  name = g_match_info_fetch (match, 1);
  *band = (TsBand){ fetch_number (match, 2), fetch_number (match, 3) };
  return ts_size_from_title (name, size);
}

gboolean
ts_band_check (TsSource *source, gsize offset, TsSize size, TsBand band, TsProblems *problems)
{
  gboolean open = band.max == 0 && size == TS_SIZE_METROPOLIS;

  if (MAX (band.min, band.max) > TS_MAX_POPULATION)
    ts_problems_add_at (problems, source, offset, TS_PROBLEM_LIMIT,
                        _ ("A population may be at most 1,000,000. Use a smaller number."));
  else if (band.min == 0 || (band.max < band.min && !open))
    ts_problems_add_at (
        problems, source, offset, TS_PROBLEM_SYNTAX,
        _ ("Give the smallest population of a %s, which is 1 or more, and then the largest, as in “20 - 80”."),
        ts_size_get_label (size));
  else
    return TRUE;
  return FALSE;
}

static void
check_join (TsSource *source, gsize offset, const TsBand *bands, TsSize upper, TsProblems *problems)
{
  const char *below = ts_size_get_label (upper - 1);
  const char *above = ts_size_get_label (upper);
  guint expected = bands[upper - 1].max + 1;

  if (bands[upper].min > expected)
    ts_problems_add_at (
        problems, source, offset, TS_PROBLEM_TABLE_GAP,
        _ ("The populations between %s and %s count as the smaller size. To close the gap, start the larger at %u."),
        below, above, expected);
  else if (bands[upper].min < expected)
    ts_problems_add_at (
        problems, source, offset, TS_PROBLEM_TABLE_OVERLAP,
        _ ("The populations that %s and %s share count as the smaller size. To part them, start the larger at %u."),
        below, above, expected);
}

/* Fills in where each size was given, and leaves -1 for the others. */
static gboolean
read_lines (TsSource *source, TsBand *bands, gssize *offsets, TsProblems *problems)
{
  g_autoptr (GRegex) pattern = g_regex_new (BAND_LINE, G_REGEX_CASELESS, 0, NULL);
  g_auto (TsLines) lines = { source };
  gboolean found = FALSE;
  guint n_repeats = 0;

  while (ts_lines_next (&lines))
    {
      TsSize size;
      TsBand band;

      if (lines.text[0] == '#' || !strpbrk (lines.text, G_CSET_DIGITS))
        continue;
      if (g_utf8_strlen (lines.text, -1) > MAX_LINE_CHARS)
        {
          ts_problems_add_at (
              problems, source, lines.offset, TS_PROBLEM_LIMIT,
              _ ("A line that gives a population may have at most 200 characters. Write it like “Thorp: 20 - 80”."));
          return FALSE;
        }
      if (!parse_line (pattern, lines.text, &size, &band))
        {
          ts_problems_add_at (
              problems, source, lines.offset, TS_PROBLEM_SYNTAX,
              _ ("This line should give a size and its population. Write it like “Thorp: 20 - 80” or “Metropolis: 25001+”."));
          return FALSE;
        }
      if (!ts_band_check (source, lines.offset, size, band, problems))
        return FALSE;
      if (offsets[size] >= 0 && n_repeats++ < TS_N_SIZES)
        ts_problems_add_at (
            problems, source, lines.offset, TS_PROBLEM_TABLE_OVERLAP,
            _ ("%s is given twice, and this line is the one used. Remove the other."),
            ts_size_get_label (size));
      bands[size] = band;
      offsets[size] = (gssize) lines.offset;
      found = TRUE;
    }
  if (!found)
    ts_problems_add (
        problems, ts_source_get_name (source), TS_PROBLEM_NO_TABLE,
        _ ("This file gives no populations. Write a line like “Thorp: 20 - 80” for each size, or remove the file."));
  return found;
}

void
ts_band_list_read (TsSource *source, TsBand *bands, TsProblems *problems)
{
  gssize offsets[TS_N_SIZES];

  for (TsSize size = 0; size < TS_N_SIZES; size++)
    offsets[size] = -1;
  if (!read_lines (source, bands, offsets, problems))
    return;

  for (TsSize size = TS_SIZE_HAMLET; size < TS_N_SIZES; size++)
    {
      gssize offset = offsets[size] >= 0 ? offsets[size] : offsets[size - 1];

      if (offset >= 0)
        check_join (source, offset, bands, size, problems);
    }
}
