word_resources = gnome.compile_resources('word-resources', 'words.gresource.xml', c_name: 'ts_words')
