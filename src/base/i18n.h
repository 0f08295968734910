/* Locale and translation set-up, the same for both programs. */
#pragma once

void ts_i18n_init (void);
