// <siteswap-player>: its attributes, methods and events, and its life in a page.
import { allowClicks, clickFor } from "../common/clicks.ts";
import { html, reducedMotion } from "../common/dom.ts";
import { requestFrame } from "../common/frames.ts";
import { Transport } from "../common/transport.ts";
import { hasStarted, Player, type Status, startEngine } from "../engine.ts";
import { ATTRIBUTE_NAMES, attributesOf, ElementWithProperties, isOn, takeOverEarlyProperties } from "./attributes.ts";
import { listenForCamera } from "./camera.ts";
import { Announcer, type PlayerEventMap } from "./events.ts";
import { SourceFile } from "./file.ts";
import { listenToKeys, listenToPointer } from "./gestures.ts";
import { Lesson } from "./lesson.ts";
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
  readonly #lesson = new Lesson(this, (step) => {
    if (step >= 1 && step <= this.#lesson.steps) this.lessonStep = step;
  });
  readonly #children = new MutationObserver((changes) => {
    if (changes.every(({ target, type }) => target === this && type === "attributes")) return;
    this.#lesson.read();
    this.#configureSoon();
  });
  #view: View | undefined;
  /** What the attributes last came to. */
  #status: Status | undefined;
  #isEditable = false;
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
  /** Whether the clock runs on through the next change, as for a swap, or starts again, as for a step of a lesson. */
  #keepsTime: boolean | undefined;
  #shownNotation: string | undefined;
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
    return (this.#player?.time() ?? 0) / this.#announcer.ticks + 1;
  }

  /** The step of a lesson that is showing, from 1. It is 0 if there is no lesson. */
  get lessonStep(): number {
    return this.#lesson.step;
  }

  set lessonStep(step: number) {
    const before = this.#lesson.step;
    this.#lesson.step = Math.floor(finite("lessonStep", step));
    if (this.#lesson.step === before) return;
    this.#keepsTime = false;
    this.#isHeld = this.#motion.matches;
    this.#configureSoon();
    this.#announcer.emit("stepchange", { step: this.#lesson.step, steps: this.#lesson.steps });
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
    finite("beat", beat);
    this.#act((player) => player.seek(this.#timeOf(beat)));
  }

  /** Goes to a throw and lights its ball: by beat, or by offset in the pattern's text. With neither, lights nothing. */
  select({ beat, offset }: { beat?: number; offset?: number } = {}): void {
    finite("beat", beat ?? 0);
    finite("offset", offset ?? 0);
    this.#act((player) => {
      if (beat !== undefined) player.selectBeat(Math.round(this.#timeOf(beat)));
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
    this.#lesson.read();
    this.#children.observe(this, { subtree: true, childList: true, characterData: true, attributes: true });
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
    this.#children.disconnect();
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
    // What the reader typed over the last file or trick would hide the new one.
    if ((name === "src" || name === "trick") && this.pattern === this.#edited) this.removeAttribute("pattern");
    if (name === "paused") {
      if (after === null) this.#isHeld = false;
      this.#redraw();
    } else {
      this.#configureSoon();
    }
  }

  /** Several attributes are often set together, and are read once. */
  #configureSoon(): void {
    if (this.#isStale) return;
    this.#markStale();
    queueMicrotask(() => this.#configure());
  }

  #timeOf(beat: number): number {
    return (beat - 1) * this.#announcer.ticks;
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
    const given = this.#lesson.over(attributesOf(this));
    const attributes = this.#file.fillIn(given);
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
    const isNewPattern = status.readable && (notation !== this.#shownNotation || this.#keepsTime === false);
    if (isNewPattern) this.#shownNotation = notation;
    this.#holdIfAsked(status, isNewPattern, "paused" in given && !this.hasAttribute("paused"));
    if (isNewPattern && this.#isHeld && !this.#keepsTime) player.seekStillMoment();
    this.#keepsTime = undefined;
    this.#status = status;
    this.#announcer.ticks = status.ticks;
    this.#isEditable = "editable" in given;
    if (!("sound" in given)) this.#setSound(false);
    for (const action of this.#queued.splice(0)) action(player);
    this.#lesson.show();
    this.#view.show(status, given, this.#lesson.steps > 0);
    this.#view.undo.disabled = this.#history.length === 0;
    this.#showControls();
    this.#announcer.configured({ notation, normalized, balls, problems }, isNewPattern, byListener);
  }

  /** A pattern or a step can ask to open paused. Taking `at` away lets it play again. */
  #holdIfAsked({ startsPaused, opensAt }: Status, isNewPattern: boolean, isStepPaused: boolean): void {
    const before = this.#status;
    const isNewRequest = isNewPattern || !before?.startsPaused || opensAt !== before.opensAt;
    if ((startsPaused && isNewRequest) || (isStepPaused && isNewPattern)) this.#isHeld = true;
    else if (!startsPaused && typeof before?.opensAt === "number") this.#isHeld = this.#motion.matches;
  }

  #setSound(isOn: boolean): void {
    if (isOn) allowClicks();
    this.#announcer.onThrow = isOn ? clickFor : undefined;
    this.#view?.sound.setAttribute("aria-pressed", `${isOn}`);
  }

  #build(): View {
    const toggle = (): void => (this.paused ? this.play() : this.pause());
    const transport = new Transport("beat", {
      toggle,
      step: (by) => this.step(by),
      scrub: (time) => {
        this.pause();
        this.#act((player) => player.seek(time));
      },
      restart: () => this.#act((player) => player.seek(Number.NEGATIVE_INFINITY)),
      setSpeed: (speed) => this.#setByReader("speed", `${speed}`),
    });
    const view = new View(this.#root, transport, this.#lesson.element, {
      redraw: () => this.#draw(),
      type: (pattern) => this.#edit(pattern, false),
      undo: () => this.undo(),
      toggleSound: () => this.#setSound(!this.#announcer.onThrow),
      nextCamera: () => this.#act((player) => this.#keepCamera(player.nextCamera())),
    });
    const target = {
      act: (action: (player: Player) => void) => this.#act(action),
      isEditable: () => this.#isEditable,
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

  /** The reader's choice takes the place of the step's. */
  #setByReader(name: string, value: string): void {
    this.#lesson.release(name);
    this.setAttribute(name, value);
    this.#configureSoon();
  }

  #keepCamera(camera: string): void {
    this.#setByReader("camera", camera);
    // As the list of speeds does.
    this.dispatchEvent(new Event("input", { bubbles: true, composed: true }));
  }

  #edit(pattern: string, keepsTime: boolean): void {
    this.#history = [...this.#history.slice(1 - UNDO_STEPS), this.#view?.pattern ?? ""];
    this.#change(pattern, keepsTime, false);
  }

  #change(pattern: string, keepsTime: boolean, isUndo: boolean): void {
    this.#keepsTime = keepsTime || undefined;
    this.#edited = pattern;
    this.#setByReader("pattern", pattern);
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
    const gathered = this.#status?.gathered ?? Number.POSITIVE_INFINITY;
    const before = this.#player?.time() ?? 0;
    if (!this.paused) this.#player?.advance(seconds);
    const after = this.#player?.time() ?? 0;
    this.#announcer.announceBeat({ inPlay: true });
    // A fast finish can be over, and begin again, within one frame.
    if (before < gathered && (after >= gathered || after < before) && Number.isFinite(gathered))
      this.#announcer.emit("end", { beat: gathered / this.#announcer.ticks + 1 });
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
