/* The errors that Talestead's own functions report. Every message is fit to show to a user. */
#pragma once

#include <glib.h>

#define TS_ERROR (ts_error_quark ())

typedef enum
{
  TS_ERROR_FILE,    /* a file cannot be read or written */
  TS_ERROR_LIMIT,   /* something is larger than Talestead accepts */
  TS_ERROR_USAGE,   /* the request breaks the rules: a key not on offer, a face the die lacks */
  TS_ERROR_FAULT,   /* the request is fair, but a fault in the user's file prevents it */
  TS_ERROR_CHANGED, /* another program has changed a file that was about to be saved */
} TsError;

GQuark ts_error_quark (void);

/* As g_set_error() in this domain. They return FALSE and NULL, for the caller to return. */
gboolean ts_fail (GError **error, TsError code, const char *format, ...) G_GNUC_PRINTF (3, 4);
#define ts_fail_null(...) (ts_fail (__VA_ARGS__), NULL)
