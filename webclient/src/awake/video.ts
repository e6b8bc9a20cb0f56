import type NoSleep from "nosleep.js";
import type { Keeper } from "./keeper";

const SLOW_MOTION = 0.25;

const refused = (): void => undefined;

/** Fits the library's silent video to what each engine asks of one that keeps the screen on, without stopping music. */
function prepared(player: NoSleep): NoSleep {
  const { noSleepVideo: video } = player as NoSleep & { noSleepVideo: HTMLVideoElement };
  // Muted, it takes no audio focus. WebKit counts no muted video, but there `game/sound` has all sound mix with music.
  video.muted = navigator.audioSession?.type !== "ambient";
  // WebKit counts no looping video either, so the library winds it back, and now and then too late.
  video.addEventListener("ended", () => player.enable().catch(refused));
  // Slowed down, it needs less winding back, which spares the battery.
  video.defaultPlaybackRate = SLOW_MOTION;
  video.playbackRate = SLOW_MOTION;
  video.className = "wake-video";
  video.ariaHidden = "true";
  video.removeAttribute("title");
  video.disableRemotePlayback = true;
  document.body.append(video);
  return player;
}

/** For a page with no wake lock, as on plain HTTP. The video is fetched when it is first needed. */
export function videoKeeper(): Keeper {
  let player: Promise<NoSleep> | undefined;
  return {
    hold() {
      player ??= import("nosleep.js").then(({ default: Player }) => prepared(new Player()));
      player.then((ready) => ready.enable()).catch(refused);
    },
    release() {
      player?.then((ready) => ready.disable()).catch(refused);
    },
  };
}
