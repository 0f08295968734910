#include "formats/story/page-cargo.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/file.h"
#include "base/shorthand.h"

struct _TsCargo
{
  GHashTable *numbers; /* by checksum */
  GString *paths;      /* a line for each: the file's number, a space, and the path as in a URI */
  GString *blocks;
};

TsCargo *
ts_cargo_new (void)
{
  return TS_NEW (TsCargo, g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
                 g_string_new (NULL), g_string_new (NULL));
}

void
ts_cargo_free (TsCargo *self)
{
  g_hash_table_unref (self->numbers);
  g_string_free (self->paths, TRUE);
  if (self->blocks)
    g_string_free (self->blocks, TRUE);
  g_free (self);
}

static void
append_block (GString *out, const char *id, const char *media_type, GBytes *bytes)
{
  g_autofree char *encoded =
      g_base64_encode (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

  g_string_append_printf (out, "<script type=\"text/plain\" id=\"%s\">data:%s;base64,", id,
                          media_type);
  g_string_append (out, encoded);
  g_string_append (out, "</script>\n");
}

guint
ts_cargo_add (TsCargo *self, const char *path, const char *media_type, GBytes *bytes)
{
  g_autofree char *checksum = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, bytes);
  g_autofree char *escaped = g_uri_escape_string (path, NULL, FALSE);
  guint number = GPOINTER_TO_UINT (g_hash_table_lookup (self->numbers, checksum));

  if (number == 0)
    {
      g_autofree char *id = NULL;

      number = g_hash_table_size (self->numbers) + 1;
      id = g_strdup_printf ("file-%u", number);
      g_hash_table_insert (self->numbers, g_steal_pointer (&checksum), GUINT_TO_POINTER (number));
      append_block (self->blocks, id, media_type, bytes);
    }
  g_string_append_printf (self->paths, "%u %s\n", number, escaped);
  return number;
}

/* Takes converter. NULL if the data is damaged, or comes to more than a file may hold: the
 * buffer's pages cost nothing until they are written to. */
static GBytes *
convert (gpointer converter, GBytes *bytes, gsize max_bytes)
{
  g_autoptr (GConverter) taken = converter;
  g_autoptr (GInputStream) plain = g_memory_input_stream_new_from_bytes (bytes);
  g_autoptr (GInputStream) stream = g_converter_input_stream_new (plain, taken);
  g_autofree char *buffer = g_malloc (max_bytes + 1);
  gsize length = 0;

  if (!g_input_stream_read_all (stream, buffer, max_bytes + 1, &length, NULL, NULL) ||
      length > max_bytes)
    return NULL;

  buffer[length] = '\0';
  return g_bytes_new_take (g_realloc (g_steal_pointer (&buffer), length + 1), length);
}

static void
append_packed (GString *out, const char *id, GBytes *bytes)
{
  g_autoptr (GBytes) packed = convert (g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP, -1),
                                       bytes, 2 * g_bytes_get_size (bytes) + 1024);

  append_block (out, id, "application/gzip", packed);
}

char *
ts_cargo_finish (TsCargo *self, GBytes *text)
{
  g_autoptr (GBytes) paths = g_bytes_new (self->paths->str, self->paths->len);

  if (self->paths->len > 0)
    append_packed (self->blocks, "paths", paths);
  append_packed (self->blocks, "source", text);
  return g_string_free (g_steal_pointer (&self->blocks), FALSE);
}

/* A story's words cannot imitate these, since a page has their "<" escaped. */
gboolean
ts_cargo_recognise (TsSource *page)
{
  gsize length;
  const char *text = ts_source_get_text (page, &length);

  return length > 0 && text[0] == '<' &&
         g_strstr_len (text, (gssize) length, "<meta name=\"generator\" content=\"Talestead\"") &&
         g_strstr_len (text, (gssize) length, "<script type=\"application/json\" id=\"outline\">");
}

/* Each whole block's content (GBytes), by its id. */
static GHashTable *
read_blocks (TsSource *page)
{
  GHashTable *blocks =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_bytes_unref);
  g_autoptr (GRegex) pattern =
      g_regex_new ("<script type=\"text/plain\" id=\"([\\w-]++)\">data:[^,<]*+,([^<]*+)</script>",
                   G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  gsize length;
  const char *text = ts_source_get_text (page, &length);

  for (g_regex_match_full (pattern, text, (gssize) length, 0, 0, &match, NULL);
       g_match_info_matches (match); g_match_info_next (match, NULL))
    {
      g_autofree char *encoded = g_match_info_fetch (match, 2);
      gsize size = 0;
      guchar *content = g_base64_decode (encoded, &size);

      g_hash_table_insert (blocks, g_match_info_fetch (match, 1), g_bytes_new_take (content, size));
    }
  return blocks;
}

/* NULL unless it is sound text, which a zero then follows. */
static GBytes *
unpack_text (GBytes *packed)
{
  g_autoptr (GBytes) text = packed
                                ? convert (g_zlib_decompressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP),
                                           packed, TS_MAX_FILE_BYTES)
                                : NULL;

  return text && g_bytes_get_size (text) > 0 &&
                 g_utf8_validate_len (g_bytes_get_data (text, NULL), g_bytes_get_size (text), NULL)
             ? g_steal_pointer (&text)
             : NULL;
}

static void
unpack_assets (GHashTable *blocks, GHashTable *assets)
{
  g_autoptr (GBytes) paths = unpack_text (g_hash_table_lookup (blocks, "paths"));
  const char *line = paths ? g_bytes_get_data (paths, NULL) : "";

  for (const char *end; (end = strchr (line, '\n')); line = end + 1)
    {
      const char *space = memchr (line, ' ', end - line);
      g_autofree char *id =
          space ? g_strdup_printf ("file-%.*s", (int) (space - line), line) : NULL;
      GBytes *bytes = id ? g_hash_table_lookup (blocks, id) : NULL;
      char *path = bytes ? g_uri_unescape_segment (space + 1, end, NULL) : NULL;

      if (path)
        g_hash_table_insert (assets, path, g_bytes_ref (bytes));
    }
}

TsSource *
ts_cargo_unpack (TsSource *page, GHashTable *assets, TsProblems *refusals)
{
  g_autoptr (GHashTable) blocks = read_blocks (page);
  g_autoptr (GBytes) text = unpack_text (g_hash_table_lookup (blocks, "source"));
  gsize length;
  const char *html = ts_source_get_text (page, &length);

  if (text)
    {
      unpack_assets (blocks, assets);
      return ts_source_new (ts_source_get_name (page), text);
    }

  ts_problems_add (
      refusals, ts_source_get_name (page), TS_PROBLEM_NOT_A_STORY, "%s",
      g_strstr_len (html, (gssize) length, "<meta name=\"talestead-source\"")
          ? _ ("This page has been changed or cut short since it was exported, so its story cannot be read. Look for another copy of the page.")
          : _ ("This page was exported by an earlier Talestead, which did not put the story’s file in it. It still plays in a web browser; to edit the story, open its .tale or .json file."));
  return NULL;
}
