/* The least that a libadwaita application can be. Takes the window's width and height. */
#include <adwaita.h>

static void
on_activate (GtkApplication *application, char **argv)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_box_append (GTK_BOX (box), adw_header_bar_new ());
  gtk_window_present (g_object_new (ADW_TYPE_APPLICATION_WINDOW, "application", application,
                                    "title", "Empty", "content", box, "default-width",
                                    (int) g_ascii_strtoll (argv[1], NULL, 10), "default-height",
                                    (int) g_ascii_strtoll (argv[2], NULL, 10), NULL));
}

int
main (int argc, char **argv)
{
  g_autoptr (AdwApplication) application =
      adw_application_new ("org.talestead.Empty", G_APPLICATION_DEFAULT_FLAGS);

  g_signal_connect (application, "activate", G_CALLBACK (on_activate), argv);
  return argc == 3 ? g_application_run (G_APPLICATION (application), 0, NULL) : 2;
}
