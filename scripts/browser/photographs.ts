/**
 * A PDF holds a JPEG as it is, and any other picture without loss, which makes a WebP photograph many times larger
 * there than on disk. So each is made a JPEG before it is printed.
 */

const IS_WEBP = /\.webp$|^data:image\/webp/;
const QUALITY = 0.88;
/** A drawing of flat colours packs about as well without loss, and a JPEG would smudge it. */
const LEAST_SAVING = 2;

function isOpaque({ data }: ImageData): boolean {
  for (let alpha = 3; alpha < data.length; alpha += 4) if (data[alpha] !== 255) return false;
  return true;
}

/** The address of a picture's JPEG, or the picture's own if it is better left. */
async function jpegOf(address: string): Promise<string> {
  const image = Object.assign(new Image(), { src: address });
  try {
    await image.decode();
    const canvas = Object.assign(document.createElement("canvas"), { width: image.width, height: image.height });
    const context = canvas.getContext("2d", { willReadFrequently: true })!;
    context.drawImage(image, 0, 0);
    if (!isOpaque(context.getImageData(0, 0, image.width, image.height))) return address;
    const jpeg = canvas.toDataURL("image/jpeg", QUALITY);
    return LEAST_SAVING * jpeg.length < canvas.toDataURL("image/png").length ? jpeg : address;
  } catch {
    // A page that was opened from a folder may show its pictures, but not read them.
    return address;
  }
}

/** Swaps each WebP photograph on the pages, and each that a stylesheet puts behind them, for a JPEG. */
export async function withPhotographsAsJpeg(): Promise<void> {
  const jpegs = new Map<string, Promise<string>>();
  const swapped = (address: string): Promise<string> =>
    jpegs.get(address) ?? jpegs.set(address, jpegOf(address)).get(address)!;
  const swapImage = async (image: HTMLImageElement): Promise<void> => {
    image.src = await swapped(image.src);
    await image.decode().catch(() => {});
  };
  const swapBackground = async (element: HTMLElement): Promise<void> => {
    const { backgroundImage } = getComputedStyle(element);
    const address = /url\("([^"]*)"\)/.exec(backgroundImage)?.[1] ?? "";
    if (!IS_WEBP.test(address)) return;
    const image = Object.assign(new Image(), { src: address });
    await swapImage(image);
    element.style.backgroundImage = backgroundImage.replace(address, image.src);
  };
  await Promise.all([
    ...[...document.images].filter(({ src }) => IS_WEBP.test(src)).map(swapImage),
    ...[...document.querySelectorAll<HTMLElement>(".page, .callout")].map(swapBackground),
  ]);
}
