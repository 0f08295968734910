#include "formats/story/story-html.h"

#include <glib/gi18n.h>
#include <string.h>

#include "formats/story/asset.h"
#include "formats/story/story-file.h"
#include "formats/story/story-trees.h"
#include "formats/story/web-files.h"
#include "story/lowering.h"

typedef struct
{
  GFile *story;           /* NULL if it has no folder */
  GHashTable *by_path;    /* to a picture's number, or to 0 if it is left out */
  GHashTable *by_content; /* from a checksum, so that each picture is embedded once */
  GString *blocks;
  const TsExportOptions *options;
} Pictures;

/* By content, so that a story cannot carry off a file that is no picture. NULL for such a file. */
static const char *
find_picture_type (GBytes *bytes)
{
  static const char *const shown[] = { "image/png",  "image/jpeg",    "image/gif", "image/webp",
                                       "image/avif", "image/svg+xml", NULL };
  g_autofree char *type =
      g_content_type_guess (NULL, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), NULL);

  for (const char *const *known = shown; *known; known++)
    if (g_content_type_is_a (type, *known))
      return *known;
  return NULL;
}

static guint
embed_picture (Pictures *self, const char *path)
{
  g_autoptr (GBytes) bytes =
      self->story ? ts_asset_read (self->story, TS_ASSET_PICTURE, path, NULL, NULL) : NULL;
  const char *type = bytes ? find_picture_type (bytes) : NULL;
  g_autofree char *checksum = NULL;
  g_autofree char *encoded = NULL;
  guint number;

  if (!type)
    return 0;

  checksum = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, bytes);
  number = GPOINTER_TO_UINT (g_hash_table_lookup (self->by_content, checksum));
  if (number > 0)
    return number;

  number = g_hash_table_size (self->by_content) + 1;
  g_hash_table_insert (self->by_content, g_steal_pointer (&checksum), GUINT_TO_POINTER (number));
  encoded = g_base64_encode (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  g_string_append_printf (
      self->blocks, "<script type=\"text/plain\" id=\"picture-%u\">data:%s;base64,", number, type);
  g_string_append (self->blocks, encoded);
  g_string_append (self->blocks, "</script>\n");
  return number;
}

/* Neither the path nor the reason for a refusal is written, as both can name the author's folders.
 */
static void
put_picture (JsonBuilder *builder, Pictures *pictures, const TsNode *node)
{
  gpointer number;

  if (!g_hash_table_lookup_extended (pictures->by_path, node->image, NULL, &number))
    {
      number = GUINT_TO_POINTER (embed_picture (pictures, node->image));
      g_hash_table_insert (pictures->by_path, g_strdup (node->image), number);
      if (!number)
        ts_export_warn (
            pictures->options,
            _ ("The page lacks the picture “%s”. A picture must be a PNG, JPEG, GIF, WebP, AVIF or SVG file in the story’s folder, and not too large."),
            node->image);
    }
  ts_json_begin_object (builder, "picture");
  ts_json_put_int (builder, "number", GPOINTER_TO_UINT (number));
  ts_json_put_string (builder, "alt", node->image_alt);
  json_builder_end_object (builder);
}

/* One at a time, so that a long story is never held as a tree. */
static char *
write_nodes (TsStory *story, Pictures *pictures, guint *n_endings)
{
  GString *out = g_string_new ("[");

  for (guint i = 0; i < ts_story_count_nodes (story); i++)
    {
      g_autoptr (TsProblems) problems = ts_problems_new ();
      g_autoptr (TsNode) node = ts_lower_node (ts_node_new (story, i, problems), story, problems);
      g_autoptr (JsonBuilder) builder = json_builder_begin_object (json_builder_new ());

      ts_story_trees_put_node (builder, ts_story_get_pool (story), node);
      *n_endings += node->is_ending;
      if (node->image)
        put_picture (builder, pictures, node);
      ts_web_append_json (g_string_append (out, i > 0 ? "," : ""), builder);
    }
  return g_string_free (g_string_append_c (out, ']'), FALSE);
}

/* A quick search will do, since it only keeps endings that cannot be reached out of the count. A
 * page counts none unless there are several. */
static void
put_endings (JsonBuilder *builder, TsStory *story, guint n_endings)
{
  g_autoptr (TsProblems) problems = ts_problems_new ();
  g_autoptr (TsReport) report =
      n_endings > 1 ? ts_story_check (story, &(TsCheckOptions){ .is_quick = TRUE }, problems, NULL)
                    : NULL;

  ts_json_begin_array (builder, "endings");
  for (guint i = 0; report && i < ts_report_count_endings (report); i++)
    if (ts_report_get_ending (report, i)->reach != TS_REACH_NO)
      json_builder_add_int_value (builder, ts_report_get_ending (report, i)->node);
  json_builder_end_array (builder);
}

static char *
write_outline (TsStory *story, const char *title, guint n_endings)
{
  g_autoptr (JsonBuilder) builder = json_builder_begin_object (json_builder_new ());
  GString *out = g_string_new (NULL);

  ts_json_put_string (builder, "title", title);
  ts_json_put_string (builder, "author", ts_story_get_author (story));
  ts_json_put_int (builder, "start", ts_story_get_start (story));
  ts_json_put_int (builder, "format", ts_story_get_format (story));
  ts_json_begin_object (builder, "everywhere");
  ts_story_trees_put_node (builder, ts_story_get_pool (story), ts_story_get_everywhere (story));
  json_builder_end_object (builder);
  ts_story_trees_put_variables (builder, story);
  put_endings (builder, story, n_endings);
  ts_web_put_words (builder);
  ts_web_append_json (out, builder);
  return g_string_free (out, FALSE);
}

/* Takes html. */
static void
set_html (GHashTable *slots, const char *name, char *html)
{
  g_hash_table_insert (slots, g_strdup (name), html);
}

static void
set_text (GHashTable *slots, const char *name, const char *text)
{
  set_html (slots, name, g_markup_escape_text (text, -1));
}

/* Also sets NAME-hash, by which the page's policy lets this code run, and no other. */
static void
set_code (GHashTable *slots, const char *name, const char *files)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  g_autofree char *hash_name = g_strconcat (name, "-hash", NULL);
  char *code = ts_web_load (files);
  guint8 digest[32];
  gsize length = sizeof digest;

  g_checksum_update (checksum, (const guchar *) code, -1);
  g_checksum_get_digest (checksum, digest, &length);
  set_html (slots, hash_name, g_base64_encode (digest, length));
  set_html (slots, name, code);
}

static void
set_player (GHashTable *slots)
{
  set_code (slots, "style", "player.css parts.css");
  set_code (
      slots, "engine",
      "dice.js texts.js collections.js answers.js notices.js expression.js markup.js prompt.js play.js scene.js");
  set_code (slots, "page", "progress.js parts.js view.js keys.js main.js");

  /* Translators: the code of your language, as in HTML: "de", "pt-BR". */
  set_text (slots, "language", C_ ("language code", "en"));
  set_text (slots, "back", _ ("Go Back"));
  set_text (slots, "again", _ ("Play Again"));
  set_text (slots, "variables", _ ("Variables"));
  set_text (slots, "stats", _ ("Stats and Belongings"));
  set_text (slots, "earlier", _ ("Show Earlier Replies"));
  set_text (slots, "dark", _ ("Dark Page"));
  set_text (slots, "choices", _ ("Choices"));
  set_text (slots, "no-script",
            _ ("To play this story, open it in a web browser with JavaScript turned on."));
}

/* In one pass, so that braces in what is put in are never taken for a slot. */
static GBytes *
fill_page (GHashTable *slots)
{
  g_autofree char *page = ts_web_load ("player.html");
  GString *out = g_string_new (NULL);
  const char *rest = page;

  for (const char *open = strstr (rest, "{{"); open; open = strstr (rest, "{{"))
    {
      const char *close = strstr (open, "}}");
      g_autofree char *name = g_strndup (open + 2, close - open - 2);

      g_string_append_len (out, rest, open - rest);
      g_string_append (out, g_hash_table_lookup (slots, name));
      rest = close + 2;
    }
  return g_string_free_to_bytes (g_string_append (out, rest));
}

GBytes *
ts_story_export_html (gconstpointer story_file, const TsExportOptions *options)
{
  const TsStoryFile *self = story_file;
  const char *own_title = ts_story_get_title (self->story);
  g_autofree char *title = self->file || (own_title && *own_title)
                               ? ts_story_file_dup_title (self)
                               : g_strdup (_ ("Untitled Story"));
  g_autoptr (GHashTable) slots = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GHashTable) by_path = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) by_content = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Pictures pictures = { self->file && !ts_story_file_is_untitled (self) ? self->file : NULL,
                        by_path, by_content, g_string_new (NULL), options };
  guint n_endings = 0;

  set_player (slots);
  set_text (slots, "title", title);
  set_html (slots, "passages", write_nodes (self->story, &pictures, &n_endings));
  set_html (slots, "outline", write_outline (self->story, title, n_endings));
  set_html (slots, "pictures", g_string_free (pictures.blocks, FALSE));
  return fill_page (slots);
}
