/* What is known of a whole Twine story. Converting a page depends on it and adds to it, so all
 * pages are converted again and again until a round changes nothing. */
#pragma once

#include "formats/twine/logic/code.h"
#include "formats/twine/syntax/syntax.h"

/* What a value of Twine's can be. A variable of ours has one type, so each that has a value of its
 * own is kept in a slot of its own. */
typedef enum
{
  TS_KIND_UNSET,
  TS_KIND_NULL,
  TS_KIND_NAN,
  TS_KIND_FLAG,
  TS_KIND_NUMBER,
  TS_KIND_TEXT,
  TS_KIND_LIST,   /* an array of texts that grows and shrinks */
  TS_KIND_ROW,    /* any other array: its length, and a field for each place */
  TS_KIND_RECORD, /* an object or a datamap */
  TS_KIND_STYLE,  /* anything that changes only how words look */
  TS_KIND_ERROR,
  TS_N_KINDS
} TsKind;

#define TS_KIND_BIT(kind) (1U << (kind))

/* The slots that a variable has besides those of its kinds. */
enum
{
  TS_SLOT_IS_SET = TS_N_KINDS,
  TS_SLOT_KIND,
  TS_SLOT_AS_NUMBER, /* what its text comes to */
  TS_N_SLOTS
};

/* A variable, or a field of one. */
struct _TsTwineVariable
{
  const char *path; /* as written, with a full stop before each key */
  const char *key;
  const char *page; /* of a temporary one, or NULL */
  guint index;
  guint depth;
  GPtrArray *fields;
  TsSlot *slots[TS_N_SLOTS];

  guint kinds;      /* a bit for each that it is given */
  gboolean is_lost; /* it is given something that we cannot work out */

  /* Changing any of these means that much of what was learnt no longer holds. */
  TsKind array_kind;     /* as which its arrays are kept; 0 until one is resized */
  int scale;             /* its numbers are kept so many times as large */
  gboolean wants_number; /* its text is typed, and then taken for a number */
  gboolean keeps_copies; /* its list may have an item twice, and that can be told */

  gboolean is_measured, may_repeat;
  GHashTable *gained_at; /* item to the TsBit that first adds it */
};

typedef struct
{
  const TsPassage *passage;
  GByteArray *sure;    /* for each variable, whether it is set on arrival. NULL if none arrives */
  GHashTable *sources; /* the TsPassageInfo that lead here, to whether they do so on no condition */
  GPtrArray *source_names;
  guint round; /* in which it was last queued */

  gboolean is_included;
  gboolean is_named; /* by a link that no play gets to */
  gboolean undoes;
  gboolean counts_visits;   /* in a slot, since they can be taken back */
  gboolean has_changes;     /* arriving changes a variable */
  GHashTable *event_writes; /* the TsTwineVariables that change while it is shown */
  GHashTable *regions;      /* names of the hooks and elements on it */
  GPtrArray *writes;        /* TsSlot, if the story has an undo */
  GPtrArray *saved;         /* TsSlot: what an undo that leads here must put back */
} TsPassageInfo;

/* What the rules of a story's styles do to an element. */
typedef enum
{
  TS_HIDING_ALWAYS = 1 << 0,
  TS_HIDING_AT_TIMES = 1 << 1,
  TS_HIDING_UNDONE = 1 << 2,
} TsHiding;

typedef struct
{
  TsBook *book;
  guint round;
  gboolean has_changed;
  gboolean must_forget;

  GHashTable *variables;
  GPtrArray *variable_order;
  GHashTable *slots;
  GPtrArray *slot_order;
  GHashTable *infos; /* by TsPassage */
  GPtrArray *queue;  /* TsPassageInfo, as this round has reached them */

  gboolean has_script;
  gboolean restarts;
  gboolean undoes;
  GHashTable *made;    /* text to its bits */
  GHashTable *widgets; /* name to its TsBit */
  GHashTable *tracks;  /* name to a sound's path */
  GHashTable *hidden;  /* names of elements that a style hides, to their TsHiding */
} TsPlot;

TsPlot *ts_plot_new (TsBook *book);
void ts_plot_free (TsPlot *self);
void ts_plot_begin_round (TsPlot *self);

/* Raises a flag that the conversion depends on. */
void ts_plot_learn (TsPlot *self, gboolean *flag);
void ts_plot_learn_member (TsPlot *self, GHashTable *set, gconstpointer member);

/* page is the id of the passage that a temporary one belongs to. */
TsTwineVariable *ts_plot_get_variable (TsPlot *self, const char *name, const char *page);
TsTwineVariable *ts_plot_get_field (TsPlot *self, TsTwineVariable *variable, const char *key);

/* role is a TsKind, or one of the others that a variable has slots for. */
TsSlot *ts_plot_get_slot (TsPlot *self, TsTwineVariable *variable, int role);

/* One that Twine has no variable for. */
TsSlot *ts_plot_get_own_slot (TsPlot *self, const char *name, TsValueType type);

/* values are constants, or NULL for any. */
void ts_plot_note_values (TsPlot *self, TsSlot *slot, const GPtrArray *values);

TsPassageInfo *ts_plot_get_info (TsPlot *self, const TsPassage *passage);

/* One that is only ever part of others is not a passage of ours. */
static inline gboolean
ts_passage_info_is_played (const TsPassageInfo *self)
{
  return self->sure || self->is_named || (self->passage->is_story && !self->is_included);
}

/* source is NULL for the start. */
void ts_plot_reach (TsPlot *self, TsPassageInfo *info, TsPassageInfo *source,
                    const GByteArray *sure, gboolean is_unconditional);

/* Whether a play can come back to it, by any links or by those that have no condition. */
gboolean ts_plot_can_return (TsPlot *self, const TsPassageInfo *info, gboolean unconditionally);

/* The bits of markup that a passage has made. */
const TsBit *ts_plot_parse (TsPlot *self, const TsPassage *passage, const char *text);

/* stylesheet.c. Fills hidden. */
void ts_plot_read_styles (TsPlot *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TsPlot, ts_plot_free)
