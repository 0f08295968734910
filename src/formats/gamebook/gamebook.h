/* A story as numbered sections of prose and instructions, apart from any size of page. */
#pragma once

#include "formats/gamebook/sheet.h"

#define TS_MAX_GAMEBOOK_PASSAGES 5000
#define TS_MAX_GAMEBOOK_LINES 200000

typedef enum
{
  TS_LINE_PROSE,
  TS_LINE_RULE,
  TS_LINE_CHOICE,
  TS_LINE_TITLE,
  TS_LINE_PICTURE, /* its text is what stands in for the node's picture */
  TS_LINE_ENDING,
} TsLineKind;

/* A paragraph. One that begins with a condition governs the deeper ones that follow it. */
typedef struct
{
  TsLineKind kind;
  guint depth;
  const char *text; /* marked */
  gboolean has_lead;
  const TsNode *node; /* of a picture */
} TsBookLine;

/* What the reader does after a section that sends them nowhere. */
typedef enum
{
  TS_AFTER_NOTHING,
  TS_AFTER_READ_ON,
  TS_AFTER_CHOOSE_AGAIN,
} TsAfter;

typedef struct
{
  GArray *lines; /* TsBookLine */
  TsAfter after;
} TsSection;

/* What the book asks of its reader, and so what its rules must explain. */
typedef enum
{
  TS_NEEDS_CONDITIONS = 1 << 0,
  TS_NEEDS_BRACKETS = 1 << 1,
  TS_NEEDS_ASIDES = 1 << 2,
  TS_NEEDS_GOING_BACK = 1 << 3,
  TS_NEEDS_ONCE = 1 << 4,
  TS_NEEDS_VISITS = 1 << 5,
  TS_NEEDS_DIVISION = 1 << 6,
  TS_NEEDS_ANSWERS = 1 << 7,
} TsNeeds;

/* What paper does less well than a screen, or not at all. */
typedef enum
{
  TS_LACK_SOUND,
  TS_LACK_SECRET_ANSWER,
  TS_LACK_EASY_SUM,
  TS_LACK_WAY_IN,
  TS_N_LACKS
} TsLack;

typedef struct
{
  TsStory *story;
  TsStrings strings;
  TsBookSurvey *survey;
  TsSheet *sheet;

  GArray *sections;     /* TsSection. Those of passages come first, and the start before all */
  guint *node_sections; /* for each node that is reached */
  GHashTable *by_words; /* other sections, so that each is printed once */
  guint *numbers;       /* for each section, as printed */
  gsize n_lines;

  TsNeeds needs;
  GArray *dice;              /* int: how many faces each kind has */
  GArray *lacks[TS_N_LACKS]; /* guint: the nodes that have each */
} TsGamebook;

/* NULL if the book would be too long. The story must outlive it. */
TsGamebook *ts_gamebook_new (TsStory *story);
void ts_gamebook_free (TsGamebook *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TsGamebook, ts_gamebook_free)
