#include "base/text.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <string.h>

#include "base/error.h"

/* Enough to tell a document or a binary file. Given more, GIO would take a story that mentions
 * "%PDF-" for one, and refuse a list for a single control code. */
#define SAMPLE_BYTES 8

#define WINDOWS "WINDOWS-1252"

/* Returns the length of the byte order mark, if there is one. */
static gsize
name_charset (const char *data, gsize size, const char **charset)
{
  static const struct
  {
    const char *charset;
    const char *mark;
    gsize length;
  } marks[] = {
    { "UTF-8", "\xef\xbb\xbf", 3 },    { "UTF-32LE", "\xff\xfe\0\0", 4 },
    { "UTF-32BE", "\0\0\xfe\xff", 4 }, { "UTF-16LE", "\xff\xfe", 2 },
    { "UTF-16BE", "\xfe\xff", 2 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (marks); i++)
    if (size >= marks[i].length && memcmp (data, marks[i].mark, marks[i].length) == 0)
      {
        *charset = marks[i].charset;
        return marks[i].length;
      }

  /* Unmarked UTF-16 shows by the zero half of its first character. */
  *charset = size < 2 || (data[0] && data[1]) ? "UTF-8" : data[0] ? "UTF-16LE" : "UTF-16BE";
  return 0;
}

static TsContent
get_content (const char *type)
{
  if (g_content_type_is_a (type, "application/rtf"))
    return TS_CONTENT_RICH_TEXT;
  if (g_content_type_is_a (type, "application/zip") ||
      g_content_type_is_a (type, "application/x-ole-storage"))
    return TS_CONTENT_OFFICE;
  return g_content_type_is_a (type, "application/pdf") ? TS_CONTENT_PDF : TS_CONTENT_TEXT;
}

/* NULL if the bytes are not in that charset, or hold a NUL. */
static GBytes *
convert (const char *data, gsize size, const char *charset)
{
  gsize n_read; /* asking for it lets a file end in half a character */
  gsize length;
  g_autofree char *text = g_convert (data, (gssize) size, "UTF-8", charset, &n_read, &length, NULL);

  return text && strlen (text) == length ? g_bytes_new_take (g_steal_pointer (&text), length)
                                         : NULL;
}

static guint
find_line (const char *text, const char *place)
{
  guint line = 1;

  for (; text < place; text++)
    line += text[0] == '\n' || (text[0] == '\r' && text[1] != '\n');
  return line;
}

GBytes *
ts_text_decode (GBytes *bytes, TsDecoding *decoding)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  g_autofree char *type = NULL;
  GBytes *text = NULL;
  const char *stray;
  gsize mark;

  *decoding = (TsDecoding){ TS_CONTENT_TEXT, -1, "UTF-8" };
  if (size == 0)
    return g_bytes_ref (bytes);

  type = g_content_type_guess (NULL, (const guchar *) data, MIN (size, SAMPLE_BYTES), NULL);
  decoding->content = get_content (type);
  if (decoding->content != TS_CONTENT_TEXT)
    return NULL;

  mark = name_charset (data, size, &decoding->charset);
  decoding->has_bom = mark > 0;
  data += mark;
  size -= mark;

  if (!g_str_equal (decoding->charset, "UTF-8"))
    text = convert (data, size, decoding->charset);
  else if (g_content_type_is_unknown (type) && !memchr (data, '\033', MIN (size, SAMPLE_BYTES)))
    text = NULL; /* control codes, and not a terminal's colours */
  else if (g_utf8_validate_len (data, size, &stray))
    text = g_bytes_new_from_bytes (bytes, mark, size);
  else if (!memchr (data, '\0', size))
    {
      const char *start;

      decoding->charset = WINDOWS;
      decoding->has_bom = FALSE; /* with one, it could not be written back as it is */
      text = convert (data, size, WINDOWS);
      start = text ? g_bytes_get_data (text, NULL) : NULL;
      decoding->first_guess = start ? g_utf8_offset_to_pointer (start, stray - data) - start : -1;
      decoding->stray_line = text ? 0 : find_line (data, stray);
    }

  decoding->content = text ? TS_CONTENT_TEXT : TS_CONTENT_BINARY;
  return text;
}

gboolean
ts_text_check_charset (const TsDecoding *decoding, GError **error)
{
  if (decoding->stray_line > 0)
    ts_fail (
        error, TS_ERROR_FAULT,
        _ ("Line %u has a character that is not saved as UTF-8, and the file as a whole is not Western European text (Windows-1252) either. In a text editor, retype that character or save the file as UTF-8."),
        decoding->stray_line);
  return decoding->stray_line == 0;
}

GBytes *
ts_text_encode (const char *text, gsize length, const TsDecoding *decoding)
{
  GString *marked =
      g_string_append_len (g_string_new (decoding->has_bom ? "\uFEFF" : ""), text, (gssize) length);
  gboolean is_utf8 = !decoding->charset || g_str_equal (decoding->charset, "UTF-8");
  gsize size;
  char *encoded = is_utf8 ? NULL
                          : g_convert (marked->str, (gssize) marked->len, decoding->charset,
                                       "UTF-8", NULL, &size, NULL);

  if (!encoded)
    return g_string_free_to_bytes (marked);

  g_string_free (marked, TRUE);
  return g_bytes_new_take (encoded, size);
}
