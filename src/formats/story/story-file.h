/* A story, with the file that it came from. Immutable. */
#pragma once

#include "base/text.h"
#include "formats/foreign/import.h"
#include "formats/story/asset.h"
#include "story/check/check.h"

typedef struct
{
  GFile *file; /* the story's own file, after any folder and config */
  char *stamp; /* the file's, from just before it was read */
  TsDecoding decoding;
  TsStory *story;
  TsProblems *problems; /* those that opening finds; a check finds the rest */
  TsImport *import; /* NULL unless file is another program's or a page, which is never written */
  GHashTable *pictures; /* NULL, or those (GBytes) of an unsaved story, by its paths for them */
} TsStoryFile;

/* From a file, a folder or a config. NULL after adding the reasons to refusals, or if cancelled.
 * part, which may be NULL, picks one of an archive's stories by its name or number. If
 * the file is refused for want of that, parts, which may be NULL too, gets their names. */
TsStoryFile *ts_story_file_open_part (GFile *file, const char *part, GStrv *parts,
                                      TsProblems *refusals, GCancellable *cancellable);

/* A story of one empty passage, whose file is a placeholder. */
TsStoryFile *ts_story_file_new_untitled (void);
/* Any story with such a placeholder. NULL if the text is no story. */
TsStoryFile *ts_story_file_new_unsaved (const char *text);
/* The same with pictures, which saving writes beside it. The table must not change afterwards. */
TsStoryFile *ts_story_file_new_with_pictures (const char *text, GHashTable *pictures);
GHashTable *ts_story_pictures_new (void);
gboolean ts_story_file_is_untitled (const TsStoryFile *self);

/* Another version of the same file. */
TsStoryFile *ts_story_file_new_version (const TsStoryFile *base, TsStory *story,
                                        TsProblems *problems);

/* FALSE if that would put something else in place of the file that the story came from. */
gboolean ts_story_file_may_write (const TsStoryFile *self, GFile *file, gboolean as_story,
                                  GError **error);

/* As ts_asset_read() and ts_asset_find(), but an exported page has them inside itself. */
GBytes *ts_story_file_read_asset (const TsStoryFile *self, TsAssetKind kind, const char *path,
                                  GCancellable *cancellable, GError **error);
GFile *ts_story_file_find_asset (const TsStoryFile *self, TsAssetKind kind, const char *path,
                                 GError **error);
gboolean ts_story_file_carries_assets (const TsStoryFile *self);

/* Into the folder of another file, where a copy of the story will look for them. Nothing there is
 * written over. */
void ts_story_file_copy_assets (const TsStoryFile *self, GFile *to);

/* Writes the story in the encoding that it was read in, and takes its pictures along to another
 * folder. Returns it as that file now holds it. */
TsStoryFile *ts_story_file_save (const TsStoryFile *self, GFile *file, GError **error);

TS_DECLARE_REF_FUNCS (TsStoryFile, ts_story_file)

/* Every problem of the file. NULL only if cancelled. */
TsReport *ts_story_file_check (const TsStoryFile *self, const TsCheckOptions *options,
                               GCancellable *cancellable);

/* As ts_story_ask(). */
TsFound *ts_story_file_ask (const TsStoryFile *self, const TsQuestion *question,
                            const TsCheckOptions *options, GCancellable *cancellable,
                            GError **error);

/* The story's title, or else its file's name. */
char *ts_story_file_dup_title (const TsStoryFile *self);

/* The same for an export, whose readers are not shown a file's suffix. */
char *ts_story_file_dup_public_title (const TsStoryFile *self);

/* The config to open when no file is named: the one in folder, else the user's own, else NULL. */
GFile *ts_story_file_find_config (GFile *folder);
