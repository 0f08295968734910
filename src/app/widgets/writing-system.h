/* Lets an author's text keep its own direction and fonts, whatever the language of the windows. */
#pragma once

#include <gtk/gtk.h>

/* That of the first letter, or GTK_TEXT_DIR_NONE if there is none. text may be NULL. */
GtkTextDirection ts_writing_get_direction (const char *text);

/* For the widget and all that is now inside it. */
void ts_writing_set_direction (GtkWidget *widget, GtkTextDirection direction);

/* That of the author's texts in this window. It picks the forms of letters, the fonts that stand
 * in, and the rules for capitals. With a NULL tag, each label's is guessed. */
void ts_writing_set_language (GtkWidget *window, const char *tag);

/* Call it whenever a label or a text view, or those inside widget, get an author's text. */
void ts_writing_follow_language (GtkWidget *widget);

/* For Chinese and Japanese, whose punctuation would otherwise come from any font that has it. NULL
 * for other texts, and where the user's own language settles it. */
PangoLanguage *ts_writing_guess_language (const char *text);
