#include "document/settlement/wishes.h"

#include <glib/gi18n.h>

#include "base/words.h"
#include "document/settlement/character.h"
#include "settlement/adding.h"
#include "settlement/rolling.h"

#define MAX_QUOTED 30

typedef TsSettlement *(*AddFunc) (const TsSettlement *town, const char *text, GError **error);

static void
wishes_clear (TsWishes *self)
{
  g_free (self->name);
  g_strfreev (self->places);
  g_strfreev (self->people);
  g_ptr_array_unref (self->unlike);
}

TS_DEFINE_REF_FUNCS (TsWishes, ts_wishes, wishes_clear)

static GStrv
split_lines (const char *text)
{
  g_auto (GStrv) lines = g_strsplit_set (text, "\r\n", -1);
  g_autoptr (GStrvBuilder) kept = g_strv_builder_new ();

  for (GStrv line = lines; *line; line++)
    if (*g_strstrip (*line))
      g_strv_builder_add (kept, *line);
  return g_strv_builder_end (kept);
}

TsWishes *
ts_wishes_parse (const char *name, const char *places, const char *people)
{
  g_autoptr (TsWishes) self = g_atomic_rc_box_new0 (TsWishes);

  self->name = g_strstrip (g_strdup (name));
  if (!*self->name)
    g_clear_pointer (&self->name, g_free);
  self->places = split_lines (places);
  self->people = split_lines (people);
  self->unlike = g_ptr_array_new_with_free_func ((GDestroyNotify) ts_settlement_unref);
  return g_steal_pointer (&self);
}

gboolean
ts_wishes_are_empty (const TsWishes *self)
{
  g_autofree char *words = ts_wishes_describe (self);

  return !*words;
}

char *
ts_wishes_describe (const TsWishes *self)
{
  g_autoptr (GStrvBuilder) all = g_strv_builder_new ();
  g_auto (GStrv) texts = NULL;

  if (self->name)
    g_strv_builder_add (all, self->name);
  g_strv_builder_addv (all, (const char **) self->places);
  g_strv_builder_addv (all, (const char **) self->people);
  if (self->has_terrain)
    g_strv_builder_add (all, ts_terrain_get_label (self->terrain));
  ts_character_describe (self->character, all);
  for (TS_EACH_POINTER (const TsSettlement, town, self->unlike))
    {
      g_autofree char *name = ts_settlement_dup_text (town, TS_PART_TOWN_NAME, 0);
      g_autofree char *unlike = g_strdup_printf (_ ("Unlike %s"), name);

      g_strv_builder_add (all, unlike);
    }
  texts = g_strv_builder_end (all);
  return g_strjoinv (" · ", texts);
}

/* Takes the refusal. */
static void
keep_first_refusal (GError **error, GError *refusal, const char *wish)
{
  g_autofree char *quoted = ts_words_shorten (wish, MAX_QUOTED);

  if (error && !*error)
    g_propagate_prefixed_error (error, refusal, "%s: ", quoted);
  else
    g_error_free (refusal);
}

static void
add_each (TsSettlement **town, GStrv wishes, AddFunc add, GError **error)
{
  for (; *wishes; wishes++)
    {
      GError *refusal = NULL;
      TsSettlement *fuller = add (*town, *wishes, &refusal);

      if (fuller)
        ts_settlement_step (town, fuller);
      else
        keep_first_refusal (error, refusal, *wishes);
    }
}

/* The file of a culture may have gone since it was asked for. */
static TsRollOptions
get_options (const TsWishes *self, const TsLexicon *lexicon)
{
  TsRollOptions options = { .has_terrain = self->has_terrain,
                            .terrain = self->terrain,
                            .name = self->name,
                            .character = self->character,
                            .unlike = self->unlike };

  if (options.character.culture && !ts_lexicon_find_culture (lexicon, options.character.culture))
    options.character.culture = NULL;
  return options;
}

TsSettlement *
ts_wishes_roll (const TsWishes *self, TsTableSet *tables, TsLexicon *lexicon, TsSize size,
                guint64 seed, GError **error)
{
  TsRollOptions options = self ? get_options (self, lexicon) : (TsRollOptions){ 0 };
  GError *refusal = NULL;
  TsSettlement *town;

  options.size = size;
  options.seed = seed;
  town = ts_settlement_roll (tables, lexicon, &options, &refusal);

  if (!town)
    {
      keep_first_refusal (error, refusal, options.name);
      options.name = NULL;
      town = ts_settlement_roll (tables, lexicon, &options, NULL);
    }
  if (self)
    {
      add_each (&town, self->places, ts_settlement_add_custom, error);
      add_each (&town, self->people, ts_settlement_add_person, error);
    }
  return town;
}
