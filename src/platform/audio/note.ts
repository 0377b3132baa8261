export interface Note {
  /** Seconds after the tune starts. */
  at: number;
  /** Semitones from middle C. */
  pitch: number;
  /** Seconds until it has died away. */
  length: number;
  /** From 0 to 1. */
  loudness: number;
  wave: 'sine' | 'triangle';
}
