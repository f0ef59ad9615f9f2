// Turns each bitmap that it is sent into a JPEG. That takes tens of milliseconds, for which the page would stand still.

const canvas = new OffscreenCanvas(1, 1);
const pen = canvas.getContext("2d", { alpha: false, willReadFrequently: true });

self.onmessage = (/** @type {MessageEvent<ImageBitmap>} */ { data: bitmap }) => {
  const { width, height } = bitmap;
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  pen?.drawImage(bitmap, 0, 0);
  bitmap.close();
  canvas.convertToBlob({ type: "image/jpeg", quality: 0.85 }).then(postMessage, reportError);
};
