#include "app/editor/dictionary.h"

#include <enchant.h>
#include <glib/gi18n.h>

#include "base/shorthand.h"
#include "document/work.h"

/* Past this many the remembered verdicts are dropped. */
#define MAX_VERDICTS 100000

/* Each has a broker of its own, so that no two threads share one. */
typedef struct
{
  char *tag; /* as Enchant writes it: "en_GB" */
  EnchantBroker *broker;
  EnchantDict *words;
  GPtrArray *installed;
} Loading;

struct _TsDictionary
{
  GObject parent_instance;

  char *language;
  Loading *loaded;
  GHashTable *verdicts; /* a word to 1 + whether it is refused */
};

TS_DEFINE_PLAIN_TYPE (TsDictionary, ts_dictionary, G_TYPE_OBJECT)

static void
note_installed (const char *tag, const char *provider, const char *description, const char *file,
                void *installed)
{
  g_ptr_array_add (installed, g_strdelimit (g_strdup (tag), "_", '-'));
}

/* One at a time, since the checkers behind Enchant set up shared tables as they load. */
static void
load (Loading *job, GError **error)
{
  job->broker = enchant_broker_init ();
  enchant_broker_list_dicts (job->broker, note_installed, job->installed);
  if (g_regex_match_simple ("^[[:alpha:]]{2,8}(_[[:alnum:]]{1,8})*$", job->tag, 0, 0))
    job->words = enchant_broker_request_dict (job->broker, job->tag);
}

static void
on_loaded (TsDictionary *self, Loading *job, const GError *error)
{
  self->loaded = job;
  g_signal_emit_by_name (self, "loaded");
}

static void
keep (Loading *job)
{
}

TsDictionary *
ts_dictionary_get (const char *language)
{
  static const TsWork loading = { TS_WORK_FUNCS (load, on_loaded, keep), TRUE };
  static GHashTable *all;
  TsDictionary *self;

  all = all ? all : g_hash_table_new (g_str_hash, g_str_equal);
  self = g_hash_table_lookup (all, language);
  if (self)
    return self;

  self = g_object_new (TS_TYPE_DICTIONARY, NULL);
  self->language = g_strdup (language);
  self->verdicts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_hash_table_insert (all, self->language, self);
  ts_work_queue (&loading,
                 TS_NEW (Loading, g_strdelimit (g_strdup (language), "-", '_'),
                         .installed = g_ptr_array_new_null_terminated (1, g_free, TRUE)),
                 self, NULL);
  return self;
}

const char *const *
ts_dictionary_get_installed (TsDictionary *self)
{
  return self->loaded ? (const char *const *) self->loaded->installed->pdata : NULL;
}

gboolean
ts_dictionary_is_missing (TsDictionary *self)
{
  return self->loaded && !self->loaded->words;
}

static gboolean
is_same_tag (gconstpointer a, gconstpointer b)
{
  return g_ascii_strcasecmp (a, b) == 0;
}

char *
ts_dictionary_dup_advice (TsDictionary *self)
{
  g_autofree char *package = g_ascii_strdown (self->language, -1);

  if (!self->loaded ||
      (self->loaded->words &&
       (!strchr (package, '-') ||
        g_ptr_array_find_with_equal_func (self->loaded->installed, package, is_same_tag, NULL))))
    return NULL;

  if (g_file_test ("/.flatpak-info", G_FILE_TEST_EXISTS))
    return g_strdup_printf (
        _ ("There is no dictionary for “%s”. Add that language with “flatpak config --set extra-languages”, run “flatpak update”, and start Talestead again."),
        self->language);

  /* Packages are named after the country only where a language has several. */
  if (!g_regex_match_simple ("^(de|en|pt)-", package, 0, 0))
    package[strcspn (package, "-")] = '\0';
  return g_strdup_printf (
      _ ("There is no dictionary for “%s”. Install Hunspell’s, from a package such as “hunspell-%s”, and start Talestead again."),
      self->language,
      g_str_equal (package, "en")   ? "en-us"
      : g_str_equal (package, "de") ? "de-de"
                                    : package);
}

gboolean
ts_dictionary_refuses (TsDictionary *self, const char *word)
{
  int verdict = GPOINTER_TO_INT (g_hash_table_lookup (self->verdicts, word));

  if (verdict || !self->loaded || !self->loaded->words)
    return verdict == 2;

  if (g_hash_table_size (self->verdicts) == MAX_VERDICTS)
    g_hash_table_remove_all (self->verdicts);
  verdict = 1 + (enchant_dict_check (self->loaded->words, word, -1) > 0);
  g_hash_table_insert (self->verdicts, g_strdup (word), GINT_TO_POINTER (verdict));
  return verdict == 2;
}

GStrv
ts_dictionary_suggest (TsDictionary *self, const char *word)
{
  EnchantDict *words = self->loaded ? self->loaded->words : NULL;
  size_t n = 0;
  char **found = words ? enchant_dict_suggest (words, word, -1, &n) : NULL;
  GStrv copy = g_new0 (char *, n + 1);

  for (size_t i = 0; i < n; i++)
    copy[i] = g_strdup (found[i]);
  if (found)
    enchant_dict_free_string_list (words, found);
  return copy;
}

static void
ts_dictionary_class_init (TsDictionaryClass *klass)
{
  ts_signal_new (klass, "loaded", 0);
}
