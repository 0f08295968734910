/* The arguments that several commands share. Every error here is wrong usage. */
#pragma once

#include <glib.h>

typedef struct
{
  const char *operands; /* as shown in the help, such as "[FILE]" */
  const char *summary;
  int min_operands;
  int max_operands;
} TsUsage;

/* The option that picks one of an archive's stories. */
#define TS_CLI_STORY_OPTION(part)                                                                  \
  {                                                                                                \
    "story", 0, 0, G_OPTION_ARG_STRING, (part),                                                    \
        N_ ("Which story of a Twine archive, by name or number"), N_ ("NAME")                      \
  }

/* Leaves the operands in argv, from argv[1] on. Prints the help and exits on --help. */
gboolean ts_cli_parse (const TsUsage *usage, const GOptionEntry *entries, int *argc, char ***argv,
                       GError **error);

/* The value of the option called name. */
gboolean ts_cli_parse_number (const char *name, const char *text, guint64 min, guint64 max,
                              guint64 *number, GError **error);

/* A NULL text gives a new seed. */
gboolean ts_cli_parse_seed (const char *text, guint64 *seed, GError **error);

/* "3,6,1" as an array of guint. A NULL text gives an empty one. */
GArray *ts_cli_parse_rolls (const char *text, GError **error);
