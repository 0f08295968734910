/* One passage as Twine would show it, for every state of the story at once.
 *
 * Twine runs a passage from top to bottom, mixing changes with text, and a link may then change the
 * page. We make all the changes first, and work the text out afresh after every choice. So a page
 * is a tree of what may be shown, and events that each have a list of statements: the arrival, and
 * a click on each link. Whatever the tree reads is kept in a slot at the moment when Twine would
 * have read it, and each part that a link can bring or take away has a flag. tidy.c then takes out
 * the slots that turn out to be needless, which most are. */
#pragma once

#include "formats/twine/logic/plot.h"

typedef struct _TsPageEvent TsPageEvent;
typedef struct _TsRegion TsRegion;

typedef enum
{
  TS_SHOW_WORDS, /* these four are as the bits of the same order */
  TS_SHOW_LITERAL,
  TS_SHOW_BREAK,
  TS_SHOW_STYLE,
  TS_SHOW_VALUE,  /* code */
  TS_SHOW_IF,     /* children, while code holds */
  TS_SHOW_REGION, /* children, until region is changed */
  TS_SHOW_LINK,   /* children are the label, which stands in the text too unless number is set */
  TS_SHOW_PROMPT,
  TS_SHOW_LOCKED,
} TsShowKind;

typedef struct
{
  TsShowKind kind;
  const char *text;
  int number;
  const TsCode *code;
  GPtrArray *children;
  TsRegion *region;
  TsPageEvent *event;
} TsShow;

typedef enum
{
  TS_CHANGE_REPLACE,
  TS_CHANGE_APPEND,
  TS_CHANGE_PREPEND,
  TS_CHANGE_CLICK, /* makes a link of the region */
} TsChangeKind;

typedef struct
{
  TsChangeKind kind;
  TsSlot *slot;       /* a flag, while it holds; or a text, that gathers what is added */
  GPtrArray *content; /* TsShow */
  TsPageEvent
      *event; /* of a click; or else what making the content does, if that can be used again */
  const TsBit *bit;    /* that makes it */
  gconstpointer names; /* the bindings that its event was made under */
  gboolean is_seen;    /* it is made by something that may leave the page on show */
} TsChange;

/* All the hooks or elements of one name, or all the places where some words stand. */
struct _TsRegion
{
  const char *name; /* "?hook", "#id", ".class", or a quotation mark and the words; or NULL */
  GPtrArray *changes;
  TsSlot *gathered;   /* how much has been added */
  TsSlot *is_shown;   /* for a hook that can be hidden */
  gconstpointer hook; /* how its content is made, to make it again */
  gboolean is_open;   /* a walk is inside it */
};

typedef enum
{
  TS_DO_SET,     /* slot to code; change, if any, is then seen */
  TS_DO_CLEAR,   /* region is as it was */
  TS_DO_JUMP,    /* to the passage that code names. is_last gives way to every other */
  TS_DO_PAUSE,   /* shows words, and waits for ask to be typed or a button to be chosen */
  TS_DO_UNDO,    /* puts back the slots that the passage that code names has saved */
  TS_DO_RESTART, /* every slot goes back to how it began, and play to the start */
} TsStatementKind;

typedef struct
{
  TsStatementKind kind;
  const TsCode *guard;
  TsSlot *slot; /* of a pause, gets the answer or the button's place; may be NULL */
  const TsCode *code;
  TsChange *change;
  TsRegion *region;
  GPtrArray *words;   /* TsShow */
  GPtrArray *buttons; /* texts; NULL if it asks */
  gboolean is_last;
} TsStatement;

struct _TsPageEvent
{
  GPtrArray *statements;
  const TsCode *stays; /* that no jump has been met */
  const TsBit *bit;
  TsSlot *ask;
  gboolean is_wait; /* it stands for letting time pass */
  gboolean repeats;

  /* While it is run. */
  TsPageEvent *parent;  /* which put its link on the page */
  const TsCode *guard;  /* under which that did */
  GHashTable *facts;    /* by TsTwineVariable */
  GHashTable *versions; /* TsSlot to a number for the value that it last got */
  int first_version;
  GPtrArray *timers;
  GPtrArray *written; /* TsTwineVariable */
  gconstpointer action;
};

typedef struct
{
  const TsBit *bit;
  TsLoss loss;
  const char *limit; /* or NULL */
} TsPageLoss;

typedef struct
{
  TsPlot *plot;
  TsCoder *coder;
  TsPassageInfo *info;
  GPtrArray *shown;   /* TsShow */
  GPtrArray *sidebar; /* what Harlowe's passages add there */
  GPtrArray *events;  /* the arrival first */
  GHashTable *regions;
  GPtrArray *worded;   /* the regions that are words */
  GPtrArray *locals;   /* TsSlot, in the order made */
  GHashTable *touched; /* TsTwineVariable */
  GPtrArray *watchers;
  GPtrArray *aliases;
  const TsCode *no_wait; /* that no wait is on offer */
  int n_versions;
  guint n_prompts;

  gboolean is_sidebar; /* it stands beside every passage, and follows the variables */
  GPtrArray *targets;  /* the TsPassages that it then leads to */

  const char *image, *image_alt, *sound, *music;
  GArray *losses;    /* TsPageLoss */
  const char *limit; /* a sentence for the next loss, if a limit is its cause */
} TsTwinePage;

TsTwinePage *ts_page_new (TsPlot *plot, TsPassageInfo *info);
void ts_page_free (TsTwinePage *self);
#define ts_page_get_id(self) ((self)->info->passage->name)
#define ts_page_get_arrival(self) ((TsPageEvent *) (self)->events->pdata[0])

TsPageEvent *ts_page_add_event (TsTwinePage *self, TsPageEvent *parent, const TsCode *guard);
TsSlot *ts_page_add_slot (TsTwinePage *self, const char *name, TsValueType type);

/* A new one each time for a NULL name. */
TsRegion *ts_page_get_region (TsTwinePage *self, const char *name);
TsChange *ts_page_add_change (TsTwinePage *self, TsRegion *region, TsChangeKind kind,
                              TsValueType type);
void ts_page_lose (TsTwinePage *self, const TsBit *bit, TsLoss loss);

/* The slots that remember a play's way, for whatever asks after it. */
TsSlot *ts_page_get_visits_slot (TsTwinePage *self, const char *passage);
#define ts_page_get_text_slot(self, name) ts_plot_get_own_slot ((self)->plot, name, TS_TYPE_TEXT)
#define TS_SLOT_HERE "_here"
#define TS_SLOT_LAST "_last"         /* the passage of the turn before */
#define TS_SLOT_PREVIOUS "_previous" /* the last that was not this one */
#define TS_SLOT_TURNS "_turns"
#define TS_SLOT_SIDEBAR "_sidebar"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TsTwinePage, ts_page_free)
