/* A settlement as a folder of linked notes for Obsidian. */
#pragma once

#include "formats/formats.h"

gboolean ts_vault_export (gconstpointer settlement, const TsExportOptions *options, GFile *folder,
                          GCancellable *cancellable, GError **error);
