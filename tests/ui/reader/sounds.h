/* Sound files for tests. */
#pragma once

#include "support/scratch.h"

/* A WAV file of one second of silence: 8,000 samples of 16 bits. */
static inline GFile *
write_sound (const char *name)
{
  static const char sound[44 + 16000] = "RIFF\xa4\x3e\0\0WAVEfmt \x10\0\0\0\1\0\1\0\x40\x1f\0\0"
                                        "\x80\x3e\0\0\2\0\x10\0data\x80\x3e\0\0";

  return ts_test_write (name, sound, sizeof sound);
}
