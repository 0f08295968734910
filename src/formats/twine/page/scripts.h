/* An event's statements, with those that need the whole page or story spelt out. */
#pragma once

#include "formats/twine/page/tidy.h"

/* first_id is where play begins, for an event that starts it again. */
TsScript *ts_page_make_script (TsTwinePage *page, const TsPageEvent *event, const char *first_id);

/* condition as it will be once the script has set the flags of the page's parts. NULL if that is
 * too much to say. */
const TsCode *ts_script_foresee (TsCoder *coder, const TsScript *script, const TsCode *condition);
