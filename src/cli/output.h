/* What the commands print. Always UTF-8, and a user's text can never steer the terminal. */
#pragma once

#include <stdio.h>

#include "cli/commands.h"
#include "json/write.h"

void ts_cli_print (FILE *stream, const char *format, ...) G_GNUC_PRINTF (2, 3);
void ts_cli_print_problems (FILE *stream, const TsProblems *problems);

/* "choose 1, 2; roll 6, 6" */
char *ts_cli_describe_route (const TsRoute *route);

/* On one line of standard output. */
void ts_cli_print_json (JsonBuilder *builder);

/* Both print to standard error and return the status to exit with. */
TsExit ts_cli_fail (TsExit status, const char *format, ...) G_GNUC_PRINTF (2, 3);
TsExit ts_cli_fail_with (const GError *error);
