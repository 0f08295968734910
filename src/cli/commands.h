/* The subcommands. Each takes the arguments from its own name on, and returns the exit status. */
#pragma once

typedef enum
{
  TS_EXIT_DONE = 0,
  TS_EXIT_FAILED = 1, /* a file cannot be opened or written, or has an error */
  TS_EXIT_USAGE = 2,
} TsExit;

TsExit ts_cli_play (int argc, char **argv);
TsExit ts_cli_check (int argc, char **argv);
TsExit ts_cli_tables (int argc, char **argv);
TsExit ts_cli_roll (int argc, char **argv);
TsExit ts_cli_grow (int argc, char **argv);
TsExit ts_cli_advance (int argc, char **argv);
TsExit ts_cli_show (int argc, char **argv);
TsExit ts_cli_export (int argc, char **argv);
