// dist/tutorial.js: makes the lesson's text follow its players, through their public events alone.
import type { SiteswapPlayer } from "./player/index.ts";

document.querySelector<SiteswapPlayer>("#tower")?.addEventListener("throw", ({ detail: { height } }) => {
  for (const item of document.querySelectorAll<HTMLElement>("#follow li")) {
    item.classList.toggle("now", item.dataset.height === `${height}`);
  }
});

/** What to say about an answer to the exercise: three balls, with a 5, and not 531. */
function judge(pattern: string, balls: number | null): { isSolved: boolean; words: string } {
  const notYet = (words: string) => ({ isSolved: false, words });
  // The player itself explains a text that cannot be read, and a crash.
  if (balls === null) return notYet("");
  // Heights in braces and jugglers’ numbers have digits too.
  const heights = pattern.replace(/\{\d+\}/g, "z").replace(/p\d+|[^0-9a-z]/g, "");
  if (balls !== 3)
    return notYet(`${pattern} works, but with ${balls} ${balls === 1 ? "ball" : "balls"} and not three.`);
  if (!heights.includes("5")) return notYet(`${pattern} works with three balls. Now get a 5 into it.`);
  if (/^(531)+$/.test(heights)) return notYet("That is 531 itself. Find another.");
  if (/^((315)+|(153)+)$/.test(heights))
    return notYet(`${pattern} is 531 again, begun on another throw. Find another.`);
  return { isSolved: true, words: `Yes: ${pattern} works with three balls. Go and try it.` };
}

const exercise = document.querySelector<SiteswapPlayer>("#exercise");
exercise?.addEventListener("problems", ({ detail: { normalized, balls } }) => {
  const { isSolved, words } = judge(normalized, balls);
  document.getElementById("result")?.replaceChildren(words);
  if (isSolved) exercise.play();
});
