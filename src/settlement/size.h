/* The eight sizes of settlement, and the part of the rules that no set of tables can change. */
#pragma once

#include <glib.h>

#define TS_MAX_POPULATION 1000000

/* Each size has a table of the same name. */
typedef enum
{
  TS_SIZE_THORP,
  TS_SIZE_HAMLET,
  TS_SIZE_VILLAGE,
  TS_SIZE_SMALL_TOWN,
  TS_SIZE_LARGE_TOWN,
  TS_SIZE_SMALL_CITY,
  TS_SIZE_LARGE_CITY,
  TS_SIZE_METROPOLIS,
} TsSize;

#define TS_N_SIZES 8

typedef struct
{
  guint min;
  guint max; /* 0 for no upper end */
} TsBand;

typedef struct
{
  const char *name; /* in English, as files and JSON have it */
  TsBand band;      /* unless a set of tables gives its own */
  guint n_rolls;
  TsSize first_table; /* the tables that the die spans; those below may be included by hand */
  TsSize last_table;
} TsRule;

const TsRule *ts_size_get_rule (TsSize size);
const char *ts_size_get_name (TsSize size);

/* The name, translated. */
const char *ts_size_get_label (TsSize size);

/* A size as typed: "small-town", "SmallTown". The error lists what could have been meant. */
gboolean ts_size_parse (const char *text, TsSize *size, GError **error);

/* A size in a file name or heading, such as "ThorpBusinesses" or "Small Town Table (d6)". */
gboolean ts_size_from_title (const char *title, TsSize *size);

/* The size that "Vilage" or "Hamlets" probably stands for. */
gboolean ts_size_from_misspelling (const char *text, TsSize *size);

/* "901–2,000" or "25,001+". */
char *ts_band_to_string (TsBand band);
gboolean ts_band_contains (TsBand band, guint population);
