formats_sources += files(
  'book.c', 'compile.c', 'flow.c', 'flow-links.c', 'harlowe.c', 'html-markup.c', 'html-reader.c',
  'json-reader.c', 'markup.c', 'shown-text.c', 'term-parser.c', 'term-calls.c', 'slots.c', 'sugarcube.c', 'terms.c',
  'twee-code.c', 'twee-links.c', 'twee-parts.c', 'twee-reader.c', 'twee-text.c', 'twee-writer.c', 'twine.c',
)
