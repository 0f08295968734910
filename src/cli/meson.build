cli_main = files('main.c', 'arguments.c', 'output.c', 'check.c', 'export.c', 'play.c', 'roll.c', 'tables.c')
cli_dep = formats_dep
