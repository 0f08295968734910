/* Finds tables in text and Markdown: lists under headings, or one list. */
#pragma once

#include "formats/settlement/tables/table-draft.h"

/* size is the one that the file's name gives, or TS_NO_SIZE. */
void ts_table_text_read (TsDraft *draft, TsSize size, gboolean is_markdown);
