/* What the editor page shares with its actions. */
#pragma once

#include "app/editor/editor-page.h"
#include "app/editor/odds-panel.h"
#include "app/editor/passage-form.h"
#include "app/editor/story-form.h"
#include "app/editor/story-map.h"

struct _TsEditorPage
{
  AdwBin parent_instance;

  AdwLeaflet *leaflet;
  TsStoryMap *map;
  GtkWidget *forms;
  GtkStack *stack;
  TsPassageForm *passage_form;
  TsStoryForm *story_form;
  GtkToggleButton *preview_button, *writing_button;
  GtkLabel *writing_title;
  GtkWidget *halves;  /* the stack and the preview */
  GtkWidget *preview; /* NULL until it is first shown */
  TsOddsPanel *odds;  /* NULL until they are first shown */

  TsEditorState *state;
  TsStory *mapped;  /* the version that the map was last given */
  GPtrArray *trail; /* the ids of the passages opened so far, the open one last */
};

void ts_editor_page_show_form (TsEditorPage *self, gpointer form);

/* revising-actions.c */
void ts_revising_actions_install (GtkWidgetClass *klass);

/* passage-actions.c */
void ts_passage_actions_install (GtkWidgetClass *klass);

/* view-actions.c */
void ts_view_actions_install (GtkWidgetClass *klass);
void ts_view_actions_attach (TsEditorPage *self);

/* organising-actions.c, which also gives the page its property "todo". */
void ts_organising_actions_install (GtkWidgetClass *klass);
void ts_organising_actions_update (TsEditorPage *self);
