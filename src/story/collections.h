/* What the operators do with texts and lists. Each has the shape of TsOperator.apply. */
#pragma once

#include "story/value.h"

/* Either may be a number. */
TsValue ts_text_join (TsValue left, TsValue right, TsValuePool *pool);
TsValue ts_text_capital (TsValue text, TsValue unused, TsValuePool *pool);

/* Whether the text is one of the list's, but for letter case, accents, punctuation and extra
 * spaces. */
TsValue ts_text_matches (TsValue text, TsValue list, TsValuePool *pool);

/* more and less are each a text, or another list. */
TsValue ts_list_add (TsValue list, TsValue more, TsValuePool *pool);
TsValue ts_list_remove (TsValue list, TsValue less, TsValuePool *pool);

TsValue ts_list_has (TsValue text, TsValue list, TsValuePool *pool);
TsValue ts_list_lacks (TsValue text, TsValue list, TsValuePool *pool);
TsValue ts_list_count (TsValue list, TsValue unused, TsValuePool *pool);
TsValue ts_list_join (TsValue list, TsValue last, TsValuePool *pool);

/* From 1. The empty text if the list has no such place. */
TsValue ts_list_item (TsValue list, TsValue place, TsValuePool *pool);

/* From 1. */
TsValue ts_list_pick (TsValue list, TsValue place, TsValuePool *pool);
