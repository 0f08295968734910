/* The builder's commands for exporting, printing and copying, and for playing a town as a story. */
#pragma once

#include "app/builder/builder-parts.h"

void ts_export_actions_add (TsBuilderParts *self);

/* The map as it is shown. FALSE if the file's suffix is not that of an export. */
gboolean ts_export_actions_export_by_suffix (TsBuilderParts *self, GFile *file);
