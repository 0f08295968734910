/* The .settlement file, which holds all that it takes to show a settlement and to go on with it.
 * docs/settlement-format.md describes it. */
#pragma once

#include <gio/gio.h>

#include "settlement/settlement.h"

#define TS_SETTLEMENT_VERSION 2
#define TS_SETTLEMENT_KEY "talestead-settlement"

/* With its plan, if it has one. */
GBytes *ts_settlement_to_bytes (const TsSettlement *settlement);

/* Plans its map first, if it has none. Returns what it wrote, or NULL. */
GBytes *ts_settlement_save (const TsSettlement *settlement, GFile *file, GError **error);

/* The whole file is checked before anything is returned. The error's message is fit to show. The
 * lexicon is for words still to come. */
TsSettlement *ts_settlement_from_bytes (const char *name, GBytes *bytes, TsLexicon *lexicon,
                                        GError **error);
TsSettlement *ts_settlement_open (GFile *file, TsLexicon *lexicon, GCancellable *cancellable,
                                  GError **error);

/* By its suffix or, whatever it is called, by how it begins. Blocks. */
gboolean ts_file_is_settlement (GFile *file);

/* A settlement, or a spreadsheet, which can only be tables. */
gboolean ts_file_is_for_builder (GFile *file);
