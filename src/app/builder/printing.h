/* Prints a settlement's handout, on whatever paper is chosen. */
#pragma once

#include <gtk/gtk.h>

#include "formats/formats.h"
#include "settlement/settlement.h"

GtkPrintOperation *ts_printing_new (TsSettlement *settlement, const TsExportOptions *options);
