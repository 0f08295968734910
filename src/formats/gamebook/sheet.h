/* The adventure sheet: what a reader keeps track of, under names that give nothing away. It gains
 * a box or a code word when the book first speaks of it. */
#pragma once

#include "formats/gamebook/marked.h"
#include "formats/gamebook/survey.h"

typedef struct _TsSheet TsSheet;

typedef struct
{
  const char *name;  /* all three are marked texts */
  const char *range; /* or NULL */
  const char *start; /* what it holds at first; may be empty */
  TsValueType type;
} TsSheetBox;

TsSheet *ts_sheet_new (TsBookSurvey *survey, TsStrings *strings);
void ts_sheet_free (TsSheet *self);

/* Whether a change to it is worth the reader's trouble. */
gboolean ts_sheet_keeps (const TsSheet *self, const TsVariable *variable);

/* Whether the reader may know what it stands for. If not, a flag is a code word, which is ticked
 * while the flag is not as it began, and a text or a list holds code words. */
gboolean ts_sheet_is_plain (const TsSheet *self, const TsVariable *variable);

/* Whether it is the only list of things that the reader carries. */
gboolean ts_sheet_is_only_list (const TsSheet *self, const TsVariable *variable);

/* All these give marked texts. */
const char *ts_sheet_name (TsSheet *self, const TsVariable *variable);
const char *ts_sheet_name_mark (TsSheet *self, guint32 mark);
const char *ts_sheet_name_visits (TsSheet *self, guint section);
const char *ts_sheet_name_way_back (TsSheet *self);

/* A text that variable holds, or an item of it. variable may be NULL. */
const char *ts_sheet_name_text (TsSheet *self, const TsVariable *variable, TsValue text);

/* TsSheetBox, with the plain ones first. */
GArray *ts_sheet_list_boxes (TsSheet *self);

/* Those that can be ticked, in the order of the alphabet. */
GPtrArray *ts_sheet_list_code_words (const TsSheet *self);
