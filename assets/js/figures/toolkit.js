// What an OJS cell can reach as `book`.
export { dataset } from "./data.js";
export { explorer } from "./explorer/explorer.js";
export { cost } from "./maths.js";
export { run } from "./ojs.js";
export { bowlShape } from "./widgets/bowl-shape.js";
export { parameterSlider, slider } from "./widgets/controls.js";
export { costCurve } from "./widgets/cost-curve.js";
export { descent } from "./widgets/descent.js";
export { strayPoint } from "./widgets/stray-point.js";
export { surface } from "./widgets/surface.js";
