/* What the parts of the story map share. */
#pragma once

#include "app/editor/map-canvas.h"
#include "app/editor/map-list.h"
#include "app/editor/story-map.h"

/* What a worker is given, and then what it gives back. */
typedef struct
{
  TsStory *story;
  char *words;
  GStrv folded; /* the names of chapters */
  gboolean refolds;
  gboolean starts_afresh;
  TsLayout *layout;
  GArray *matches; /* NULL if there are no words */
} Job;

typedef enum
{
  STEP_NONE,
  STEP_NEXT,
  STEP_PREVIOUS,
  STEP_OPEN, /* the selected passage if it matches, else the next */
} Step;

struct _TsStoryMap
{
  AdwBin parent_instance;

  GtkBox *column;
  GtkBox *toolbar;
  GtkEditable *find_entry;
  GtkLabel *found_label;
  GtkToggleButton *list_button;
  GtkStack *stack;
  TsMapCanvas *canvas;
  TsMapList *list;
  GtkMenuButton *legend_button;
  GtkLabel *hint;
  GtkPopover *menu; /* the last that was asked for, or NULL */

  /* One job runs at a time, and typing does not cancel it, so a slow layout still arrives. */
  Job wanted;
  Job *shown;
  GCancellable *running;
  gboolean is_behind;

  TsProblems *problems;
  const TsOdds *odds;
  char *selected;
  GStrv selection; /* NULL if selected is all of it */
  GHashTable *folded;
  char *fold_anchor; /* the passage that stays still as a chapter folds */
  gboolean wants_unfold;
  char *player;
  gboolean wants_reveal;
  Step wanted_step;     /* once the search has ended */
  gboolean has_stepped; /* to a match of the present words */
  gboolean is_alone;
  guint8 *flags;
  TsMarkedMap map;
};

/* story-map.c */
void ts_story_map_refresh (TsStoryMap *self);
void ts_story_map_show_flags (TsStoryMap *self);

/* map-choosing.c */
void ts_story_map_pick (TsStoryMap *self, guint node);
void ts_story_map_activate (TsStoryMap *self, guint node);
void ts_map_choosing_install (GtkWidgetClass *klass);
