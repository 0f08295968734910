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

typedef enum
{
  TS_TERM_UNKNOWN, /* we cannot run it; text, if any, names the limit that it is past */
  TS_TERM_NUMBER,
  TS_TERM_FLAG,
  TS_TERM_STRING,
  TS_TERM_NOTHING,  /* null, undefined, or a style */
  TS_TERM_VARIABLE, /* text, with its $ or _ */
  TS_TERM_NOT,
  TS_TERM_BINARY, /* text is the operator as we spell it, or "%", "min" or "max" */
  TS_TERM_WHOLE,  /* text is "trunc", "floor", "ceil" or "round" */
  TS_TERM_WHEN,
  TS_TERM_RANDOM,
  TS_TERM_EITHER,
  TS_TERM_VISITS, /* to the passage called text, or with NULL to this one; the present one counts */
  TS_TERM_HISTORY, /* with a text, whether that passage has been left */
  TS_TERM_PASSAGE,
  TS_TERM_PREVIOUS,
  TS_TERM_RECORD, /* names and values in turn */
} TsTermKind;

typedef struct _TsTerm TsTerm;
struct _TsTerm
{
  TsTermKind kind;
  const char *text;
  int number;
  guint n;
  const TsTerm **operands;
  guint size; /* the terms in it, shared ones each time */
};

typedef enum
{
  TS_BIT_TEXT,    /* its spaces and line ends are layout */
  TS_BIT_LITERAL, /* kept exactly */
  TS_BIT_BREAK,   /* the edge of a block: at least number line ends */
  TS_BIT_STYLE,   /* number is a TsStyle, negative where it ends */
  TS_BIT_PRINT,   /* term; text, if given, stands in for a variable that is never set */
  TS_BIT_SET,     /* the variable called text becomes term */
  TS_BIT_IF,      /* term, which an "else" lacks; body; follows */
  TS_BIT_LINK,    /* label; term, the target, may be NULL; body runs when it is taken */
  TS_BIT_GOTO,    /* term */
  TS_BIT_INCLUDE, /* the passage called text */
  TS_BIT_WIDGET,  /* a use of the widget called text */
  TS_BIT_SILENT,  /* body runs, unseen */
  TS_BIT_LOOSE,   /* body would run at a time that we cannot tell */
  TS_BIT_IMAGE,   /* text; label */
  TS_BIT_PROMPT,  /* body */
  TS_BIT_LOCKED,  /* body is why the link before it is closed */
} TsBitKind;

typedef struct _TsPassage TsPassage;
typedef struct _TsBit TsBit;
struct _TsBit
{
  TsBitKind kind;
  const char *text;
  int number;
  const TsTerm *term;
  TsBit *label;
  TsBit *body;
  TsBit *follows; /* the "if" that must have failed */
  TsBit *next;

  const TsPassage *passage;
  const char *start, *end; /* as written */

  /* Of an "if", while it is compiled. */
  const char *otherwise;
  gboolean is_unknown;
};

struct _TsPassage
{
  const char *name;
  const char *tags; /* with a space round each */
  const char *text;
  const char *title;
  const char *outcome;
  TsPosition position;

  TsBit *bits;
  gboolean is_story; /* rather than script, style or other machinery */
  gboolean is_running;
};

typedef struct
{
  TsConversion *conversion;
  const char *title;
  const char *author;
  const char *format;
  const char *start;
  TsDialect dialect;
  GPtrArray *passages;
  GHashTable *named;
  GHashTable *widgets; /* name to a TsPassage of its body */
  GPtrArray *sets;     /* every TS_BIT_SET */

  TsSource *twee;   /* what the passages' texts are cut from, if they are */
  const char *cuts; /* the copy of its text that they point into */
  gint64 fuel; /* falls with the work done, so that no file takes out of proportion to its size */
  const char *limit; /* a sentence for the next loss, if a limit is its cause */

  GPtrArray *memory;
  GHashTable *reported;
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

typedef enum
{
  TS_LOSS_DROPPED,
  TS_LOSS_CONDITION,
  TS_LOSS_TIMING,
  TS_LOSS_FRACTION,
  TS_LOSS_INPUT,
  TS_LOSS_UNDO,
  TS_LOSS_MEDIA,
  TS_LOSS_PASSAGE,
} TsLoss;

/* The sentence for a limit on nesting. */
const char *ts_book_explain_depth (TsBook *self, int depth);

/* Reports the bit's text, once. */
void ts_book_lose (TsBook *self, const TsBit *bit, TsLoss loss);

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

/* markup.c */
void ts_passage_parse (TsBook *book, TsPassage *passage);

/* compile.c */
void ts_book_compile (TsBook *book);

/* Whether word is one of words, which have a space round each. */
gboolean ts_is_among (const char *word, const char *words);

/* Passages that SugarCube and Twee give a meaning to. */
#define TS_SPECIAL_PASSAGES                                                                        \
  " StoryTitle StoryData StoryInit StoryAuthor StorySubtitle StoryBanner StoryCaption StoryMenu "  \
  "StoryShare StoryInterface StoryDisplayTitle StorySettings StoryIncludes PassageReady "          \
  "PassageDone PassageHeader PassageFooter "

/* What an export writes for the things that Twine lacks, and an import knows again. */
#define TS_TWEE_PROMPT "<div class=\"talestead-prompt\">"
#define TS_TWEE_LOCKED "<span class=\"talestead-locked\">"
#define TS_TWEE_MARK "$_once_"
#define TS_TWEE_LINE_END "&#10;<br>"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TsBook, ts_book_free)
