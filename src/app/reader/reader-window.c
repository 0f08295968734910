#include "app/reader/reader-window.h"

struct _TsReaderWindow
{
  AdwApplicationWindow parent_instance;
};

G_DEFINE_FINAL_TYPE (TsReaderWindow, ts_reader_window, ADW_TYPE_APPLICATION_WINDOW)

static void
ts_reader_window_class_init (TsReaderWindowClass *klass)
{
}

static void
ts_reader_window_init (TsReaderWindow *self)
{
}

void
ts_reader_window_open (TsReaderWindow *self, GFile *file)
{
}
