#include "cli/commands.h"

TsExit
ts_cli_tables (int argc, char **argv)
{
  return TS_EXIT_FAILED;
}
