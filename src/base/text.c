#include "base/text.h"

#include <string.h>

#define REPLACEMENT 0xfffd

/* Windows-1252 differs from Latin-1 only in 0x80 to 0x9f. */
static const guint16 windows_1252[32] = {
  0x20ac, 0xfffd, 0x201a, 0x0192, 0x201e, 0x2026, 0x2020, 0x2021, 0x02c6, 0x2030, 0x0160,
  0x2039, 0x0152, 0xfffd, 0x017d, 0xfffd, 0xfffd, 0x2018, 0x2019, 0x201c, 0x201d, 0x2022,
  0x2013, 0x2014, 0x02dc, 0x2122, 0x0161, 0x203a, 0x0153, 0xfffd, 0x017e, 0x0178,
};

typedef struct
{
  const guchar *at;
  const guchar *end;
  guint unit; /* bytes in a code unit: 1, 2 or 4 */
  gboolean big_endian;
  gboolean guessed; /* the last character was read as Windows-1252 */
} Reader;

static gboolean
starts_with (const Reader *reader, const char *magic, gsize length)
{
  return (gsize) (reader->end - reader->at) >= length && memcmp (reader->at, magic, length) == 0;
}

static TsContent
sniff (const Reader *reader)
{
  if (starts_with (reader, "{\\rtf", 5))
    return TS_CONTENT_RICH_TEXT;
  if (starts_with (reader, "PK\3\4", 4) || starts_with (reader, "\xd0\xcf\x11\xe0", 4))
    return TS_CONTENT_OFFICE;
  if (starts_with (reader, "%PDF-", 5))
    return TS_CONTENT_PDF;
  return TS_CONTENT_TEXT;
}

/* Without a BOM, UTF-16 shows by the zero halves of its spaces, punctuation and Latin letters. */
static void
guess_utf16 (Reader *reader)
{
  gsize n = MIN ((gsize) (reader->end - reader->at), 512);
  gsize zeros[2] = { 0, 0 };

  for (gsize i = 0; i < n; i++)
    zeros[i % 2] += reader->at[i] == 0;

  if (MAX (zeros[0], zeros[1]) * 8 > n && MIN (zeros[0], zeros[1]) * 8 < MAX (zeros[0], zeros[1]))
    {
      reader->unit = 2;
      reader->big_endian = zeros[0] > zeros[1];
    }
}

static void
read_bom (Reader *reader)
{
  static const struct
  {
    const char *bytes;
    guint length;
    guint unit;
    gboolean big_endian;
  } boms[] = {
    { "\xef\xbb\xbf", 3, 1, FALSE }, { "\xff\xfe\0\0", 4, 4, FALSE },
    { "\0\0\xfe\xff", 4, 4, TRUE },  { "\xff\xfe", 2, 2, FALSE },
    { "\xfe\xff", 2, 2, TRUE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (boms); i++)
    if (starts_with (reader, boms[i].bytes, boms[i].length))
      {
        reader->at += boms[i].length;
        reader->unit = boms[i].unit;
        reader->big_endian = boms[i].big_endian;
        return;
      }
  guess_utf16 (reader);
}

static gunichar
read_unit (Reader *reader)
{
  gunichar value = 0;

  if ((gsize) (reader->end - reader->at) < reader->unit)
    {
      reader->at = reader->end;
      return REPLACEMENT;
    }
  for (guint i = 0; i < reader->unit; i++)
    value = value << 8 | reader->at[reader->big_endian ? i : reader->unit - 1 - i];
  reader->at += reader->unit;
  return value;
}

static gunichar
read_wide (Reader *reader)
{
  gunichar c = read_unit (reader);

  if (reader->unit == 2 && (c & 0xfc00) == 0xd800)
    {
      Reader ahead = *reader;
      gunichar low = read_unit (&ahead);

      if ((low & 0xfc00) == 0xdc00)
        {
          *reader = ahead;
          return 0x10000 + ((c & 0x3ff) << 10) + (low & 0x3ff);
        }
    }
  return g_unichar_validate (c) ? c : REPLACEMENT;
}

/* Byte by byte, because a UTF-8 file with one pasted Windows quotation mark is as common as a
 * wholly Windows one. */
static gunichar
read_narrow (Reader *reader)
{
  guchar byte = *reader->at;
  gunichar c = byte < 0x80 ? byte : (gunichar) -1;

  if (byte >= 0xc2)
    c = g_utf8_get_char_validated ((const char *) reader->at, reader->end - reader->at);

  reader->guessed = c >= (gunichar) -2;
  if (!reader->guessed)
    {
      reader->at += g_utf8_skip[byte];
      return c;
    }
  reader->at++;
  return byte < 0xa0 ? windows_1252[byte - 0x80] : byte;
}

/* Returns the length in UTF-8, or -1 for a NUL. With no out it only measures. */
static gssize
convert (Reader reader, char *out, TsDecoding *decoding)
{
  gssize length = 0;

  while (reader.at < reader.end)
    {
      gunichar c = reader.unit == 1 ? read_narrow (&reader) : read_wide (&reader);

      if (c == 0)
        return -1;
      if (reader.guessed && decoding->first_guess < 0)
        decoding->first_guess = length;
      if (reader.unit == 1 && c >= 0x80 && (!reader.guessed || c == REPLACEMENT))
        decoding->charset = "UTF-8";
      length += g_unichar_to_utf8 (c, out ? out + length : NULL);
    }
  return length;
}

/* Steps over eight bytes at a time while all are ASCII and none is NUL. */
static const guchar *
skip_ascii (const guchar *p, const guchar *end)
{
  for (guint64 word; end - p >= 8; p += 8)
    {
      memcpy (&word, p, 8);
      if ((word | (word - 0x0101010101010101U)) & 0x8080808080808080U)
        break;
    }
  return p;
}

/* GLib 2.74 validates a byte at a time, so it is given only what is round the other characters. */
static gboolean
is_clean_utf8 (const Reader *reader)
{
  const guchar *p = reader->at;

  while (reader->unit == 1 && p < reader->end)
    {
      const guchar *start = skip_ascii (p, reader->end);

      for (p = start + MIN (reader->end - start, 8); p < reader->end && *p >= 0x80;)
        p++;
      if (!g_utf8_validate_len ((const char *) start, p - start, NULL))
        return FALSE;
    }
  return reader->unit == 1;
}

/* Some binary files have no NUL, but all are full of other control codes. */
static gboolean
looks_binary (GBytes *text)
{
  gsize length;
  const guchar *data = g_bytes_get_data (text, &length);
  gsize n = MIN (length, 1024);
  gsize controls = 0;

  for (gsize i = 0; i < n; i++)
    controls += data[i] < '\t' || (data[i] > '\r' && data[i] < 0x1a);
  return controls > 2 && controls * 32 > n;
}

static GBytes *
to_utf8 (GBytes *bytes, const Reader *reader, TsDecoding *decoding)
{
  gsize rest = reader->end - reader->at;
  gssize length;
  char *out;

  if (is_clean_utf8 (reader))
    return g_bytes_new_from_bytes (bytes, g_bytes_get_size (bytes) - rest, rest);

  if (reader->unit == 1)
    decoding->charset = "WINDOWS-1252"; /* unless some of it turns out not to be */
  else if (reader->unit == 2)
    decoding->charset = reader->big_endian ? "UTF-16BE" : "UTF-16LE";
  else
    decoding->charset = reader->big_endian ? "UTF-32BE" : "UTF-32LE";

  length = convert (*reader, NULL, decoding);
  if (length < 0)
    return NULL;

  out = g_malloc (length + 1);
  convert (*reader, out, decoding);
  return g_bytes_new_take (out, length);
}

GBytes *
ts_text_decode (GBytes *bytes, TsDecoding *decoding)
{
  gsize size;
  const guchar *data = g_bytes_get_data (bytes, &size);
  g_autoptr (GBytes) text = NULL;
  Reader reader;

  *decoding = (TsDecoding){ TS_CONTENT_TEXT, -1, "UTF-8" };
  if (size == 0)
    return g_bytes_ref (bytes);

  reader = (Reader){ .at = data, .end = data + size, .unit = 1 };
  decoding->content = sniff (&reader);
  if (decoding->content != TS_CONTENT_TEXT)
    return NULL;

  read_bom (&reader);
  decoding->has_bom = reader.at > data;
  text = to_utf8 (bytes, &reader, decoding);
  if (text && !looks_binary (text))
    return g_steal_pointer (&text);

  decoding->content = TS_CONTENT_BINARY;
  return NULL;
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
