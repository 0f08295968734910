/* Reads any bytes as words, and rolls a town with them, which must be whole and open again. */
#include "base/text.h"
#include "formats/settlement/export/settlement-text.h"
#include "formats/settlement/words/word-reader.h"
#include "fuzz/fuzz.h"
#include "support/towns.h"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  TsDecoding decoding;
  g_autoptr (GBytes) words = ts_text_decode (bytes, &decoding);
  g_autoptr (TsSource) source = words ? ts_source_new ("x", words) : NULL;
  g_autoptr (TsLexicon) lexicon = ts_lexicon_new (NULL, NULL, NULL);
  g_autoptr (TsTableSet) tables = ts_tables_load_built_in ();
  g_autoptr (TsSettlement) town = NULL;
  g_autoptr (TsSettlement) again = NULL;
  g_autoptr (GBytes) saved = NULL;
  g_autofree char *text = NULL;

  if (!source)
    return 0;
  ts_words_read (lexicon, source, FALSE, NULL);
  ts_words_check (lexicon, source, NULL);
  town = ts_settlement_roll (tables, lexicon, &(TsRollOptions){ TS_SIZE_THORP, size }, NULL);
  text = ts_settlement_to_text (town, NULL);
  g_assert_true (g_utf8_validate (text, -1, NULL));
  saved = ts_settlement_to_bytes (town);
  again = ts_settlement_from_bytes ("x", saved, lexicon, NULL);
  g_assert_nonnull (again);
  return 0;
}
