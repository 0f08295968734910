/* The stories that come with Talestead. */
#pragma once

#include <gio/gio.h>

typedef struct
{
  GFile *file;
  char *title;
  char *blurb;
  char *style; /* "linear", "looping" or "branching" */
} TsBundledStory;

/* TsBundledStory, in the order to offer them. */
GPtrArray *ts_bundled_stories_list (void);
