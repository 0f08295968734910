/* The folder of saved games, one file for each story. These functions block. */
#pragma once

#include "formats/story/saved-game.h"
#include "formats/story/story-file.h"

typedef enum
{
  TS_LOOKUP_FINE,
  TS_LOOKUP_SET_ASIDE,  /* the story's save was damaged, and has been renamed */
  TS_LOOKUP_TOO_NEW,    /* it is from a newer Talestead, and must not be written over */
  TS_LOOKUP_UNREADABLE, /* it could be neither read nor renamed, and must not be written over */
} TsSaveLookup;

/* Where the save of the story at this address belongs. */
GFile *ts_save_store_locate (const char *uri);

/* The story's saved game, or NULL. One that was made before the story moved is found and moved too.
 */
TsSavedGame *ts_save_store_find (const TsStoryFile *file, const GArray *fingerprint,
                                 TsSaveLookup *news);

gboolean ts_save_store_store (const TsSavedGame *game, GError **error);

typedef struct
{
  TsSavedGame *game; /* only its story */
  gboolean is_gone;
} TsRecent;

/* TsRecent, the last played first. */
GPtrArray *ts_save_store_list_recent (guint most);

/* Takes a story off that list until it is played again, or puts it back. Its save stays. */
void ts_save_store_set_listed (const char *uri, gboolean listed);
