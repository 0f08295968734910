/* A text with all its branches at once: words, and holes in them where something varies. */
#pragma once

#include "formats/gamebook/writer.h"

/* Stands for each hole, in order. */
#define TS_HOLE '\003'

typedef struct _TsVariedText TsVariedText;

typedef struct
{
  const char *lead; /* when it is read: "if you have the key" */
  TsVariedText *varied;
} TsVariant;

typedef struct
{
  const char *blank;  /* names a value that the reader fills in; NULL for a fork */
  GArray *variants;   /* TsVariant, none of them blank */
  gboolean is_secret; /* which variant is read depends on how the story has gone */
} TsHole;

struct _TsVariedText
{
  TsStyled styled;
  GArray *holes; /* TsHole */
  guint n_words; /* in all its branches */
};

TsVariedText *ts_varied_text_new (const TsWriter *writer, const TsMarkup *text);
void ts_varied_text_free (TsVariedText *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TsVariedText, ts_varied_text_free)
