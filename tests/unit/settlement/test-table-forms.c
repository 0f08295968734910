#include "base/random.h"
#include "formats/settlement/tables/table-reader.h"
#include "support/scratch.h"

static TsTableSet *
read_text (const char *name, const char *text, TsProblems *problems)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return ts_tables_read_bytes (name, bytes, NULL, problems);
}

/* "Mill*3|Inn / Ford !table-gap": the tables that were read, then the problems of reading. */
static char *
describe (const TsTableSet *set, const TsProblems *problems)
{
  GString *text = g_string_new (NULL);

  for (TsSize size = 0; set && size < TS_N_SIZES; size++)
    for (guint i = 0; !set->built_in[size] && i < ts_table_get_length (set->tables[size]); i++)
      {
        const TsEntry *entry = ts_table_get (set->tables[size], i);

        g_string_append_printf (text, "%s%s", i ? "|" : text->len ? " / " : "", entry->text);
        if (entry->faces > 1)
          g_string_append_printf (text, "*%u", entry->faces);
        for (TsDetail detail = 0; detail < TS_N_DETAILS; detail++)
          if (entry->details[detail])
            g_string_append_printf (text, "{%s=%s}", ts_detail_keys[detail],
                                    entry->details[detail]);
        g_string_append (text, entry->is_secret ? "{secret}" : "");
      }
  for (guint i = 0; i < ts_problems_get_length (problems); i++)
    if (ts_problems_get (problems, i)->code != TS_PROBLEM_TABLE_SWAMPS)
      g_string_append_printf (text, " !%s",
                              ts_problem_get_code_name (ts_problems_get (problems, i)));
  return g_strchug (g_string_free (text, FALSE));
}

static const char *const samples[][3] = {
  { "Thorp.txt", "\uF0B7\tWell\r\n\uF0B7\tMill", "Well|Mill" },
  { "Thorp.txt", "1.\tWell\n2.\tMill", "Well|Mill" },
  { "Thorp.txt", "1. Well\n1. Mill\n1. Inn", "Well|Mill|Inn" },
  { "Thorp.txt", "d3\tShop\n1-2\tWell\n3\tMill", "Well*2|Mill" },
  { "Thorp.txt", "My trades\n01–95 Well\n96–00 Mill", "Well*95|Mill*5" },
  { "Thorp.txt", "1-99 Well\n00 Mill", "Well*99|Mill" },
  { "Thorp.txt", "75% Well\n25% Mill", "Well*75|Mill*25" },
  { "Thorp.txt", "Weight Trade\n1 Well\n2 Mill", "Well|Mill*2" },
  { "Thorp.txt", "3 Well\n1 Mill", "Well*3|Mill !table-numbers" },
  { "Thorp.txt", "1. Well of\nthe saint\n2. Mill\n3. Inn",
    "Well of the saint|Mill|Inn !table-unclear" },
  { "Thorp.txt", "Village Green\n7-11 Store\nWe\001ll",
    "Village Green|7-11 Store|We ll !table-unclear" },
  { "Thorp.txt", "1-4000000000 Well", "!limit" },
  { "Thorp.txt", "1-2\nWell\n3\nMill", "Well*2|Mill" },
  { "Thorp.txt", "a) Well\nb) Mill", "Well|Mill" },
  { "Thorp.txt", "#1 Well\n#2 Mill", "Well|Mill" },
  { "Thorp.txt", "1. Well 2. Mill", "Well 2. Mill !table-unclear" },
  { "Thorp.md", "- Well\n  - deep\n- Mill", "Well|deep|Mill !table-unclear" },
  { "Thorp.csv", "Well\nMill\nVillage\nInn", "Well|Mill / Inn !table-unclear" },
  { "Thorp.txt", "5-3 Well", "!syntax" },
  { "Thorp.txt", "<html><li>Well", "!no-table" },
  { "Thorp.csv", "Well\nMill, wind or water\nInn", "Well|Mill, wind or water|Inn" },
  { "Thorp.csv", "Trade;%\nWell;1,5\nMill;0,5", "Well*3|Mill" },
  { "Thorp.csv", "Roll,Trade\n3-Jan,Well\n4,Mill", "!syntax" },
  { "Thorp.csv", "Weight,Trade\n#REF!,Well\n1,Mill", "!syntax" },
  { "Thorp.txt", "\033[32mWell\033[0m", "Well" },
  { "Thorp.csv", "Weight,Trade\n99999999999,Well", "!limit" },
  { "Thorp.csv", "From,To,Name\n1,2,Well\n3,3,Mill", "Well*2|Mill" },
  { "Thorp.csv", "d4,Name,d4,Name\n1,Well,3,Inn\n2,Mill,4,Ford", "Well|Mill|Inn|Ford" },
  { "Book - Thorp (1).csv", "\"Old\nWell\"\n\"Red\" Mill", "Old Well|\"Red\" Mill" },
  { "a.csv", "Thorp,Hamlet\n\"Well,Inn\nMill,Ford", "!syntax" },
  { "a.csv", "sep=;\nThorp;Vilage\nWell;Inn\nMill;Ford", "Well|Mill !table-unclear" },
  { "a.csv", "Thorp,Weight,Hamlet,Weight\nWell,2,Inn,3", "Well*2 / Inn*3" },
  { "a.csv", "Size,Name\nThorp,Well\n,Mill\nHamlet,Inn", "Well|Mill / Inn" },
  { "a.csv", "Thorp,Well,Mill\nHamlet,Inn,Ford", "Well|Mill / Inn|Ford" },
  { "a.md", "---\ntags: x\n---\n# Thorp\n- [[Wells|Well]]\n- [ ] **Mill**\n# Notes\nBuy dice",
    "Well|Mill !table-unclear" },
  { "a.txt", "# Thorp\nWell\n# mine\nMill\n# Hamlett\nInn", "Well|Mill !table-unclear" },
  { "a.txt", "Thorp: Well, Mill\nHamlet: Inn", "Well|Mill / Inn" },
  { "Thorp.json", "{\"1-2\": \"Well\", \"3\": \"1. Mill\",}", "Well*2|1. Mill" },
  { "Thorp.json",
    "{\"results\": [\"<p>Baker&#39;s&nbsp;<b>caf&eacute;</b></p>\", \"B & B < 终\", \"@UUID[a.b]{Mill}\"]}",
    "Baker's café|B & B < 终|Mill" },
  { "a.json", "{\"talestead-tables\": 3}", "!too-new" },
  { "a.txt", "Saltmarsh\nThorp:\nInn", "Inn" },
  { "a.txt", "Coast tables\nby a friend\nRoll 1d20.\nThorp:\nInn", "Inn" },
  { "a.txt", "Well\nMill\nThorp:\nInn", "Inn !table-unclear !table-unclear" },
  { "a.txt", "Coast tables\nWell\nThorp:\nInn", "Inn !table-unclear" },
  { "a.txt", "Well\nMill\nFord\nFarm\nThorp:\nInn", "Inn !table-unclear" },
  { "a.md", "| Thorp | Hamlet |\n|-|-|\n| Well | Inn |\nMill", "Well / Inn !table-unclear" },
  { "a.csv", "Saltmarsh,\nThorp,Hamlet\nWell,Inn", "Well / Inn" },
  { "a.csv", "Mill,Ford\nThorp,Hamlet\nWell,Inn", "Well / Inn !table-unclear" },
  { "Thorp.csv", "Mill,\nFord,\nRoll,Name\n1,Well\n2,Inn",
    "Well|Inn !table-unclear !table-unclear" },
  { "Thorp.txt", "Well\nMill\n\nThorp:\nInn", "Inn !table-unclear !table-unclear" },
  { "Thorp.txt", "Saltmarsh\n1. Inn\n2. Ford", "Inn|Ford" },
  { "Thorp.txt", "Well\nMill\n1. Inn\n2. Ford", "Inn|Ford !table-unclear !table-unclear" },
  { "a.txt", "Thorp:\nWell\n- Inn\n- Ford", "Inn|Ford !table-unclear" },
  { "a.txt", "Thorp:\nBuilding\n1. Inn\n2. Ford", "Inn|Ford" },
  { "Thorp.txt", "Building\nWell\nMill", "Well|Mill !table-unclear" },
  { "Thorp.txt", "Buildings\nWell\nMill", "Well|Mill" },
  { "Thorp.csv", "Name\nWell\nMill", "Well|Mill" },
  { "Village.txt", "Village Green\n\nWell\nMill\nInn", "Well|Mill|Inn !table-unclear" },
  { "Village.txt", "My village\n\nWell\nMill\nInn", "Well|Mill|Inn" },

  /* Dice */
  { "Thorp.md", "| 2d6 | Place |\n|-|-|\n| 2 | A |\n| 3-11 | B |\n| 12 | C |", "A|B*34|C" },
  { "Thorp.txt", "3d6 Place\n3-4 A\n5-17 B\n18 C", "A*4|B*211|C" },
  { "Thorp.txt", "2d6 Place\n6 or less A\n7-9 B\n10+ C", "A*15|B*15|C*6" },
  { "Thorp.csv", "d8+d12,Place\n2,A\n3-19,B\n20,C", "A|B*94|C" },
  { "Thorp.txt", "2-6 A\n7-12 B", "A*15|B*21 !table-numbers" },
  { "Thorp.txt", "Roll 2d6 times\n1-2 A\n3 B", "A*2|B" },
  { "Thorp.txt", "2d6 Place\n1-2 A\n3 B", "A*2|B !table-unclear" },
  { "Thorp.txt", "d6 Place\n1-2 A\n3 B", "A*2|B !table-gap" },
  { "Thorp.txt", "d66 Place\n11-23 A\n24-66 B", "A*9|B*27" },
  { "Thorp.txt", "d66 Place\n1-23 A\n24-66 B", "A*23|B*43" },
  { "Thorp.txt", "d666 Place\n111-166 A\n211-666 B", "A*36|B*180" },
  { "Thorp.txt", "6d6 Place\n6-20 A\n21-36 B", "A*4534|B*5463 !table-unclear" },
  { "Thorp.txt", "1, 3, 5 A\n2,4 B\n6 C", "A*3|B*2|C" },
  { "Thorp.txt", "1,2 A\n3,4 B", "A*2|B*2" },
  { "Thorp.txt", "1,5 A\n0,5 B", "A*3|B" },
  { "Thorp.txt", "d10 Place\n1-4 A\n5+ B", "A*4|B*6" },
  { "Thorp.txt", "1-4 A\n5+ B", "A*4|B !table-unclear" },
  { "Thorp.txt", "33.3% A\n33.3% B\n33.3% C", "A|B|C" },
  { "Thorp.txt", "12.5% A\n87.5% B", "A*25|B*175" },
  { "Thorp.json",
    "{\"formula\": \"1d6*10 + 1d6\", \"results\": [{\"text\": \"A\", \"range\": [11, 21]}, {\"text\": \"B\", \"range\": [22, 66]}]}",
    "A*7|B*29" },
  { "Thorp.json",
    "{\"formula\": \"1d1\", \"results\": [{\"text\": \"A\", \"range\": [1, 1]}, {\"text\": \"B\", \"range\": [2, 9]}]}",
    "A !table-unclear" },
  { "Thorp.json", "{\"formula\": \"2d6kh\", \"results\": [{\"text\": \"A\", \"range\": [1, 6]}]}",
    "A*6 !table-unclear" },

  /* Books */
  { "Thorp.txt", "1 Eye\nA\n2 Towers\nB\n3 Sisters\nC\nD", "1 Eye|A|2 Towers|B|3 Sisters|C|D" },
  { "Thorp.txt", "1 A of\nthe\nOld King\n2 B at\n10 gold\n3 C",
    "A of the Old King|B at 10 gold|C !table-unclear" },
  { "Thorp.txt", "1 A\n2 B\n57\nTOWNS\n3 C", "A|B|C !table-unclear" },
  { "Thorp.txt", "1 A\n2 B\n3\n3 C\n58", "A|B|C" },
  { "Thorp.txt", "1 A 4 D\n2 B 5 E\n3 C", "A|B|C|D|E" },
  { "Thorp.txt", "1 A 2 B\n3 C 4 D", "A|B|C|D" },
  { "Thorp.txt", "1-2\tA\t4\tC\n3\tB\t5-6\tD", "A*2|B|C|D*2" },
  { "Thorp.md", "| 1. A | 3. C |\n| 2. B | 4. D |", "A|B|C|D" },
  { "Thorp.md", "| d6 | 1-4 | 5-6 |\n|-|-|-|\n| 1 | A | B |\n| 2-6 | C | D |",
    "A*4|B*2|C*20|D*10" },
  { "Thorp.md",
    "Some words.\nSome more.\n\n| d2 | Place |\n|-|-|\n| 1 | A |\n| 2 | B<br>b |\n\nRoll twice.",
    "A|B b !table-unclear !table-unclear" },
  { "Thorp.txt", "1 - A\n2 - B\n3 - 4 Winds", "A|B|4 Winds" },
  { "Thorp.md", "# One: 2d4\n2-4 A\n5-8 B\n# Two: d2\n1 C\n2 D", "A*6|B*10|C|D !table-overlap" },
  { "a.csv", "```csv\nThorp,Hamlet\nA,B\n```", "A / B" },
  { "Thorp.md", "Roll `dice: [[a#^b]]`\n\nA\nB\n^b\n\nC\n^c",
    "A|B|C !table-unclear !table-overlap" },
  { "Thorp.txt", "1,A,3,C\n2,B,4,D", "A|B|C|D" },
  { "Thorp.json", "[{\"text\": \"A\", \"range\": [1.0, 2.0]}]", "A*2" },

  /* Columns */
  { "Thorp.csv", "Name,Cost\nA,5\nB,6", "A{notes=Cost: 5}|B{notes=Cost: 6} !table-numbers" },
  { "Thorp.csv", "d3,Name,What\n1,Old Deep,Well\n2,,Mill\n3,,Inn", "Well{name=Old Deep}|Mill|Inn" },
  { "Thorp.txt",
    "1 Well of      3 Inn with a\n  the saint      bad name\n2 Mill         4 Ford by\n                 the oak\n",
    "Well of the saint|Mill|Inn with a bad name|Ford by the oak !table-unclear" },
  { "Thorp.txt",
    "d66\n11-16 Well   41-46 Tannery with a\n21-26 Mill         smell\n31-36 Inn    51-56 Ford\n             61-66 Oak\n",
    "Well*6|Mill*6|Inn*6|Tannery with a smell*6|Ford*6|Oak*6 !table-unclear" },
  { "Thorp.txt", "1. Well  10 gp\n2. Mill  11 gp\n", "Well  10 gp|Mill  11 gp" },
  { "Thorp.txt", "1 Well\n2 Mill\n3 Inn\n88  THE BOOK OF TOWNS\n", "Well|Mill|Inn !table-unclear" },
  { "Thorp.txt", "Chapter 4\nRoll 2d6 on this table.\n2-6 Well\n7 Mill\n8-12 Inn\n",
    "Well*15|Mill*6|Inn*15 !table-unclear" },
  { "Thorp.csv", "Name,Count\nA,3\nB,1", "A*3|B" },
  { "a.csv",
    "Secret,Name,Size,Cost,Hook,Business,Owner\nyes,N,Thorp,5 gp,H,A,O\nA ghost,,Thorp,,,B,",
    "A{name=N}{owner=O}{hook=H}{notes=Cost: 5 gp}{secret}|B{notes=Secret: A ghost}" },
  { "a.csv", "Size,Entry\nThorp,A\nThorp,\nThorp,B", "A|B !table-gap" },
  { "Thorp.csv", "ID,Name,Cost\nb1,A,5\nb2,B,9",
    "A{notes=ID: b1; Cost: 5}|B{notes=ID: b2; Cost: 9} !table-numbers" },
  { "a.csv", "Thorp,Owner,Hamlet,Owner\nA,O,B,P", "A{owner=O} / B{owner=P}" },
  { "a.csv", "Thorp,,Hamlet,\nd2,Name,Weight,Name\n1,A,3,C\n2,B,,", "A|B / C*3" },
  { "Thorp.json",
    "[{\"entry\": \"A\", \"name\": \"N\", \"secret\": true, \"sells\": [\"x\", \"y\"]}]",
    "A{name=N}{notes=sells: x, y}{secret}" },
  { "Thorp.json",
    "{\"results\": [{\"_id\": \"x\", \"name\": \"A\", \"description\": \"<p>One</p> <p>[[/r 2d6]] two</p>\"}]}",
    "A{description=One 2d6 two}" },
};

static void
test_samples (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (samples); i++)
    {
      g_autoptr (TsProblems) problems = ts_problems_new ();
      g_autoptr (TsTableSet) set = read_text (samples[i][0], samples[i][1], problems);
      g_autofree char *got = describe (set, problems);

      if (!g_str_equal (got, samples[i][2]))
        {
          g_test_message ("Sample %zu gave “%s”, not “%s”", i, got, samples[i][2]);
          g_test_fail ();
        }
    }
}

static void
test_a_doubtful_title_is_named (void)
{
  g_autoptr (TsProblems) problems = ts_problems_new ();
  g_autoptr (TsTableSet) set = read_text ("a.txt", "Coast tables\n\nWell\nThorp:\nInn", problems);
  const TsProblem *problem = ts_problems_find (problems, TS_PROBLEM_TABLE_UNCLEAR);

  g_assert_nonnull (set);
  g_assert_cmpuint (problem->position.line, ==, 3);
  g_assert_true (g_str_has_prefix (problem->message, "“Well”"));
}

/* A set written as a heading for each size and a line for each entry. In them, S is the size, T the
 * text, Q the same in quotation marks, W the faces, R their range and N the range as it runs on. */
typedef struct
{
  const char *name;
  const char *top;
  const char *heading;
  const char *entry;
} Form;

static const Form forms[] = {
  { "set.txt", "", "S\n", "T\n" },
  { "set.txt", "My tables\r\n", "\r\nS:\r\n", "  • T \r\n" },
  { "set.txt", "", "[S]\r", "R. T\r" },
  { "set.txt", "", "S\n", "W% T\n" },
  { "set.md", "# Tables\n", "## S table\n", "N) T\n\n" },
  { "set.md", "", "\n# S\n| roll | entry |\n|---|---|\n", "| **R** | T |\n" },
  { "set.csv", "size,weight,entry\n", "", "S,W,Q\n" },
  { "set.csv", "Mine;;\n;;\nentry;roll;size\n", "", "Q;R;S\r\n" },
  { "set.tsv", "", "S\t\n%\tentry\n", "W\tT\n" },
  { "set.txt", "size|roll|entry\n", "", "S|N|T\n" },
  { "set.json", "[", "", "{\"size\": \"S\", \"weight\": W, \"text\": Q}," },
};

static void
append_form (GString *text, const char *pattern, const TsTableSet *set, TsSize size,
             const TsEntry *entry, guint first)
{
  for (const char *p = pattern; *p; p++)
    {
      guint low = first + (*p == 'N' ? ts_table_set_count_below (set, size) : 0);

      if (*p == 'S')
        g_string_append (text, ts_size_get_name (size));
      else if (*p == 'T' || *p == 'Q')
        g_string_append_printf (text, *p == 'T' ? "%s" : "\"%s\"", entry->text);
      else if (*p == 'W')
        g_string_append_printf (text, "%u", entry->faces);
      else if ((*p == 'R' || *p == 'N') && entry->faces > 1)
        g_string_append_printf (text, "%u-%u", low, low + entry->faces - 1);
      else if (*p == 'R' || *p == 'N')
        g_string_append_printf (text, "%u", low);
      else
        g_string_append_c (text, *p);
    }
}

static char *
write_form (const Form *form, const TsTableSet *set)
{
  GString *text = g_string_new (form->top);

  for (TsSize size = 0; size < TS_N_SIZES; size++)
    {
      append_form (text, form->heading, set, size, ts_table_get (set->tables[size], 0), 0);
      for (guint i = 0, first = 1; i < ts_table_get_length (set->tables[size]); i++)
        {
          append_form (text, form->entry, set, size, ts_table_get (set->tables[size], i), first);
          first += ts_table_get (set->tables[size], i)->faces;
        }
    }
  return g_string_free (g_string_append (text, form->top[0] == '[' ? "]" : ""), FALSE);
}

static TsTableSet *
invent_set (TsRandom *random, const char *const *words, guint max_faces)
{
  TsTable *tables[TS_N_SIZES];
  TsTableSet *set;

  for (TsSize size = 0; size < TS_N_SIZES; size++)
    {
      tables[size] = ts_table_new ();
      for (guint n = 1 + ts_random_below (random, 12); n > 0; n--)
        ts_table_add_entry (
            tables[size],
            &(TsEntry){ (char *) words[ts_random_below (random, g_strv_length ((char **) words))],
                        1 + ts_random_below (random, max_faces) });
    }
  set = ts_table_set_new ("set", tables, NULL, NULL);
  for (TsSize size = 0; size < TS_N_SIZES; size++)
    ts_table_unref (tables[size]);
  return set;
}

static void
assert_reads_as (const char *name, const char *text, const TsTableSet *set)
{
  g_autoptr (TsProblems) none = ts_problems_new ();
  g_autoptr (TsProblems) problems = ts_problems_new ();
  g_autoptr (TsTableSet) again = read_text (name, text, problems);
  g_autofree char *expected = describe (set, none);
  g_autofree char *got = describe (again, problems);

  if (!g_str_equal (got, expected))
    g_test_message ("%s", text);
  g_assert_cmpstr (got, ==, expected);
  g_assert_cmpmem (again->bands, sizeof again->bands, set->bands, sizeof set->bands);
}

static void
test_any_set_survives_each_form (void)
{
  static const char *const words[] = { "Well",          "Mill, wind or water",
                                       "Café",          "Bed & <b>Board</b>",
                                       "Village Green", "24-hour Bakery",
                                       "鍛冶屋",        "Inn; stable",
                                       "Smith (d6)",    "inn",
                                       "Place",         NULL };
  TsRandom random = ts_random_stream (1, "forms");

  for (gsize i = 0; i < 40 * G_N_ELEMENTS (forms); i++)
    {
      const Form *form = &forms[i % G_N_ELEMENTS (forms)];
      g_autoptr (TsTableSet) set =
          invent_set (&random, words, strpbrk (form->entry, "WRN") ? 1 + i % 3 : 1);
      g_autofree char *text = write_form (form, set);

      assert_reads_as (form->name, text, set);
    }
}

static void
test_any_set_survives_saving (void)
{
  static const char *const words[] = {
    "Thorp", "# 1", "1-3 Inn", "- \"x\" \\u0041", "**a**|b", "d6", "Name", "Mill:", "7", "🏰", NULL
  };
  TsRandom random = ts_random_stream (2, "forms");

  for (guint i = 0; i < 50; i++)
    {
      g_autoptr (TsTableSet) set = invent_set (&random, words, 800);
      g_autofree char *text = NULL;

      set->bands[i % TS_N_SIZES] = (TsBand){ i + 1, 1000 + i };
      text = ts_tables_to_text (set);
      assert_reads_as (i % 2 ? "Thorp.csv" : "set.json", text, set);
    }
}

static void
test_saved_version_1 (void)
{
  g_autoptr (GFile) file = ts_test_fixture ("tables/saved-1.json");
  g_autoptr (TsTableSet) set = ts_tables_read (file, NULL, NULL, NULL);

  g_assert_cmpstr (set->name, ==, "Coast");
  g_assert_cmpstr (ts_table_get (set->tables[TS_SIZE_THORP], 4)->text, ==, "Bed & <b>Board</b>");
  g_assert_cmpuint (ts_table_get (set->tables[TS_SIZE_THORP], 0)->faces, ==, 3);
  g_assert_cmpuint (set->bands[TS_SIZE_THORP].max, ==, 99);
}

/* Each total has the faces that counting every fall of the dice gives it. */
static void
test_any_dice_have_their_odds (void)
{
  TsRandom random = ts_random_stream (3, "forms");

  for (guint i = 0; i < 100; i++)
    {
      guint a = 2 + ts_random_below (&random, 11), b = 2 + ts_random_below (&random, 11);
      guint bonus = ts_random_below (&random, 5);
      g_autoptr (GString) text = g_string_new (NULL);
      g_autoptr (TsTableSet) set = NULL;
      guint ways[40] = { 0 };

      g_string_printf (text, "2d%u+d%u+%u,Place\n", a, b, bonus);
      for (guint fall = 0; fall < a * a * b; fall++)
        ways[fall % a + fall / a % a + fall / a / a]++;
      for (guint total = 0; ways[total]; total++)
        g_string_append_printf (text, "%u,Inn\n", total + 3 + bonus);
      set = read_text ("Thorp.csv", text->str, NULL);
      for (guint total = 0; ways[total]; total++)
        g_assert_cmpuint (ts_table_get (set->tables[0], total)->faces, ==, ways[total]);
    }
}

int
main (int argc, char **argv)
{
  ts_test_init (&argc, &argv);
  g_test_add_func ("/table-forms/samples", test_samples);
  g_test_add_func ("/table-forms/doubtful-title", test_a_doubtful_title_is_named);
  g_test_add_func ("/table-forms/any-set-survives-saving", test_any_set_survives_saving);
  g_test_add_func ("/table-forms/saved-version-1", test_saved_version_1);
  g_test_add_func ("/table-forms/any-set-survives-each-form", test_any_set_survives_each_form);
  g_test_add_func ("/table-forms/any-dice-have-their-odds", test_any_dice_have_their_odds);
  return g_test_run ();
}
