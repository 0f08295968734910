app_sources += files('map-canvas.c', 'map-list.c', 'map-view.c', 'odds-panel.c', 'story-map.c')

app_sources += files(
  'choice-editor.c', 'editor-state.c', 'editor-page.c', 'expectation-list.c', 'field.c',
  'passage-actions.c', 'passage-form.c',
  'passage-picker.c', 'phrase-button.c', 'question-dialog.c', 'story-form.c', 'variable-row.c',
)
