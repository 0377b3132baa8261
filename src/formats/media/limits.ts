export const MAX_PHOTO_BYTES = 50_000_000;
export const MAX_PHOTO_PIXELS = 110_000_000;
export const MAX_RECORDING_SECONDS = 10;
/** Ten seconds in a CD's quality. */
export const MAX_RECORDING_BYTES = 2_000_000;
/** Of a theme's zip and of a game file, which the importer has to read again. */
export const MAX_PACKAGE_BYTES = 20_000_000;
