// Where in a listing's text a click was aimed.

/** @param {MouseEvent} click */
function rangeAt({ clientX, clientY }) {
  // Safari and older Chrome have only the first of these, and older Firefox only the second.
  if (document.caretRangeFromPoint) return document.caretRangeFromPoint(clientX, clientY);
  const caret = document.caretPositionFromPoint(clientX, clientY);
  const range = new Range();
  if (caret) range.setStart(caret.offsetNode, caret.offset);
  return range;
}

/** The two ends of what was selected by dragging, or else the place clicked, twice. @param {Element} listing @param {MouseEvent} click */
export function aimOf(listing, click) {
  const selection = getSelection();
  const dragged = selection?.type === "Range" && listing.contains(selection.anchorNode);
  const range = (dragged ? selection.getRangeAt(0) : rangeAt(click)) ?? new Range();
  const upTo = (/** @type {Node} */ node, /** @type {number} */ offset) => {
    const before = new Range();
    before.setStart(listing, 0);
    before.setEnd(node, offset);
    return before.toString().length;
  };
  return [upTo(range.startContainer, range.startOffset), upTo(range.endContainer, range.endOffset)];
}
