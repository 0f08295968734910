app_sources += files(
  'choice-button.c', 'choice-list.c', 'play-input.c', 'play-page.c', 'problem-row.c', 'problems-button.c',
  'prose.c', 'reader-actions.c', 'reader-window.c', 'refusal-page.c', 'start-page.c',
)
