formats_sources += files(
  'book.c', 'compile.c', 'html-reader.c', 'json-reader.c', 'losses.c', 'twine.c',
  'twee-code.c', 'twee-links.c', 'twee-parts.c', 'twee-reader.c', 'twee-text.c', 'twee-writer.c',
  'syntax/harlowe-markup.c', 'syntax/harlowe-terms.c', 'syntax/html-markup.c', 'syntax/markup.c',
  'syntax/script-terms.c', 'syntax/sugarcube-markup.c', 'syntax/terms.c',
  'logic/code.c', 'logic/code-writer.c', 'logic/outcomes.c', 'logic/plot.c', 'logic/stylesheet.c',
  'running/arrays.c', 'running/bits.c', 'running/controls.c', 'running/data.c', 'running/events.c',
  'running/harlowe-calls.c', 'running/harlowe-changers.c', 'running/harlowe-commands.c',
  'running/harlowe-operators.c', 'running/history.c', 'running/numbers.c', 'running/places.c', 'running/printing.c',
  'running/script-calls.c', 'running/script-operators.c', 'running/sugarcube-macros.c', 'running/terms.c',
  'running/texts.c', 'running/variables.c',
  'page/display.c', 'page/naming.c', 'page/page.c', 'page/page-writer.c', 'page/scripts.c', 'page/shown-text.c',
  'page/tidy.c',
)
