// State. A screen has one store, changes it only by actions, and is drawn again after each.

/**
 * An action is a pure function from the state, and its arguments, to the next state.
 * @template S
 * @typedef {object} Store
 * @property {() => S} get
 * @property {<A extends unknown[]>(action: (state: S, ...args: A) => S, ...args: A) => void} dispatch
 */

let draw = () => {};
let due = false;
/** @type {(() => void)[]} */
const afterwards = [];

/** @param {() => void} drawPage */
export function drawWith(drawPage) {
  draw = drawPage;
}

/** Draws the page once, however many changes ask for it, and before the next tap can land. */
export function redraw() {
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    draw();
    for (const job of afterwards.splice(0)) job();
  });
}

/** For moving the focus or scrolling, once the page shows the new state. @param {() => void} job */
export function afterDraw(job) {
  afterwards.push(job);
  redraw();
}

/**
 * @template S
 * @param {S} state
 * @returns {Store<S>}
 */
export function createStore(state) {
  return {
    get: () => state,
    dispatch(action, ...args) {
      state = action(state, ...args);
      redraw();
    },
  };
}
