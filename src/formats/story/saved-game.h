/* All that is kept of one story between runs. docs/internals.md describes the file. */
#pragma once

#include <gio/gio.h>

#include "story/trail.h"

#define TS_SAVE_FORMAT 2

/* Enough to know the story again, and to list it. */
typedef struct
{
  char *uri;
  char *name;  /* as shown: its title, or its file's name */
  char *title; /* the story's own, or NULL */
  GArray *fingerprint;
  char *place;   /* the title of the passage that the player is in, or NULL */
  gint64 played; /* seconds since 1970 */
} TsSavedStory;

/* Reference-counted, and never changed. */
typedef struct
{
  char *name;
  gint64 made;
  TsTrail *trail;
} TsBookmark;

typedef struct
{
  TsSavedStory story;
  TsTrail *progress;
  GPtrArray *bookmarks;
  GPtrArray *endings; /* the ids of those found, NULL-terminated */
} TsSavedGame;

typedef enum
{
  TS_SAVE_SOUND,
  TS_SAVE_DAMAGED,
  TS_SAVE_TOO_NEW,
} TsSaveHealth;

TsBookmark *ts_bookmark_new (const char *name, gint64 made, TsTrail *trail);
TS_DECLARE_REF_FUNCS (TsBookmark, ts_bookmark)

/* With no story and no progress yet. */
TsSavedGame *ts_saved_game_new (void);
void ts_saved_game_free (TsSavedGame *self);

/* NULL unless it is sound. story_only skips all but that member, which is much quicker. */
TsSavedGame *ts_saved_game_read (GBytes *bytes, gboolean story_only, TsSaveHealth *health);
char *ts_saved_game_write (const TsSavedGame *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TsSavedGame, ts_saved_game_free)
