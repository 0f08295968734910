/* Takes out of a page's statements all that makes no difference. */
#pragma once

#include "formats/twine/page/page.h"

/* Statements that run one after another, and then perhaps leave the page on show. */
typedef struct
{
  GPtrArray *statements; /* only sets, jumps and pauses */
  TsSlot *ask;           /* is typed first, or NULL */
  gboolean may_stay;
  gboolean is_arrival;
} TsScript;

/* seen holds every code that the page's texts and conditions use. */
void ts_page_tidy (TsTwinePage *page, const GPtrArray *scripts, const GPtrArray *seen);

/* With each slot that tidying has taken out replaced by its value. */
const TsCode *ts_code_resolve (TsCoder *coder, const TsCode *code);
