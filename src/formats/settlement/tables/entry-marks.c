#include "formats/settlement/tables/entry-marks.h"

#include "base/words.h"

#define HUGE_NUMBER 100000000

static const char *const dashes[] = { "-", "–", "—", "−", "‐", "‑", "‒", "..", "to ", NULL };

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

  if (digits == 0 || (digits == 3 && mark->low > 0))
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

static const char *
take_mark (const char *p, TsMark *mark)
{
  const char *second;

  *mark = (TsMark){ TS_MARK_BARE };
  p = take_number (p, &mark->low, &mark->zero_means);
  mark->high = mark->low;
  mark->weight = (guint64) mark->low * TS_WEIGHT_UNIT;

  second = skip_one_of (skip_spaces (p), dashes);
  if (second && g_ascii_isdigit (*skip_spaces (second)))
    {
      guint zero_means;

      p = take_number (skip_spaces (second), &mark->high, &zero_means);
      mark->high += zero_means;
      mark->kind = TS_MARK_RANGE;
    }
  else
    p = take_fraction (p, mark);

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
  const char *start = line + (*line == '(' || *line == '[' || *line == '#');
  const char *p = g_ascii_isdigit (*start) ? take_mark (start, mark) : NULL;
  const char *rest = p ? skip_one_of (p, stops) : NULL;

  if (rest && mark->kind == TS_MARK_BARE)
    mark->kind = TS_MARK_FACE;
  if (p && !rest && (start == line || *line == '#'))
    {
      rest = skip_one_of (skip_spaces (p), joins);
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

const char *
ts_mark_skip_die (const char *line)
{
  const char *p = line + strspn (line, G_CSET_DIGITS);

  if (g_ascii_tolower (*p) != 'd' || !(g_ascii_isdigit (p[1]) || p[1] == '%'))
    return NULL;
  p += 1 + strspn (p + 1, G_CSET_DIGITS "+%");
  return !*p || *p == ' ' || *p == ':' ? p + strspn (p, " :-") : NULL;
}

char *
ts_mark_strip_markdown (const char *text)
{
  static GRegex *pattern;
  char *plain = NULL;

  if (!strpbrk (text, "*_[`"))
    return g_strdup (text);

  if (g_once_init_enter (&pattern))
    g_once_init_leave (
        &pattern,
        g_regex_new (
            "(?|\\*{2,3}([^*]{1,200}+)\\*{2,3}|^__([^_]++)__$|^\\*([^* ][^*]*+)\\*$|^_([^_]++)_$|^`([^`]++)`$"
            "|\\[\\[(?:[^][|]{1,200}+\\|)?([^][|]{1,200}+)\\]\\]|\\[([^][]{1,200}+)\\]\\([^()]{0,500}+\\))",
            0, 0, NULL));
  plain = g_regex_replace (pattern, text, -1, 0, "\\1", 0, NULL);
  return plain ? g_strstrip (plain) : g_strdup (text);
}

TsHeader
ts_header_from_text (const char *text)
{
  static const char *const words[] = {
    [TS_HEADER_FACE] =
        " # no no. nr number roll rolls die dice face range dieroll diceroll from min low id index ",
    [TS_HEADER_LAST_FACE] = " to max high ",
    [TS_HEADER_WEIGHT] =
        " % weight weights weighting chance percent percentage probability odds faces frequency ",
    [TS_HEADER_SIZE] = " size sizes settlement settlementsize townsize citysize tier table ",
    [TS_HEADER_ENTRY] =
        " entry entries business businesses feature features name result results text item trade trades place places building buildings establishment location ",
    [TS_HEADER_NOTES] = " note notes comment comments description details source ",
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
