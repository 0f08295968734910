/* The words of a gamebook before they are set in type: strings in which control characters mark
 * emphasis, instructions and the numbers of sections. They can go through printf() and through a
 * translation, and a story's own text can hold no mark. */
#pragma once

#include <glib.h>

typedef enum
{
  TS_VOICE_ITALIC = 'i',
  TS_VOICE_BOLD = 'b',
  TS_VOICE_RULE = 'r',    /* an instruction */
  TS_VOICE_PROSE = 'p',   /* the story's own words, inside an instruction */
  TS_VOICE_LINK = 'l',    /* round a section's index: the reader is sent there */
  TS_VOICE_MENTION = 'm', /* the same, for a section that is only named */
} TsVoice;

/* Owns every string made with it. Once it is full, they all come out empty. */
typedef struct
{
  GStringChunk *chunk;
  gsize size;
} TsStrings;

#define TS_MAX_GAMEBOOK_BYTES ((gsize) 128 * 1024 * 1024)
#define ts_strings_are_full(self) ((self)->size > TS_MAX_GAMEBOOK_BYTES)

const char *ts_marked_printf (TsStrings *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
const char *ts_marked_from_plain (TsStrings *self, const char *text);
const char *ts_marked_wrap (TsStrings *self, TsVoice voice, const char *marked);
const char *ts_marked_section (TsStrings *self, TsVoice voice, guint section);

/* With its first letter raised, whatever marks come before it. */
const char *ts_marked_capital (TsStrings *self, const char *marked);

gboolean ts_marked_has_right_to_left (const char *text);

/* Makes a space of each control character but the line end. */
void ts_blank_out_controls (char *text);

typedef struct
{
  TsVoice voice;
  guint start, end; /* in bytes */
  guint section;    /* of a link or a mention */
} TsVoiceSpan;

/* The plain text. spans gains a TsVoiceSpan for each mark, outer ones first. numbers, which may be
 * NULL, has the number to print for each section. */
char *ts_marked_read (const char *marked, const guint *numbers, GArray *spans);
