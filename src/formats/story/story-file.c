#include "formats/story/story-file.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/error.h"
#include "base/file.h"
#include "base/text.h"
#include "base/words.h"
#include "formats/foreign/adventure.h"
#include "formats/story/picture.h"
#include "formats/twine/twine.h"
#include "json/members.h"
#include "json/splice.h"
#include "json/value.h"

/* Configs may name configs and folders. More steps than this are a circle. */
#define MAX_STEPS 8

#define UNTITLED_SCHEME "talestead-untitled"

typedef struct
{
  TsProblems *problems;
  GCancellable *cancellable;
  guint n_steps;
  const char *part;
  GStrv *parts;
} Opening;

static TsStoryFile *open_any (Opening *opening, GFile *file);

static const char *
explain_content (TsContent content)
{
  switch (content)
    {
    case TS_CONTENT_RICH_TEXT:
      return _ (
          "This file was saved as rich text. Save it as plain text instead; in TextEdit, choose Format, then Make Plain Text.");
    case TS_CONTENT_OFFICE:
      return _ (
          "This is a word processor’s own file, or a zip archive. Save the story as plain text, or unpack the archive.");
    case TS_CONTENT_PDF:
      return _ ("This is a PDF document, not a story. Choose a file that ends in .json or .tale.");
    default:
      return _ (
          "This file does not hold text, so it is not a story. Choose a file that ends in .json or .tale.");
    }
}

static TsSource *
read_source (Opening *opening, GFile *file, TsDecoding *decoding)
{
  g_autofree char *name = ts_file_describe (file);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = ts_file_read (file, TS_MAX_FILE_BYTES, opening->cancellable, &error);
  g_autoptr (GBytes) text = bytes ? ts_text_decode (bytes, decoding) : NULL;

  if (!bytes)
    ts_problems_add_error (opening->problems, name, error);
  else if (!text)
    ts_problems_add (opening->problems, name, TS_PROBLEM_NOT_A_STORY, "%s",
                     explain_content (decoding->content));
  return text ? ts_source_new (name, text) : NULL;
}

static GFile *
resolve (GFile *folder, const char *path)
{
  if (g_str_has_prefix (path, "~/"))
    return g_file_new_build_filename (g_get_home_dir (), path + 2, NULL);
  return g_file_resolve_relative_path (folder, path);
}

/* A config written on Windows has backslashes, and often single ones: "games\new.json". */
static GFile *
find_game (GFile *folder, TsSource *source, const TsJsonSpan *member, const char *path)
{
  g_autofree char *as_typed = g_strndup (ts_source_get_text (source, NULL) + member->start + 1,
                                         member->end - member->start - 2);
  g_autoptr (GFile) plain = resolve (folder, path);
  g_autoptr (GFile) from_windows = resolve (folder, g_strdelimit (as_typed, "\\", '/'));

  if (!g_file_query_exists (plain, NULL) && g_file_query_exists (from_windows, NULL))
    return g_steal_pointer (&from_windows);
  return g_steal_pointer (&plain);
}

static TsStoryFile *
follow_config (Opening *opening, GFile *config, TsSource *source, const TsJsonSpan *member)
{
  g_autofree char *path =
      member->kind == TS_JSON_STRING ? ts_json_dup_text (source, member, NULL) : NULL;
  g_autoptr (GFile) folder = g_file_get_parent (config);
  g_autoptr (GFile) game =
      path && *path && folder ? find_game (folder, source, member, path) : NULL;

  if (!game)
    ts_problems_add_at (
        opening->problems, source, member->start, TS_PROBLEM_NOT_A_STORY,
        _ ("“gamefile” must give the story’s file between quotation marks, like this: \"gamefile\": \"game.json\""));
  else if (++opening->n_steps > MAX_STEPS)
    ts_problems_add_at (
        opening->problems, source, member->start, TS_PROBLEM_FILE,
        _ ("“gamefile” leads back to this same file. Give the name of the story’s own file."));
  else if (!g_file_query_exists (game, opening->cancellable))
    ts_problems_add_at (
        opening->problems, source, member->start, TS_PROBLEM_FILE,
        _ ("The story named here, “%s”, cannot be found. Check the name, or open the folder that holds both files."),
        path);
  else
    return open_any (opening, game);
  return NULL;
}

static TsStoryFile *
story_file_new (Opening *opening, GFile *file, TsSource *source, GArray *spans,
                const TsDecoding *decoding)
{
  g_autoptr (TsProblems) problems = ts_problems_new ();
  TsStory *story = ts_story_new_from_spans (source, spans, problems);
  TsStoryFile *self;

  if (!story)
    {
      ts_problems_extend (opening->problems, problems);
      return NULL;
    }
  if (decoding->first_guess >= 0)
    ts_problems_add_guessed_encoding (problems, source, decoding->first_guess);

  self = g_atomic_rc_box_new0 (TsStoryFile);
  self->file = g_object_ref (file);
  self->decoding = *decoding;
  self->story = story;
  self->problems = g_steal_pointer (&problems);
  return self;
}

/* Takes converted, which may be NULL. */
static TsStoryFile *
story_file_new_imported (Opening *opening, GFile *file, TsConversion *conversion,
                         TsSource *converted, const TsDecoding *decoding)
{
  g_autoptr (TsSource) source = converted;
  g_autoptr (TsProblems) problems = ts_problems_new ();
  g_autoptr (TsStory) story = source ? ts_story_new (source, problems) : NULL;

  ts_import_place_problems (conversion->import, problems);
  if (!story)
    {
      ts_problems_extend (opening->problems, problems);
      return NULL;
    }

  if (decoding->first_guess >= 0)
    ts_problems_add_guessed_encoding (conversion->import->problems, conversion->source,
                                      decoding->first_guess);
  ts_problems_sort (conversion->import->problems);
  return ts_story_file_new_version (&(TsStoryFile){ file, .import = conversion->import }, story,
                                    problems);
}

static TsStoryFile *
open_twine (Opening *opening, GFile *file, TsSource *source, const TsDecoding *decoding)
{
  g_auto (TsConversion) conversion = ts_conversion_begin (source);

  return story_file_new_imported (
      opening, file, &conversion,
      ts_twine_convert (&conversion, opening->part, opening->parts, opening->problems), decoding);
}

static TsStoryFile *
open_json (Opening *opening, GFile *file, TsSource *source, GArray *spans,
           const TsDecoding *decoding)
{
  const TsJsonSpan *root = ts_json_root (spans);
  g_auto (TsConversion) conversion = ts_conversion_begin (source);
  TsSource *converted =
      ts_json_find (source, root, "game") || ts_json_find (source, root, "talestead")
          ? NULL
          : ts_adventure_convert (&conversion);

  return converted ? story_file_new_imported (opening, file, &conversion, converted, decoding)
                   : story_file_new (opening, file, source, spans, decoding);
}

static TsStoryFile *
open_file (Opening *opening, GFile *file)
{
  g_autofree char *stamp = ts_file_get_stamp (file);
  TsDecoding decoding;
  TsStoryFile *self;
  g_autoptr (TsSource) source = read_source (opening, file, &decoding);
  gboolean is_twine = source && ts_twine_recognise (source);
  g_autoptr (GArray) spans =
      source && !is_twine ? ts_json_scan (source, TS_STORY_SCAN_DEPTH, opening->problems) : NULL;
  const TsJsonSpan *game_file =
      spans ? ts_json_find (source, ts_json_root (spans), "gamefile") : NULL;

  if (!spans && !is_twine)
    return NULL;
  if (game_file && !ts_json_find (source, ts_json_root (spans), "game"))
    return follow_config (opening, file, source, game_file);

  self = is_twine ? open_twine (opening, file, source, &decoding)
                  : open_json (opening, file, source, spans, &decoding);
  if (self)
    self->stamp = g_steal_pointer (&stamp);
  return self;
}

static GFile *
find_named (GPtrArray *files, const char *wanted)
{
  for (guint i = 0; i < files->len; i++)
    {
      g_autofree char *name = g_file_get_basename (files->pdata[i]);

      if (g_ascii_strcasecmp (name, wanted) == 0)
        return files->pdata[i];
    }
  return NULL;
}

/* Notepad adds ".txt" to whatever name it is given. */
static gboolean
has_story_suffix (GFile *file)
{
  g_autofree char *name = ts_file_get_name (file);

  return g_regex_match_simple ("\\.(json|tale|twee)(\\.txt)?$", name, G_REGEX_CASELESS, 0);
}

/* A broken story counts, so that its author hears what is wrong. Other programs' JSON does not. */
static gboolean
may_be_story (Opening *opening, GFile *file)
{
  g_autoptr (TsProblems) problems = ts_problems_new ();
  Opening trial = { problems, opening->cancellable, MAX_STEPS };
  g_autoptr (TsStoryFile) opened = open_file (&trial, file);

  return opened || (!ts_problems_find (problems, TS_PROBLEM_NOT_A_STORY) &&
                    !ts_problems_find (problems, TS_PROBLEM_FILE));
}

static GFile *
find_only_story (Opening *opening, GFile *folder, GPtrArray *files)
{
  g_autoptr (GPtrArray) candidates = g_ptr_array_new ();
  g_autoptr (GPtrArray) stories = g_ptr_array_new ();
  g_autofree char *name = ts_file_describe (folder);

  for (guint i = 0; i < files->len; i++)
    if (has_story_suffix (files->pdata[i]))
      g_ptr_array_add (candidates, files->pdata[i]);
  for (guint i = 0; i < candidates->len && stories->len < 2; i++)
    if (candidates->len == 1 || may_be_story (opening, candidates->pdata[i]))
      g_ptr_array_add (stories, candidates->pdata[i]);

  if (stories->len == 1)
    return stories->pdata[0];

  if (stories->len == 0)
    ts_problems_add (
        opening->problems, name, TS_PROBLEM_NOT_A_STORY,
        _ ("There is no story in this folder. Stories are files that end in .json or .tale."));
  else
    {
      g_autofree char *first = ts_file_get_name (stories->pdata[0]);
      g_autofree char *second = ts_file_get_name (stories->pdata[1]);

      ts_problems_add (
          opening->problems, name, TS_PROBLEM_NOT_A_STORY,
          _ ("This folder holds several stories, such as “%s” and “%s”. Open the one that you want."),
          first, second);
    }
  return NULL;
}

static TsStoryFile *
open_folder (Opening *opening, GFile *folder)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) files = ts_file_list (folder, opening->cancellable, &error);
  g_autofree char *name = ts_file_describe (folder);
  GFile *file;

  if (!files)
    {
      ts_problems_add_error (opening->problems, name, error);
      return NULL;
    }

  file = find_named (files, "config.json");
  if (!file)
    file = find_named (files, "game.json");
  if (!file)
    file = find_only_story (opening, folder, files);
  return file ? open_file (opening, file) : NULL;
}

static TsStoryFile *
open_any (Opening *opening, GFile *file)
{
  return ts_file_is_folder (file) ? open_folder (opening, file) : open_file (opening, file);
}

TsStoryFile *
ts_story_file_open (GFile *file, TsProblems *refusals, GCancellable *cancellable)
{
  return open_any (&(Opening){ refusals, cancellable }, file);
}

TsStoryFile *
ts_story_file_open_part (GFile *file, const char *part, GStrv *parts, TsProblems *refusals,
                         GCancellable *cancellable)
{
  return open_any (&(Opening){ refusals, cancellable, 0, part, parts }, file);
}

TsStoryFile *
ts_story_file_new_version (const TsStoryFile *base, TsStory *story, TsProblems *problems)
{
  TsStoryFile *self = g_atomic_rc_box_new (TsStoryFile);

  *self = (TsStoryFile){ g_object_ref (base->file),
                         g_strdup (base->stamp),
                         base->decoding,
                         ts_story_ref (story),
                         ts_problems_ref (problems),
                         base->import ? ts_import_ref (base->import) : NULL };
  return self;
}

TsStoryFile *
ts_story_file_new_unsaved (const char *text)
{
  g_autofree char *id = g_uuid_string_random ();
  g_autofree char *uri = g_strconcat (UNTITLED_SCHEME ":///", id, NULL);
  g_autoptr (GFile) file = g_file_new_for_uri (uri);
  g_autoptr (TsSource) source = ts_source_new_from_string (_ ("Untitled Story"), text);
  g_autoptr (TsProblems) problems = ts_problems_new ();
  g_autoptr (TsStory) story = ts_story_new (source, problems);
  char stamp[] = "";

  return story ? ts_story_file_new_version (&(TsStoryFile){ file, stamp }, story, problems) : NULL;
}

TsStoryFile *
ts_story_file_new_untitled (void)
{
  g_autofree char *start = ts_json_quote (C_ ("passage", "Start"));
  g_autofree char *text = g_strdup_printf (
      "{\n  \"talestead\": %d,\n  \"start\": %s,\n  \"game\": {\n    %s: {\n      \"textbody\": \"\"\n    }\n  }\n}\n",
      TS_STORY_FORMAT, start, start);

  return ts_story_file_new_unsaved (text);
}

gboolean
ts_story_file_is_untitled (const TsStoryFile *self)
{
  return g_file_has_uri_scheme (self->file, UNTITLED_SCHEME);
}

gboolean
ts_story_file_may_write (const TsStoryFile *self, GFile *file, gboolean as_story, GError **error)
{
  g_autoptr (GFile) own = NULL;
  g_autoptr (GFile) other = NULL;

  if ((as_story && !self->import) || ts_story_file_is_untitled (self))
    return TRUE;

  own = ts_file_follow_links (self->file);
  other = ts_file_follow_links (file);
  if (!g_file_equal (own, other))
    return TRUE;

  g_set_error_literal (
      error, TS_ERROR, TS_ERROR_FILE,
      _ ("That would replace the file that this story came from. Give it another name."));
  return FALSE;
}

TsStoryFile *
ts_story_file_save (const TsStoryFile *self, GFile *file, GError **error)
{
  gsize length;
  const char *text = ts_source_get_text (ts_story_get_source (self->story), &length);
  g_autoptr (GBytes) bytes = ts_text_encode (text, length, &self->decoding);
  g_autofree char *stamp = NULL;

  if (!ts_story_file_may_write (self, file, TRUE, error) ||
      !ts_file_write (file, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), error))
    return NULL;

  stamp = ts_file_get_stamp (file);
  return ts_story_file_new_version (&(TsStoryFile){ file, stamp, self->decoding }, self->story,
                                    self->problems);
}

TsStoryFile *
ts_story_file_ref (TsStoryFile *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
story_file_clear (gpointer data)
{
  TsStoryFile *self = data;

  g_object_unref (self->file);
  g_free (self->stamp);
  ts_story_unref (self->story);
  ts_problems_unref (self->problems);
  g_clear_pointer (&self->import, ts_import_unref);
}

void
ts_story_file_unref (TsStoryFile *self)
{
  g_atomic_rc_box_release_full (self, story_file_clear);
}

static void
free_error (gpointer error)
{
  g_clear_error ((GError **) &error);
}

static void
check_pictures (const TsStoryFile *self, const TsReport *report, GCancellable *cancellable)
{
  g_autoptr (GHashTable) errors = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, free_error);

  for (guint i = 0;
       i < ts_story_count_nodes (self->story) && !g_cancellable_is_cancelled (cancellable); i++)
    {
      const TsNode *node = ts_report_get_node (report, i);
      TsSpot spot = { ts_story_get_source (self->story), ts_report_get_problems (report),
                      node->id };
      GError *error = NULL;

      if (node->image &&
          !g_hash_table_lookup_extended (errors, node->image, NULL, (gpointer *) &error))
        {
          g_bytes_unref (ts_picture_read (self->file, node->image, cancellable, &error));
          g_hash_table_insert (errors, node->image, error);
        }
      if (error)
        ts_spot_report (&spot, node->image_offset,
                        g_error_matches (error, TS_ERROR, TS_ERROR_LIMIT)
                            ? TS_PROBLEM_LIMIT
                            : TS_PROBLEM_MISSING_IMAGE,
                        "%s", error->message);
    }
}

TsReport *
ts_story_file_check (const TsStoryFile *self, guint max_states, GCancellable *cancellable)
{
  g_autoptr (TsProblems) problems = ts_problems_new ();

  TsReport *report;

  ts_problems_extend (problems, self->problems);
  report = (self->import && ts_problems_find (self->import->problems, TS_PROBLEM_UNSUPPORTED)
                ? ts_story_check_partial
                : ts_story_check) (self->story, max_states, problems, cancellable);
  if (report)
    check_pictures (self, report, cancellable);
  if (self->import)
    {
      ts_import_place_problems (self->import, problems);
      ts_problems_extend (problems, self->import->problems);
    }

  ts_problems_sort (problems);
  return report;
}

char *
ts_story_file_dup_title (const TsStoryFile *self)
{
  const char *title = ts_story_get_title (self->story);

  if (title && *title)
    return ts_words_shorten (title, 120);
  return ts_story_file_is_untitled (self) ? g_strdup (_ ("Untitled Story"))
                                          : ts_file_get_name (self->file);
}

GFile *
ts_story_file_find_config (GFile *folder)
{
  g_autoptr (GFile) here = g_file_get_child (folder, "config.json");
  g_autoptr (GFile) own =
      g_file_new_build_filename (g_get_user_config_dir (), "talestead", "config.json", NULL);

  if (g_file_query_exists (here, NULL))
    return g_steal_pointer (&here);
  return g_file_query_exists (own, NULL) ? g_steal_pointer (&own) : NULL;
}
