// dist/tutorial.js: makes the lesson's text follow its players, through their public events alone.
import type {} from "./player/index.ts";

document.getElementById("tower")?.addEventListener("throw", ({ detail: { height } }) => {
  for (const item of document.querySelectorAll<HTMLElement>("#follow li")) {
    item.classList.toggle("now", item.dataset.height === `${height}`);
  }
});

const exercise = document.querySelector<HTMLElementTagNameMap["siteswap-player"]>("#exercise");
exercise?.addEventListener("problems", ({ detail: { notation, balls } }) => {
  const throws = notation.replace(/\W/g, "");
  const isNew = throws.includes("5") && !"531".repeat(throws.length).includes(throws);
  const isSolved = balls === 3 && isNew;
  document
    .getElementById("result")
    ?.replaceChildren(isSolved ? `Yes: ${notation} works with three balls. Go and try it.` : "");
  if (isSolved) exercise.play();
});
