unit_tests += {
  'json/scan': json_dep,
  'story/brute-force': story_dep,
  'story/check': story_dep,
  'story/expressions': story_dep,
  'story/file': formats_dep,
  'story/markup': story_dep,
  'story/pictures': formats_dep,
  'story/saves': document_dep,
  'story/play': story_dep,
  'story/prompt': story_dep,
  'story/reading': story_dep,
  'story/spellings': formats_dep,
}
