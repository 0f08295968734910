unit_tests += {
  'json/scan': json_dep,
  'story/file': formats_dep,
  'story/play': story_dep,
  'story/prompt': story_dep,
  'story/reading': story_dep,
  'story/spellings': formats_dep,
}
