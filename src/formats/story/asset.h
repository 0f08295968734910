/* The files that a story names: pictures, sounds and a font. Each must be inside its folder. */
#pragma once

#include <gio/gio.h>

#include "story/node.h"

#define TS_MAX_ASSET_BYTES ((gsize) 32 * 1024 * 1024)
#define TS_MAX_PICTURE_PIXELS 64000000

typedef enum
{
  TS_ASSET_PICTURE,
  TS_ASSET_SOUND,
  TS_ASSET_FONT,
} TsAssetKind;

/* One place where a story names a file. */
typedef struct
{
  TsAssetKind kind;
  const char *path; /* NULL after the last of a list */
  gsize offset;     /* in the source */
} TsAsset;

typedef struct
{
  TsAsset items[4];
} TsAssets;

/* Those of a passage, and those of the story itself: its cover and its font. */
TsAssets ts_node_list_assets (const TsNode *node);
TsAssets ts_story_list_assets (const TsStory *story);

/* TS_ERROR_FILE if it is missing or outside the folder, or is a sound or font of no known type;
 * TS_ERROR_LIMIT if it is too large. */
GBytes *ts_asset_read (GFile *story, TsAssetKind kind, const char *path, GCancellable *cancellable,
                       GError **error);

/* With the same checks, for a library that has to open the file itself. */
GFile *ts_asset_find (GFile *story, TsAssetKind kind, const char *path, GCancellable *cancellable,
                      GError **error);

/* Its media type, judged by content. NULL unless it is one of that kind which browsers know. */
const char *ts_asset_get_media_type (TsAssetKind kind, GBytes *bytes);

/* All of those types. */
const char *const *ts_asset_list_media_types (TsAssetKind kind);

/* The path by which the story can name this file. One from elsewhere is copied into its folder. */
char *ts_asset_bring (GFile *story, TsAssetKind kind, GFile *file, GError **error);

/* For a picture that has no local path, whose size shows only while it is being decoded. */
gboolean ts_picture_check_size (const char *path, guint64 width, guint64 height, GError **error);
