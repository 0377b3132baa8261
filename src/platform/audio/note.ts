export interface Note {
  /** Seconds after the tune starts. */
  at: number;
  /** Semitones from middle C. */
  pitch: number;
  /** Seconds until it has died away. */
  length: number;
  /** From 0 to 1. */
  loudness: number;
  /** Square notes share one voice, so a tune of them cuts off the one before. */
  wave: 'sine' | 'triangle' | 'square';
}
