cli_main = files('main.c', 'advance.c', 'arguments.c', 'output.c', 'check.c', 'export.c', 'grow.c', 'play.c', 'roll.c', 'settlements.c', 'show.c', 'tables.c')
cli_dep = formats_dep
