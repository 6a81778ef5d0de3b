// What every page runs. Search, review and the lab's editor are fetched only when needed.

import { findAll } from "./shared/dom.js";
import { fetchNextPageAhead } from "./site/ahead.js";
import { setUpChrome } from "./site/chrome.js";
import { setUpContent } from "./site/content.js";
import { setUpExercise } from "./study/lab/exercise.js";
import { showProgress } from "./study/progress/display.js";
import { offerToContinue, trackPlace } from "./study/progress/place.js";
import { recallGuess, setUpPrediction } from "./study/questions/prediction.js";
import { setUpQuestion } from "./study/questions/question.js";

async function setUpPage() {
  setUpChrome();
  setUpContent();
  for (const exercise of findAll(document, ".exercise")) setUpExercise(exercise);
  if (document.querySelector("#review")) (await import("./study/progress/review.js")).setUpReview();
  else for (const question of findAll(document, ".question")) setUpQuestion(question);
  for (const prediction of findAll(document, ".predict")) setUpPrediction(prediction);
  for (const reminder of findAll(document, "[data-guess]")) recallGuess(reminder);
  showProgress();
  fetchNextPageAhead();
  for (const link of document.querySelectorAll("a"))
    if (link.matches(".resume")) offerToContinue(link);
  const here = document.querySelector("#contents [aria-current]");
  if (
    here instanceof HTMLAnchorElement &&
    document.querySelector("h1 .chapter-number") &&
    self === top
  )
    trackPlace(here);
  if (location.hash.includes("embed=")) import("./site/embed.js");
  // Without its marks a search result still opens at its block, so the page doesn't wait for them.
  if (new URLSearchParams(location.search).has("mark"))
    import("./site/search/landing.js").then(({ arrive }) => arrive());
}

/** early.js tells the reader if this fails. */
export const started = setUpPage();
