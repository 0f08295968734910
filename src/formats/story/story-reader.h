/* Reads one file as a story, in whichever format it is. */
#pragma once

#include "formats/story/story-file.h"
#include "json/scan.h"

/* As for ts_story_file_open_part(). */
typedef struct
{
  TsProblems *refusals;
  GCancellable *cancellable;
  const char *part;
  GStrv *parts;
} TsStoryRequest;

typedef struct
{
  TsSource *source;
  TsJsonSpan game_file;
} TsConfig;

/* NULL if it is refused or cancelled, or after filling in config if the file only names another. */
TsStoryFile *ts_story_file_read (const TsStoryRequest *request, GFile *file, TsConfig *config);
