export const TICK = 'M4.5 12.5l5 5 10-11';
export const BACK = 'M20 12H4M10 6l-6 6 6 6';
export const DOWNLOAD = 'M12 3v12M7 10.5l5 5 5-5M4 16v4h16v-4';
export const SHARE = 'M12 15V3M8 6.5L12 3l4 3.5M8 10H5v11h14V10h-3';
export const REFRESH = 'M20 12a8 8 0 1 1-2.5-5.8L20 8.5M20 3.5v5h-5';
