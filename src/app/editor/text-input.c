#include "app/editor/text-input.h"

/* NULL for an entry. */
static GtkTextBuffer *
get_buffer (GtkWidget *input)
{
  return GTK_IS_TEXT_VIEW (input) ? gtk_text_view_get_buffer (GTK_TEXT_VIEW (input)) : NULL;
}

char *
ts_input_dup_text (GtkWidget *input)
{
  char *text;

  g_object_get (get_buffer (input) ? (gpointer) get_buffer (input) : input, "text", &text, NULL);
  return text;
}

static gsize
to_bytes (GtkWidget *input, int chars)
{
  g_autofree char *text = ts_input_dup_text (input);

  return g_utf8_offset_to_pointer (text, chars) - text;
}

static int
to_chars (GtkWidget *input, gsize bytes)
{
  g_autofree char *text = ts_input_dup_text (input);

  return (int) g_utf8_strlen (text, (gssize) MIN (bytes, strlen (text)));
}

static GtkTextIter
to_iter (GtkWidget *input, gsize bytes)
{
  GtkTextIter iter;

  gtk_text_buffer_get_iter_at_offset (get_buffer (input), &iter, to_chars (input, bytes));
  return iter;
}

void
ts_input_get_selection (GtkWidget *input, gsize *start, gsize *end)
{
  GtkTextIter first, last;
  int from, to;

  if (get_buffer (input))
    {
      gtk_text_buffer_get_selection_bounds (get_buffer (input), &first, &last);
      from = gtk_text_iter_get_offset (&first);
      to = gtk_text_iter_get_offset (&last);
    }
  else
    gtk_editable_get_selection_bounds (GTK_EDITABLE (input), &from, &to);
  *start = to_bytes (input, from);
  *end = from == to ? *start : to_bytes (input, to);
}

void
ts_input_select (GtkWidget *input, gsize start, gsize end)
{
  GtkTextIter first, last;

  if (!get_buffer (input))
    {
      gtk_editable_select_region (GTK_EDITABLE (input), to_chars (input, start),
                                  to_chars (input, end));
      return;
    }

  first = to_iter (input, start);
  last = to_iter (input, end);
  gtk_text_buffer_select_range (get_buffer (input), &last, &first);
}

void
ts_input_replace (GtkWidget *input, gsize start, gsize end, const char *text)
{
  GtkTextBuffer *buffer = get_buffer (input);
  int position = to_chars (input, start);

  ts_input_select (input, start, end);
  if (buffer)
    {
      gtk_text_buffer_begin_user_action (buffer);
      gtk_text_buffer_delete_selection (buffer, FALSE, TRUE);
      gtk_text_buffer_insert_at_cursor (buffer, text, -1);
      gtk_text_buffer_end_user_action (buffer);
      return;
    }

  gtk_editable_delete_selection (GTK_EDITABLE (input));
  gtk_editable_insert_text (GTK_EDITABLE (input), text, -1, &position);
  gtk_editable_set_position (GTK_EDITABLE (input), position);
}

static gboolean
is_inside_character (char byte)
{
  return (byte & 0xc0) == 0x80;
}

void
ts_input_update (GtkWidget *input, const char *text)
{
  g_autofree char *old = ts_input_dup_text (input);
  g_autofree char *middle = NULL;
  gsize start = 0, old_end = strlen (old), end = strlen (text);

  while (old[start] && old[start] == text[start])
    start++;
  while (is_inside_character (text[start]))
    start--;
  for (; MIN (end, old_end) > start && text[end - 1] == old[old_end - 1]; end--)
    old_end--;
  for (; is_inside_character (text[end]); end++)
    old_end++;

  middle = g_strndup (text + start, end - start);
  ts_input_replace (input, start, old_end, middle);
}

static GdkRectangle
locate_in_entry (GtkWidget *entry, int position)
{
  GtkWidget *text = GTK_WIDGET (gtk_editable_get_delegate (GTK_EDITABLE (entry)));
  graphene_rect_t cursor;
  graphene_point_t point;

  gtk_text_compute_cursor_extents (GTK_TEXT (text), position, &cursor, NULL);
  if (!gtk_widget_compute_point (text, entry, &cursor.origin, &point))
    point = cursor.origin;
  return (GdkRectangle){ (int) point.x, 0, 1, gtk_widget_get_height (entry) };
}

GdkRectangle
ts_input_locate (GtkWidget *input, gsize place)
{
  GdkRectangle area;
  GtkTextIter iter;

  if (!get_buffer (input))
    return locate_in_entry (input, to_chars (input, place));

  iter = to_iter (input, place);
  gtk_text_view_get_iter_location (GTK_TEXT_VIEW (input), &iter, &area);
  gtk_text_view_buffer_to_window_coords (GTK_TEXT_VIEW (input), GTK_TEXT_WINDOW_WIDGET, area.x,
                                         area.y, &area.x, &area.y);
  return area;
}

gsize
ts_input_find_place (GtkWidget *input, double x, double y)
{
  GtkTextIter iter;
  int nearest = 0, least = G_MAXINT, buffer_x, buffer_y;

  if (get_buffer (input))
    {
      gtk_text_view_window_to_buffer_coords (GTK_TEXT_VIEW (input), GTK_TEXT_WINDOW_WIDGET, (int) x,
                                             (int) y, &buffer_x, &buffer_y);
      gtk_text_view_get_iter_at_location (GTK_TEXT_VIEW (input), &iter, buffer_x, buffer_y);
      return to_bytes (input, gtk_text_iter_get_offset (&iter));
    }

  for (int i = 0; i <= gtk_entry_get_text_length (GTK_ENTRY (input)); i++)
    {
      int distance = ABS (locate_in_entry (input, i).x - (int) x);

      nearest = distance < least ? i : nearest;
      least = MIN (least, distance);
    }
  return to_bytes (input, nearest);
}
