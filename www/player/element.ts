// <siteswap-player>: its attributes, methods and events, and its life in a page.
import { html, reducedMotion } from "../common/dom.ts";
import { requestFrame } from "../common/frames.ts";
import { Transport } from "../common/transport.ts";
import { hasStarted, Player, startEngine } from "../engine.ts";
import { ATTRIBUTE_NAMES, attributesOf, ElementWithProperties, isOn, takeOverEarlyProperties } from "./attributes.ts";
import { listenForCamera } from "./camera.ts";
import { Announcer, type PlayerEventMap } from "./events.ts";
import { SourceFile } from "./file.ts";
import { listenToKeys, listenToPointer } from "./gestures.ts";
import { watchSight } from "./sight.ts";
import { adoptStyles, View } from "./view.ts";

const UNDO_STEPS = 200;

type ListenerMethod<Options> = (<Type extends keyof PlayerEventMap>(
  type: Type,
  listener: (this: SiteswapPlayer, event: PlayerEventMap[Type]) => void,
  options?: boolean | Options,
) => void) &
  ((type: string, listener: EventListenerOrEventListenerObject, options?: boolean | Options) => void);

export class SiteswapPlayer extends ElementWithProperties {
  static readonly observedAttributes = ATTRIBUTE_NAMES;
  declare addEventListener: ListenerMethod<AddEventListenerOptions>;
  declare removeEventListener: ListenerMethod<EventListenerOptions>;

  readonly #root = this.attachShadow({ mode: "open" });
  readonly #motion = reducedMotion();
  readonly #print = matchMedia("print");
  readonly #announcer = new Announcer(this, () => (this.#isStale ? undefined : this.#player));
  readonly #file = new SourceFile(() => {
    this.#markStale();
    this.#configure();
  });
  #view: View | undefined;
  #player: Player | undefined;
  /** Calls made before the engine started or the file came, or while the element was out of the page. */
  #queued: ((player: Player) => void)[] = [];
  /** Whether the attributes have to be read again, and whether it was a listener that made it so. */
  #isStale = true;
  #wasChangedByListener = false;
  #isInSight = false;
  #stopWatchingSight: (() => void) | undefined;
  /** Paused for reduced motion or by the pattern's own setting, until the reader or the page asks to play. */
  #isHeld = this.#motion.matches;
  /** Whether the clock runs on through the next change of pattern, as it does for a swap. */
  #keepsTime = false;
  #shownNotation: string | undefined;
  #startedPaused = false;
  /** The patterns before each of the reader's edits, and the pattern after the last. */
  #history: string[] = [];
  #edited: string | undefined;

  constructor() {
    super();
    // The element's own children show, in the room that the player will take, until the engine has started.
    this.#root.append(html("slot", { class: "waiting" }));
  }

  get paused(): boolean {
    return this.#isHeld || this.hasAttribute("paused");
  }

  set paused(paused: boolean) {
    this.#isHeld = false;
    this.toggleAttribute("paused", isOn(paused));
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
      else if (offset !== undefined) player.selectOffset(offset);
      else player.deselect();
    });
  }

  /** Takes back the reader's last change to the pattern. */
  undo(): void {
    const earlier = this.#history.pop();
    if (earlier !== undefined) this.#change(earlier, true, true);
  }

  connectedCallback(): void {
    takeOverEarlyProperties(this);
    adoptStyles(this.#root);
    this.#stopWatchingSight = watchSight(this, (isInSight) => this.#setInSight(isInSight));
    addEventListener("beforeprint", this.#drawAtOnce);
    // Where a browser reports this, it is once the paper's widths and colours apply.
    this.#print.onchange = this.#drawAtOnce;
    // The engine can start before a script further down the page is listening.
    addEventListener("DOMContentLoaded", this.#announcer.announceProblems);
    this.#motion.onchange = () => this.#motion.matches && this.pause();
    startEngine().then(
      () => this.#configure(),
      () => this.#root.querySelector("slot")?.classList.remove("waiting"),
    );
  }

  disconnectedCallback(): void {
    this.#stopWatchingSight?.();
    removeEventListener("beforeprint", this.#drawAtOnce);
    removeEventListener("DOMContentLoaded", this.#announcer.announceProblems);
    this.#motion.onchange = this.#print.onchange = null;
    this.#setInSight(false);
    if (!this.#player) return;
    const [time, pattern] = [this.#player.time(), this.pattern];
    this.#queued.push((player) => this.pattern === pattern && player.seek(time));
    this.#player.free();
    this.#player = undefined;
    this.#markStale();
  }

  attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    if (before === after) return;
    // Undoing across a pattern that the page has set would bring back an unrelated one.
    if (name === "pattern" && after !== this.#edited) this.#history = [];
    // What the reader typed over the last file would hide the new one.
    if (name === "src" && this.pattern === this.#edited) this.removeAttribute("pattern");
    if (name === "paused") {
      if (after === null) this.#isHeld = false;
      this.#redraw();
    } else if (!this.#isStale) {
      this.#markStale();
      // Several attributes are often set together, and are read once.
      queueMicrotask(() => this.#configure());
    }
  }

  #setInSight(isInSight: boolean): void {
    this.#isInSight = isInSight;
    this.#view?.pictures.setAwake(isInSight);
    if (isInSight) this.#drawAtOnce();
  }

  #markStale(): void {
    this.#isStale = true;
    this.#wasChangedByListener ||= this.#announcer.isEmitting;
  }

  #configure(): void {
    if (!this.#isStale || !this.isConnected || !hasStarted()) return;
    const attributes = this.#file.fillIn(attributesOf(this));
    if (this.#file.isLoading) {
      this.#isStale = false;
      return;
    }
    const byListener = this.#wasChangedByListener;
    this.#isStale = false;
    this.#wasChangedByListener = false;
    this.#view ??= this.#build();
    this.#view.pictures.setAwake(this.#isInSight);
    this.#player ??= new Player();
    const player = this.#player;
    const status = player.configure(attributes, this.#keepsTime);
    const { notation, normalized, balls, problems } = status;
    const isNewPattern = status.readable && notation !== this.#shownNotation;
    if (isNewPattern) this.#shownNotation = notation;
    if (status.startsPaused && (isNewPattern || !this.#startedPaused)) this.#isHeld = true;
    this.#startedPaused = status.startsPaused;
    if (isNewPattern && this.#isHeld && !this.#keepsTime) player.seekStillMoment();
    this.#keepsTime = false;
    for (const action of this.#queued.splice(0)) action(player);
    this.#view.show(status, this);
    this.#view.undo.disabled = this.#history.length === 0;
    this.#showControls();
    this.#announcer.configured({ notation, normalized, balls, problems }, isNewPattern, byListener);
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
      nextCamera: () => this.#act((player) => this.#keepCamera(player.nextCamera())),
    });
    const target = {
      act: (action: (player: Player) => void) => this.#act(action),
      isEditable: () => this.editable,
      pause: () => this.pause(),
      toggle,
      swapTo: (pattern: string | undefined) => pattern !== undefined && this.#edit(pattern, true),
    };
    listenForCamera(view.pictures.juggler.element, { act: target.act, keep: (camera) => this.#keepCamera(camera) });
    listenToPointer(view.pictures.timeline.element, target);
    listenToKeys(view.pictures.timeline.element, target);
    view.frame.addEventListener("keydown", (event) => {
      if (event.key !== "z" || !(event.ctrlKey || event.metaKey) || !target.isEditable()) return;
      event.preventDefault();
      this.undo();
    });
    return view;
  }

  #keepCamera(camera: string): void {
    this.setAttribute("camera", camera);
    // As the list of speeds does.
    this.dispatchEvent(new Event("input", { bubbles: true, composed: true }));
  }

  #edit(pattern: string, keepsTime: boolean): void {
    this.#history = [...this.#history.slice(1 - UNDO_STEPS), this.pattern];
    this.#change(pattern, keepsTime, false);
  }

  #change(pattern: string, keepsTime: boolean, isUndo: boolean): void {
    this.#keepsTime = keepsTime;
    this.#edited = pattern;
    this.setAttribute("pattern", pattern);
    this.#announcer.emit("patternchange", { pattern, isUndo });
  }

  #act(action: (player: Player) => void): void {
    this.#configure();
    if (this.#player && !this.#file.isLoading) action(this.#player);
    else this.#queued.push(action);
    this.#redraw();
  }

  /** Brings the words and the controls up to date now, and the pictures on the next frame. */
  #redraw(): void {
    this.#showControls();
    this.#announcer.announceBeat();
  }

  #showControls(): void {
    this.#view?.transport.showPlaying(!this.paused);
    this.#view?.showCaption(this.#player?.caption());
    if (this.#player) this.#view?.showTime(this.#player);
    if (this.#isInSight) requestFrame(this.#frame);
  }

  /** With no wait for a size to be reported: on coming into sight, and for paper, which shows every player. */
  readonly #drawAtOnce = (): void => {
    this.#view?.pictures.measure(this.#print.matches);
    if (this.#player) this.#view?.draw(this.#player);
  };

  readonly #frame = (seconds: number): boolean => {
    if (!this.#isInSight) return false;
    if (!this.paused) this.#player?.advance(seconds);
    this.#announcer.announceBeat({ inPlay: true });
    this.#draw();
    return !this.paused;
  };

  #draw(): void {
    const [view, player] = [this.#view, this.#player];
    if (!view || !player || !this.#isInSight) return;
    view.draw(player);
    if (!this.paused) requestFrame(this.#frame);
  }
}

function finite(name: string, value: number): number {
  if (!Number.isFinite(value)) throw new RangeError(`${name} must be a finite number`);
  return value;
}

declare global {
  interface HTMLElementTagNameMap {
    "siteswap-player": SiteswapPlayer;
  }
}
