#include <string.h>

#include "base/text.h"
#include "support/scratch.h"

static TsDecoding
assert_decodes (const char *data, gsize length, const char *expected)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, length);
  TsDecoding decoding;
  g_autoptr (GBytes) text = ts_text_decode (bytes, &decoding);

  g_assert_cmpint (text != NULL, ==, expected != NULL);
  if (expected)
    g_assert_cmpmem (g_bytes_get_data (text, NULL), g_bytes_get_size (text), expected,
                     strlen (expected));
  return decoding;
}

static void
assert_round_trip (const char *data, gsize length, const char *expected)
{
  TsDecoding decoding = assert_decodes (data, length, expected);
  g_autoptr (GBytes) again = ts_text_encode (expected, strlen (expected), &decoding);

  g_assert_cmpmem (g_bytes_get_data (again, NULL), g_bytes_get_size (again), data, length);
}

#define DECODE(literal, expected) assert_decodes (literal, sizeof (literal) - 1, expected)

static void
test_unicode (void)
{
  static const char *const encodings[] = { "UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE",
                                           "UTF-32BE" };
  const char *text = "\uFEFF{ \"café\": \"终 🗝\" }\r\n";
  const char *bare = g_utf8_next_char (text);

  for (gsize i = 0; i < G_N_ELEMENTS (encodings); i++)
    {
      gsize length;
      g_autofree char *with_bom = g_convert (text, -1, encodings[i], "UTF-8", NULL, &length, NULL);
      g_autofree char *without = NULL;

      g_assert_cmpint (assert_decodes (with_bom, length, bare).first_guess, ==, -1);
      assert_round_trip (with_bom, length, bare);
      without = g_convert (bare, -1, encodings[i], "UTF-8", NULL, &length, NULL);
      if (i < 3)
        assert_round_trip (without, length, bare);
    }
}

static void
test_windows_1252 (void)
{
  g_assert_cmpint (DECODE ("caf\xe9 \x93hi\x94 \x80", "café “hi” €").first_guess, ==, 3);
  assert_round_trip ("caf\xe9 \x80", 6, "café €");

  /* One stray byte decides for the whole file, so the warning points at that byte. */
  g_assert_cmpint (DECODE ("é it\x92s", "Ã© it’s").first_guess, ==, strlen ("Ã© it"));
  assert_round_trip ("é it\x92s", 7, "Ã© it’s");
  g_assert_false (DECODE ("\uFEFFit\x92s", "it’s").has_bom);

  /* "ß“" happens to be valid UTF-8. */
  assert_round_trip ("\x84"
                     "Fu\xdf\x93",
                     5, "„Fuß“");
}

static void
test_no_charset_fits (void)
{
  g_autoptr (GError) error = NULL;
  TsDecoding decoding = DECODE ("“Hi”\r\n\rit\x92s\n", NULL);

  g_assert_false (ts_text_check_charset (&decoding, &error));
  g_assert_true (g_str_has_prefix (error->message, "Line 3 "));
  for (const char *byte = "\x81\x8d\x8f\x90\x9d"; *byte; byte++)
    g_assert_cmpuint (assert_decodes ((char[]){ 'a', '\n', *byte }, 3, NULL).stray_line, ==, 2);
}

static void
test_damage (void)
{
  DECODE ("", "");
  DECODE ("\xef\xbb\xbf", "");
  DECODE ("\xff\xfex\0y\0z", "xy");
  DECODE ("\xff\xfex\0\0\xd8y\0", NULL);
  DECODE ("Well\nMill\v%PDF-\x1a", "Well\nMill\v%PDF-\x1a");
}

static void
test_not_text (void)
{
  g_assert_cmpint (DECODE ("{\\rtf1\\ansi", NULL).content, ==, TS_CONTENT_RICH_TEXT);
  g_assert_cmpint (DECODE ("PK\3\4....", NULL).content, ==, TS_CONTENT_OFFICE);
  g_assert_cmpint (DECODE ("\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", NULL).content, ==,
                   TS_CONTENT_OFFICE);
  g_assert_cmpint (DECODE ("Well\nMill\0Inn\n", NULL).content, ==, TS_CONTENT_BINARY);
  g_assert_cmpint (DECODE ("%PDF-1.7", NULL).content, ==, TS_CONTENT_PDF);
  g_assert_cmpint (DECODE ("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", NULL).content, ==, TS_CONTENT_BINARY);
  g_assert_cmpint (DECODE ("\1\2\3\4\5\6", NULL).content, ==, TS_CONTENT_BINARY);
}

int
main (int argc, char **argv)
{
  ts_test_init (&argc, &argv);
  g_test_add_func ("/text/unicode", test_unicode);
  g_test_add_func ("/text/windows-1252", test_windows_1252);
  g_test_add_func ("/text/no-charset-fits", test_no_charset_fits);
  g_test_add_func ("/text/damage", test_damage);
  g_test_add_func ("/text/not-text", test_not_text);
  return g_test_run ();
}
