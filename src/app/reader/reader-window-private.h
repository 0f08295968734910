/* What the reader window shares with its actions. */
#pragma once

#include "app/editor/editor-page.h"
#include "app/reader/bookmarks-button.h"
#include "app/reader/play-page.h"
#include "app/reader/problems-button.h"
#include "app/reader/reader-window.h"
#include "app/reader/refusal-page.h"
#include "app/reader/start-page.h"
#include "app/widgets/banner.h"
#include "formats/formats.h"

struct _TsReaderWindow
{
  AdwApplicationWindow parent_instance;

  AdwHeaderBar *header_bar;
  AdwWindowTitle *window_title;
  GtkMenuButton *menu_button;
  GtkWidget *history_buttons;
  GtkWidget *undo_buttons;
  GtkWidget *save_button;
  GtkWidget *edit_button;
  GtkWidget *play_button;
  TsBanner *banner;
  AdwToastOverlay *toasts;
  GtkStack *stack;
  TsStartPage *start_page;
  GtkWidget *blank_page, *opening_page;
  GtkSpinner *spinner;
  /* Each is NULL until it is first needed, so that the start page comes up quickly. */
  TsPlayPage *play_page;
  TsBookmarksButton *bookmarks_button;
  TsProblemsButton *problems_button;
  TsRefusalPage *refusal_page;
  TsEditorPage *editor;

  GSettings *settings;
  TsStoryDocument *document; /* NULL until a story has opened */
  TsProgress *progress;      /* the document's */
  GFile *requested;          /* what the user last asked to open */
  GFile *draft_to_restore;   /* once that has opened */
  gboolean was_editing;      /* when the story was last on show */
  gboolean closes_after_saving;
  char *play_from; /* the passage to play from, once the check has found the way there */
  GCancellable *opening;
  guint opening_delay;
  GCancellable *exporting; /* the latest export's; closing the window lets it finish */
  AdwToast *toast;         /* weak */
};

void ts_reader_window_show_page (TsReaderWindow *self, gpointer page);
void ts_reader_window_show_refusals (TsReaderWindow *self, TsProblems *refusals);

/* Stops any opening, and shows the story that is open or else the start page. */
void ts_reader_window_continue (TsReaderWindow *self);

/* Replaces the toast on show. The result may be given a button. */
AdwToast *ts_reader_window_toast (TsReaderWindow *self, const char *text);
void ts_reader_window_dismiss_toast (TsReaderWindow *self);

void ts_reader_window_offer_undo (AdwToast *toast, const char *action);

gboolean ts_reader_window_is_playing (TsReaderWindow *self);

/* Whether its story has changes that are not in a file. */
gboolean ts_reader_window_has_work (TsReaderWindow *self);

/* The window in which to open something else: this one, or a new one if this has such changes. */
TsReaderWindow *ts_reader_window_make_room (TsReaderWindow *self);
void ts_reader_window_open_untitled (TsReaderWindow *self);

/* reader-header.c: the titles, buttons, banner and enabled actions. */
void ts_reader_header_update (TsReaderWindow *self);

/* edit-actions.c */
void ts_edit_actions_add (TsReaderWindow *self);
void ts_edit_actions_update (TsReaderWindow *self);
void ts_reader_window_edit (TsReaderWindow *self, const char *id);
void ts_reader_window_try_play_from (TsReaderWindow *self);

/* exchange-actions.c */
void ts_exchange_actions_add (TsReaderWindow *self);
void ts_reader_window_ask_for_part (TsReaderWindow *self, GStrv names);
void ts_reader_window_export (TsReaderWindow *self, const TsFormat *format, GFile *file);

/* Opens one of the stories of an archive, by its number. */
void ts_reader_window_open_part (TsReaderWindow *self, GFile *file, const char *part);

/* save-actions.c */
void ts_save_actions_add (TsReaderWindow *self);
void ts_reader_window_ask_to_close (TsReaderWindow *self);
void ts_reader_window_restore (TsReaderWindow *self, GFile *draft);

void ts_reader_window_enable (TsReaderWindow *self, const char *action, gboolean enabled);

/* reader-actions.c */
void ts_reader_actions_bind_keys (GtkWidgetClass *widget_class);
void ts_reader_actions_add (TsReaderWindow *self);
void ts_reader_actions_update (TsReaderWindow *self);
