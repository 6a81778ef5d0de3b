// Light and shade on one wall, as a small image that is stretched over it.
import { element } from "../../shared/dom.js";
import { clamp } from "../../shared/numbers.js";
import { meeting, slopeAt } from "./surface-geometry.js";

const SIZE = 56;

/**
 * From 0 in shadow to 1 in full light, which comes over the reader's left shoulder.
 * @param {number[]} slope rightwards, and away @param {number} height from 0 at the bottom to 1 at the rim @param {boolean} near
 */
function brightness([right, away], height, near) {
  const towards = near ? -0.6 * right - 0.8 * away : 0.55 * right + 0.45 * away + 0.7;
  const lit = Math.max(0, towards / Math.hypot(right, away, 1));
  return near ? lit * (0.3 + 0.45 * height) : (0.5 + 0.5 * lit) * (0.4 + 0.6 * height);
}

/**
 * Covers the rectangle round some pixels, so clip to the wall first.
 * @param {CanvasRenderingContext2D} context @param {number[][]} pixels
 * @param {{bowl: import("../maths.js").Bowl, rim: number, near: boolean}} wall
 * @param {import("./surface-geometry.js").Camera} camera @param {{dark: number[], light: number[]}} tones
 */
export function shadeWall(context, pixels, { bowl, rim, near }, camera, { dark, light }) {
  const [[left, width], [top, height]] = [0, 1].map((axis) => {
    const values = pixels.map((pixel) => pixel[axis]);
    const least = Math.min(...values);
    return [least, Math.max(...values) - least];
  });
  const image = new ImageData(SIZE, SIZE);
  for (let cell = 0; cell < SIZE * SIZE; cell++) {
    const x = left + (width * ((cell % SIZE) + 0.5)) / SIZE;
    const y = top + (height * (Math.floor(cell / SIZE) + 0.5)) / SIZE;
    const spot = meeting(bowl, camera, [x, y], near);
    const up = clamp((spot.J - bowl.least) / (rim - bowl.least), [0, 1]);
    const share = brightness(camera.facing(slopeAt(bowl, spot)), up, near);
    for (let hue = 0; hue < 3; hue++)
      image.data[4 * cell + hue] = dark[hue] + share * (light[hue] - dark[hue]);
    image.data[4 * cell + 3] = 255;
  }
  const sheet = element("canvas", { width: SIZE, height: SIZE });
  sheet.getContext("2d")?.putImageData(image, 0, 0);
  context.drawImage(sheet, left, top, width, height);
}
