/* Turns a file's bytes into UTF-8, whatever program saved them. */
#pragma once

#include <glib.h>

typedef enum
{
  TS_CONTENT_TEXT,
  TS_CONTENT_RICH_TEXT, /* RTF, which TextEdit and WordPad save unless told not to */
  TS_CONTENT_OFFICE,    /* a word processor's or spreadsheet's own file, or another zip archive */
  TS_CONTENT_PDF,
  TS_CONTENT_BINARY,
} TsContent;

typedef struct
{
  TsContent content;
  gssize first_guess; /* where in the result the first byte that was not UTF-8 is, or -1 */

  /* What it takes to write the file as it was. */
  const char *charset;
  gboolean has_bom;

  guint stray_line; /* if no charset fits, the line of the first byte that is not UTF-8; else 0 */
} TsDecoding;

/* Valid UTF-8 with no BOM and no NUL, or NULL if the content is not text. Line ends stay as they
 * are. The result shares the memory of bytes where it can, so it need not end in a NUL. */
GBytes *ts_text_decode (GBytes *bytes, TsDecoding *decoding);

/* Fails if the text was refused because it is neither UTF-8 nor Windows-1252, which leaves five
 * bytes without a meaning. Reading on would lose those. */
gboolean ts_text_check_charset (const TsDecoding *decoding, GError **error);

/* The way back. A text that Windows-1252 cannot hold is written as UTF-8. */
GBytes *ts_text_encode (const char *text, gsize length, const TsDecoding *decoding);
