// The reader's own calendar days, numbered from 1 January 1970.

export const DAY = 86_400_000;

/** @param {number} time in milliseconds */
export function dayOf(time) {
  const date = new Date(time);
  return Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY;
}

export const today = () => dayOf(Date.now());

/** Such a time came from a wrong clock, so it doesn't say when anything happened. @param {number} time */
export const isFuture = (time) => dayOf(time) > today();

/** @param {number} day */
export const dateText = (day) =>
  new Date(day * DAY).toLocaleDateString("en-GB", { dateStyle: "long", timeZone: "UTC" });

/** @param {() => void} listener */
export function onNewDay(listener) {
  let day = today();
  function check() {
    if (day === today()) return;
    day = today();
    listener();
  }
  // A timer set for midnight would run late on a device that has slept.
  setInterval(check, 1000);
}
