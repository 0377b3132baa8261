const LONGEST_SIDE = 720;
/** The first of these qualities that gives a small enough file is taken. */
const QUALITIES = [0.8, 0.65, 0.5];

/**
 * A JPEG of about `size` bytes. Drawing turns it upright and leaves all metadata behind. Rejects if
 * the browser cannot read the picture.
 */
export async function smallJpeg(
  source: Blob | HTMLVideoElement,
  size: number,
): Promise<Uint8Array> {
  const picture = await createImageBitmap(source);
  const canvas = document.createElement('canvas');
  const pen = canvas.getContext('2d');
  let made: Blob | null = null;
  try {
    for (let side = LONGEST_SIDE; pen && (!made || made.size > size); side *= 0.7) {
      const scale = Math.min(1, side / Math.max(picture.width, picture.height));
      const [width = 1, height = 1] = [picture.width, picture.height].map((length) =>
        Math.ceil(length * scale),
      );
      Object.assign(canvas, { width, height });
      // A JPEG has no transparency, and would be black there.
      Object.assign(pen, { fillStyle: '#fff', imageSmoothingQuality: 'high' }).fillRect(
        0,
        0,
        width,
        height,
      );
      pen.drawImage(picture, 0, 0, width, height);
      for (const quality of QUALITIES) {
        made = await new Promise<Blob | null>((resolve) =>
          canvas.toBlob(resolve, 'image/jpeg', quality),
        );
        if (!made) throw new Error('The picture could not be written.');
        if (made.size <= size) break;
      }
    }
  } finally {
    picture.close();
  }
  if (!made) throw new Error('There is no canvas.');
  return new Uint8Array(await made.arrayBuffer());
}
