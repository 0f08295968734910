app_sources += files('chooser.c', 'export.c', 'file-banner.c', 'file-drop.c', 'logout.c', 'save-actions.c')
