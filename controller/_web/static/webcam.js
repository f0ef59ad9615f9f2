// The camera over the table, as the browser gives it.

import { inBrowser } from "./storage.js";

const FRAME_MS = 80;
const SILENCE_MS = 5000;
const LOST = "The camera has stopped. Check its cable.";
const MISSING = "The camera was not found. Plug it in, or choose one under Menu, then Camera.";
/** @type {Record<string, string>} */
const CAUSES = {
  NotAllowedError: "The browser was told not to use the camera. Allow it beside the address, and reload.",
  NotFoundError: MISSING,
  OverconstrainedError: MISSING,
  NotReadableError:
    "The camera is in use by another program, or has failed. Close that, or plug it in again.",
};

/** The id of the camera that this browser reads cards with, if any. */
export const chosenCamera = () => inBrowser.get("camera");
/** @param {string | null} id */
export const chooseCamera = (id) => inBrowser.put("camera", id);

/** @param {number} ms */
export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * Only that very camera will do, since another might face the players and their hands.
 * @param {string | null} id
 */
async function streamOf(id) {
  if (!navigator.mediaDevices)
    throw new Error("Browsers give a camera only to localhost or HTTPS. Open the table on its own machine.");
  const video = { width: 1920, height: 1080, frameRate: 15, ...(id && { deviceId: { exact: id } }) };
  return navigator.mediaDevices.getUserMedia({ video }).catch((/** @type {Error} */ error) => {
    throw Object.assign(new Error(CAUSES[error.name] ?? LOST), { name: error.name });
  });
}

/**
 * A frozen picture would pass for cards that lie still, so each frame must be a new one.
 * @param {HTMLVideoElement} video
 * @param {MediaStreamTrack} track
 */
const nextFrame = (video, track) =>
  new Promise((resolve, reject) => {
    const lose = () => reject(new Error(LOST));
    if (track.readyState === "ended") return lose();
    setTimeout(lose, SILENCE_MS);
    track.onended = lose;
    if (video.requestVideoFrameCallback) video.requestVideoFrameCallback(resolve);
    else video.addEventListener("timeupdate", resolve, { once: true });
  });

/**
 * Give `use` one JPEG after another, for as long as they are wanted. Then the camera is switched off.
 * @param {string | null} id With none, the browser picks.
 * @param {HTMLVideoElement} video
 * @param {() => boolean} isWanted
 * @param {(frame: Blob, id: string) => Promise<unknown>} use
 */
export async function film(id, video, isWanted, use) {
  const stream = await streamOf(id);
  const [track] = stream.getVideoTracks();
  const worker = new Worker(new URL("jpeg-worker.js", import.meta.url));
  try {
    Object.assign(video, { srcObject: stream, muted: true, playsInline: true });
    // If it does not play, no frame comes, which is reported.
    video.play().catch(() => {});
    let taken = Number.NEGATIVE_INFINITY;
    const take = async () => {
      await Promise.all([pause(taken + FRAME_MS - performance.now()), nextFrame(video, track)]);
      // The first frame is sometimes announced before it can be taken.
      while (video.readyState < video.HAVE_CURRENT_DATA) await nextFrame(video, track);
      taken = performance.now();
      return asJpeg(video, worker);
    };
    let frame = await take();
    while (isWanted()) [frame] = await Promise.all([take(), use(frame, track.getSettings().deviceId ?? "")]);
  } finally {
    worker.terminate();
    track.stop();
    video.srcObject = null;
  }
}

/**
 * @param {HTMLVideoElement} video
 * @param {Worker} worker
 * @returns {Promise<Blob>}
 */
const asJpeg = (video, worker) =>
  new Promise((resolve, reject) => {
    const lose = () => reject(new Error(LOST));
    // A worker that could not be loaded never answers.
    setTimeout(lose, SILENCE_MS);
    worker.onmessage = ({ data }) => resolve(data);
    createImageBitmap(video).then((bitmap) => worker.postMessage(bitmap, [bitmap]), lose);
  });
