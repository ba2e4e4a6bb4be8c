// A player's events. What a listener sets off is announced in a later task, or the listener could call itself for ever.
import type { Player, Problem, ThrowInfo } from "../engine.ts";

export interface PlayerEvents {
  /** A ball is thrown, or a step or a seek arrives on its beat. */
  throw: ThrowInfo;
  /** The playhead is in a new beat, whether or not anything is thrown on it. */
  beat: { beat: number };
  /** The attributes were read. The list is empty if nothing is wrong with them. */
  problems: { notation: string; normalized: string; balls: number | null; problems: Problem[] };
  /** The last of the `throws` has been caught. */
  end: { beat: number };
  /** A lesson went to another step. */
  stepchange: { step: number; steps: number };
  /** The reader changed the pattern. */
  patternchange: { pattern: string; isUndo: boolean };
}

export type PlayerEventMap = HTMLElementEventMap & { [Type in keyof PlayerEvents]: CustomEvent<PlayerEvents[Type]> };

export class Announcer {
  /** Whether one of the page's listeners is running. */
  isEmitting = false;
  /** How many of the engine's beats are one as the pattern is written. In `3.5p` it is 2. */
  ticks = 1;
  /** Is told of each throw that is made in play. */
  onThrow: ((thrown: ThrowInfo) => void) | undefined;
  readonly #element: HTMLElement;
  /** Gives nothing while the element is out of the page, or has attributes that it has yet to read. */
  readonly #currentPlayer: () => Player | undefined;
  #beat: number | undefined;
  #problems: PlayerEvents["problems"] | undefined;
  #owesProblems = false;
  #timer: number | undefined;

  constructor(element: HTMLElement, currentPlayer: () => Player | undefined) {
    this.#element = element;
    this.#currentPlayer = currentPlayer;
  }

  emit<Type extends keyof PlayerEvents>(type: Type, detail: PlayerEvents[Type]): void {
    const wasEmitting = this.isEmitting;
    this.isEmitting = true;
    this.#element.dispatchEvent(new CustomEvent(type, { detail, bubbles: true }));
    this.isEmitting = wasEmitting;
  }

  /** After the attributes were read. `byListener` says that a listener had changed them. */
  configured(problems: PlayerEvents["problems"], isNewPattern: boolean, byListener: boolean): void {
    // Announcing the opening beat to the listener that chose the pattern would only make it choose again.
    if (isNewPattern) this.#beat = byListener ? Math.floor(this.#currentPlayer()?.time() ?? 0) : undefined;
    this.#problems = problems;
    this.#owesProblems = true;
    if (!byListener) this.announceProblems();
    this.#announceLater();
  }

  readonly announceProblems = (): void => {
    if (this.isEmitting || !this.#problems) return;
    this.#owesProblems = false;
    this.emit("problems", this.#problems);
  };

  /** In play, a fast pattern can pass several beats in one frame, and each is announced. */
  announceBeat({ inPlay = false } = {}): void {
    if (this.isEmitting) {
      this.#announceLater();
      return;
    }
    const time = this.#currentPlayer()?.time();
    if (time === undefined || Math.floor(time) === this.#beat) return;
    const now = Math.floor(time);
    const first = inPlay && this.#beat !== undefined && this.#beat < now ? this.#beat + 1 : now;
    this.#beat = now;
    for (let beat = first; beat <= now; beat++) {
      // A listener may have removed the element, or changed what it plays.
      const throws = this.#currentPlayer()?.throws(beat);
      if (!throws) return;
      this.emit("beat", { beat: beat / this.ticks + 1 });
      for (const thrown of throws) {
        if (inPlay) this.onThrow?.(thrown);
        this.emit("throw", thrown);
      }
    }
  }

  #announceLater(): void {
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      if (this.#owesProblems) this.announceProblems();
      this.announceBeat();
    });
  }
}
