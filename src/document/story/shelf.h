/* The folder of saved games, one file for each story. These functions block. */
#pragma once

#include "formats/story/saved-game.h"
#include "formats/story/story-file.h"

typedef enum
{
  TS_SHELF_FINE,
  TS_SHELF_SET_ASIDE,  /* the story's save was damaged, and has been renamed */
  TS_SHELF_TOO_NEW,    /* it is from a newer Talestead, and must not be written over */
  TS_SHELF_UNREADABLE, /* it could be neither read nor renamed, and must not be written over */
} TsShelfNews;

/* Where the save of the story at this address belongs. */
GFile *ts_shelf_locate (const char *uri);

/* The story's saved game, or NULL. One that was made before the story moved is found and moved too.
 */
TsSavedGame *ts_shelf_find (const TsStoryFile *file, const GArray *fingerprint, TsShelfNews *news);

gboolean ts_shelf_store (const TsSavedGame *game, GError **error);

typedef struct
{
  TsSavedGame *game; /* only its story */
  gboolean is_gone;
} TsRecent;

/* TsRecent, the last played first. */
GPtrArray *ts_shelf_list_recent (guint most);

/* Takes a story off that list until it is played again, or puts it back. Its save stays. */
void ts_shelf_set_listed (const char *uri, gboolean listed);
