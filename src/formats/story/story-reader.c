#include "formats/story/story-reader.h"

#include <glib/gi18n.h>

#include "base/file.h"
#include "formats/foreign/adventure.h"
#include "formats/story/page-cargo.h"
#include "formats/twine/twine.h"
#include "json/members.h"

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
read_source (const TsStoryRequest *request, GFile *file, TsDecoding *decoding)
{
  g_autofree char *name = ts_file_describe (file);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = ts_file_read (file, TS_MAX_FILE_BYTES, request->cancellable, &error);
  g_autoptr (GBytes) text = bytes ? ts_text_decode (bytes, decoding) : NULL;

  if (!bytes || !ts_text_check_charset (decoding, &error))
    ts_problems_add_error (request->refusals, name, error);
  else if (!text)
    ts_problems_add (request->refusals, name, TS_PROBLEM_NOT_A_STORY, "%s",
                     explain_content (decoding->content));
  return text ? ts_source_new (name, text) : NULL;
}

static TsStoryFile *
story_file_new (const TsStoryRequest *request, GFile *file, TsSource *source, GArray *spans,
                const TsDecoding *decoding)
{
  g_autoptr (TsProblems) problems = ts_problems_new ();
  TsStory *story = ts_story_new_from_spans (source, spans, problems);
  TsStoryFile *self;

  if (!story)
    {
      ts_problems_extend (request->refusals, problems);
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
story_file_new_imported (const TsStoryRequest *request, GFile *file, TsConversion *conversion,
                         TsSource *converted, const TsDecoding *decoding)
{
  g_autoptr (TsSource) source = converted;
  g_autoptr (TsProblems) problems = ts_problems_new ();
  g_autoptr (TsStory) story = source ? ts_story_new (source, problems) : NULL;

  ts_import_place_problems (conversion->import, problems);
  if (!story)
    {
      ts_problems_extend (request->refusals, problems);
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
open_twine (const TsStoryRequest *request, GFile *file, TsSource *source,
            const TsDecoding *decoding)
{
  g_auto (TsConversion) conversion = ts_conversion_begin (source);

  return story_file_new_imported (
      request, file, &conversion,
      ts_twine_convert (&conversion, request->part, request->parts, request->refusals), decoding);
}

/* It counts as imported, so that saving the story never writes over the page. */
static TsStoryFile *
open_page (const TsStoryRequest *request, GFile *file, TsSource *source, const TsDecoding *decoding)
{
  g_auto (TsConversion) conversion = ts_conversion_begin (source);

  return story_file_new_imported (
      request, file, &conversion,
      ts_cargo_unpack (source, conversion.import->assets, request->refusals), decoding);
}

static TsStoryFile *
open_json (const TsStoryRequest *request, GFile *file, TsSource *source, GArray *spans,
           const TsDecoding *decoding)
{
  const TsJsonSpan *root = ts_json_root (spans);
  g_auto (TsConversion) conversion = ts_conversion_begin (source);
  g_autoptr (TsProblems) limits = ts_problems_new ();
  TsSource *converted;

  if (ts_json_find (source, root, "game") || ts_json_find (source, root, "talestead"))
    return story_file_new (request, file, source, spans, decoding);
  if (ts_twine_recognise_json (source, root))
    return open_twine (request, file, source, decoding);

  converted = ts_adventure_convert (&conversion, limits);
  if (ts_problems_get_length (limits) > 0)
    {
      ts_problems_extend (request->refusals, limits);
      return NULL;
    }
  return converted ? story_file_new_imported (request, file, &conversion, converted, decoding)
                   : story_file_new (request, file, source, spans, decoding);
}

TsStoryFile *
ts_story_file_read (const TsStoryRequest *request, GFile *file, TsConfig *config)
{
  g_autofree char *stamp = ts_file_get_stamp (file);
  TsDecoding decoding;
  TsStoryFile *self;
  g_autoptr (TsSource) source = read_source (request, file, &decoding);
  gboolean is_page = source && ts_cargo_recognise (source);
  gboolean is_json = source && !is_page && !ts_twine_recognise (source);
  g_autoptr (GArray) spans =
      is_json ? ts_json_scan (source, TS_STORY_SCAN_DEPTH, request->refusals) : NULL;
  const TsJsonSpan *game_file =
      spans ? ts_json_find (source, ts_json_root (spans), "gamefile") : NULL;

  if (!source || (is_json && !spans))
    return NULL;
  if (game_file && !ts_json_find (source, ts_json_root (spans), "game"))
    {
      *config = (TsConfig){ g_steal_pointer (&source), *game_file };
      return NULL;
    }

  self = is_json   ? open_json (request, file, source, spans, &decoding)
         : is_page ? open_page (request, file, source, &decoding)
                   : open_twine (request, file, source, &decoding);
  if (self)
    self->stamp = g_steal_pointer (&stamp);
  return self;
}
