#include "formats/settlement/tables/table-text.h"

#include <glib/gi18n.h>

#include "formats/settlement/lines.h"
#include "formats/settlement/tables/delimited.h"
#include "formats/settlement/tables/row-list.h"
#include "formats/settlement/tables/table-grid.h"

#define MAX_HEADING_BYTES 120
#define MAX_TITLE_LINES 3

typedef struct
{
  TsDraft *draft;
  TsLines lines;
  TsRowList list; /* its size may be TS_NO_SIZE */
  gboolean is_markdown;
  gboolean headed; /* a heading has named a size */
  char style;      /* of that heading */
  gsize level;
  char *stray; /* what heads the lines that belong to no size, until it is reported */
  gsize stray_offset;
  guint n_strays;
  TsRowList titles;     /* those lines, while they are few enough to be titles */
  gsize indent;         /* of the list's first line */
  TsFormula formula;    /* mentioned since the last numbered line, for the next table */
  gboolean after_title; /* a heading or a die stands between the last numbered line and here */
  guint first_number;   /* of the list, plus 1; or 0 */
  gboolean after_grid;  /* under this size's heading */
} Reader;

static gboolean
is_rule (const char *line)
{
  return line[strspn (line, "-=_*~+|: ")] == '\0' || g_str_has_prefix (line, "```");
}

/* Obsidian's properties, and comments that may take several lines. */
static gboolean
skip_aside (Reader *self)
{
  const char *line = self->lines.text;
  const char *close = g_str_has_prefix (line, "<!--") ? "-->"
                      : g_str_has_prefix (line, "%%") ? "%%"
                                                      : NULL;
  g_auto (TsLines) ahead = { self->lines.source, .next = self->lines.next };
  gboolean properties = self->lines.offset == 0 && g_str_equal (line, "---");

  if (g_str_has_prefix (line, "//") || (close && strstr (line + 2, close)))
    return TRUE;
  if (!close && !properties)
    return FALSE;

  while (ts_lines_next (&ahead))
    {
      if (strstr (ahead.text, properties ? "---" : close))
        {
          self->lines.next = ahead.next;
          return TRUE;
        }
      if (properties && !strchr (ahead.text, ':') && !g_str_has_prefix (ahead.text, "- "))
        return FALSE;
    }
  if (close)
    ts_draft_report (self->draft, self->lines.offset, TS_PROBLEM_SYNTAX,
                     _ ("This comment never ends. Close it with “%s”."), close);
  return FALSE;
}

/* '#', '[', ':', '*', or 0 for a line that does not look like a heading. */
static char
get_style (const char *line)
{
  if (line[0] == '#' && !g_ascii_isdigit (line[1]))
    return '#';
  if (line[0] == '[' && line[1] != '[' && g_str_has_suffix (line, "]"))
    return '[';
  if (g_str_has_suffix (line, ":"))
    return ':';
  return g_str_has_prefix (line, "**") && g_str_has_suffix (line, "**") ? '*' : '\0';
}

static char *
get_title (const char *line)
{
  return g_strstrip (g_strdelimit (g_strdup (ts_mark_skip_bullet (line)), "#*[]:=\"", ' '));
}

/* A marked heading may say more: "## Table 2: Hamlet (81-400)". */
static gboolean
find_heading (const char *line, TsSize *size)
{
  g_autofree char *title = strlen (line) <= MAX_HEADING_BYTES ? get_title (line) : NULL;
  char *start = title;
  char *tail;

  if (!title)
    return FALSE;
  if (ts_size_from_title (ts_mark_skip_die (title) ? ts_mark_skip_die (title) : title, size))
    return TRUE;

  tail = strchr (title, '(');
  if (tail && (get_style (line) || strpbrk (tail, G_CSET_DIGITS)))
    *tail = '\0';
  if (!g_ascii_strncasecmp (start, "table ", 6))
    start += 6;
  if (start > title || get_style (line))
    start += strspn (start, G_CSET_DIGITS ".)- ");
  return (tail || start > title) && ts_size_from_title (start, size);
}

/* One title line is ordinary. */
static void
drop_titles (TsRowList *titles)
{
  if (ts_row_list_get_length (titles) > 1)
    ts_row_list_report_titles (titles, ts_row_list_get_length (titles));
  ts_row_list_discard (titles);
}

/* Beside a table of cells, lines without numbers are its title or talk about it. */
static void
drop_prose (TsRowList *list)
{
  const TsRow *first = NULL;

  if (!list->items)
    return;
  for (TS_EACH (const TsRow, row, list->items))
    {
      if (row->mark.kind != TS_MARK_NONE)
        return;
      first = first ? first : row;
    }
  if (first)
    ts_draft_report_prose (list->draft, first->offset, first->line);
  ts_row_list_discard (list);
}

static void
begin_list (Reader *self, TsSize size)
{
  if (self->after_grid)
    drop_prose (&self->list);
  self->after_grid &= size == self->list.size;
  self->first_number = 0;
  drop_titles (&self->titles);
  ts_row_list_finish (&self->list);
  self->list.size = size;
  g_clear_pointer (&self->stray, g_free);
  self->n_strays = 0;
}

static gboolean
take_heading (Reader *self)
{
  const char *line = self->lines.text;
  guint length = ts_row_list_get_length (&self->list);
  TsSize size;

  if (!find_heading (line, &size))
    return FALSE;

  if (!self->headed && length > 0 && length < MAX_TITLE_LINES && size == self->list.size &&
      (self->lines.after_blank || get_style (line)))
    drop_titles (&self->list);
  else if (!self->headed && length > 0 && !get_style (line))
    {
      ts_draft_report (
          self->draft, self->lines.offset, TS_PROBLEM_TABLE_UNCLEAR,
          _ ("This line names a size, but is read as an entry. To start a table here, write “%s:”."),
          ts_size_get_label (size));
      return FALSE;
    }
  begin_list (self, size);
  self->after_grid = FALSE;
  self->headed = self->list.headed = TRUE;
  self->style = get_style (line);
  self->level = strspn (line, "#");
  return TRUE;
}

/* "Thorp: Well, Mill, Forge". */
static gboolean
take_run_in_list (Reader *self)
{
  const char *colon = strchr (self->lines.text, ':');
  g_autofree char *head = colon ? g_strndup (self->lines.text, colon - self->lines.text) : NULL;
  g_auto (GStrv) parts = NULL;
  TsSize size;

  if (!head || head[0] == '#' || !find_heading (head, &size))
    return FALSE;

  if (size != self->list.size)
    begin_list (self, size);
  self->headed = TRUE;
  colon += strspn (colon, ":* ");
  if (!colon[strspn (colon, G_CSET_DIGITS " ,.+-–")])
    {
      ts_draft_report (
          self->draft, self->lines.offset, TS_PROBLEM_TABLE_UNCLEAR,
          _ ("This looks like a population, and is left out. Put populations in a file named “TownSizes.txt”."));
      return TRUE;
    }
  if (self->lines.is_cut)
    ts_draft_report (
        self->draft, self->lines.offset, TS_PROBLEM_LIMIT,
        _ ("A line may have at most 200,000 bytes. Put each entry on a line of its own."));
  parts = g_strsplit (colon, strchr (colon, ';') ? ";" : ",", -1);
  for (char **part = parts; *part; part++)
    ts_row_list_add_line (&self->list, g_strstrip (*part), self->lines.offset, FALSE);
  return TRUE;
}

/* One in the style of the sizes' headings ends their list, unless it can be a "#" comment. */
static gboolean
take_other_heading (Reader *self)
{
  const char *line = self->lines.text;
  char style = get_style (line);
  g_autofree char *title =
      self->headed && (style || self->lines.after_blank) ? get_title (line) : NULL;
  TsSize size;
  gboolean misspelt = title && ts_size_from_misspelling (title, &size);
  gboolean alike =
      title && style && style == self->style && (style != '*' || self->lines.after_blank);

  if (alike && style == '#')
    alike = strspn (line, "#") <= self->level && line[strspn (line, "#")] == ' ' &&
            (self->is_markdown || line[1] == '#');
  if (title && style == '#' && self->is_markdown && ts_header_from_text (title) >= TS_HEADER_HOOK)
    alike = TRUE;
  if (!alike && !(misspelt && style == self->style))
    return style == '#';

  begin_list (self, TS_NO_SIZE);
  self->stray = g_steal_pointer (&title);
  self->stray_offset = self->lines.offset;
  self->n_strays = MAX_TITLE_LINES;
  return TRUE;
}

/* A few plain lines above the first heading are a title. More than that is a list without a size.
 */
static void
take_stray (Reader *self)
{
  const char *line = self->lines.text;

  if (self->n_strays++ == 0)
    {
      self->stray = g_strdup (line);
      self->stray_offset = self->lines.offset;
    }
  if (self->stray && (self->n_strays > MAX_TITLE_LINES || ts_mark_skip_bullet (line) != line))
    {
      ts_draft_report_no_size (self->draft, self->stray_offset, self->stray);
      g_clear_pointer (&self->stray, g_free);
      ts_row_list_discard (&self->titles);
    }
  else if (self->stray)
    ts_row_list_add_entry (&self->titles, line, (TsMark){ TS_MARK_NONE }, self->lines.offset);
}

/* A tab after a bullet, or after the "1." of Word's lists, parts no columns. */
static char
find_delimiter (const TsLines *line)
{
  const char *raw = line->raw + strspn (line->raw, " \t");
  const char *tab = strchr (raw, '\t');
  const char *pipe = strchr (raw, '|');

  if (pipe && (pipe == raw || !strstr (raw, "[[")) &&
      ts_mark_skip_bullet (line->text) == line->text)
    return '|';
  if (!tab || !tab[strspn (tab, " \t")] || ts_mark_skip_bullet (line->text) != line->text)
    return '\0';
  return g_ascii_isdigit (*raw) && strchr (".)", tab[-1]) ? '\0' : '\t';
}

/* Rows of a pasted sheet may have a single cell; a Markdown table ends where its pipes do. */
static gboolean
take_grid (Reader *self)
{
  char delimiter = find_delimiter (&self->lines);
  g_auto (TsLines) ahead = { self->lines.source, .next = self->lines.next };
  g_autoptr (TsCells) cells = NULL;
  gsize end = self->lines.next;
  guint n_split = 1;
  TsSize size;

  for (guint n = 0; delimiter && n < 2 * TS_MAX_ROWS && ts_lines_next (&ahead); n++)
    {
      gboolean split = strchr (ahead.raw, delimiter) != NULL;

      if (delimiter == '|' && ahead.after_blank &&
          (ahead.text[0] == '|' || self->lines.text[0] == '|'))
        break;
      if (!split && (delimiter == '|' || n_split < 2 || get_style (ahead.text) ||
                     find_heading (ahead.text, &size)))
        break;
      n_split += split;
      end = ahead.next;
    }
  if (n_split < 2 && !(delimiter && (self->lines.text[0] == '|' ||
                                     (!self->list.items && g_ascii_isdigit (self->lines.text[0])))))
    return FALSE;

  drop_prose (&self->list);
  begin_list (self, self->list.size);
  cells = ts_delimited_read (self->draft, self->lines.offset, end, delimiter);
  self->list.size = ts_table_grid_read (self->draft, cells, self->list.size, &self->formula);
  self->formula = (TsFormula){ TS_FORMULA_NONE };
  self->after_grid = TRUE;
  self->lines.next = end;
  return TRUE;
}

/* Numbers that start again after a title are another table's, with its own dice. */
static void
take_number (Reader *self, const TsMark *mark)
{
  TsHeader header = self->list.header;

  if (self->first_number > mark->low && self->after_title)
    {
      begin_list (self, self->list.size);
      self->list.header = header;
    }
  if (self->first_number == 0)
    {
      self->first_number = mark->low + 1;
      if (self->list.formula.origin <= self->formula.origin)
        self->list.formula = self->formula;
    }
  self->formula = (TsFormula){ TS_FORMULA_NONE };
  self->after_title = FALSE;
}

static void
note_dice (Reader *self)
{
  const char *line = self->lines.text;
  gboolean is_header = ts_mark_skip_die (line) != NULL;

  if (get_style (line) == '#')
    self->formula = (TsFormula){ TS_FORMULA_NONE };
  self->after_title |= is_header || get_style (line);
  if (!find_delimiter (&self->lines))
    ts_formula_find (line, is_header ? TS_FORMULA_HEADER : TS_FORMULA_MENTIONED, &self->formula);
}

static void
take_entry (Reader *self)
{
  const TsLines *line = &self->lines;
  gsize indent = strspn (line->raw, " \t");

  if (!self->list.items ||
      !g_array_index (self->list.items, TsRow, self->list.items->len - 1).bulleted)
    self->indent = indent;
  if (indent > self->indent && ts_mark_skip_bullet (line->text) != line->text)
    ts_draft_report (
        self->draft, line->offset, TS_PROBLEM_TABLE_UNCLEAR,
        _ ("This indented item is read as an entry of its own. If it is a note, start it with “#”."));
  ts_row_list_add_line (&self->list, line->text, line->offset, line->after_blank);
}

/* Obsidian ends a block with its id, and its dice roller is written in a line about a table. */
static gboolean
take_obsidian_line (Reader *self, const TsMark *mark)
{
  const char *line = self->lines.text;

  if (line[0] == '^' && !strchr (line, ' '))
    {
      if (self->list.size != TS_NO_SIZE)
        begin_list (self, self->list.size);
      return TRUE;
    }
  if (mark->kind != TS_MARK_NONE || ts_mark_skip_bullet (line) != line || line[0] == '|' ||
      !strstr (line, "`dice:") || self->list.items)
    return FALSE;

  ts_draft_report_prose (self->draft, self->lines.offset, line);
  return TRUE;
}

static void
take_line (Reader *self)
{
  const char *line = self->lines.text;
  g_autofree char *plain = NULL;
  TsMark mark;

  if (skip_aside (self))
    return;
  if (is_rule (line))
    {
      /* An underlined first line is a title. */
      if (ts_row_list_get_length (&self->list) == 1 && !self->headed && !self->lines.after_blank &&
          (g_str_has_prefix (line, "===") || g_str_has_prefix (line, "---")))
        ts_row_list_discard (&self->list);
      return;
    }
  plain = ts_mark_strip_markdown (ts_mark_skip_bullet (line));
  ts_mark_parse (plain, &mark);
  if (mark.kind == TS_MARK_NONE)
    note_dice (self);
  if (take_obsidian_line (self, &mark))
    return;
  if (((line[0] != '#' || self->lines.raw[1] == '\t') && take_grid (self)) || take_heading (self) ||
      take_run_in_list (self) || take_other_heading (self))
    return;

  if (mark.kind != TS_MARK_NONE && self->list.size != TS_NO_SIZE)
    take_number (self, &mark);
  if (self->list.size == TS_NO_SIZE)
    take_stray (self);
  else
    take_entry (self);
}

void
ts_table_text_read (TsDraft *draft, TsSize size, gboolean is_markdown)
{
  Reader self = { draft, { draft->source }, { draft, size }, is_markdown, .titles = { draft } };

  while (!ts_draft_failed (draft) && ts_lines_next (&self.lines))
    take_line (&self);
  /* Lines with no table below them are the title of nothing. */
  if (self.titles.items)
    ts_draft_report_no_size (draft, self.stray_offset, self.stray);
  ts_row_list_discard (&self.titles);
  begin_list (&self, TS_NO_SIZE);
  ts_lines_clear (&self.lines);
}
