#include "formats/settlement/tables/row-columns.h"

#include <glib/gi18n.h>

#include "base/words.h"

static void
set_site (TsRow *self, TsDraft *draft, const char *text)
{
  g_autofree char *quoted = NULL;
  g_autofree char *names = NULL;

  self->entry.has_site = ts_site_parse (text, &self->entry.site);
  if (self->entry.has_site)
    return;

  quoted = ts_words_shorten (text, 40);
  names = g_strjoinv (", ", (char **) ts_site_names);
  ts_draft_report (
      draft, self->offset, TS_PROBLEM_TABLE_UNCLEAR,
      _ ("“%s” is not a site, so this entry’s site is guessed from its words. Use one of: %s."),
      quoted, names);
}

/* FALSE if the text is neither a yes nor a no, but the secret itself. */
static gboolean
set_secret (TsRow *self, const char *text)
{
  static const char *const yes[] = { "yes",    "y",  "true", "1",  "x",  "✓",         "✔", "secret",
                                     "hidden", "ja", "wahr", "sí", "si", "verdadero", NULL };
  static const char *const no[] = { "no", "n",    "false", "0",      "",      "–",
                                    "—",  "none", "nein",  "falsch", "falso", NULL };
  g_autofree char *folded = ts_words_fold (text);

  self->entry.is_secret |= g_strv_contains (yes, folded);
  return g_strv_contains (yes, folded) || g_strv_contains (no, folded);
}

static void
append_detail (TsRow *self, TsDraft *draft, TsDetail detail, const char *text)
{
  g_autofree char *old = self->entry.details[detail];
  char *joined = old ? g_strjoin ("; ", old, text, NULL) : g_strdup (text);

  self->entry.details[detail] = joined;
  if (g_utf8_strlen (joined, -1) <= TS_MAX_ENTRY_CHARS)
    return;

  self->entry.details[detail] = ts_words_shorten (joined, TS_MAX_ENTRY_CHARS);
  g_free (joined);
  ts_draft_report (
      draft, self->offset, TS_PROBLEM_TABLE_UNCLEAR,
      _ ("What stands beside this entry is cut off after 2,000 characters. Shorten it to keep its end."));
}

static TsDetail
find_detail (TsHeader header)
{
  static const TsHeader headers[] = { TS_HEADER_NAME, TS_HEADER_OWNER, TS_HEADER_DESCRIPTION,
                                      TS_HEADER_HOOK };
  TsDetail detail = 0;

  while (detail < TS_DETAIL_NOTES && headers[detail] != header)
    detail++;
  return detail;
}

void
ts_row_set_column (TsRow *self, TsDraft *draft, const char *title, const char *text)
{
  TsHeader header = *text ? ts_header_from_text (title) : TS_HEADER_NONE;
  TsDetail detail = find_detail (header);
  g_autofree char *titled = NULL;

  if (!*text || (header == TS_HEADER_SECRET && set_secret (self, text)))
    return;
  if (detail == TS_DETAIL_NOTES && *title && g_ascii_strncasecmp (title, "note", 4) != 0)
    titled = g_strconcat (title, g_str_has_suffix (title, ":") ? " " : ": ", text, NULL);

  if (header == TS_HEADER_SITE)
    set_site (self, draft, text);
  else
    append_detail (self, draft, detail, titled ? titled : text);
}
