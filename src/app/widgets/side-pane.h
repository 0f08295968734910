/* A pane beside the content, which folds away over it when the window is narrow. */
#pragma once

#include <adwaita.h>

/* Properties: "side" and "content" (widgets), "side-position", "show-side", and the read-only
 * "folded". */
#define TS_TYPE_SIDE_PANE (ts_side_pane_get_type ())
G_DECLARE_FINAL_TYPE (TsSidePane, ts_side_pane, TS, SIDE_PANE, AdwBin)
