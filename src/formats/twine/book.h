/* A Twine story on its way in: its passages, and the trees that their markup is parsed into. The
 * book owns every text and tree, so that nothing in them is freed singly. */
#pragma once

#include "formats/foreign/conversion.h"
#include "story/styled.h"
#include "json/scan.h"

typedef enum
{
  TS_DIALECT_HARLOWE,
  TS_DIALECT_SUGARCUBE,
  TS_DIALECT_OTHER,
} TsDialect;

typedef struct _TsPassage TsPassage;
typedef struct _TsBit TsBit;

struct _TsPassage
{
  const char *name;
  const char *tags; /* with a space round each */
  const char *text;
  const char *title;
  const char *outcome;
  TsPosition position;

  TsBit *bits;
  gboolean has_markup; /* rather than script, style or data */
  gboolean is_costly;  /* so that its loops are left out */
  gboolean is_story;   /* and is not one that the story format runs by itself */
};

typedef struct
{
  TsConversion *conversion;
  const char *title;
  const char *author;
  const char *format;
  const char *format_version; /* or NULL */
  const char *start;
  TsDialect dialect;
  gboolean is_our_export; /* where to run out of links is to be stuck, and no ending */
  GPtrArray *passages;
  GHashTable *named;
  GPtrArray *styles; /* texts of CSS */

  TsSource *twee;   /* what the passages' texts are cut from, if they are */
  const char *cuts; /* the copy of its text that they point into */
  gint64 fuel; /* falls with the work done, so that no file takes out of proportion to its size */

  GPtrArray *memory;
} TsBook;

TsBook *ts_book_new (TsConversion *conversion);
void ts_book_free (TsBook *self);

/* Takes memory, which may be NULL, and returns it. */
gpointer ts_book_keep (TsBook *self, gpointer memory);
#define ts_book_make(self, Type) ((Type *) ts_book_keep ((self), g_new0 (Type, 1)))
const char *ts_book_cut (TsBook *self, const char *start, const char *end);
const char *ts_book_printf (TsBook *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* FALSE once the fuel has run out. */
gboolean ts_book_spend (TsBook *self, gsize amount);

/* A later passage of the same name replaces the earlier. */
TsPassage *ts_book_add (TsBook *self, const char *name, const char *tags, const char *text,
                        TsPosition position);
/* Adds the story's "script" or "stylesheet" as a passage with that tag, as Twee has them. text may
 * be NULL. */
void ts_book_add_code (TsBook *self, const char *tag, const char *text, TsPosition position);
gboolean ts_passage_has_tag (const TsPassage *self, const char *tag);
gboolean ts_passage_is_script (const TsPassage *self); /* and not a blank one */

/* Of its story format. One that names none is taken for the newest. */
gboolean ts_book_is_at_least (const TsBook *self, guint major, guint minor);

/* The ways in which an import can fall short of Twine. losses.c has their messages. */
typedef enum
{
  TS_LOSS_DROPPED,
  TS_LOSS_FAULT,
  TS_LOSS_CONDITION,
  TS_LOSS_TIMING,
  TS_LOSS_WAIT,
  TS_LOSS_ONCE,
  TS_LOSS_FRACTION,
  TS_LOSS_LIMIT,
  TS_LOSS_MARKUP,
  TS_LOSS_LETTER_CASE,
  TS_LOSS_STYLE,
  TS_LOSS_PASSED_BY,
  TS_LOSS_SHARED,
  TS_LOSS_UNDO,
  TS_LOSS_MEDIA,
  TS_LOSS_SCRIPT,
  TS_LOSS_SIDEBAR,
  TS_LOSS_STARTUP,
} TsLoss;

/* limit, which may be NULL, is a sentence to add. */
char *ts_loss_explain (TsLoss loss, const TsBit *bit, const char *limit);
TsPosition ts_bit_locate (const TsBook *book, const TsBit *bit);

/* The sentence for a limit on nesting. */
const char *ts_book_explain_depth (TsBook *self, int depth);

/* twee-reader.c */
const char *ts_twee_find_header (const char *text, gsize length);
void ts_twee_read (TsBook *book);

/* json-reader.c. FALSE if the source is not JSON. */
gboolean ts_twine_json_read (TsBook *book);
/* What Twee's StoryData and the top of Twine's JSON have in common. */
void ts_book_read_story_data (TsBook *book, TsSource *source, const TsJsonSpan *object);
/* NULL unless the member is a text or a number. */
const char *ts_book_read_member (TsBook *book, TsSource *source, const TsJsonSpan *object,
                                 const char *key);

/* html-reader.c. Returns the names of all the stories, and reads the one that part picks, or the
 * only one. */
GStrv ts_twine_html_read (TsBook *book, const char *part);

/* compile.c. Leaves start as the id of the passage of ours where play begins. */
void ts_book_compile (TsBook *book);

/* Whether word is one of words, which have a space round each. */
gboolean ts_is_among (const char *word, const char *words);

/* Passages that SugarCube and Twee give a meaning to. */
#define TS_SPECIAL_PASSAGES                                                                        \
  " StoryTitle StoryData StoryInit StoryAuthor StorySubtitle StoryBanner StoryCaption StoryMenu "  \
  "StoryShare StoryInterface StoryDisplayTitle StorySettings StoryIncludes PassageReady "          \
  "PassageDone PassageHeader PassageFooter "

/* What an export writes for the things that Twine lacks, and an import knows again. */
#define TS_TWEE_CREATOR "Talestead"
#define TS_TWEE_PROMPT "<div class=\"talestead-prompt\">"
#define TS_TWEE_LOCKED "<span class=\"talestead-locked\">"
#define TS_TWEE_MARK "$_once_"
#define TS_TWEE_LINE_END "&#10;<br>"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TsBook, ts_book_free)
