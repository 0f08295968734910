#include "cli/commands.h"

TsExit
ts_cli_roll (int argc, char **argv)
{
  return TS_EXIT_FAILED;
}
