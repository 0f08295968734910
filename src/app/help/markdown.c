#include "app/help/markdown.h"

#include <string.h>

static void
block_free (gpointer data)
{
  TsBlock *block = data;

  g_free (block->mark);
  g_string_free (block->text, TRUE);
  g_free (block);
}

static TsBlock *
add_block (GPtrArray *blocks, TsBlockKind kind, const char *mark, gsize mark_length)
{
  TsBlock *block = g_new (TsBlock, 1);

  *block = (TsBlock){ kind, g_strndup (mark, mark_length), g_string_new (NULL) };
  g_ptr_array_add (blocks, block);
  return block;
}

static void
add_line (TsBlock *block, const char *line)
{
  gboolean keeps_lines = block->kind == TS_BLOCK_CODE || block->kind == TS_BLOCK_TABLE;

  if (block->text->len > 0)
    g_string_append_c (block->text, keeps_lines ? '\n' : ' ');
  g_string_append (block->text, keeps_lines ? line : line + strspn (line, " "));
}

/* Returns the block that the next line may continue. */
static TsBlock *
read_line (GPtrArray *blocks, TsBlock *open, const char *line)
{
  gsize hashes = strspn (line, "#");
  gsize digits = strspn (line, "0123456789");
  gboolean may_number = !open || open->kind == TS_BLOCK_ITEM;
  TsBlockKind kind = *line == '|' ? TS_BLOCK_TABLE : TS_BLOCK_QUOTE;

  if (!*line || g_str_has_prefix (line, "!["))
    return NULL;
  if (g_str_has_prefix (line, "|-"))
    return open;
  if (g_str_has_prefix (line, "```"))
    return add_block (blocks, TS_BLOCK_CODE, NULL, 0);
  if (hashes > 0 && line[hashes] == ' ')
    {
      add_line (add_block (blocks, TS_BLOCK_HEADING, line, hashes), line + hashes);
      return NULL;
    }

  if (g_str_has_prefix (line, "- "))
    {
      open = add_block (blocks, TS_BLOCK_ITEM, "•", strlen ("•"));
      line++;
    }
  else if (may_number && digits > 0 && g_str_has_prefix (line + digits, ". "))
    {
      open = add_block (blocks, TS_BLOCK_ITEM, line, digits + 1);
      line += digits + 1;
    }
  else if (*line == '|' || *line == '>')
    {
      if (!open || open->kind != kind)
        open = add_block (blocks, kind, NULL, 0);
      line++;
    }
  else if (!open)
    open = add_block (blocks, TS_BLOCK_PARAGRAPH, NULL, 0);

  add_line (open, line);
  return open;
}

GPtrArray *
ts_markdown_parse (const char *text)
{
  GPtrArray *blocks = g_ptr_array_new_with_free_func (block_free);
  g_auto (GStrv) lines = g_strsplit (text, "\n", 0);
  TsBlock *open = NULL;

  for (char **line = lines; *line; line++)
    if (!open || open->kind != TS_BLOCK_CODE)
      open = read_line (blocks, open, *line);
    else if (g_str_has_prefix (*line, "```"))
      open = NULL;
    else
      add_line (open, *line);
  return blocks;
}

GStrv
ts_markdown_split_row (const char *row)
{
  g_autoptr (GStrvBuilder) cells = g_strv_builder_new ();
  g_autoptr (GString) cell = g_string_new (NULL);

  for (const char *p = row; *p; p++)
    if (g_str_has_prefix (p, "\\|"))
      g_string_append_c (cell, *++p);
    else if (*p != '|')
      g_string_append_c (cell, *p);
    else
      {
        g_strv_builder_add (cells, g_strstrip (cell->str));
        g_string_truncate (cell, 0);
      }
  return g_strv_builder_end (cells);
}

char *
ts_markdown_to_anchor (const char *heading)
{
  GString *anchor = g_string_new (NULL);

  for (const char *p = heading; *p; p++)
    if (g_ascii_isalnum (*p) || *p == '_')
      g_string_append_c (anchor, g_ascii_tolower (*p));
    else if (*p == ' ' || *p == '-')
      g_string_append_c (anchor, '-');
  return g_string_free (anchor, FALSE);
}

static void
append_escaped (GString *out, const char *start, const char *end)
{
  g_autofree char *escaped = g_markup_escape_text (start, end - start);

  g_string_append (out, escaped);
}

/* Each of these three reads what starts at p and returns its end, or NULL if it is no such thing.
 */

static const char *
read_code (GString *out, const char *p)
{
  g_autofree char *ticks = g_strndup (p, strspn (p, "`"));
  const char *end = *ticks ? strstr (p + strlen (ticks), ticks) : NULL;

  if (!end)
    return NULL;
  g_string_append (out, "<span face='monospace' size='90%' insert_hyphens='false'>");
  append_escaped (out, p + strlen (ticks), end);
  g_string_append (out, "</span>");
  return end + strlen (ticks);
}

static const char *
read_emphasis (GString *out, const char *p, gboolean (*can_follow) (const char *))
{
  gsize n = MIN (strspn (p, "*"), 2);
  const char *end = n > 0 && p[n] != ' ' ? strstr (p + n, n == 2 ? "**" : "*") : NULL;
  g_autofree char *inner = end ? g_strndup (p + n, end - p - n) : NULL;
  g_autofree char *markup = end ? ts_markdown_to_markup (inner, can_follow) : NULL;

  if (!end)
    return NULL;
  g_string_append_printf (out, n == 2 ? "<b>%s</b>" : "<i>%s</i>", markup);
  return end + n;
}

static const char *
read_link (GString *out, const char *p, gboolean (*can_follow) (const char *))
{
  const char *middle = *p == '[' ? strchr (p, ']') : NULL;
  const char *end = middle && middle[1] == '(' ? strchr (middle, ')') : NULL;
  g_autofree char *words = end ? g_strndup (p + 1, middle - p - 1) : NULL;
  g_autofree char *markup = end ? ts_markdown_to_markup (words, can_follow) : NULL;
  g_autofree char *target = end ? g_markup_escape_text (middle + 2, end - middle - 2) : NULL;

  if (!end)
    return NULL;
  if (can_follow (target))
    g_string_append_printf (out, "<a href='%s'>%s</a>", target, markup);
  else
    g_string_append (out, markup);
  return end + 1;
}

char *
ts_markdown_to_markup (const char *text, gboolean (*can_follow) (const char *target))
{
  GString *out = g_string_new (NULL);

  for (const char *p = text, *next; *p; p = next)
    {
      next = read_code (out, p);
      next = next ? next : read_emphasis (out, p, can_follow);
      next = next ? next : read_link (out, p, can_follow);
      if (next)
        continue;

      p += *p == '\\' && g_ascii_ispunct (p[1]);
      next = g_utf8_next_char (p);
      append_escaped (out, p, next);
    }
  return g_string_free (out, FALSE);
}
