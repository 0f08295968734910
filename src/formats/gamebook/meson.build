formats_sources += files('gamebook.c', 'gamebook-pdf.c', 'marked.c', 'narration.c', 'numbering.c', 'pictures.c',
  'rules.c', 'sections.c', 'sheet.c', 'steps.c', 'survey.c', 'typesetting.c', 'varied-text.c', 'wording.c')
