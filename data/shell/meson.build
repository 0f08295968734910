install_man('talestead.1', 'talestead-cli.1')

completions = get_option('datadir') / 'bash-completion' / 'completions'
install_data('completion.bash', rename: 'talestead', install_dir: completions)
install_data('completion.bash', rename: 'talestead-cli', install_dir: completions)
