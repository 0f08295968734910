#include "cli/arguments.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/error.h"
#include "base/random.h"

/* GOption leaves "--" in place when an operand after it starts with a dash. */
static void
drop_separator (int *argc, char **argv)
{
  for (int i = 1; i < *argc; i++)
    if (g_str_equal (argv[i], "--"))
      {
        memmove (argv + i, argv + i + 1, (*argc - i) * sizeof *argv);
        --*argc;
        return;
      }
}

gboolean
ts_cli_parse (const TsUsage *usage, const GOptionEntry *entries, int *argc, char ***argv,
              GError **error)
{
  g_autoptr (GOptionContext) context = g_option_context_new (usage->operands);

  g_option_context_set_summary (context, usage->summary);
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  if (!g_option_context_parse (context, argc, argv, error))
    return FALSE;

  drop_separator (argc, *argv);
  if (*argc - 1 < usage->min_operands)
    ts_fail (error, TS_ERROR_USAGE, _ ("Something is missing. Usage: %s %s"), g_get_prgname (),
             usage->operands);
  else if (*argc - 1 > usage->max_operands)
    ts_fail (error, TS_ERROR_USAGE,
             _ ("“%s” is one argument too many. Put quotation marks round a name that has spaces."),
             (*argv)[usage->max_operands + 1]);
  else
    return TRUE;
  return FALSE;
}

gboolean
ts_cli_parse_number (const char *name, const char *text, guint64 min, guint64 max, guint64 *number,
                     GError **error)
{
  if (g_ascii_string_to_unsigned (text, 10, min, max, number, NULL))
    return TRUE;

  return ts_fail (error, TS_ERROR_USAGE, _ ("%s takes a whole number from %llu to %llu, not “%s”."),
                  name, (unsigned long long) min, (unsigned long long) max, text);
}

gboolean
ts_cli_parse_seed (const char *text, guint64 *seed, GError **error)
{
  if (text)
    return ts_cli_parse_number ("--seed", text, 0, TS_SEED_MAX, seed, error);

  *seed = ts_random_new_seed ();
  return TRUE;
}

GArray *
ts_cli_parse_rolls (const char *text, GError **error)
{
  g_autoptr (GArray) rolls = g_array_new (FALSE, FALSE, sizeof (guint));
  g_auto (GStrv) parts = g_strsplit (text ? text : "", ",", -1);

  for (char **part = parts; *part; part++)
    {
      guint64 number;
      guint face;

      if (!g_ascii_string_to_unsigned (g_strstrip (*part), 10, 1, G_MAXINT, &number, NULL))
        return ts_fail_null (
            error, TS_ERROR_USAGE,
            _ ("--rolls takes die results with commas between them, such as 3,6,1. No die shows “%s”."),
            *part);
      face = number;
      g_array_append_val (rolls, face);
    }
  return g_steal_pointer (&rolls);
}
