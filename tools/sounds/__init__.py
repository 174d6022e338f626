"""Renders the barn's own sounds and lines, as 22,050 Hz mono Ogg Vorbis.

To add a line, name it in `firmware/speech/lines.py` and word it in each language. To add a sound,
write a function here, and name it in `recipes.py` and in `Sound`.

    Lines      Kokoro's af_heart and if_sara. Any slower, it puts a faint "uh" before a line.
    Animals    Seeded source-filter synthesis, through moving formants, at three speeds
    Tunes      Additive bell, marimba, harp, horn and whistle. The two songs are traditional.
    Loudness   -22 dBFS RMS above 250 Hz, pauses left out
    Peak       Under -6 dBFS, so that a sound and a line cannot clip when they are mixed
    Bass       Rolled off below 140 Hz, as a toy speaker plays little below 250 Hz
    Ends       Trimmed to 3 ms before the start. A line keeps 80 ms after its last faint sound.
"""
