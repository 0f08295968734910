#include "cli/commands.h"

TsExit
ts_cli_play (int argc, char **argv)
{
  return TS_EXIT_FAILED;
}
