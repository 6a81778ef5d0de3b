// What an OJS cell can reach as `book`.
export { dataset } from "./data.js";
export { pictureAnswers } from "./drills/answers.js";
export { explorer, surface } from "./explorer/explorer.js";
export { cost } from "./maths.js";
export { run } from "./ojs.js";
export { buildBowl } from "./scenes/build-bowl.js";
export { cutBowl } from "./scenes/cut-bowl.js";
export { descent } from "./scenes/descent.js";
export { fiveSteps } from "./scenes/five-steps.js";
export { readOff } from "./scenes/read-off.js";
export { bowlShape } from "./widgets/bowl-shape.js";
export { costCurve } from "./widgets/cost-curve.js";
export { parameterSlider, slider } from "./widgets/slider.js";
export { strayPoint } from "./widgets/stray-point.js";
