/* What the reader window shares with its actions. */
#pragma once

#include "app/reader/bookmarks-button.h"
#include "app/reader/play-page.h"
#include "app/reader/problems-button.h"
#include "app/reader/reader-window.h"
#include "app/reader/refusal-page.h"
#include "app/reader/start-page.h"
#include "app/widgets/banner.h"

struct _TsReaderWindow
{
  AdwApplicationWindow parent_instance;

  AdwWindowTitle *window_title;
  GtkPopoverMenu *menu;
  GtkWidget *history_buttons;
  TsBookmarksButton *bookmarks_button;
  TsProblemsButton *problems_button;
  TsBanner *banner;
  AdwToastOverlay *toasts;
  GtkStack *stack;
  TsStartPage *start_page;
  TsPlayPage *play_page;
  TsRefusalPage *refusal_page;
  GtkWidget *opening_page;
  GtkSpinner *spinner;

  GSettings *settings;
  TsStoryDocument *document; /* NULL until a story has opened */
  TsProgress *progress;      /* the document's */
  GFile *requested;          /* what the user last asked to open */
  GCancellable *opening;
  guint opening_delay;
  AdwToast *toast; /* weak */
};

void ts_reader_window_show_page (TsReaderWindow *self, gpointer page);

/* Stops any opening, and shows the story that is open or else the start page. */
void ts_reader_window_continue (TsReaderWindow *self);

/* Replaces the toast on show. The result may be given a button. */
AdwToast *ts_reader_window_toast (TsReaderWindow *self, const char *text);

gboolean ts_reader_window_is_playing (TsReaderWindow *self);

/* reader-actions.c */
void ts_reader_actions_bind_keys (GtkWidgetClass *widget_class);
void ts_reader_actions_add (TsReaderWindow *self);
void ts_reader_actions_update (TsReaderWindow *self);
