// The Jugglefest tab: the case under the caret plays on the timeline.

import { setText } from "../../common/dom.ts";
import { palette } from "../../engine.ts";
import type { SiteswapPlayer } from "../../player/index.ts";
import { find } from "../elements.ts";
import type { TabMaker } from "../work/tab.ts";
import { letterButton, markLetter } from "./letters.ts";
import { Workbench } from "./workbench.ts";

export const jugglefestTab: TabMaker = (section, work) => {
  const player = find<SiteswapPlayer>(section, "siteswap-player");
  const letters = find(section, ".letters");
  const colors = palette().flatMap(({ name }) => (name.startsWith("ball") ? [name] : []));
  player.addEventListener("beat", ({ detail: { beat } }) => markLetter(letters, beat - 1));

  const throwButton = (letter: string, i: number): HTMLElement =>
    letterButton({
      letter,
      label: `throw ${i + 1}`,
      color: colors[(letter.charCodeAt(0) - "A".charCodeAt(0)) % colors.length] ?? "",
      choose() {
        player.pause();
        player.select({ beat: i + 1 });
      },
    });

  const bench = new Workbench(section, work, {
    name: "jugglefest",
    sample: "3 3 4 5\n3 5 3 1\n3 3 5 4\n2 1 18\n2 2 19\n0\n",
    show(input, caret) {
      const found = input.explainJugglefest(caret);
      bench.markCase(found?.place);
      const noCase = bench.noCase("Type a case, such as 3 3 4 5, to see it juggled.");
      setText(
        find(section, ".picture h2"),
        found ? `Case ${found.place.number}${found.crashes ? ": CRASH" : ""}` : noCase.heading,
      );
      setText(find(section, ".explanation"), (found ?? noCase).explanation);
      find(section, ".explanation").classList.toggle("notice", found?.collidesLater ?? false);
      player.hidden = !found?.pattern;
      if (found?.pattern) player.pattern = found.pattern;
      letters.replaceChildren(...[...(found?.letters ?? "")].map(throwButton));
      markLetter(letters, Math.floor(player.beat) - 1);
    },
  });
  return bench.tab;
};
