/* Showing and dismissing toasts. Use these in place of libadwaita's own: 1.2 crashes if a toast
 * is dismissed while it is still sliding in. */
#pragma once

#include <adwaita.h>

/* The file's name, cut to leave room for the rest of a toast. */
char *ts_toasts_dup_name (GFile *file);

/* Gives the toast a Cancel button, and keeps it on show until it is dismissed. */
void ts_toasts_offer_cancel (AdwToast *toast, const char *action);

/* Takes the toast. */
void ts_toasts_add (AdwToastOverlay *overlay, AdwToast *toast);

/* At once, or as soon as it is safe. */
void ts_toasts_dismiss (AdwToastOverlay *overlay, AdwToast *toast);
