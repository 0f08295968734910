#include "render/paper.h"

#include <glib/gi18n.h>

const TsPaper ts_papers[TS_N_PAPERS] = {
  [TS_PAPER_A4] = { "a4", "A4", 595.276, 841.89 },
  [TS_PAPER_LETTER] = { "letter", N_ ("US Letter"), 612, 792 },
  [TS_PAPER_A5] = { "a5", "A5", 419.528, 595.276 },
};
