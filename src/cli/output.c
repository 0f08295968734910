#include "cli/output.h"

#include <glib/gi18n.h>

#include "base/error.h"

static void
print_safely (FILE *stream, const char *raw)
{
  g_autofree char *text = g_utf8_make_valid (raw, -1);
  const char *run = text;

  for (const char *p = text; *p; p = g_utf8_next_char (p))
    if (*p != '\n' && *p != '\t' && g_unichar_iscntrl (g_utf8_get_char (p)))
      {
        fwrite (run, 1, p - run, stream);
        fputs (*p == '\r' ? "" : "\uFFFD", stream);
        run = g_utf8_next_char (p);
      }
  fputs (run, stream);
}

void
ts_cli_print (FILE *stream, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list args;

  va_start (args, format);
  text = g_strdup_vprintf (format, args);
  va_end (args);
  print_safely (stream, text);
}

char *
ts_cli_describe_route (const TsRoute *route)
{
  g_autofree char *keys = g_strjoinv (", ", route->keys);
  g_autoptr (GString) faces = g_string_new (NULL);
  g_autoptr (GString) answers = g_string_new (NULL);
  GString *out = g_string_new (NULL);

  for (TS_EACH (const guint, face, route->rolls))
    g_string_append_printf (faces, "%s%u", faces->len > 0 ? ", " : "", *face);
  for (GStrv answer = route->answers; *answer; answer++)
    g_string_append_printf (g_string_append (answers, answers->len > 0 ? ", " : ""), _ ("“%s”"),
                            *answer);

  if (*route->keys)
    g_string_printf (out, _ ("choose %s"), keys);
  if (answers->len > 0)
    g_string_append_printf (g_string_append (out, "; "), _ ("answer %s"), answers->str);
  if (faces->len > 0)
    g_string_append_printf (g_string_append (out, out->len > 0 ? "; " : ""), _ ("roll %s"),
                            faces->str);
  return g_string_free (out->len > 0 ? out : g_string_assign (out, _ ("at the start")), FALSE);
}

void
ts_cli_print_problems (FILE *stream, const TsProblems *problems)
{
  guint omitted = ts_problems_count_omitted (problems);

  for (guint i = 0; i < ts_problems_get_length (problems); i++)
    {
      const TsProblem *problem = ts_problems_get (problems, i);
      g_autofree char *line = ts_problem_to_string (problem);
      g_autofree char *route = problem->route ? ts_cli_describe_route (problem->route) : NULL;

      ts_cli_print (stream, "%s", g_strdelimit (line, "\n", ' '));
      if (route)
        ts_cli_print (stream, " (%s)", g_strdelimit (route, "\n", ' '));
      ts_cli_print (stream, "\n");
    }
  if (omitted > 0)
    ts_cli_print (stream,
                  ngettext ("%u more problem is not listed.\n",
                            "%u more problems are not listed.\n", omitted),
                  omitted);
}

void
ts_cli_print_json (JsonBuilder *builder)
{
  g_autofree char *text = ts_json_to_text (builder, FALSE);

  fputs (text, stdout);
}

TsExit
ts_cli_fail (TsExit status, const char *format, ...)
{
  g_autofree char *message = NULL;
  va_list args;

  va_start (args, format);
  message = g_strdup_vprintf (format, args);
  va_end (args);

  fflush (stdout);
  ts_cli_print (stderr, "talestead-cli: %s\n", message);
  return status;
}

TsExit
ts_cli_fail_with (const GError *error)
{
  gboolean usage =
      error->domain == G_OPTION_ERROR || g_error_matches (error, TS_ERROR, TS_ERROR_USAGE);

  return ts_cli_fail (usage ? TS_EXIT_USAGE : TS_EXIT_FAILED, "%s", error->message);
}
