#include <glib/gi18n.h>
#include <stdio.h>

#include "base/i18n.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "config.h"

static const struct
{
  const char *name;
  TsExit (*run) (int argc, char **argv);
  const char *summary;
} commands[] = {
  { "play", ts_cli_play, N_ ("Play a story in the terminal") },
  { "check", ts_cli_check, N_ ("List a story's problems, and the way to each ending") },
  { "tables", ts_cli_tables, N_ ("Show a set of settlement tables and their dice") },
  { "roll", ts_cli_roll, N_ ("Roll a settlement") },
  { "grow", ts_cli_grow, N_ ("Grow a saved settlement") },
  { "advance", ts_cli_advance, N_ ("Let time pass in a saved settlement") },
  { "show", ts_cli_show, N_ ("Print a saved settlement") },
  { "export", ts_cli_export, N_ ("Write a story or a settlement in another format") },
};

static void
print_help (FILE *stream)
{
  ts_cli_print (stream, "%s\n  talestead-cli %s\n\n%s\n", _ ("Usage:"), _ ("COMMAND [OPTION…]"),
                _ ("Commands:"));
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    ts_cli_print (stream, "  %-11s %s\n", commands[i].name, _ (commands[i].summary));

  ts_cli_print (stream, "\n%s\n  %-11s %s\n  %-11s %s\n", _ ("Options:"), "-h, --help",
                _ ("Show this help, or after a command, that command's"), "--version",
                _ ("Show the version"));
}

static TsExit
dispatch (int argc, char **argv)
{
  if (argc < 2)
    {
      print_help (stderr);
      return TS_EXIT_USAGE;
    }
  if (g_str_equal (argv[1], "--help") || g_str_equal (argv[1], "-h") ||
      g_str_equal (argv[1], "help"))
    {
      print_help (stdout);
      return TS_EXIT_DONE;
    }
  if (g_str_equal (argv[1], "--version"))
    {
      ts_cli_print (stdout, "talestead-cli %s\n", TS_VERSION);
      return TS_EXIT_DONE;
    }

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (argv[1], commands[i].name))
      {
        g_autofree char *name = g_strconcat ("talestead-cli ", argv[1], NULL);

        g_set_prgname (name);
        return commands[i].run (argc - 1, argv + 1);
      }

  return ts_cli_fail (TS_EXIT_USAGE,
                      _ ("There is no command “%s”. “talestead-cli --help” lists them."), argv[1]);
}

int
main (int argc, char **argv)
{
  TsExit status;

  /* Local files only, which spares each run the start of a session bus. */
  g_setenv ("GIO_USE_VFS", "local", FALSE);
  ts_i18n_init ();

  status = dispatch (argc, argv);
  if (fflush (stdout) != 0 || ferror (stdout))
    status = ts_cli_fail (TS_EXIT_FAILED, _ ("The output could not be written."));
  return (int) status;
}
