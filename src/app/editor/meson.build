app_sources += files(
  'map-canvas.c', 'map-choosing.c', 'map-drags.c', 'map-keys.c', 'map-list.c', 'map-pointer.c', 'map-view.c',
  'odds-panel.c', 'organising-actions.c', 'story-map.c',
)

app_sources += files(
  'colouring.c', 'dictionary.c', 'field-commands.c', 'field-completion.c', 'field-marks.c', 'speller.c', 'spelling-form.c',
  'preview.c', 'text-input.c', 'value-grid.c', 'view-actions.c',
)

app_sources += files('clipboard.c', 'match-list.c', 'replace-dialog.c', 'revising-actions.c', 'uses-button.c', 'word-count.c')

app_sources += files(
  'choice-editor.c', 'choice-group.c', 'editor-state.c', 'editor-page.c', 'expectation-list.c', 'field.c',
  'field-phrases.c', 'item-list.c', 'item-row.c', 'passage-actions.c', 'passage-form.c', 'passage-picker.c',
  'phrase-button.c', 'question-dialog.c', 'rows.c', 'rule-list.c', 'rule-row.c', 'story-form.c', 'variable-row.c',
)

app_sources += files('look-form.c', 'look-sample.c', 'sound-form.c', 'theme-swatch.c')
