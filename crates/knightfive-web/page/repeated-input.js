// Double clicks and held keys. Their repeats would act on whatever the first press has revealed:
// the next player's question, or the board behind a dialog.

/** Touch events carry no click count, so a double tap is two presses within these limits. */
const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PIXELS = 24;
const CONTROLS = "button, a";
/** Controls inside these act once per double click, even if the same label appears again. */
const SINGLE_USE_SCOPES = "dialog, .single-use";

let isRepeated = false;
/** @type {PointerEvent | null} */
let lastTouch = null;
/** The control under the last first press, and its text then. @type {{ control: Element, text: string } | null} */
let firstPress = null;

/** Whether the current press is the second or a later one of a double click or a double tap. */
export function isRepeatedPress() {
  return isRepeated;
}

/** @param {Event} event */
function findControl(event) {
  return event.target instanceof Element ? event.target.closest(CONTROLS) : null;
}

/**
 * @param {Event} event
 * @param {boolean} isRepeat
 */
function recordPress(event, isRepeat) {
  isRepeated = isRepeat;
  if (isRepeat) return;
  const control = findControl(event);
  firstPress = control && { control, text: control.textContent };
}

/**
 * A repeat is passed on only to the control that took the first press, if that is unchanged.
 * @param {Event} event
 */
function blockRepeat(event) {
  const control = findControl(event);
  if (!control) return;
  const isUnchanged = control === firstPress?.control && control.textContent === firstPress.text;
  if (isUnchanged && !control.closest(SINGLE_USE_SCOPES)) return;
  event.preventDefault();
  event.stopPropagation();
}

/** @param {PointerEvent} event */
function handlePointerDown(event) {
  if (event.pointerType === "mouse") {
    lastTouch = null;
    return;
  }
  const isDoubleTap =
    lastTouch !== null &&
    event.timeStamp - lastTouch.timeStamp < DOUBLE_TAP_MS &&
    Math.hypot(event.clientX - lastTouch.clientX, event.clientY - lastTouch.clientY) < DOUBLE_TAP_PIXELS;
  lastTouch = event;
  recordPress(event, isDoubleTap);
}

export function guardAgainstRepeats() {
  const options = { capture: true };
  addEventListener("pointerdown", handlePointerDown, options);
  // A tap is followed by an emulated mousedown, which is not another press.
  addEventListener("mousedown", (event) => lastTouch || recordPress(event, event.detail > 1), options);
  // A click without a pointer has a detail of 0.
  addEventListener("click", (event) => event.detail > 0 && isRepeated && blockRepeat(event), options);
  addEventListener(
    "keydown",
    (event) => {
      if (event.key !== "Enter") return;
      recordPress(event, event.repeat);
      if (event.repeat) blockRepeat(event);
    },
    options,
  );
}
