/* Writes the text of a story, passage by passage, as a reader of another format finds them. */
#pragma once

#include "formats/foreign/import.h"

/* In both, a text that is NULL or empty is left out. */
typedef struct
{
  const char *text;
  const char *target;
  const char *condition;
  const char *locked;
  const char *ask;
  gboolean once;

  /* As JSON. With neither a target nor a destination, it stays. */
  const char *set;
  const char *destination;
} TsNewOption;

typedef struct
{
  const char *id;
  TsPosition position;
  const char *title;
  const char *text;
  const char *prompt;
  const char *set; /* as JSON */
  const char *outcome;
  const char *image;
  const char *image_alt;
  const char *sound;
  const char *music;  /* empty for silence */
  const char *divert; /* as JSON */
  const char *chapter;
  const char *note;
} TsNewPassage;

/* Begins each line of a note that tells of something left out, which the checker then warns of. */
#define TS_LEFT_OUT_MARK "⚠ "

typedef struct
{
  TsSource *source; /* the other program's file; not owned */
  TsImport *import;
  GString *variables;
  GString *game;
  GString *members; /* of the story itself */
  guint format;     /* the first that has all that is used; 0 for the classic form */
  char *id;
} TsConversion;

TsConversion ts_conversion_begin (TsSource *source);
void ts_conversion_clear (TsConversion *self);

/* Forgets all that has been added but the problems. */
void ts_conversion_begin_again (TsConversion *self);

/* options holds TsNewOption. */
void ts_conversion_add_passage (TsConversion *self, const TsNewPassage *passage,
                                const GArray *options);

/* Those that are offered everywhere. */
void ts_conversion_add_shared_options (TsConversion *self, const GArray *options);
void ts_conversion_add_member (TsConversion *self, const char *name, const char *json);
void ts_conversion_add_variable (TsConversion *self, const char *name, const char *json);

/* The story's lasting id. One that is NULL or no UUID is ignored. */
void ts_conversion_set_id (TsConversion *self, const char *id);

void ts_conversion_report (TsConversion *self, const char *passage, TsPosition position,
                           TsProblemCode code, const char *message);
void ts_conversion_report_duplicate (TsConversion *self, const char *passage, TsPosition later,
                                     TsPosition earlier);

/* title and author may be NULL. */
TsSource *ts_conversion_finish (TsConversion *self, const char *title, const char *author,
                                const char *start);

/* Whether a picture's address names a file inside the story's folder. */
gboolean ts_picture_path_is_local (const char *path);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TsConversion, ts_conversion_clear)
