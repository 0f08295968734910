i18n.gettext('talestead', preset: 'glib')
