#include "document/settlement/settlement-document.h"
#include "settlement/adding.h"
#include "support/scratch.h"

static void
test_included_survive_a_roll (void)
{
  TsSettlementDocument *document = ts_settlement_document_new (NULL, TS_SIZE_METROPOLIS);

  ts_settlement_document_set_included (document, "Farm", TRUE);
  ts_settlement_document_set_included (document, "Farm", TRUE);
  ts_settlement_document_set_included (document, "Colossus", TRUE);
  g_assert_cmpuint (ts_settlement_document_get (document)->places->len, ==, 18);

  ts_settlement_document_roll (document, TS_SIZE_SMALL_TOWN);
  g_assert_cmpuint (ts_settlement_document_get (document)->places->len, ==, 13);
  g_assert_nonnull (ts_settlement_find_included (ts_settlement_document_get (document), "Farm"));
  g_assert_finalize_object (document);
}

static void
test_history (void)
{
  g_autoptr (TsSettlementDocument) document = ts_settlement_document_new (NULL, TS_SIZE_THORP);
  guint steps = 0;

  for (guint i = 0; i < TS_MAX_SETTLEMENT_UNDO + 5; i++)
    ts_settlement_document_roll (document, TS_SIZE_HAMLET);
  for (; ts_settlement_document_can_undo (document); steps++)
    ts_settlement_document_undo (document);
  g_assert_cmpuint (steps, ==, TS_MAX_SETTLEMENT_UNDO);

  ts_settlement_document_roll (document, TS_SIZE_VILLAGE);
  g_assert_false (ts_settlement_document_can_redo (document));
}

int
main (int argc, char **argv)
{
  ts_test_init (&argc, &argv);
  g_test_add_func ("/document/included-survive-a-roll", test_included_survive_a_roll);
  g_test_add_func ("/document/history", test_history);
  return g_test_run ();
}
