#include "app/builder/builder-window.h"

struct _TsBuilderWindow
{
  AdwApplicationWindow parent_instance;
};

G_DEFINE_FINAL_TYPE (TsBuilderWindow, ts_builder_window, ADW_TYPE_APPLICATION_WINDOW)

static void
ts_builder_window_class_init (TsBuilderWindowClass *klass)
{
}

static void
ts_builder_window_init (TsBuilderWindow *self)
{
}

void
ts_builder_window_open (TsBuilderWindow *self, GFile *file)
{
}
