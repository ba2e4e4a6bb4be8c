// Practising with a pattern: the juggler alone and large, at real speed, after a count-in and with a click for each throw.

import { allowClicks, click, clickFor } from "../common/clicks.ts";
import { html, setText } from "../common/dom.ts";
import { Player } from "../engine.ts";
import { type Fields, find, fromTemplate, onClick } from "./elements.ts";
import { throwList } from "./throws.ts";

const COUNTS = 4;
/** In beats: how long before the first throw a juggler begins to move. */
const WIND_UP = 1.5;
const COUNT_PITCH = 1320;

export function practise(given: Fields): void {
  const attributes = { ...given, view: "juggler", controls: "none", start: "launch", speed: "1" };
  const dialog = document.body.appendChild(find<HTMLDialogElement>(fromTemplate("practise"), "dialog"));
  const player = find(dialog, ".picture").appendChild(html("siteswap-player", { ...attributes, paused: "" }));
  const [count, speed] = [find(dialog, ".count"), find<HTMLSelectElement>(dialog, ".speed")];
  const hasSound = (): boolean => find<HTMLInputElement>(dialog, ".clicks").checked;
  let timers: number[] = [];

  const engine = new Player();
  setText(find(dialog, "h2"), engine.configure(attributes).name);
  const realTempo = engine.tempo();
  find(dialog, ".throws").append(...throwList(engine.throwKinds()));
  engine.free();

  function stop(): void {
    for (const timer of timers.splice(0)) clearTimeout(timer);
    player.pause();
    player.seek(-100);
    player.speed = speed.value;
    setText(count, "");
    setText(toggle, "Start");
    setText(find(dialog, ".tempo"), `${Math.round(60 * realTempo * Number(speed.value))} beats a minute`);
  }

  function start(): void {
    allowClicks();
    setText(toggle, "Stop");
    const after = (beats: number, action: () => void): number =>
      setTimeout(action, (1000 * beats) / (realTempo * Number(speed.value)));
    const counted = (beat: number): void => {
      setText(count, `${COUNTS - beat}`);
      if (hasSound()) click(COUNT_PITCH, 0);
    };
    timers = Array.from({ length: COUNTS }, (_, beat) => after(beat, () => counted(beat)));
    timers.push(after(COUNTS - WIND_UP, () => player.play()));
    timers.push(after(COUNTS, () => setText(count, "")));
  }

  const toggle = onClick(dialog, ".start", () => (timers.length > 0 ? stop() : start()));
  speed.addEventListener("change", stop);
  player.addEventListener("throw", ({ detail }) => {
    if (player.paused) return;
    if (hasSound()) clickFor(detail);
    for (const kind of dialog.querySelectorAll<HTMLElement>(".throws li")) {
      kind.classList.toggle("now", kind.dataset.height === `${detail.height}`);
    }
  });
  // A dialog itself is not allowed to fill the screen.
  const fill = (): unknown =>
    document.fullscreenElement ? document.exitFullscreen() : find(dialog, "div").requestFullscreen();
  onClick(dialog, ".full-screen", fill).hidden = !document.fullscreenEnabled;
  const close = (): void => dialog.close();
  onClick(dialog, ".close", close);
  addEventListener("popstate", close);
  dialog.addEventListener("close", () => {
    stop();
    removeEventListener("popstate", close);
    dialog.remove();
  });
  stop();
  dialog.showModal();
}
