/* Runs a passage's bits and terms as Twine would, but on codes in place of values, and so builds
 * its page. Whatever it does not know it reports. This is what the files of this folder share. */
#pragma once

#include "formats/twine/page/page.h"

/* A value of Twine's: for each kind, when it is of that kind and what it then is. NULL stands for
 * one that we cannot work out, and every function here takes it and passes it on. */
typedef struct
{
  const TsCode *when[TS_N_KINDS]; /* NULL for a kind that it never is */
  const TsCode *code[TS_N_KINDS]; /* of a row, its length */
  const TsCode *scale;            /* what the code of a number is to be divided by; above 0 */
  GPtrArray *keys, *fields;       /* of a row or a record; NULL if they have not been read */
  TsTwineVariable *place;         /* where it came from, or NULL */
  gboolean is_clean;              /* the code of a kind that it is not is that type's default */
  gboolean is_copy;               /* of what place holds */
  gboolean is_shared;             /* it is the object of one of several places */
  gboolean is_set;                /* it is an array that has no item twice */
} TsDatum;

/* A name that a loop, a widget or a hook has given a meaning to. */
typedef struct _TsBinding TsBinding;
struct _TsBinding
{
  const char *name;
  const TsDatum *datum; /* NULL if it only says that the temporary variable exists */
  const TsBinding *outer;
};

typedef struct _TsRunner TsRunner;
typedef void (*TsContentFunc) (TsRunner *runner, gconstpointer data);

/* Something that can be run, now or on a click. */
typedef struct
{
  TsContentFunc run;
  gconstpointer data;
} TsContent;

typedef struct
{
  const TsCode *goes_on;    /* with this turn */
  const TsCode *goes_round; /* to the next */
} TsLoop;

/* Copied for whatever is run inside something else. */
struct _TsRunner
{
  TsTwinePage *page;
  TsCoder *coder;
  TsPageEvent *event;
  const TsCode *guard;
  GPtrArray *out; /* TsShow; NULL while nothing is seen */
  const TsBit *bit;
  const TsBinding *bindings;
  TsLoop *loop;
  const TsCode *was_shown; /* the last of Harlowe's hooks; NULL before the first */
  const TsDatum *it;
  gboolean it_is_history;
  guint depth;
  double delay;       /* in milliseconds, after its event */
  const TsBit *timer; /* that the delay is due to */
  gboolean is_late;   /* the page is on show by now */
  gboolean
      is_repeated;  /* the same bits are run for many places, so what is dead here is not lost */
  gboolean is_live; /* what is shown follows the variables */
  gboolean is_dead; /* no play gets here */
  gboolean skips_changes; /* under a condition that we cannot work out */
};

#define ts_runner_get_plot(self) ((self)->page->plot)
#define ts_runner_get_book(self) ((self)->page->plot->book)
#define ts_runner_is_harlowe(self) (ts_runner_get_book (self)->dialect == TS_DIALECT_HARLOWE)
#define ts_run_lose(self, loss) ts_page_lose ((self)->page, (self)->bit, loss)

/* data.c */

const TsDatum *ts_datum_new (TsRunner *self, TsKind kind);
const TsDatum *ts_datum_from_code (TsRunner *self, const TsCode *code);
const TsDatum *ts_datum_new_fraction (TsRunner *self, const TsCode *number, const TsCode *scale);
const TsDatum *ts_datum_new_row (TsRunner *self, GPtrArray *items);
#define ts_datum_new_text(self, text) ts_datum_from_code (self, ts_code_text ((self)->coder, text))
#define ts_datum_new_integer(self, n) ts_datum_from_code (self, ts_code_number ((self)->coder, n))
TsDatum *ts_datum_copy (TsRunner *self, const TsDatum *datum);

guint ts_datum_get_kinds (const TsDatum *datum);
#define ts_datum_is(datum, KIND)                                                                   \
  ((datum) && ts_datum_get_kinds (datum) == TS_KIND_BIT (TS_KIND_##KIND))
const TsCode *ts_datum_when (TsRunner *self, const TsDatum *datum, TsKind kind);
const TsDatum *ts_datum_get_field (TsRunner *self, const TsDatum *datum, const char *key);

/* The constant that it is sure to be, if it is of that kind alone; or NULL. */
const TsCode *ts_datum_get_known (const TsDatum *datum, TsKind kind);

/* The same value, as an object of its own. */
const TsDatum *ts_datum_detach (TsRunner *self, const TsDatum *datum);

/* For one that has had kinds taken out: if one is left, it is surely that. */
const TsDatum *ts_datum_settle (TsRunner *self, TsDatum *datum);

const TsDatum *ts_datum_choose (TsRunner *self, const TsCode *condition, const TsDatum *a,
                                const TsDatum *b);

/* The one of items at this place, from 0; or the last. */
const TsDatum *ts_datum_pick (TsRunner *self, const TsCode *place, const TsDatum *const *items,
                              guint n);

/* func is given a datum of one kind, for each that it may be. An error stays one. */
typedef const TsDatum *(*TsMapFunc) (TsRunner *self, const TsDatum *datum, gconstpointer data);
typedef const TsDatum *(*TsPairFunc) (TsRunner *self, const TsDatum *a, const TsDatum *b,
                                      gconstpointer data);
const TsDatum *ts_datum_map (TsRunner *self, const TsDatum *datum, TsMapFunc func,
                             gconstpointer data);
const TsDatum *ts_datum_map_pair (TsRunner *self, const TsDatum *a, const TsDatum *b,
                                  TsPairFunc func, gconstpointer data);

/* func is given a constant, for each that code may be. NULL if they are too many. */
const TsDatum *ts_datum_map_values (TsRunner *self, const TsCode *code, TsMapFunc func,
                                    gconstpointer data);

/* numbers.c. All take data of one kind. */

const TsDatum *ts_number_new (TsRunner *self, double number);

/* data is one of + - * / % < > <= >= === min max. */
const TsDatum *ts_number_apply (TsRunner *self, const TsDatum *a, const TsDatum *b,
                                gconstpointer data);

/* how is one of floor ceil round trunc abs sign. */
const TsDatum *ts_number_round (TsRunner *self, const TsDatum *number, gconstpointer how);
const TsCode *ts_number_spell (TsRunner *self, const TsDatum *number);

/* A whole number from low to high. */
const TsCode *ts_number_roll (TsRunner *self, const TsCode *low, const TsCode *high);

/* texts.c */

/* NaN if it is none. With is_lenient, the whole number that it begins with. */
const TsDatum *ts_text_to_number (TsRunner *self, const TsCode *text, gboolean is_lenient);
const TsCode *ts_texts_are_equal (TsRunner *self, const TsCode *a, const TsCode *b);

/* Whether Twine would have it in one letter case, where we have it as it was typed. */
gboolean ts_text_is_loose (const TsCode *text);

/* how is one of upper lower upperfirst lowerfirst trim length. */
const TsDatum *ts_text_transform (TsRunner *self, const TsCode *text, const char *how);

/* how is one of includes startswith endswith indexof. */
const TsDatum *ts_text_search (TsRunner *self, const TsCode *text, const TsCode *part,
                               const char *how);

/* Of characters from 0; an end below 0 counts back from the last. */
const TsDatum *ts_text_cut (TsRunner *self, const TsCode *text, int start, int end);

/* arrays.c. An array is a datum of one kind, a list or a row. */

#define ts_datum_is_array(datum) (ts_datum_is (datum, LIST) || ts_datum_is (datum, ROW))
const TsCode *ts_array_count (TsRunner *self, const TsDatum *array);

gboolean ts_array_has_fixed_length (TsRunner *self, const TsDatum *array);

/* For a variable, if any, that is given an item at a place. Returns FALSE, as a list cannot be. */
gboolean ts_array_keep_as_row (TsRunner *self, TsTwineVariable *variable);

/* The most that it can hold, and the item at each of those places. */
guint ts_array_get_capacity (TsRunner *self, const TsDatum *array);
const TsDatum *ts_array_get_item (TsRunner *self, const TsDatum *array, guint place);

/* Unset past either end. */
const TsDatum *ts_array_get (TsRunner *self, const TsDatum *array, const TsCode *place);
const TsDatum *ts_array_contains (TsRunner *self, const TsDatum *array, const TsDatum *item);
const TsDatum *ts_array_find (TsRunner *self, const TsDatum *array, const TsDatum *item,
                              gboolean counts);
const TsDatum *ts_array_add (TsRunner *self, const TsDatum *array, const TsDatum *item,
                             gboolean may_repeat);
const TsDatum *ts_array_remove (TsRunner *self, const TsDatum *array, const TsDatum *item);
const TsDatum *ts_array_remove_at (TsRunner *self, const TsDatum *array, const TsCode *place);

/* Adds, or removes, each item of other. */
const TsDatum *ts_array_combine (TsRunner *self, const TsDatum *array, const TsDatum *other,
                                 gboolean adds);
const TsDatum *ts_array_shuffle (TsRunner *self, const TsDatum *array);
const TsCode *ts_array_roll_place (TsRunner *self, const TsDatum *array);
const TsDatum *ts_array_join (TsRunner *self, const TsDatum *array, const TsCode *between);

/* As the kind that data, a variable, keeps its arrays in. */
const TsDatum *ts_array_convert (TsRunner *self, const TsDatum *array, gconstpointer data);

/* Follows the second and later copies of an item, since a list holds each text once. */
#define TS_COPY_MARK "\u2060"
const TsCode *ts_text_without_marks (TsRunner *self, const TsCode *constant);

/* variables.c */

TsTwineVariable *ts_run_get_variable (TsRunner *self, const char *name);
const TsDatum *ts_run_read (TsRunner *self, TsTwineVariable *variable, gboolean with_fields);
void ts_run_write (TsRunner *self, TsTwineVariable *variable, const TsDatum *datum);

/* Makes a row at least so long. */
void ts_run_lengthen (TsRunner *self, TsTwineVariable *row, int length);

/* The value that a slot has at this point of the event. */
const TsCode *ts_run_read_slot (TsRunner *self, TsSlot *slot);
void ts_run_set (TsRunner *self, TsSlot *slot, const TsCode *code);

/* After another event's statements have been copied into this one. */
void ts_run_forget (TsRunner *self, const TsPageEvent *other);

/* The slot that the player types into, for a variable that has a text or a number. Once that is
 * done, the second function must follow. */
TsSlot *ts_run_get_typed_slot (TsRunner *self, TsTwineVariable *variable, TsKind kind);
void ts_run_take_typed (TsRunner *self, TsTwineVariable *variable, TsKind kind);

/* Here, and also when the link that is being followed was made. */
gboolean ts_run_can_hold (TsRunner *self, const TsCode *condition);

/* For each variable, whether it is surely set here. */
GByteArray *ts_run_list_sure (TsRunner *self);

/* terms.c */

/* Its value as it is now, whatever changes later. */
const TsCode *ts_run_keep (TsRunner *self, const TsCode *code);

/* In a slot of its own, even if all that it reads has been kept. */
const TsCode *ts_run_keep_whole (TsRunner *self, const TsCode *code);
const TsDatum *ts_run_keep_datum (TsRunner *self, const TsDatum *datum);

/* Kept, if it has grown large. */
const TsDatum *ts_run_limit (TsRunner *self, const TsDatum *datum);

const TsDatum *ts_run_evaluate (TsRunner *self, const TsTerm *term);

/* From the operand at first on, with any spread. NULL if one cannot be worked out. */
GPtrArray *ts_run_evaluate_all (TsRunner *self, const TsTerm *term, guint first);

/* Reports a term that could not be worked out, or that is an error whatever the state. */
const TsDatum *ts_run_check (TsRunner *self, const TsDatum *datum);
const TsBinding *ts_run_find_binding (const TsRunner *self, const char *name);
void ts_run_bind (TsRunner *self, const char *name, const TsDatum *datum);

/* Each gives what the story format makes of any datum: a flag or a text, or else an error. */
const TsDatum *ts_run_are_equal (TsRunner *self, const TsDatum *a, const TsDatum *b);
const TsDatum *ts_run_to_text (TsRunner *self, const TsDatum *datum);

/* places.c. Each returns whether it could. */

gboolean ts_run_assign (TsRunner *self, const TsTerm *place, const TsDatum *datum);

/* For the same array, once a method has changed it. */
gboolean ts_run_change_array (TsRunner *self, const TsTerm *place, const TsDatum *array);

/* history.c */

const TsDatum *ts_run_count_visits (TsRunner *self, const TsDatum *name, gboolean counts_this);
const TsDatum *ts_run_get_earlier (TsRunner *self, const char *slot_name);
const TsDatum *ts_run_count_turns (TsRunner *self);
const TsDatum *ts_run_get_here (TsRunner *self);
const TsDatum *ts_run_list_tags (TsRunner *self, const TsDatum *name);

/* That a text is the name of a passage; and in name, that text as it is now. NULL, after a report,
 * if the passages that it may name are past telling. */
const TsCode *ts_run_find_passage (TsRunner *self, const TsDatum *datum, const TsCode **name);
void ts_run_jump (TsRunner *self, const TsCode *name, gboolean is_last);
void ts_run_goto (TsRunner *self, const TsDatum *datum);
void ts_run_undo (TsRunner *self, gconstpointer unused);
void ts_run_restart (TsRunner *self, gconstpointer unused);

/* bits.c */

void ts_run_bits (TsRunner *self, gconstpointer first);

/* Returns the last bit that it took. */
const TsBit *ts_run_bit (TsRunner *self, const TsBit *bit);

/* Whether a style hides the hooks or elements of this name. */
gboolean ts_run_is_hidden (TsRunner *self, const char *name);

/* NULL if it can never be run. */
TsStatement *ts_run_add_statement (TsRunner *self, TsStatementKind kind);
const TsCode *ts_run_get_guard (const TsRunner *self);
TsShow *ts_run_show (TsRunner *self, TsShowKind kind);
void ts_run_show_words (TsRunner *self, gconstpointer words);

/* A runner for what happens while a kept condition holds. FALSE if there is no need to run it. */
gboolean ts_run_enter (TsRunner *self, const TsCode *condition, TsRunner *inner);

/* Runs content as a branch does whose condition we cannot work out. */
void ts_run_regardless (TsRunner *self, TsContent content);
void ts_run_include (TsRunner *self, const TsDatum *datum);

/* Reports the loop if not. */
gboolean ts_run_may_loop (TsRunner *self);

/* Runs content for each item of an array or field of a record. Either name may be NULL. */
void ts_run_for_each (TsRunner *self, const TsDatum *collection, const char *key_name,
                      const char *name, TsContent content);
void ts_run_add_sound (TsRunner *self, const char *path, gboolean loops);

/* printing.c. What is printed is markup in its turn. */
void ts_run_print (TsRunner *self, gconstpointer datum);
void ts_run_print_text (TsRunner *self, const TsCode *text);

/* With the markup of its constants taken out, or NULL if that would lose more than styles. */
const TsCode *ts_run_flatten_text (TsRunner *self, const TsCode *text);

/* The words that shown comes to, or NULL if it has links or may be changed. */
const TsCode *ts_run_spell_shown (TsRunner *self, const GPtrArray *shown);

/* events.c */

void ts_run_page (TsTwinePage *page, TsContent content);
TsPageEvent *ts_run_add_link (TsRunner *self, TsContent label, TsContent action);

/* action, which may have no function, runs before the player leaves. */
void ts_run_add_passage_link (TsRunner *self, TsContent label, const TsDatum *target,
                              TsContent action);

/* otherwise is shown if there is no turn to take back. */
void ts_run_add_undo_link (TsRunner *self, TsContent label, TsContent otherwise);

/* changes.c */

typedef enum
{
  TS_REVEAL_INSTEAD, /* of the link */
  TS_REVEAL_AFTER,   /* its words, which stay */
  TS_REVEAL_BEFORE,
  TS_REVEAL_AGAIN,  /* after the link, on each click */
  TS_REVEAL_AFRESH, /* likewise, in place of what the last click showed */
} TsReveal;

void ts_run_add_reveal (TsRunner *self, TsContent label, TsReveal how, TsContent content);
void ts_run_add_click (TsRunner *self, TsRegion *region, TsContent action, gboolean repeats);

/* A runner for what stands in the region. */
TsRunner ts_run_enter_region (TsRunner *self, TsRegion *region);

/* NULL if the page has no such hook or element. */
TsRegion *ts_run_find_region (TsRunner *self, const char *name);
void ts_run_change (TsRunner *self, TsRegion *region, TsChangeKind kind, TsContent content);

/* timers.c */

void ts_run_later (TsRunner *self, double delay, TsContent content);

/* Offers a choice that lets the time pass, if there is any to pass. FALSE if there is none. */
gboolean ts_run_wait (TsRunner *self, TsContent action, gboolean leaves);
void ts_run_repeat (TsRunner *self, double delay, TsContent content, const TsBit *body);

/* Ends the loop or timer that is running, or this turn of it, or both. */
void ts_run_stop (TsRunner *self, gboolean goes_round, gboolean goes_on);
void ts_run_watch (TsRunner *self, const TsTerm *condition, TsContent content);

/* controls.c. Each place may be NULL. */

void ts_run_add_text_box (TsRunner *self, const TsTerm *place, const TsDatum *start,
                          const TsDatum *target);

typedef enum
{
  TS_CYCLE_LINK,
  TS_CYCLE_ONCE, /* stops at the last */
  TS_CYCLE_LIST,
} TsCycle;

/* labels and values hold TsDatum. first is the place to begin at. */
void ts_run_add_cycle (TsRunner *self, TsCycle how, const TsTerm *place, GPtrArray *labels,
                       GPtrArray *values, const TsCode *first);
void ts_run_add_check_box (TsRunner *self, const TsTerm *place, const TsDatum *off,
                           const TsDatum *on, const TsCode *is_ticked, const TsDatum *label);
void ts_run_add_radio_button (TsRunner *self, const char *name, const TsTerm *place,
                              const TsDatum *value, const TsCode *is_chosen);

/* Gives the place, from 0, of the button that is chosen. buttons holds texts. */
const TsCode *ts_run_show_dialog (TsRunner *self, TsContent words, GPtrArray *buttons);
const TsDatum *ts_run_prompt (TsRunner *self, const TsDatum *words, const TsDatum *start);

/* The story formats. */

const TsDatum *ts_script_apply (TsRunner *self, const char *op, const TsDatum *a, const TsDatum *b);
const TsDatum *ts_script_to_flag (TsRunner *self, const TsDatum *datum);
const TsDatum *ts_script_to_number (TsRunner *self, const TsDatum *datum);
const TsDatum *ts_script_to_text (TsRunner *self, const TsDatum *datum, gboolean is_printed);
const TsDatum *ts_script_get_member (TsRunner *self, const TsDatum *object, const TsDatum *key,
                                     gconstpointer unused);
const TsDatum *ts_script_evaluate (TsRunner *self, const TsTerm *term);
const TsDatum *ts_script_call (TsRunner *self, const TsTerm *term);
gboolean ts_script_call_has_effects (const char *name);

/* Whether a term is true, as a flag or an error. */
const TsDatum *ts_script_test (TsRunner *self, const TsTerm *term);
void ts_sugarcube_run_macro (TsRunner *self, const TsBit *macro);
void ts_sugarcube_run_variable (TsRunner *self, const TsBit *bit);

const TsDatum *ts_harlowe_apply (TsRunner *self, const char *op, const TsDatum *a,
                                 const TsDatum *b);
const TsDatum *ts_harlowe_expect (TsRunner *self, const TsDatum *datum, TsKind kind);
const TsDatum *ts_harlowe_to_text (TsRunner *self, const TsDatum *datum);
const TsDatum *ts_harlowe_get_member (TsRunner *self, const TsDatum *object, const TsDatum *key,
                                      gconstpointer unused);

/* The place from 0 that a key such as "2nd" or "last" stands for, or NULL. */
const TsCode *ts_harlowe_find_place (TsRunner *self, const TsDatum *key, const TsCode *length);
const TsDatum *ts_harlowe_evaluate (TsRunner *self, const TsTerm *term);
const TsDatum *ts_harlowe_call (TsRunner *self, const TsTerm *call);
gboolean ts_harlowe_is_style (const char *name);

/* Returns the last bit that it took, since a macro may take the hook after it. */
const TsBit *ts_harlowe_run_term (TsRunner *self, const TsBit *bit);
void ts_harlowe_run_hook (TsRunner *self, gconstpointer data);

/* What has been added to the sidebar becomes the status line, if it is only words. */
void ts_harlowe_fill_sidebar (TsRunner *self);

gboolean ts_harlowe_is_command (const TsTerm *call);
void ts_harlowe_run_command (TsRunner *self, const TsTerm *call);

/* Its arguments from first on, as an array. */
const TsDatum *ts_harlowe_gather (TsRunner *self, const TsTerm *call, guint first);

/* The regions that its arguments from first up to end name. NULL, after a report, if that is past
 * telling. */
GPtrArray *ts_harlowe_list_regions (TsRunner *self, const TsTerm *call, guint first, guint end);
