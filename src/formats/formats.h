/* Every kind of file that Talestead opens or writes, for file choosers and for saving. */
#pragma once

#include <gio/gio.h>

#include "render/paper.h"
#include "render/town/palette.h"
#include "settlement/settlement.h"
#include "story/check/check.h"

#define TS_MIN_GRID 0.5
#define TS_MAX_GRID 1000
#define TS_MAX_LATITUDE 85

/* What a settlement's handout holds. */
typedef enum
{
  TS_CONTENTS_TOWN,
  TS_CONTENTS_CENSUS, /* that, and everybody in every house */
  TS_CONTENTS_NEWS,   /* only what has happened lately. It is always the players' version */
} TsContents;

/* Each format takes what it has a use for. All zeros are the defaults. */
typedef struct
{
  TsPaletteKind palette;
  guint width; /* of a PNG, in pixels */
  TsPaperKind paper;
  gboolean has_era;
  TsSize era;              /* of a map; the present one unless given */
  gboolean is_for_players; /* ts_format_write() then hands the writer only the players' version */
  gboolean is_only_discovered; /* and of that only what they have found. It implies the other */
  TsContents contents;
  gboolean is_bare;    /* the map alone: no title, frame, key, pins or labels */
  double grid;         /* the side of a square in metres, or 0 for no grid */
  guint around;        /* the id of a place: only its streets, close enough for a fight */
  gboolean has_origin; /* GeoJSON is then in degrees, round this spot */
  double longitude, latitude;
  guint news_year;     /* the first to tell of; 0 for what happened when time last passed */
  GPtrArray *warnings; /* if given, gains a message for each thing that the author should know */
  TsReport *report;    /* of a quick check of the story, if one has been made already */
} TsExportOptions;

/* options may be NULL. */
void ts_export_warn (const TsExportOptions *options, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Which of those a format has a use for, and so which a dialog offers. */
typedef enum
{
  TS_USES_PALETTE = 1,
  TS_USES_WIDTH = 2,
  TS_USES_ERA = 4,
  TS_USES_PAPER = 8,
  TS_USES_CENSUS = 16,
  TS_USES_NEWS = 32,
  TS_USES_DISCOVERED = 64,
  TS_USES_BARE = 128,
  TS_USES_GRID = 256,
  TS_USES_AROUND = 512,
  TS_USES_ORIGIN = 1024,
  TS_USES_MAP = TS_USES_PALETTE | TS_USES_ERA,
} TsFormatUses;

typedef enum
{
  TS_FORMAT_STORY,
  TS_FORMAT_TABLES,
  TS_FORMAT_SETTLEMENT,
} TsFormatKind;

typedef struct
{
  const char *name;         /* to be translated */
  const char *suffixes[10]; /* without the dot, the usual one first; ends in NULL */
  TsFormatKind kind;

  /* Takes the kind's model, and returns NULL if that is too large. NULL if only read. */
  GBytes *(*write) (gconstpointer subject, const TsExportOptions *options);
  TsFormatUses uses;
  const char *limit; /* says what is too large, to be translated; NULL if only memory decides */
  const char *key;   /* by which it is asked for, if its suffix is another's or it has none */

  /* In place of write, for a format that is a folder. */
  gboolean (*write_folder) (gconstpointer subject, const TsExportOptions *options, GFile *folder,
                            GCancellable *cancellable, GError **error);

  /* Refuses options that do not suit the subject, before write is handed both. May be NULL. */
  gboolean (*check) (gconstpointer subject, const TsExportOptions *options, GError **error);
} TsFormat;

/* For a file chooser: every story that opens, other programs' included. */
extern const TsFormat ts_format_any_story;

/* Those of this kind that can be written, in turn. NULL past the last. */
const TsFormat *ts_format_get_writable (TsFormatKind kind, guint index);

/* The first format of this kind. */
const TsFormat *ts_format_get_default (TsFormatKind kind);

/* By the suffix of a file name, in any letter case. NULL if there is none. */
const TsFormat *ts_format_find (TsFormatKind kind, const char *file_name);

/* By its key, in any letter case; or NULL. */
const TsFormat *ts_format_find_by_key (const char *key);

/* ".tale, .json" */
char *ts_format_list_writable (TsFormatKind kind);

/* The writable formats (TsFormat) of this kind, but for its default, in the order of the table. */
GPtrArray *ts_format_list_exports (TsFormatKind kind);

/* What a writer is handed: the settlement with its map, or the players' version of it. */
TsSettlement *ts_export_prepare_settlement (const TsSettlement *settlement,
                                            const TsExportOptions *options);

/* options may be NULL. */
GBytes *ts_format_write (const TsFormat *self, gconstpointer subject,
                         const TsExportOptions *options, GError **error);

/* If it fails or is cancelled, file is as it was. A story's errors become warnings, unless it is
 * written as a story. */
gboolean ts_format_save (const TsFormat *self, gconstpointer subject,
                         const TsExportOptions *options, GFile *file, GCancellable *cancellable,
                         GError **error);
