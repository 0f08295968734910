app_sources += files('map-canvas.c', 'map-list.c', 'map-view.c', 'story-map.c')

app_sources += files(
  'choice-editor.c', 'editor-state.c', 'editor-page.c', 'field.c', 'passage-actions.c', 'passage-form.c',
  'passage-picker.c', 'phrase-button.c', 'story-form.c', 'variable-row.c',
)
