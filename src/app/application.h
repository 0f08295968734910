/* The application: launching, and the actions through which the two windows reach each other. */
#pragma once

#include <adwaita.h>

#define TS_TYPE_APPLICATION (ts_application_get_type ())
G_DECLARE_FINAL_TYPE (TsApplication, ts_application, TS, APPLICATION, AdwApplication)

TsApplication *ts_application_new (GApplicationFlags extra_flags);
