#include "app/editor/story-map.h"

struct _TsStoryMap
{
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (TsStoryMap, ts_story_map, ADW_TYPE_BIN)

void
ts_story_map_set_story (TsStoryMap *self, TsStory *story, gboolean is_another_story)
{
}
void
ts_story_map_set_problems (TsStoryMap *self, TsProblems *problems)
{
}
void
ts_story_map_set_selected (TsStoryMap *self, const char *id)
{
}
void
ts_story_map_set_player (TsStoryMap *self, const char *id)
{
}
void
ts_story_map_start_find (TsStoryMap *self)
{
}
void
ts_story_map_add_action (TsStoryMap *self, GtkWidget *widget)
{
  adw_bin_set_child (ADW_BIN (self), widget);
}

static void
ts_story_map_class_init (TsStoryMapClass *klass)
{
  g_signal_new ("selected", TS_TYPE_STORY_MAP, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_STRING);
  g_signal_new ("activated", TS_TYPE_STORY_MAP, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_STRING);
}

static void
ts_story_map_init (TsStoryMap *self)
{
}
