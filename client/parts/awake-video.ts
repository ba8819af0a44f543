/**
 * Plain HTTP has no wake lock, but no browser dims a playing video that meets its terms.
 * Chromium and Firefox take a muted stream of any size, which needs no gesture and stops no music.
 * Safari takes no stream from a canvas, and only a file with a sound track, unmuted and not looping.
 */
import "./awake-video.css";
import silence from "./silence.mp4?inline";

/** Half of the file's length, since a video that reaches its end lets go. */
const REWIND_AT_SECONDS = 5;

export interface ScreenKeeper {
  hold(): void;
  release(): void;
}

export function makeAwakeVideo(): ScreenKeeper {
  const video = document.createElement("video");
  video.className = "awake-video";
  video.playsInline = true;
  video.disableRemotePlayback = true;
  video.setAttribute("aria-hidden", "true");
  const feed = "webkitSetPresentationMode" in video ? feedFromFile(video) : feedFromCanvas(video);
  return {
    hold() {
      if (!video.paused) return;
      document.body.append(video);
      // Refused for want of a gesture, it is tried again at the next.
      video.play().catch(() => undefined);
      feed?.();
    },
    release() {
      video.pause();
      video.remove();
    },
  };
}

function feedFromFile(video: HTMLVideoElement): undefined {
  video.src = silence;
  video.addEventListener("timeupdate", () => {
    if (video.currentTime > REWIND_AT_SECONDS) video.currentTime = 0;
  });
  // Once loaded during a tap, as in the lobby, it may play when a match arrives without one.
  addEventListener("click", () => video.paused && video.load(), { capture: true, once: true });
}

/** Returns a way to send a frame. One is enough to be playing. */
function feedFromCanvas(video: HTMLVideoElement): () => void {
  const canvas = Object.assign(document.createElement("canvas"), { width: 2, height: 2 });
  const brush = canvas.getContext("2d");
  video.muted = true;
  video.srcObject = canvas.captureStream();
  return () => brush?.fillRect(0, 0, 2, 2);
}
