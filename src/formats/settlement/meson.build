formats_sources += files(
  'limit.c', 'lines.c', 'members.c', 'people-file.c', 'people-json.c', 'plan-json.c', 'settlement-json.c',
  'settlement-reader.c', 'settlement-writer.c', 'upgrade.c', 'export/atlas-entries.c', 'export/atlas-map.c',
  'export/atlas.c', 'export/handout.c', 'export/map-export.c', 'export/map-geojson.c', 'export/map-vtt.c',
  'export/meridian.c', 'export/note-folder.c', 'export/note.c', 'export/outline.c', 'export/phrases.c',
  'export/run-sheet.c', 'export/settlement-export.c', 'export/settlement-markdown.c',
  'export/settlement-text.c', 'export/vault.c', 'export/walk.c', 'words/word-files.c', 'words/word-reader.c',
)
subdir('tables')
