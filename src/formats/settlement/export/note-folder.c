#include "formats/settlement/export/note-folder.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/file.h"
#include "base/words.h"

/* A line for each file: its checksum, two spaces and its path. Obsidian does not show it. */
#define RECORD ".talestead"
#define PLAYERS_LINE "for players"
#define MAX_RECORD_BYTES ((gsize) 16 * 1024 * 1024)
#define MAX_NAME_BYTES 120
#define MAX_LISTED_CHARS 300

struct _TsNoteFolder
{
  GFile *folder;
  gboolean is_for_players;
  GHashTable *checksums; /* by path: of what was last written there */
  GHashTable *current;   /* the paths of this export */
  GString *changed;      /* those that the user has changed */
};

char *
ts_note_name_clean (const char *name)
{
  g_autofree char *composed = g_utf8_normalize (name, -1, G_NORMALIZE_NFC);
  GString *clean = g_string_new (NULL);

  for (const char *p = composed; *p && clean->len < MAX_NAME_BYTES; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);
      gboolean is_gap = g_unichar_isspace (c) || g_unichar_iscntrl (c) ||
                        (c < 0x80 && strchr ("#|^:%[]\\/*?\"<>`$", (int) c));

      if (clean->len == 0 && (is_gap || c == '.'))
        continue;
      if (!is_gap || clean->str[clean->len - 1] != ' ')
        g_string_append_unichar (clean, is_gap ? ' ' : c);
    }
  while (clean->len > 0 && strchr (". ", clean->str[clean->len - 1]))
    g_string_truncate (clean, clean->len - 1);

  /* Windows keeps these for devices, whatever follows a dot. */
  if (g_regex_match_simple ("^(CON|PRN|AUX|NUL|(COM|LPT)[0-9¹²³]) *(\\.|$)", clean->str,
                            G_REGEX_CASELESS, 0))
    g_string_insert_c (clean, (gssize) strcspn (clean->str, " ."), '_');
  return g_string_free (clean->len > 0 ? clean : g_string_append (clean, "Unnamed"), FALSE);
}

static void
note_folder_free (TsNoteFolder *self)
{
  g_object_unref (self->folder);
  g_hash_table_unref (self->checksums);
  g_hash_table_unref (self->current);
  g_string_free (self->changed, TRUE);
  g_free (self);
}

/* Returns whether what it records is the players' version. */
static gboolean
read_record (TsNoteFolder *self, GBytes *bytes)
{
  gsize length;
  const char *data = g_bytes_get_data (bytes, &length);
  g_autofree char *text = g_utf8_make_valid (data ? data : "", (gssize) length);
  g_auto (GStrv) lines = g_strsplit_set (text, "\r\n", -1);

  for (GStrv line = lines; *line; line++)
    {
      const char *gap = strstr (*line, "  ");

      if (gap)
        g_hash_table_insert (self->checksums, g_strdup (gap + 2), g_strndup (*line, gap - *line));
    }
  return g_strv_contains ((const char *const *) lines, PLAYERS_LINE);
}

TsNoteFolder *
ts_note_folder_open (GFile *folder, gboolean is_for_players, GError **error)
{
  g_autoptr (GFile) record = g_file_get_child (folder, RECORD);
  g_autoptr (GBytes) bytes = ts_file_read (record, MAX_RECORD_BYTES, NULL, NULL);
  g_autofree char *name = ts_file_get_name (folder);
  TsNoteFolder *self;

  g_file_make_directory_with_parents (folder, NULL, NULL);
  if (!ts_file_is_folder (folder))
    return ts_fail_null (error, TS_ERROR_FILE,
                         _ ("“%s” is not a folder, and cannot be made one. Choose another."), name);

  self =
      TS_NEW (TsNoteFolder, g_object_ref (folder), is_for_players,
              g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free),
              g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL), g_string_new (NULL));
  if (!bytes || read_record (self, bytes) == is_for_players)
    return self;

  note_folder_free (self);
  return ts_fail_null (
      error, TS_ERROR_FILE,
      is_for_players
          ? _ ("“%s” holds your own notes, secrets and all. Choose another folder for the players.")
          : _ ("“%s” holds the players' notes. Choose another folder for your own."),
      name);
}

static char *
get_checksum (GFile *file)
{
  g_autoptr (GBytes) bytes = g_file_query_file_type (file, G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS,
                                                     NULL) == G_FILE_TYPE_REGULAR
                                 ? ts_file_read (file, TS_MAX_FILE_BYTES, NULL, NULL)
                                 : NULL;

  return bytes ? g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, bytes) : g_strdup ("?");
}

static gboolean
is_there (GFile *file)
{
  return g_file_query_file_type (file, G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL) !=
         G_FILE_TYPE_UNKNOWN;
}

static void
list_path (GString *list, const char *path)
{
  g_string_append_printf (list, "%s%s", list->len > 0 ? ", " : "", path);
}

gboolean
ts_note_folder_write (TsNoteFolder *self, const char *path, GBytes *content, GError **error)
{
  g_autoptr (GFile) file = g_file_resolve_relative_path (self->folder, path);
  g_autoptr (GFile) parent = g_file_get_parent (file);
  g_autofree char *wanted = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, content);
  g_autofree char *found = is_there (file) ? get_checksum (file) : NULL;
  gboolean is_the_same = g_strcmp0 (found, wanted) == 0;

  g_hash_table_add (self->current, g_strdup (path));
  if (found && !is_the_same && g_strcmp0 (found, g_hash_table_lookup (self->checksums, path)) != 0)
    {
      list_path (self->changed, path);
      return TRUE;
    }

  /* If this fails, so does the write, which says why. */
  g_file_make_directory (parent, NULL, NULL);
  if (!is_the_same &&
      !ts_file_write (file, g_bytes_get_data (content, NULL), g_bytes_get_size (content), error))
    return FALSE;
  g_hash_table_insert (self->checksums, g_strdup (path), g_steal_pointer (&wanted));
  return TRUE;
}

static void
warn (const TsExportOptions *options, const char *lead, const GString *paths)
{
  g_autofree char *list = ts_words_shorten (paths->str, MAX_LISTED_CHARS);

  if (paths->len > 0)
    ts_export_warn (options, "%s %s", lead, list);
}

gboolean
ts_note_folder_close (TsNoteFolder *self, const TsExportOptions *options, GError **error)
{
  g_autoptr (GFile) record = g_file_get_child (self->folder, RECORD);
  g_autoptr (GString) text = g_string_new (self->is_for_players ? PLAYERS_LINE "\n" : "");
  g_autoptr (GString) old = g_string_new (NULL);
  g_autoptr (GList) paths =
      g_list_sort (g_hash_table_get_keys (self->checksums), (GCompareFunc) strcmp);

  for (const GList *path = paths; path; path = path->next)
    {
      g_autoptr (GFile) file = g_file_resolve_relative_path (self->folder, path->data);

      g_string_append_printf (text, "%s  %s\n",
                              (char *) g_hash_table_lookup (self->checksums, path->data),
                              (char *) path->data);
      if (!g_hash_table_contains (self->current, path->data) && is_there (file))
        list_path (old, path->data);
    }
  warn (options, _ ("You have changed these, so they were left as they are:"), self->changed);
  warn (
      options,
      _ ("These are from an earlier export, and may be of something renamed, removed or now secret:"),
      old);
  note_folder_free (self);
  return ts_file_write (record, text->str, text->len, error);
}
