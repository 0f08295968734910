/* Finds what a story's styles hide, which is all that they can change of its words and links. */
#include "formats/twine/logic/plot.h"
#include "formats/twine/syntax/markup.h"

/* Its last part names what it is about. With any more to it, that may or may not be hidden. */
static void
read_selector (TsPlot *self, const char *selector, TsHiding how)
{
  g_autoptr (GRegex) last = g_regex_new (
      "^(?:(?:tw-story|tw-passage|body|#story|#passages|\\.passage) +)*(.*?)(?:[a-z]*([#.][\\w-]+)|(?:tw-hook)?\\[name=[\"']?([\\w-]+)[\"']?\\])([^\\s>]*)$",
      G_REGEX_DOTALL, 0, NULL);
  g_auto (GStrv) parts = g_regex_split (last, selector, 0);
  char *name;

  if (g_strv_length (parts) < 5 || strstr (parts[4], "::") || strstr (parts[4], ":before") ||
      strstr (parts[4], ":after") || strstr (parts[4], ":empty"))
    return;

  name = *parts[2]
             ? g_strdup (parts[2])
             : g_strconcat ("?", ts_harlowe_fold (self->book, parts[3], strchr (parts[3], '\0')),
                            NULL);
  if (how == TS_HIDING_ALWAYS && (*parts[1] || *parts[4]))
    how = TS_HIDING_AT_TIMES;
  how |= GPOINTER_TO_UINT (g_hash_table_lookup (self->hidden, name));
  g_hash_table_insert (self->hidden, name, GUINT_TO_POINTER (how));
}

static void
read_sheet (TsPlot *self, const char *css)
{
  g_autoptr (GRegex) comment = g_regex_new ("/\\*.*?\\*/", G_REGEX_DOTALL, 0, NULL);
  g_autofree char *bare = g_regex_replace_literal (comment, css, -1, 0, " ", 0, NULL);
  guint depth = 0;

  for (const char *p = bare ? bare : css; *p;)
    {
      const char *sign = p + strcspn (p, "{};");
      const char *next = *sign ? sign + 1 + strcspn (sign + 1, "{}") : sign;
      g_autofree char *head = g_strndup (p, sign - p), *body = g_strndup (sign, next - sign);
      TsHiding how = *sign != '{' || *next != '}' ? 0
                     : ts_css_hides (body) ? (depth == 0 ? TS_HIDING_ALWAYS : TS_HIDING_AT_TIMES)
                     : strstr (body, "display") || strstr (body, "visibility") ? TS_HIDING_UNDONE
                                                                               : 0;
      g_auto (GStrv) selectors = how ? g_strsplit (head, ",", -1) : NULL;

      for (GStrv selector = selectors; selector && *selector; selector++)
        read_selector (self, g_strstrip (*selector), how);
      depth += *sign == '{' ? 1 : *sign == '}' && depth > 0 ? -1 : 0;
      p = sign + (*sign != '\0');
      if (!ts_book_spend (self->book, (next - sign) / 8))
        return;
    }
}

static gboolean
is_never_hidden (gpointer name, gpointer how, gpointer unused)
{
  return GPOINTER_TO_UINT (how) == TS_HIDING_UNDONE;
}

void
ts_plot_read_styles (TsPlot *self)
{
  for (TS_EACH_POINTER (const char, css, self->book->styles))
    read_sheet (self, css);
  g_hash_table_foreach_remove (self->hidden, is_never_hidden, NULL);
}
