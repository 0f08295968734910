/* Keeps the reader's titles, header buttons and play banner true to what is on show. */
#pragma once

#include "app/reader/reader-parts.h"

void ts_reader_header_attach (TsReaderParts *self);
