/* The themes that a story can choose from, and their colours. The reader, the web page and the
 * printed book all draw from this one table. */
#pragma once

#include <glib.h>

#define TS_N_STORY_THEMES 6
#define TS_MIN_CONTRAST 4.5 /* WCAG AA, for text */

/* 0xRRGGBB. For CSS: "#%06x". */
typedef guint32 TsColour;

typedef struct
{
  TsColour page;
  TsColour surface; /* of bars and cards; the accent is as legible here as on the page */
  TsColour text;
  TsColour accent;
  TsColour on_accent; /* text on a button that is filled with the accent */
  TsColour dim;       /* text that matters less */
  TsColour win;
  TsColour lose;
  TsColour backing; /* goes behind a picture, whose lines are taken to be drawn for white paper */
} TsColours;

typedef struct
{
  TsColour page, surface, text, accent;
} TsThemePalette;

typedef enum
{
  TS_HEADING_BOLD,
  TS_HEADING_ITALIC,
  TS_HEADING_CAPITALS, /* spaced out */
} TsHeadingStyle;

typedef struct
{
  const char *name;     /* in the file */
  const char *label;    /* to be translated with the context "theme" */
  const char *families; /* with commas between, as Pango takes them; the last is generic */
  TsHeadingStyle heading;
  gboolean centres_headings;
  gboolean colours_headings; /* with the accent */
  guint radius;              /* of the corners of choices and cards, in pixels */
  const char *ornament;      /* a sign to set under the title of the cover; may be "" */
  TsThemePalette light, dark;
} TsStoryTheme;

typedef struct _TsLook TsLook;

/* The first is the one that a story has unless it names another. */
const TsStoryTheme *ts_story_theme_get (guint index);
const TsStoryTheme *ts_story_theme_find (const char *name);

/* Every colour of text has TS_MIN_CONTRAST on page and surface: an accent that has not is
 * darkened or lightened until it has. */
TsColours ts_look_get_colours (const TsLook *look, gboolean dark);

/* The same on a page that is not the theme's, such as one that the player has chosen. */
TsColours ts_look_get_colours_on (const TsLook *look, const TsThemePalette *palette);

/* WCAG's ratio, from 1 to 21. */
double ts_colour_contrast (TsColour a, TsColour b);

/* share is how much of b it has, from 0 to 1. */
TsColour ts_colour_mix (TsColour a, TsColour b, double share);
