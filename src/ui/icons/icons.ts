// Those of the first screen. Any other goes into more-icons.ts, which loads later.
export const MENU = 'M4 6.5h16M4 12h16M4 17.5h16';
export const DOWN = 'M7 10l5 5 5-5';
export const ONWARD = 'M4 12h16M14 6l6 6-6 6';
export const SOUND = 'M3 9.5h4L12 5v14l-5-4.5H3zM15.5 9a4.5 4.5 0 0 1 0 6M18.5 6a9 9 0 0 1 0 12';
export const MUTED = 'M3 9.5h4L12 5v14l-5-4.5H3zM16 9.5l5 5M21 9.5l-5 5';
export const BULB = 'M9 17c0-3-3.5-4-3.5-7.5a6.5 6.5 0 0 1 13 0C18.5 13 15 14 15 17zM10 21h4';
export const EYE = 'M2 12q4-7 10-7t10 7q-4 7-10 7T2 12zM12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6z';
export const PENCIL = 'M4 20l1-5L16 4a1.5 1.5 0 0 1 2 0l2 2a1.5 1.5 0 0 1 0 2L9 19zM14 6l4 4';
export const FLAG = 'M5 21V4q3.5-2 7 0t7 0v10q-3.5 2-7 0t-7 0';
export const ERASE = 'M8.5 5H21v14H8.5L2.5 12zM11.5 9.5l5 5M16.5 9.5l-5 5';
export const LIST = 'M9 6h11M9 12h11M9 18h11M4 6h.5M4 12h.5M4 18h.5';
export const WORD = 'M3 20h7M14 20h7M3 16l3.5-10L10 16M4.3 13h4.4';
export const SLIDERS =
  'M3 7h10M19 7h2M3 17h2M11 17h10M16 4a3 3 0 1 0 0 6 3 3 0 0 0 0-6zM8 14a3 3 0 1 0 0 6 3 3 0 0 0 0-6z';
export const JOYSTICK = 'M3 16h18v5H3zM12 16V9M12 3a3 3 0 1 0 0 6 3 3 0 0 0 0-6zM6 16v-2h2v2';
export const MAP = 'M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14';
export const CALENDAR = 'M4 5h16v16H4zM4 10h16M8 3v4M16 3v4M9 15.5l2 2 4-4';
export const CARDS = 'M3 8h14v12H3zM7 8V4h14v12h-4M7 14h6';
export const PLAYERS =
  'M8 4a3 3 0 1 0 0 6 3 3 0 0 0 0-6zM17 6a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5zM2 20q0-7 6-7t6 7M16 14q6-1 6 6';
export const BOARD = 'M3 4h18v12H3zM7 21l2-5M17 21l-2-5M7 8h7M7 12h4';
export const CHART = 'M3 21h18M6 17v-6M12 17V4M18 17V8';
