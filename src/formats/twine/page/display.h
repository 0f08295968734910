/* What a page shows and offers, once it is known which of its changes can be seen. */
#pragma once

#include "formats/twine/page/page.h"
#include "formats/twine/page/shown-text.h"

/* As a token of shown-text.h, with its expression still a code. */
typedef struct
{
  TsShownKind kind;
  const char *text;
  int number; /* of a word, whether it is exact */
  const TsCode *code;
  gboolean is_label;
} TsShownPart;

typedef struct
{
  TsPageEvent *event;
  const TsCode *guard;
  GPtrArray *label;  /* TsShownPart, as are all the lists here */
  GPtrArray *locked; /* or NULL */
} TsOffered;

typedef struct
{
  GPtrArray *text;
  GPtrArray *prompt;
  GPtrArray *offers; /* TsOffered */
} TsDisplay;

/* The page's coder owns all of it. */
TsDisplay ts_page_display (TsTwinePage *page);
TsDisplay ts_page_display_part (TsTwinePage *page, const GPtrArray *shown);

/* condition, without what is known to hold since none of earlier does. */
const TsCode *ts_code_after (TsCoder *coder, const TsCode *condition, const GPtrArray *earlier,
                             gboolean *follows_all);
