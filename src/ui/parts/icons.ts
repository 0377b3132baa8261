// The icons of the first screen. The rest are in more-icons.ts, which loads later.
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
