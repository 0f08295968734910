/* What differs between the oldest GTK and libadwaita that we support and the newest. */
#pragma once

#include <adwaita.h>

typedef enum
{
  TS_CHOOSE_FILE,
  TS_CHOOSE_FOLDER,
  TS_CHOOSE_SAVE,
} TsChoose;

typedef struct
{
  TsChoose what;
  const char *title;
  GtkFileFilter *filter; /* optional; "All Files" is offered beside it */
  const char *name;      /* optional: the name to suggest for saving */
  GFile *folder;         /* optional: where to start */
} TsChooser;

typedef void (*TsChosenFunc) (gpointer data, GFile *file);

/* chosen is called only if a file was chosen and the window is still open. */
void ts_compat_choose (GtkWindow *window, const TsChooser *chooser, TsChosenFunc chosen,
                       gpointer data);

/* Takes the properties of AdwAboutWindow. */
void ts_compat_show_about (GtkWindow *parent, const char *first_property,
                           ...) G_GNUC_NULL_TERMINATED;

/* Call once, after GTK has started. */
void ts_compat_init (void);

/* Has a screen reader speak, where GTK can (from 4.14). */
void ts_compat_announce (GtkWidget *widget, const char *text);
