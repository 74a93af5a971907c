// Ignores the second tap of a double tap if the first tap put a different control under the pointer.
// A second tap on the same control, or on another that was already there with the same label, goes through.

const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PIXELS = 30;
const CONTROLS = "button, label, summary, a, input, textarea, [role=button], .piece, dialog";

/** @param {EventTarget | null} target */
const controlOf = (target) => (target instanceof Element ? target.closest(CONTROLS) : null);

/** Yew reuses button elements between renders, so a button is identified by its label too. */
const buttonsWithWords = () =>
  new Map([...document.querySelectorAll("button")].map((button) => [button, button.textContent]));

export function guardSecondTaps() {
  /** @type {{ tap: MouseEvent, control: Element | null, buttons: Map<Element, string | null> } | undefined} */
  let first;
  let isTouch = false;

  /** @param {MouseEvent} tap */
  function isStray(tap) {
    if (!first) return false;
    const { clientX, clientY, timeStamp } = first.tap;
    const isNear = Math.hypot(tap.clientX - clientX, tap.clientY - clientY) < DOUBLE_TAP_PIXELS;
    // A mouse's double click is counted by the system, to the user's own setting.
    const isDouble = isTouch ? isNear && tap.timeStamp - timeStamp < DOUBLE_TAP_MS : tap.detail > 1;
    if (!isDouble) return false;
    const control = controlOf(tap.target);
    // A cell of the class's table changes its label with each press, and is meant to be pressed twice.
    if (control === first.control && control?.matches(".cell")) return false;
    // Browsers may redirect a touch to a nearby button.
    if (control?.matches("button") && first.buttons.get(control) !== control.textContent) return true;
    // A finger may land on a neighbour that was there all along, but a double click stays in one place.
    const isAtFirstTap = !isTouch || control === controlOf(document.elementFromPoint(clientX, clientY));
    return control !== first.control && isAtFirstTap;
  }

  addEventListener("pointerdown", (event) => (isTouch = event.pointerType !== "mouse"), true);
  addEventListener(
    "click",
    (tap) => {
      // A click whose `detail` is 0 comes from a key, a label or a screen reader.
      if (tap.detail === 0 || tap.timeStamp === first?.tap.timeStamp) return;
      if (isStray(tap)) {
        tap.preventDefault();
        tap.stopImmediatePropagation();
        first = undefined;
      } else {
        first = { tap, control: controlOf(tap.target), buttons: buttonsWithWords() };
      }
    },
    true,
  );
}
