// <siteswap-player>: its attributes, methods and events, and its life in a page.
import { Player, type Problem, type ThrowInfo } from "../../build/package/engine.js";
import { html, reducedMotion } from "../common/dom.ts";
import { hasStarted, startEngine } from "../common/engine.ts";
import { requestFrame } from "../common/frames.ts";
import { Transport } from "../common/transport.ts";
import { listenToKeys, listenToPointer } from "./gestures.ts";
import { watchSight } from "./sight.ts";
import { adoptStyles, View } from "./view.ts";

export interface PlayerEvents {
  /** A ball is thrown, or a step or a seek arrives on its beat. */
  throw: ThrowInfo;
  /** The playhead is in a new beat, whether or not anything is thrown on it. */
  beat: { beat: number };
  /** The attributes were read. The list is empty if nothing is wrong with them. */
  problems: { notation: string; normalized: string; balls: number | null; problems: Problem[] };
  /** The reader changed the pattern. */
  patternchange: { pattern: string; isUndo: boolean };
}

const SETTINGS = "pattern jugglers view prop hands tempo dwell speed label colors follow start mirror controls".split(
  " ",
);
const UNDO_STEPS = 200;

/** A server has no DOM, and importing this file there must do no harm. */
const Base = globalThis.HTMLElement ?? (Object as unknown as typeof HTMLElement);

export class SiteswapPlayer extends Base {
  static readonly observedAttributes = [...SETTINGS, "paused", "editable"];

  readonly #root = this.attachShadow({ mode: "open" });
  readonly #motion = reducedMotion();
  readonly #print = matchMedia("print");
  #view: View | undefined;
  #player: Player | undefined;
  /** Calls made before the engine started, or while the element was out of the page. */
  #queued: ((player: Player) => void)[] = [];
  #isStale = true;
  #isInSight = false;
  /** Paused for reduced motion, until the reader or the page asks to play. */
  #isHeld = this.#motion.matches;
  #keepsTime = false;
  #shownBeat: number | undefined;
  #shownNotation: string | undefined;
  #history: string[] = [];
  #edited: string | undefined;
  #report: PlayerEvents["problems"] | undefined;
  #stopWatchingSight: (() => void) | undefined;
  /** Whether one of the page's listeners is running. What it changes is announced later, or it could call itself for ever. */
  #isEmitting = false;
  #wasChangedByListener = false;
  #owesProblems = false;
  #announcement: number | undefined;

  constructor() {
    super();
    // The element's own children show, in the room that the player will take, until the engine has started.
    this.#root.append(html("slot", { class: "waiting" }));
  }

  get pattern(): string {
    return this.getAttribute("pattern") ?? "";
  }

  set pattern(pattern: string) {
    this.setAttribute("pattern", pattern);
  }

  get paused(): boolean {
    return this.#isHeld || this.hasAttribute("paused");
  }

  set paused(paused: boolean) {
    this.#isHeld = false;
    this.toggleAttribute("paused", paused);
    this.#redraw();
  }

  /** Where the playhead is. The first throw is on beat 1. */
  get beat(): number {
    this.#configure();
    return (this.#player?.time() ?? 0) + 1;
  }

  play(): void {
    this.paused = false;
  }

  pause(): void {
    this.paused = true;
  }

  /** Pauses, and moves by whole beats. */
  step(beats = 1): void {
    finite("beats", beats);
    this.pause();
    this.#act((player) => player.step(beats));
  }

  seek(beat: number): void {
    const time = finite("beat", beat) - 1;
    this.#act((player) => player.seek(time));
  }

  /** Goes to a throw and lights its ball: by beat, or by offset in the pattern's text. With neither, lights nothing. */
  select({ beat, offset }: { beat?: number; offset?: number } = {}): void {
    finite("beat", beat ?? 0);
    finite("offset", offset ?? 0);
    this.#act((player) => {
      if (beat !== undefined) player.selectBeat(beat - 1);
      else if (offset !== undefined) player.selectWritten(offset);
      else player.deselect();
    });
  }

  /** Takes back the reader's last change to the pattern. */
  undo(): void {
    const earlier = this.#history.pop();
    if (earlier !== undefined) this.#change(earlier, true, true);
  }

  connectedCallback(): void {
    // A property that was set before this class was defined would hide its accessor.
    for (const name of (["pattern", "paused"] as const).filter((name) => Object.hasOwn(this, name))) {
      const value = this[name];
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    adoptStyles(this.#root);
    this.#stopWatchingSight = watchSight(this, (isInSight) => this.#setInSight(isInSight));
    addEventListener("beforeprint", this.#drawAtOnce);
    // Where a browser reports this, it is once the paper's widths and colours apply.
    this.#print.onchange = this.#drawAtOnce;
    // The engine can start before a script further down the page is listening.
    addEventListener("DOMContentLoaded", this.#announceProblems);
    this.#motion.onchange = () => this.#motion.matches && this.pause();
    startEngine().then(
      () => this.#configure(),
      () => this.#root.querySelector("slot")?.classList.remove("waiting"),
    );
  }

  disconnectedCallback(): void {
    this.#stopWatchingSight?.();
    removeEventListener("beforeprint", this.#drawAtOnce);
    removeEventListener("DOMContentLoaded", this.#announceProblems);
    this.#motion.onchange = this.#print.onchange = null;
    this.#setInSight(false);
    if (!this.#player) return;
    const [time, pattern] = [this.#player.time(), this.pattern];
    this.#queued.push((player) => this.pattern === pattern && player.seek(time));
    this.#player.free();
    this.#player = undefined;
    this.#isStale = true;
  }

  attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    if (before === after) return;
    // Undoing across a pattern that the page has set would bring back an unrelated one.
    if (name === "pattern" && after !== this.#edited) this.#history = [];
    if (name === "paused") {
      if (after === null) this.#isHeld = false;
      this.#redraw();
    } else if (!this.#isStale) {
      this.#isStale = true;
      this.#wasChangedByListener = this.#isEmitting;
      // Several attributes are often set together, and are read once.
      queueMicrotask(() => this.#configure());
    }
  }

  #setInSight(isInSight: boolean): void {
    this.#isInSight = isInSight;
    this.#view?.pictures.setAwake(isInSight);
    if (isInSight) this.#drawAtOnce();
  }

  #configure(): void {
    if (!this.#isStale || !this.isConnected || !hasStarted()) return;
    this.#isStale = false;
    this.#view ??= this.#build();
    this.#view.pictures.setAwake(this.#isInSight);
    this.#player ??= new Player();
    const player = this.#player;
    const names = SETTINGS.filter((name) => this.hasAttribute(name));
    const status = player.configure(
      names,
      names.map((name) => this.getAttribute(name) ?? ""),
      this.#keepsTime,
    );
    const isNew = status.readable && status.notation !== this.#shownNotation;
    if (isNew && this.#isHeld && !this.#keepsTime) player.seekPoster();
    const isQuiet = this.#wasChangedByListener;
    this.#wasChangedByListener = false;
    if (isNew) {
      this.#shownNotation = status.notation;
      // Announcing the opening beat to the listener that chose the pattern would only make it choose again.
      this.#shownBeat = isQuiet ? Math.floor(player.time()) : undefined;
    }
    this.#keepsTime = false;
    for (const action of this.#queued.splice(0)) action(player);
    this.#view.show(status, this, player.transcript());
    this.#view.undo.disabled = this.#history.length === 0;
    const { notation, normalized, balls, problems } = status;
    this.#report = { notation, normalized, balls, problems };
    this.#owesProblems = true;
    if (!isQuiet) this.#announceProblems();
    this.#showControls();
    this.#showRange();
    this.#announceLater();
  }

  #build(): View {
    const toggle = (): void => (this.paused ? this.play() : this.pause());
    const transport = new Transport("beat", {
      toggle,
      step: (by) => this.step(by),
      scrub: (time) => {
        this.pause();
        this.seek(time + 1);
      },
      restart: () => this.#act((player) => player.seek(Number.NEGATIVE_INFINITY)),
      setSpeed: (speed) => this.setAttribute("speed", `${speed}`),
    });
    const view = new View(this.#root, transport, {
      redraw: () => this.#draw(),
      type: (pattern) => this.#edit(pattern, false),
      undo: () => this.undo(),
    });
    const target = {
      act: (action: (player: Player) => void) => this.#act(action),
      isEditable: () => this.hasAttribute("editable"),
      pause: () => this.pause(),
      toggle,
      swapTo: (pattern: string | undefined) => pattern !== undefined && this.#edit(pattern, true),
    };
    listenToPointer(view.pictures.timeline.element, target);
    listenToKeys(view.pictures.timeline.element, target);
    view.frame.addEventListener("keydown", (event) => {
      if (event.key !== "z" || !(event.ctrlKey || event.metaKey) || !target.isEditable()) return;
      event.preventDefault();
      this.undo();
    });
    return view;
  }

  #edit(pattern: string, keepsTime: boolean): void {
    this.#history = [...this.#history.slice(1 - UNDO_STEPS), this.pattern];
    this.#change(pattern, keepsTime, false);
  }

  #change(pattern: string, keepsTime: boolean, isUndo: boolean): void {
    this.#keepsTime = keepsTime;
    this.#edited = pattern;
    this.pattern = pattern;
    this.#emit("patternchange", { pattern, isUndo });
  }

  #act(action: (player: Player) => void): void {
    this.#configure();
    if (this.#player) action(this.#player);
    else this.#queued.push(action);
    this.#redraw();
  }

  /** Brings the words and the controls up to date now, and the pictures on the next frame. */
  #redraw(): void {
    this.#showControls();
    if (this.#isEmitting) this.#announceLater();
    else this.#announceBeat();
  }

  #showControls(): void {
    this.#view?.transport.showPlaying(!this.paused);
    this.#view?.showCaption(this.#player?.caption());
    if (this.#isInSight) requestFrame(this.#frame);
  }

  #showRange(): void {
    if (!this.#player) return;
    const time = this.#player.time();
    const [min = 0, max = 0] = this.#player.chapter();
    this.#view?.transport.showRange(min, max, time < 0 ? "before the first throw" : `beat ${Math.floor(time) + 1}`);
    this.#view?.transport.showPosition(time);
  }

  /** In a task of its own, so that the page is never kept from drawing. */
  #announceLater(): void {
    this.#announcement ??= setTimeout(() => {
      this.#announcement = undefined;
      if (this.#owesProblems) this.#announceProblems();
      this.#announceBeat();
    });
  }

  /** With no wait for a size to be reported: on coming into sight, and for paper, which shows every player. */
  readonly #drawAtOnce = (): void => {
    this.#view?.pictures.measure(this.#print.matches);
    if (this.#player) this.#view?.draw(this.#player);
  };

  readonly #frame = (seconds: number): boolean => {
    if (!this.#isInSight) return false;
    if (!this.paused) this.#player?.advance(seconds);
    this.#announceBeat(true);
    this.#draw();
    return !this.paused;
  };

  #draw(): void {
    const [view, player] = [this.#view, this.#player];
    if (!view || !player || !this.#isInSight) return;
    view.draw(player);
    if (!this.paused) requestFrame(this.#frame);
  }

  readonly #announceProblems = (): void => {
    if (this.#isEmitting) return;
    this.#owesProblems = false;
    if (this.#report) this.#emit("problems", this.#report);
  };

  /** In play, a fast pattern can pass several beats in one frame, and each is announced. */
  #announceBeat(inPlay = false): void {
    if (!this.#player || this.#isStale) return;
    const [shown, now] = [this.#shownBeat, Math.floor(this.#player.time())];
    if (now === shown) return;
    this.#shownBeat = now;
    this.#showRange();
    for (let beat = inPlay && shown !== undefined && shown < now ? shown + 1 : now; beat <= now; beat++) {
      // A listener may have removed the element, or changed what it plays.
      if (!this.#player || this.#isStale) return;
      const throws = this.#player.throws(beat);
      this.#emit("beat", { beat: beat + 1 });
      for (const thrown of throws) this.#emit("throw", thrown);
    }
  }

  #emit<Type extends keyof PlayerEvents>(type: Type, detail: PlayerEvents[Type]): void {
    const wasEmitting = this.#isEmitting;
    this.#isEmitting = true;
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true }));
    this.#isEmitting = wasEmitting;
  }
}

function finite(name: string, value: number): number {
  if (!Number.isFinite(value)) throw new RangeError(`${name} must be a finite number`);
  return value;
}

type PlayerEventMap = { [Type in keyof PlayerEvents]: CustomEvent<PlayerEvents[Type]> };

declare global {
  interface HTMLElementTagNameMap {
    "siteswap-player": SiteswapPlayer;
  }
  interface HTMLElementEventMap extends PlayerEventMap {}
}
