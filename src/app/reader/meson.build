app_sources += files(
  'appearance.c', 'bookmarks-button.c', 'choice-button.c', 'choice-list.c', 'closing-card.c',
  'illustration.c', 'past-passages.c', 'play-input.c', 'play-page.c', 'problem-item.c', 'problem-row.c',
  'problems-button.c', 'long-text.c', 'play-actions.c', 'reader-pages.c', 'reader-window.c', 'refusal-page.c',
  'check-actions.c', 'edit-actions.c', 'export-actions.c', 'reader-header.c',
  'answer-row.c', 'chips.c', 'conversation.c', 'play-frame.c', 'reply.c', 'stats-panel.c',
  'cover.c', 'sound-button.c', 'speaker.c', 'story-font.c', 'story-style.c',
  'start-page.c', 'typeset.c', 'variable-strip.c',
)
