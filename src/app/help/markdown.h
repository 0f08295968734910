/* Reads the Markdown that the manual is written in. It is not for users' files. */
#pragma once

#include <glib.h>

typedef enum
{
  TS_BLOCK_PARAGRAPH,
  TS_BLOCK_HEADING,
  TS_BLOCK_ITEM,
  TS_BLOCK_QUOTE,
  TS_BLOCK_CODE,
  TS_BLOCK_TABLE,
} TsBlockKind;

typedef struct
{
  TsBlockKind kind;
  char *mark;    /* a heading's hashes, or an item's bullet or number */
  GString *text; /* for a table, a line for each row */
} TsBlock;

/* Of TsBlock. Pictures are left out. */
GPtrArray *ts_markdown_parse (const char *text);

GStrv ts_markdown_split_row (const char *row);

/* The name by which a link finds this heading. */
char *ts_markdown_to_anchor (const char *heading);

/* As the markup of a GtkLabel. A link that can_follow refuses is left as its words. */
char *ts_markdown_to_markup (const char *text, gboolean (*can_follow) (const char *target));
