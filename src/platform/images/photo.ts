const LONGEST_SIDE = 720;
/** The first of these qualities that gives a small enough file is taken. */
const QUALITIES = [0.8, 0.65, 0.5];

/** An SVG is decoded only by an image element, and gets as large as it will be kept. */
async function decoded(source: Blob | HTMLVideoElement): Promise<ImageBitmap> {
  if (!(source instanceof Blob) || source.type !== 'image/svg+xml')
    return createImageBitmap(source);
  const image = Object.assign(new Image(), {
    src: `data:image/svg+xml,${encodeURIComponent(await source.text())}`,
  });
  await image.decode();
  const [width, height] = [image.naturalWidth || 1, image.naturalHeight || 1];
  const scale = LONGEST_SIDE / Math.max(width, height);
  const canvas = Object.assign(document.createElement('canvas'), {
    width: width * scale,
    height: height * scale,
  });
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return createImageBitmap(canvas);
}

/** A JPEG has no transparency. What is clear becomes white, or slate if all that is drawn is light. */
function backdropFor({ data }: ImageData): string {
  let [dark, drawn] = [0, 0];
  for (let at = 0; at < data.length; at += 4) {
    if ((data[at + 3] ?? 0) < 128) continue;
    drawn += 1;
    if (Math.min(...data.subarray(at, at + 3)) < 200) dark += 1;
  }
  return dark < drawn / 50 ? '#475569' : '#fff';
}

/** A JPEG of about `size` bytes. Drawing turns it upright and leaves all metadata behind. Rejects if
 * the browser cannot read the picture.
 */
export async function smallJpeg(
  source: Blob | HTMLVideoElement,
  size: number,
): Promise<Uint8Array> {
  const picture = await decoded(source);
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
      Object.assign(pen, { imageSmoothingQuality: 'high' }).drawImage(picture, 0, 0, width, height);
      pen.fillStyle = backdropFor(pen.getImageData(0, 0, width, height));
      pen.globalCompositeOperation = 'destination-over';
      pen.fillRect(0, 0, width, height);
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
