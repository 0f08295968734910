/* How a story wants to be presented. Every value here has been checked, so none can carry CSS or
 * HTML; the blurb and the paths are plain text, to be escaped like any other. */
#pragma once

#include "story/fields.h"
#include "story/story.h"
#include "story/theme.h"

struct _TsLook
{
  const TsStoryTheme *theme;
  gboolean has_accent;
  TsColour accent; /* as written: ts_look_get_colours() gives the one to draw with */
  char *families;  /* with commas between, of only letters, digits, spaces and hyphens; the last is
                      generic. With a font file, these stand in for it */
  gboolean allows_back;

  /* Each of these may be NULL, but is never empty. */
  char *blurb;    /* paragraphs, with a blank line between */
  char *cover;    /* a picture's path from the story's folder */
  char *font;     /* likewise, a font file's */
  char *language; /* a BCP 47 tag */
  char *id;
  gsize cover_offset;
  gsize font_offset;
};

const TsLook *ts_story_get_look (const TsStory *self);

/* A UUID in capitals that stays with the story when its title or file changes; or NULL. */
const char *ts_story_get_lasting_id (const TsStory *self);
char *ts_lasting_id_new (void);

static inline gboolean
ts_look_has_cover (const TsLook *self)
{
  return self->blurb || self->cover;
}

/* families as the value of a CSS font-family. */
char *ts_families_to_css (const char *families);

/* Whether "typeface" can hold this as the name of an installed family. */
gboolean ts_is_family_name (const char *name);

/* For story.c. The members of the root, of which any may be NULL. */
typedef struct
{
  const TsJsonSpan *id, *blurb, *cover, *theme, *accent, *typeface, *language, *back;
} TsLookMembers;

TsLook ts_look_read (const TsSpot *spot, const TsLookMembers *members);
void ts_look_clear (TsLook *self);
