/* Finds the story that a folder or a config stands for. */
#include <glib/gi18n.h>

#include "base/file.h"
#include "formats/story/story-reader.h"
#include "json/value.h"

/* Configs may name configs and folders. More steps than this are a circle. */
#define MAX_STEPS 8

typedef struct
{
  TsStoryRequest request;
  guint n_steps;
} Opening;

static TsStoryFile *open_any (Opening *opening, GFile *file);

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
        opening->request.refusals, source, member->start, TS_PROBLEM_NOT_A_STORY,
        _ ("“gamefile” must give the story’s file between quotation marks, like this: \"gamefile\": \"game.json\""));
  else if (++opening->n_steps > MAX_STEPS)
    ts_problems_add_at (
        opening->request.refusals, source, member->start, TS_PROBLEM_FILE,
        _ ("“gamefile” leads back to this same file. Give the name of the story’s own file."));
  else if (!g_file_query_exists (game, opening->request.cancellable))
    ts_problems_add_at (
        opening->request.refusals, source, member->start, TS_PROBLEM_FILE,
        _ ("The story named here, “%s”, cannot be found. Check the name, or open the folder that holds both files."),
        path);
  else
    return open_any (opening, game);
  return NULL;
}

static TsStoryFile *
open_file (Opening *opening, GFile *file)
{
  TsConfig config = { 0 };
  TsStoryFile *story = ts_story_file_read (&opening->request, file, &config);
  g_autoptr (TsSource) source = config.source;

  return source ? follow_config (opening, file, source, &config.game_file) : story;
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
  Opening trial = { { problems, opening->request.cancellable }, MAX_STEPS };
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
        opening->request.refusals, name, TS_PROBLEM_NOT_A_STORY,
        _ ("There is no story in this folder. Stories are files that end in .json or .tale."));
  else
    {
      g_autofree char *first = ts_file_get_name (stories->pdata[0]);
      g_autofree char *second = ts_file_get_name (stories->pdata[1]);

      ts_problems_add (
          opening->request.refusals, name, TS_PROBLEM_NOT_A_STORY,
          _ ("This folder holds several stories, such as “%s” and “%s”. Open the one that you want."),
          first, second);
    }
  return NULL;
}

static TsStoryFile *
open_folder (Opening *opening, GFile *folder)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) files = ts_file_list (folder, opening->request.cancellable, &error);
  g_autofree char *name = ts_file_describe (folder);
  GFile *file;

  if (!files)
    {
      ts_problems_add_error (opening->request.refusals, name, error);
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
ts_story_file_open_part (GFile *file, const char *part, GStrv *parts, TsProblems *refusals,
                         GCancellable *cancellable)
{
  return open_any (&(Opening){ { refusals, cancellable, part, parts } }, file);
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
