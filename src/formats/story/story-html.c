#include "formats/story/story-html.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/file.h"
#include "formats/story/page-cargo.h"
#include "formats/story/page-style.h"
#include "formats/story/story-export.h"
#include "formats/story/story-file.h"
#include "formats/story/story-trees.h"
#include "formats/story/web-files.h"
#include "story/fingerprint.h"
#include "story/lowering.h"

/* A page while it is being written. */
typedef struct
{
  const TsStoryFile *file;
  const TsExportOptions *options;
  TsCargo *cargo;
  GHashTable *numbers; /* by kind and path: a file's number, or 0 if it is left out */
  guint n_endings;
  gboolean has_sound;
} Page;

/* The type is judged by content, so that a story cannot carry off a file that is none of these. */
static guint
embed_new (Page *self, TsAssetKind kind, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = ts_story_file_read_asset (self->file, kind, path, NULL, &error);
  const char *type = bytes ? ts_asset_get_media_type (kind, bytes) : NULL;
  g_autofree char *shown = ts_quote (path);

  if (type)
    return ts_cargo_add (self->cargo, path, type, bytes);

  ts_export_warn (self->options, _ ("The page lacks “%s”. %s"), shown,
                  error ? error->message
                        : _ ("A picture must be a PNG, JPEG, GIF, WebP, AVIF or SVG file."));
  return 0;
}

/* 0 for a file that is left out, and for no path. */
static guint
embed (Page *self, TsAssetKind kind, const char *path)
{
  g_autofree char *key = path && *path ? g_strdup_printf ("%d %s", kind, path) : NULL;
  gpointer number = NULL;

  if (key && !g_hash_table_lookup_extended (self->numbers, key, NULL, &number))
    {
      number = GUINT_TO_POINTER (embed_new (self, kind, path));
      g_hash_table_insert (self->numbers, g_steal_pointer (&key), number);
    }
  self->has_sound = self->has_sound || (kind == TS_ASSET_SOUND && number);
  return GPOINTER_TO_UINT (number);
}

/* A player is shown neither the path nor the reason for a refusal, as both can name the author's
 * folders. */
static void
put_picture (JsonBuilder *builder, Page *self, const char *path, const char *alt)
{
  if (!path)
    return;

  ts_json_begin_object (builder, "picture");
  ts_json_put_int (builder, "number", embed (self, TS_ASSET_PICTURE, path));
  ts_json_put_string (builder, "alt", alt);
  json_builder_end_object (builder);
}

static void
put_sound (JsonBuilder *builder, Page *self, const char *name, const char *path)
{
  if (path)
    ts_json_put_int (builder, name, embed (self, TS_ASSET_SOUND, path));
}

/* One at a time, so that a long story is never held as a tree. */
static char *
write_nodes (Page *self)
{
  TsStory *story = self->file->story;
  GString *out = g_string_new ("[");

  for (guint i = 0; i < ts_story_count_nodes (story); i++)
    {
      g_autoptr (TsProblems) problems = ts_problems_new ();
      g_autoptr (TsNode) node = ts_lower_node (ts_node_new (story, i, problems), story, problems);
      g_autoptr (JsonBuilder) builder = json_builder_begin_object (json_builder_new ());

      ts_story_trees_put_node (builder, ts_story_get_pool (story), node);
      self->n_endings += node->is_ending;
      put_picture (builder, self, node->image, node->image_alt);
      put_sound (builder, self, "sound", node->sound);
      put_sound (builder, self, "music", node->music);
      if (i > 0)
        g_string_append_c (out, ',');
      ts_web_append_json (out, builder);
    }
  g_string_append_c (out, ']');
  return g_string_free (out, FALSE);
}

/* A quick search will do, since it only keeps endings that cannot be reached out of the count. A
 * page counts none unless there are several. */
static void
put_endings (JsonBuilder *builder, const Page *self)
{
  g_autoptr (TsReport) report =
      self->n_endings > 1 ? ts_story_export_check (self->file, self->options, NULL) : NULL;

  ts_json_begin_array (builder, "endings");
  for (guint i = 0; report && i < ts_report_count_endings (report); i++)
    if (ts_report_get_ending (report, i)->reach != TS_REACH_NO)
      json_builder_add_int_value (builder, ts_report_get_ending (report, i)->node);
  json_builder_end_array (builder);
}

/* All by which a saved place is matched with its story. */
static void
put_identity (JsonBuilder *builder, TsStory *story)
{
  const char *title = ts_story_get_title (story);
  g_autoptr (GArray) fingerprint = ts_fingerprint_take (story);
  g_autofree char *edition = g_compute_checksum_for_bytes (
      G_CHECKSUM_SHA256, ts_source_get_bytes (ts_story_get_source (story)));

  ts_json_put_string (builder, "id", ts_story_get_lasting_id (story));
  ts_json_put_bool (builder, "isUntitled", !title || !*title);
  ts_json_put_uints (builder, "fingerprint", fingerprint);
  ts_json_put_string (builder, "edition", edition);
}

static void
put_look (JsonBuilder *builder, Page *self)
{
  const TsLook *look = ts_story_get_look (self->file->story);

  ts_json_put_bool (builder, "mayGoBack", look->allows_back);
  ts_json_put_bool (builder, "hasSound", self->has_sound);
  ts_json_put_int (builder, "font", embed (self, TS_ASSET_FONT, look->font));
  if (!ts_look_has_cover (look))
    return;

  ts_json_begin_object (builder, "cover");
  ts_json_put_string (builder, "blurb", look->blurb);
  put_picture (builder, self, look->cover, "");
  json_builder_end_object (builder);
}

static void
put_page_words (JsonBuilder *builder)
{
  ts_json_begin_object (builder, "pageWords");
  ts_json_put_string (builder, "begin", _ ("Begin"));
  ts_json_put_string (builder, "resume", _ ("Continue"));
  ts_json_put_string (builder, "brokenChoice", _ ("This choice is not available."));
  ts_json_put_string (builder, "brokenStory", _ ("This part of the story is not finished."));
  ts_json_put_string (builder, "notSaved", _ ("This browser is not keeping your place."));
  ts_json_put_string (builder, "noSound", _ ("This browser cannot play one of the sounds."));
  ts_json_put_string (builder, "startedAgain", _ ("You have started again."));
  ts_json_put_string (builder, "otherTab",
                      _ ("You played on in another tab, so this one has caught up."));
  ts_json_put_string (
      builder, "changed",
      _ ("The story has changed since you last played, so you are at an earlier passage."));
  json_builder_end_object (builder);
}

/* After the nodes, from which it learns of the endings and the sounds. */
static char *
write_outline (Page *self, const char *title)
{
  TsStory *story = self->file->story;
  g_autoptr (JsonBuilder) builder = json_builder_begin_object (json_builder_new ());
  GString *out = g_string_new (NULL);

  ts_json_put_string (builder, "title", title);
  ts_json_put_string (builder, "author", ts_story_get_author (story));
  ts_json_put_int (builder, "start", ts_story_get_start (story));
  put_identity (builder, story);
  put_look (builder, self);
  ts_json_begin_object (builder, "everywhere");
  ts_story_trees_put_node (builder, ts_story_get_pool (story), ts_story_get_everywhere (story));
  json_builder_end_object (builder);
  ts_story_trees_put_variables (builder, story);
  put_endings (builder, self);
  ts_web_put_words (builder);
  put_page_words (builder);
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

/* Takes code. Also sets NAME-hash, by which the page's policy lets this code run, and no other. */
static void
set_code (GHashTable *slots, const char *name, char *code)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  g_autofree char *hash_name = g_strconcat (name, "-hash", NULL);
  guint8 digest[32];
  gsize length = sizeof digest;

  g_checksum_update (checksum, (const guchar *) code, -1);
  g_checksum_get_digest (checksum, digest, &length);
  set_html (slots, hash_name, g_base64_encode (digest, length));
  set_html (slots, name, code);
}

static void
set_player (GHashTable *slots, const TsLook *look)
{
  /* Translators: the code of your language, as in HTML: "de", "pt-BR". */
  const char *language = C_ ("language code", "en");
  g_autofree char *theme = ts_page_style_write (look);
  g_autofree char *style = ts_web_load ("player.css parts.css");

  set_code (slots, "style", g_strconcat (theme, style, NULL));
  set_code (slots, "engine",
            ts_web_load ("dice.js texts.js collections.js answers.js notices.js expression.js "
                         "markup.js prompt.js play.js scene.js snapshot.js trail.js"));
  set_code (slots, "page",
            ts_web_load ("saved-game.js first-saves.js progress.js parts.js view.js transcript.js "
                         "keys.js browser-history.js sound.js main.js"));

  set_text (slots, "language", language);
  set_text (slots, "story-language", look->language ? look->language : "");
  set_text (slots, "page-language", look->language ? look->language : language);
  set_text (slots, "back", _ ("Go Back"));
  set_text (slots, "again", _ ("Play Again"));
  set_text (slots, "ask-title", _ ("Play Again From the Start?"));
  set_text (slots, "ask-text",
            _ ("You keep the endings that you have found, and can return to this play."));
  set_text (slots, "ask-cancel", _ ("Keep My Place"));
  set_text (slots, "ask-earlier", _ ("Return to the Earlier Play"));
  set_text (slots, "undo", _ ("Undo"));
  set_text (slots, "mute", _ ("Mute"));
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
  const TsStoryFile *file = story_file;
  g_autofree char *title = ts_story_file_dup_public_title (file);
  g_autoptr (GHashTable) slots = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GHashTable) numbers = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (TsCargo) cargo = ts_cargo_new ();
  Page self = { file, options, cargo, numbers };
  GBytes *page;

  set_player (slots, ts_story_get_look (file->story));
  set_text (slots, "title", title);
  set_html (slots, "passages", write_nodes (&self));
  set_html (slots, "outline", write_outline (&self, title));
  set_html (slots, "files",
            ts_cargo_finish (cargo, ts_source_get_bytes (ts_story_get_source (file->story))));

  page = fill_page (slots);
  if (g_bytes_get_size (page) > TS_MAX_FILE_BYTES)
    ts_export_warn (
        options, "%s",
        _ ("The page is larger than 128 MiB, so it is slow to load, and Talestead cannot open it again. Use smaller pictures and sounds."));
  return page;
}
