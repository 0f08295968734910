formats_sources += files('adventure.c', 'conversion.c', 'import.c', 'shape.c')
