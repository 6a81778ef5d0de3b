// What every page runs. Search, review and the lab's editor are fetched only when needed.
import { findAll, notify } from "./dom.js";
import { setUpExercise } from "./lab/exercise.js";
import { showProgress, trackPlace } from "./progress/display.js";
import { setUpQuestion } from "./questions/question.js";
import { setUpChrome } from "./site/chrome.js";

setUpChrome();
for (const exercise of findAll(document, ".exercise")) setUpExercise(exercise);
if (document.querySelector("#review")) {
  import("./progress/review.js").then(
    ({ setUpReview }) => setUpReview(),
    () => notify("The review schedule couldn’t be downloaded. Reload to try again."),
  );
} else {
  for (const question of findAll(document, ".question")) setUpQuestion(question);
}
showProgress();
trackPlace();
