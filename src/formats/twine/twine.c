#include "formats/twine/twine.h"

#include <glib/gi18n.h>

#include "formats/twine/syntax/syntax.h"
#include "story/story.h"

#define MAX_LISTED_STORIES 20

/* The first character that is not white space, or -1. */
static int
find_opening (const char *text, gsize length)
{
  for (gsize i = 0; i < length; i++)
    if (!g_ascii_isspace (text[i]))
      return (guchar) text[i];
  return -1;
}

/* A JSON story may have a line of text that starts with "::", and notes may come before Twee. */
gboolean
ts_twine_recognise (TsSource *source)
{
  gsize length;
  const char *text = ts_source_get_text (source, &length);
  int opening = find_opening (text, length);
  const char *header;

  if (opening < 0 || opening == '{' || opening == '[')
    return FALSE;
  if (opening == '<')
    return TRUE;

  header = ts_twee_find_header (text, length);
  return header && !memchr (text, '{', header - text);
}

static void
refuse (const TsBook *book, TsProblems *refusals, TsProblemCode code, const char *message)
{
  ts_problems_add (refusals, ts_source_get_name (book->conversion->source), code, "%s", message);
}

static const char *
explain_archive (TsBook *book, GStrv names)
{
  g_autoptr (GString) list = g_string_new (NULL);

  for (guint i = 0; names[i] && i < MAX_LISTED_STORIES; i++)
    g_string_append_printf (list, "%s%u “%s”", i > 0 ? ", " : "", i + 1,
                            (char *) ts_book_keep (book, ts_quote (names[i])));
  if (g_strv_length (names) > MAX_LISTED_STORIES)
    g_string_append (list, ", …");
  return ts_book_printf (
      book,
      _ ("This archive holds these stories: %s. Say which to open; on the command line, give its name or number after --story."),
      list->str);
}

/* Returns why there is no story, if that is so. */
static const char *
read_passages (TsBook *book, const char *part, GStrv *parts)
{
  gsize length;
  const char *text = ts_source_get_text (book->conversion->source, &length);
  g_auto (GStrv) names =
      find_opening (text, length) == '<' ? ts_twine_html_read (book, part) : NULL;
  const char *reason;

  if (names ? *names && book->title : ts_twine_json_read (book))
    return NULL;
  if (names && *names)
    {
      reason = explain_archive (book, names);
      if (parts)
        *parts = g_steal_pointer (&names);
      return reason;
    }
  if (names && memmem (text, length, "tiddler=", strlen ("tiddler=")))
    return _ (
        "This story was made with Twine 1. Export it from there as Twee source code, and open that.");
  if (!ts_twee_find_header (text, length) ||
      (names && g_ascii_strncasecmp (text, "<!--", MIN (length, 4)) != 0))
    return _ (
        "This web page holds no Twine story. In Twine, choose Build, then Publish to File, and open what that saves.");

  ts_twee_read (book);
  return NULL;
}

static TsDialect
find_dialect (const TsBook *book)
{
  g_autofree char *format = g_ascii_strdown (book->format ? book->format : "", -1);
  g_autoptr (GRegex) macro = g_regex_new ("\\([a-z-]{2,20}:", 0, 0, NULL);
  g_autoptr (GRegex) modifier =
      g_regex_new ("^\\[(if |unless |continued?\\])", G_REGEX_MULTILINE, 0, NULL);
  int lead = 0, markdown = 0, chapbook = 0;

  if (strstr (format, "harlowe"))
    return TS_DIALECT_HARLOWE;
  if (strstr (format, "sugarc"))
    return TS_DIALECT_SUGARCUBE;
  if (*format)
    return TS_DIALECT_OTHER;

  for (TS_EACH_POINTER (const TsPassage, passage, book->passages))
    {
      lead +=
          g_regex_match (macro, passage->text, 0, NULL) - (strstr (passage->text, "<<") != NULL);
      markdown += g_str_has_prefix (passage->text, "# ") || strstr (passage->text, "\n## ");
      chapbook += g_regex_match (modifier, passage->text, 0, NULL) || strstr (passage->text, "<%");
    }
  if (chapbook > ABS (lead))
    return TS_DIALECT_OTHER;
  return lead > 0 || markdown > -lead ? TS_DIALECT_HARLOWE : TS_DIALECT_SUGARCUBE;
}

static gboolean
has_any_tag (const TsPassage *passage, const char *tags)
{
  g_auto (GStrv) each = g_strsplit (tags, " ", -1);

  for (char **tag = each; *tag; tag++)
    if (ts_passage_has_tag (passage, *tag))
      return TRUE;
  return FALSE;
}

static void
sort_and_parse (TsBook *book, TsPassage *passage)
{
  gboolean is_sugarcube = book->dialect == TS_DIALECT_SUGARCUBE;

  if (ts_passage_has_tag (passage, "stylesheet"))
    g_ptr_array_add (book->styles, (gpointer) passage->text);
  if (ts_is_among (passage->name,
                   " StoryTitle StoryData StorySettings StoryIncludes StoryInterface ") ||
      has_any_tag (
          passage,
          "script stylesheet Twine.private Twine.image Twine.audio Twine.video Twine.vtt annotation "
          "debug-header debug-footer debug-startup"))
    return;

  ts_passage_parse (book, passage);
  passage->has_markup = TRUE;
  passage->is_story = is_sugarcube ? !ts_is_among (passage->name, TS_SPECIAL_PASSAGES) &&
                                         !has_any_tag (passage, "widget init")
                                   : !g_str_equal (passage->name, "StoryAuthor");
}

static void
find_start (TsBook *book)
{
  const TsPassage *named = g_hash_table_lookup (book->named, book->start ? book->start : "Start");
  const TsPassage *first = NULL;

  if (named && named->has_markup)
    {
      book->start = named->name;
      return;
    }

  for (guint i = 0; i < book->passages->len && !first; i++)
    {
      const TsPassage *passage = book->passages->pdata[i];

      if (passage->is_story && !has_any_tag (passage, "startup header footer"))
        first = passage;
    }

  book->start = first ? first->name : NULL;
  if (first)
    ts_conversion_report (
        book->conversion, first->name, first->position, TS_PROBLEM_NO_START,
        ts_book_printf (
            book,
            _ ("The story names none of its passages as the start, so it starts at the first one, “%s”."),
            (char *) ts_book_keep (book, ts_quote (first->name))));
}

TsSource *
ts_twine_convert (TsConversion *conversion, const char *part, GStrv *parts, TsProblems *refusals)
{
  g_autoptr (TsBook) book = ts_book_new (conversion);
  const char *reason = read_passages (book, part, parts);

  if (reason)
    {
      refuse (book, refusals, TS_PROBLEM_NOT_A_STORY, reason);
      return NULL;
    }
  if (book->passages->len > TS_MAX_NODES)
    {
      refuse (book, refusals, TS_PROBLEM_LIMIT,
              _ ("This story has more than 200,000 passages, the most that Talestead opens."));
      return NULL;
    }

  book->dialect = find_dialect (book);
  for (guint i = 0; i < book->passages->len; i++)
    sort_and_parse (book, book->passages->pdata[i]);

  find_start (book);
  if (book->start)
    ts_book_compile (book);

  conversion->import->part = g_strdup (part);
  if (!book->start)
    refuse (book, refusals, TS_PROBLEM_NOT_A_STORY,
            _ ("This Twine story has no passages to play."));
  else if (book->fuel <= 0)
    refuse (
        book, refusals, TS_PROBLEM_LIMIT,
        _ ("This story grows past the most that Talestead converts: 30,000,000 steps of work, and 100 more for each byte of the file. Look for passages that include one another many times over, or for brackets that are never closed."));
  else
    return ts_conversion_finish (conversion, book->title, book->author, book->start);
  return NULL;
}
