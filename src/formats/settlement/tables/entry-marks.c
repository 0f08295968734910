#include "formats/settlement/tables/entry-marks.h"

#include "base/words.h"
#include "formats/settlement/tables/dice-formula.h"

#define HUGE_NUMBER 100000000

static const char *const dashes[] = { "-", "–", "—", "−", "‐", "‑", "‒", "..", "to ", "~", NULL };

static const char *
skip_spaces (const char *p)
{
  return p + strspn (p, " ");
}

static const char *
skip_one_of (const char *p, const char *const *words)
{
  for (; *words; words++)
    if (**words == *p && g_str_has_prefix (p, *words))
      return p + strlen (*words);
  return NULL;
}

const char *
ts_mark_skip_bullet (const char *line)
{
  /* Word's bullets are private characters of the Symbol and Wingdings fonts. */
  static const char *const bullets[] = { "- ",     "* ",     "+ ",     "– ", "— ", "> ", "o ",
                                         "[ ] ",   "[x] ",   "[X] ",   "•",  "◦",  "▪",  "‣",
                                         "·",      "●",      "○",      "■",  "⁃",  "➢",  "☐",
                                         "\uF0B7", "\uF0A7", "\uF0D8", NULL };

  if (g_ascii_islower (line[0]) && (line[1] == ')' || line[1] == '.') && line[2] == ' ')
    line = skip_spaces (line + 2);
  for (const char *rest; (rest = skip_one_of (line, bullets));)
    line = skip_spaces (rest);
  return line;
}

static const char *
take_number (const char *p, guint *number, guint *zero_means)
{
  const char *start = p;

  for (*number = 0; g_ascii_isdigit (*p); p++)
    *number = MIN (*number * 10 + g_ascii_digit_value (*p), HUGE_NUMBER);
  *zero_means = *number > 0 ? 0 : p - start == 1 ? 10 : p - start == 2 ? 100 : 1000;
  return p;
}

/* "1,250" could be either kind of number, so it is neither. */
static const char *
take_fraction (const char *p, TsMark *mark)
{
  gsize digits = *p == '.' || *p == ',' ? strspn (p + 1, G_CSET_DIGITS) : 0;
  guint worth = TS_WEIGHT_UNIT;

  if (digits == 0 || (digits == 3 && mark->low > 0 && *skip_spaces (p + 4) != '%'))
    return p;
  for (gsize i = 1; i <= digits; i++)
    {
      worth /= 10;
      mark->weight += (guint64) worth * g_ascii_digit_value (p[i]);
    }
  if (mark->weight % TS_WEIGHT_UNIT)
    mark->kind = TS_MARK_WEIGHT;
  return p + 1 + digits;
}

/* Past the second number of a range, or NULL. */
static const char *
take_range_end (const char *p, guint *high)
{
  const char *second = skip_one_of (skip_spaces (p), dashes);
  guint zero_means;

  if (!second || !g_ascii_isdigit (*skip_spaces (second)))
    return NULL;
  p = take_number (skip_spaces (second), high, &zero_means);
  *high += zero_means;
  return p;
}

/* Past the rest of a rising list of faces. "1,250" is none, since it could be one number. */
static const char *
take_more_faces (const char *p, TsMark *mark)
{
  static const char *const commas[] = { ",", " or ", " & ", NULL };
  guint *high = &mark->high;

  for (const char *next; (next = skip_one_of (p, commas)) && g_ascii_isdigit (*skip_spaces (next));)
    {
      TsFaceSpan span;
      guint zero_means;
      const char *end = take_number (skip_spaces (next), &span.low, &zero_means);
      const char *range_end;

      span.high = span.low += *high + 1 == zero_means ? zero_means : 0;
      range_end = take_range_end (end, &span.high);
      if (span.low <= *high || span.high < span.low || g_ascii_isalpha (*end) ||
          (span.low > *high + 1 &&
           (mark->n_more == TS_MAX_SPANS - 1 || (end - p == 4 && *high < 100 && *next != ' '))))
        break;
      if (span.low > *high + 1)
        {
          mark->more[mark->n_more].low = span.low;
          high = &mark->more[mark->n_more++].high;
        }
      *high = span.high;
      p = range_end ? range_end : end;
    }
  return p;
}

static const char *
take_open_end (const char *p, TsMark *mark)
{
  static const char *const more[] = { "+", " or more", " or higher", " or above", " and up", NULL };
  static const char *const less[] = { " or less", " or lower", " or below", " or fewer", NULL };
  const char *above = skip_one_of (p, more);
  const char *below = skip_one_of (p, less);

  mark->or_more = above != NULL;
  mark->or_less = below != NULL;
  return above ? above : below ? below : p;
}

static const char *
take_mark (const char *p, TsMark *mark)
{
  const char *range_end;
  const char *faces_end;

  *mark = (TsMark){ TS_MARK_BARE };
  p = take_number (p, &mark->low, &mark->zero_means);
  mark->high = mark->low;
  mark->weight = (guint64) mark->low * TS_WEIGHT_UNIT;

  range_end = take_range_end (p, &mark->high);
  faces_end = take_open_end (take_more_faces (range_end ? range_end : p, mark), mark);
  if (!range_end)
    p = take_fraction (p, mark);
  if (faces_end > p)
    mark->kind = TS_MARK_RANGE;
  else if (faces_end == p && mark->kind == TS_MARK_WEIGHT)
    mark->kind = TS_MARK_PAIR;
  p = MAX (p, faces_end);

  if (*skip_spaces (p) != '%')
    return p;
  if (mark->kind != TS_MARK_RANGE)
    mark->kind = TS_MARK_WEIGHT;
  return skip_spaces (p) + 1;
}

const char *
ts_mark_parse (const char *line, TsMark *mark)
{
  static const char *const stops[] = { ".)", ".", ")", "]", NULL };
  static const char *const joins[] = { ":", ",", ";", "=", "- ", "– ", "— ", NULL };
  static const char *const at_most[] = { "≤", "<=", NULL };
  static const char *const at_least[] = { "≥", ">=", NULL };
  const char *below = skip_one_of (line, at_most);
  const char *bound = below ? below : skip_one_of (line, at_least);
  gboolean bracketed = *line == '(' || *line == '[';
  const char *start = bound ? skip_spaces (bound) : line + (bracketed || *line == '#');
  const char *p = g_ascii_isdigit (*start) ? take_mark (start, mark) : NULL;
  const char *rest = p ? skip_one_of (p, stops) : NULL;

  if (p && bound)
    *mark = (TsMark){ TS_MARK_RANGE, mark->low, mark->high, .or_less = below != NULL,
                      .or_more = !below };
  if (rest && mark->kind == TS_MARK_BARE)
    mark->kind = TS_MARK_FACE;
  if (p && !rest && !bracketed)
    {
      rest = skip_one_of (skip_spaces (p), joins);
      mark->before_dash = rest && rest[-1] == ' ';
      if (!rest && (*p == ' ' || !*p))
        rest = p;
    }
  if (rest && !(g_ascii_isdigit (*rest) && rest[-1] != ' '))
    return skip_spaces (rest);

  *mark = (TsMark){ TS_MARK_NONE };
  return line;
}

gboolean
ts_mark_parse_cell (const char *cell, TsMark *mark)
{
  return !*ts_mark_parse (cell + (*cell == '\''), mark) && mark->kind != TS_MARK_NONE;
}

/* "1-4" becomes 4 January or 1 April, and "5-20" may become the first of May 2020. */
gboolean
ts_mark_parse_date (const char *cell, guint next, TsMark *mark)
{
  guint year, month, day, unused;

  if (strlen (cell) != 10 || take_number (cell, &year, &unused) != cell + 4 || cell[4] != '-' ||
      take_number (cell + 5, &month, &unused) != cell + 7 || cell[7] != '-' ||
      *take_number (cell + 8, &day, &unused))
    return FALSE;

  year = year % 100 ? year % 100 : 100;
  *mark = day == 1 && month == next && year > month
              ? (TsMark){ TS_MARK_RANGE, month, year }
              : (TsMark){ TS_MARK_RANGE, MIN (month, day), MAX (month, day) };
  return TRUE;
}

const char *
ts_mark_skip_die (const char *line)
{
  TsFormula formula;
  const char *p = ts_formula_parse (line, TS_FORMULA_HEADER, &formula);

  if (p && *p == '+')
    p++;
  return p && (!*p || *p == ' ' || *p == ':') ? p + strspn (p, " :-") : NULL;
}

char *
ts_mark_strip_markdown (const char *text)
{
  static GRegex *pattern;
  static GRegex *line_break;
  g_autofree char *one_line = NULL;
  char *plain = NULL;

  if (!strpbrk (text, "*_[`<"))
    return g_strdup (text);

  if (g_once_init_enter (&pattern))
    g_once_init_leave (
        &pattern,
        g_regex_new (
            "(?|\\*{2,3}([^*]{1,200}+)\\*{2,3}|^__([^_]++)__$|^\\*([^* ][^*]*+)\\*$|^_([^_]++)_$|^`([^`]++)`$"
            "|\\[\\[(?:[^][|]{1,200}+\\|)?([^][|]{1,200}+)\\]\\]|\\[([^][]{1,200}+)\\]\\([^()]{0,500}+\\))",
            0, 0, NULL));
  if (g_once_init_enter (&line_break))
    g_once_init_leave (&line_break, g_regex_new (" ?(?:<br ?/?> ?)++", G_REGEX_CASELESS, 0, NULL));
  one_line = g_regex_replace_literal (line_break, text, -1, 0, " ", 0, NULL);
  plain = g_regex_replace (pattern, one_line ? one_line : text, -1, 0, "\\1", 0, NULL);
  return plain ? g_strstrip (plain) : g_strdup (text);
}

TsHeader
ts_header_from_text (const char *text)
{
  static const char *const words[] = {
    [TS_HEADER_FACE] =
        " # no no. nr number roll rolls die dice face range dieroll diceroll from min low ",
    [TS_HEADER_ID] = " id index ",
    [TS_HEADER_LAST_FACE] = " to max high ",
    [TS_HEADER_WEIGHT] =
        " % weight weights weighting chance percent percentage probability odds faces frequency count ",
    [TS_HEADER_SIZE] = " size sizes settlement settlementsize townsize citysize tier table ",
    [TS_HEADER_ENTRY] =
        " entry entries business businesses feature features result results text item trade trades place places building buildings establishment location ",
    [TS_HEADER_NAME] = " name ",
    [TS_HEADER_SITE] = " site ",
    [TS_HEADER_OWNER] = " owner owners proprietor keeper shopkeeper ",
    [TS_HEADER_HOOK] = " hook hooks plothook adventurehook ",
    [TS_HEADER_SECRET] = " secret secret? secrets hidden ",
    [TS_HEADER_DESCRIPTION] = " description desc ",
    [TS_HEADER_NOTES] = " note notes comment comments details source ",
  };
  g_autofree char *folded = strlen (text) <= 40 ? ts_words_fold (text) : NULL;
  g_autofree char *key = NULL;
  const char *rest = ts_mark_skip_die (text);

  if (!folded)
    return TS_HEADER_NONE;
  if (rest && (!*rest || !g_ascii_strcasecmp (rest, "roll")))
    return TS_HEADER_FACE;
  if (g_str_has_prefix (folded, "dice:") ||
      (g_str_has_prefix (folded, "roll") && ts_mark_skip_die (folded + 4)))
    return TS_HEADER_FACE;

  folded[strcspn (folded, "(:")] = '\0';
  key = g_strconcat (" ", folded, " ", NULL);
  for (TsHeader header = TS_HEADER_FACE; header <= TS_HEADER_NOTES; header++)
    if (strstr (words[header], key))
      return header;
  return TS_HEADER_NONE;
}
