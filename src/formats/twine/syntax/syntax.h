/* The trees that a passage is parsed into. They say what was written, and nothing of its meaning.
 * The book owns them. */
#pragma once

#include "formats/twine/book.h"

typedef enum
{
  TS_TERM_UNKNOWN, /* beyond our grammar; text, if any, names a limit that it is past */
  TS_TERM_FAULT,   /* Twine cannot read it either */
  TS_TERM_NUMBER,
  TS_TERM_STRING,
  TS_TERM_NAME,     /* a bare word, such as true, visits or Math.PI */
  TS_TERM_VARIABLE, /* text, with its $ or _ */
  TS_TERM_HOOK,     /* text, without its ? */
  TS_TERM_UNARY, /* for these three, text is the operator as JavaScript spells it, if it has it */
  TS_TERM_BINARY,
  TS_TERM_ASSIGNMENT, /* the place, and the value. With a number of 1, it gives the old value */
  TS_TERM_WHEN,
  TS_TERM_MEMBER, /* the object, and the key */
  TS_TERM_CALL,   /* of the function or macro called text. A method's starts with a full stop, and
                     its object is the first operand */
  TS_TERM_ARRAY,
  TS_TERM_OBJECT, /* keys and values in turn */
  TS_TERM_SEQUENCE,
} TsTermKind;

typedef struct _TsTerm TsTerm;
struct _TsTerm
{
  TsTermKind kind;
  const char *text;
  double number;
  guint n;
  const TsTerm **operands;
  guint depth;
};

typedef enum
{
  TS_BIT_TEXT,    /* its spaces and line ends are layout */
  TS_BIT_LITERAL, /* kept exactly */
  TS_BIT_BREAK,   /* the edge of a block: at least number line ends */
  TS_BIT_STYLE,   /* number is a TsStyle, negative where it ends */
  TS_BIT_TERM,    /* a variable in the text, or a macro of Harlowe's */
  TS_BIT_LINK,    /* label; term is the target; setter */
  TS_BIT_HOOK,    /* body; text is its name, or NULL; number says that it is hidden */
  TS_BIT_ELEMENT, /* body; text has its tag, #id and .classes, with a space round each; number says
                     that it is hidden */
  TS_BIT_MACRO,  /* SugarCube's, called text. term has its arguments, and label the first if that is
                    a link. body, which is number bytes long, ends at clause, which is a macro in its
                    turn */
  TS_BIT_IMAGE,  /* text; label */
  TS_BIT_SOUND,  /* text; number says that it loops */
  TS_BIT_PROMPT, /* body */
  TS_BIT_LOCKED, /* body is why the link before it is closed */
  TS_BIT_LOST,   /* number is a TsLoss; text, if any, names a limit */
} TsBitKind;

struct _TsBit
{
  TsBitKind kind;
  const char *text;
  int number;
  const TsTerm *term;
  const TsTerm *setter;
  TsBit *label;
  TsBit *body;
  TsBit *clause;
  TsBit *next;

  const TsPassage *passage;
  const char *start, *end; /* as written */
};

void ts_passage_parse (TsBook *book, TsPassage *passage);

/* Markup that a passage has made, such as a string that it prints. */
TsBit *ts_twine_parse_made (TsBook *book, const TsPassage *passage, const char *text);

/* A variable with any properties, as a macro is given it in quotes. */
const TsTerm *ts_script_parse (TsBook *book, const char *text);

/* At any depth. names have a space round each; for a term, NULL stands for any. */

/* Apart from what only a click runs. */
gboolean ts_bits_have_macro (const TsBit *first, const char *names);
gboolean ts_term_mentions (const TsTerm *self, TsTermKind kind, const char *names);

static inline gboolean
ts_term_is (const TsTerm *self, TsTermKind kind, const char *text)
{
  return self && self->kind == kind && g_str_equal (self->text, text);
}

/* NULL past the last. */
static inline const TsTerm *
ts_term_get (const TsTerm *self, guint index)
{
  return self && index < self->n ? self->operands[index] : NULL;
}
