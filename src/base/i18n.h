/* Locale and translation set-up, the same for both programs. TALESTEAD_LOCALEDIR says where
 * the catalogues of a program that is not installed are. */
#pragma once

void ts_i18n_init (void);
